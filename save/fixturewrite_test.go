package save_test

import (
	"bytes"
	"flag"
	"fmt"
	"image"
	"image/jpeg"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"triban/campaign"
	"triban/campaign/view"
	"triban/save"
)

const (
	fixtureCommand = "go test ./save -run WriteFixtures -write-fixtures"
	// lastWords end the journal of every fixture.
	lastWords = "Put away for the night"
)

var (
	writeFixtures   = flag.Bool("write-fixtures", false, "write the fixtures of the present format")
	replaceFixtures = flag.Bool("replace-fixtures", false, "with -write-fixtures, replace those of a format that was never released")
)

var recipes = map[string]func(*testing.T) *save.Campaign{
	"mid-turn":  inMidTurn,
	"mid-field": func(t *testing.T) *save.Campaign { return halfFought(t, before(t, warlike, view.FieldResolver)) },
	"mid-lore":  func(t *testing.T) *save.Campaign { return halfFought(t, before(t, roses, view.LoreResolver)) },
	"mid-raid":  func(t *testing.T) *save.Campaign { return halfFought(t, before(t, raiding, view.RaidResolver)) },
	"table":     atTheTable,
	"journal":   writtenUp,
}

var (
	warlike = campaign.Options{Name: `The "Long" War`, Seed: 7, Tribans: 6, Umpire: true, Set: []string{"army.side=5"}}
	raiding = campaign.Options{Seed: 7, Tribans: 6, Realms: []string{"r1"}, Set: []string{"diplomacy.feuds=false", "play.boldness=-50"}}
	roses   = campaign.Options{Seed: 1, Scenario: "roses", Umpire: true}
)

func fixtureFolder(t testing.TB) string {
	t.Helper()
	return fmt.Sprint("testdata/format", number(t, database(t, played(t, 0)), "PRAGMA user_version"))
}

func TestWriteFixtures(t *testing.T) {
	if !*writeFixtures {
		t.Skip("it needs -write-fixtures")
	}
	folder := fixtureFolder(t)
	if _, err := os.Stat(folder); err == nil && !*replaceFixtures {
		t.Fatalf("%s is already written. If that format was never released, add -replace-fixtures.", folder)
	}
	files := map[string][]byte{}
	for name, recipe := range recipes {
		c := recipe(t)
		jot(t, c, save.Writing{Text: lastWords})
		files[name+".facts"] = portray(t, c).text()
		if prompt, _ := prompted(t, c); prompt.Kind == view.AskTable {
			files[name+".toml"] = printedForm(t, c)
		}
		must(t, c.Close())
		files[name+".triban"] = read(t, c.Path())
	}
	must(t, os.MkdirAll(folder, 0o777))
	for name, content := range files {
		write(t, filepath.Join(folder, name), content)
	}
}

// until plays what next gives, until it gives nothing.
func until(t *testing.T, c *save.Campaign, next func(*campaign.Game) view.Action) {
	t.Helper()
	for range 300 {
		var action view.Action
		must(t, c.Read(func(g *campaign.Game, _ campaign.History) error {
			action = next(g)
			return nil
		}))
		if action.Option == "" {
			return
		}
		apply(t, c, action)
	}
	t.Fatal("the moment never came: give the recipe another seed")
}

func inMidTurn(t *testing.T) *save.Campaign {
	c := create(t, campaign.Options{Seed: 7, Tribans: 6, Realms: []string{"r1", "r2", "r3", "r4", "r5", "r6"}})
	play(t, c, 1)
	until(t, c, func(g *campaign.Game) view.Action {
		if g.Prompt().Kind == view.AskChoice {
			return view.Action{}
		}
		return view.Action{Option: view.Delegate}
	})
	return c
}

