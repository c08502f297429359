package chronicle_test

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"triban/campaign"
	"triban/campaign/view"
)

func wholeText(c view.Chronicle) string {
	text := []string{c.Title}
	for _, year := range c.Years {
		text = append(text, year.Age, year.Chapter, year.Heading)
	}
	for _, p := range passages(c) {
		text = append(text, p.Text)
	}
	return strings.Join(text, "\n")
}

func TestThePenChangesHistoryWithoutACause(t *testing.T) {
	p := play(campaign.Options{Seed: 1, Umpire: true}, 0)
	edit := func(option string, args ...string) {
		action := view.Action{Option: option, Args: map[string]string{}}
		for pair := range slices.Chunk(args, 2) {
			action.Args[pair[0]] = pair[1]
		}
		p.add(must(p.game.Apply(action)))
	}
	edit(view.EditHolder, "triban", "t2", "realm", "r1")
	edit(view.EditHolder, "triban", "t3", "realm", "r1")
	edit(view.EditHolder, "triban", "t3", "realm", "free")
	edit(view.EditWar, "realm", "r1", "other", "r9")
	edit(view.EditPeace, "realm", "r1", "other", "r9")
	edit(view.DropCharacter, "character", p.game.View(true).Realms[0].Characters[0].ID.String(), "how", "dies")
	edit(view.DropCharacter, "character", p.game.View(true).Realms[0].Characters[0].ID.String())
	b := readPages(p, p.annals(false))
	checkAgainstThePresent(t, b)
	if reigns := b.pages["r1"].Reigns; len(reigns) != 3 || reigns[0].End != "died" || reigns[1].End != "left the throne" {
		t.Errorf("the reigns are %+v", reigns)
	}
	for _, voice := range voices {
		c := must(p.annals(false).Tell(view.Telling{Voice: voice}))
		told := tellings(c)
		for _, e := range p.events {
			if (e.Outcome == "given" || e.Outcome == "freed" || e.Outcome == "sudden" || e.Outcome == "ruler") && told[e.ID] == "" {
				t.Errorf("the %s leaves out %s/%s", voice, e.Rule, e.Outcome)
			}
		}
		if invented := regexp.MustCompile(`conquer|winning|rose against|revolt|took [A-Z]`).FindString(wholeText(c)); invented != "" {
			t.Errorf("the %s says %q:\n%s", voice, invented, wholeText(c))
		}
	}
}

const shires = `
[calendar]
first_year = 550
seasons = ["Lent", "Haymaking", "Harvest"]

[words]
triban = "shire"
king = "cyning"

[phrases.annalist]
"opening.leagues" = ["Oaths bound {list}."]

[phrases.events]
"realm.start.kingdom" = "{realm} is an old kingdom."

[[realm]]
name = "King's Reach"
tribans = ["t1", "t2", "t3"]

[[realm]]
name = "Underland"
tribans = ["t4", "t5"]
overlord = "King's Reach"

[[federation]]
name = "Old League"
members = ["t6", "t7"]
`

func TestAScenarioIsToldInItsOwnTerms(t *testing.T) {
	file := filepath.Join(t.TempDir(), "shires.toml")
	if err := os.WriteFile(file, []byte(shires), 0o600); err != nil {
		t.Fatal(err)
	}
	p := play(campaign.Options{Seed: 1, Umpire: true, Scenario: file}, 5)
	b := readPages(p, p.annals(false))
	checkAgainstThePresent(t, b)
	text := wholeText(must(p.annals(false).Tell(view.Telling{})))
	for _, page := range b.pages {
		prose, lines := texts(page)
		for _, line := range append(prose, lines...) {
			text += "\n" + line.Label + ": " + line.Text
		}
	}
	for _, want := range []string{"King's Reach, with five shires", "Oaths bound the Old League.", "in 554", "in Lent", "King's Reach is an old kingdom."} {
		if lines := must(p.annals(false).Lines(view.Span{To: 1})); !strings.Contains(text, want) && !slices.ContainsFunc(lines, func(l view.Line) bool { return l.Text == want }) {
			t.Errorf("%q is never said", want)
		}
	}
	if stray := regexp.MustCompile(`.*(Triban|\b[Yy]ears? \d|[Ss]ummer|Cyning's|no cyning anywhere|first in the land).*`).FindString(text); stray != "" {
		t.Errorf("it says: %s", stray)
	}
}
