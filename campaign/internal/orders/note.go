package orders

import (
	"fmt"
	"strings"

	"triban/campaign/internal/sight"
	"triban/campaign/internal/state"
	"triban/campaign/internal/words"
	"triban/campaign/view"
)

// Note tells a player what an open order will cost and do.
func Note(s *sight.Sight, c *state.Character, o *state.Order, claimed Claims) string {
	parts := situation(s, c, o, claimed)
	if price := Price(s, o); price > 0 {
		parts = append(parts, words.Count(price, "card"))
	}
	if spec, _ := SpecOf(o.Kind); spec.Throws {
		need, _ := Need(s, c, o)
		parts = append(parts, fmt.Sprintf("needs %d+", need))
	}
	return strings.Join(state.Without(parts, ""), "; ")
}

func situation(s *sight.Sight, c *state.Character, o *state.Order, claimed Claims) []string {
	switch o.Kind {
	case view.BuildTrain:
		return nil
	case view.March:
		return marchNote(s, c, o, claimed)
	case view.Assault:
		units := s.Triban(c.Camp).ArmyLedBy(c.ID).Units
		return []string{wins(Storm(s, len(units), s.Points(units), o.Triban).Led(s, c))}
	case view.Raid:
		return raidNote(s, c, o, claimed)
	case view.Trade:
		return tradeNote(s, o)
	}
	if o.Realm != 0 {
		score := s.Score(s.Me.ID, o.Realm)
		return []string{fmt.Sprintf("%s (%d)", state.ScoreWord(score), score), fmt.Sprintf("strength %d to your %d", s.Worth(o.Realm), s.Worth(s.Me.ID))}
	}
	return homeNote(s, o.Kind, s.Triban(o.Triban))
}

func wins(f Forecast) string { return "you would win " + words.InTen(f.Chance()) }

func marchNote(s *sight.Sight, c *state.Character, o *state.Order, claimed Claims) []string {
	f, t := March(s, c, o, claimed).Led(s, c), s.Triban(o.Triban)
	if f.Units == 0 {
		return []string{"no units are free to march"}
	}
	if t.Siege != nil && t.Siege.By == s.Me.ID {
		return []string{"keeps up the siege", when(t.Siege.Left > s.TurnsLeft(), "winter will come first")}
	}
	parts := []string{when(f.Theirs > 0, wins(f)), words.Count(f.Units, "unit"), when(f.Turns > 1, words.Count(f.Turns, "turn"))}
	if t.Realm == s.Me.ID {
		return parts
	}
	if s.Walled(t.ID) {
		parts = append(parts, "walled", when(f.Turns+SiegeTurns(s) > s.TurnsLeft(), "too late in the year to starve out"))
	}
	return append(parts, WarNote(s, t.Realm))
}

// SiegeTurns is how long walls would hold against a realm, after the turn in which it lays siege.
func SiegeTurns(s *sight.Sight) int {
	return s.Numbers().War.SiegeTurns - min(s.Me.Counsel.Trains, 1)
}

// WarNote warns of what attacking a realm would begin.
func WarNote(s *sight.Sight, other view.RealmID) string {
	switch {
	case s.AtWar(s.Me.ID, other):
		return ""
	case s.Treacherous(s.Me.ID, other):
		return "starts a war by treachery"
	}
	return "starts a war"
}

func raidNote(s *sight.Sight, c *state.Character, o *state.Order, claimed Claims) []string {
	f := Raid(s, o.Triban, claimed).Led(s, c)
	if f.Units == 0 {
		return []string{"no units next to it are free"}
	}
	victim := s.Realm(s.Owner(o.Triban))
	loot := words.Count(LikelyLoot(s, o.Triban, victim.Cards), "card") + " to take"
	return []string{wins(f), when(!s.SeesBank(victim.ID), "perhaps ") + loot, when(!s.AtWar(s.Me.ID, victim.ID), "angers "+victim.Name)}
}

func tradeNote(s *sight.Sight, o *state.Order) []string {
	route := &state.Route{Path: s.TradePath(s.Me.Capital(), o.Triban)}
	parts := []string{words.Count(len(route.Path)-1, "step")}
	if shut := s.Shut(route, s.Triban); shut != "" {
		parts = append(parts, "shut while "+shut)
	}
	if old := Displaced(s); old != nil {
		parts = append(parts, "replaces the route to "+s.TribanName(old.To()))
	}
	return parts
}

func homeNote(s *sight.Sight, kind view.OrderKind, t *state.Triban) []string {
	units := fmt.Sprintf("%d of %s at home", len(t.Units), words.Count(t.Value, "unit"))
	switch kind {
	case view.Defend:
		covered := 0
		for _, n := range s.Neighbours(t.ID) {
			if s.Owner(n) == s.Me.ID {
				covered++
			}
		}
		return []string{units, when(covered > 0, fmt.Sprintf("covers %d more", covered))}
	case view.Govern:
		if t.Unrest == 0 && t.Blight == 0 {
			return []string{"content", fmt.Sprintf("%d of %d tithes", t.Tithes, s.Numbers().Trade.Tithes)}
		}
		return []string{when(t.Unrest > 0, fmt.Sprintf("unrest %d", t.Unrest)), when(t.Blight > 0, fmt.Sprintf("blight %d", t.Blight))}
	case view.Incite:
		return []string{fmt.Sprintf("unrest %d", t.Unrest)}
	case view.BuildRelief:
		return []string{fmt.Sprintf("blight %d", t.Blight)}
	case view.BuildValue:
		return []string{fmt.Sprintf("value %d", t.Value)}
	}
	return []string{units}
}
