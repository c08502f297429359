package rules

import (
	"triban/campaign/view"
	"triban/data"
)

// An Attack is one throw at a unit, before the dice fall (lore.dice).
type Attack struct {
	Dice  int
	Melee bool
	// Swords is true if they hit, but for the first Parried. Lore is true if lore faces hit.
	Swords  bool
	Parried int
	Lore    bool
}

// A Bar is why something cannot be done, or "" if it can.
type Bar string

// Aim gives the attack that a unit could make from a step, or says why there is none.
// It adds to notes, if there are any, what changed the dice.
func (b *Battle) Aim(u *Piece, from Step, t *Piece, notes *[]view.Modifier) (Attack, Bar) {
	switch d := Distance(from.Hex, t.At); {
	case d > 1 && (u.Range == 1 || u.Turn.Pursuing):
		return Attack{}, "it is not next to that unit"
	case d > u.Range:
		return Attack{}, "that unit is out of range"
	case d > 1 && !b.Sees(u, from.Hex, t.At):
		return Attack{}, "it cannot see that unit"
	}
	attack := b.AttackOn(u, from, t, t.At, notes)
	if attack.Dice == 0 {
		return attack, "it would have no dice"
	}
	return attack, ""
}

// AttackOn is the attack between two hexes, whether or not it could be made.
func (b *Battle) AttackOn(u *Piece, from Step, t *Piece, to Hex, notes *[]view.Modifier) Attack {
	a := Attack{Dice: u.Dice, Melee: Distance(from.Hex, to) == 1, Lore: b.nobles[u.Side][u.At]+b.nobles[u.Side][from.Hex] > 0}
	change := func(why string, by int) {
		if by = max(by, -a.Dice); by != 0 && notes != nil {
			*notes = append(*notes, view.Modifier{Name: why, Value: by})
		}
		a.Dice += by
	}
	if !a.Melee && from.Hexes > 0 {
		change("moved", -b.Rules.MovedPenalty)
	}
	terrain, most := b.ceiling(from.Hex, to)
	change(terrain, min(most-a.Dice, 0))
	if card := b.CommandCard(b.Sides[u.Side].Played); u.Side == b.Active && b.Phase != view.CommandPhase && u.Is(card.Troops) {
		change(card.Name, card.Dice)
	}
	change(b.LoreCard(b.Sides[u.Side].Cast).Name, b.boon(u.Side, data.FuryEffect, u))
	change(b.LoreCard(b.Sides[t.Side].Cast).Name, -b.boon(t.Side, data.WardEffect, u))
	if a.Swords = a.Melee || u.Arm == data.CrossbowArm; a.Melee && u.Foot() && t.Arm == data.HorseArm {
		a.Parried = b.Rules.HorseSwords
	}
	return a
}

// ceiling is the most dice that the ground allows, and what sets it (lore.terrain).
func (b *Battle) ceiling(from, to Hex) (why string, most int) {
	const unlimited = 100
	most = unlimited
	limit := func(applies bool, name string, dice int) {
		if applies && dice < most {
			why, most = name, dice
		}
	}
	here, there := b.Ground[from], b.Ground[to]
	limit(there.Slow(), there.String(), b.Rules.CoverDice)
	limit(here.Slow(), here.String(), b.Rules.CoverDice)
	limit(here == Hill, "hill", b.Rules.DownhillDice)
	limit(there == Hill && here != Hill, "uphill", b.Rules.UphillDice)
	return why, most
}

// Here is the step that a piece has made in this turn.
func (p *Piece) Here() Step { return Step{Hex: p.At, Hexes: p.Turn.Moved} }

// Targets lists the enemies that a unit could attack from a step.
func (b *Battle) Targets(u *Piece, from Step) []*Piece {
	var targets []*Piece
	for _, t := range b.Army(1 - u.Side) {
		if _, bar := b.Aim(u, from, t, nil); bar == "" {
			targets = append(targets, t)
		}
	}
	return targets
}

// chief gives the noble who makes a unit Bold, or nil (noble.bold).
func (b *Battle) chief(u *Piece) *Piece {
	if b.nobles[u.Side][u.At] > 0 {
		for _, p := range b.court(u.Side) {
			if p.Chief && p.On() && p.At == u.At {
				return p
			}
		}
	}
	return nil
}

// Bold reports whether a unit would be Bold in a hex, and how many flags it would ignore (lore.bold).
func (b *Battle) Bold(u *Piece, h Hex) (bold bool, ignores int) {
	courage := b.boon(u.Side, data.CourageEffect, u)
	if u.Arm == data.CreatureArm || b.Friends(u, h) >= b.Rules.Support || b.chief(u) != nil {
		return true, b.Rules.BoldFlags + courage
	}
	return courage > 0, courage
}

// attack is a unit's blow in its own turn, with the answer to it or the chance to take the ground.
func (b *Battle) attack(u, t *Piece) {
	u.Turn.Ready = false
	stood, melee := t.At, Distance(u.At, t.At) == 1
	bold, _ := b.Bold(t, stood)
	if melee {
		b.strike(u, t, view.LoreDiceRule, "melee")
	} else {
		b.strike(u, t, view.LoreDiceRule, "shot")
	}
	switch {
	case !melee || b.decided():
	case b.unitAt[stood] == nil:
		b.Victor, b.Vacated = u.ID, stood
	case bold && b.AttackOn(t, t.Here(), u, u.At, nil).Dice > 0:
		b.hearten(t)
		b.strike(t, u, view.BoldRule, "battled-back")
	}
}

