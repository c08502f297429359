package orders

import (
	"slices"

	"triban/campaign/internal/sight"
	"triban/campaign/internal/state"
	"triban/campaign/view"
)

// OnSquares reports whether raids are fought by the raid rules, and not as small field battles.
func OnSquares(p state.Public) bool {
	return view.Resolver(p.Numbers().Resolver.Raid) == view.RaidResolver
}

// Purse is the gold that so many units and militia bring to a raid.
func Purse(p state.Public, units, militia int) int {
	rules := p.Numbers().Raid
	return units*rules.UnitGold + militia*rules.MilitiaGold
}

// NearCourt reports whether a Triban is a capital, or next to it.
func NearCourt(p state.Public, capital, id view.TribanID) bool {
	return id == capital || slices.Contains(p.Neighbours(id), capital)
}

// Raid forecasts a raid.
func Raid(s *sight.Sight, target view.TribanID, claimed Claims) Forecast {
	rules, band := s.Numbers().Raid, Units(Band(s, target, claimed))
	t, militia := s.Triban(target), min(rules.Militia, s.MilitiaCount(target))
	watch := t.Units[:min(len(t.Units), rules.Band-1)]
	if OnSquares(s) {
		return Forecast{Objective: view.Plunder, Units: len(band), Ours: Purse(s, len(band), 0), Theirs: Purse(s, len(watch), militia), squares: true}
	}
	theirs := s.Points(watch) + militia*militiaPoints(s, target)
	return Forecast{Objective: view.Plunder, Units: len(band), Ours: s.Points(band), Theirs: theirs + heroPoints*guardInPeace/100}
}

// Loot is what a raid that is won by a margin carries off, when the Triban's realm has so many cards.
// The least is had even from an empty bank, and walls keep back the share of a rich one.
func Loot(p state.Public, target view.TribanID, bank, margin int) int {
	rules := p.Numbers().Raid
	loot := rules.Plunder + margin/rules.Margin
	if !p.Walled(target) {
		loot += bank / rules.BankShare
	}
	return min(loot, max(bank, rules.Plunder))
}

// LikelyLoot is that of a raid won by a usual margin.
func LikelyLoot(p state.Public, target view.TribanID, bank int) int {
	if OnSquares(p) {
		return Loot(p, target, bank, p.Numbers().Raid.Margin)
	}
	return Loot(p, target, bank, 0)
}
