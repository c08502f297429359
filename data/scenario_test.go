package data_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"triban/data"
)

func loadScenarioText(t *testing.T, text string) (data.Scenario, error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "mine.toml")
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
	return data.LoadScenario(path)
}

func TestAScenarioChangesOnlyWhatItNames(t *testing.T) {
	const text = "tribans = 9\n\n[rules.army]\nsize = 7\n\n[rules.empire]\nlink_payment = \"Empire\"\n"
	before := data.DefaultScenario().Rules
	want := before
	want.Army.Size, want.Empire.LinkPayment = 7, data.PayEmpire
	for _, variant := range []string{text, "\uFEFF" + strings.ReplaceAll(text, "\n", "\r\n")} {
		s, err := loadScenarioText(t, variant)
		if err != nil || s.Tribans != 9 || s.Rules != want {
			t.Errorf("%q gave %d Tribans, %+v, %v", variant, s.Tribans, s.Rules, err)
		}
	}
	if data.DefaultScenario().Rules != before {
		t.Error("loading a scenario changed the default")
	}
}

func TestABadScenarioIsRefusedWithItsLine(t *testing.T) {
	for text, words := range map[string][]string{
		"tribans = 9\n[rules.army]\nsise = 7":                {"line 3", "rules.army.sise", "did you mean rules.army.size?"},
		"\n[rules.armey]\nsize = 7":                          {"line 2", "did you mean rules.army"},
		"[rules.army]\n\n\nsize = 99":                        {"line 4", "army.size", "1 to 16", "99"},
		"[rules]\nfog.enabled = true\narmy.size = 0":         {"line 3", "army.size"},
		"[rules.empire]\nlink_payment = \"nobody\"":          {"line 2", "trader, empire or founding"},
		"[rules.army]\nsize = 99\n[rules.order]\nneed = 99 ": {"line 2", "line 4"},
		"[rules.army]\nsize = \"twelve\"":                    {"line 2"},
		"tribans = 9\ntribans 10":                            {"line 2"},
	} {
		_, err := loadScenarioText(t, text)
		wantRefusal(t, err, append(words, "mine.toml")...)
	}
}

func TestScenariosAreFoundByName(t *testing.T) {
	if s, err := data.LoadScenario("Default"); err != nil || s.Rules != data.DefaultScenario().Rules {
		t.Errorf("the default scenario gave %v", err)
	}
	_, err := data.LoadScenario("defualt")
	wantRefusal(t, err, `"defualt"`, "default")
	_, err = data.LoadScenario(filepath.Join(t.TempDir(), "gone.toml"))
	wantRefusal(t, err, "gone.toml")
}

func TestEachPartOfAScenarioNamesItsFault(t *testing.T) {
	for text, want := range map[string]string{
		"[victory]\nyears = 3\nplayer = \"Kent\"":                           `3: a scenario has no key "victory.player": move it above the first [heading]`,
		"[[realms]]\nname = \"A\"":                                          "1: a scenario has no key \"realms\": did you mean realm?",
		"[[realm]]\nname = \"A\"\ncolour = \"gren\"":                        `(did you mean "green"?)`,
		"[[realm]]\ncards = 1":                                              "1: this realm has no name",
		"[[character]]\nrealm = \"A\"\ntraits = [\"bold\", \"cautious\"]":   "3: a character has two traits at most",
		"[[relation]]\nbetween = [\"A\", \"B\"]\nscore = 9":                 "3: relation.score takes 0 to 7",
		"[[war]]\nbetween = [\"A\"]":                                        "2: war.between takes a list of 2",
		"[calendar]\nfirst_year = 0":                                        "2: calendar.first_year takes a year other than 0",
		"[words]\nkingdon = \"x\"":                                          "did you mean words.kingdom?",
		"[words]\nking = \"\\u001b[2J\"":                                    "2: words.king cannot be",
		"[[people]]\nname = \"A\"\nlike = \"stepe\"":                        `3: there is no people "stepe": did you mean "steppe"?`,
		"[[people]]\nname = \"A\"\nmen = []":                                "3: people.men needs one name",
		"[[people]]\nname = \"A\"\nlikes.swamp = 3":                         `3: a scenario has no key "people.likes.swamp"`,
		"[[people]]\nname = \"A\"\narmy.muster = [\n{ like = \"Speers\" }]": `4: no army has troops called "Speers": did you mean "Spears"?`,
		"[[people]]\nname = \"A\"\n[people.army.hero]\ndefence = 9":         "4: defence is 9",
		" \n":                     "is empty",
		"Tribans 9\nname = \"A\"": "1: this is not TOML",
		"[[raid.faction]]\nname = \"A\"\npeople = \"elves\"\n[[raid.warrior]]\nname = \"Elf\"\nlike = \"Ceorl\"\npeople = \"elves\"": `1: there is no people "elves"`,
		"only_peoples = true":                                                     "1: only_peoples leaves the world empty",
		"[[event]]\nkey = \"plage\"\nweight = 1":                                  `2: there is no event "plage" to change: did you mean "plague"?`,
		"[[event]]\ntitle = \"A\"\ntext = \"{relm}\"":                             `3: an event has no field {relm}: did you mean "realm"?`,
		"[[event]]\nkey = \"plague\"\ntriban = \"A\"":                             "3: only an event that is set for a date",
		"[[event]]\nkey = \"plague\"\nyear = 5\nseason = \"winter\"":              "4: event.season takes spring, summer or autumn",
		"calendar.first_year = 9\n[[event]]\nkey = \"plague\"\nyear = 5":          "4: the year 5 is outside the campaign",
		"[[event]]\nkey = \"plague\"\n[[event.choice]]\nlabel = \"a\"\nprice = 1": "5: the first choice must be free",
		"[[lore.card]]\nname = \"Wildfyre\"\ncost = 1":                            `2: there is no lore card "Wildfyre" to change: did you mean "Wildfire"?`,
		"[lore]\nonly_cards = true":                                               "1: the lore deck needs 12 cards",
		"[phrases.report]\nclosng = \"a\"":                                        `did you mean "closing"?`,
		"[phrases.names]\n\"battle.name\" = \"Fight at {plaice}\"":                `2: phrases.names.battle.name has no field {plaice}: did you mean "place"?`,
		"map = \"maps\\old.csv\"":                                                 "1: this is not TOML (invalid escape character U+006F 'o'): write / in a file's path",
		"name = The South":                                                        "put the words after = in quotes",
		"player Kent\ntribans = 9":                                                "1: this is not TOML",
		"centres = [\"A\",\n\n[victory]\nyears = 1":                               "1: this is not TOML",
	} {
		_, err := loadScenarioText(t, text)
		if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "\n") {
			t.Errorf("%q gave %v, want only %s", text, err, want)
		}
	}
}

