package crown

import (
	"fmt"
	"slices"

	"triban/campaign/internal/dice"
	"triban/campaign/internal/state"
	"triban/campaign/view"
	"triban/data"
)

// An Area is one Triban of a realm, as its crown war's deck is made from it.
type Area struct {
	Name string
	City bool
	// Houses are those of its people.
	Houses []string
	// Sea is true when a lane joins it to another of the realm's Tribans.
	Sea bool
}

// Factions is how many a realm of so many Tribans falls into: two to four (crown.dispute).
func Factions(tribans int) int { return min(2+max(tribans-3, 0)/3, 4) }

// Generate makes a deck and its places from a realm's areas, the capital first. The first nobles are of the given houses.
func Generate(d *dice.Dice, areas []Area, houses []string, factions int) data.Crown {
	var c data.Crown
	for i, area := range areas {
		place := data.CrownPlace{Name: area.Name, Area: area.Name, Kind: data.Town, Cathedral: area.City || i%2 == 0}
		if area.City || i == 0 {
			place.Kind = data.City
		}
		c.Places = append(c.Places, place)
	}
	addNobles(&c, d, areas, houses, max(4*factions, min(len(areas), 20)))
	addHonours(&c, areas, factions)
	addTowns(&c, areas)
	c.Cards = append(c.Cards,
		data.CrownCard{Name: "Hired crossbows", Kind: data.MercenaryCard, Mark: data.Crossbowmen, Troops: 30, Copies: factions},
		data.CrownCard{Name: "Hired archers", Kind: data.MercenaryCard, Mark: data.Archers, Troops: 20, Copies: factions})
	if slices.ContainsFunc(areas, func(area Area) bool { return area.Sea }) {
		c.Cards = append(c.Cards, data.CrownCard{Name: "Ship", Kind: data.ShipCard, Copies: 2 * factions})
	}
	return c
}

func addNobles(c *data.Crown, d *dice.Dice, areas []Area, houses []string, count int) {
	var used []string
	for i := range count {
		area := areas[(i+1)%len(areas)]
		name := dice.One(d, area.Houses)
		if i < len(houses) {
			name = houses[i]
		}
		for n := 2; slices.Contains(used, name); n++ {
			if name = dice.One(d, area.Houses); n > count {
				name = fmt.Sprintf("%s %d", name, n)
			}
		}
		used = append(used, name)
		card := data.CrownCard{Name: name, Kind: data.NobleCard, Troops: 10 + 10*d.Pick(2), Lords: 1, Place: name + " Keep"}
		if i < count/2 {
			card.Mark, card.Troops, card.Lords, card.Commons = data.Titled, 30+20*(d.Pick(3)/2), 2+d.Pick(2), 1+d.Pick(2)
		}
		c.Cards = append(c.Cards, card)
		c.Places = append(c.Places, data.CrownPlace{Name: card.Place, Area: area.Name, Kind: data.Castle})
	}
}

func addHonours(c *data.Crown, areas []Area, factions int) {
	c.Cards = append(c.Cards,
		data.CrownCard{Name: "Marshal", Kind: data.OfficeCard, Mark: data.Marshal, Troops: 100},
		data.CrownCard{Name: "Chancellor", Kind: data.OfficeCard, Mark: data.Chancellor, Troops: 50},
		data.CrownCard{Name: "Treasurer", Kind: data.OfficeCard, Troops: 50},
		data.CrownCard{Name: "Archbishop of " + areas[0].Name, Kind: data.ClergyCard, Mark: data.Archbishop, Lords: 7})
	for i := range factions {
		area := areas[len(areas)-1-i%len(areas)]
		c.Cards = append(c.Cards,
			data.CrownCard{Name: "Earl of " + area.Name, Kind: data.TitleCard, Troops: 30},
			data.CrownCard{Name: "Warden of " + area.Name, Kind: data.OfficeCard, Troops: 50, Commons: 2, Ground: []string{area.Name}, Bonus: 50},
			data.CrownCard{Name: "Bishop of " + area.Name, Kind: data.ClergyCard, Lords: 4 - i/2})
	}
}

// addTowns gives cards for the towns but the capital. One town and one castle carry the War Council's two gifts.
func addTowns(c *data.Crown, areas []Area) {
	const mostTowns = 10
	towns := areas[1:min(len(areas), mostTowns+1)]
	gifted := max(slices.IndexFunc(towns, func(area Area) bool { return area.City }), 0)
	for i, area := range towns {
		card := data.CrownCard{Name: area.Name, Kind: data.TownCard, Place: area.Name}
		if i == gifted {
			card.Mark, c.Places[i+1].Kind = data.WizardsGift, data.City
		}
		c.Cards = append(c.Cards, card)
	}
	last := areas[len(areas)-1].Name
	c.Cards = append(c.Cards, data.CrownCard{Name: last + " Castle", Kind: data.TownCard, Mark: data.WarriorsGift, Place: last + " Castle"})
	c.Places = append(c.Places, data.CrownPlace{Name: last + " Castle", Area: last, Kind: data.Castle})
}

// Lay sets out a crown's places and cards, with all the cards in the deck. It refuses a name that it cannot find.
func Lay(c *data.Crown, area func(name string) view.TribanID) (*state.CrownWar, error) {
	w := &state.CrownWar{}
	for _, place := range c.Places {
		if area(place.Area) == 0 {
			return nil, fmt.Errorf("%s is in %q, which is not on the map", place.Name, place.Area)
		}
		w.Places = append(w.Places, state.Place{Name: place.Name, At: area(place.Area), Kind: place.Kind, Cathedral: place.Cathedral})
	}
	for _, card := range c.Cards {
		for range max(card.Copies, 1) {
			w.Cards = append(w.Cards, card)
			w.Cards[len(w.Cards)-1].Copies = 0
			w.Deck = append(w.Deck, state.CardID(len(w.Cards)))
		}
	}
	return w, nil
}
