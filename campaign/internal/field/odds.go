package field

import (
	"fmt"

	"triban/campaign/internal/field/internal/rules"
	"triban/campaign/view"
	"triban/data"
)

// Odds gives the exact odds of one attack.
func Odds(a view.Attack) (view.Odds, error) {
	waver, rout, err := data.ParseNerve(a.Nerve)
	if err != nil {
		return view.Odds{}, err
	}
	for _, n := range []struct {
		name               string
		value, least, most int
	}{{"attacks", a.Attacks, 0, 1000}, {"hit", a.Hit, 1, 20}, {"defence", a.Defence, 1, 20}, {"damage", a.Damage, 0, 1000}} {
		if n.value < n.least || n.value > n.most {
			return view.Odds{}, fmt.Errorf("%s is %d: give %d to %d", n.name, n.value, n.least, n.most)
		}
	}
	nerve := rules.Nerve{Waver: waver, Rout: rout, Added: a.Damage, Inspired: a.Inspired}
	return rules.Odds(nerve, false, rules.Attack{Dice: a.Attacks, Hit: a.Hit, Wound: a.Defence, Elite: a.Elite, Vicious: a.Vicious}), nil
}
