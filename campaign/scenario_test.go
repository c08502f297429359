package campaign_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"triban/campaign"
	"triban/campaign/view"
	"triban/data"
)

func scenarioFile(tb testing.TB, text string) string {
	tb.Helper()
	path := filepath.Join(tb.TempDir(), "mine.toml")
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		tb.Fatal(err)
	}
	return path
}

// A record is a history in memory.
type record struct {
	events  []view.Event
	entries []view.Entry
	battles []view.BattleRecord
}

func (r *record) add(change view.Change) {
	r.events, r.entries, r.battles = append(r.events, change.Events...), append(r.entries, change.Entries...), append(r.battles, change.Battles...)
}

func (r *record) Events(span view.Span) ([]view.Event, error) {
	return slices.DeleteFunc(slices.Clone(r.events), func(e view.Event) bool { return e.Turn < span.From || e.Turn > cmp.Or(span.To, e.Turn) }), nil
}

func (r *record) Event(id view.EventID) (view.Event, bool, error) { return r.events[id-1], true, nil }
func (r *record) Entries() ([]view.Entry, error)                  { return r.entries, nil }

func (r *record) Battle(id view.BattleID) (view.BattleRecord, bool, error) {
	if at := slices.IndexFunc(r.battles, func(b view.BattleRecord) bool { return b.Setup.ID == id }); at >= 0 {
		return r.battles[at], true, nil
	}
	return view.BattleRecord{}, false, nil
}

// chronicle gives every line of the log, and then the annalist's passages.
func (r *record) chronicle(t *testing.T, g *campaign.Game) (log, told string) {
	t.Helper()
	annals := g.Annals(r, true)
	lines, err := annals.Lines(view.Span{})
	chronicle, untold := annals.Tell(view.Telling{})
	if err = cmp.Or(err, untold); err != nil {
		t.Fatal(err)
	}
	for i := range lines {
		log += lines[i].Text + "\n"
	}
	return log, fmt.Sprint(chronicle)
}

// A played scenario is on eight generated Tribans, where nothing happens unless it says so.
type played struct {
	*campaign.Game
	record
	t *testing.T
}

func playScenario(t *testing.T, text string, o campaign.Options) *played {
	t.Helper()
	const calm = "\n[rules]\ndiplomacy.feuds = false\nwar.start_odds = 400\nwar.attack_odds = 400\nwar.quiet_year = 0\nnews.per_decade = 0"
	o.Scenario, o.Seed = scenarioFile(t, "tribans = 8\n"+text+calm), 1
	g, founding, err := campaign.New(o)
	if err != nil {
		t.Fatal(err)
	}
	p := &played{Game: g, t: t}
	p.add(founding)
	return p.to(0)
}

func (p *played) to(turn int) *played {
	p.t.Helper()
	for p.Turn() < turn {
		p.do(view.Action{Option: view.PlayOut})
	}
	if err := p.Check(); err != nil {
		p.t.Fatal(err)
	}
	return p
}

func (p *played) do(action view.Action) {
	p.t.Helper()
	change, err := p.Apply(action)
	if err != nil {
		p.t.Fatal(err)
	}
	p.add(change)
}

func (p *played) realm(name string) view.Realm {
	p.t.Helper()
	for _, r := range p.View(true).Realms {
		if r.Name == name || r.ID.String() == name {
			return r
		}
	}
	p.t.Fatalf("there is no realm %s", name)
	return view.Realm{}
}

func (p *played) want(what string, got any, want string) {
	p.t.Helper()
	if !strings.Contains(fmt.Sprint(got), want) {
		p.t.Errorf("%s is %.400v, want %s", what, fmt.Sprint(got), want)
	}
}

func (p *played) news(key string) (found []string) {
	for _, e := range p.events {
		if e.Rule == "news.event" && e.Outcome == key && e.Detail == "" {
			found = append(found, fmt.Sprint(e.Turn, " ", e.Realm, " ", e.Triban))
		}
	}
	return found
}

const twoCrowns = `
[[realm]]
name = "North"
tribans = ["t1", "t2", "t3"]
capital = "t2"
cards = 9
colour = "Teal"
base = "raider"
walls = ["t3"]
[[realm]]
name = "South"
tribans = ["t4", "t5"]
imperial_capital = "t7"
[[realm]]
name = "East"
tribans = ["t6", "t7"]
overlord = "south"
`

