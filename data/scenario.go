package data

import (
	"bytes"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"
	"sync"

	"triban/data/internal/spell"
	"triban/data/internal/textfile"
	"triban/data/internal/tomlfile"
)

// A Scenario is all that a campaign is made from. Only its
// Rules may be changed: the rest is shared between calls.
type Scenario struct {
	// Name, if set, is the campaign's title.
	Name        string `json:"name,omitzero" toml:"name"`
	Description string `json:"description" toml:"description"`
	// Tribans is the size of a generated world. MapSeed, if set, makes it the same in every campaign.
	Tribans int  `json:"tribans" toml:"tribans" range:"6,1000"`
	MapSeed *int `json:"-" toml:"map_seed" range:"0,1000000000"`
	// Difficulty is empty for normal.
	Difficulty string `json:"-" toml:"difficulty" oneof:"easy,normal,hard"`
	// Rules are left out of JSON, because a campaign keeps them in its state.
	Rules    Rules              `json:"-" toml:"rules"`
	Peoples  []People           `json:"peoples"`
	Armies   []Army             `json:"armies"`
	News     []News             `json:"news"`
	Leanings map[string]Leaning `json:"leanings"`
	// Crown, if set, makes the scenario one crown war and nothing else.
	Crown *Crown `json:"crown,omitzero" toml:"crown"`
	// Map, if set, is drawn in place of a generated world. A campaign keeps the drawing, not the plan.
	Map      *Map     `json:"-" toml:"map"`
	Calendar Calendar `json:"calendar,omitzero"`
	// Words gives the scenario's own word, and its plural, for some of the game's.
	Words map[string][2]string `json:"words,omitzero"`
	// Phrases holds those that it has changed, under "events" or the name of a voice.
	Phrases map[string]map[string][]string `json:"phrases,omitzero"`
	// Lore, if set, replaces the cards of a lore battle.
	Lore *LoreDecks `json:"lore,omitzero"`
	// Raid, if set, replaces the factions and the decks of a raid.
	Raid *RaidBox `json:"raid,omitzero"`

	// Remarks tell of what was passed over in the files that it names, and must be shown.
	Remarks []string `json:"-" toml:"-"`

	// start is what only makes sense on a map: see Open.
	start startFile
}

// scenarioFile is the parts of a file that change what is built in, and do not just replace it.
type scenarioFile struct {
	OnlyPeoples bool             `toml:"only_peoples"`
	OnlyEvents  bool             `toml:"only_events"`
	Peoples     []tomlfile.Table `toml:"people"`
	Events      []tomlfile.Table `toml:"event"`
	Calendar    *tomlfile.Table  `toml:"calendar"`
	Words       *tomlfile.Table  `toml:"words"`
	Phrases     *tomlfile.Table  `toml:"phrases"`
	Lore        *tomlfile.Table  `toml:"lore"`
	Raid        *tomlfile.Table  `toml:"raid"`
}

// loneKeys stand above every heading.
var loneKeys = []string{"description", "map_seed", "difficulty", "player", "only_peoples", "only_events"}

const scenarioLimit = 4 << 20

//go:embed scenarios/*.toml
var scenarioFiles embed.FS

var defaultScenario = sync.OnceValue(func() Scenario {
	s := Scenario{Peoples: Peoples(), Armies: Armies(), News: builtInNews(), Leanings: builtInLeanings()}
	s.Rules.Field = DefaultFieldRules()
	text, _ := builtInScenario("default")
	if err := s.overlay("default", text); err != nil {
		panic(err)
	}
	return s
})

// DefaultScenario is a generated world under the rules as written.
func DefaultScenario() Scenario { return defaultScenario() }

// LoadScenario gives the built-in scenario of that name, or else reads a file. The error has every
// fault that can be found without a map, a line each. With it comes as much as could be read, for Open to find the rest.
func LoadScenario(nameOrPath string) (Scenario, error) {
	s := defaultScenario()
	if nameOrPath == "" {
		return s, nil
	}
	text, err := builtInScenario(nameOrPath)
	if err != nil {
		text, err = textfile.Read(nameOrPath, scenarioLimit)
	}
	if err == nil && len(bytes.TrimSpace(text)) == 0 {
		err = fmt.Errorf("%s is empty: `triban scenario default -o FILE` writes a scenario to start from", nameOrPath)
	}
	if errors.Is(err, fs.ErrNotExist) && filepath.Ext(nameOrPath) == "" {
		err = fmt.Errorf("there is no scenario %q: %s", nameOrPath, otherScenarios(nameOrPath))
	}
	if err != nil {
		s.start = startFile{unread: err}
		return s, err
	}
	err = s.overlay(nameOrPath, text)
	return s, err
}

func builtInScenario(name string) ([]byte, error) {
	return scenarioFiles.ReadFile("scenarios/" + strings.ToLower(name) + ".toml")
}

// ScenarioNames lists the built-in scenarios.
func ScenarioNames() []string {
	files, _ := scenarioFiles.ReadDir("scenarios")
	var names []string
	for _, file := range files {
		names = append(names, strings.TrimSuffix(file.Name(), ".toml"))
	}
	return names
}

func otherScenarios(wrong string) string {
	if likely, ok := spell.Likely(wrong, ScenarioNames()); ok {
		return "did you mean " + likely + "?"
	}
	return "give the path of a file, or one of: " + strings.Join(ScenarioNames(), ", ")
}

func (s *Scenario) overlay(path string, text []byte) error {
	top := tomlfile.Parse(path, text)
	top.Describe("a scenario", loneKeys...)
	if name, ok := top.Values["map"].(string); ok {
		top.Values["map"] = map[string]any{"file": name}
	}
	var file scenarioFile
	s.start = startFile{top: top}
	top.Bind(s, &s.start, &file)
	s.readCalendar(file.Calendar)
	s.readWords(file.Words)
	s.readPhrases(file.Phrases)
	models := s.readPeoples(top, file.Peoples, file.OnlyPeoples)
	s.readEvents(file.Events, file.OnlyEvents)
	s.readLore(file.Lore)
	s.readRaid(file.Raid, models)
	s.auditMap(top)
	s.auditCrown(top)
	s.auditStart()
	return top.Err()
}
