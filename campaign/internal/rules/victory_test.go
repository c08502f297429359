package rules_test

import (
	"fmt"
	"testing"

	"triban/campaign/internal/state"
	"triban/campaign/view"
)

func (w war) won(outcome string, winner view.FactionID) view.Event {
	w.t.Helper()
	victory := w.one("crown.victory", outcome)
	shows(w.t, "the winner, the wars left and the prompt", []any{victory.Faction, len(w.Divided()), w.Prompt().Kind}, fmt.Sprint([]any{winner, 0, view.AskOver}))
	return victory
}

func TestWinningACrownWar(t *testing.T) {
	t.Run("crown.length", func(t *testing.T) {
		w := newWar(t, 2)
		w.noble(2, "Alnwick", "Percy")
		for range 14 {
			w.turn()
		}
		w.none("crown.victory")
		w.turn()
		same(t, "the turn of the count", w.won("votes", 2).Turn, 15)
		same(t, "the king, with no heir held", w.Realms[0].Ruler().Name, "Percy")
		same(t, "the last word", w.Prompt().Question, "The war is over, and Percy has the throne. Your faction has won.")
	})
	t.Run("crown.victory", func(t *testing.T) {
		t.Run("the last heir, crowned, wins at once", func(t *testing.T) {
			w := newWar(t, 2)
			grey := w.noble(1, "Ruthin", "Grey")
			w.send(w.noble(2, "Ruthin", "Percy"), view.PursueNoble, grey.ID)
			w.leave(w.entrust("Henry", grey), w.entrust("Margaret", grey))
			w.plot(1, view.Execute, "heir", w.heir("Margaret").Person.ID)
			w.turn()
			w.won("last-heir", 1)
			w.none("crown.battle")
			same(t, "the king", w.Realms[0].Ruler().Name, "Henry VI")
		})
		t.Run("he must be crowned", func(t *testing.T) {
			w := newWar(t, 2)
			grey := w.noble(1, "York", "Grey", "Archbishop of York")
			w.leave(w.entrust("George", grey))
			w.answers["crown.coronation"] = "wait"
			w.turn()
			w.none("crown.victory")
			w.answers["crown.coronation"] = "crown"
			w.turn()
			w.won("last-heir", 1)
		})
		t.Run("he must be held", func(t *testing.T) {
			w := newWar(t, 2)
			percy := w.noble(2, "London", "Percy", "Constable of the Tower", "Burgundian crossbows", "Scots archers")
			w.leave(w.heir("Henry"))
			w.turn()
			w.none("crown.victory")
			w.dice.Add("crown.siege", 6)
			w.send(percy, view.BesiegePlace, w.place("London"))
			w.turn()
			w.won("last-heir", 2)
		})
		t.Run("in the middle of the battles", func(t *testing.T) {
			w := newWar(t, 4)
			talbot, pole := w.noble(1, "York", "Talbot"), w.noble(2, "York", "Pole")
			grey, roos := w.noble(3, "Ely", "Grey"), w.noble(4, "Ely", "Roos")
			w.leave(w.entrust("Henry", talbot), w.entrust("George", pole))
			w.send(grey, view.PursueNoble, roos.ID)
			w.fight(talbot, pole, view.AttackerWon, map[view.CharacterID]view.Fate{w.heir("George").Person.ID: view.Killed})
			w.won("last-heir", 1)
		})
		t.Run("both Houses are counted", func(t *testing.T) {
			w := newWar(t, 3)
			neville := w.noble(1, "Warwick", "Neville", "Warden of the Cinque Ports", "Bishop of Durham")
			w.entrust("Richard of York", neville)
			w.entrust("Edward of March", neville)
			w.entrust("Henry", w.noble(2, "Ruthin", "Grey"))
			w.noble(3, "Alnwick", "Percy", "Chancellor")
			for _, name := range []string{"Bristol", "Ely", "Dover", "Raby"} {
				w.crown.Place(w.place(name)).Holder = 1
			}
			w.playAs(15)
			counted := w.won("votes", 1).Modifiers
			same(t, "the votes", []int{counted[0].Value, counted[1].Value, counted[2].Value}, []int{7 + 5 + 4 + 20 + 4 + 3, 1 + 20 + 20, 5})
			same(t, "the king", w.Realms[0].Ruler().Name, "Richard of York")
		})
		t.Run("with every heir dead they are counted at once", func(t *testing.T) {
			w := newWar(t, 2)
			w.leave(w.entrust("George", w.noble(1, "Warwick", "Neville")))
			w.noble(2, "Corfe", "Pole", "Chancellor")
			w.plot(1, view.Execute, "heir", w.heir("George").Person.ID)
			w.turn()
			same(t, "the votes of Pole and the Chancellor", *w.won("votes", 2).Count, 23)
		})
		t.Run("of two kings the later takes the throne", func(t *testing.T) {
			w := newWar(t, 2)
			pole := w.noble(1, "Wells", "Pole", "Archbishop of York")
			w.entrust("Henry", pole)
			w.entrust("Richard of York", pole)
			w.playAs(15)
			same(t, "the king", w.Realms[0].Ruler().Name, "Richard of York")
		})
		t.Run("allies count apart", func(t *testing.T) {
			w := newWar(t, 4)
			w.noble(1, "Corfe", "Beaufort")
			w.noble(2, "Alnwick", "Percy")
			w.noble(3, "Warwick", "Neville")
			w.ally(2)
			w.playAs(15)
			w.won("votes", 3)
		})
		t.Run("a tie goes to troops", func(t *testing.T) {
			w := newWar(t, 2)
			w.noble(1, "Corfe", "Beaufort")
			w.noble(2, "Alnwick", "Percy")
			w.playAs(15)
			same(t, "the dice", len(w.won("votes", 2).Rolls), 0)
		})
		t.Run("and then to a die", func(t *testing.T) {
			for winner, last := range map[view.FactionID]int{1: 2, 2: 5} {
				w := newWar(t, 3)
				w.noble(1, "Corfe", "Pole")
				w.noble(2, "Alnwick", "Talbot")
				w.dice.Add("crown.victory", 3, 3, 4, last)
				w.playAs(15)
				same(t, "the dice", w.won("votes", winner).Rolls, []int{3, 3, 4, last})
			}
		})
	})
}