func roles(r view.Realm) (roles []view.Role, types map[view.CharacterType]bool) {
	types = map[view.CharacterType]bool{}
	for _, c := range r.Characters {
		roles, types[c.Type] = append(roles, c.Role), true
	}
	return roles, types
}

func TestAWorldStartsWithKingdomsAndEmpires(t *testing.T) {
	p := playScenario(t, `player = "North"`+"\ncentres = [\"t1\", \"t5\", \"t8\"]"+twoCrowns, campaign.Options{})
	w, north, south := p.View(true), p.realm("North"), p.realm("South")
	t.Run("realm.start", func(t *testing.T) {
		p.t = t
		p.want("North", fmt.Sprint(north.Rank, north.Kingdoms, north.Capital, " ", north.Base, *north.TradeCards, data.ColourNames()[north.Colour]), "kingdom[[t1 t2 t3]] t2 raider9teal")
		p.want("the player", w.Players, north.ID.String())
		p.want("the realms", len(w.Realms), "3")
		for _, triban := range w.Tribans {
			if triban.Centre != slices.Contains([]view.TribanID{1, 5, 8}, triban.ID) || triban.Garrison != triban.Value || triban.Unrest != 0 {
				t.Errorf("%+v", triban)
			}
		}
	})
	t.Run("kingdom.city", func(t *testing.T) {
		p.t = t
		p.want("the cities", []bool{w.Tribans[0].City, w.Tribans[1].City, w.Tribans[2].City, w.Tribans[2].Walled, w.Tribans[3].City}, "[false true false true true]")
	})
	t.Run("empire.capital", func(t *testing.T) {
		p.t = t
		p.want("South", fmt.Sprint(south.Rank, south.KingdomNames, south.Capital, w.Tribans[6].City), "empire[South East] t7 true")
	})
	t.Run("empire.characters", func(t *testing.T) {
		p.t = t
		p.want("North's court", fmt.Sprint(roles(north)), "[ruler successor colleague colleague] map[administrator:true politician:true warrior:true]")
		p.want("South's court", fmt.Sprint(roles(south)), "[ruler successor colleague colleague colleague] map[administrator:true politician:true warrior:true]")
	})
	p.t = t
	if _, told := p.to(1).chronicle(t, p.Game); strings.Contains(told, "no king anywhere") || !strings.Contains(told, "South") {
		t.Errorf("the chronicle opens untruly: %s", told)
	}
}

func TestAScenarioSetsOutItsMapFilesRealms(t *testing.T) {
	path := scenarioFile(t, "map = \"vale.csv\"\n[[realm]]\nname = \"hill folk\"\ncards = 7\n[[realm]]\nname = \"Coast\"\ntribans = [\"Cove\", \"Dell\"]")
	sheet := "Name,Neighbours,Realm,Centre\nAsh,Birch,Hill Folk,\nBirch,Cove,Hill Folk,yes\nCove,Dell,Hill Folk,\nDell,Elm,,\nElm,,,\n"
	if err := os.WriteFile(filepath.Join(filepath.Dir(path), "vale.csv"), []byte(sheet), 0o666); err != nil {
		t.Fatal(err)
	}
	p := &played{Game: newGame(t, campaign.Options{Scenario: path}), t: t}
	hill := p.realm("r1")
	p.want("the first realm", fmt.Sprint(hill.Kingdoms, hill.Capital, *hill.TradeCards), "[[t1 t2]] t2 7")
	p.want("the rest", fmt.Sprint(p.realm("Coast").Kingdoms, p.realm("Elm").Rank), "[[t3 t4]]triban")
}

