package campaign_test

import (
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"triban/campaign"
	"triban/campaign/internal/sample"
	"triban/campaign/view"
)

// An evening is a game and all that has happened in it.
type evening struct {
	*campaign.Game
	t    *testing.T
	past view.Change
}

func (e *evening) Events(view.Span) ([]view.Event, error) { return e.past.Events, nil }
func (e *evening) Entries() ([]view.Entry, error)         { return e.past.Entries, nil }

func (e *evening) Event(id view.EventID) (view.Event, bool, error) {
	if at := slices.IndexFunc(e.past.Events, func(event view.Event) bool { return event.ID == id }); at >= 0 {
		return e.past.Events[at], true, nil
	}
	return view.Event{}, false, nil
}

func (e *evening) Battle(id view.BattleID) (view.BattleRecord, bool, error) {
	if at := slices.IndexFunc(e.past.Battles, func(b view.BattleRecord) bool { return b.Setup.ID == id }); at >= 0 {
		return e.past.Battles[at], true, nil
	}
	return view.BattleRecord{}, false, nil
}

func (e *evening) keep(change view.Change, err error) view.Change {
	e.t.Helper()
	if err != nil {
		e.t.Fatal(err)
	}
	e.past.Events, e.past.Entries = append(e.past.Events, change.Events...), append(e.past.Entries, change.Entries...)
	e.past.Battles = append(e.past.Battles, change.Battles...)
	return change
}

func (e *evening) do(option string, args ...string) view.Change {
	e.t.Helper()
	action := view.Action{Option: option, Args: map[string]string{}}
	for pair := range slices.Chunk(args, 2) {
		action.Args[pair[0]] = pair[1]
	}
	return e.keep(e.Apply(action))
}

// atTheTable plays an umpire's game to its first battle after some turns, and takes that to the table.
func atTheTable(t *testing.T, seed uint64) *evening {
	t.Helper()
	g, change, err := campaign.New(campaign.Options{Seed: seed, Tribans: 12, Umpire: true, Set: []string{"play.crown_wars=false"}})
	e := &evening{Game: g, t: t}
	for e.keep(change, err); e.Turn() < 6; {
		e.do(view.PlayOut)
	}
	for e.Prompt().Kind != view.AskBattle {
		e.do(view.PlayOut, "until", "battle")
	}
	e.do(view.Table)
	return e
}

func (e *evening) briefing() view.Briefing {
	e.t.Helper()
	b, err := e.Briefing(e, campaign.BriefingOptions{})
	if err != nil {
		e.t.Fatal(err)
	}
	return b
}

func (e *evening) report(form view.Form) (view.Consequences, view.Change) {
	e.t.Helper()
	before := e.Digest()
	c, err := e.Consequences(e, form)
	if err != nil || e.Digest() != before {
		e.t.Fatalf("looking ahead failed, or changed the game: %v", err)
	}
	return c, e.keep(e.Apply(c.Action))
}

func TestFullAFormHasTheSameConsequencesAsTheResolver(t *testing.T) {
	for seed := range sample.Of[uint64](2, 5) {
		computer, table := atTheTable(t, seed), atTheTable(t, seed)
		form := table.briefing().Form
		want := computer.do(view.Delegate)
		record, _, _ := computer.Battle(form.Battle)
		form.Winner, form.Characters = record.Result.Winner, record.Result.Characters
		for i, line := range record.Result.Units {
			if form.Units[i].State = line.State; form.Units[i].ID != line.ID.String() {
				t.Fatalf("the form has %s for %v", form.Units[i].ID, line.ID)
			}
		}
		foreseen, got := table.report(form)
		for i, event := range got.Events {
			if event.Resolver == view.TableResolver {
				got.Events[i].Resolver = view.FieldResolver
			}
		}
		if table.Digest() != computer.Digest() || !reflect.DeepEqual(got.Events, want.Events) {
			t.Errorf("seed %d: the form and the resolver part ways", seed)
		}
		annals := table.Annals(table, false)
		for _, line := range foreseen.Lines {
			if happened, _, _ := annals.Line(line.ID); happened.Text != line.Text {
				t.Errorf("seed %d: foresaw %q, and got %q", seed, line.Text, happened.Text)
			}
		}
		if len(foreseen.Lines) == 0 || foreseen.Lines[0].Rule != "battle.result" {
			t.Errorf("seed %d: foresaw %v", seed, foreseen.Lines)
		}
	}
}

