// Package claimant is the computer's play of a faction in a crown war, which is
// also the player's advice. It sees only its own faction's secrets.
package claimant

import (
	"slices"

	"triban/campaign/internal/crown"
	"triban/campaign/internal/state"
	"triban/campaign/view"
)

// The motives. Each has its words in the data's reasons.
const (
	heirWaits  view.Motive = "heir-waits"
	townVotes  view.Motive = "town-votes"
	trapped    view.Motive = "trapped"
	quarry     view.Motive = "quarry"
	heirHunt   view.Motive = "heir-hunt"
	gather     view.Motive = "gather"
	minster    view.Motive = "minster"
	refuge     view.Motive = "refuge"
	wrongHouse view.Motive = "wrong-house"
	lastHeir   view.Motive = "last-heir"
	patronage  view.Motive = "patronage"
	frontRun   view.Motive = "front-runner"
	aloneNow   view.Motive = "alone-now"
	crowning   view.Motive = "crowning"
	dangerous  view.Motive = "dangerous"
	ransom     view.Motive = "ransom"
)

// A Stance shifts the odds that a faction wants before it fights, as a percentage.
type Stance int

const (
	Steady Stance = 0
	Bold   Stance = -25
	Wary   Stance = 60
)

// A Plan is a faction's whole turn.
type Plan struct {
	Moves  map[view.CharacterID]*state.Move
	Drafts state.Drafts
	// Reasons are those of the drafts, by the option that makes each.
	Reasons map[string]*view.Reason
}

type party struct {
	crown.Board
	me     *state.Faction
	stance Stance
	votes  map[view.FactionID]int
	// leader is the faction with most votes.
	leader view.FactionID
	plan   Plan
}

func convene(b crown.Board, id view.FactionID) *party {
	p := &party{Board: b.SeenBy(id), votes: map[view.FactionID]int{}, plan: Plan{Moves: map[view.CharacterID]*state.Move{}, Reasons: map[string]*view.Reason{}}}
	p.me = p.Faction(id)
	for _, f := range p.Factions {
		if p.votes[f.ID] = p.TotalVotes(f.ID); p.leader == 0 || p.votes[f.ID] > p.votes[p.leader] {
			p.leader = f.ID
		}
	}
	return p
}

// Orders plans a faction's turn.
func Orders(b crown.Board, id view.FactionID, stance Stance) Plan {
	p := convene(b, id)
	p.stance = stance
	p.purge()
	p.intrigue()
	if !p.parliament() {
		p.campaign()
	}
	return p.plan
}

// stacks gives a faction's nobles area by area, the strongest first.
func (p *party) stacks(id view.FactionID) [][]*state.Noble {
	var stacks [][]*state.Noble
	for _, n := range p.NoblesOf(id) {
		if !slices.ContainsFunc(stacks, func(stack []*state.Noble) bool { return stack[0].At == n.At }) {
			stacks = append(stacks, p.Stack(id, n.At))
		}
	}
	slices.SortStableFunc(stacks, func(x, y []*state.Noble) int { return p.Troops(y...) - p.Troops(x...) })
	return stacks
}

func (p *party) order(nobles []*state.Noble, errand state.Errand, haste bool, reason view.Reason) {
	for _, n := range nobles {
		p.plan.Moves[n.ID] = &state.Move{Errand: errand, Haste: haste, Given: p.Now(), Reason: &reason}
	}
}

func bonus(holds bool, n int) int {
	if holds {
		return n
	}
	return 0
}
