package data

import (
	"slices"
	"strconv"

	"triban/data/internal/spell"
	"triban/data/internal/tomlfile"
)

// startFile is what a scenario says of the world's first day, by name. Open finds the names on a map.
type startFile struct {
	Players     []tomlfile.Mention `toml:"player"`
	Centres     []tomlfile.Mention `toml:"centres"`
	Realms      []realmFile        `toml:"realm"`
	Characters  []characterFile    `toml:"character"`
	Wars        []warFile          `toml:"war"`
	Relations   []relationFile     `toml:"relation"`
	Federations []federationFile   `toml:"federation"`
	Victory     victoryFile        `toml:"victory"`

	dated []eventFile
	top   tomlfile.Table
	// unread is why the file could not be read, and unmapped is true when its map has a fault.
	unread   error
	unmapped bool
	// planned are the areas of a map that it draws, as far as the plan tells of them.
	planned []Site
}

type realmFile struct {
	Name     tomlfile.Mention   `toml:"name"`
	Tribans  []tomlfile.Mention `toml:"tribans"`
	Capital  tomlfile.Mention   `toml:"capital"`
	Overlord tomlfile.Mention   `toml:"overlord"`
	Imperial tomlfile.Mention   `toml:"imperial_capital"`
	Cities   []tomlfile.Mention `toml:"cities"`
	Centres  []tomlfile.Mention `toml:"centres"`
	Walls    []tomlfile.Mention `toml:"walls"`
	Cards    *int               `toml:"cards" range:"0,1000"`
	Colour   string             `toml:"colour" oneof:"red,blue,yellow,green,purple,orange,teal,pink,olive,indigo,brown,sky"`
	Base     string             `toml:"base" oneof:"raider,trader"`
	Victory  *victoryFile       `toml:"victory"`
}

// traitPairs has each trait beside its opposite.
var traitPairs = []string{"bold", "cautious", "greedy", "generous", "faithful", "scheming", "vengeful", "forgiving", "pious", "cruel"}

type characterFile struct {
	Realm tomlfile.Mention `toml:"realm"`
	Founder
}

type warFile struct {
	Between [2]tomlfile.Mention `toml:"between"`
}

type relationFile struct {
	Between    [2]tomlfile.Mention `toml:"between"`
	Score      any                 `toml:"score"`
	Married    bool                `toml:"married"`
	PeaceYears int                 `toml:"peace_years" range:"0,100"`

	score *int
}

type federationFile struct {
	Name    string             `toml:"name"`
	Members []tomlfile.Mention `toml:"members"`
}

type victoryFile struct {
	Goal    string             `toml:"goal" oneof:"none,crown,empire,share,bank"`
	Years   int                `toml:"years" range:"1,10000"`
	Hold    []tomlfile.Mention `toml:"hold"`
	Outlive []tomlfile.Mention `toml:"outlive"`
	Tribans int                `toml:"tribans" range:"2,1000"`
	Cards   int                `toml:"cards" range:"1,10000"`
	Survive int                `toml:"survive" range:"1,10000"`
	Needs   string             `toml:"needs" oneof:"all,any"`
	Text    string             `toml:"text"`
}

const atWar = 7

var scoreNames = []string{"strong ally", "good ally", "fair ally", "neutral", "cool", "unfriendly", "provocative", "war"}

// auditStart finds the faults that need no map.
func (s *Scenario) auditStart() {
	const mostEntries = 4000
	f, top := &s.start, s.start.top
	for _, key := range []string{"centres", "realm", "character", "war", "relation", "federation", "victory"} {
		list, _ := top.Values[key].([]any)
		top.Need(key, len(list) <= mostEntries, "there are %d of %s: the limit is %d", len(list), key, mostEntries)
		if len(list) > mostEntries {
			top.Garble()
		}
		top.Need(key, s.Crown == nil || !top.Has(key), "a scenario that is one crown war has no %s: take it out, or take out [crown]", key)
	}
	for i, r := range f.Realms {
		t := top.Entry("realm", i)
		t.Need("name", r.Name.Name != "", "this realm has no name: add a line that gives it")
		if r.Victory != nil {
			t.Need("victory.years", r.Victory.Years == 0, "the years are the whole campaign's: give them under [victory]")
		}
	}
	for i, c := range f.Characters {
		t := top.Entry("character", i)
		t.Need("realm", c.Realm.Name != "", "this character has no realm: add a line that gives it")
		pair := func(i int) int { return slices.Index(traitPairs, c.Traits[i]) / 2 }
		t.Need("traits", len(c.Traits) < 2 || len(c.Traits) == 2 && pair(0) != pair(1), "a character has two traits at most, and not two that are opposites")
	}
	for i, w := range f.Wars {
		top.Entry("war", i).Need("between", w.Between[0].Name != "", `this war has no realms: add between = ["one", "another"]`)
	}
	for i := range f.Relations {
		f.Relations[i].audit(top.Entry("relation", i))
	}
	for i, league := range f.Federations {
		top.Entry("federation", i).Need("members", len(league.Members) > 1, "a federation needs two members at least")
	}
	f.Victory.audit(top.Under("victory"))
}

func (r *relationFile) audit(t tomlfile.Table) {
	t.Need("between", r.Between[0].Name != "", `this relation has no realms: add between = ["one", "another"]`)
	if r.Score == nil {
		return
	}
	word, _ := r.Score.(string)
	if name, ok := spell.Among(word, scoreNames); ok {
		r.score = new(slices.Index(scoreNames, name))
	} else if n, ok := tomlfile.AsNumber(r.Score); ok && n >= 0 && n <= atWar && n == float64(int(n)) {
		r.score = new(int(n))
	} else {
		t.Mistyped("score", "0 to "+strconv.Itoa(atWar)+", or "+spell.Alternatives(word, scoreNames), r.Score)
		return
	}
	t.Need("score", *r.score < atWar || !r.Married && r.PeaceYears == 0, "realms at war have no marriage and no peace: keep one or the other")
}

func (v *victoryFile) audit(t tomlfile.Table) {
	t.Need("survive", v.Years == 0 || v.Survive <= v.Years, "nobody can survive %d years of a campaign that lasts %d", v.Survive, v.Years)
}
