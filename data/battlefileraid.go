package data

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"triban/data/internal/spell"
	"triban/data/internal/tomlfile"
)

// A RaidFile is a raid outside a campaign. What it leaves empty comes from the seed.
type RaidFile struct {
	Options     []RaidOption `toml:"options" oneof:"mines,beast,rare-cards,catapult,chariots"`
	Rounds      int          `toml:"rounds" range:"0,500"`
	Underground bool         `toml:"underground"`
	Rules       RaidRules    `toml:"rules"`
	// Plan has a letter for each square, row 1 first. A file has them as they are drawn, row 1 last.
	Plan []string `toml:"plan"`

	Settlements []RaidSettlement
	Bands       []RaidBand
	Box         *RaidBox
	// OptionsLine is where the file gives its options.
	OptionsLine int
	// Remarks tell of what the file gives in vain.
	Remarks []string
}

// A RaidSettlement is a [[settlement]].
type RaidSettlement struct {
	Name   string `toml:"name"`
	At     [2]int `toml:"at" range:"1,36"`
	People string `toml:"people"`
	Mine   bool   `toml:"mine"`
	Walls  string `toml:"walls" oneof:"town,fort,castle"`
}

// A RaidBand is a [[band]]. Its Warriors are nil if it is to hire its own.
type RaidBand struct {
	Name     string   `toml:"name"`
	People   string   `toml:"people"`
	Gold     int      `toml:"gold" range:"0,999"`
	Warriors []string `toml:"warriors"`
	// Home is the number of its settlement, if the file has any.
	Home int
}

// The limits of a raid's file.
const (
	mostBands       = 4
	mostSettlements = 16
	leastSquares    = 8
	mostSquares     = 36
)

func readRaid(top tomlfile.Table) (BattleFile, error) {
	var file struct {
		Resolver    string           `toml:"resolver"`
		Ground      string           `toml:"ground" oneof:"plain,wood,forest,hills,marsh,mountain,desert,underground"`
		Sides       int              `toml:"sides" range:"2,4"`
		Settlements []tomlfile.Table `toml:"settlement"`
		Bands       []tomlfile.Table `toml:"band"`
	}
	var box raidBoxFile
	raid := &RaidFile{Rules: DefaultScenario().Rules.Raid}
	top.Describe("a raid")
	top.Bind(raid, &file, &box)
	raid.Box, raid.OptionsLine = box.read(top), top.Line("options")
	if file.Ground == "underground" {
		file.Ground, raid.Underground = "mountain", true
	}
	raid.remarkIdle(top, "rare", RareCardsOption)
	raid.remarkIdle(top, "chariot", ChariotsOption)
	raid.readPlan(top, len(file.Settlements))
	top.Need("settlement", len(file.Settlements) <= mostSettlements, "there are %d settlements: the limit is %d", len(file.Settlements), mostSettlements)
	for _, t := range file.Settlements[:min(len(file.Settlements), mostSettlements)] {
		raid.readSettlement(t, top.Spoilt("options"), len(file.Settlements))
	}
	raid.readBands(top, file.Bands, cmp.Or(file.Sides, min(max(len(file.Bands), 2), mostBands)))
	return BattleFile{Raid: raid, Ground: file.Ground}, top.Err()
}

func (r *RaidFile) remarkIdle(top tomlfile.Table, key string, option RaidOption) {
	if top.Has(key) && !slices.Contains(r.Options, option) {
		r.Remarks = append(r.Remarks, fmt.Sprintf("%s, line %d: [[%s]] plays no part unless options has %q", top.Source(), top.Line(key), key, option))
	}
}

func (r *RaidFile) readPlan(top tomlfile.Table, settlements int) {
	if !top.Has("plan") || top.Spoilt("plan") {
		r.Plan = nil
		return
	}
	sound := len(r.Plan) >= leastSquares && len(r.Plan) <= mostSquares
	top.Need("plan", sound, "plan must be a list of %d to %d rows, each in quotes", leastSquares, mostSquares)
	for i := range r.Plan {
		r.Plan[i] = strings.ReplaceAll(r.Plan[i], " ", "")
		row, at := r.Plan[i], "plan."+strconv.Itoa(i)
		top.Need(at, strings.Trim(row, ".*~=#") == "", "%.1q is no kind of ground: use . clear, * hindering, ~ shallow, = deep or # wall", strings.Trim(row, ".*~=#"))
		top.Need(at, len(row) >= leastSquares && len(row) <= mostSquares, "this row has %d squares: give %d to %d", len(row), leastSquares, mostSquares)
		top.Need(at, len(row) == len(r.Plan[0]) || top.Spoilt("plan.0"), "this row has %d squares, and the first has %d: make them the same", len(row), len(r.Plan[0]))
		sound = sound && !top.Spoilt(at)
	}
	top.Need("plan", settlements > 0, "a plan needs its settlements: add a [[settlement]] for each side at least")
	if slices.Reverse(r.Plan); !sound {
		r.Plan = nil
	}
}

func (r *RaidFile) peoples() []string {
	var peoples []string
	for _, faction := range r.Box.Factions {
		peoples = append(peoples, faction.People)
	}
	return peoples
}

