package data

import (
	_ "embed"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"triban/data/internal/spell"
	"triban/data/internal/tomlfile"

	"github.com/pelletier/go-toml/v2"
)

// guideText is a scenario that has every part.
//
//go:embed guide.toml
var guideText string

// ScenarioCopy gives a built-in scenario as a file to start from, with an example of every part in comments.
func ScenarioCopy(name string) (string, error) {
	text, err := builtInScenario(name)
	if err != nil {
		return "", fmt.Errorf("there is no built-in scenario %q: %s", name, spell.Suggest(name, ScenarioNames()))
	}
	given := tomlfile.Parse(name, text)
	lone, tables, _ := strings.Cut(guideText, "\n\n")
	var page strings.Builder
	fmt.Fprintf(&page, "## A copy of the scenario %s. Every part is optional. `triban check FILE` finds faults, and\n", strings.ToLower(name))
	page.WriteString("## `triban new saga.triban --scenario FILE` plays it. A line with one # is an example: take the # off to use it.\n")
	page.WriteString("## These keys must stay above the first [heading]. The examples of the other parts are at the end.\n")
	for line := range strings.Lines(lone + "\n") {
		if key, _, _ := strings.Cut(line, " "); !given.Has(key) {
			page.WriteString("# " + line)
		}
	}
	page.WriteString("\n" + strings.TrimSpace(string(text)) + "\n\n")
	page.WriteString("## The examples below are of one small world. Change their names to those of your own.\n\n")
	for example := range strings.SplitSeq(strings.TrimSpace(tables), "\n\n") {
		table := singleHeading.FindStringSubmatch(example)
		page.WriteString(commentOut(example, table != nil && given.Written(table[1])) + "\n")
	}
	return page.String(), nil
}

var singleHeading = regexp.MustCompile(`(?m)^\[([\w.]+)\]`)

// commentOut puts a # before each line of an example. Of one whose table is there already, only the comments are kept.
func commentOut(example string, given bool) string {
	var lines strings.Builder
	for line := range strings.Lines(example + "\n") {
		if strings.HasPrefix(line, "#") {
			lines.WriteString("#" + line)
		} else if !given {
			lines.WriteString("# " + line)
		}
	}
	return lines.String()
}

// scenarioParts write out what is built in, as a scenario would say it.
var scenarioParts = map[string]func() string{
	"peoples": peoplesPart,
	"events":  eventsPart,
	"lore":    lorePart,
	"raid":    raidPart,
	"phrases": phrasesPart,
}

// ScenarioParts lists what ScenarioPart can give.
func ScenarioParts() []string { return slices.Sorted(maps.Keys(scenarioParts)) }

// ScenarioPart gives the built-in peoples, events, cards or phrases as a scenario, to copy from.
func ScenarioPart(part string) (string, error) {
	write, ok := scenarioParts[strings.ToLower(part)]
	if !ok {
		return "", fmt.Errorf("there is no part %q: %s", part, spell.Suggest(part, ScenarioParts()))
	}
	return write(), nil
}

var (
	heading     = regexp.MustCompile(`(?m)^\[\[?`)
	leadingNote = regexp.MustCompile(`^(#.*\n)+\n*`)
)

// under moves the headings of a built-in file below another.
func under(table string, text []byte) string {
	return heading.ReplaceAllString(leadingNote.ReplaceAllString(string(text), ""), "${0}"+table+".")
}

func peoplesPart() string {
	var parts []string
	for _, p := range builtInPeoples() {
		people, _ := peopleFiles.ReadFile("peoples/" + p.Key + ".toml") // both are embedded
		army, _ := armyFiles.ReadFile("armies/" + p.Key + ".toml")
		parts = append(parts, "[[people]]\n"+under("people", people), "[people.army]\n"+strings.Replace(under("people.army", army), `people = "`+p.Key+"\"\n", "", 1))
	}
	return strings.Join(parts, "\n")
}

func eventsPart() string {
	note := "# An effect adds to any of: " + strings.Join(tomlfile.KeysOf(&NewsEffect{}), ", ") + ".\n\n"
	return note + strings.ReplaceAll(leadingNote.ReplaceAllString(string(newsText), ""), "[[news", "[[event")
}

func lorePart() string {
	_, decks, _ := strings.Cut(string(loreText), "\ncommand = [")
	return "[lore]\ncommand = [" + decks
}

func phrasesPart() string {
	books := map[string]map[string][]string{"annalist": voicePhrases("annalist"), "report": voicePhrases("report"), "events": eventSentences()}
	text, _ := toml.Marshal(map[string]any{"phrases": books}) // plain data always encodes
	return string(text)
}
