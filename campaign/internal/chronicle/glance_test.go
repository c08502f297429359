package chronicle_test

import (
	"errors"
	"reflect"
	"slices"
	"testing"

	"triban/campaign"
	"triban/campaign/view"
)

// latest is a history of which only the last years can be read.
type latest struct{ *played }

func (l latest) Events(span view.Span) ([]view.Event, error) {
	if span.From < l.game.Turn()-10*view.TurnsInYear {
		return nil, errors.New("that is too long ago")
	}
	return l.played.Events(span)
}

func sectionOf(page view.Page, title string) []view.Fact {
	if at := slices.IndexFunc(page.Sections, func(s view.Section) bool { return s.Title == title }); at >= 0 {
		return page.Sections[at].List
	}
	return nil
}

func TestAGlanceAgreesWithTheRecapAndReadsOnlyTheLastYears(t *testing.T) {
	eachCampaign(t, func(t *testing.T, p *played) {
		glance, recap := must(p.game.Annals(latest{p}, false).Glance()), must(p.annals(false).Recap())
		for _, title := range []string{"Waiting", "Orders in hand"} {
			if got, want := sectionOf(glance, title), sectionOf(recap, title); !reflect.DeepEqual(got, want) {
				t.Errorf("%s has %v, and in the recap %v", title, got, want)
			}
		}
		got, want := sectionOf(glance, "Lately"), sectionOf(recap, "Lately")
		if len(got) == 0 || !reflect.DeepEqual(got, want[len(want)-len(got):]) {
			t.Errorf("lately there was %v, and in the recap %v", got, want)
		}
		sameRealm := func(a, b view.Fact) bool { return a.Mentions[0] == b.Mentions[0] }
		if got, want := sectionOf(glance, "The greatest realms"), sectionOf(recap, "The greatest realms"); len(got) == 0 || !slices.EqualFunc(got, want, sameRealm) {
			t.Errorf("the greatest are %v, and in the recap %v", got, want)
		}
	})
}

func TestAGlanceHasThePlayersWar(t *testing.T) {
	p := play(campaign.Options{Seed: 2}, 0)
	wars, own := sectionOf(must(p.annals(false).Glance()), "Wars"), view.Ref(p.game.View(false).Players[0].String())
	if len(wars) == 0 || !slices.ContainsFunc(wars[0].Mentions, func(m view.Mention) bool { return m.Ref == own }) {
		t.Errorf("the wars are %v", wars)
	}
}