func TestAScenariosCharactersAndBonds(t *testing.T) {
	p := playScenario(t, twoCrowns+`
[[character]]
realm = "North"
name = "Ida"
house = "Iding"
type = "Politician"
points = 22
age = 51
female = true
traits = ["cruel"]
ambition = "wealth"
[[war]]
between = ["North", "South"]
[[relation]]
between = ["t8", "North"]
score = "Good Ally"
married = true
peace_years = 2
[[federation]]
name = "The Pact"
members = ["t8", "North"]`, campaign.Options{Umpire: true})
	w, court := p.View(true), p.realm("North").Characters
	c := court[0]
	p.want("the ruler", []any{c.Name, c.House, c.Role, c.Type, c.Points, c.Age, c.Female, c.Traits[0], c.Ambition}, "[Ida Iding ruler politician 22 51 true cruel wealth]")
	p.want("the heir's house", court[1].House, "Iding")
	p.want("the war", w.Relations[0], "{r1 r2 7 war true")
	p.want("the alliance", []any{w.Relations[1].Score, w.Relations[1].Married, w.Relations[1].TruceUntil}, "[1 true 6]")
	p.want("the federation", w.Federations, "Pact r3 [r3 r1]")
}

func TestAScenariosVictory(t *testing.T) {
	for _, c := range []struct {
		name, terms string
		// taken are given to North after the first turn.
		taken []string
		won   int
		text  string
	}{
		{"hold", `hold = ["t1", "t8"]`, []string{"t8"}, 2, "(1 of 2)"},
		{"outlive", `outlive = ["t8"]`, []string{"t8"}, 2, "Outlive"},
		{"survive", "survive = 1\ntext = \"Hold on\"", nil, 3, "Hold on: last for 1 year"},
		{"all", "tribans = 4\ncards = 900", []string{"t8"}, 0, "Rule 4 Tribans (3 of 4); bank 900 cards (9 of 900)"},
		{"any", "tribans = 4\ncards = 900\nneeds = \"any\"", []string{"t8"}, 2, "; or bank"},
		{"a plain goal", `goal = "crown"`, nil, 1, "Found a kingdom"},
		{"years", "goal = \"share\"\nyears = 1", nil, 3, "(3 of 4)"},
	} {
		t.Run(c.name, func(t *testing.T) {
			p := playScenario(t, `player = "North"`+twoCrowns+"[victory]\n"+c.terms, campaign.Options{})
			p.want("the goal", p.View(false).GoalText, c.text)
			for turn := 1; turn <= cmp.Or(c.won, 3); turn++ {
				if p.to(turn).Over() != (turn == c.won) {
					t.Fatalf("after turn %d, over is %v", turn, p.Over())
				}
				if turn == 1 && c.taken != nil {
					p.do(view.Action{Option: "edit.give", Args: map[string]string{"triban": c.taken[0], "realm": "r1"}})
				}
			}
		})
	}
	own := twoCrowns + "[[realm]]\nname = \"Isle\"\ntribans = [\"t8\"]\nvictory = { cards = 77 }\n[victory]\nsurvive = 1"
	p := playScenario(t, own, campaign.Options{Realms: []string{"Isle"}})
	p.want("a realm's own goal", p.View(false).GoalText, "Bank 77 cards")
	p.want("a chosen goal", playScenario(t, own, campaign.Options{Goal: view.GoalEmpire}).View(false).GoalText, "Found an empire")
	p.want("an umpire's end", playScenario(t, own, campaign.Options{Umpire: true}).to(3).Over(), "false")
}

func TestEventsComeOnTheirDates(t *testing.T) {
	p := playScenario(t, `player = "North"`+twoCrowns+`
[calendar]
first_year = "1 BC"
seasons = ["thaw", "heat", "fall"]
[[event]]
title = "Comet"
text = "A comet hangs over {triban}."
year = -1
season = "Heat"
triban = "t3"
effect = { cards = 50 }
choice = [{ label = "Pray" }, { label = "Feast", price = 1 }]
[[event]]
key = "harvest"
year = "AD 1"
everywhere = true`, campaign.Options{})
	p.to(1).do(view.Action{Option: view.EndTurn})
	for p.Prompt().Rule != "news.event" {
		p.do(view.Action{Option: view.Delegate})
	}
	p.want("the question", p.Prompt(), "A comet hangs over "+p.Map().Areas[2].Name+". [{pray Pray")
	if cards := *p.realm("North").TradeCards; cards < 50 {
		t.Errorf("North has %d cards", cards)
	}
	restored, err := campaign.Restore(stored(t, p.Game))
	if err != nil {
		t.Fatal(err)
	}
	p.Game = restored
	p.want("the date", p.to(3).Prompt().Question, "Thaw, 1.")
	p.want("the comet", p.to(4).news("comet"), "[2 r1 t3]")
	p.want("the harvests", regexp.MustCompile(` t\d`).ReplaceAllString(fmt.Sprint(p.news("harvest")), ""), "[4 r1 4 r2 4 r3]")
	_, told := p.chronicle(t, p.Game)
	p.want("the chronicle", told, "comet hangs over")
}

