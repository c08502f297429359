package data

import (
	"errors"
	"fmt"
	"slices"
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

// A crownAudit gathers the faults of a scenario's crown, each with its line.
type crownAudit struct {
	file          string
	text          []byte
	areas, places map[string]bool
	faults        []error
}

// entry gives the check for one entry of a list, or with no name for the key itself.
func (a *crownAudit) entry(key, name string) func(holds bool, format string, args ...any) {
	return func(holds bool, format string, args ...any) {
		if !holds {
			a.faults = append(a.faults, fmt.Errorf("%s, line %d: %s", a.file, entryLine(a.text, "crown", key, name), fmt.Sprintf(format, args...)))
		}
	}
}

func (s *Scenario) checkCrown(file string, text []byte) error {
	a := &crownAudit{file: file, text: text, areas: map[string]bool{}, places: map[string]bool{}}
	if s.Crown == nil {
		return nil
	}
	if a.entry("realm", "")(s.Map != nil, "a crown needs a map of its own: add a [map] table"); s.Map == nil {
		return a.faults[0]
	}
	for _, area := range s.Map.Areas {
		a.areas[area.Name] = true
	}
	a.entry("capital", "")(a.areas[s.Crown.Capital], "the capital, %q, is not an area of the map", s.Crown.Capital)
	for _, place := range s.Crown.Places {
		a.place(place)
	}
	for _, card := range s.Crown.Cards {
		a.card(card)
	}
	a.heirs(s.Crown.Heirs)
	return errors.Join(a.faults...)
}

func (a *crownAudit) place(p CrownPlace) {
	need := a.entry("place", p.Name)
	need(p.Name != "" && !a.places[p.Name], "the place %q needs a name of its own", p.Name)
	need(a.areas[p.Area], "%q is in %q, which is not an area of the map", p.Name, p.Area)
	need(slices.Contains([]PlaceKind{Castle, RoyalCastle, Town, City}, p.Kind), "%q cannot be a %q: use castle, royal-castle, town or city", p.Name, p.Kind)
	a.places[p.Name] = true
}

func (a *crownAudit) card(c CrownCard) {
	const mostCopies, mostTroops = 20, 10_000
	need := a.entry("card", c.Name)
	marks, known := marksOf[c.Kind]
	need(c.Name != "", "a card needs a name")
	need(known, "the card %q cannot be a %q: use noble, title, office, clergy, town, mercenary or ship", c.Name, c.Kind)
	need(!known || c.Mark == "" || slices.Contains(marks, c.Mark), "the card %q cannot have the mark %q: those of its kind are %q", c.Name, c.Mark, marks)
	need(c.Place == "" || a.places[c.Place], "the card %q comes with %q, which is not a place", c.Name, c.Place)
	numbers := []int{c.Troops, c.Bonus, c.Lords, c.Commons}
	need(slices.Min(numbers) >= 0 && slices.Max(numbers) <= mostTroops, "the troops and votes of %q must be from 0 to %d", c.Name, mostTroops)
	need(c.Copies >= 0 && c.Copies <= mostCopies, "the copies of %q must be from 1 to %d", c.Name, mostCopies)
	for _, area := range c.Ground {
		need(a.areas[area], "the ground of %q has %q, which is not an area of the map", c.Name, area)
	}
}

func (a *crownAudit) heirs(heirs []CrownHeir) {
	houses := map[string]bool{}
	for _, h := range heirs {
		need := a.entry("heir", h.Name)
		need(h.Name != "" && h.House != "", "an heir needs a name and a house")
		need(a.places[h.Place], "the heir %q waits in %q, which is not a place", h.Name, h.Place)
		houses[h.House] = true
	}
	a.entry("heir", "")(len(houses) == 2, "a crown war needs heirs of two houses, not %d", len(houses))
}
