package save_test

import (
	"bytes"
	"encoding/json"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"triban/campaign"
	"triban/campaign/view"
	"triban/save"
)

func jot(t *testing.T, c *save.Campaign, w save.Writing) view.Note {
	t.Helper()
	note, err := c.Write(w)
	must(t, err)
	return note
}

func notes(t *testing.T, c *save.Campaign) []view.Note {
	t.Helper()
	all, err := c.Notes()
	must(t, err)
	return all
}

// journalIs checks the notes' texts, each with a ? before it if it is astray.
func journalIs(t *testing.T, c *save.Campaign, want ...string) {
	t.Helper()
	var got []string
	for _, n := range notes(t, c) {
		got = append(got, map[bool]string{true: "?"}[n.Astray]+n.Text)
	}
	if !slices.Equal(got, want) {
		t.Fatalf("the journal has %q, want %q", got, want)
	}
}

func undo(t *testing.T, c *save.Campaign) {
	t.Helper()
	_, err := c.Undo()
	must(t, err)
}

func snapshot(t *testing.T) (path string, content []byte) {
	t.Helper()
	var picture bytes.Buffer
	must(t, png.Encode(&picture, image.NewGray(image.Rect(0, 0, 4, 3))))
	return write(t, filepath.Join(t.TempDir(), "table.png"), picture.Bytes()), picture.Bytes()
}

// atBattle plays on to a pending battle.
func atBattle(t *testing.T) (*save.Campaign, view.BattleID) {
	t.Helper()
	c := create(t, campaign.Options{Seed: 7, Tribans: 6, Umpire: true, Set: []string{"army.side=4"}})
	for searching := true; searching; {
		searching = apply(t, c, view.Action{Option: view.PlayOut, Args: map[string]string{"until": "battle"}}).TurnEnded
	}
	var id view.BattleID
	must(t, c.Read(func(g *campaign.Game, _ campaign.History) error {
		id = g.View(false).Pending[0]
		return nil
	}))
	return c, id
}

func reportOn(t *testing.T, c *save.Campaign, id view.BattleID, winner view.Winner, report string) {
	t.Helper()
	result, err := json.Marshal(view.Result{Winner: winner, Report: report})
	must(t, err)
	apply(t, c, view.Action{Option: view.Report, Args: map[string]string{"battle": id.String(), "result": string(result)}})
}

func TestANoteAndItsPhotoAreKeptWholeOutsideTheState(t *testing.T) {
	c := create(t, small)
	before := now(t, c)
	path, picture := snapshot(t)
	long := strings.Repeat("東京 <b>'\"\n", 20_000) + "end"
	jot(t, c, save.Writing{Text: long, Subject: "T2", Photos: []string{path}})
	must(t, os.Remove(path))
	c = reopen(t, c)
	same(t, before, now(t, c))
	note := notes(t, c)[0]
	if note.Text != long || note.Turn != 1 || note.Subject != "t2" || note.About == "" {
		t.Fatalf("a note of %d bytes on %s (%s), turn %d", len(note.Text), note.Subject, note.About, note.Turn)
	}
	if want := (view.Photo{ID: 1, Name: "table.png", MediaType: "image/png", Width: 4, Height: 3}); !slices.Equal(note.Photos, []view.Photo{want}) {
		t.Errorf("its photos are %v", note.Photos)
	}
	if got, err := c.Photo(1); err != nil || !bytes.Equal(got, picture) {
		t.Errorf("the photo does not come back: %v", err)
	}
	must(t, save.Check(c.Path()))
	execute(t, database(t, c.Path()), "UPDATE photos SET image = zeroblob(length(image))")
	says(t, save.Check(c.Path()), "damaged", "photos")
}

func TestARefusedNoteLeavesNothing(t *testing.T) {
	c := create(t, small)
	good, _ := snapshot(t)
	bad := write(t, filepath.Join(t.TempDir(), "words.jpg"), []byte("words"))
	for want, w := range map[string]save.Writing{
		"under 1 MB":              {Text: strings.Repeat("x", 1_000_000)},
		"words.jpg is not a pict": {Text: "x", Photos: []string{good, bad}},
		"needs some words":        {Text: " \n"},
		"zero byte":               {Text: "a\x00b"},
		"no turn 2":               {Text: "x", Turn: 2},
		`no "b9" that you know`:   {Text: "x", Subject: "b9"},
	} {
		_, err := c.Write(w)
		says(t, err, want)
	}
	journalIs(t, c)
	if kept := number(t, database(t, c.Path()), "SELECT count(*) FROM photos"); kept != 0 {
		t.Errorf("%d photos are kept", kept)
	}
}

