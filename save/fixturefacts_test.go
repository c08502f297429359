package save_test

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"triban/campaign"
	"triban/campaign/view"
	"triban/save"
)

// A portrait is what a campaign holds, as lines of "label: JSON". It has no prose, no digest, and nothing that the
// rules work out, since a later version may change those. To portray more, add a label: the old lines must not change.
type portrait struct {
	t     *testing.T
	lines map[string]string
	order []string
}

// kept has the keys that are portrayed, by the key or label of their object. An object that is not listed is kept whole.
var kept = map[string]string{
	"prompt":      "who kind battle realm faction triban",
	"world":       "name seed turn over players goal years difficulty pending tribans realms routes armies relations federations crown_wars",
	"tribans":     "id name realm neighbours sea_lanes city centre people terrain value units unrest blight",
	"realms":      "id name rank base capital kingdoms trade_cards federation characters",
	"characters":  "id name type points role age house traits order state",
	"order":       "kind triban realm",
	"units":       "id name service veteran state",
	"routes":      "from to via",
	"armies":      "realm leader at units",
	"relations":   "a b score war married",
	"crown_wars":  "realm began factions heirs",
	"factions":    "id name nobles",
	"nobles":      "id name faction at inside",
	"heirs":       "name house crowned",
	"event":       "id turn rule outcome realm other triban character battle rolls count cause public known",
	"entry":       "id name turn realm type house born",
	"setup":       "id resolver seed place objective sides",
	"sides":       "name realm faction units purse score hand band camp",
	"hand":        "name",
	"camp":        "commands lore_cards lore played",
	"band":        "gold cards actions",
	"result":      "winner units characters report",
	"board":       "width depth grid weather round phase active current features sides pieces raid",
	"features":    "kind height outline",
	"pieces":      "id side name unit character presence pose damage wavering disordered charging figures stance",
	"pose":        "at facing",
	"stance":      "at facing clicks tokens",
	"raid":        "ground settlements",
	"settlements": "at walls holder",
	"federations": "id leader members",
	"note":        "id kind turn subject about text answer rolls photos done branch astray written",
	"photos":      "id name media_type width height",
	"branch":      "id parent from turn current name",
}

func only(kind string, value any) any {
	switch value := value.(type) {
	case []any:
		for _, item := range value {
			only(kind, item)
		}
	case map[string]any:
		if keys, listed := kept[kind]; listed {
			maps.DeleteFunc(value, func(key string, _ any) bool { return !slices.Contains(strings.Fields(keys), key) })
		}
		for key, inner := range value {
			only(key, inner)
		}
	}
	return value
}

// add takes the kind of a value from the first word of its label.
func (p *portrait) add(label string, value any) {
	text, err := json.Marshal(value)
	must(p.t, err)
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.UseNumber()
	var plain any
	must(p.t, decoder.Decode(&plain))
	text, err = json.Marshal(only(strings.Fields(label)[0], plain))
	must(p.t, err)
	p.lines[label], p.order = string(text), append(p.order, label)
}

func (p *portrait) text() (text []byte) {
	for _, label := range p.order {
		text = fmt.Appendf(text, "%s: %s\n", label, p.lines[label])
	}
	return text
}

func (p *portrait) holds(t *testing.T, facts []byte) {
	t.Helper()
	for line := range strings.Lines(string(facts)) {
		if label, want, _ := strings.Cut(strings.TrimSpace(line), ": "); p.lines[label] != want {
			t.Fatalf("%s was saved as\n%s\nand opens as\n%s", label, want, p.lines[label])
		}
	}
	if !bytes.Contains(facts, []byte("\nevents: ")) {
		t.Fatal("the list of facts is cut short")
	}
}

func portray(t *testing.T, c *save.Campaign) *portrait {
	t.Helper()
	p := &portrait{t: t, lines: map[string]string{}}
	p.add("undo", c.CanUndo())
	earlier, err := c.GameAt(1)
	must(t, err)
	p.add("world after turn 1", earlier.View(true))
	p.addJournal(c)
	p.addBranches(c)
	must(t, c.Read(func(g *campaign.Game, h campaign.History) error {
		p.addPresent(g)
		p.addHistory(h)
		return nil
	}))
	return p
}

func (p *portrait) addPresent(g *campaign.Game) {
	p.add("prompt", g.Prompt())
	p.add("world", g.View(true))
	for _, rule := range g.HouseRules() {
		if rule.Key == "army.side" {
			p.add("rule "+rule.Key, rule.Value)
		}
	}
	if encounter, waiting := g.Encounter(g.Prompt().Battle); waiting {
		p.add("setup", encounter.Setup)
	}
	if fight, begun := g.Fight(); begun {
		p.add("board", fight.Board())
		p.add("blows", blowsOf(fight.Record()))
	}
}

func (p *portrait) addHistory(h campaign.History) {
	entries, err := h.Entries()
	must(p.t, err)
	for i, entry := range entries {
		p.add(fmt.Sprint("entry ", i), entry)
	}
	events, err := h.Events(view.Span{})
	must(p.t, err)
	for _, event := range events {
		p.add(fmt.Sprint("event ", event.ID), event)
		if event.Rule == "battle.result" {
			record, _, err := h.Battle(event.Battle)
			must(p.t, err)
			p.add(fmt.Sprint("result of ", event.Battle), record.Result)
			p.add(fmt.Sprint("blows of ", event.Battle), blowsOf(record))
		}
	}
	p.add("events", len(events))
}

// blowsOf counts a battle's blows, and hashes who struck whom with what dice.
func blowsOf(record view.BattleRecord) string {
	hash := sha256.New()
	for _, b := range record.Replay.Blows {
		fmt.Fprintf(hash, "%s %d %d %d %d\n", b.Rule, b.Piece, b.Target, b.Rolls(), b.Damage)
	}
	return fmt.Sprintf("%d %.8x", len(record.Replay.Blows), hash.Sum(nil))
}

func (p *portrait) addJournal(c *save.Campaign) {
	for name, list := range map[string]func() ([]view.Note, error){"notes": c.Notes, "struck": c.Struck, "rewritten": c.Rewritten} {
		all, err := list()
		must(p.t, err)
		p.add(name, len(all))
		for _, note := range all {
			p.add(fmt.Sprint("note ", note.ID), note)
			for _, photo := range note.Photos {
				content, err := c.Photo(photo.ID)
				must(p.t, err)
				p.add(fmt.Sprint("photo ", photo.ID), content)
			}
		}
	}
	drafts, err := c.Drafts()
	must(p.t, err)
	p.add("drafts", drafts)
	exported, _ := c.LastExport()
	p.add("exported", exported)
	slices.Sort(p.order)
}

// addBranches takes up each branch, and ends on the one that was being played.
func (p *portrait) addBranches(c *save.Campaign) {
	branches, err := c.Branches()
	must(p.t, err)
	p.add("branch list", branches)
	current := branches[slices.IndexFunc(branches, func(b save.Branch) bool { return b.Current })]
	for _, branch := range branches {
		if branch != current {
			must(p.t, c.Switch(branch.ID))
			p.add(fmt.Sprint("world of branch ", branch.ID), worldOf(p.t, c))
			p.add(fmt.Sprint("events of branch ", branch.ID), len(now(p.t, c).Events))
			must(p.t, c.Switch(current.ID))
		}
	}
}