func TestASlipInTheTOMLHidesNoOtherFault(t *testing.T) {
	_, err := loadScenarioText(t, "name = Kent\ntribans = 2\n[[realm]\nname = \"A\"\n[words]\nking = \"a\nqeen = \"b\"\nqeen = \"c\"")
	wantRefusal(t, err, "line 1: this is not TOML", "line 2: tribans takes", "line 3: this is not TOML", "line 6: this is not TOML", "line 7: a scenario has no key", "line 8: this is not TOML")
}

// opened is all that a scenario holds, on a map of three.
func opened(t *testing.T, text string) []any {
	t.Helper()
	s, _ := loadScenarioText(t, text)
	opening, err := s.Open([]data.Site{{Name: "Léon"}, {Name: "King's Lynn"}, {Name: "Ely"}}, false)
	if err != nil {
		t.Fatal(err)
	}
	return []any{opening, s.Rules, s.Peoples, s.Armies, s.News, s.Calendar, s.Words}
}

func TestAScenarioAsPeopleSaveItIsTheSame(t *testing.T) {
	const clean = `player = "Fens"
[calendar]
first_year = -264
[[realm]]
name = "Fens"
tribans = ["King's Lynn", "Léon"]
colour = "red"
[[character]]
realm = "Fens"
name = "Ann “the Red”"
female = true
[[event]]
key = "plague"
effect = { all_unrest = 1 }
`
	want := opened(t, clean)
	windows, _ := charmap.Windows1252.NewEncoder().String(clean)
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	for name, text := range map[string]string{
		"Windows-1252":     windows,
		"from a page":      "```toml\n" + strings.Replace(clean, "red", "ｒｅｄ.", 1) + "```\n",
		"UTF-16":           utf16,
		"a title":          "My Fenland campaign, 2nd draft\n\n" + strings.ReplaceAll(clean, "\n", "\r\n \r\n"),
		"letter case":      strings.NewReplacer("[[realm]]", "[[Realm]]", "name =", "NAME =", `"red"`, `"Red"`, "true", "TRUE", "Léon", "LÉON", "plague", "Plague").Replace(clean),
		"other spellings":  strings.NewReplacer("colour", "color", "first_year", "first-year", "-264", `"264 B.C."`, "true", `"yes"`, "[[event]]", "[event]", "é", "e\u0301").Replace(clean),
		"a word processor": strings.NewReplacer(`"Fens"`, "“Fens”", `"King's Lynn"`, "‘King’s Lynn’", `"red"`, `"red”`, "-264", "–264", " = ", "\u00a0= ").Replace(clean),
	} {
		t.Run(name, func(t *testing.T) {
			if diff := cmp.Diff(want, opened(t, text)); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestWhatIsBuiltInCanBeWrittenAsAScenario(t *testing.T) {
	builtIn := data.DefaultScenario()
	var text string
	for _, part := range data.ScenarioParts() {
		written, _ := data.ScenarioPart(part)
		text += written + "\n"
	}
	s, err := loadScenarioText(t, "only_peoples = true\nonly_events = true\n"+text)
	if err != nil {
		t.Fatal(err)
	}
	want := []any{builtIn.Peoples, builtIn.Armies, builtIn.News, data.Lore().Cards, data.Lore().Commands, new(data.Scenario).VoicePhrases("report"), data.Raids()}
	if diff := cmp.Diff(want, []any{s.Peoples, s.Armies, s.News, s.Lore.Cards, s.Lore.Commands, s.Phrases["report"], s.Raid}); diff != "" {
		t.Error(diff)
	}
}

func TestAScenarioLeavesWhatIsBuiltInAlone(t *testing.T) {
	stored := func() string {
		text, _ := json.Marshal([]any{data.DefaultScenario(), data.Lore(), data.Raids(), new(data.Scenario).VoicePhrases("annalist")})
		return string(text)
	}
	before := stored()
	s, err := data.LoadScenario("guide.toml")
	if s.VoicePhrases("annalist"); err != nil || stored() != before {
		t.Errorf("loading changed what is built in, or failed: %v", err)
	}
	if slices.ContainsFunc(s.News, func(n data.News) bool {
		return n.Key == "plague" || n.Key == "famine" && (n.Weight != 12 || len(n.Choices) != 2)
	}) {
		t.Error("the plague was not removed, or the famine not changed")
	}
}
