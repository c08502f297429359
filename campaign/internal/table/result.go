package table

import (
	"cmp"
	"slices"

	"triban/campaign/internal/battle"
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
			return view.Result{}, battle.Refuse("There is no unit %q in the battle of %s.", line.ID, r.setup.Place)
		}
		if !slices.Contains([]view.UnitState{view.Fresh, view.Battered, view.Routed, view.Destroyed}, line.State) {
			return view.Result{}, battle.Refuse("The unit %s cannot be %q.", line.ID, line.State)
		}
	}
	if onHexes(r.setup) && slices.ContainsFunc(form.Characters, func(l view.CharacterResult) bool { return l.Fate == view.Wounded }) {
		return view.Result{}, battle.Refuse("In a lore battle %s.", noWounds)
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
