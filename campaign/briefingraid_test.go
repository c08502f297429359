package campaign_test

import (
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"triban/campaign"
	"triban/campaign/view"
)

// raidAtTheTable has the player order a raid, and take it to the table.
func raidAtTheTable(t *testing.T, seed uint64) *evening {
	t.Helper()
	g, change, err := campaign.New(campaign.Options{Seed: seed, Tribans: 6, Realms: []string{"r1"}, Set: []string{"diplomacy.feuds=false", "play.boldness=-50"}})
	e := &evening{Game: g, t: t}
	e.keep(change, err)
	for _, option := range e.Prompt().Options {
		if option.Order == view.Raid {
			e.do(option.ID, "target", option.Args[0].Choices[0].ID)
			break
		}
	}
	for e.do(view.EndTurn); e.Prompt().Kind != view.AskBattle; {
		e.do(view.Delegate)
	}
	e.do(view.Table)
	return e
}

func TestARaidsFormHasTheSameConsequencesAsTheResolver(t *testing.T) {
	for seed := range uint64(4) {
		computer, table := raidAtTheTable(t, seed), raidAtTheTable(t, seed)
		form := table.briefing().Form
		want := computer.do(view.Delegate)
		record, _, _ := computer.Battle(form.Battle)
		form.Winner, form.Characters, form.Raid = record.Result.Winner, record.Result.Characters, record.Result.Raid
		_, got := table.report(form)
		for i, event := range got.Events {
			if event.Resolver == view.TableResolver {
				got.Events[i].Resolver = view.RaidResolver
			}
		}
		// A captive captain raises a question in mid-turn, while the state still says how the raid was fought.
		for computer.Prompt().Kind == view.AskChoice {
			computer.do(view.Delegate)
			table.do(view.Delegate)
		}
		if table.Digest() != computer.Digest() || !reflect.DeepEqual(got.Events, want.Events) {
			t.Errorf("seed %d: the form and the resolver part ways", seed)
		}
	}
}

func TestARaidIsBriefedWithAllThatItNeeds(t *testing.T) {
	e := raidAtTheTable(t, 1)
	b := e.briefing()
	var titles []string
	for _, sheet := range b.Sheets {
		titles = append(titles, sheet.Title)
	}
	if all := strings.Join(titles, "; "); !b.OnSquares() || len(b.Plan) != 37 || !strings.Contains(all, "Settlements") || !strings.Contains(all, "The Conquest deck") {
		t.Errorf("the plan has %d rows, and the sheets are %s", len(b.Plan), all)
	}
	if raiders := b.Armies[0]; raiders.Commander == nil || len(raiders.Warriors) == 0 || b.Opponent != nil {
		t.Errorf("the raiders are %+v", raiders)
	}

	path, lines := filepath.Join(t.TempDir(), "form.toml"), ""
	for _, c := range b.Form.Characters {
		lines += "[[character]]\nid = '" + c.ID.String() + "'\nstate = 'unhurt'\n"
	}
	for spoils, fault := range map[string]string{"gold = [90, 4]": "", "gold = 7": "line 3: gold takes two", "settlements = [6, 6]": "line 3: the two sides can hold only 8"} {
		if err := os.WriteFile(path, []byte("battle = '"+b.Battle.String()+"'\nwinner = 'attacker'\n"+spoils+"\n"+lines), 0o600); err != nil {
			t.Fatal(err)
		}
		form, err := e.ReadForm(e, path)
		if fault == "" && (err != nil || form.Raid.Gold[0] != 90) || fault != "" && (err == nil || !strings.Contains(err.Error(), fault)) {
			t.Errorf("%s gives %+v, %v", spoils, form.Raid, err)
		}
	}
}
