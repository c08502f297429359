package campaign_test

import (
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"triban/campaign"
	"triban/campaign/view"
)

// A pause is a campaign at one of its prompts, for a fuzz target to start from.
type pause struct {
	game  *campaign.Game
	state []byte
	past  record
}

// The pauses. The battles are of each resolver: on screen, and on a table.
const (
	atOrders = iota
	inCrownWar
	onScreen
	onTable    = onScreen + 3
	pauseKinds = onTable + 3
)

var pauses [pauseKinds]*pause

func pauseAt(tb testing.TB, which int) *pause {
	if pauses[which] != nil {
		return pauses[which]
	}
	roses := campaign.Options{Seed: 1, Scenario: "roses"}
	var p *pause
	switch resolver := (which - onScreen + 3) % 3; {
	case which == atOrders:
		p = begun(tb, campaign.Options{Seed: 7, Tribans: 6, Realms: []string{"r1"}, Set: []string{"army.side=4", "diplomacy.feuds=false", "play.boldness=-50"}})
	case which == inCrownWar:
		p = begun(tb, roses)
	case which < onTable:
		p = pauseAt(tb, onTable+resolver).copy(tb)
		p.do(tb, view.Action{Option: view.Reconsider})
		p.do(tb, view.Action{Option: view.Command})
		for range 12 {
			p.do(tb, p.game.Advice()[0].Action)
		}
	default:
		p = beforeBattle(tb, []view.Resolver{view.FieldResolver, view.LoreResolver, view.RaidResolver}[resolver])
		p.do(tb, view.Action{Option: view.Table})
	}
	_, p.state = stored(tb, p.game)
	pauses[which] = p
	return p
}

func begun(tb testing.TB, o campaign.Options) *pause {
	g, founding, err := campaign.New(o)
	if err != nil {
		tb.Fatal(err)
	}
	p := &pause{game: g}
	p.past.add(founding)
	return p
}

func beforeBattle(tb testing.TB, resolver view.Resolver) *pause {
	var p *pause
	switch resolver {
	case view.FieldResolver:
		p = begun(tb, campaign.Options{Seed: 7, Tribans: 6, Umpire: true, Set: []string{"army.side=4"}})
	case view.LoreResolver:
		p = pauseAt(tb, inCrownWar).copy(tb)
	default:
		p = pauseAt(tb, atOrders).copy(tb)
		options := p.game.Prompt().Options
		raid := options[slices.IndexFunc(options, func(o view.Option) bool { return o.Order == view.Raid })]
		p.do(tb, view.Action{Option: raid.ID, Args: map[string]string{"target": raid.Args[0].Choices[0].ID}})
		p.do(tb, view.Action{Option: view.EndTurn})
	}
	for range 100 {
		prompt, next := p.game.Prompt(), view.Action{Option: view.PlayOut, Args: map[string]string{"until": "battle"}}
		if encounter, _ := p.game.Encounter(prompt.Battle); prompt.Kind == view.AskBattle && encounter.Setup.Resolver == resolver {
			return p
		}
		if prompt.Kind == view.AskBattle || resolver == view.RaidResolver {
			next = view.Action{Option: view.Delegate}
		}
		p.do(tb, next)
	}
	tb.Fatalf("no %s battle came", resolver)
	return nil
}

func (p *pause) copy(tb testing.TB) *pause {
	g, err := p.game.WithState(p.state)
	if err != nil {
		tb.Fatal(err)
	}
	return &pause{game: g, state: p.state, past: record{events: slices.Clip(p.past.events), entries: slices.Clip(p.past.entries), battles: slices.Clip(p.past.battles)}}
}

func (p *pause) do(tb testing.TB, action view.Action) {
	tb.Helper()
	change, err := p.game.Apply(action)
	if err != nil {
		tb.Fatalf("%v: %v", action, err)
	}
	p.past.add(change)
}

// goesOn wants a game that is whole, can be stored, and can be played to the end of the turn and told.
func (p *pause) goesOn(t *testing.T) {
	t.Helper()
	state, err := p.game.State()
	if err == nil {
		p.game, err = p.game.WithState(state)
	}
	if err != nil {
		t.Fatal(err)
	}
	if p.game.Prompt(); !p.game.Over() {
		p.do(t, view.Action{Option: view.PlayOut})
	}
	if err := p.game.Check(); err != nil {
		t.Fatal(err)
	}
	p.past.chronicle(t, p.game)
}

// refusedPlainly wants an error that is meant for the player.
func refusedPlainly(t *testing.T, err error) {
	t.Helper()
	if _, refusal := errors.AsType[view.Refusal](err); !refusal || err.Error() == "" || strings.Contains(err.Error(), "%!") && !strings.Contains(err.Error(), `"`) {
		t.Fatalf("%q is no refusal", err)
	}
}

func namesFile(t *testing.T, err error, path string) {
	t.Helper()
	if !strings.Contains(err.Error(), filepath.Base(path)) || strings.ContainsRune(err.Error(), '\x1b') {
		t.Fatalf("the error does not name the file, or holds an escape: %q", err)
	}
}

func fuzzedFile(t *testing.T, name, text string) string {
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

var storedValue = regexp.MustCompile(`"\w+":("[^"]*"|-?\d+|true|\[[^\[\]{}]*\]|\{[^\[\]{}]*\})`)

// A document is stored JSON. Changing one value gets further into the engine than changing bytes does.
type document struct {
	text   []byte
	values [][]int
}

func documentOf(text []byte) document {
	return document{text, storedValue.FindAllSubmatchIndex(text, -1)}
}

var likelyDamage = []string{"null", "0", "-1", "1", "2", "7", "999", `""`, `"x"`, "[]", "{}", "[null]", "[999]", "[{}]", "false"}

// damaged replaces a value with another of the document's, a likely piece of damage, or any text.
func (d document) damaged(t *testing.T, which, how uint16, text string) []byte {
	const stride = 7919 // the fuzzer changes a number by a little, which must reach all of the document
	at := d.values[int(which)*stride%len(d.values)]
	switch other := d.values[int(how/4)*stride%len(d.values)]; how % 4 {
	case 0:
		text = string(d.text[other[2]:other[3]])
	case 1, 2:
		text = likelyDamage[int(how/4)%len(likelyDamage)]
	}
	t.Logf("with %s for %.200s", text, d.text[at[0]:at[1]])
	return slices.Concat(d.text[:at[2]], []byte(text), d.text[at[3]:])
}