func TestADrawWithNoLossesLosesNobodyAndOnlyTheCorrectionCounts(t *testing.T) {
	for _, units := range []string{"0", "2", "12"} {
		e := atTheTable(t, 1)
		e.do(view.SetKit, "units", units, "count", "exact")
		slip := e.briefing().Form
		for i := range slip.Units {
			slip.Units[i].State = view.Destroyed
		}
		if c, err := e.Consequences(e, slip); err != nil || strings.Contains(c.Losses[1], "no unit") {
			t.Fatalf("the slip gives %q, %v", c.Losses, err)
		}
		form := e.briefing().Form
		form.Report = "One.\n\n\tTwo."
		c, change := e.report(form)
		record, _, _ := e.Battle(form.Battle)
		harmed := slices.ContainsFunc(change.Events, func(event view.Event) bool {
			return event.Battle == form.Battle && (event.Rule == "battle.recovery" || event.Rule == "character.death")
		})
		if harmed || !strings.HasSuffix(c.Losses[1], "no unit for good.") || record.Result.Report != form.Report || record.Result.Winner != view.Drawn {
			t.Errorf("at %s a side: %q, and the record has %+v", units, c.Losses, record.Result)
		}
		if _, err := e.Consequences(e, form); err == nil || !strings.Contains(err.Error(), "already has its result") {
			t.Errorf("a second result gives %v", err)
		}
	}
}

func TestTheOpponentIsSealedAndEachAskingIsKept(t *testing.T) {
	e := atTheTable(t, 2)
	_, err := e.Apply(view.Action{Option: view.AskWing, Args: map[string]string{"wing": "left", "standing": "losing"}})
	if _, refused := errors.AsType[view.Refusal](err); !refused || len(e.briefing().Opponent.Plans) > 0 {
		t.Fatalf("before deployment: %v", err)
	}
	e.do(view.Deployed)
	for range 20 {
		e.do(view.AskWing, "wing", "left", "standing", "losing")
	}
	state, _ := e.State()
	if e.Game, err = e.WithState(state); err != nil {
		t.Fatal(err)
	}
	opponent, rolls := e.briefing().Opponent, map[int]bool{}
	for _, answer := range opponent.Answers {
		rolls[answer.Roll] = true
	}
	if len(opponent.Plans) != 1 || len(opponent.Answers) != 20 || len(rolls) < 4 {
		t.Errorf("reopened, there are %d plans, %d answers and the rolls %v", len(opponent.Plans), len(opponent.Answers), rolls)
	}
	e.do(view.Reconsider)
	if e.do(view.Table, "side", "defender"); !e.briefing().Opponent.Sealed || e.briefing().Opponent.Side != 0 {
		t.Error("the other side's plan is not sealed")
	}
	e.do(view.Reconsider)
	if e.do(view.Table, "side", "both"); e.briefing().Opponent != nil {
		t.Error("there is an opponent though the player has both sides")
	}
}

func TestThePlayersTableIsKeptOutsideTheDigest(t *testing.T) {
	e := atTheTable(t, 1)
	before := e.Digest()
	e.do(view.SetKit, "measure", "cm", "size", "90x60", "terrain", "none")
	_, err := e.Apply(view.Action{Option: view.SetKit, Args: map[string]string{"units": "6", "size": "10x10"}})
	state, _ := e.State()
	reopened, _ := e.WithState(state)
	want := view.Kit{Width: 90, Depth: 60, Measure: view.Centimetres, Terrain: map[string]int{}}
	if err == nil || e.Digest() != before || !reflect.DeepEqual(reopened.Kit(), want) || !strings.Contains(e.briefing().Layout[0], "90 × 60 cm") {
		t.Errorf("got %+v after %v", reopened.Kit(), err)
	}
}
