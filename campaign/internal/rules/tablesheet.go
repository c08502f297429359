package rules

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"triban/campaign/internal/state"
	"triban/campaign/internal/table"
	"triban/campaign/view"
	"triban/data"
)

// Tabled gives a battle as it would stand on the player's table. A side, unless empty, overrides the one taken.
func (e *Engine) Tabled(encounter *state.Encounter, side string) *table.Battle {
	b := &table.Battle{Setup: encounter.Setup, Rules: &e.Rules, Kit: e.Player.Kit, Box: e.raidBox(), Taken: e.sidesTaken(encounter, side), Sheet: encounter.Sheet,
		Own: e.host(encounter) + 1}
	if side == "" && encounter.Manner == state.OnTable {
		b.Taken = encounter.Commanded
	}
	if side == "" && encounter.Setup.Resolver != view.FieldResolver && e.host(encounter) == neither {
		b.Taken = [2]bool{}
	}
	if b.Taken != encounter.Commanded {
		b.Sheet = state.Sheet{Draft: b.Sheet.Draft}
	}
	return b
}

func (t tabled) sheetOptions() []view.Option {
	keep := view.Option{ID: view.KeepForm, Label: "Keep a result unfinished", Args: []view.Arg{{Name: "form", Kind: view.ArgText, Label: "The form, as JSON"}}}
	if t.encounter.Setup.Resolver != view.FieldResolver {
		return []view.Option{keep}
	}
	deployed := view.Option{ID: view.Deployed, Label: "Unseal the enemy's plan", Note: "Once you have deployed",
		Args: []view.Arg{{Name: "die", Kind: view.ArgCount, Optional: true, Min: 1, Max: 6, Label: "Your own throw for it, if you used the sealed page"}}}
	wing, standing := view.Arg{Name: "wing", Kind: view.ArgWord}, view.Arg{Name: "standing", Kind: view.ArgWord, Label: "How it stands"}
	side, opposed := t.e.Tabled(t.encounter, "").Enemy()
	for i, id := range table.Wings {
		wing.Choices = append(wing.Choices, view.Choice{ID: id, Label: table.WingName(max(side, 0), i)})
	}
	for _, row := range data.Table().Reactions {
		standing.Choices = append(standing.Choices, view.Choice{ID: row.ID, Label: row.Label})
	}
	ask := view.Option{ID: view.AskWing, Label: "Ask what an enemy wing does", Args: []view.Arg{wing, standing}}
	switch {
	case !opposed:
		deployed.Barred, ask.Barred = "you have both sides", "you have both sides"
	case t.encounter.Sheet.Deployed:
		deployed.Barred = "it is already unsealed"
	default:
		ask.Barred = "the plan is sealed until you have deployed"
	}
	return []view.Option{deployed, ask, keep}
}

// askWing throws afresh for each asking.
func (t tabled) askWing(args arguments) error {
	sheet := &t.encounter.Sheet
	roll := t.e.throw("table.reaction", int(t.encounter.Setup.ID), len(sheet.Answers)).D6()
	answer, err := t.e.Tabled(t.encounter, "").Ask(args["wing"], args["standing"], roll)
	if err == nil {
		sheet.Answers = append(sheet.Answers, answer)
	}
	return err
}

func (t tabled) keepForm(text string) error {
	var form view.Form
	if err := json.Unmarshal([]byte(text), &form); err != nil {
		return refuse("The form cannot be read: %v.", err)
	}
	if _, err := t.e.ResultOf(t.encounter, form); err != nil {
		return err
	}
	t.encounter.Sheet.Draft = &form
	return nil
}

// ResultOf scales a form back to a battle's own units, or refuses it.
func (e *Engine) ResultOf(encounter *state.Encounter, form view.Form) (view.Result, error) {
	roster, ok := table.Muster(encounter.Setup, form.Scale)
	if !ok || form.Battle != encounter.Setup.ID {
		return view.Result{}, refuse("That is not a form for the battle of %s.", encounter.Setup.Place)
	}
	result, err := roster.Result(form)
	if err != nil {
		return result, err
	}
	return result, checkResult(encounter.Setup, result)
}

