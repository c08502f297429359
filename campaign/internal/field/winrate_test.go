package field

import (
	"flag"
	"path"
	"testing"

	"triban/campaign/internal/battle"
	"triban/campaign/internal/dice"
	"triban/campaign/internal/sample"
	"triban/campaign/view"
)

var fullTable = flag.Bool("table", false, "fight the 400 battles a row of the table in docs/battles.md, with larger armies")

// scale gives the battles of a row, and the points of an army.
func scale() (battles, points int) {
	if *fullTable {
		return 400, 1750
	}
	return 150, 1000
}

// draft draws units from a list as Tribans would raise them, until with the commander they come to within 1% of some points.
func draft(d *dice.Dice, list, points int) view.Side {
	for {
		side, muster := army(list, 0), army(list, 8).Units
		for side.Points() < points*99/100 {
			side.Units = append(side.Units, dice.One(d, muster[:4+d.Pick(5)]))
		}
		if side.Points() <= points*101/100 {
			return side
		}
	}
}

// A record counts one side's wins, losses and draws.
type record struct{ won, lost, drawn int }

func (r record) share(n int) int { return 100 * n / (r.won + r.lost + r.drawn) }
func (r record) ofDecided() int  { return 100 * r.won / (r.won + r.lost) }

func (r *record) add(winner view.Winner, side int) {
	switch winner.Side() {
	case side:
		r.won++
	case 1 - side:
		r.lost++
	default:
		r.drawn++
	}
}

// contest fights pitched battles in which the first general and army take each side of the table in turn, unless fixed.
func contest(t *testing.T, battles int, generals [2]view.General, fixed bool, armies func(d *dice.Dice, n int) (first, second view.Side)) record {
	var r record
	for n := range battles {
		d := dice.Seed(n).For(0, "TestWinRates/"+path.Base(t.Name())) // the stream that the published table was drawn from
		side, sides, order := n/6%2, make([]view.Side, 2), make([]view.General, 2)
		if fixed {
			side = 0
		}
		sides[side], sides[1-side] = armies(&d, n)
		order[side], order[1-side] = generals[0], generals[1]
		r.add(battle.Finish(start(t, meeting(d.Pick(1<<30), view.Pitched, sides...)), order...).Winner, side)
	}
	t.Logf("won %d%%, lost %d%%, drawn %d%%; %d%% of the decided", r.share(r.won), r.share(r.lost), r.share(r.drawn), r.ofDecided())
	return r
}

var bothBest = [2]view.General{view.BestGeneral, view.BestGeneral}

func TestFullWinRates(t *testing.T) {
	battles, points := scale()
	mirrored := func(d *dice.Dice, n int) (view.Side, view.Side) {
		side := draft(d, n, points)
		return side, side
	}
	for _, row := range []struct {
		other view.General
		least int
	}{{view.RandomGeneral, 95}, {view.SimpleGeneral, 70}} {
		t.Run("best against "+string(row.other), func(t *testing.T) {
			if r := contest(t, sample.Of(48, battles), [2]view.General{view.BestGeneral, row.other}, false, mirrored); r.share(r.won) < row.least {
				t.Errorf("want %d%% won", row.least)
			}
		})
	}
	t.Run("the attacker with mirrored armies", func(t *testing.T) {
		sample.OnlyFull(t)
		if r := contest(t, 400, bothBest, true, mirrored); r.ofDecided() < 45 || r.ofDecided() >= 55 || 3*r.drawn > 400 {
			t.Error("want 45 to 55% of the decided, and at most a third drawn")
		}
	})
	t.Run("a quarter more points", func(t *testing.T) {
		r := contest(t, sample.Of(48, battles), bothBest, false, func(d *dice.Dice, n int) (view.Side, view.Side) {
			return draft(d, n, points*5/4), draft(d, d.Pick(len(armies)), points)
		})
		if r.share(r.won) < 70 {
			t.Error("want 70% won")
		}
	})
	for i, list := range armies {
		t.Run(list.People+" against the other lists", func(t *testing.T) {
			sample.OnlyFull(t)
			r := contest(t, battles, bothBest, false, func(d *dice.Dice, n int) (view.Side, view.Side) {
				return draft(d, i, points), draft(d, i+1+n%(len(armies)-1), points)
			})
			if r.ofDecided() < 35 || r.ofDecided() >= 65 {
				t.Error("want 35 to 65% of the decided")
			}
		})
	}
}
