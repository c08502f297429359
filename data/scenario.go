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

	"github.com/pelletier/go-toml/v2"
)

// A Scenario is all that a campaign is made from. Only its
// Rules may be changed: the rest is shared between calls.
type Scenario struct {
	Description string `json:"description"`
	// Tribans is the size of a generated world.
	Tribans int `json:"tribans"`
	// Rules are left out of JSON, because a campaign keeps them in its state.
	Rules    Rules              `json:"-"`
	Peoples  []People           `json:"peoples"`
	Armies   []Army             `json:"armies"`
	News     []News             `json:"news"`
	Leanings map[string]Leaning `json:"leanings"`
	// Crown, if set, makes the scenario one crown war and nothing else.
	Crown *Crown `json:"crown,omitzero"`
	// Map, if set, is drawn in place of a generated world. A campaign keeps the drawing, not the plan.
	Map *Map `json:"-"`
}

// scenarioFile is what a scenario's file may say. What it leaves out is as in the default.
type scenarioFile struct {
	Description *string `toml:"description"`
	Tribans     *int    `toml:"tribans"`
	Rules       *Rules  `toml:"rules"`
	Crown       **Crown `toml:"crown"`
	Map         **Map   `toml:"map"`
}

const scenarioLimit = 4 << 20

//go:embed scenarios/*.toml
var scenarioFiles embed.FS

var defaultScenario = sync.OnceValue(func() Scenario {
	s := Scenario{Peoples: Peoples(), Armies: Armies(), News: builtInNews(), Leanings: builtInLeanings()}
	s.Rules.Field = DefaultFieldRules()
	text, err := scenarioFiles.ReadFile("scenarios/default.toml")
	if err == nil {
		err = s.overlay("default", text)
	}
	if err != nil {
		panic(err)
	}
	return s
})

// DefaultScenario is a generated world under the rules as written.
func DefaultScenario() Scenario { return defaultScenario() }

// LoadScenario gives the built-in scenario of that name, or else reads a file.
func LoadScenario(nameOrPath string) (Scenario, error) {
	s := defaultScenario()
	if nameOrPath == "" {
		return s, nil
	}
	text, err := scenarioFiles.ReadFile("scenarios/" + strings.ToLower(nameOrPath) + ".toml")
	if err != nil {
		text, err = ReadText(nameOrPath, scenarioLimit)
	}
	if errors.Is(err, fs.ErrNotExist) && filepath.Ext(nameOrPath) == "" {
		return s, fmt.Errorf("there is no scenario %q: give the path of a file, or one of: %s", nameOrPath, scenarioNames())
	}
	if err != nil {
		return s, err
	}
	err = s.overlay(nameOrPath, text)
	return s, err
}

func scenarioNames() string {
	files, _ := scenarioFiles.ReadDir("scenarios")
	var names []string
	for _, file := range files {
		names = append(names, strings.TrimSuffix(file.Name(), ".toml"))
	}
	return strings.Join(names, ", ")
}

func (s *Scenario) overlay(name string, text []byte) error {
	file := scenarioFile{&s.Description, &s.Tribans, &s.Rules, &s.Crown, &s.Map}
	if err := toml.NewDecoder(bytes.NewReader(text)).DisallowUnknownFields().Decode(&file); err != nil {
		return s.explain(name, err)
	}
	faults := []error{s.checkMap(name, text), s.checkCrown(name, text)}
	for _, k := range s.Rules.knobs() {
		if err := k.set(strings.ToLower(k.text())); err != nil {
			faults = append(faults, fmt.Errorf("%s, line %d: %w", name, lineOfKey(text, "rules."+k.key), err))
		}
	}
	return errors.Join(faults...)
}

var valueWords = map[string]string{
	"int": "a whole number, without quotes", "bool": "true or false, without quotes",
	"string": "text in quotes", "data.LinkPayment": "a word in quotes",
}

// explain puts a decoding error as sentences that name the file and the line.
func (s *Scenario) explain(name string, err error) error {
	if unknown, ok := errors.AsType[*toml.StrictMissingError](err); ok {
		keys := append([]string{"description", "tribans"}, mapKeys...)
		for _, k := range s.Rules.knobs() {
			table, _, _ := strings.Cut(k.key, ".")
			keys = append(keys, "rules."+table, "rules."+k.key)
		}
		var faults []error
		for _, fault := range unknown.Errors {
			line, _ := fault.Position()
			key, remedy := strings.Join(fault.Key(), "."), "remove it"
			if likely, ok := Likely(key, keys); ok {
				remedy = "did you mean " + likely + "?"
			}
			faults = append(faults, fmt.Errorf("%s, line %d: a scenario has no key %q: %s", name, line, key, remedy))
		}
		return errors.Join(faults...)
	}
	if fault, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, _ := fault.Position()
		cause := strings.TrimPrefix(fault.Error(), "toml: ")
		if _, wanted, mistyped := strings.Cut(cause, " of type "); mistyped && valueWords[wanted] != "" {
			cause = "this key takes " + valueWords[wanted]
		}
		return fmt.Errorf("%s, line %d: %s: correct that line", name, line, cause)
	}
	return fmt.Errorf("%s is not a scenario: %w", name, err)
}

// lineOfKey finds the line that sets a dotted key, or gives 1.
func lineOfKey(text []byte, key string) int {
	table := ""
	for i, line := range strings.Split(strings.ToLower(string(text)), "\n") {
		line = strings.Join(strings.Fields(line), "")
		if header, ok := strings.CutPrefix(line, "["); ok {
			table, _, _ = strings.Cut(header, "]")
			table += "."
		} else if name, _, ok := strings.Cut(line, "="); ok && table+name == key {
			return i + 1
		}
	}
	return 1
}
