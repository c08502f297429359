package chronicle_test

import (
	"regexp"
	"slices"
	"testing"

	"triban/campaign/internal/chronicle"
	"triban/campaign/internal/state"
	"triban/campaign/internal/survey"
	"triban/campaign/view"
)

// flaw matches a leftover field, the hole left by an empty name, or a bad plural.
var flaw = regexp.MustCompile(`[{}\[\]|]|  | [,.;:)]|\(\)|,[,.]|^[^A-Z"]|[^."]$|\b1 (cards|units|Tribans|years)|\b(?i:the) [Tt]he\b|\. [a-z]`)

func TestFullEveryEventHasWords(t *testing.T) {
	eachCampaign(t, func(t *testing.T, p *played) {
		r, kinds := p.reader(true), chronicle.Kinds()
		faults := map[string]string{}
		for _, e := range p.events {
			key := survey.Key(e.Rule, e.Outcome)
			playerOnly, listed := kinds[key]
			if text, whole := r.Sentence(e); !whole || flaw.MatchString(text) || !listed || playerOnly && p == umpired() {
				faults[key] = text
			}
		}
		for key, text := range faults {
			t.Errorf("%s: %q", key, text)
		}
	})
}

func TestLinesKeepTheFog(t *testing.T) {
	p := ruled()
	own, stints := p.state.Side(), p.state.Stints()
	side := func(e view.Event) []view.RealmID {
		return slices.Concat(own, stints[slices.IndexFunc(stints, func(s state.Stint) bool { return s.Until == 0 || s.Until >= e.ID })].Realms)
	}
	known := func(e view.Event) bool { return e.KnownTo(side(e)...) }
	lines := must(p.reader(false).Lines(view.Span{From: 10, To: 40}))
	if all := must(p.reader(true).Lines(view.Span{From: 10, To: 40})); len(lines) == 0 || len(lines) >= len(all) {
		t.Fatalf("%d lines under fog, and %d without", len(lines), len(all))
	}
	for _, line := range lines {
		cause, caused, _ := p.Event(line.Cause)
		switch {
		case !known(line.Event):
			t.Errorf("event %d is not known: %s", line.ID, line.Text)
		case (line.Reason != nil || line.Why != "") && !slices.Contains(side(line.Event), line.Realm):
			t.Errorf("event %d gives another's reason: %s", line.ID, line.Why)
		case caused && !known(cause):
			t.Errorf("event %d names the secret cause %d", line.ID, cause.ID)
		}
	}
	r := p.reader(false)
	for id, record := range p.battles {
		result, _, _ := p.Event(record.Event)
		if _, ok, err := r.Battle(id); err != nil || ok != known(result) {
			t.Errorf("battle %s is given: %t, %v", id, ok, err)
		}
	}
}

func TestStandings(t *testing.T) {
	p := ruled()
	tribans := 0
	for _, s := range must(p.reader(true).Standings(view.TurnsToReckoning)) {
		if tribans += s.Tribans; s.Bank == nil || s.Income == nil || (s.Rank == view.Lone) != (len(s.Dice) == 0) {
			t.Errorf("without fog, %+v", s)
		}
	}
	if tribans != len(p.state.Tribans) {
		t.Errorf("the standings hold %d Tribans of %d", tribans, len(p.state.Tribans))
	}
	if !slices.ContainsFunc(must(p.reader(false).Standings(view.TurnsToReckoning)), func(s view.Standing) bool { return s.Bank == nil && s.Income == nil }) {
		t.Error("under fog every bank is known")
	}
}
