package save_test

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"testing"

	"triban/campaign"
	"triban/campaign/view"
	"triban/save"
)

// allThatIsRead gives the world, the prompt, every event and every battle, as JSON.
func allThatIsRead(t *testing.T, c *save.Campaign) string {
	t.Helper()
	var all []any
	must(t, c.Read(func(g *campaign.Game, h campaign.History) error {
		annals := g.Annals(h, true)
		lines, err := annals.Lines(view.Span{})
		chronicle, untold := annals.Tell(view.Telling{})
		all = []any{g.View(true), g.Prompt(), lines, chronicle}
		for _, line := range lines {
			if line.Rule == "battle.result" {
				record, _, _ := annals.Battle(line.Battle)
				all = append(all, record)
			}
		}
		return errors.Join(err, untold)
	}))
	text, err := json.Marshal(all)
	must(t, err)
	return string(text)
}

func worldOf(t *testing.T, c *save.Campaign) (w view.World) {
	t.Helper()
	must(t, c.Read(func(g *campaign.Game, _ campaign.History) error {
		w = g.View(true)
		return nil
	}))
	return w
}

func rename(t *testing.T, c *save.Campaign, what, name string) {
	t.Helper()
	_, err := c.Rename(what, name)
	must(t, err)
}

func playTurns(t *testing.T, c *save.Campaign, turns int) (events []view.Event) {
	t.Helper()
	for range turns {
		change, err := c.Apply(playOut)
		must(t, err)
		events = append(events, change.Events...)
	}
	return events
}

func TestANameReachesAllOfHistory(t *testing.T) {
	c := create(t, small)
	first := worldOf(t, c).Tribans[0].Name
	playTurns(t, c, 6)
	rename(t, c, first, "Halfway")
	playTurns(t, c, 6)
	rename(t, c, "t1", "Wolf and Blake")
	text := allThatIsRead(t, reopen(t, c))
	for _, old := range []string{first, "Halfway"} {
		if at := strings.Index(text, old); at >= 0 {
			t.Errorf("%s is still there: %s", old, text[max(at-80, 0):at+40])
		}
	}
	if !strings.Contains(text, "Wolf and Blake") {
		t.Error("the new name is nowhere")
	}
}

func TestANameOutlivesUndoAndRewind(t *testing.T) {
	c := create(t, small)
	w := worldOf(t, c)
	playTurns(t, c, 2)
	realm := w.Realms[0]
	capital, _ := w.Triban(realm.Capital)
	names := map[string]string{realm.ID.String(): "Ur, Lower", realm.Characters[0].ID.String(): "O'Neil", capital.Units[0].ID.String(): "東京", "campaign": "A|B"}
	for id, name := range names {
		rename(t, c, id, name)
	}
	_, err := c.Undo()
	must(t, err)
	must(t, c.Rewind(0))
	text := allThatIsRead(t, c)
	for id, name := range names {
		if !strings.Contains(text, name) {
			t.Errorf("%s is no longer called %s", id, name)
		}
	}
}

func TestANameWaitsForItsBearer(t *testing.T) {
	c := create(t, small)
	recruit := func(name string) view.Character {
		_, err := c.Apply(view.Action{Option: view.AddCharacter, Args: map[string]string{"realm": "r1", "type": "warrior", "name": name, "role": "ruler"}})
		must(t, err)
		return worldOf(t, c).Realms[0].Characters[0]
	}
	id := recruit("Hild").ID
	rename(t, c, id.String(), "Hilda")
	for _, again := range [][2]string{{"Bede", "Bede"}, {"Hild", "Hilda"}} {
		_, err := c.Undo()
		must(t, err)
		if got := recruit(again[0]); got.ID != id || got.Name != again[1] {
			t.Errorf("%v is called %s, and %v should be %s", got.ID, got.Name, id, again[1])
		}
	}
}

func TestRethrowIsLoggedAndUndone(t *testing.T) {
	c := create(t, small)
	events := playTurns(t, c, 15)
	cards := events[slices.IndexFunc(events, func(e view.Event) bool { return e.Turn == 15 && strings.HasSuffix(string(e.Rule), "trade-cards") })]
	before, faces := worldOf(t, c).Digest, slices.Repeat([]int{cards.Rolls[0]%6 + 1}, len(cards.Rolls))
	for _, bad := range [][]int{slices.Repeat([]int{7}, len(faces)), append(faces, 1)} {
		if _, err := c.Rethrow(cards.ID, bad); err == nil || worldOf(t, c).Digest != before {
			t.Fatalf("the dice %v gave %v, and should change nothing", bad, err)
		}
	}
	if _, err := c.Rethrow(events[0].ID, nil); err == nil || !strings.Contains(err.Error(), "Rewind to the end of turn 0") {
		t.Errorf("an old throw gave %v", err)
	}
	change, err := c.Rethrow(cards.ID, faces)
	must(t, err)
	if got := change.Events[cards.ID-change.Events[0].ID]; !slices.Equal(got.Rolls, faces) || change.Events[len(change.Events)-1].Rule != view.PenRule {
		t.Errorf("entering %v gave %+v", faces, got)
	}
	entered := worldOf(t, c).Digest
	_, err = c.Rethrow(cards.ID, nil)
	must(t, err)
	c = reopen(t, c)
	for _, want := range []string{entered, before} {
		if _, err := c.Undo(); err != nil || worldOf(t, c).Digest != want {
			t.Fatalf("undo did not restore the dice: %v", err)
		}
	}
	must(t, save.Check(c.Path()))
}

func TestABattleIsFoughtAgain(t *testing.T) {
	c := create(t, small)
	var change view.Change
	for len(change.Battles) == 0 {
		var err error
		change, err = c.Apply(playOut)
		must(t, err)
	}
	first := change.Battles[0]
	change, err := c.Rethrow(first.Event, nil)
	must(t, err)
	if again := change.Battles[0].Setup; again.ID != first.Setup.ID || again.GroundSeed != first.Setup.GroundSeed || again.Seed == first.Setup.Seed {
		t.Errorf("%v should be fought on the same ground with other dice", first.Setup.ID)
	}
}
