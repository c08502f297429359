package rules

import (
	"triban/campaign/view"
	"triban/data"
)

// An Aim is an attack as it would be thrown, unless it has a Bar.
type Aim struct {
	Bar Bar
	// From is where it is made from, which for a charge is where the move ends, and To the square struck.
	From, To view.Square
	// Need is the score wanted on 2D6, from 3 to 12, or 0 to destroy the catapult.
	Need int
	// Damage is the clicks of an ordinary hit, or the mean of the catapult's rounded down.
	Damage int
	// Attack and Defence are those on the dials.
	Attack, Defence int

	rear, support, boon, shelter, cover, armour, guard, capture int
}

// Chance is how many of the 36 throws of two dice hit.
func (a *Aim) Chance() int { return [13]int{36, 35, 35, 35, 33, 30, 26, 21, 15, 10, 6, 3, 1}[a.Need] }

// Modifiers gives what is added to the two dice, which must reach Defence.
func (a *Aim) Modifiers() []view.Modifier {
	var list []view.Modifier
	for _, m := range [...]view.Modifier{
		{Name: "attack", Value: a.Attack}, {Name: "rear", Value: a.rear}, {Name: "formation", Value: a.support}, {Name: "card", Value: a.boon},
		{Name: "settlement", Value: -a.shelter}, {Name: "cover", Value: -a.cover}, {Name: "armour", Value: -a.armour},
		{Name: "enemy's card", Value: -a.guard}, {Name: "capture", Value: -a.capture},
	} {
		if m.Value != 0 {
			list = append(list, m)
		}
	}
	return list
}

// Aim works out a close attack, a shot, a charge or a capture. It does not ask whose turn it is.
func (b *Battle) Aim(o Order) Aim {
	f := b.Figure(o.Piece)
	if o.Kind == view.Charge {
		return b.aimCharge(f, o)
	}
	if bar := b.checkPair(f, o); bar != "" {
		return Aim{Bar: bar}
	}
	if bar := b.checkSection(f, o); bar != "" {
		return Aim{Bar: bar}
	}
	return b.aim(f, b.stand(f, o), o)
}

// stand gives the squares from which a figure attacks. A passenger shoots from the middle of its chariot, and strikes all round it.
func (b *Battle) stand(f *Figure, o Order) Body {
	chariot := b.Figure(f.Aboard)
	switch {
	case chariot == nil:
		return f.Part(o.By)
	case o.Kind == view.Shoot:
		return chariot.middle()
	}
	return chariot.Body()
}

func (b *Battle) checkPair(f *Figure, o Order) Bar {
	t, side := b.Figure(o.Target), f.Side
	if f.Kind == view.BeastPiece {
		side = b.Active
	}
	switch {
	case t == nil || !t.Standing():
		return "the target is a captive or a passenger, or has gone"
	case !t.Opposes(side):
		return "the target is no enemy"
	case o.By >= f.Sections() || o.On >= t.Sections():
		return "only a chariot has sections"
	case f.Kind == view.BeastPiece && (!b.Own().Boons.Wild || o.Kind != view.Strike || !t.IsWarrior()):
		return "the beast attacks only a warrior, and only when it has gone wild"
	case f.Left(o.By) == 0:
		return "that section is dead"
	case o.Kind == view.Shoot:
		return checkShot(f, t, o.By)
	case f.Kind == view.CatapultPiece:
		return "the catapult makes no close attack"
	case o.Kind == view.TakeCaptive:
		return b.checkCapture(f, t)
	case t.Kind == view.CatapultPiece && !f.IsWarrior():
		return "only a warrior can destroy the catapult"
	}
	return ""
}

func checkShot(f, t *Figure, by view.ChariotSection) Bar {
	switch {
	case f.Range == 0 || f.IsChariot() && by == view.FrontSection:
		return "it cannot shoot"
	case t.Kind == view.CatapultPiece:
		return "the catapult cannot be shot"
	}
	return ""
}

func (b *Battle) checkCapture(f, t *Figure) Bar {
	switch {
	case !f.IsWarrior() || !t.IsWarrior() || f.Aboard != 0:
		return "only a warrior on its own feet takes a captive, and only a warrior is taken"
	case t.Chief && t.Clicks[0] < b.Rules.Cornered:
		return "a captain cannot be taken until he is badly hurt"
	case b.Rider(f) != nil:
		return "it has a captive already"
	}
	return ""
}

