package chronicle_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"triban/campaign/view"
)

func TestFullTheAnnalistLeavesDiceAndCardsToTheMargin(t *testing.T) {
	game := regexp.MustCompile(`\b(cards?|dice|the die|a throw|threw (a )?\d)\b`)
	eachCampaign(t, func(t *testing.T, p *played) {
		margins := 0
		for _, passage := range passages(must(p.reader(false).Tell(view.Telling{}))) {
			if passage.Aside {
				margins++
			} else if game.MatchString(passage.Text) {
				t.Errorf("the annalist says: %s", passage.Text)
			}
		}
		if margins == 0 {
			t.Error("no year has its dice in the margin")
		}
	})
}

func TestFullARisingIsNotToldAgainAtOnce(t *testing.T) {
	p, told := umpired(), map[view.RealmID]int{}
	for _, year := range must(p.reader(false).Tell(view.Telling{})).Years {
		for _, passage := range year.Passages {
			for _, id := range passage.Events {
				switch e, _, _ := p.Event(id); {
				case e.Rule == "unrest.revolt":
					told[e.Realm] = year.Year
				case e.Outcome == "rebellion" && told[e.Realm] > 0 && year.Year-told[e.Realm] <= 2:
					t.Errorf("the rising of %s is told in year %d, and again in: %s", e.Realm, told[e.Realm], passage.Text)
				}
			}
		}
	}
	if len(told) == 0 {
		t.Error("no rising is told")
	}
}

func TestFullALifeSaysHowItStandsAndWhatWasLost(t *testing.T) {
	b := books()["umpired"]
	life := func(id view.CharacterID) string {
		prose, _ := texts(b.pages[view.Ref(id.String())])
		return prose[0].Text
	}
	for _, page := range b.pages {
		if page.Kind == view.CharacterPage && !slices.ContainsFunc(page.Facts, func(f view.Fact) bool {
			return f.Label == "Now" || f.Label == "Died" || f.Label == "Last heard of"
		}) {
			t.Errorf("the page of %s does not say whether they live: %+v", page.Title, page.Facts)
		}
		for _, reign := range page.Reigns {
			if strings.HasPrefix(reign.End, "conquered by") && !regexp.MustCompile(`lost (all that|h\w+ crown)`).MatchString(life(reign.Ruler)) {
				t.Errorf("%s was %s, but the life is: %s", reign.Name, reign.End, life(reign.Ruler))
			}
		}
	}
}