// hearten tells of the chief, if he is what makes a unit Bold.
func (b *Battle) hearten(u *Piece) {
	if chief := b.chief(u); chief != nil && b.Friends(u, u.At) < b.Rules.Support {
		b.log(view.Blow{Rule: view.NobleBoldRule, Piece: chief.ID, Target: u.ID})
	}
}

func (b *Battle) strike(u, t *Piece, rule view.RuleID, outcome string) {
	var notes []view.Modifier
	a := b.AttackOn(u, u.Here(), t, t.At, &notes)
	throw, faces := b.throw(view.LoreDiceRule, a.Dice)
	throw.Got, throw.Modifiers = faces[faceOf(t.Colour)], notes
	if a.Swords {
		throw.Got += max(faces[SwordFace]-a.Parried, 0)
	}
	if a.Lore {
		throw.Got += faces[LoreFace]
	} else {
		b.Sides[u.Side].Lore += faces[LoreFace]
	}
	before := t.Damage
	b.log(view.Blow{Rule: rule, Outcome: outcome, Piece: u.ID, Target: t.ID, Throws: []view.Throw{throw}, Damage: t.hurt(throw.Got)})
	if a.Lore && faces[LoreFace] > 0 {
		b.log(view.Blow{Rule: view.LoreHitsRule, Piece: u.ID, Target: t.ID, Count: faces[LoreFace]})
	}
	b.throwAgain(t, throw.Got)
	b.drive(t, b.brave(t, faces[FlagFace]))
	b.count(t, before)
}

// hurt takes figures off a unit, and gives how many. A creature loses none this way.
func (p *Piece) hurt(hits int) int {
	if p.Arm == data.CreatureArm {
		return 0
	}
	hits = min(hits, p.Left())
	p.Damage += hits
	return hits
}

// throwAgain is how hits kill a creature (lore.creatures).
func (b *Battle) throwAgain(t *Piece, hits int) {
	if t.Arm != data.CreatureArm || hits == 0 {
		return
	}
	throw, faces := b.throw(view.CreaturesRule, hits)
	blow := view.Blow{Rule: view.CreaturesRule, Outcome: "unhurt", Target: t.ID, Throws: []view.Throw{throw}}
	if faces[faceOf(t.Colour)] > 0 {
		blow.Outcome, blow.Damage, t.Damage = "slain", t.Left(), t.Figures
	}
	b.log(blow)
}

// brave gives the flags that a unit does not ignore.
func (b *Battle) brave(t *Piece, flags int) int {
	_, ignores := b.Bold(t, t.At)
	if ignores = min(ignores, flags); ignores > 0 && t.Left() > 0 {
		b.hearten(t)
		b.log(view.Blow{Rule: view.BoldRule, Outcome: "stood", Piece: t.ID, Count: ignores})
	}
	return flags - ignores
}

// drive sends a unit back a hex for each flag, and takes a figure for each hex that it cannot go.
func (b *Battle) drive(t *Piece, flags int) {
	if t.Left() == 0 {
		return
	}
	way := b.Retreat(t, t.At, flags)
	if len(way) > 0 {
		b.log(view.Blow{Rule: view.LoreDiceRule, Outcome: "driven-back", Piece: t.ID, To: b.carry(t, way[len(way)-1]), Count: len(way)})
	}
	if short := flags - len(way); short > 0 {
		b.log(view.Blow{Rule: view.LoreDiceRule, Outcome: "trapped", Target: t.ID, Damage: t.hurt(short), Count: short})
		b.throwAgain(t, short)
	}
}

// count sees to a unit that may have lost figures, and to those who are with it.
func (b *Battle) count(t *Piece, damageBefore int) {
	switch {
	case t.Left() == 0:
		b.remove(t)
		b.log(view.Blow{Rule: view.UnitsRule, Outcome: "destroyed", Piece: t.ID, Gone: true})
		b.award(t)
		b.imperil(t, view.UnitLostRule, 1)
		b.strand(t.Side, t.At)
	case t.Damage > damageBefore:
		b.imperil(t, view.RiskRule, b.Rules.RiskDice)
	}
}

// Pursues reports whether a unit that took a hex could strike once more: horse may, unless the ground stops them.
func (b *Battle) Pursues(u *Piece, to Hex) bool {
	return u.Arm == data.HorseArm && !u.Turn.Pursuing && !b.Ground[to].Slow()
}

func (b *Battle) takeGround() {
	u, to := b.Piece(b.Victor), b.Vacated
	b.Victor, b.Vacated = 0, 0
	b.log(view.Blow{Rule: view.LoreDiceRule, Outcome: "took-ground", Piece: u.ID, To: b.carry(u, to)})
	if b.Pursues(u, to) {
		u.Turn.Ready, u.Turn.Pursuing = true, true
	}
	b.capture(u)
}