func TestAnEventCanStartAWar(t *testing.T) {
	p := playScenario(t, twoCrowns+"[[event]]\ntitle = \"Insult\"\ntext = \"{other} insults {realm}.\"\nyear = 1\nrealm = \"North\"\nother = \"South\"\neffect.war = true", campaign.Options{Umpire: true})
	p.want("the relation", p.to(1).View(true).Relations[0], "{r1 r2 7 war")
}

func TestOnlyAScenariosOwnChanceEventsCome(t *testing.T) {
	p := playScenario(t, "only_events = true\n[[event]]\ntitle = \"Fog\"\ntext = \"Fog lies on {triban}.\"", campaign.Options{Umpire: true, Set: []string{"news.per_decade=30"}}).to(1)
	p.want("the fogs", len(p.news("fog")), "8")
}

func TestAScenariosPeopleNameTheWorldAndFillItsArmies(t *testing.T) {
	p := playScenario(t, `only_peoples = true
[[people]]
name = "Sea Folk"
like = "coast"
men = ["Ned"]
women = ["Nan"]
stems = ["Zor", "Zul", "Zan"]
endings.any = ["ay", "ock", "ish"]
army.muster = [{ name = "Pikes", like = "spears", attacks = 21 }]`, campaign.Options{Umpire: true})
	for _, triban := range p.View(true).Tribans {
		unit, ruler := triban.Units[0], p.realm(triban.Name).Characters[0]
		p.want("a Triban", []any{triban.People, triban.Name[:1], unit.Profile.Name, unit.Profile.Attacks, ruler.Name[:1]}, "[Sea Folk Z Pikes 21 N]")
	}
}

func TestAScenariosWordsAndPhrasesReachWhatIsShown(t *testing.T) {
	p := playScenario(t, `player = "North"`+twoCrowns+`
[[realm]]
name = "King's Isle"
tribans = ["t8"]
[words]
king = "earl"
kingdom = "earldom"
triban = "hundred"
"Trade card" = ["penny", "pence"]
[phrases.events]
realm.start.kingdom = "{realm} is an old kingdom."
[phrases.annalist]
closing = "So ends {year}."
[calendar]
first_year = 900
[victory]
tribans = 5`, campaign.Options{}).to(1)
	log, told := p.chronicle(t, p.Game)
	w := p.View(false)
	p.want("the title and the goal", []string{p.realm("North").Title, w.GoalText, w.Today()}, "[Earldom of North Rule 5 hundreds (3 of 5) summer, 900]")
	p.want("the log", log, "North is an old earldom.")
	p.want("a name", log, "King's Isle begins as a lone hundred")
	p.want("the chronicle", told, "So ends 900.")
	shown := []string{log, p.Prompt().Question}
	for _, option := range slices.Concat(p.Prompt().Options, p.Pen()) {
		shown = append(shown, option.Label, option.Note, option.Barred)
	}
	for _, rule := range p.Rules() {
		if strings.HasPrefix(string(rule.ID), "kingdom.") {
			shown = append(shown, rule.Title, rule.Text)
		}
	}
	if left := regexp.MustCompile(`.{0,20}\b([Kk]ingdoms?|Tribans?|cards?) .{0,20}`).FindAllString(strings.Join(shown, "\n"), -1); left != nil {
		t.Errorf("the game's own words are left in %q", left)
	}
}

func TestLoreBattlesAreFoughtWithAScenariosCards(t *testing.T) {
	roses, _ := data.ScenarioCopy("roses")
	g := newGame(t, campaign.Options{Seed: 1, Umpire: true, Scenario: scenarioFile(t, roses+"[lore]\nonly_commands = true\ncommand = [{ name = \"All Forward\", copies = 30, units = 6 }]")})
	p := &played{Game: g, t: t}
	for turn := 1; len(p.battles) == 0; turn++ {
		p.to(turn)
	}
	var cards []string
	for _, blow := range p.battles[0].Replay.Blows {
		if blow.Outcome == "played" {
			cards = append(cards, blow.Card)
		}
	}
	p.want("the cards played", slices.Compact(cards), "[All Forward]")
}

