package rules

import (
	"encoding/json"
	"fmt"
	"slices"

	"triban/campaign/internal/state"
	"triban/campaign/internal/table"
	"triban/campaign/view"
)

// tabled is the pause of a battle that waits for its result from a real table.
type tabled struct {
	e         *Engine
	encounter *state.Encounter
}

func (t tabled) waits() bool           { return true }
func (t tabled) advice() []view.Advice { return nil }
func (t tabled) delegate()             { t.encounter.Manner = state.ByGenerals }

func (t tabled) prompt() view.Prompt {
	prompt := view.Prompt{Who: view.Umpire, Kind: view.AskTable, Rule: "battle.result", Battle: t.encounter.Setup.ID, Triban: t.encounter.Triban,
		Question: fmt.Sprintf("%s is on your table, and waits for its result.", table.Title(t.encounter.Setup)),
		Options:  append([]view.Option{{ID: view.Reconsider, Label: "Fight it some other way"}, t.e.reportOption()}, t.sheetOptions()...)}
	seatOf(&prompt, t.encounter, t.e.host(t.encounter))
	return prompt
}

func (t tabled) apply(action view.Action) error {
	args, err := checkAction(t.prompt().Options, action)
	if err != nil {
		return err
	}
	switch sheet := &t.encounter.Sheet; action.Option {
	case view.Report:
		return t.e.takeResult(args)
	case view.AskWing:
		return t.askWing(args)
	case view.KeepForm:
		return t.keepForm(args["form"])
	case view.Deployed:
		sheet.Deployed, sheet.Die = true, args.count("die")
	default:
		// The player may come back on the other side, so only the draft is kept.
		t.encounter.Manner, t.encounter.Commanded, t.encounter.Held, *sheet = "", [2]bool{}, true, state.Sheet{Draft: sheet.Draft}
	}
	return nil
}

func (e *Engine) reportOption() view.Option {
	return view.Option{ID: view.Report, Label: "Enter a result from the table",
		Args: []view.Arg{e.battleArg(e.Pending()), {Name: "result", Kind: view.ArgText, Label: "The result, as JSON"}}}
}

// takeResult gives a pending battle the result that a person reports.
func (e *Engine) takeResult(args arguments) error {
	encounter := e.Encounter(args.battle("battle"))
	var result view.Result
	if err := json.Unmarshal([]byte(args["result"]), &result); err != nil {
		return refuse("The result cannot be read: %v.", err)
	}
	if err := checkResult(encounter.Setup, result); err != nil {
		return err
	}
	encounter.Result, encounter.Fight = &result, nil
	e.applyEarly(encounter.Setup.ID)
	return nil
}

// checkResult refuses a result that is not of a set-up's own units and commanders. One that is left out was not harmed.
func checkResult(setup view.Setup, result view.Result) error {
	if !slices.Contains([]view.Winner{view.AttackerWon, view.DefenderWon, view.Drawn}, result.Winner) {
		return refuse("The winner is attacker, defender or draw, not %q.", result.Winner)
	}
	if len(result.Report) > table.LongestReport {
		return refuse("A report may be at most %d KB long.", table.LongestReport>>10)
	}
	if err := checkRaidResult(setup, result.Raid); err != nil {
		return err
	}
	unlisted := map[string]bool{}
	for _, side := range setup.Sides {
		for _, u := range side.Units {
			unlisted[u.ID.String()] = true
		}
		if side.Commander != nil {
			unlisted[side.Commander.ID.String()] = true
		}
		for _, n := range side.Nobles {
			unlisted[n.ID.String()] = true
			for _, h := range n.Heirs {
				unlisted[h.ID.String()] = true
			}
		}
	}
	for _, line := range result.Units {
		if !unlisted[line.ID.String()] || !slices.Contains([]view.UnitState{view.Fresh, view.Battered, view.Routed, view.Destroyed}, line.State) {
			return refuse("The unit %v is not in this battle, is listed twice, or cannot be %q.", line.ID, line.State)
		}
		delete(unlisted, line.ID.String())
	}
	for _, line := range result.Characters {
		if !unlisted[line.ID.String()] || !slices.Contains([]view.Fate{view.Unhurt, view.Wounded, view.Captured, view.Killed}, line.Fate) {
			return refuse("The character %v is not in this battle, is listed twice, or cannot be %q.", line.ID, line.Fate)
		}
		delete(unlisted, line.ID.String())
	}
	return nil
}
