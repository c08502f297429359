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

func TestThePlayersFallHeadsAChapterAndStandsInTheClose(t *testing.T) {
	p := ruled()
	c, falls := must(p.reader(false).Tell(view.Telling{})), 0
	closing := wholeText(view.Chronicle{Closing: c.Closing})
	for _, e := range slices.Backward(p.events) {
		if e.Rule != "time.end" || e.Outcome != "exile" {
			continue
		}
		name := p.entries[slices.IndexFunc(p.entries, func(entry view.Entry) bool { return entry.ID == e.Realm.String() })].Name
		year := c.Years[slices.IndexFunc(c.Years, func(y view.Year) bool { return y.Year == view.DateOf(e.Turn).Year })]
		// A later rising that fails soon begins no chapter.
		first := !slices.ContainsFunc(p.events, func(old view.Event) bool { return old.ID < e.ID && old.Rule == e.Rule && old.Outcome == e.Outcome })
		if falls++; first && !strings.Contains(year.Chapter, "end of "+name) || falls == 1 && !strings.Contains(closing, name+" fell") {
			t.Errorf("%s fell under the chapter %q, and the close is %q", name, year.Chapter, closing)
		}
	}
	if falls == 0 {
		t.Fatal("the player's realm never fell: choose another seed")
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