func (b *Battle) aimCharge(f *Figure, o Order) Aim {
	strike := Order{Kind: view.Strike, Piece: o.Piece, Target: o.Target, On: o.On}
	switch bar := b.checkPair(f, strike); {
	case bar != "":
		return Aim{Bar: bar}
	case f.IsChariot():
		return Aim{Bar: "a chariot takes its steps, and then attacks"}
	case f.Kind != view.BeastPiece && !f.Click().Has(data.Charging):
		return Aim{Bar: "its dial does not show charge"}
	case f.IsWarrior() && b.Engaged(f.Side, f.Body()):
		return Aim{Bar: "it cannot charge with an enemy touching it"}
	}
	struck := b.Figure(o.Target).Part(o.On)
	for _, s := range b.Reach(f, half(b.Speed(f))).Stops {
		if (o.To == 0 || o.To == s) && !b.Marked(s, Vortex) && struck.Touches(bodyAt(s)) {
			if aim := b.aim(f, bodyAt(s), strike); aim.Bar == "" {
				return aim
			}
		}
	}
	return Aim{Bar: "half its speed does not bring it to the target"}
}

// aim finds the best pair of squares for an attack, and weighs it.
func (b *Battle) aim(f *Figure, stand Body, o Order) Aim {
	t := b.Figure(o.Target)
	best, struck := Aim{Bar: "they do not touch"}, t.Part(o.On)
	if o.Kind == view.Shoot {
		if f.Kind != view.CatapultPiece && f.Aboard == 0 && b.Engaged(f.Side, stand) {
			return Aim{Bar: "it cannot shoot with an enemy touching it"}
		}
		best.Bar = "the target is out of range"
	}
	for _, from := range stand.Squares() {
		for _, to := range struck.Squares() {
			switch line := b.lineOf(f, o.Kind, from, to); {
			case line == Blocked && best.Bar != "":
				best.Bar = "there is no line to the target"
			case line <= Hindered && (best.Bar != "" || line == Clear):
				best = Aim{From: from, To: to, cover: int(line) * b.Rules.Cover}
			}
		}
	}
	if best.Bar == "" && t.Kind != view.CatapultPiece {
		b.weigh(&best, f, t, &o)
	}
	return best
}

func (b *Battle) weigh(a *Aim, f, t *Figure, o *Order) {
	r, own, other := &b.Rules, f.Shows(o.By), t.Shows(o.On)
	a.Attack, a.Defence, a.guard, a.support = own.Attack, other.Defence, b.Sides[t.Side].Boons.Defence, len(o.With.List())*r.Support
	if t.Left(o.On) == 0 {
		a.Defence = t.Dials[o.On][len(t.Dials[o.On])-1].Defence
	}
	if f.Kind != view.BeastPiece {
		a.boon = b.Sides[f.Side].Boons.Attack
	}
	if turn := toward(t.At, a.From).Turned(-int(t.Facing)); t.IsWarrior() && turn >= 3 && turn <= 5 || o.On == view.RearSection {
		a.rear = r.Rear
	}
	if town := b.SettlementAt(t.At); t.IsWarrior() && town != nil && town.Holder == t.Side {
		a.shelter = (1 + town.Walls) * r.Shelter
	}
	if o.Kind == view.Shoot && other.Has(data.Armour) {
		a.armour = r.Armour
	}
	switch {
	case o.Kind == view.TakeCaptive:
		a.capture = r.Capture
	case f.Kind == view.CatapultPiece:
		a.Damage = max(3-r.CatapultLess, 0)
	default:
		a.Damage = b.soak(t, o.On, b.force(f, own.Damage))
	}
	a.Need = min(max(a.Defence+a.shelter+a.cover+a.armour+a.guard+a.capture-a.Attack-a.rear-a.support-a.boon, 3), 12)
}

// force adds what a side's cards give to a figure's damage.
func (b *Battle) force(f *Figure, damage int) int {
	if f.Kind == view.BeastPiece {
		return damage
	}
	return damage + b.Sides[f.Side].Boons.Damage
}

// soak is what toughness leaves of a hit.
func (b *Battle) soak(t *Figure, on view.ChariotSection, clicks int) int {
	if t.Shows(on).Has(data.Toughness) {
		clicks -= b.Rules.Toughness
	}
	return max(clicks, 0)
}