func TestRaidsAreFoughtWithAScenariosFactionsAndCards(t *testing.T) {
	p := playScenario(t, `only_peoples = true
[[people]]
name = "Sea Folk"
like = "coast"
[raid]
only_conquest = true
conquest = [{ name = "Wreck", suit = "gold", effect = "gold", amount = 2, copies = 9 }]`, campaign.Options{Umpire: true})
	for turn := 1; len(p.battles) == 0 && turn < 30; turn++ {
		p.to(turn)
	}
	raid, err := json.Marshal(p.battles)
	if err != nil || !strings.Contains(string(raid), "Wreck") || strings.Contains(string(raid), "Buried Crock") {
		t.Errorf("no raid was fought with only the scenario's card: %v", err)
	}
	coast, _ := data.Raids().Faction("coast")
	if !slices.ContainsFunc(coast.Warriors, func(w data.Warrior) bool { return strings.Contains(string(raid), w.Name) }) {
		t.Error("no warrior of the coast took part")
	}
}

func TestACopyIsTheSameCampaignAsItsScenario(t *testing.T) {
	for _, name := range data.ScenarioNames() {
		text, err := data.ScenarioCopy(name)
		if err != nil {
			t.Fatal(err)
		}
		builtIn, copied := newGame(t, campaign.Options{Scenario: name, Seed: 4}), newGame(t, campaign.Options{Scenario: scenarioFile(t, text), Seed: 4})
		if fmt.Sprint(stored(t, builtIn)) != fmt.Sprint(stored(t, copied)) {
			t.Errorf("the copy of %s is another campaign", name)
		}
	}
}

func TestEveryExampleIsASoundScenario(t *testing.T) {
	manual, err := os.ReadFile("../docs/scenarios.md")
	if err != nil {
		t.Fatal(err)
	}
	blocks := regexp.MustCompile("(?s)```toml\r?\n(.*?)```").FindAllStringSubmatch(string(manual), -1)
	// The manual's examples add up to one scenario, and so do a copy's.
	var whole strings.Builder
	for _, block := range blocks {
		whole.WriteString(block[1])
	}
	copied, _ := data.ScenarioCopy("default")
	for _, text := range []string{whole.String(), regexp.MustCompile(`(?m)^# `).ReplaceAllString(copied, "")} {
		g := newGame(t, campaign.Options{Scenario: scenarioFile(t, text)})
		if w := g.View(true); g.Check() != nil || len(w.Realms) == len(w.Tribans) || w.Calendar.First == 0 {
			t.Errorf("%s has %d realms: %v", w.Name, len(w.Realms), g.Check())
		}
	}
}

func TestAScenariosFaultsComeAtOnceThoughSomeNeedItsMap(t *testing.T) {
	const text = `tribans = 8
[[realm]]
name = "North"
tribans = ["t1", "t2"]
capitol = "t3"
[[realm]]
name = "South"
tribans = ["t2", "Kent"]
[[character]]
realm = "Nroth"
[[character]]
realm = "t8"
role = "successor"
[[war]]
between = ["t7", "t7"]
[[federation]]
members = ["t1", "t6"]
[victory]
tribans = 9`
	_, _, err := campaign.New(campaign.Options{Scenario: scenarioFile(t, text)})
	want := []string{`5: a scenario has no key "realm.capitol": did you mean realm.capital?`, "5: t3 is not in North", "8: t2 is in North already", `8: the map has no Triban "Kent": a generated world`,
		`10: there is no realm "Nroth": did you mean "North"?`, "13: ", "15: it takes two realms", `17: t1 is no realm, but a part of one: did you mean "North"?`, "19: nobody can hold 9"}
	got := strings.Split(fmt.Sprint(err), "\n")
	if !slices.EqualFunc(got, want, func(got, want string) bool { return strings.Contains(got, "mine.toml, line "+want) }) {
		t.Errorf("got:\n%v", err)
	}
}
