package rules

import (
	"fmt"
	"slices"
	"strings"

	"triban/campaign/internal/state"
	"triban/campaign/internal/words"
	"triban/campaign/view"
	"triban/data"
)

// A term is one part of a scenario's victory.
type term struct {
	text       string
	have, need int
	// passive is true of one that a realm meets by just lasting.
	passive bool
}

// victoryOf gives a realm's own victory, or else that of the rest, or nil.
func (e *Engine) victoryOf(id view.RealmID) *data.Victory {
	if at := slices.IndexFunc(e.Victories, func(v data.Victory) bool { return v.Realm == int(id) || v.Realm == 0 }); at >= 0 {
		return &e.Victories[at]
	}
	return nil
}

// terms says how a realm stands towards a victory, once so many turns are over.
func (e *Engine) terms(v *data.Victory, r *state.Realm, turns int) []term {
	var terms []term
	add := func(text string, have, need int, passive bool) {
		if need > 0 {
			terms = append(terms, term{text, min(have, need), need, passive})
		}
	}
	if goal := view.Goal(v.Goal); goal != "" {
		have, need := e.towards(goal, r)
		add(strings.ToLower(e.goalName(goal)), have, need, false)
	}
	var places, rivals []string
	held, fallen := 0, 0
	for _, id := range tribanIDs(v.Hold) {
		if places = append(places, e.TribanName(id)); e.Owner(id) == r.ID {
			held++
		}
	}
	for _, id := range state.Without(v.Outlive, int(r.ID)) {
		if rival := e.Realm(view.RealmID(id)); rival != nil {
			rivals = append(rivals, rival.Name)
		} else {
			fallen++
		}
	}
	add("hold "+words.List(places), held, len(places), false)
	if need := fallen + len(rivals); len(rivals) == 0 {
		add("outlive every rival", fallen, need, true)
	} else {
		add("outlive "+words.List(rivals), fallen, need, true)
	}
	add("rule "+words.Count(v.Tribans, "Triban"), r.Size(), v.Tribans, false)
	add("bank "+words.Count(v.Cards, "card"), r.Cards, v.Cards, false)
	add("last for "+words.Count(v.Survive, "year"), turns/view.TurnsInYear, v.Survive, true)
	return terms
}

// victorious reports whether a realm has won by the scenario's terms as this turn ends.
// Before an umpire, a victory that is open to all is not won by just lasting.
func (e *Engine) victorious(r *state.Realm) bool {
	v := e.victoryOf(r.ID)
	if v == nil {
		return false
	}
	terms := e.terms(v, r, e.Now())
	met := state.Filter(terms, func(t term) bool { return t.have == t.need })
	earned := slices.ContainsFunc(met, func(t term) bool { return !t.passive || v.Realm != 0 || !e.Umpired() })
	return earned && (v.Any || len(met) == len(terms))
}

// victoryText is "Hold Kent and Essex (1 of 2); outlive Mercia", for the first of the player's realms that has a victory.
func (e *Engine) victoryText() string {
	for _, id := range e.Players() {
		v := e.victoryOf(id)
		if v == nil {
			continue
		}
		var parts []string
		for _, t := range e.terms(v, e.Realm(id), e.Turn) {
			if t.have == t.need {
				t.text += " (done)"
			} else if t.need > 1 {
				t.text += fmt.Sprintf(" (%d of %d)", t.have, t.need)
			}
			parts = append(parts, t.text)
		}
		text := strings.Join(parts, map[bool]string{true: "; or ", false: "; "}[v.Any])
		if v.Text != "" {
			return strings.TrimSuffix(v.Text, ".") + ": " + text
		}
		return words.Capital(text)
	}
	return ""
}
