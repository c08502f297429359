package rules

import "triban/campaign/view"

func particulars(o Order) *view.RaidBlow {
	if o.By == 0 && o.On == 0 && o.Kind != view.Shoot {
		return nil
	}
	return &view.RaidBlow{By: o.By, On: o.On, Shot: o.Kind == view.Shoot}
}

// attack makes a close attack, a shot or a capture.
func (b *Battle) attack(o Order) {
	f, t := b.Figure(o.Piece), b.Figure(o.Target)
	aim := b.aim(f, b.stand(f, o), o)
	if f.Standing() && !f.IsChariot() {
		b.face(f, toward(f.At, aim.To))
	}
	rule := view.RaidAttackRule
	switch {
	case t.Kind == view.CatapultPiece:
		b.remove(t)
		b.record(view.Blow{Rule: view.CatapultDestroyRule, Outcome: "destroyed", Piece: f.Piece, Target: t.Piece})
		return
	case o.Kind == view.TakeCaptive:
		rule = view.RaidCaptureRule
	case f.Kind == view.CatapultPiece:
		rule = view.CatapultShootRule
	case f.Kind == view.BeastPiece:
		rule = view.BeastWildRule
	}
	b.strike(rule, o, &aim, int(o.By))
}

// strike throws for an attack (raid.attack). Which tells its dice from those of the figure's other attacks in the turn.
func (b *Battle) strike(rule view.RuleID, o Order, aim *Aim, which int) {
	f, d := b.Figure(o.Piece), b.throw(rule, o.Piece, which)
	rolls := d.Roll(2)
	total := rolls[0] + rolls[1]
	blow := view.Blow{Rule: rule, Outcome: "missed", Piece: o.Piece, Target: o.Target, Raid: particulars(o)}
	blow.Throws = []view.Throw{{For: "hit", Dice: rolls, Need: aim.Need, Got: total, Modifiers: aim.Modifiers()}}
	switch {
	case total == 2:
		blow.Outcome, blow.Count = "fumbled", wound(f, o.By, 1)
		b.record(blow)
		b.reckon(f)
	case total < aim.Need:
		b.record(blow)
	case o.Kind == view.TakeCaptive:
		b.capture(f, b.Figure(o.Target), blow)
	default:
		b.hit(o, blow, total == 12, which)
	}
}

func (b *Battle) hit(o Order, blow view.Blow, critical bool, which int) {
	f, t := b.Figure(o.Piece), b.Figure(o.Target)
	clicks := b.force(f, f.Shows(o.By).Damage)
	switch blow.Outcome = "hit"; {
	case f.Kind == view.CatapultPiece:
		b.record(blow)
		roll, throws := b.d6(view.CatapultDamageRule, f.Piece, 0, 0)
		clicks = max(roll-b.Rules.CatapultLess, 0)
		blow = view.Blow{Rule: view.CatapultDamageRule, Piece: f.Piece, Target: t.Piece, Throws: throws, Raid: particulars(o)}
	case critical:
		blow.Outcome, clicks = "critical", b.soak(t, o.On, clicks+1)
	default:
		clicks = b.soak(t, o.On, clicks)
	}
	blow.Damage = wound(t, o.On, clicks)
	b.record(blow)
	if t.IsChariot() && o.On != view.FrontSection {
		b.blowThrough(f, t, clicks, which)
	}
	b.reckon(t)
}

func (b *Battle) capture(f, t *Figure, blow view.Blow) {
	where, held := t.At, b.Rider(t)
	b.cover(t, 0)
	t.At, t.Captor, t.Tokens, b.Blood = f.At, f.Piece, 0, b.Round
	blow.Outcome = "captured"
	b.record(blow)
	b.release(t, held, where)
	if t.Chief {
		b.loseCaptain(t, view.Captured, nil)
	}
}

// wound turns a dial, and gives the clicks dealt. The catapult and the beast take none.
func wound(f *Figure, s view.ChariotSection, clicks int) int {
	if !f.IsWarrior() && !f.IsChariot() {
		return 0
	}
	f.Clicks[s] += min(clicks, f.Left(s))
	return clicks
}

// heal turns a warrior's dial back, and gives the clicks restored.
func heal(f *Figure, clicks int) int {
	clicks = min(clicks, f.Clicks[0])
	f.Clicks[0] -= clicks
	return clicks
}

// reckon takes a figure off if its dials say so.
func (b *Battle) reckon(f *Figure) {
	b.changes++
	switch {
	case f.At == 0:
	case f.IsChariot() && f.Skulls() >= b.Rules.Skulls:
		b.explode(f)
	case f.IsWarrior() && f.Left(view.FrontSection) == 0:
		b.fall(f, view.Blow{Rule: view.RaidDialRule, Outcome: "fallen", Piece: f.Piece})
	}
}

// fall takes a figure from the game with a blow that says why. A passenger goes with its chariot.
func (b *Battle) fall(f *Figure, blow view.Blow) {
	where, rider := f.At, b.Rider(f)
	b.remove(f)
	if b.Blood = b.Round; rider != nil && rider.Aboard != 0 {
		b.remove(rider)
		f, rider = rider, nil
	}
	b.record(blow)
	b.release(f, rider, where)
	if f.Chief {
		b.throwForFate(f)
	}
}

// release frees the captive of a warrior that has fallen or been taken, and leaves its load where it stood.
func (b *Battle) release(f, captive *Figure, where view.Square) {
	if load := b.Load(f); load != nil {
		load.At, load.Bearer = where, 0
		b.note(loadRule(load), "dropped", f)
	}
	if captive == nil {
		return
	}
	if s := nearest(where, b.room); s != 0 && !b.Sides[captive.Side].Out {
		b.put(captive, s, captive.Facing)
	} else {
		b.remove(captive)
	}
	b.note(view.RaidCaptureRule, "freed", captive)
}
