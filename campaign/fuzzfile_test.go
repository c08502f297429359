package campaign_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"triban/campaign"
	"triban/campaign/view"
)

// FuzzArmies wants a list that is taken to stand on the table, and to be raised and fought as a people's own.
func FuzzArmies(f *testing.F) {
	f.Add("Army,Name,Role,How many\nRomans,Hastati,heavy foot,4\n,Velites,Ps,x3\n,Consul,mounted general,1\nGauls,Noble cavalry,,24 figures", false)
	f.Add("Name;Type;Size;Speed;Melee;Ranged;Defence;Attacks;Nerve;Points;Special\nPikes;infantry;regiment;5;4+;-;4+;15;14/16;125;phalanx, crushing 1", true)
	f.Fuzz(func(t *testing.T, text string, raised bool) {
		path := fuzzedFile(t, "figures.csv", text)
		if raised {
			g, founding, err := campaign.New(campaign.Options{Seed: 7, Tribans: 6, Umpire: true, Set: []string{"army.side=4"}, Armies: []string{"all=" + path}})
			if err != nil {
				namesFile(t, err, path)
				return
			}
			p := &pause{game: g}
			p.past.add(founding)
			p.goesOn(t)
			p.goesOn(t)
			return
		}
		action, _, err := campaign.OwnFigures(path)
		if err != nil {
			namesFile(t, err, path)
			return
		}
		p := pauseAt(t, onTable).copy(t)
		p.do(t, action)
		if _, err := p.game.Briefing(&p.past, campaign.BriefingOptions{}); err != nil {
			t.Fatal(err)
		}
	})
}

func formFor(tb testing.TB, p *pause) string {
	briefing, err := p.game.Briefing(&p.past, campaign.BriefingOptions{})
	if err != nil {
		tb.Fatal(err)
	}
	text := fmt.Sprintf("battle = \"%v\"\nwinner = \"attacker\"\nreport = '''So.'''\n", briefing.Form.Battle)
	if briefing.Form.Raid != nil {
		text += "gold = [5, 3]\nsettlements = [1, 0]\n"
	}
	for i, unit := range briefing.Form.Units {
		text += fmt.Sprintf("[[unit]]\nid = %q\nstate = %q\n", unit.ID, []string{"fresh", "routed", "battered", "destroyed"}[i%4])
	}
	for i, character := range briefing.Form.Characters {
		text += fmt.Sprintf("[[character]]\nid = \"%v\"\nstate = %q\n", character.ID, []string{"unhurt", "killed"}[i%2])
	}
	return text
}

func FuzzResultForm(f *testing.F) {
	for resolver := range uint8(3) {
		f.Add(resolver, formFor(f, pauseAt(f, onTable+int(resolver))))
	}
	f.Fuzz(func(t *testing.T, resolver uint8, text string) {
		p, path := pauseAt(t, onTable+int(resolver%3)).copy(t), fuzzedFile(t, "form.toml", text)
		form, err := p.game.ReadForm(&p.past, path)
		if err != nil {
			namesFile(t, err, path)
			return
		}
		following, err := p.game.Consequences(&p.past, form)
		if err != nil {
			refusedPlainly(t, err)
			return
		}
		p.do(t, following.Action)
		p.goesOn(t)
	})
}

func fuzzBattleFiles(f *testing.F, resolver string, examples ...string) {
	for _, name := range examples {
		text, err := os.ReadFile("../docs/battles/" + name)
		if err != nil {
			f.Fatal(err)
		}
		var kept strings.Builder
		for line := range strings.Lines(string(text)) {
			if line, _, _ = strings.Cut(line, "#"); strings.TrimSpace(line) != "" && !strings.HasPrefix(line, "resolver") {
				kept.WriteString(strings.TrimSpace(line) + "\n")
			}
		}
		f.Add(kept.String())
	}
	f.Fuzz(func(t *testing.T, text string) {
		path := fuzzedFile(t, "battle.toml", "resolver = '"+resolver+"'\n"+text)
		battle, err := campaign.LoadBattle(path)
		if err != nil {
			namesFile(t, err, path)
			return
		}
		lines, err := battle.Fight(1, []view.General{view.SimpleGeneral, view.RandomGeneral})
		if err != nil || lines[len(lines)-1].Rule != "battle.result" {
			t.Fatal("a file that loads cannot be fought:", err)
		}
	})
}

func FuzzLoreFile(f *testing.F) { fuzzBattleFiles(f, "lore", "towton.toml") }

func FuzzRaidFile(f *testing.F) { fuzzBattleFiles(f, "raid", "raid.toml", "tarn.toml") }

// FuzzPhrases puts a scenario's own phrase and word into a history.
func FuzzPhrases(f *testing.F) {
	f.Add("kingdom.trade-cards", "{realm} [has {count}|{?rolls}has none].", "shire")
	f.Add("war.conquest", "{realm.x} [[{", "")
	f.Fuzz(func(t *testing.T, key, phrase, word string) {
		text := fmt.Sprintf("tribans = 6\n[words]\ntriban = %q\n[phrases.events]\n%q = %q", word, key, phrase)
		if err := survives(t, text, 0, 1); err != nil {
			namesFile(t, err, "mine.toml")
		}
	})
}
