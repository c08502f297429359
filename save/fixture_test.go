package save_test

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"triban/campaign"
	"triban/campaign/view"
	"triban/save"
)

// Every later version must pass this with the fixtures as they are: they stand for the players' own campaigns.
func TestFullEveryFixtureOpensWholeAndPlaysOn(t *testing.T) {
	fixtures, err := filepath.Glob("testdata/format*/*.triban")
	must(t, err)
	for _, fixture := range fixtures {
		stem := strings.TrimSuffix(fixture, ".triban")
		t.Run(strings.TrimPrefix(filepath.ToSlash(stem), "testdata/"), func(t *testing.T) {
			t.Parallel()
			c := open(t, write(t, filepath.Join(t.TempDir(), "old.triban"), read(t, fixture)))
			must(t, c.ReadOnly())
			portray(t, c).holds(t, read(t, stem+".facts"))
			for _, format := range sample([]string{"json"}, []string{"json", "html", "epub", "md", "csv", "svg", "png", "gif"}) {
				exportsWhole(t, c, format)
			}
			playsOn(t, c, stem+".toml")
			must(t, c.Close())
			must(t, save.Check(c.Path()))
		})
	}
}

func TestThePresentFormatHasItsFixtures(t *testing.T) {
	folder := fixtureFolder(t)
	for name := range recipes {
		if _, err := os.Stat(filepath.Join(folder, name+".triban")); err != nil {
			t.Errorf("%v. Write them with: %s", err, fixtureCommand)
		}
	}
}

// exportsWhole looks for the last note and every Triban in the formats that are text and tell all.
func exportsWhole(t *testing.T, c *save.Campaign, format string) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "old."+format)
	must(t, export(c, path, save.ExportOptions{All: true}))
	if format != "json" && format != "html" {
		return
	}
	wanted, exported := []string{lastWords}, read(t, path)
	for _, triban := range worldOf(t, c).Tribans {
		wanted = append(wanted, strings.Fields(triban.Name)[0])
	}
	for _, words := range wanted {
		if !bytes.Contains(exported, []byte(words)) {
			t.Errorf("the %s export lacks %q", format, words)
		}
	}
	if format == "json" && !json.Valid(exported) {
		t.Error("the export is not JSON")
	}
}

// playsOn takes up the game as its player would, and wants the battle that was waiting to reach the history.
func playsOn(t *testing.T, c *save.Campaign, form string) {
	t.Helper()
	if c.CanUndo() {
		rehearsal := open(t, write(t, filepath.Join(t.TempDir(), "undone.triban"), read(t, c.Path())))
		undo(t, rehearsal)
	}
	before := now(t, c)
	prompt, _ := prompted(t, c)
	if prompt.Kind == view.AskTable {
		apply(t, c, handIn(t, c, form))
	} else {
		apply(t, c, view.Action{Option: prompt.Options[0].ID})
	}
	for range sample(1, 2*view.TurnsToReckoning) {
		// A crown war may be won before then.
		if prompt, _ := prompted(t, c); prompt.Kind != view.AskOver {
			play(t, c, 1)
		}
	}
	after := now(t, c)
	if after.Turn <= before.Turn || len(after.Events) <= len(before.Events) {
		t.Fatalf("it went from turn %d to turn %d", before.Turn, after.Turn)
	}
	after.Turn, after.Digest, after.Events, after.Entries = before.Turn, before.Digest, after.Events[:len(before.Events)], after.Entries[:len(before.Entries)]
	same(t, before, after)
	must(t, c.Read(func(_ *campaign.Game, h campaign.History) error {
		_, fought, err := h.Battle(prompt.Battle)
		if !fought && (prompt.Kind == view.AskMove || prompt.Kind == view.AskTable) {
			t.Errorf("the battle %v is not in the history", prompt.Battle)
		}
		return err
	}))
}

func handIn(t *testing.T, c *save.Campaign, path string) (report view.Action) {
	t.Helper()
	must(t, c.Read(func(g *campaign.Game, h campaign.History) error {
		form, err := g.ReadForm(h, path)
		must(t, err)
		following, err := g.Consequences(h, form)
		report = following.Action
		return err
	}))
	return report
}

// No digest is stored, so a state that has gained or lost a field since it was saved is not taken for a damaged one.
func TestAStateOlderThanARuleNumberTakesItsDefault(t *testing.T) {
	g, _, err := campaign.New(small)
	must(t, err)
	stored, err := g.State()
	must(t, err)
	var state map[string]any
	must(t, json.Unmarshal(stored, &state))
	state["rules"], state["since dropped"] = map[string]any{"since dropped": 1}, 1
	stored, err = json.Marshal(state)
	must(t, err)
	old, err := g.WithState(stored)
	must(t, err)
	if old.Digest() != g.Digest() {
		t.Error("the missing numbers are not the defaults")
	}
}
