package home

import (
	"triban/tui/internal/skirmish"
	"triban/tui/internal/ui"
)

// battleItems offer a single battle, and the unfinished one if there is one.
func (h *home) battleItems() []ui.Item {
	items := []ui.Item{ui.Choice("Single battle", "", h.skirmish)}
	if bout := skirmish.Unfinished(); bout != nil {
		items = append(items, ui.Choice("Go on with your single battle", "", func() {
			if err := bout.Open(h.app); err != nil {
				h.app.Fail("The battle could not be opened", err)
				return
			}
			h.listed = false
		}))
	}
	return items
}

func (h *home) skirmish() {
	h.listed = false
	skirmish.OpenForm(h.app, skirmish.Unfinished() != nil)
}
