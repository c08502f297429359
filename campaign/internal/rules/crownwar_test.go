package rules_test

import (
	"fmt"
	"slices"
	"testing"

	"triban/campaign/internal/crown"
	"triban/campaign/internal/state"
	"triban/campaign/view"
)

func TestTheCrownDeck(t *testing.T) {
	t.Run("crown.deck", func(t *testing.T) {
		for factions := 2; factions <= 7; factions++ {
			e := beginRoses(t, uint64(factions), fmt.Sprint("crown.factions=", factions), "crown.dealt=100", "crown.events=0")
			must(t, e.Check())
			b := crown.Board{Public: e.State, CrownWar: e.Realms[0].War, Realm: 1}
			same(t, "the cards left by an even deal", len(b.Deck), len(b.Cards)%factions)
			for _, f := range b.Factions {
				same(t, "a faction has a noble", len(b.NoblesOf(f.ID)) > 0, true)
			}
		}
		w := newWar(t, 2)
		grey := w.noble(1, "Ruthin", "Grey")
		for _, name := range []string{"Steward", "Kent", "Essex", "Marshal", "Admiral", "Ship"} {
			w.crown.Deck = []state.CardID{w.card(name)}
			w.turn()
		}
		shows(t, "Grey's cards, and Chancery", [][]string{w.cardsOf(grey), w.names(w.crown.Chancery)}, "[[Kent Marshal Ship] [Steward Essex Admiral]]")
		w.crown.Deck = []state.CardID{w.card("Pole"), w.card("Saxons"), w.card("Saxons")}
		w.turn()
		same(t, "where a faction with no noble gets one", w.crown.NoblesOf(2)[0].At, w.at("Wingfield"))
	})
}

func TestACrownTurn(t *testing.T) {
	t.Run("crown.turn", func(t *testing.T) {
		for want, setUp := range map[int]func(war, []view.TribanID){
			2: func(war, []view.TribanID) {},
			3: func(w war, way []view.TribanID) {
				for _, id := range w.crown.PlacesWhere(func(p *state.Place) bool { return slices.Contains(way[1:4], p.At) }) {
					w.crown.Place(id).Holder = 1
				}
			},
			4: func(w war, _ []view.TribanID) { w.crown.Factions[0].Secrets.FreeMoves = 1 },
		} {
			w := newWar(t, 2)
			percy := w.noble(1, "Alnwick", "Percy")
			way := w.crown.Way(nil, percy.At, w.at("Plymouth"))
			setUp(w, way)
			w.send(percy, view.MoveNoble, w.at("Plymouth"), []any{"haste", "yes"}[:want/4*2]...)
			w.turn()
			same(t, "areas moved, and free moves left", []int{slices.Index(way, percy.At), w.crown.Factions[0].Secrets.FreeMoves}, []int{want, 0})
		}
	})
	t.Run("the advice leaves a noble who is told to stay", func(t *testing.T) {
		w := newWar(t, 2)
		percy := w.noble(1, "Alnwick", "Percy", "Marshal")
		same(t, "lines of advice", len(w.Advice()), 1)
		w.plot(1, percy.ID.String()+".rest")
		w.plot(1, view.TakeAdvice)
		w.turn()
		w.none("crown.turn")
		w.none("crown.siege")
		same(t, "his order next turn", percy.Move, nil)
	})
	t.Run("a sea lane needs a ship, and fair weather", func(t *testing.T) {
		w := newWar(t, 2)
		pole, grey := w.noble(1, "Dover", "Pole"), w.noble(2, "Dover", "Grey", "Ship")
		mustRefuse(t, w.Engine, do(pole.ID.String()+".move", "target", w.at("Calais")))
		w.draw(stormsCard)
		w.send(grey, view.MoveNoble, w.at("Calais"))
		w.turn()
		same(t, "where the storm finds him", grey.At, w.at("Dover"))
		w.turn()
		same(t, "where he is after it", grey.At, w.at("Calais"))
	})
}

// The faces that draw each event.
const plagueCard, revoltCard, embassyCard, stormsCard, writCard = 1, 3, 8, 9, 11

// draw plays a turn, after which one event is drawn.
func (w war) draw(face int) {
	w.t.Helper()
	w.Rules.Crown.Events = 1
	w.dice.Add("crown.events", face)
	w.turn()
	w.Rules.Crown.Events = 0
}

