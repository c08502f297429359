package chronicle_test

import (
	"slices"
	"strings"
	"sync"
	"testing"

	"triban/campaign"
	"triban/campaign/internal/sample"
	"triban/campaign/view"
)

var roses = sync.OnceValue(func() *played { return play(campaign.Options{Seed: 1, Umpire: true, Scenario: "roses"}, 5) })

// tellings gives the text of the passages that tell each event.
func tellings(c view.Chronicle) map[view.EventID]string {
	told := map[view.EventID]string{}
	for _, passage := range passages(c) {
		for _, id := range passage.Events {
			told[id] += passage.Text
		}
	}
	return told
}

func TestFullACrownWarIsToldFromDisputeToReign(t *testing.T) {
	for name, p := range map[string]*played{"umpired": umpired(), "roses": roses()} {
		for _, voice := range voices {
			c := must(p.reader(false).Tell(view.Telling{Voice: voice}))
			told, reigns := tellings(c), 0
			for _, e := range p.events {
				if e.Outcome == "enthroned" {
					reigns++
				}
				great := e.Outcome == "disputed" || e.Outcome == "enthroned" || e.Rule == "crown.coronation" || e.Rule == "crown.victory"
				routine := e.Rule == "crown.turn" || e.Rule == "crown.events" || e.Outcome == "drawn" && e.Rule == "crown.deck"
				if great && told[e.ID] == "" || routine && told[e.ID] != "" {
					t.Errorf("%s, %s: %s/%s (event %d) is told as %q", name, voice, e.Rule, e.Outcome, e.ID, told[e.ID])
				}
			}
			if reigns == 0 && sample.Of(p == roses(), true) {
				t.Errorf("no crown war ended in %s", name)
			}
		}
	}
}

func TestRosesNamesEveryHeirInTheYearOfHisFate(t *testing.T) {
	p := roses()
	c := must(p.reader(false).Tell(view.Telling{}))
	if opening := c.Opening[0].Text + c.Opening[1].Text; !strings.Contains(opening, "Henry VI") || !strings.Contains(opening, "house of York") || c.Years[0].Age != "" {
		t.Errorf("it opens with %q, in %q", opening, c.Years[0].Age)
	}
	for _, e := range p.events {
		if e.Rule != "crown.heirs" {
			continue
		}
		heir := p.entries[slices.IndexFunc(p.entries, func(entry view.Entry) bool { return entry.ID == e.Character.String() })].Name
		year := c.Years[slices.IndexFunc(c.Years, func(y view.Year) bool { return y.Year == view.DateOf(e.Turn).Year })]
		if !slices.ContainsFunc(year.Passages, func(passage view.Passage) bool { return strings.Contains(passage.Text, heir) }) {
			t.Errorf("year %d does not say that %s was %s", year.Year, heir, e.Outcome)
		}
	}
}

func TestFullBattlesAreToldInTheOrderOfTheirSeasons(t *testing.T) {
	p, latest := umpired(), 0
	for _, passage := range passages(must(p.reader(false).Tell(view.Telling{}))) {
		for _, id := range passage.Events {
			if e, _, _ := p.Event(id); e.Rule == "battle.result" {
				if e.Turn < latest {
					t.Errorf("%s tells a battle of turn %d after one of turn %d", passage.ID, e.Turn, latest)
				}
				latest = e.Turn
			}
		}
	}
}
