package rules

import (
	"slices"

	"triban/campaign/internal/field/internal/geom"
	"triban/campaign/view"
)

// Open begins the battle, and plays on to the first decision.
func (b *Battle) Open() {
	if b.beaten(Attacker) || b.beaten(Defender) {
		b.finish()
		return
	}
	b.separate(Attacker)
	b.separate(Defender)
	for _, u := range b.Units {
		u.Waiting = u.Presence == view.Undeployed
	}
	// The side that is active here hands over at once, so the other deploys first.
	d := b.throw(view.DeployRule, 0, 0)
	b.Active = d.Pick(2)
	b.proceed()
}

// Waiting gives the first of a side's units that has an order to take, or nil.
func (b *Battle) Waiting(side int) *Unit {
	for _, u := range b.Units {
		if u.Waiting && u.Side == side {
			return u
		}
	}
	return nil
}

// proceed plays on until a unit waits for an order (field.turn).
func (b *Battle) proceed() {
	if b.Round == 0 {
		b.alternate()
	}
	for b.Phase != view.OverPhase && b.Waiting(b.Active) == nil {
		switch b.Phase {
		case view.DeployPhase:
			b.Phase = view.VanguardPhase
			for _, u := range b.Units {
				u.Waiting = u.Vanguard && u.Presence == view.OnBoard
			}
			b.alternate()
		case view.VanguardPhase:
			b.rollOff()
		case view.MovePhase:
			b.openShooting()
		case view.ShootPhase:
			b.closeShooting()
		case view.MeleePhase:
			b.fightOn()
		}
	}
}

// alternate hands over before the first turn. A column is all deployed before its ambushers.
func (b *Battle) alternate() {
	if b.Ground.InColumn(Attacker) && b.Waiting(Attacker) != nil {
		b.Active = Attacker
	} else if b.Waiting(1-b.Active) != nil {
		b.Active = 1 - b.Active
	}
}

func (b *Battle) mayDeploy(u *Unit, pose geom.Pose) Bar {
	base := u.BaseAt(pose)
	switch {
	case !b.Ground.Zones[u.Side].Grown(slack).Holds(base.Box()):
		return "it would be outside its deployment zone"
	case b.Ground.InColumn(u.Side) && pose.Facing.Normal() != geom.Quarter:
		return "it is on the march, and must face 90 degrees"
	}
	return b.Fits(u, &base)
}

// DeployFacing is the way that a side's units face unless told otherwise.
func (b *Battle) DeployFacing(side int) geom.Angle {
	if b.Ground.InColumn(side) {
		return geom.Quarter
	}
	return Forward(side)
}

// DeployNear gives the order that deploys a unit nearest to a pose, or keeps it
// off the table if its zone is full.
func (b *Battle) DeployNear(u *Unit, pose geom.Pose) Order {
	zone := b.Ground.Zones[u.Side]
	if b.Ground.InColumn(u.Side) {
		pose.Facing = geom.Quarter
	}
	for _, try := range [...]geom.Pose{pose, {At: zone.Centre(), Facing: b.DeployFacing(u.Side)}} {
		if place, ok := b.roomNear(u, try, zone); ok {
			return Order{Kind: Deploy, Unit: u.ID, Pose: place}
		}
	}
	return Order{Kind: Halt, Unit: u.ID}
}

func (b *Battle) mayHalt(u *Unit) Bar {
	middle := geom.Pose{At: b.Ground.Zones[u.Side].Centre(), Facing: b.DeployFacing(u.Side)}
	if b.Phase == view.DeployPhase && b.DeployNear(u, middle).Kind == Deploy {
		return "it must deploy while there is room"
	}
	return ""
}

// Deploy puts a unit on the table, without asking whether it may stand there.
func (b *Battle) Deploy(u *Unit, pose geom.Pose) {
	u.Presence = view.OnBoard
	b.callRoll()
	b.recordMove(u, pose, view.Blow{Rule: view.DeployRule})
}

// rollOff decides who moves first. Ambushers need no throw.
func (b *Battle) rollOff() {
	blow := view.Blow{Rule: view.InitiativeRule}
	b.First = Defender
	if !b.Ground.InColumn(Attacker) {
		d := b.Dice.For(0, string(view.InitiativeRule))
		pair := []int{0, 0}
		for pair[Attacker] == pair[Defender] {
			pair = d.Roll(2)
			blow.Throws = append(blow.Throws, view.Throw{For: "first turn", Dice: pair})
		}
		b.First = slices.Index(pair, slices.Max(pair))
	}
	blow.Outcome = string(view.WinnerOf(b.First))
	b.record(blow)
	b.Round = 1
	b.openTurn(b.First)
}

// announce records the opening of a phase.
func (b *Battle) announce() {
	b.record(view.Blow{Rule: view.TurnRule, Turn: &view.BattleTurn{Round: b.Round, Side: b.Active, Phase: b.Phase}})
}

func (b *Battle) openTurn(side int) {
	b.Active, b.Phase = side, view.MovePhase
	b.announce()
	for _, u := range b.live[side] {
		u.Waiting, u.Moved, u.Fought = true, Halt, 0
		b.rally(u)
	}
}

func (b *Battle) openShooting() {
	b.Phase = view.ShootPhase
	for _, u := range b.live[b.Active] {
		u.Waiting = b.hasShot(u)
	}
	if b.Waiting(b.Active) != nil {
		b.announce()
	}
}

func (b *Battle) closeShooting() {
	for _, t := range b.live[1-b.Active] {
		b.testNerve(t, false)
	}
	b.Phase = view.MeleePhase
	if b.nextMelee() != nil {
		b.announce()
	}
}

// fightOn fights one melee, or ends the turn.
func (b *Battle) fightOn() {
	if t := b.nextMelee(); t != nil {
		b.melee(t)
		return
	}
	b.separate(b.Active)
	b.judgePrize()
	switch last := b.Active != b.First; {
	case b.beaten(Attacker) || b.beaten(Defender) || last && !b.playsOn():
		b.finish()
	default:
		for _, u := range b.live[b.Active] {
			u.Wavering, u.Disordered = false, false
		}
		if last {
			b.Round++
		}
		b.openTurn(1 - b.Active)
	}
}

// playsOn reports whether another round follows, and throws for it after the last that is sure.
func (b *Battle) playsOn() bool {
	if b.Round == b.Rules.Turns && b.Rules.ExtraTurn <= 6 {
		d := b.throw(view.ExtraTurnRule, 0, 0)
		throws, more := handful(&d, nil, view.Throw{For: "another turn", Need: b.Rules.ExtraTurn}, 1)
		b.Rounds += more
		b.record(view.Blow{Rule: view.ExtraTurnRule, Outcome: [2]string{"ended", "played"}[more], Throws: throws})
	}
	return b.Round < b.Rounds
}