// before plays on, after the first turn, to a battle of one resolver.
func before(t *testing.T, o campaign.Options, resolver view.Resolver) *save.Campaign {
	c, ordered := create(t, o), -1
	play(t, c, 1)
	until(t, c, func(g *campaign.Game) view.Action {
		prompt := g.Prompt()
		raid, open := anyRaid(prompt)
		switch encounter, _ := g.Encounter(prompt.Battle); {
		case prompt.Kind == view.AskBattle && encounter.Setup.Resolver == resolver:
			return view.Action{}
		case o.Umpire && prompt.Kind != view.AskBattle:
			return view.Action{Option: view.PlayOut, Args: map[string]string{"until": "battle"}}
		case open && ordered < g.Turn():
			ordered = g.Turn()
			return raid
		case prompt.Kind == view.AskOrders:
			return view.Action{Option: view.EndTurn}
		}
		return view.Action{Option: view.Delegate}
	})
	return c
}

func anyRaid(prompt view.Prompt) (view.Action, bool) {
	for _, option := range prompt.Options {
		if option.Order != view.Raid || option.Barred != "" {
			continue
		}
		targets := option.Args[0].Choices
		if at := slices.IndexFunc(targets, func(c view.Choice) bool { return c.Barred == "" }); at >= 0 {
			return view.Action{Option: option.ID, Args: map[string]string{option.Args[0].Name: targets[at].ID}}, true
		}
	}
	return view.Action{}, false
}

// halfFought commands the battle that waits until two rounds are over and harm has been done.
func halfFought(t *testing.T, c *save.Campaign) *save.Campaign {
	apply(t, c, view.Action{Option: view.Command})
	until(t, c, func(g *campaign.Game) view.Action {
		fight, begun := g.Fight()
		if !begun || fight.Over() {
			t.Fatal("the battle ended too soon: give the recipe another seed")
		}
		harmed := slices.ContainsFunc(fight.Record().Replay.Blows, func(b view.Blow) bool { return b.Damage > 0 })
		if harmed && fight.Board().Round > 2 {
			return view.Action{}
		}
		return g.Advice()[0].Action
	})
	return c
}

func atTheTable(t *testing.T) *save.Campaign {
	c := before(t, warlike, view.FieldResolver)
	apply(t, c, view.Action{Option: view.Table})
	return c
}

func printedForm(t *testing.T, c *save.Campaign) []byte {
	t.Helper()
	var form bytes.Buffer
	must(t, c.Read(func(g *campaign.Game, h campaign.History) error {
		briefing, err := g.Briefing(h, campaign.BriefingOptions{})
		must(t, err)
		return save.WriteBriefing(&form, &briefing, save.BriefingForm)
	}))
	return form.Bytes()
}

// writtenUp has every kind of the player's own words, a branch that was left, and orders in draft.
func writtenUp(t *testing.T) *save.Campaign {
	c := create(t, ruled)
	play(t, c, 3)
	writeUp(t, c)
	must(t, c.MarkExport(3))
	play(t, c, 1)
	jot(t, c, save.Writing{Text: "This was on the branch that was left."})
	must(t, c.Rewind(3))
	must(t, c.NameBranch(1, "What might have been"))
	apply(t, c, view.Action{Option: view.TakeAdvice})
	return c
}

func writeUp(t *testing.T, c *save.Campaign) {
	var photo bytes.Buffer
	must(t, jpeg.Encode(&photo, image.NewGray(image.Rect(0, 0, 8, 6)), nil))
	png, _ := snapshot(t)
	jot(t, c, save.Writing{Text: "*Wolf & Blake* hold 東京.\n\n- <b>Ur\n- 🐎", Subject: "t2", Turn: 2,
		Photos: []string{png, write(t, filepath.Join(t.TempDir(), "the ŵall.jpg"), photo.Bytes())}})
	jot(t, c, save.Writing{Text: "Take the ford.", Plan: true})
	_, err := c.Revise(jot(t, c, save.Writing{Text: "Second thoughts"}).ID, save.Revision{Struck: new(true)})
	must(t, err)
	_, _, err = c.Ask("Will it rain?", view.Question{Chance: 50})
	must(t, err)
	_, _, err = c.Roll("2d6+1", "Morale", "")
	must(t, err)
	_, err = c.Rename("t3", "O'Neil Reach")
	must(t, err)
	chronicle, err := c.Chronicle(view.Telling{}, false)
	must(t, err)
	must(t, c.Rewrite(chronicle.Years[0].Passages[0], "It began, as ever, with a stolen cow."))
	must(t, c.KeepDraft("note", "Half a sent"))
}