func TestCrownEvents(t *testing.T) {
	t.Run("crown.events", func(t *testing.T) {
		w := newWar(t, 2)
		for _, id := range w.crown.PlacesWhere(func(p *state.Place) bool { return p.Name != "York" }) {
			w.crown.Place(id).Kind = "castle"
		}
		pole, grey := w.noble(1, "York", "Pole", "Marshal"), w.noble(1, "York", "Grey")
		w.shelter(pole, "York")
		w.entrust("Richard of York", pole)
		w.entrust("George", grey)
		w.draw(plagueCard)
		shows(t, "Pole, his heir, Grey and his have died", []bool{w.crown.Noble(pole.ID) == nil, w.heir("Richard of York").Dead, w.crown.Noble(grey.ID) == nil, w.heir("George").Dead}, "[true true false false]")
		shows(t, "Chancery, and Grey leads", []any{w.names(w.crown.Chancery), grey.Leader}, "[[Marshal] true]")

		w = newWar(t, 2)
		pole = w.noble(1, "Calais", "Pole", "Ship")
		w.draw(revoltCard)
		same(t, "where the revolt calls him", pole.At, w.one("crown.events", "revolt").Triban)
		pole.At = w.at("Calais")
		w.draw(embassyCard)
		same(t, "where an embassy leaves one with no king", pole.At, w.at("Calais"))
		w.clear()
		w.entrust("Henry", pole)
		w.draw(embassyCard)
		same(t, "where it calls the king", pole.At, w.one("crown.events", "embassy").Triban)
		w.draw(writCard)
		same(t, "the writs kept", w.crown.Faction(w.one("crown.events", "writ").Faction).Secrets.Writs, 1)
	})
}

func TestCrownSieges(t *testing.T) {
	t.Run("crown.siege", func(t *testing.T) {
		for place, want := range map[string]int{"Raby": 100, "Harlech": 200, "Cardigan": 200, "York": 300} {
			w := newWar(t, 2)
			percy := w.noble(1, place, "Percy")
			for _, try := range []struct {
				troops, die int
				outcome     string
			}{{want - 1, 0, "too-few"}, {want, 1, "weather"}, {want, 2, "taken"}} {
				if w.crown.Card(percy.Card).Troops = try.troops; try.die > 0 {
					w.dice.Add("crown.siege", try.die)
				}
				w.send(percy, view.BesiegePlace, w.place(place))
				w.turn()
				w.one("crown.siege", try.outcome)
				same(t, place+" has fallen", w.crown.Place(w.place(place)).Holder == 1, try.outcome == "taken")
			}
			same(t, "an heir was found in "+place, len(w.crown.HeirsOf(1)) == 1, place != "Raby")
		}
	})
	t.Run("those inside add to the garrison, and are taken with it", func(t *testing.T) {
		w := newWar(t, 2)
		percy, grey := w.noble(1, "Raby", "Percy", "Scots archers"), w.noble(2, "Raby", "Grey", "Ship")
		w.shelter(grey, "Raby")
		w.dice.Add("crown.siege", 6)
		w.send(percy, view.PursueNoble, grey.ID)
		w.turn()
		same(t, "the troops had and needed", w.one("crown.siege", "taken").Points, []int{120, 120})
		shows(t, "the ransomed, and the spoils", []any{w.one("crown.battle", "ransomed").Character == grey.ID, w.cardsOf(percy)}, "[true [Scots archers Ship]]")
	})
}