func TestAlliances(t *testing.T) {
	t.Run("crown.alliance", func(t *testing.T) {
		t.Run("their size goes by the factions", func(t *testing.T) {
			for factions, want := range map[int]int{2: 0, 3: 0, 4: 1, 5: 1, 6: 2, 7: 2} {
				w := newWar(t, factions)
				for other := range view.FactionID(want) {
					w.ally(other + 2)
				}
				mustRefuse(t, w.Engine, do(view.Ally, "faction", view.FactionID(want+2)))
				for _, f := range w.crown.Factions[:want+1] {
					same(t, fmt.Sprint("the allies of ", f.ID, " among ", factions), len(f.Allies), want)
				}
			}
		})
		t.Run("two offers cannot make one too large", func(t *testing.T) {
			w := newWar(t, 4)
			w.plot(3, view.Ally, "faction", view.FactionID(2))
			w.ally(2)
			w.one("crown.alliance", "allied")
		})
		t.Run("an offer can be refused", func(t *testing.T) {
			w := newWar(t, 4)
			w.plot(1, view.Ally, "faction", view.FactionID(2))
			w.turn()
			w.one("crown.alliance", "refused")
			same(t, "the allies", len(w.crown.Factions[0].Allies), 0)
		})
		t.Run("allies fight as one side", func(t *testing.T) {
			w := newWar(t, 4)
			talbot, _, percy := w.noble(1, "York", "Talbot"), w.noble(2, "York", "Pole"), w.noble(3, "York", "Percy")
			w.noble(4, "York", "Grey")
			w.ally(2)
			w.fight(talbot, percy, view.Drawn, nil)
			same(t, "the troops", w.one("crown.battle", "joined").Points, []int{60, 100})
			same(t, "the attacking nobles", len(w.battles[0].Setup.Sides[0].Nobles), 2)
		})
		t.Run("they keep the peace, and for a turn after parting", func(t *testing.T) {
			w := newWar(t, 4)
			talbot, pole := w.noble(1, "York", "Talbot"), w.noble(2, "York", "Pole")
			w.send(talbot, view.PursueNoble, pole.ID)
			w.ally(2)
			mustRefuse(t, w.Engine, do(talbot.ID.String()+".pursue", "target", pole.ID))
			w.plot(1, view.Part)
			talbot.Move = &state.Move{Errand: state.Errand{Kind: view.PursueNoble, Quarry: pole.ID}}
			pole.Move = &state.Move{Errand: state.Errand{Kind: view.PursueNoble, Quarry: talbot.ID}}
			w.turn()
			w.one("crown.alliance", "parted")
			w.none("crown.battle")
			w.fight(pole, talbot, view.Drawn, nil)
			w.one("crown.battle", "joined")
		})
	})
}
