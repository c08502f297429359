package claimant

import (
	"slices"

	"triban/campaign/internal/crown"
	"triban/campaign/internal/state"
	"triban/campaign/view"
	"triban/data"
)

// favoured is the house whose heirs are worth most to the faction.
func (p *party) favoured() string {
	houses := p.Houses(p.me.ID)
	if len(houses) == 0 {
		return ""
	}
	worth := func(house string) int {
		return p.heirsWorth(state.Filter(p.HeirsOf(p.me.ID), func(h *state.Heir) bool { return h.Person.House == house }))
	}
	return slices.MaxFunc(houses, func(x, y string) int { return worth(x) - worth(y) })
}

// purge executes the other house's heirs, unless their votes can still be counted. It
// executes its own spare heirs when that leaves its king the last.
func (p *party) purge() {
	held, claimant, house := p.HeirsOf(p.me.ID), p.Claimant(p.me.ID), p.favoured()
	wins := claimant != nil && claimant.Crowned && len(held) == len(p.Living())
	counted := p.Remaining() < p.Rules().BothHouses-p.me.Torn
	for _, h := range held {
		switch {
		case wins && h != claimant:
			p.plan.Reasons[view.Execute] = &view.Reason{Motive: lastHeir, Name: claimant.Person.Name}
		case !wins && h.Person.House != house && !counted:
			p.plan.Reasons[view.Execute] = &view.Reason{Motive: wrongHouse, Name: house}
		default:
			continue
		}
		p.plan.Drafts.Execute = append(p.plan.Drafts.Execute, h.Person.ID)
	}
}

// threatened reports whether another faction is well ahead.
func (p *party) threatened() bool { return p.votes[p.leader]*4 > p.votes[p.me.ID]*5 }

// intrigue combines against the leader, and parts from an ally who has become it.
func (p *party) intrigue() {
	const pause = 3
	if slices.Contains(p.me.Allies, p.leader) && p.threatened() {
		p.plan.Drafts.Part, p.plan.Reasons[view.Part] = true, &view.Reason{Motive: aloneNow, Name: p.Faction(p.leader).Name}
		return
	}
	if !p.threatened() || p.me.Asked > 0 && p.Now()-p.me.Asked < pause {
		return
	}
	most := 0
	for _, f := range p.Factions {
		if troops := p.Troops(p.NoblesOf(f.ID)...); f.ID != p.leader && troops > most && p.BarredAlliance(p.me.ID, f.ID) == "" && !p.Friends(f.ID, p.leader) {
			p.plan.Drafts.Ally, p.plan.Reasons[view.Ally], most = f.ID, &view.Reason{Motive: frontRun, Name: p.Faction(p.leader).Name}, troops
		}
	}
}

// Allies answers an offer of alliance. A faction that is near the lead stands alone.
func Allies(b crown.Board, id, from view.FactionID) (bool, view.Reason) {
	p := convene(b, id)
	if p.leader == from || !p.threatened() {
		return false, view.Reason{Motive: aloneNow, Name: p.Faction(p.leader).Name}
	}
	return true, view.Reason{Motive: frontRun, Name: p.Faction(p.leader).Name}
}

// parliament calls one when Chancery has troops for the faction's own nobles, and reports whether it did.
// It summons the rival least likely to be given anything, and its other nobles come to attend.
func (p *party) parliament() bool {
	if p.BarredParliament(p.me.ID) != "" {
		return false
	}
	at := p.Convener().At
	rivals := p.NoblesWhere(func(n *state.Noble) bool { return !p.Friends(p.me.ID, n.Faction) })
	if len(rivals) == 0 || len(p.Grants(p.Stack(p.me.ID, at))) == 0 {
		return false
	}
	gain := func(n *state.Noble) int {
		return p.Troops(n)/10 + p.heirsWorth(p.Escorted(n)) - 50*len(p.Grants([]*state.Noble{n}))
	}
	summoned := slices.MaxFunc(rivals, func(x, y *state.Noble) int { return gain(x) - gain(y) })
	p.plan.Drafts.Summon, p.plan.Reasons[view.CallParliament] = summoned.ID, &view.Reason{Motive: patronage}
	for _, stack := range p.stacks(p.me.ID) {
		if stack[0].At != at {
			p.meet(stack, at)
		}
	}
	return true
}

// Grants picks the best card for the faction's own noble, or else the least for a rival's.
func Grants(b crown.Board, id view.FactionID, grants []crown.Grant) (crown.Grant, view.Reason) {
	gain := func(g crown.Grant) int {
		card := b.Card(g.Card)
		// A title comes first, as it may open the way to an office.
		worth := card.Troops + 5*card.Commons + bonus(card.Mark == data.Chancellor, 60) + bonus(card.Kind == data.TitleCard, 25)
		if b.Friends(id, g.Noble.Faction) {
			return worth + bonus(g.Noble.Faction == id, 1000)
		}
		return -worth
	}
	return slices.MaxFunc(grants, func(x, y crown.Grant) int { return gain(x) - gain(y) }), view.Reason{Motive: patronage}
}

// Executes reports whether a captive should die: one with an office, or with many troops, is too dangerous to let go.
func Executes(b crown.Board, captive *state.Noble) (bool, view.Reason) {
	const harmless = 40
	if b.Troops(captive) > harmless {
		return true, view.Reason{Motive: dangerous, Name: captive.Name}
	}
	return false, view.Reason{Motive: ransom}
}

// Keeps is the house that a faction holding both should keep.
func Keeps(b crown.Board, id view.FactionID) (string, view.Reason) {
	house := convene(b, id).favoured()
	return house, view.Reason{Motive: wrongHouse, Name: house}
}

// Crowns is the reason for the computer's answer to a coronation, which is always yes.
func Crowns() view.Reason { return view.Reason{Motive: crowning} }