func kitOption() view.Option {
	return view.Option{ID: view.SetKit, Label: "Describe your real table", Args: []view.Arg{
		{Name: "size", Kind: view.ArgText, Optional: true, Label: "Width and depth, such as 48x36, or any"},
		{Name: "measure", Kind: view.ArgWord, Optional: true, Choices: []view.Choice{
			{ID: string(view.Inches), Label: "Inches"}, {ID: string(view.Centimetres), Label: "Centimetres"}, {ID: string(view.BaseWidths), Label: "Base widths"}}},
		{Name: "base", Kind: view.ArgCount, Optional: true, Min: table.LeastBase, Max: table.MostBase, Label: "A base's width in millimetres"},
		{Name: "units", Kind: view.ArgCount, Optional: true, Max: table.MostUnits, Label: "Units a side; 0 for the campaign's own"},
		{Name: "count", Kind: view.ArgWord, Optional: true, Choices: []view.Choice{{ID: "most", Label: "At most"}, {ID: "exact", Label: "Exactly"}}},
		{Name: "figures", Kind: view.ArgText, Optional: true, Label: "The armies that you own, as JSON"},
		{Name: "terrain", Kind: view.ArgText, Optional: true, Label: "What you own, or any, or none: " + strings.Join(table.Kinds(), ", ")},
	}}
}

// setKit changes what is given, and leaves the rest.
func (e *Engine) setKit(args arguments) (err error) {
	kit := table.Remeasure(e.Player.Kit, view.Measure(args["measure"]), args.count("base"))
	if size, given := args["size"]; given {
		if kit, err = table.Resize(kit, size); err != nil {
			return err
		}
	}
	if terrain, given := args["terrain"]; given {
		if kit.Terrain, err = table.ParseTerrain(terrain); err != nil {
			return err
		}
	}
	if figures, given := args["figures"]; given {
		if kit.Armies = nil; json.Unmarshal([]byte(figures), &kit.Armies) != nil {
			return refuse("The figures cannot be read. Give them as a spreadsheet, to `triban battle table --army`.")
		}
		kit.Armies = state.Filter(kit.Armies, func(army data.OwnedArmy) bool { return army.Counted() })
		e.matchArmies(kit.Armies)
	}
	if args["units"] != "" {
		kit.Units = args.count("units")
	}
	if args["count"] != "" {
		kit.Exact = args["count"] == "exact"
	}
	e.Player.Kit = kit
	return nil
}

// matchArmies gives each army that is named for a people to that people.
func (e *Engine) matchArmies(armies []data.OwnedArmy) {
	for i := range armies {
		for _, people := range e.Setting().Scenario.Peoples {
			if strings.EqualFold(armies[i].Name, people.Key) || strings.EqualFold(armies[i].Name, people.Name) {
				armies[i].People = people.Key
			}
		}
	}
}

// PastOf gives what the state knows of how a battle came about. A commander's memories are known only to its realm.
func (e *Engine) PastOf(encounter *state.Encounter) table.Past {
	past := table.Past{Calendar: e.Setting().Calendar(), Now: e.Now(), Triban: encounter.Triban, Why: e.Why(encounter)}
	if war := e.Relation(encounter.Forces[attacker].Realm, encounter.Forces[defender].Realm); war != nil && war.Score == state.War {
		past.War, past.Outbreak = war.Since, war.Cause
	}
	for side, force := range encounter.Forces {
		r := e.Realm(force.Realm)
		if r == nil || r.Character(force.Leader) == nil {
			continue
		}
		c := r.Character(force.Leader)
		past.Grades[side] = e.Grade(c)
		if _, memory := c.Grudge(encounter.Forces[1-side].Realm); memory.Deed != "" && (e.Played(r.ID) || e.Umpired()) {
			past.Memories = append(past.Memories, fmt.Sprintf("%s has not forgotten %s: “%s.”",
				c.Name, past.Calendar.YearOf(memory.Turn), fmt.Sprintf(memories[memory.Deed], encounter.Setup.Sides[1-side].Name)))
		}
	}
	return past
}

// Toll counts a result's losses, and so spoils the state. It tells, of each unit that could be lost for good, whether it is.
func (e *Engine) Toll(encounter *state.Encounter, result view.Result) map[view.UnitID]bool {
	gone := map[view.UnitID]bool{}
	encounter.Result = &result
	for side, force := range encounter.Forces {
		e.countLosses(encounter, side, 0)
		for _, part := range force.Parts {
			if units := e.ranks(part); units != nil && force.Realm != 0 {
				for _, id := range part.Units {
					gone[id] = !slices.ContainsFunc(*units, func(u state.Unit) bool { return u.ID == id })
				}
			}
		}
	}
	return gone
}
