package rules

import "triban/campaign/view"

// playOn does all that needs no decision, and leaves the last blow showing the raid as it stands.
func (b *Battle) playOn() {
	for b.settle(); !b.judge() && b.advance(); {
		b.settle()
	}
	b.describe(&b.Blows[len(b.Blows)-1])
}

// advance takes one step that needs no decision, and reports whether there was one.
func (b *Battle) advance() bool {
	var room [32]Order
	switch question, side := b.Asks(); {
	case question == AskVortex && (b.Figure(b.Thrown).At == 0 || b.Landing(b.Middle()) == 0):
		b.Thrown = 0
	case question == AskCounter && (b.Sides[side].Out || b.Own().Out):
		b.Counter = Counter{}
	case question == AskDrive && b.driveDone():
		b.endDrive()
	case question == AskMuster && (b.Own().Mustered || len(b.Purchases(room[:0])) == 0):
		b.passMuster()
	case question == AskMarket && len(b.Sellers()) == 0:
		b.collect()
	case question == AskTurn && (b.Own().Out || b.Own().Actions == 0 && !b.Own().Boons.Wild):
		b.endTurn()
	default:
		return false
	}
	return true
}

func (b *Battle) endPhase() {
	b.record(view.Blow{Rule: view.RaidActionsRule, Outcome: "done", Side: b.Active})
	switch b.Phase {
	case view.DeployPhase:
		b.passMuster()
	case view.MarketPhase:
		b.collect()
	default:
		b.endTurn()
	}
}

// passMuster turns to the next side, or after the last throws for the first turn.
func (b *Battle) passMuster() {
	if b.Own().Mustered = true; b.Active+1 < len(b.Sides) {
		b.Active++
		return
	}
	d := b.throw(view.RaidTurnRule, 0, 0)
	roll := d.Die(len(b.Sides))
	b.First = roll - 1
	b.record(view.Blow{Rule: view.RaidTurnRule, Outcome: "first", Side: b.First, Throws: []view.Throw{{Dice: view.Pips{roll}, Got: roll}}})
	b.Round, b.Active = 1, b.First
	b.openTurn()
}

func (b *Battle) openTurn() {
	own := b.Own()
	own.Boons, own.Actions, b.Phase = view.Boons{}, b.Rules.Actions, view.GoldPhase
	if b.Round == 1 && b.Active == b.First {
		own.Actions = max(own.Actions-b.Rules.Handicap, 1)
	}
	b.changes++
	if len(b.Sellers()) > 0 {
		b.Phase = view.MarketPhase
	}
	b.record(view.Blow{Rule: view.RaidTurnRule, Outcome: "begun", Side: b.Active})
	if b.Phase == view.GoldPhase {
		b.collect()
	}
}

// collect gives the side its gold and its card (raid.gold, mine.gold).
func (b *Battle) collect() {
	b.Phase = view.GoldPhase
	for _, town := range b.Settlements {
		if town.Holder != b.Active {
			continue
		}
		blow := view.Blow{Rule: view.RaidGoldRule, Side: b.Active, Count: b.Rules.Gold, Raid: &view.RaidBlow{Settlement: town.Number}}
		if town.Mine {
			blow.Rule, blow.Count = view.MineGoldRule, b.Rules.MineGold
		}
		b.Own().Gold += blow.Count
		b.record(blow)
	}
	b.drawConquest()
	b.Phase = view.BuyPhase
}

func (b *Battle) endTurn() {
	b.rest()
	next, round := b.Active, b.Round
	for more := true; more; more = b.Sides[next].Out {
		if next = (next + 1) % len(b.Sides); next == b.First {
			round++
		}
	}
	if round > b.Round && b.Round >= b.LastRound() {
		b.end(b.leader())
		return
	}
	b.Active, b.Round = next, round
	b.openTurn()
}

// rest takes the tokens off the side's figures that have not acted.
func (b *Battle) rest() {
	rested := 0
	for _, f := range b.present {
		if f.Side == b.Active && !f.Acted && f.Tokens > 0 {
			f.Tokens = 0
			rested++
		}
		f.Acted = false
	}
	if b.Own().Actions, b.Own().Boons.Wild = 0, false; rested > 0 {
		b.record(view.Blow{Rule: view.RaidActionsRule, Outcome: "rested", Side: b.Active, Count: rested})
	}
}

// settle gives each settlement to its occupant. A holder keeps one until its last warrior there has gone.
func (b *Battle) settle() {
	if b.Phase == view.OverPhase {
		return
	}
	for i := range b.Settlements {
		town := &b.Settlements[i]
		holder := occupant(town.Holder, b.Garrison(town))
		if holder == town.Holder {
			continue
		}
		blow := view.Blow{Rule: view.RaidGroundRule, Outcome: "taken", Side: holder, Raid: &view.RaidBlow{Settlement: town.Number}}
		if holder == view.NoSide {
			blow.Outcome, blow.Side = "lost", town.Holder
		}
		town.Holder = holder
		b.record(blow)
	}
	b.deliver()
}

func occupant(holder int, garrison [MostSides]int) int {
	if holder != view.NoSide && garrison[holder] > 0 {
		return holder
	}
	sole := view.NoSide
	for side, warriors := range garrison {
		if warriors > 0 && sole != view.NoSide {
			return view.NoSide
		} else if warriors > 0 {
			sole = side
		}
	}
	return sole
}
