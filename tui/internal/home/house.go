package home

import (
	"slices"
	"strings"

	"triban/campaign/view"
	"triban/data"
	"triban/tui/internal/pen"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

func (f *founding) houseRow() ui.Row {
	changed := text.Either(len(f.set) == 0, "as written", text.Count(len(f.set), "change"))
	open := func(int) {
		if f.rules != nil {
			pen.ShowHouseRules(f.home.app, slices.Clone(f.rules), f.setRule)
		}
	}
	return ui.Row{Label: "House rules", Help: "→ opens every number and switch in the rules. They can also be changed in play.", Value: changed, Turn: open}
}

// setRule keeps a house rule for the campaign to come, if the value is one that it takes.
func (f *founding) setRule(key, value string, done func([]view.HouseRule)) {
	trial := data.DefaultScenario().Rules
	if err := trial.Set(key + "=" + value); err != nil {
		f.home.app.Fail("Nothing has changed", err)
		return
	}
	f.set = append(slices.DeleteFunc(slices.Clone(f.set), func(old string) bool { return strings.HasPrefix(old, key+"=") }), key+"="+value)
	f.rules = slices.Clone(f.rules)
	for i := range f.rules {
		if f.rules[i].Key == key {
			f.rules[i].Value = value
		}
	}
	done(f.rules)
}

// settings are the house rules that the form sets.
func (f *founding) settings() []string {
	if f.game.At == theRoses {
		return append(slices.Clone(f.set), "crown.factions="+f.crown.factions.Value())
	}
	return f.set
}
