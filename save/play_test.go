package save_test

import (
	"encoding/json"
	"errors"
	"slices"
	"sync"
	"testing"

	"triban/campaign"
	"triban/campaign/view"
	"triban/save"
)

func TestFullTurnsWithQuitsMatchAGameNeverSaved(t *testing.T) {
	g, change, err := campaign.New(small)
	must(t, err)
	c := create(t, small)
	whole, digests := change, []string{g.Digest()}
	turns := sample(17, 50)
	for range turns {
		change, err := g.Apply(playOut)
		must(t, err)
		whole.Events, whole.Entries = append(whole.Events, change.Events...), append(whole.Entries, change.Entries...)
		whole.Battles, digests = append(whole.Battles, change.Battles...), append(digests, g.Digest())
		play(t, c, 1)
		c = reopen(t, c)
	}
	got := now(t, c)
	if got.Digest != g.Digest() {
		t.Errorf("the digest is %s, want %s", got.Digest, g.Digest())
	}
	sameJSON(t, "events", whole.Events, got.Events)
	sameJSON(t, "entries", whole.Entries, got.Entries)
	holdsBattles(t, c, whole.Battles)
	for turn, want := range digests {
		then, err := c.GameAt(turn)
		must(t, err)
		if then.Digest() != want {
			t.Errorf("the digest after turn %d is %s, want %s", turn, then.Digest(), want)
		}
	}
	must(t, save.Check(c.Path()))
	if alone := number(t, database(t, c.Path()), "SELECT count(*) FROM snapshots WHERE alone"); alone != 1+turns/15 {
		t.Errorf("%d snapshots stand alone, want those of turn 0 and every fifteenth", alone)
	}
}

func sameJSON(t *testing.T, what string, want, got any) {
	t.Helper()
	wantText, err := json.Marshal(want)
	must(t, err)
	gotText, err := json.Marshal(got)
	must(t, err)
	if !slices.Equal(wantText, gotText) {
		t.Errorf("the stored %s differ from those that were played", what)
	}
}

func holdsBattles(t *testing.T, c *save.Campaign, battles []view.BattleRecord) {
	t.Helper()
	if len(battles) == 0 {
		t.Fatal("no battle was fought")
	}
	must(t, c.Read(func(_ *campaign.Game, h campaign.History) error {
		for _, want := range battles {
			got, _, err := h.Battle(want.Setup.ID)
			must(t, err)
			sameJSON(t, "battles", want, got)
		}
		return nil
	}))
}

func TestHistoryFindsSpansAndSingleEvents(t *testing.T) {
	c := create(t, small)
	play(t, c, 6)
	must(t, c.Rewind(3))
	play(t, c, 2)
	all := now(t, c).Events
	want := slices.DeleteFunc(slices.Clone(all), func(e view.Event) bool { return e.Turn < 3 || e.Turn > 4 })
	must(t, c.Read(func(_ *campaign.Game, h campaign.History) error {
		got, err := h.Events(view.Span{From: 3, To: 4})
		must(t, err)
		sameJSON(t, "events", want, got)
		for _, want := range []view.Event{all[0], all[len(all)-1]} {
			got, _, err := h.Event(want.ID)
			must(t, err)
			sameJSON(t, "event", want, got)
		}
		_, found, err := h.Event(all[len(all)-1].ID + 1)
		if found {
			t.Error("an event of the branch that was left is still in the history")
		}
		return err
	}))
}

func TestARefusalChangesNothing(t *testing.T) {
	c := create(t, ruled)
	before, file := now(t, c), read(t, c.Path())
	_, err := c.Apply(view.Action{Option: "abdicate"})
	if _, refused := errors.AsType[view.Refusal](err); !refused {
		t.Fatalf("the error is %v, want a refusal", err)
	}
	same(t, before, now(t, c))
	untouched(t, c.Path(), file)
}

func TestUndoWalksBackThroughTwoTurnsAndSurvivesClosing(t *testing.T) {
	c := create(t, ruled)
	play(t, c, 1)
	var trail []moment
	for _, option := range []string{view.TakeAdvice, view.PlayOut, view.TakeAdvice} {
		trail = append(trail, now(t, c))
		apply(t, c, view.Action{Option: option})
	}
	for _, want := range slices.Backward(trail) {
		c = reopen(t, c)
		if !c.CanUndo() {
			t.Fatal("CanUndo is false")
		}
		label, err := c.Undo()
		must(t, err)
		if label == "" {
			t.Error("what was undone has no label")
		}
		same(t, want, now(t, c))
	}
	_, err := c.Undo()
	says(t, err, "nothing more to undo")
	if c.CanUndo() {
		t.Error("CanUndo is true at the start of the last turn but one")
	}
	must(t, save.Check(c.Path()))
}

