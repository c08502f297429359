package table

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"triban/campaign/internal/words"
	"triban/campaign/view"
	"triban/data"
)

// LongestReport is in bytes.
const LongestReport = 512 << 10

type person struct {
	id   view.CharacterID
	name string
}

// people are a side's commander, or its nobles, each followed by his heirs.
func people(side view.Side) (all []person) {
	if c := side.Commander; c != nil && side.Nobles == nil {
		all = append(all, person{c.ID, c.Name})
	}
	for _, n := range side.Nobles {
		all = append(all, person{n.ID, n.Name})
		for _, heir := range n.Heirs {
			all = append(all, person{heir.ID, heir.Name})
		}
	}
	return all
}

const noWounds = "a noble or an heir is unhurt, captured or killed, and never wounded"

// Blank gives a draw with no losses. In a raid each side has the gold that it brought.
func (r *Roster) Blank() view.Form {
	form := view.Form{Battle: r.setup.ID, Scale: r.scale, Winner: view.Drawn}
	if r.setup.Raid != nil {
		form.Raid = &view.RaidResult{Gold: []int{r.setup.Sides[0].Purse, r.setup.Sides[1].Purse}, Settlements: []int{1, 1}}
	}
	for side, companies := range r.sides {
		for _, c := range companies {
			form.Units = append(form.Units, view.CompanyResult{ID: c.id(), State: view.Fresh})
		}
		for _, p := range people(r.setup.Sides[side]) {
			form.Characters = append(form.Characters, view.CharacterResult{ID: p.id, Fate: view.Unhurt})
		}
	}
	return form
}

// drafted gives a whole form, with as much of a draft as fits this roster.
func (r *Roster) drafted(draft *view.Form) view.Form {
	form := r.Blank()
	if draft == nil {
		return form
	}
	form.Winner, form.Report = cmp.Or(draft.Winner, form.Winner), draft.Report
	if form.Raid != nil && draft.Raid != nil {
		copy(form.Raid.Gold, draft.Raid.Gold)
		copy(form.Raid.Settlements, draft.Raid.Settlements)
	}
	for i, line := range form.Units {
		form.Units[i].State = stateIn(draft, line.ID)
	}
	for i, line := range form.Characters {
		if at := slices.IndexFunc(draft.Characters, func(l view.CharacterResult) bool { return l.ID == line.ID }); at >= 0 {
			form.Characters[i] = draft.Characters[at]
		}
	}
	return form
}

func stateIn(form *view.Form, id string) view.UnitState {
	for _, line := range form.Units {
		if line.ID == id {
			return line.State
		}
	}
	return view.Fresh
}

// Read checks a written form against the roster, and gives every fault with its line.
func (r *Roster) Read(path string, written data.ResultForm) (view.Form, error) {
	form := r.Blank()
	form.Winner, form.Report = view.Winner(written.Winner), written.Report
	var units, characters []entrant
	for side, companies := range r.sides {
		for _, c := range companies {
			units = append(units, entrant{c.id(), c.name()})
		}
		for _, p := range people(r.setup.Sides[side]) {
			characters = append(characters, entrant{p.id.String(), p.name})
		}
	}
	faults := slices.Concat(
		r.callRoll(path, "unit", units, written.Units, func(i int, state string) { form.Units[i].State = view.UnitState(state) }),
		r.callRoll(path, "character", characters, written.Characters, func(i int, fate string) { form.Characters[i].Fate = view.Fate(fate) }))
	for _, line := range written.Characters {
		if onHexes(r.setup) && view.Fate(line.State) == view.Wounded {
			faults = append(faults, fmt.Errorf("%s, line %d: %s", path, line.Line, noWounds))
		}
	}
	faults = append(faults, readSpoils(path, written, form.Raid))
	if len(form.Report) > LongestReport {
		faults = append(faults, fmt.Errorf("%s, line %d: the report is longer than the limit of %d KB: shorten it", path, written.Lines["report"], LongestReport>>10))
	}
	return form, errors.Join(faults...)
}

// MostSettlements is as many as a campaign's raid has.
const MostSettlements = 8

// readSpoils takes the gold and the settlements of a raid's form. Spoils is nil for any other battle.
func readSpoils(path string, written data.ResultForm, spoils *view.RaidResult) error {
	switch {
	case spoils == nil && (written.Gold != nil || written.Settlements != nil):
		return fmt.Errorf("%s, line %d: this battle is no raid: leave out gold and settlements", path, max(written.Lines["gold"], written.Lines["settlements"]))
	case spoils == nil:
		return nil
	}
	copy(spoils.Gold, written.Gold)
	if copy(spoils.Settlements, written.Settlements); spoils.Settlements[0]+spoils.Settlements[1] > MostSettlements {
		return fmt.Errorf("%s, line %d: the two sides can hold only %d settlements between them", path, written.Lines["settlements"], MostSettlements)
	}
	return nil
}

type entrant struct{ id, name string }

// callRoll sees that each entrant has one line, and that no line is a stranger's.
func (r *Roster) callRoll(path, kind string, entrants []entrant, lines []data.FormLine, take func(i int, state string)) (faults []error) {
	const mostFaults = 10
	seen := make([]int, len(entrants))
	for _, line := range lines {
		switch i := slices.IndexFunc(entrants, func(e entrant) bool { return e.id == line.ID }); {
		case i < 0:
			faults = append(faults, fmt.Errorf("%s, line %d: there is no %s %q in the battle of %s: correct the id, or print the form again",
				path, line.Line, kind, line.ID, r.setup.Place))
		case seen[i] > 0:
			faults = append(faults, fmt.Errorf("%s, line %d: %s (%s) is also on line %d: keep one of the two", path, line.Line, line.ID, entrants[i].name, seen[i]))
		default:
			seen[i] = line.Line
			take(i, line.State)
		}
	}
	var missing []string
	for i, e := range entrants {
		if seen[i] == 0 {
			missing = append(missing, e.id+" ("+e.name+")")
		}
	}
	if faults = faults[:min(len(faults), mostFaults)]; len(missing) > 0 {
		faults = append(faults, fmt.Errorf("%s leaves out %s: every %s needs a [[%s]] with its id and state", path, words.List(missing), kind, kind))
	}
	return faults
}