// open reports whether the nine squares about a centre are on the ground, and can be stood on.
func (r *RaidFile) open(at [2]int) bool {
	x, y := at[0], at[1]
	if r.Plan == nil {
		return min(x, y) > 1 && max(x, y) < mostSquares
	}
	return min(x, y) > 1 && y < len(r.Plan) && x < len(r.Plan[0]) &&
		!slices.ContainsFunc(r.Plan[y-2:y+1], func(row string) bool { return strings.ContainsAny(row[x-2:x+1], "=#") })
}

func (r *RaidFile) readSettlement(t tomlfile.Table, optionsInDoubt bool, of int) {
	var s RaidSettlement
	if t.Values != nil {
		t.Bind(&s)
		t.Needs("at")
		t.Need("at", r.open(s.At), "a settlement covers three squares by three, and here they are not all on the ground and clear of walls and deep water: move it")
	}
	mines := 1
	for i, other := range r.Settlements {
		apart := max(s.At[0]-other.At[0], other.At[0]-s.At[0], s.At[1]-other.At[1], other.At[1]-s.At[1])
		t.Need("at", apart >= 3 || t.Values == nil, "it overlaps settlement %d: keep their centres 3 squares apart", i+1)
		t.Need("name", s.Name == "" || !spell.Same(s.Name, other.Name), "two settlements are called %q: rename one", s.Name)
		if other.Mine {
			mines++
		}
	}
	if s.Mine {
		t.Need("mine", optionsInDoubt || slices.Contains(r.Options, MinesOption), `a mine needs its option: add "mines" to options`)
		t.Need("mine", mines <= (of+2)/3, "only a few settlements are mines: of %d, no more than %d", of, (of+2)/3)
		t.Need("people", s.People == "", "a mine has no faction: leave out people")
		t.Need("walls", s.Walls == "", "a mine has no walls: leave them out")
	} else if s.People != "" {
		t.Among("people", &s.People, r.peoples(), "a people with a faction")
	}
	r.Settlements = append(r.Settlements, s)
}

func (r *RaidFile) readBands(top tomlfile.Table, tables []tomlfile.Table, sides int) {
	top.Need("band", len(tables) <= sides, "there are %d bands, and this raid has %d sides: a raid has 2 to %d", len(tables), sides, mostBands)
	r.Bands = make([]RaidBand, sides)
	for i := range r.Bands {
		if r.Bands[i].Gold = r.Rules.Purse; i < len(tables) && tables[i].Values != nil {
			r.readBand(tables[i], &r.Bands[i])
		}
	}
	for i := range r.Bands {
		for n := 1; n <= len(r.Settlements) && r.Bands[i].Home == 0; n++ {
			if !r.Settlements[n-1].Mine && !r.isHome(n) {
				r.Bands[i].Home = n
			}
		}
		top.Need("settlement", len(r.Settlements) == 0 || r.Bands[i].Home != 0,
			"each of the %d sides needs a settlement to start at, and none may start on a mine: add a [[settlement]]", sides)
	}
}

func (r *RaidFile) isHome(number int) bool {
	return slices.ContainsFunc(r.Bands, func(b RaidBand) bool { return b.Home == number })
}

func (r *RaidFile) readBand(t tomlfile.Table, band *RaidBand) {
	var more struct {
		Start any `toml:"start"`
	}
	if t.Bind(band, &more); band.People != "" {
		t.Among("people", &band.People, r.peoples(), "a people with a faction")
	}
	if t.Has("start") {
		band.Home = r.startOf(t, more.Start)
	}
	if band.Warriors == nil || t.Spoilt("people", "warriors") {
		return
	}
	if !t.Has("gold") {
		band.Gold = 0
	}
	faction, known := r.Box.Faction(band.People)
	t.Need("warriors", known, "a band that lists its warriors needs a people: add a line that gives it")
	most := min(r.Rules.Starting, r.Rules.Figures-1)
	t.Need("warriors", len(band.Warriors) <= most, "a band starts with %d warriors at most, beside its captain", most)
	var names []string
	for _, warrior := range faction.Warriors {
		names = append(names, warrior.Name)
	}
	for i := 0; known && i < len(band.Warriors); i++ {
		t.Among("warriors."+strconv.Itoa(i), &band.Warriors[i], names, "a warrior of the "+faction.Name)
	}
}

// startOf finds a settlement by its name or its number (mine.limits).
func (r *RaidFile) startOf(t tomlfile.Table, start any) int {
	var names []string
	number := 0
	for i, s := range r.Settlements {
		names = append(names, cmp.Or(s.Name, strconv.Itoa(i+1)))
		if n, _ := tomlfile.AsNumber(start); n == float64(i+1) || s.Name != "" && spell.Same(s.Name, t.Peek("start")) {
			number = i + 1
		}
	}
	switch {
	case len(names) == 0:
		t.Flaw("start", "start names a settlement, and the file has none: add its [[settlement]] tables, or leave start out")
	case number == 0:
		t.Flaw("start", "start must be the name or the number of a settlement: %s", spell.Suggest(t.Peek("start"), names))
	case r.Settlements[number-1].Mine:
		t.Flaw("start", "%s is a mine, and no band may start on a mine: give another settlement", cmp.Or(r.Settlements[number-1].Name, "settlement "+names[number-1]))
	case r.isHome(number):
		t.Flaw("start", "another band starts there: give another settlement")
	}
	return number
}
