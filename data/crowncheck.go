package data

import (
	"fmt"
	"slices"

	"triban/data/internal/tomlfile"
)

// Check reports a deck with too few nobles for so many factions.
func (c *Crown) Check(factions int) error {
	nobles := 0
	for _, card := range c.Cards {
		if card.Kind == NobleCard {
			nobles += max(card.Copies, 1)
		}
	}
	if nobles < factions {
		return fmt.Errorf("%d factions need as many nobles, and the deck has %d: add nobles, or lower crown.factions", factions, nobles)
	}
	return nil
}

// marksOf gives the marks that each kind of card may bear.
var marksOf = map[CardKind][]CardMark{
	NobleCard: {Titled, Magnate}, TitleCard: nil, OfficeCard: {Marshal, Chancellor}, ClergyCard: {Archbishop},
	TownCard: {WizardsGift, WarriorsGift}, MercenaryCard: {Crossbowmen, Archers}, ShipCard: nil,
}

// auditCrown finds the faults of a scenario's crown that need no map.
func (s *Scenario) auditCrown(top tomlfile.Table) {
	const mostEntries = 500
	c, t := s.Crown, top.Under("crown")
	if c == nil {
		return
	}
	if s.Map == nil && !s.start.unmapped {
		top.Flaw("crown", "a crown needs a map of its own: add a [map] table")
	}
	if max(len(c.Places), len(c.Cards), len(c.Heirs)) > mostEntries {
		top.Flaw("crown", "a crown has at most %d places, cards and heirs of each", mostEntries)
	}
	if top.Spoilt("crown") {
		s.Crown = nil
		return
	}
	t.Need("realm", c.Realm != "", "the crown has no realm: name what is fought for")
	var places []string
	for i, p := range c.Places {
		t.Entry("place", i).Need("name", p.Name != "" && !slices.Contains(places, p.Name), "the place %q needs a name of its own", p.Name)
		t.Entry("place", i).Need("kind", p.Kind != "", "the place %q has no kind: give castle, royal-castle, town or city", p.Name)
		places = append(places, p.Name)
	}
	for i := range c.Cards {
		c.Cards[i].audit(t.Entry("card", i), places)
	}
	c.auditHeirs(t, places)
	if err := c.Check(s.Rules.Crown.Factions); err != nil {
		t.Flaw("card", "%v", err)
	}
	if s.Map != nil && s.Map.File == "" && s.Map.Provinces == 0 {
		var areas []string
		for _, area := range s.Map.Areas {
			areas = append(areas, area.Name)
		}
		c.place(t, areas)
	}
}

func (c *CrownCard) audit(t tomlfile.Table, places []string) {
	t.Need("name", c.Name != "", "a card needs a name")
	t.Need("kind", c.Kind != "", "the card %q has no kind: give noble, title, office, clergy, town, mercenary or ship", c.Name)
	marks := marksOf[c.Kind]
	t.Need("mark", c.Kind == "" || c.Mark == "" || slices.Contains(marks, c.Mark), "the card %q cannot have the mark %q: those of its kind are %q", c.Name, c.Mark, marks)
	if c.Place != "" || c.Kind == NobleCard || c.Kind == TownCard {
		t.Among("place", &c.Place, places, "a place, which this card needs")
	}
}

func (c *Crown) auditHeirs(t tomlfile.Table, places []string) {
	houses := map[string]bool{}
	for i := range c.Heirs {
		h, at := &c.Heirs[i], t.Entry("heir", i)
		at.Need("name", h.Name != "" && h.House != "", "an heir needs a name and a house")
		at.Among("place", &h.Place, places, "a place")
		houses[h.House] = true
	}
	t.Need("heir", len(houses) == 2, "a crown war needs heirs of two houses, not %d", len(houses))
}

// place finds a crown's areas on the map.
func (c *Crown) place(t tomlfile.Table, areas []string) {
	const what = "an area of the map"
	t.Among("capital", &c.Capital, areas, what)
	for i := range c.Places {
		t.Entry("place", i).Among("area", &c.Places[i].Area, areas, what)
	}
	for i, card := range c.Cards {
		for j := range card.Ground {
			t.Entry("card", i).Among("ground", &card.Ground[j], areas, what)
		}
	}
}