func TestCrownBattles(t *testing.T) {
	type fates = map[view.CharacterID]view.Fate
	t.Run("crown.battle", func(t *testing.T) {
		for troops, want := range map[int]string{119: "joined 1", 120: "overwhelmed 0"} {
			w := newWar(t, 2)
			pole, percy := w.noble(1, "York", "Pole"), w.noble(2, "York", "Percy")
			w.crown.Card(percy.Card).Troops = troops
			w.fight(pole, percy, view.Drawn, nil)
			same(t, "the meeting, and the lore battles", fmt.Sprint(w.all("crown.battle")[0].Outcome, " ", len(w.battles)), want)
		}
	})
	t.Run("the loser's captives are despoiled, and the winner's are saved", func(t *testing.T) {
		w := newWar(t, 2)
		percy, roos := w.noble(1, "York", "Percy"), w.noble(1, "York", "Roos")
		grey := w.noble(2, "York", "Grey", "Kent", "Steward", "Bristol", "Bishop of Lincoln", "Ship", "Saxons")
		pole := w.noble(2, "York", "Pole")
		w.entrust("George", grey)
		w.answers["crown.battle"] = "execute"
		w.dice.Add("crown.battle", 3)
		w.fight(percy, grey, view.AttackerWon, fates{grey.ID: view.Captured, roos.ID: view.Captured})
		same(t, "the executed", w.one("crown.battle", "executed").Character, grey.ID)
		same(t, "the spoils", w.cardsOf(percy), []string{"Bristol", "Bishop of Lincoln", "Ship", "Saxons"})
		shows(t, "who has George and Bristol", []view.FactionID{w.crown.Holder(w.heir("George")), w.crown.Place(w.place("Bristol")).Holder}, "[p1 p1]")
		shows(t, "Chancery", w.names(w.crown.Chancery), "[Kent Steward]")
		same(t, "where Roos and Pole are", []view.TribanID{roos.At, pole.At}, []view.TribanID{w.at("York"), w.at("Wingfield")})
	})
	t.Run("in a draw each side keeps whom it took", func(t *testing.T) {
		w := newWar(t, 2)
		talbot, pole := w.noble(1, "York", "Talbot"), w.noble(2, "York", "Pole")
		george, margaret := w.entrust("George", talbot), w.entrust("Margaret", pole)
		w.fight(talbot, pole, view.Drawn, fates{george.Person.ID: view.Captured, margaret.Person.ID: view.Captured})
		shows(t, "who has George and Margaret", []view.FactionID{w.crown.Holder(george), w.crown.Holder(margaret)}, "[p2 p1]")
	})
}

func TestHeirsAndKings(t *testing.T) {
	t.Run("crown.heirs", func(t *testing.T) {
		w := newWar(t, 2)
		pole := w.noble(1, "York", "Pole")
		mustRefuse(t, w.Engine, do(view.Execute, "heir", w.heir("Richard of York").Person.ID))
		w.entrust("Margaret", pole)
		w.entrust("George", pole)
		w.turn()
		w.none("crown.heirs")
		w.answers["crown.heirs"] = "house-2"
		w.turn()
		same(t, "who dies after two turns", w.one("crown.heirs", "executed").Character, w.heir("Margaret").Person.ID)
	})
	t.Run("crown.coronation", func(t *testing.T) {
		for _, c := range []struct {
			heir, place string
			clergy      []string
			want        bool
		}{
			{"Richard of York", "Wells", []string{"Archbishop of York"}, true},
			{"Richard of York", "Wells", []string{"Bishop of Durham", "Bishop of Lincoln"}, true},
			{"Richard of York", "Wells", []string{"Bishop of Durham"}, false},
			{"Richard of York", "Bristol", []string{"Archbishop of York"}, false},
			{"Edward of March", "Wells", []string{"Archbishop of York"}, false},
		} {
			w := newWar(t, 2)
			h := w.entrust(c.heir, w.noble(1, c.place, "Pole", c.clergy...))
			w.turn()
			same(t, fmt.Sprint(c), h.Crowned, c.want)
		}
	})
	t.Run("crown.parliament", func(t *testing.T) {
		w := newWar(t, 2)
		pole, grey := w.noble(1, "Oxford", "Pole", "Chancellor"), w.noble(1, "Oxford", "Grey")
		roos, percy := w.noble(2, "Helmsley", "Roos"), w.noble(2, "Alnwick", "Percy")
		w.crown.Chancery = []state.CardID{w.card("Kent"), w.card("Essex"), w.card("Marshal"), w.card("Steward")}
		call := do(view.CallParliament, "summon", roos.ID)
		mustRefuse(t, w.Engine, call)
		w.crown.Factions[0].Secrets.Writs = 1
		w.entrust("Henry", percy)
		mustRefuse(t, w.Engine, call)
		w.entrust("Richard of York", pole).Crowned = true
		w.plots[1] = []view.Action{call}
		w.send(roos, view.PursueNoble, pole.ID)
		w.turn()
		w.none("crown.battle")
		same(t, "where Roos is, and the writs left", []any{roos.At, w.crown.Factions[0].Secrets.Writs}, []any{w.at("Oxford"), 0})
		shows(t, "the cards of Grey, Roos and Chancery", [][]string{w.cardsOf(grey), w.cardsOf(roos), w.names(w.crown.Chancery)}, "[[Kent Marshal] [Essex] [Steward]]")
	})
}
