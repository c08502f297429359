package table

import (
	"cmp"
	"fmt"
	"slices"

	"triban/campaign/internal/words"
	"triban/campaign/view"
)

// A share is how the companies that stood for one unit ended.
type share struct {
	id                               view.UnitID
	parts, battered, broken, wrecked int
}

// whole is a unit, in the fractions that shares are added in.
const whole = 720720

func (s share) of(n int) int { return n * whole / s.parts }

// Result scales a form back to the campaign's units. It throws no dice.
func (r *Roster) Result(form view.Form) (view.Result, error) {
	blank := r.Blank()
	for _, line := range form.Units {
		if !slices.ContainsFunc(blank.Units, func(l view.CompanyResult) bool { return l.ID == line.ID }) {
			return view.Result{}, refusef("There is no unit %q in the battle of %s.", line.ID, r.setup.Place)
		}
		if !slices.Contains([]view.UnitState{view.Fresh, view.Battered, view.Routed, view.Destroyed}, line.State) {
			return view.Result{}, refusef("The unit %s cannot be %q.", line.ID, line.State)
		}
	}
	if onHexes(r.setup) && slices.ContainsFunc(form.Characters, func(l view.CharacterResult) bool { return l.Fate == view.Wounded }) {
		return view.Result{}, refusef("In a lore battle %s.", noWounds)
	}
	result := view.Result{Winner: form.Winner, Characters: form.Characters, Raid: form.Raid, Report: form.Report}
	for side := range r.sides {
		states := settle(r.shares(side, &form))
		for _, unit := range r.setup.Sides[side].Units {
			result.Units = append(result.Units, view.UnitResult{ID: unit.ID, State: states[unit.ID]})
		}
	}
	return result, nil
}

func (r *Roster) shares(side int, form *view.Form) []share {
	var shares []share
	for _, c := range r.sides[side] {
		for _, unit := range c.members {
			if c.part <= 1 {
				shares = append(shares, share{id: unit.ID})
			}
			s := &shares[len(shares)-1]
			s.parts++
			switch stateIn(form, c.id()) {
			case view.Battered:
				s.battered++
			case view.Destroyed:
				s.wrecked++
				s.broken++
			case view.Routed:
				s.broken++
			}
		}
	}
	return shares
}

// settle breaks as many units as the broken fractions add up to, the worst hit first, and destroys likewise.
// So a unit that was one company, or in one, ends as that company did.
func settle(shares []share) map[view.UnitID]view.UnitState {
	states, broken, wrecked := map[view.UnitID]view.UnitState{}, 0, 0
	for _, s := range shares {
		broken, wrecked = broken+s.of(s.broken), wrecked+s.of(s.wrecked)
		if states[s.id] = view.Fresh; s.broken > 0 || 2*s.battered >= s.parts {
			states[s.id] = view.Battered
		}
	}
	byWreck := func(a, b share) int { return cmp.Compare(b.of(b.wrecked), a.of(a.wrecked)) }
	slices.SortStableFunc(shares, func(a, b share) int { return cmp.Or(cmp.Compare(b.of(b.broken), a.of(a.broken)), byWreck(a, b)) })
	lost := shares[:nearest(broken, whole)]
	slices.SortStableFunc(lost, byWreck)
	for i, s := range lost {
		if states[s.id] = view.Routed; i < nearest(wrecked, whole) && s.wrecked > 0 {
			states[s.id] = view.Destroyed
		}
	}
	return states
}

// Verdict says who won.
func Verdict(setup view.Setup, winner view.Winner) string {
	switch winner {
	case view.AttackerWon:
		return "Victory for " + inSentence(setup.Sides[0].Name) + "."
	case view.DefenderWon:
		return "Victory for " + setup.Sides[1].Name + "."
	}
	return "A draw, so the attack has failed."
}

// Losses says what a side has lost for good, and which of its routed units rally.
// Gone has an entry for every unit that outlasts a battle, which is true if it did not.
func Losses(side view.Side, result view.Result, gone map[view.UnitID]bool) string {
	var lost, rallied []string
	fled := 0
	for _, unit := range side.Units {
		at := slices.IndexFunc(result.Units, func(line view.UnitResult) bool { return line.ID == unit.ID })
		isGone, lasting := gone[unit.ID]
		switch state := result.Units[at].State; {
		case isGone:
			lost = append(lost, unit.Name)
		case lasting && state == view.Routed:
			rallied = append(rallied, unit.Name)
		case state == view.Routed || state == view.Destroyed:
			fled++
		}
	}
	if side.Realm == 0 {
		return fmt.Sprintf("%s: %s broken.", side.Name, words.Count(fled, "unit"))
	}
	said := side.Name + " loses no unit for good."
	if len(lost) > 0 {
		said = fmt.Sprintf("%s loses %s: %s.", side.Name, words.Count(len(lost), "unit"), words.List(lost))
	}
	if len(rallied) > 0 {
		said += " Routed, but rallied: " + words.List(rallied) + "."
	}
	if fled > 0 {
		said += fmt.Sprintf(" Broken, but raised only for the day: %s.", words.Count(fled, "unit"))
	}
	return said + befell(side, result)
}

// befell tells of each of a side's leaders who was harmed.
func befell(side view.Side, result view.Result) (said string) {
	for _, line := range result.Characters {
		for _, p := range people(side) {
			if p.id == line.ID && line.Fate != view.Unhurt {
				said += fmt.Sprintf(" %s is %s.", p.name, line.Fate)
			}
		}
	}
	return said
}
