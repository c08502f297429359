package rules_test

import (
	"fmt"
	"testing"

	"triban/campaign/internal/state"
	"triban/campaign/view"
)

// lose has r1's warrior invade a Triban, be beaten and meet a fate.
func (b *board) lose(target view.TribanID, fate view.Fate) *state.Character {
	b.t.Helper()
	c := b.who(1, view.Warrior)
	b.Resolver = verdict(func(setup view.Setup) view.Result {
		return resultOf(setup, view.DefenderWon, allFresh, func(int) view.Fate { return fate })
	})
	b.invade(1, target)
	return c
}

// crownWarrior makes a warrior the ruler of r1.
func (b *board) crownWarrior() {
	r := b.Realm(1)
	b.who(1, view.Warrior).Type, r.Ruler().Type = r.Ruler().Type, view.Warrior
}

func TestSuccession(t *testing.T) {
	t.Run("character.succession", func(t *testing.T) {
		b := newBoard(t)
		b.crownWarrior()
		r := b.grow(1, 2)
		heir, next := r.InRole(view.Successor), r.Characters[3]
		b.answers["character.succession"] = next.ID
		dead := b.lose(3, view.Killed)
		shows(t, "the dead, and the court's size", []any{r.Character(dead.ID), len(r.Characters)}, "[<nil> 4]")
		same(t, "the ruler and the successor", r.Characters[:2], []*state.Character{heir, next})
	})
	t.Run("a lone Triban takes its best colleague", func(t *testing.T) {
		b := newBoard(t)
		b.crownWarrior()
		best := b.Realm(1).Characters[2]
		best.Points = 13
		b.lose(2, view.Killed)
		same(t, "the ruler", b.Realm(1).Ruler(), best)
		same(t, "the newcomer's type", b.Realm(1).Characters[2].Type, view.Warrior)
	})
}

func TestFates(t *testing.T) {
	t.Run("character.death", func(t *testing.T) {
		deaths := func(age int) (dead int) {
			for total := 3; total <= 18; total += 3 {
				b := newBoard(t, "character.prime=60", "character.ageing=3", "character.youngest=18", "character.age_spread=1")
				c := b.Realm(1).Ruler()
				c.Born = 1 - age
				b.dice.Add("character.death", total/3, total/3, total/3)
				if b.winter(); b.CharacterName(c.ID) == "" {
					dead++
				}
			}
			return dead
		}
		shows(t, "deaths in six throws at 59, 60 and 80", []int{deaths(59), deaths(60), deaths(80)}, "[0 1 3]")
	})
	t.Run("the wounded give no orders", func(t *testing.T) {
		b := newBoard(t)
		defend := do(fmt.Sprint(b.lose(2, view.Wounded).ID, ".defend"), "target", "t1")
		for range 2 {
			mustRefuse(t, b.Engine, defend)
			b.turn()
		}
		b.apply(defend)
	})
	for answer, want := range map[string]string{
		"refuse": "true r2 5 0", "pay": "true r0 1 0", "free": "true r0 5 -3", "kill": "false r2 5 4",
	} {
		t.Run("a captive: "+answer, func(t *testing.T) {
			b := newBoard(t)
			b.crownWarrior()
			r := b.Realm(1)
			kin := r.Characters[1]
			r.Cards, kin.House, b.answers["character.death"] = 5, r.Ruler().House, answer
			c := b.lose(2, view.Captured)
			grudge, _ := kin.Grudge(2)
			shows(t, "the captor's choice", b.offered("character.death", 2), "[ransom free kill]")
			same(t, "alive, captor, cards and the house's grudge", fmt.Sprint(r.Character(c.ID) != nil, c.Captor, r.Cards, grudge), want)
		})
	}
}

func TestNewCharacters(t *testing.T) {
	e, founding := begin(t, generated(t, 60), 1, "character.dice=4")
	t.Run("character.points", func(t *testing.T) {
		diced := state.Filter(founding.Events, func(event view.Event) bool { return event.Rule == "character.points" })
		same(t, "characters diced", len(diced), 180)
		for _, event := range diced {
			r := event.Rolls
			same(t, "points", e.Realm(event.Realm).Character(event.Character).Points, r[0]+r[1]+r[2]+r[3])
		}
	})
	t.Run("character.traits", func(t *testing.T) {
		met := map[view.Trait]bool{}
		for _, r := range e.Realms {
			for _, c := range r.Characters {
				met[c.Traits[0]] = true
				if len(c.Traits) != 2 || c.Traits[0] == c.Traits[1] || c.Is(view.Bold) && c.Is(view.Cautious) || c.House == "" || c.Ambition == "" || e.Age(c) < 12 {
					t.Errorf("this is no whole character: %+v", c)
				}
			}
		}
		same(t, "traits in the world", len(met), 10)
	})
}
