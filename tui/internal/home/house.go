package home

import (
	"slices"
	"strings"

	"triban/campaign/view"
	"triban/data"
	"triban/tui/internal/pen"
	"triban/tui/internal/text"
)

func (f *founding) houseRow() row {
	changed := func() string {
		if len(f.set) == 0 {
			return "as written"
		}
		return text.Count(len(f.set), "change")
	}
	open := func(int) {
		if f.rules != nil {
			pen.ShowHouseRules(f.home.app, slices.Clone(f.rules), f.setRule)
		}
	}
	return row{label: "House rules", help: "→ opens every number and switch in the rules. They can also be changed in play.", value: changed, turn: open}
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
	if f.game.at == theRoses {
		return append(slices.Clone(f.set), "crown.factions="+f.crown.factions.value())
	}
	return f.set
}