func TestANoteIsAstrayOnlyWhileWhatItTellsOfHasNotHappened(t *testing.T) {
	c := create(t, small)
	play(t, c, 3)
	jot(t, c, save.Writing{Text: "early", Turn: 1})
	jot(t, c, save.Writing{Text: "late"})
	undo(t, c)
	journalIs(t, c, "early", "?late")
	play(t, c, 1)
	journalIs(t, c, "early", "late")
	must(t, c.Rewind(1))
	journalIs(t, reopen(t, c), "early", "?late")
}

func TestANoteNeverPassesToAnotherBattleOfTheSameNumber(t *testing.T) {
	c, id := atBattle(t)
	turn := now(t, c).Turn
	reportOn(t, c, id, view.AttackerWon, "")
	play(t, c, 1)
	note := jot(t, c, save.Writing{Text: "we won", Subject: view.Ref(id.String())})
	if note.Turn != turn+1 || !strings.HasPrefix(note.About, "Battle of ") {
		t.Errorf("the note is on %q, turn %d", note.About, note.Turn)
	}
	must(t, c.Rewind(turn))
	apply(t, c, view.Action{Option: view.PlayOut, Args: map[string]string{"until": "battle"}})
	reportOn(t, c, id, view.DefenderWon, "")
	play(t, c, 1)
	journalIs(t, c, "?we won")
	must(t, c.Switch(1))
	journalIs(t, c, "we won")
	must(t, c.Switch(2))
	must(t, c.Rewind(turn))
	kept, err := c.Revise(note.ID, save.Revision{Keep: true})
	must(t, err)
	if journalIs(t, c, "we won"); kept.Subject != "" {
		t.Errorf("it is kept on %s, which has not been fought", kept.Subject)
	}
}

func TestABattlesReportOutlivesItsResult(t *testing.T) {
	c, id := atBattle(t)
	turn := now(t, c).Turn
	reportOn(t, c, id, view.AttackerWon, "The left held.")
	journalIs(t, c)
	undo(t, c)
	journalIs(t, c, "?The left held.")
	reportOn(t, c, id, view.Drawn, "The right fled.")
	play(t, c, 1)
	must(t, c.Rewind(turn))
	journalIs(t, c, "?The left held.", "?The right fled.")
	must(t, c.Switch(1))
	journalIs(t, c, "?The left held.")
	must(t, c.Switch(2))
	journalIs(t, c, "?The left held.", "?The right fled.")
}

func TestStrikingANoteCanBeTakenBack(t *testing.T) {
	c := create(t, small)
	note := jot(t, c, save.Writing{Text: "first"})
	_, err := c.Revise(note.ID, save.Revision{Struck: new(true)})
	must(t, err)
	if jot(t, c, save.Writing{Text: "second"}).ID == note.ID {
		t.Error("an id is used again")
	}
	journalIs(t, c, "second")
	_, err = c.Revise(note.ID, save.Revision{Struck: new(false)})
	must(t, err)
	journalIs(t, c, "first", "second")
}

func lastPassage(t *testing.T, c *save.Campaign) view.Passage {
	t.Helper()
	chronicle, err := c.Chronicle(view.Telling{}, false)
	must(t, err)
	passages := chronicle.Years[len(chronicle.Years)-1].Passages
	return passages[len(passages)-1]
}

func TestARewriteHoldsItsPassageOrElseGoesToTheJournal(t *testing.T) {
	c := create(t, small)
	play(t, c, 6)
	told := lastPassage(t, c)
	must(t, c.Rewrite(told, "*My* words."))
	must(t, c.Hide(lastPassage(t, c), true))
	if p := lastPassage(t, c); p.Text != "*My* words." || !p.Rewritten || !p.Hidden {
		t.Fatalf("the passage is %+v", p)
	}
	journalIs(t, c)
	must(t, c.Rewind(0))
	journalIs(t, c, "?*My* words.")
	says(t, c.Rewrite(told, "x"), "not in the chronicle")
	must(t, c.Switch(1))
	must(t, c.Restore(lastPassage(t, c)))
	if p := lastPassage(t, c); p.Text != told.Text || p.Rewritten || p.Hidden {
		t.Errorf("the restored passage is %+v", p)
	}
	if struck, err := c.Struck(); err != nil || len(struck) != 1 || struck[0].Text != "*My* words." {
		t.Errorf("the words withdrawn are %v: %v", struck, err)
	}
}

func TestSearchFindsPassagesAndNotes(t *testing.T) {
	c := create(t, small)
	play(t, c, 6)
	must(t, c.Rewrite(lastPassage(t, c), "Émile came to 東京都."))
	note := jot(t, c, save.Writing{Text: "EMILE AND 東京"})
	hits, err := c.Search("東京 emile", false)
	must(t, err)
	if len(hits) != 2 || hits[0].Passage != lastPassage(t, c).ID || hits[1].Note != note.ID || hits[1].Turn != 7 {
		t.Errorf("the hits are %+v", hits)
	}
	_, err = c.Search(" ", false)
	says(t, err, "some words")
}

