package save_test

import (
	"slices"
	"strings"
	"testing"

	"triban/campaign/view"
	"triban/save"
)

func passages(t *testing.T, c *save.Campaign, how view.Telling) (all []view.Passage) {
	t.Helper()
	chronicle, err := c.Chronicle(how, false)
	must(t, err)
	for _, year := range chronicle.Years {
		all = append(all, year.Passages...)
	}
	return all
}

func renamed(t *testing.T, c *save.Campaign, id, name string) save.Renamed {
	t.Helper()
	done, err := c.Rename(id, name)
	must(t, err)
	return done
}

func TestARenameReachesThePlayersPassagesAndLabels(t *testing.T) {
	c := create(t, small)
	play(t, c, 6)
	for id, name := range map[string]string{"t1": "York", "t2": "New York", "c1": "Ash", "c2": "Ash"} {
		renamed(t, c, id, name)
	}
	first := passages(t, c, view.Telling{})[0]
	must(t, c.Rewrite(first, "York's men, not Yorkists, left *York* for New York."))
	jot(t, c, save.Writing{Text: "York", Subject: "t1"})
	jot(t, c, save.Writing{Text: "before", Subject: "b1"})
	done := renamed(t, c, "t1", "*Ur*")
	want := `\*Ur\*'s men, not Yorkists, left *\*Ur\** for New York.`
	if got := passages(t, c, view.Telling{})[0].Text; got != want || !slices.Equal(done.Changed, []string{first.ID}) {
		t.Errorf("after %+v the passage is %s, want %s", done, got, want)
	}
	renamed(t, c, "b1", "Great Folly")
	jot(t, c, save.Writing{Text: "after", Subject: "b1"})
	var labels []string
	for _, n := range notes(t, c) {
		labels = append(labels, n.About+": "+n.Text)
	}
	if want := []string{"Great Folly: before", "Great Folly: after", "*Ur*: York"}; !slices.Equal(labels, want) {
		t.Errorf("the notes are %q, want %q", labels, want)
	}

	chronicle, err := c.Chronicle(view.Telling{}, false)
	must(t, err)
	must(t, c.Rewrite(chronicle.Opening[0], "Ash, or the other Ash."))
	if done := renamed(t, c, "c1", "Elm"); done.Changed != nil || !slices.Equal(done.Doubtful, []string{chronicle.Opening[0].ID}) {
		t.Errorf("renaming one of two namesakes gave %+v", done)
	}
}

func TestAHiddenPassageKeepsOthersTitlesAndStaysHiddenFromEverySide(t *testing.T) {
	c := create(t, small)
	play(t, c, 30)
	before, err := c.Chronicle(view.Telling{}, false)
	must(t, err)
	ids := map[string]bool{}
	var hidden []view.EventID
	for _, p := range passages(t, c, view.Telling{}) {
		if ids[p.ID] = true; strings.HasPrefix(p.ID, "war-") {
			must(t, c.Hide(p, true))
			hidden = append(hidden, p.Events...)
		}
	}
	carried := 0
	for side := range view.RealmID(7) {
		for _, voice := range []view.Voice{view.AnnalistVoice, view.ReportVoice} {
			for _, p := range passages(t, c, view.Telling{Side: side, Voice: voice}) {
				rest := slices.DeleteFunc(slices.Clone(p.Events), func(id view.EventID) bool { return slices.Contains(hidden, id) })
				if len(p.Events) > 0 && len(rest) == 0 && !p.Hidden && !ids[p.ID] || len(rest) == len(p.Events) && p.Hidden {
					t.Errorf("from the side of %v, %s is hidden %t: %s", side, p.ID, p.Hidden, p.Text)
				}
				if p.Hidden && !ids[p.ID] {
					carried++
				}
			}
		}
	}
	if carried == 0 {
		t.Error("no other side parts the events in another way")
	}
	chronicle, err := c.Chronicle(view.Telling{}, false)
	must(t, err)
	words, kept := wordsOf(exported(t, c, "saga.html", save.ExportOptions{})), 0
	for i, year := range before.Years {
		if slices.Contains(hidden, year.Event) {
			continue
		}
		if kept++; chronicle.Years[i].Heading != year.Heading {
			t.Errorf("%q has become %q", year.Heading, chronicle.Years[i].Heading)
		}
		const quiet = 280 // a shorter year may be run together with the next, under no title
		if slices.ContainsFunc(chronicle.Years[i].Passages, func(p view.Passage) bool { return !p.Hidden && len(p.Text) > quiet }) {
			hasInOrder(t, words, year.Heading)
		}
	}
	if kept == 0 {
		t.Error("every year is titled for a hidden war")
	}
}

func TestWordsAfterTheDiceAreTheirPurpose(t *testing.T) {
	c := create(t, small)
	for typed, want := range map[string]string{"2d6+1 days of rain": "2d6+1|days of rain", "d6 x 10 men, or 20": "d6 x 10|men, or 20", "d6 + d8": "d6 + d8|"} {
		note, cast, err := c.Roll(typed, "", "")
		if got := cast.Dice + "|" + note.Text; err != nil || got != want {
			t.Errorf("%s gave %s, want %s: %v", typed, got, want, err)
		}
	}
	for _, typed := range []string{"2d6 plus 1", "4d6 keep 3", "days of rain", "2d6 3"} {
		_, _, err := c.Roll(typed, "", "")
		says(t, err, "not a throw")
	}
}

func TestABattleThatWasWrittenOfHasItsMapsThoughNoPassageTellsIt(t *testing.T) {
	c := create(t, small)
	play(t, c, 3)
	all := passages(t, c, view.Telling{})
	told := all[slices.IndexFunc(all, func(p view.Passage) bool { return len(p.Battles) > 0 })]
	must(t, c.Hide(told, true))
	jot(t, c, save.Writing{Text: "My own account", Subject: view.Ref(told.Battles[0].String())})
	chronicle, _, _ := strings.Cut(exported(t, c, "saga.html", save.ExportOptions{}), "My own account")
	hasInOrder(t, chronicle, `id="year-1"`, "The two sides as they were drawn up")
}
