package rules_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"triban/campaign/internal/crown"
	"triban/campaign/internal/sample"
	"triban/campaign/internal/state"
	"triban/campaign/view"
	"triban/data"
)

var crownAsWritten = []string{"crown.turns=15", "crown.move=2", "crown.free_move=2", "crown.castle=100", "crown.town=200", "crown.city=300",
	"crown.bad_weather=1", "crown.overwhelm=4", "crown.pursuit=2", "crown.both_houses=2", "crown.events=0"}

// A war is England with its heirs, and only the cards that a test puts in play. A person leads every faction.
type war struct {
	*board
	crown crown.Board
}

func newWar(t *testing.T, factions int) war {
	t.Helper()
	b := &board{t: t, dice: &loaded{}, answers: map[view.RuleID]any{}, plots: map[view.FactionID][]view.Action{}}
	b.Engine = beginRoses(t, 1, append(slices.Clone(crownAsWritten), fmt.Sprint("crown.factions=", factions))...)
	b.Dice, b.Lore = b.dice, bloodless(view.AttackerWon)
	w := b.Realms[0].War
	w.Cards, w.Deck, w.Chancery, w.Nobles = nil, nil, nil, nil
	for i := range w.Places {
		w.Places[i].Holder = 0
	}
	for _, f := range w.Factions {
		f.Fresh = nil
		b.SetFactionSeat(f.ID, view.ByPlayer)
	}
	return war{b, crown.Board{Public: b.State, CrownWar: w, Realm: 1}}
}

func (w war) card(name string) state.CardID {
	cards := sample.Roses().Cards
	w.crown.Cards = append(w.crown.Cards, cards[slices.IndexFunc(cards, func(c data.CrownCard) bool { return c.Name == name })])
	return state.CardID(len(w.crown.Cards))
}

func (w war) place(name string) state.PlaceID {
	return w.crown.PlacesWhere(func(p *state.Place) bool { return p.Name == name })[0]
}

// at is the area of a place.
func (w war) at(place string) view.TribanID { return w.crown.Place(w.place(place)).At }

// noble stands one outside a place, with his cards.
func (w war) noble(f view.FactionID, place, name string, cards ...string) *state.Noble {
	w.Last.Character++
	n := &state.Noble{ID: w.Last.Character, Name: name, Faction: f, Card: w.card(name), At: w.at(place), Leader: len(w.crown.NoblesOf(f)) == 0}
	for _, card := range cards {
		n.Cards = append(n.Cards, w.card(card))
	}
	w.crown.Nobles = append(w.crown.Nobles, n)
	return n
}

func (w war) shelter(n *state.Noble, place string) {
	n.Inside, w.crown.Place(w.place(place)).Holder = w.place(place), n.Faction
}

func (w war) heir(name string) *state.Heir {
	return w.crown.Heirs[slices.IndexFunc(w.crown.Heirs, func(h *state.Heir) bool { return strings.HasPrefix(h.Person.Name, name) })]
}

func (w war) entrust(name string, n *state.Noble) *state.Heir {
	h := w.heir(name)
	h.With, h.Place = n.ID, 0
	return h
}

// leave has every heir dead but these.
func (w war) leave(living ...*state.Heir) {
	for _, h := range w.crown.Heirs {
		if !slices.Contains(living, h) {
			h.Dead, h.With, h.Place = true, 0, 0
		}
	}
}

func (w war) plot(f view.FactionID, option any, args ...any) {
	w.plots[f] = append(w.plots[f], do(option, args...))
}

func (w war) send(n *state.Noble, kind view.OrderKind, target any, args ...any) {
	w.plot(n.Faction, fmt.Sprint(n.ID, ".", kind), append(args, "target", target)...)
}

// ally has the first faction offer an alliance, which is accepted.
func (w war) ally(to view.FactionID) {
	w.t.Helper()
	w.answers["crown.alliance"] = "accept"
	w.plot(1, view.Ally, "faction", to)
	w.turn()
}

// fight plays a turn in which one noble attacks another, with this result. Those without a fate are unhurt.
func (w war) fight(attacker, defender *state.Noble, winner view.Winner, fates map[view.CharacterID]view.Fate) {
	w.t.Helper()
	w.Lore = verdict(func(setup view.Setup) view.Result {
		result := resultOf(setup, winner, allFresh, allUnhurt)
		for i, line := range result.Characters {
			if fate, ok := fates[line.ID]; ok {
				result.Characters[i].Fate = fate
			}
		}
		return result
	})
	w.send(attacker, view.PursueNoble, defender.ID)
	w.turn()
}

func (w war) cardsOf(n *state.Noble) []string { return w.names(n.Cards) }

func (w war) names(cards []state.CardID) (names []string) {
	for _, id := range cards {
		names = append(names, w.crown.Card(id).Name)
	}
	return names
}