func TestSearchKeepsTheFog(t *testing.T) {
	c := create(t, campaign.Options{Seed: 7, Tribans: 12, Realms: []string{"r1"}, Set: []string{"army.side=4"}})
	play(t, c, 6)
	known, err := c.Chronicle(view.Telling{}, false)
	must(t, err)
	whole, err := c.Chronicle(view.Telling{}, true)
	must(t, err)
	for _, p := range whole.Years[0].Passages {
		if !slices.ContainsFunc(known.Years[0].Passages, func(k view.Passage) bool { return k.Text == p.Text }) {
			lifted, err := c.Search(p.Text, true)
			must(t, err)
			if fogged, _ := c.Search(p.Text, false); len(lifted) > 0 && len(fogged) == 0 {
				return
			}
		}
	}
	t.Error("nothing is found only when the fog is lifted")
}

func TestTheLastExportIsOfThePresentCourse(t *testing.T) {
	c := create(t, small)
	if _, ok := c.LastExport(); ok {
		t.Error("a new campaign has been exported")
	}
	play(t, c, 3)
	must(t, c.MarkExport(1))
	must(t, c.MarkExport(3))
	latest, _ := c.LastExport()
	must(t, c.Rewind(2))
	if turn, ok := c.LastExport(); latest != 3 || turn != 1 || !ok {
		t.Errorf("the last export is of turn %d, and after a rewind of turn %d", latest, turn)
	}
}

func TestACampaignOfFormatOneIsReadAndUpgraded(t *testing.T) {
	needsUnix(t)
	old := read(t, "testdata/format1.triban")
	path := write(t, filepath.Join(t.TempDir(), "old.triban"), old)
	must(t, os.Chmod(path, 0o444))
	c := open(t, path)
	before := now(t, c)
	journalIs(t, c)
	must(t, export(c, filepath.Join(t.TempDir(), "old.html"), save.ExportOptions{}))
	must(t, save.Check(path))
	untouched(t, path, old)

	must(t, os.Chmod(path, 0o644))
	c = reopen(t, c)
	same(t, before, now(t, c))
	jot(t, c, save.Writing{Text: "still here"})
	play(t, c, 1)
	journalIs(t, c, "still here")
	if version := number(t, database(t, path+".v1.bak"), "PRAGMA user_version"); version != 1 || before.Turn != 4 {
		t.Errorf("the backup has format %d, and the campaign had %d turns", version, before.Turn)
	}
}

func TestAskingAndRollingThrowAfreshAndChangeNothing(t *testing.T) {
	quiet, asked := create(t, small), create(t, small)
	throws := map[int]bool{}
	for range 8 {
		_, omen, err := asked.Ask("Again?", view.Question{Chance: 50, Twist: true})
		must(t, err)
		throws[omen.Throw] = true
		_, _, err = asked.Roll("3d6", "", "")
		must(t, err)
	}
	play(t, quiet, 2)
	play(t, asked, 2)
	same(t, now(t, quiet), now(t, asked))
	if logged := notes(t, asked); len(throws) < 5 || len(logged) != 16 || len(logged[1].Rolls) != 3 {
		t.Errorf("the throws were %v, and the journal has %+v", throws, logged)
	}
}

func TestAReportOnAnUnconfirmedFormOutlivesIt(t *testing.T) {
	c, id := atBattle(t)
	apply(t, c, view.Action{Option: view.Table})
	for _, report := range []string{"The left", "The left held."} {
		form, err := json.Marshal(view.Form{Battle: id, Winner: view.Drawn, Report: report})
		must(t, err)
		apply(t, c, view.Action{Option: view.KeepForm, Args: map[string]string{"form": string(form)}})
	}
	undo(t, c)
	undo(t, c)
	journalIs(t, c, "?The left held.")
}

func TestWhatAPassageGainsAfterItIsRewrittenIsStillTold(t *testing.T) {
	c := create(t, small)
	play(t, c, 3)
	whole, err := c.Chronicle(view.Telling{}, false)
	must(t, err)
	at := slices.IndexFunc(whole.Years[0].Passages, func(p view.Passage) bool { return len(p.Events) > 1 && strings.Contains(p.Text, ". ") })
	if at < 0 {
		t.Fatal("no passage has two sentences")
	}
	start := whole.Years[0].Passages[at]
	first, rest, _ := strings.Cut(start.Text, ". ")
	start.Text, start.Events = first+".", []view.EventID{slices.Min(start.Events)}
	must(t, c.Rewrite(start, "Mine."))
	retold, err := c.Chronicle(view.Telling{}, false)
	must(t, err)
	if got := retold.Years[0].Passages[at:]; len(got) < 2 || got[0].Text != "Mine." || got[1].Text != rest || got[1].Rewritten {
		t.Errorf("the passages are %+v", got)
	}
}
