package data

import (
	"math"
	"strings"

	"triban/data/internal/textfile"
	"triban/data/internal/tomlfile"
)

// A ResultForm is a result form as a person wrote it. Whether it fits its battle is not yet known.
type ResultForm struct {
	Battle, Winner, Report string
	// Scale counts each side's units on the table, if the form says.
	Scale             [2]int
	Units, Characters []FormLine
	// Gold and Settlements are each side's after a raid, or nil.
	Gold, Settlements []int
	// Lines has the line of each key at the top.
	Lines map[string]int
}

// A FormLine is how one unit or character ended a battle.
type FormLine struct {
	ID, State string
	Line      int
}

// ReadResultForm reads a form. An error gives every fault, each with the file and the line.
func ReadResultForm(path string) (ResultForm, error) {
	const largest = 2 << 20
	text, err := textfile.Read(path, largest)
	if err != nil {
		return ResultForm{}, err
	}
	top := tomlfile.Parse(path, text)
	top.Expect("the form", []string{"battle", "winner"}, "report", "scale", "gold", "settlements", "unit", "character")
	form := ResultForm{
		Battle: top.Word("battle"), Winner: tomlfile.OneOf(top, "winner", "attacker", "defender", "draw"),
		Report: formReport(top), Scale: formScale(top),
		Gold: formPair(top, "gold"), Settlements: formPair(top, "settlements"),
		Units:      formLines(top, "unit", "fresh", "battered", "routed", "destroyed"),
		Characters: formLines(top, "character", "unhurt", "wounded", "captured", "killed"),
		Lines:      map[string]int{},
	}
	for _, key := range []string{"battle", "scale", "report", "gold", "settlements"} {
		form.Lines[key] = top.Line(key)
	}
	return form, top.Err()
}

func formReport(top tomlfile.Table) string {
	report, ok := top.Values["report"].(string)
	if !ok && top.Has("report") {
		top.Fault("report", "report must be text in quotes: for several lines, put ''' before and after")
	}
	return report
}

func formScale(top tomlfile.Table) (scale [2]int) {
	const most = 1000
	pair, ok := tomlfile.AsPair(top.Values["scale"])
	for side, n := range pair {
		ok = ok && n == math.Trunc(n) && n >= 0 && n <= most
		scale[side] = int(n)
	}
	if !ok && top.Has("scale") {
		top.Fault("scale", "scale must count the two sides' units, as [6, 6] does: put it back as it was printed")
	}
	return scale
}

// MostRaidGold is the most that a side's line of a form may say.
const MostRaidGold = 9999

func formPair(top tomlfile.Table, key string) []int {
	if !top.Has(key) {
		return nil
	}
	pair, ok := tomlfile.AsPair(top.Values[key])
	for _, n := range pair {
		ok = ok && n == math.Trunc(n) && n >= 0 && n <= MostRaidGold
	}
	if !ok {
		top.Fault(key, "%s takes two whole numbers from 0 to %d, the raider's and then the defender's, as [5, 3] does", key, MostRaidGold)
	}
	return []int{int(pair[0]), int(pair[1])}
}

func formLines(top tomlfile.Table, kind string, states ...string) []FormLine {
	const most = 1000
	var lines []FormLine
	for _, t := range top.Tables(kind, most) {
		t.Expect("a "+kind, []string{"id", "state"})
		lines = append(lines, FormLine{ID: strings.ReplaceAll(t.Word("id"), " ", ""), State: tomlfile.OneOf(t, "state", states...), Line: t.Line("id")})
	}
	return lines
}