func TestTheDeckOfRoses(t *testing.T) {
	deck := map[string][]string{}
	for _, c := range sample.Roses().Cards {
		key := fmt.Sprintf("%s %d, votes %d+%d", strings.TrimSpace(string(c.Mark)+" "+string(c.Kind)), c.Troops, c.Lords, c.Commons)
		if c.Bonus > 0 && len(c.Ground) > 0 {
			key += ", more at home"
		}
		deck[key] = append(deck[key], slices.Repeat([]string{c.Name}, max(c.Copies, 1))...)
	}
	want := map[string]string{
		"magnate noble 100, votes 3+2": "Percy", "titled noble 50, votes 4+3": "Neville", "titled noble 50, votes 4+2": "Mowbray",
		"titled noble 30, votes 3+2": "Beaufort", "titled noble 30, votes 2+1": "Courtenay, Fitzalan, Pole, Stafford, Talbot",
		"noble 50, votes 2+0": "Stanley", "noble 20, votes 1+0": "Grey, Holland, Roos",
		"noble 10, votes 1+0": "Audley, Berkeley, Bourchier, Clifford, Cromwell, Greystoke, Hastings, Herbert, Howard, Scrope",
		"title 40, votes 0+0": "Richmond, Westmorland", "title 30, votes 0+0": "Kent, Salisbury, Wiltshire, Worcester", "title 20, votes 0+0": "Essex, Exeter",
		"marshal office 100, votes 0+0": "Marshal", "chancellor office 50, votes 0+0": "Chancellor",
		"office 50, votes 0+0": "Treasurer, Steward, Admiral, Constable of Dover", "office 50, votes 0+5": "Warden of the Cinque Ports",
		"office 50, votes 0+3, more at home": "Constable of the Tower, Duchy of Lancaster",
		"office 50, votes 0+2, more at home": "Duchy of Cornwall, Warden of the Northern Marches",
		"office 50, votes 0+0, more at home": "Chamberlain of Chester, Captain of Calais",
		"archbishop clergy 0, votes 7+0":     "Archbishop of Canterbury", "archbishop clergy 0, votes 5+0": "Archbishop of York",
		"clergy 0, votes 4+0": "Bishop of Durham", "clergy 0, votes 3+0": "Bishop of Carlisle", "clergy 0, votes 2+0": "Bishop of Lincoln, Bishop of Norwich",
		"wizard town 0, votes 0+0": "Bristol", "warrior town 0, votes 0+0": "Carisbrooke",
		"town 0, votes 0+0":                 "Coventry, Ipswich, Lancaster, Leicester, Newcastle, Northampton, Nottingham, Shrewsbury, Swansea",
		"crossbows mercenary 30, votes 0+0": "Burgundian crossbows, Burgundian crossbows", "crossbows mercenary 20, votes 0+0": "Flemish crossbows, Flemish crossbows",
		"archers mercenary 20, votes 0+0": "Scots archers, Scots archers", "mercenary 10, votes 0+0": "Saxons, Saxons", "ship 0, votes 0+0": "Ship, Ship, Ship, Ship",
	}
	same(t, "kinds of card", len(deck), len(want))
	for key, names := range want {
		same(t, key, strings.Join(deck[key], ", "), names)
	}
	var heirs []string
	for _, h := range sample.Roses().Heirs {
		heirs = append(heirs, fmt.Sprint(h.House, ": ", h.Name, ", ", h.Place, ", ", h.Crowned))
	}
	same(t, "the heirs", heirs, []string{"Lancaster: Henry VI, London, true", "Lancaster: Margaret of Anjou, Fotheringhay, false",
		"Lancaster: Edward, Prince of Wales, Fotheringhay, false", "York: Richard of York, York, false", "York: Edward of March, Harlech, false",
		"York: George of Clarence, Cardigan, false", "York: Richard of Gloucester, Plymouth, false"})
}

// factionKnowledge is all that is shown to the player of a faction, and all that the computer would choose for it.
func factionKnowledge(t *testing.T, w war) string {
	world := w.View(false)
	world.Digest = ""
	return asJSON(t, []any{world, w.Prompt(), w.Advice(), w.Plans()})
}

func TestOtherFactionsSecretsChangeNothing(t *testing.T) {
	e := beginRoses(t, 2)
	for e.Turn < 4 {
		apply(t, e, do(view.PlayOut))
		for _, me := range e.Realms[0].War.Factions {
			w := war{board: &board{Engine: reopen(t, e)}}
			w.SetFactionSeat(me.ID, view.ByPlayer)
			before, hidden := factionKnowledge(t, w), w.Realms[0].War
			slices.Reverse(hidden.Deck)
			for _, f := range state.Filter(hidden.Factions, func(f *state.Faction) bool { return f.ID != me.ID }) {
				f.Secrets = state.Secrets{Writs: 3 - min(f.Secrets.Writs, 1)*3, FreeMoves: 9, Drafts: state.Drafts{Ally: me.ID, Part: true}}
			}
			for _, n := range state.Filter(hidden.Nobles, func(n *state.Noble) bool { return n.Faction != me.ID }) {
				n.Move = &state.Move{Errand: state.Errand{Kind: view.BesiegePlace, Place: 1}, Haste: true}
			}
			if factionKnowledge(t, w) != before {
				t.Errorf("after turn %d, what is hidden from %v changes what it is shown or advised", e.Turn, me.ID)
			}
		}
	}
}
