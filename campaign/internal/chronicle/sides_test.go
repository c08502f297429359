package chronicle_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"triban/campaign"
	"triban/campaign/internal/state"
	"triban/campaign/view"
)

func (p *played) do(actions ...view.Action) {
	for _, action := range actions {
		p.add(must(p.game.Apply(action)))
	}
	p.state = must(state.Decode(p.state.Setting(), must(p.game.State())))
}

func seat(realm view.RealmID, seat view.Seat) view.Action {
	return view.Action{Option: view.SetSeat, Args: map[string]string{"realm": realm.String(), "seat": string(seat)}}
}

func TestEarlierYearsKeepTheirSide(t *testing.T) {
	p := play(campaign.Options{Seed: 2, Tribans: 12, Realms: []string{"r1"}}, 3)
	before, lines := must(p.reader(false).Tell(view.Telling{})), must(p.reader(false).Lines(view.Span{}))
	next := p.state.Realms[len(p.state.Realms)-1]
	for _, id := range p.state.Players() {
		p.do(seat(id, view.ByComputer))
	}
	p.do(seat(next.ID, view.ByPlayer), view.Action{Option: view.PlayOut})

	after := must(p.reader(false).Tell(view.Telling{}))
	n := len(before.Years)
	if after.Title != before.Title || !reflect.DeepEqual(after.Opening, before.Opening) || !reflect.DeepEqual(after.Years[:n], before.Years) {
		t.Errorf("the first years were\n%s\nand are now\n%s", wholeText(before), wholeText(after))
	}
	if year := after.Years[n]; year.Chapter == "" || !strings.Contains(year.Passages[0].Text, "as it was known in "+next.Name) {
		t.Errorf("the new side begins with %+v", year)
	}
	for _, line := range lines {
		if _, ok, err := p.reader(false).Line(line.ID); !ok || err != nil {
			t.Fatalf("%q is forgotten: %v", line.Text, err)
		}
	}
}

// exiled is a campaign in which the umpire's pen has given the player's one Triban away.
func exiled() (p *played, realm string) {
	p = play(campaign.Options{Seed: 2, Tribans: 12, Realms: []string{"r1"}}, 0)
	realm = p.state.Realm(1).Name
	p.do(view.Action{Option: view.EditHolder, Args: map[string]string{"triban": "t1", "realm": "r2"}}, view.Action{Option: view.PlayOut})
	return p, realm
}

func TestThePlayersFallHeadsAChapterAndStandsInTheClose(t *testing.T) {
	p, realm := exiled()
	c := must(p.reader(false).Tell(view.Telling{}))
	if closing := wholeText(view.Chronicle{Closing: c.Closing}); !strings.Contains(c.Years[0].Chapter, "end of "+realm) || !strings.Contains(closing, realm+" fell") {
		t.Errorf("%s fell under the chapter %q, and the close is %q", realm, c.Years[0].Chapter, closing)
	}
}

func TestAnExileIsKnownToBeInHiding(t *testing.T) {
	p, _ := exiled()
	heir, a := p.state.Exile.Heir, p.annals(false)
	page, found, err := a.Page(view.Ref(heir.ID.String()))
	if prose, _ := texts(page); !must(found, err) || page.To != 0 || !strings.Contains(prose[0].Text, "is in hiding") {
		t.Errorf("the heir's page is %+v", page)
	}
	recap := must(a.Recap())
	lately := recap.Sections[slices.IndexFunc(recap.Sections, func(s view.Section) bool { return s.Title == "Lately" })].List
	if !slices.ContainsFunc(lately, func(f view.Fact) bool { return strings.Contains(f.Text, heir.Name) }) {
		t.Errorf("the heir has had no part in %+v", lately)
	}
}

func TestFullTheDeadDoNotAct(t *testing.T) {
	eachCampaign(t, func(t *testing.T, p *played) {
		for _, year := range must(p.reader(false).Tell(view.Telling{})).Years {
			died := map[view.CharacterID]view.EventID{}
			for _, passage := range year.Passages {
				for _, id := range passage.Events {
					e, _, _ := p.Event(id)
					if id < died[e.Character] && view.DateOf(e.Turn).Year == year.Year && !strings.HasPrefix(passage.ID, "elsewhere") && !passage.Aside {
						t.Errorf("in year %d, %s acts after death: %s", year.Year, e.Character, passage.Text)
					}
					if e.Rule == "character.death" && slices.Contains([]string{"battle", "age", "plague", "executed"}, e.Outcome) {
						died[e.Character] = id
					}
				}
			}
		}
	})
}
