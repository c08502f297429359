package chronicle

import (
	"strings"
	"sync"

	"triban/campaign/view"
	"triban/data"
)

// A kind is one rule, outcome and variant of event.
type kind struct {
	rule    view.RuleID
	outcome string
}

// A wording is how a kind of event is put.
type wording struct {
	kind
	weight     view.Weight
	phrase     string
	playerOnly bool
}

const (
	noOutcome = "-"
	newsRule  = "news.event"
)

var wordings = sync.OnceValue(func() map[kind]wording {
	weights := map[string]view.Weight{"minor": view.Minor, "notable": view.Notable, "great": view.Great}
	all := map[kind]wording{}
	for rule, outcomes := range data.EventPhrases() {
		for outcome, row := range outcomes {
			k := kind{view.RuleID(rule), strings.TrimPrefix(outcome, noOutcome)}
			all[k] = wording{k, weights[row[0]], row[1], len(row) > 2}
		}
	}
	return all
})

// Kinds gives every kind of event as "rule" or "rule/outcome", and whether only a person can bring it about.
func Kinds() map[string]bool {
	kinds := map[string]bool{}
	for k, w := range wordings() {
		outcome, _, _ := strings.Cut(k.outcome, ".")
		kinds[strings.TrimSuffix(string(k.rule)+"/"+outcome, "/")] = w.playerOnly
	}
	return kinds
}

// wordingOf finds the closest wording of an event.
func wordingOf(e *view.Event) (wording, bool) {
	outcome, variant := e.Outcome, string(e.Order)
	switch {
	case e.Rule == newsRule:
		outcome = ""
	case e.Faction != 0:
		variant = "crown"
	case e.Realm == 0:
		variant = "horde"
	}
	if w, ok := wordings()[kind{e.Rule, outcome + "." + variant}]; ok {
		return w, true
	}
	w, ok := wordings()[kind{e.Rule, outcome}]
	return w, ok
}
