package rules

import (
	"triban/campaign/internal/dice"
	"triban/campaign/view"
)

// An Attack is a handful of dice, and the final scores that they need.
type Attack struct {
	Dice, Hit, Wound int
	// Blast is how many hits each hit becomes, if more than one.
	Blast          int
	Elite, Vicious bool
}

// Notes collects the modifiers of an attack. A nil Notes collects nothing.
type Notes struct {
	Hit, Wound []view.Modifier
}

// toHit applies a modifier to the dice, if it holds.
func (a *Attack) toHit(n *Notes, holds bool, name string, value int) {
	if holds && value != 0 {
		a.Hit -= value
		if n != nil {
			n.Hit = append(n.Hit, view.Modifier{Name: name, Value: value})
		}
	}
}

func (a *Attack) toWound(n *Notes, holds bool, name string, value int) {
	if holds && value != 0 {
		a.Wound -= value
		if n != nil {
			n.Wound = append(n.Wound, view.Modifier{Name: name, Value: value})
		}
	}
}

// Thrown gives the attack as it is thrown: a 1 always fails, and more than 6 to
// hit is half the dice for 6s.
func (a Attack) Thrown() Attack {
	if a.Hit > 6 {
		a.Dice, a.Hit = a.Dice/2, 6
	}
	a.Hit, a.Wound, a.Blast = max(a.Hit, 2), max(a.Wound, 2), max(a.Blast, 1)
	return a
}

// chance gives the chance that a die makes a score, in 36ths.
func chance(need int, again bool) int {
	faces := max(7-need, 0)
	if again {
		return 7 * faces
	}
	return 6 * faces
}

// Point is one point of damage in the units of Mean.
const Point = 36 * 36

// Mean gives the mean damage, in Points.
func (a Attack) Mean() int {
	a = a.Thrown()
	return a.Dice * a.Blast * chance(a.Hit, a.Elite) * chance(a.Wound, a.Vicious)
}

// roll throws the attack, and gives the throws and the damage.
func (a Attack) roll(d *dice.Dice, notes *Notes) ([]view.Throw, int) {
	a = a.Thrown()
	throws, hits := handful(d, make([]view.Throw, 0, 2), view.Throw{For: "hit", Need: a.Hit, Modifiers: notes.Hit}, a.Dice)
	if a.Elite {
		throws, hits = onesAgain(d, throws, "elite", hits)
	}
	if hits == 0 || a.Wound > 6 {
		return throws, 0
	}
	throws, damage := handful(d, throws, view.Throw{For: "damage", Need: a.Wound, Modifiers: notes.Wound}, hits*a.Blast)
	if a.Vicious {
		return onesAgain(d, throws, "vicious", damage)
	}
	return throws, damage
}

// handful throws n dice for a score, and gives how many made it.
func handful(d *dice.Dice, throws []view.Throw, throw view.Throw, n int) ([]view.Throw, int) {
	throw.Dice = d.Roll(n)
	for _, die := range throw.Dice {
		if die >= throw.Need {
			throw.Got++
		}
	}
	return append(throws, throw), throw.Got
}

// onesAgain throws the last throw's 1s once more, and adds to what it got.
func onesAgain(d *dice.Dice, throws []view.Throw, special string, got int) ([]view.Throw, int) {
	last, ones := throws[len(throws)-1], 0
	for _, die := range last.Dice {
		if die == 1 {
			ones++
		}
	}
	if ones == 0 {
		return throws, got
	}
	throws, more := handful(d, throws, view.Throw{For: special, Need: last.Need}, ones)
	return throws, got + more
}

// strike throws an attack at a unit, and records it.
func (b *Battle) strike(u, t *Unit, attack Attack, notes *Notes, blow view.Blow) int {
	d := b.throw(blow.Rule, u.ID, int(t.ID))
	blow.Piece, blow.Target = u.ID, t.ID
	blow.Throws, blow.Damage = attack.roll(&d, notes)
	t.Damage += blow.Damage
	t.Shaken = t.Shaken || blow.Damage > 0
	b.record(blow)
	return blow.Damage
}

// aimedAt gives an attack by u with the target's Defence, before the modifiers of its kind.
func (b *Battle) aimedAt(u, t *Unit, hit int, onFront, walled bool, n *Notes) Attack {
	a := Attack{Dice: u.Attacks, Hit: hit, Wound: t.Defence, Elite: u.Elite, Vicious: u.Vicious}
	a.toWound(n, t.BigShield && onFront, "big shield", min(t.Defence-b.Rules.ShieldDefence, 0))
	a.toWound(n, walled, "wall", -min(b.Rules.WallDefence, max(6-a.Wound, 0)))
	return a
}