func TestANewCampaignHasNothingToUndo(t *testing.T) {
	_, err := create(t, small).Undo()
	says(t, err, "nothing to undo")
}

func TestUndoAndRepeatAcrossAMergerAndAReckoning(t *testing.T) {
	c := create(t, small)
	crossed := map[view.RuleID]bool{}
	for turn := 1; !crossed["kingdom.formed"] || !crossed["kingdom.trade-cards"]; turn++ {
		if turn > 60 {
			t.Fatal("no kingdom took its cards in twenty years")
		}
		before := now(t, c)
		for _, event := range apply(t, c, playOut).Events {
			crossed[event.Rule] = true
		}
		after := now(t, c)
		_, err := c.Undo()
		must(t, err)
		same(t, before, now(t, c))
		must(t, c.Read(func(g *campaign.Game, _ campaign.History) error {
			g.Advice()
			g.Plans()
			return nil
		}))
		play(t, c, 1)
		same(t, after, now(t, c))
	}
}

func TestRewindKeepsWhatFollowed(t *testing.T) {
	c := create(t, ruled)
	play(t, c, 2)
	second := now(t, c)
	play(t, c, 3)
	fifth := now(t, c)
	apply(t, c, view.Action{Option: view.TakeAdvice})
	left := now(t, c)

	must(t, c.Rewind(2))
	c = reopen(t, c)
	same(t, second, now(t, c))
	if c.CanUndo() {
		t.Error("undo would reach into the branch that was left")
	}
	must(t, c.Rewind(2))
	play(t, c, 3)
	same(t, fifth, now(t, c))

	must(t, c.Rewind(1))
	branches, err := c.Branches()
	must(t, err)
	want := []save.Branch{{ID: 1, Turn: 5}, {ID: 2, Parent: 1, From: 2, Turn: 5}, {ID: 3, Parent: 1, From: 1, Turn: 1, Current: true}}
	if !slices.Equal(branches, want) {
		t.Errorf("the branches are %v, want %v", branches, want)
	}
	must(t, c.Switch(1))
	same(t, left, now(t, c))
	must(t, save.Check(c.Path()))

	says(t, c.Rewind(6), "no finished turn 6", "to 5")
	says(t, c.Rewind(-1), "no finished turn -1")
	says(t, c.Switch(4), "no branch 4")
}

func TestUndoNeverRemovesWhatAnotherBranchRestsOn(t *testing.T) {
	c := create(t, ruled)
	play(t, c, 1)
	first := now(t, c)
	apply(t, c, view.Action{Option: view.TakeAdvice})
	must(t, c.Rewind(1))
	must(t, c.Switch(1))
	_, err := c.Undo()
	must(t, err)
	_, err = c.Undo()
	says(t, err, "nothing more to undo")
	must(t, c.Switch(2))
	same(t, first, now(t, c))
}

func TestNotesOutlastUndoAndRewind(t *testing.T) {
	c := create(t, small)
	play(t, c, 2)
	db := database(t, c.Path())
	execute(t, db, `INSERT INTO notes (branch, turn, text) VALUES (1, 2, printf('%.204800c', 'x'));
		INSERT INTO photos (note, name, media_type, width, height, crc, image) VALUES (1, 'table.png', 'image/png', 1, 1, 0, x'89504e47')`)
	_, err := c.Undo()
	must(t, err)
	must(t, c.Rewind(0))
	if size := number(t, db, "SELECT length(text) FROM notes JOIN photos ON note = notes.id"); size != 200<<10 {
		t.Errorf("the note has %d characters, want 200 KB", size)
	}
}

func TestReadingWhilePlaying(t *testing.T) {
	c := create(t, small)
	var readers sync.WaitGroup
	for range 2 {
		readers.Go(func() {
			for range 20 {
				err := c.Read(func(g *campaign.Game, h campaign.History) error {
					if later, err := h.Events(view.Span{From: g.Turn() + 2}); err != nil || len(later) > 0 {
						return errors.Join(err, errors.New("the history is ahead of the game"))
					}
					return g.Check()
				})
				if err != nil {
					t.Error(err)
				}
			}
		})
	}
	play(t, c, 5)
	readers.Wait()
}

func TestAClosedCampaignSaysSo(t *testing.T) {
	c := create(t, small)
	must(t, c.Close())
	_, err := c.Apply(playOut)
	says(t, err, "has been closed")
	_, err = c.GameAt(0)
	says(t, err, "has been closed")
}
