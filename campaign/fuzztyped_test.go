package campaign_test

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode"

	"triban/campaign"
	"triban/campaign/view"
)

// answer takes one of the offers. For each argument a byte picks a choice, a number, the text, or nothing.
func answer(offers []view.Option, picks []byte, text string) view.Action {
	pick := func() (n int) {
		if len(picks) > 0 {
			n, picks = int(picks[0]), picks[1:]
		}
		return n
	}
	option := offers[pick()%len(offers)]
	action := view.Action{Option: option.ID, Args: map[string]string{}}
	for _, arg := range option.Args {
		switch n := pick(); {
		case n%4 == 3 || arg.Kind == view.ArgText && n%4 != 2:
			action.Args[arg.Name] = text
		case n%4 == 2 && arg.Optional:
		case len(arg.Choices) > 0:
			action.Args[arg.Name] = arg.Choices[n/4%len(arg.Choices)].ID
		default:
			action.Args[arg.Name] = fmt.Sprint([]int{arg.Min + n/4, arg.Max - n/4}[n%2])
		}
	}
	return action
}

// FuzzActions gives up to four answers or edits in a row, at any kind of prompt.
func FuzzActions(f *testing.F) {
	f.Add(uint8(atOrders), []byte{1, 3, 0, 0, 0, 0, 0, 0, 200, 4, 8, 3}, "t2")
	f.Add(uint8(onScreen), []byte{2, 0, 3, 3}, "1e3")
	f.Add(uint8(onTable), []byte{3, 3, 3, 3}, "2 woods, hill")
	f.Fuzz(func(t *testing.T, which uint8, picks []byte, text string) {
		p, taken := pauseAt(t, int(which)%pauseKinds).copy(t), false
		for picks := range slices.Chunk(picks[:min(len(picks), 32)], 8) {
			action := answer(append(p.game.Prompt().Options, p.game.Pen()...), picks, text)
			t.Log(action)
			before, _ := p.game.State()
			change, err := p.game.Apply(action)
			if p.past.add(change); err == nil {
				taken = true
				continue
			}
			refusedPlainly(t, err)
			if after, _ := p.game.State(); !bytes.Equal(before, after) {
				t.Fatalf("%q changes the game", err)
			}
		}
		if taken {
			p.goesOn(t)
		}
	})
}

// FuzzHouseRules plays a year with up to eight rules at or near their limits.
func FuzzHouseRules(f *testing.F) {
	f.Add(uint8(1), []byte{0, 3, 0, 0, 40, 1})
	rules := campaign.HouseRules()
	f.Fuzz(func(t *testing.T, seed uint8, picks []byte) {
		o := campaign.Options{Seed: uint64(seed % 4), Tribans: 6, Umpire: true}
		for pick := range slices.Chunk(picks[:min(len(picks)/3, 8)*3], 3) {
			rule := rules[(int(pick[0])<<8+int(pick[1]))%len(rules)]
			values := strings.Fields(strings.NewReplacer(",", "", " to ", " ", " or ", " ").Replace(rule.Allowed))
			o.Set = append(o.Set, rule.Key+"="+values[int(pick[2])%len(values)])
		}
		t.Log(o.Set)
		g, founding, err := campaign.New(o)
		if err != nil {
			return
		}
		p := &pause{game: g}
		for p.past.add(founding); p.game.Turn() < view.TurnsInYear && !p.game.Over(); {
			p.goesOn(t)
		}
	})
}

func FuzzDice(f *testing.F) {
	for _, seed := range []string{"2d6+1", "4d6kh3 - 2dAv", "12d6>=4", "3d2!dl1x10", "d%", "4dF", "d66", "1001d6", "5"} {
		f.Add(seed)
	}
	g := pauseAt(f, atOrders).game
	f.Fuzz(func(t *testing.T, written string) {
		cast, err := g.Roll(written, 1)
		if err != nil {
			refusedPlainly(t, err)
			return
		}
		again, err := g.Roll(cast.Dice, 1)
		if err != nil || again.Working != cast.Working || again.Total != cast.Total || len(cast.Rolls) == 0 || strings.ContainsFunc(cast.Dice, unicode.IsControl) {
			t.Fatalf("it gives %+v, and then %+v: %v", cast, again, err)
		}
	})
}

func FuzzOddsAndGenerals(f *testing.F) {
	for _, seed := range []string{"likely", "70 %", "2 in 6", "60/40", "0/0", "Best, simple", ",,"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		if chance, err := campaign.ParseChance(typed); err != nil {
			refusedPlainly(t, err)
		} else if again, _ := campaign.ParseChance(fmt.Sprint(chance, "%")); chance < 0 || chance > 100 || again != chance {
			t.Errorf("the chance is %d, and then %d", chance, again)
		}
		generals, err := campaign.ParseGenerals(typed)
		if err == nil && (len(generals) < 2 || len(generals) > 4 || slices.Contains(generals, "")) {
			t.Errorf("the generals are %q", generals)
		}
	})
}

func FuzzRename(f *testing.F) {
	f.Add("t2", "Wolf & Blake")
	f.Add("C1", " {realm} \xf8[a|b]")
	f.Add("campaign", "東京\x1b[2J")
	f.Fuzz(func(t *testing.T, what, name string) {
		p := pauseAt(t, atOrders).copy(t)
		rename, err := p.game.Christen(&p.past, what, name)
		if err != nil {
			refusedPlainly(t, err)
			return
		}
		names, err := p.game.Names(&p.past, []view.Rename{rename})
		if err != nil || rename.Name == "" || strings.ContainsFunc(rename.Name, unicode.IsControl) || rename.Name != strings.ToValidUTF8(rename.Name, "") {
			t.Fatalf("it gives %+v: %v", rename, err)
		}
		names.Give(p.game)
		p.goesOn(t)
	})
}
