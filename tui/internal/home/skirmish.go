package home

import (
	"triban/tui/internal/skirmish"
	"triban/tui/internal/ui"
)

// battleItems offer a single battle, a raid, and the unfinished one if there is one.
func (h *home) battleItems() []ui.Item {
	items := []ui.Item{ui.Choice("Single battle", "", h.skirmish), ui.Choice("Raid", "", h.raid)}
	if bout := skirmish.Unfinished(); bout != nil {
		label := "Go on with your single battle"
		if bout.Terms.Raid != nil {
			label = "Go on with your raid"
		}
		items = append(items, ui.Choice(label, "", func() {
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

func (h *home) raid() {
	h.listed = false
	skirmish.OpenRaidForm(h.app, skirmish.Unfinished() != nil)
}
