package data

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"triban/data/internal/spell"
	"triban/data/internal/textfile"
	"triban/data/internal/tomlfile"
)

// TerrainKind is what a piece of terrain does (field.terrain, field.hill).
type TerrainKind string

// The kinds of terrain on a table.
const (
	Blocking   TerrainKind = "blocking"
	Difficult  TerrainKind = "difficult"
	Obstacle   TerrainKind = "obstacle"
	Decorative TerrainKind = "decorative"
	Hill       TerrainKind = "hill"
)

// A BattleFile is one battle outside a campaign. Its lengths are in inches.
type BattleFile struct {
	Table   [2]float64
	Units   []BattleUnit
	Armies  []BattleArmy
	Terrain []BattleTerrain
	// Ground, if set, is the kind of country from which each seed draws a table, for the Objective.
	Ground, Objective string
	// Weather is empty if the file leaves it to the ground.
	Weather string
	// Lore is set for a lore battle, which has nothing else but its Ground.
	Lore *LoreFile
	// Raid is set for a raid, which has nothing else but its Ground.
	Raid *RaidFile
}

// A BattleUnit is a [[unit]]. Its Side is 0 for the attacker.
type BattleUnit struct {
	Line, Side int
	Profile    Profile
	// At is nil if the general is to deploy it.
	At     *[2]float64
	Facing float64
}

// A BattleArmy is an [[army]]: so many units from a list, and a commander.
type BattleArmy struct {
	Side  int
	Name  string
	List  Army
	Units int
}

// A BattleTerrain is a [[terrain]].
type BattleTerrain struct {
	Line    int
	Kind    TerrainKind
	Name    string
	Height  int
	Outline [][2]float64
}

// The limits of a battle file.
const (
	mostBattleBytes  = 1 << 20
	mostBattleUnits  = 120
	mostArmyUnits    = 24
	mostTerrain      = 200
	mostCorners      = 200
	leastTable       = 12
	mostTable        = 144
	mostOffTheTable  = 48
	mostTerrainLevel = 20
)

// ReadBattle reads a battle file. Its error gives every fault, with its line.
func ReadBattle(path string) (BattleFile, error) {
	text, err := textfile.Read(path, mostBattleBytes)
	if err != nil {
		return BattleFile{}, err
	}
	return parseBattle(path, text)
}

func parseBattle(path string, text []byte) (BattleFile, error) {
	top := tomlfile.Parse(path, text)
	if err := top.Err(); err != nil {
		return BattleFile{}, err
	}
	switch resolver := tomlfile.OneOf(top, "resolver", "field", "lore", "raid"); {
	case top.Faults() > 0:
		return BattleFile{}, top.Err()
	case resolver == "raid" || resolver == "" && (top.Has("band") || top.Has("options")):
		return readRaid(top)
	case resolver == "lore" || resolver == "" && top.Has("noble"):
		return readLoreBattle(top, text)
	}
	top.Expect("a battle", nil, "resolver", "table", "ground", "objective", "weather", "unit", "army", "terrain")
	battle := readBattleGround(top)
	for _, t := range top.Tables("unit", mostBattleUnits) {
		battle.Units = append(battle.Units, battle.readUnit(t))
	}
	for _, t := range top.Tables("army", 2) {
		battle.Armies = append(battle.Armies, battle.readArmy(t))
	}
	for _, t := range top.Tables("terrain", mostTerrain) {
		battle.Terrain = append(battle.Terrain, battle.readTerrain(t))
	}
	if len(battle.Units)+len(battle.Armies)+top.Faults() == 0 {
		top.Fault("unit", "the battle has no units: add a [[unit]] or an [[army]] for each side")
	}
	return battle, top.Err()
}

func readCountry(top tomlfile.Table) string {
	return tomlfile.OneOf(top, "ground", mapTerrains...)
}

func readBattleGround(top tomlfile.Table) BattleFile {
	rules := DefaultFieldRules()
	battle := BattleFile{
		Table:     [2]float64{float64(rules.TableWidth), float64(rules.TableDepth)},
		Ground:    readCountry(top),
		Objective: tomlfile.OneOf(top, "objective", "pitched", "ford", "pass", "breakthrough", "ambush", "relief", "storm", "plunder"),
		Weather:   tomlfile.OneOf(top, "weather", "fair", "rain", "wind", "mist"),
	}
	if battle.Objective = cmp.Or(battle.Objective, "pitched"); battle.Objective != "pitched" {
		battle.Ground = cmp.Or(battle.Ground, "plain")
	}
	for _, key := range []string{"table", "terrain"} {
		if battle.Ground != "" && top.Has(key) {
			top.Fault(key, "a battle with a ground or an objective draws its own table: leave out either those or %s", key)
		}
	}
	if size, ok := tomlfile.AsPair(top.Values["table"]); ok && min(size[0], size[1]) >= leastTable && max(size[0], size[1]) <= mostTable {
		battle.Table = size
	} else if top.Has("table") {
		top.Fault("table", "table must be a width and a depth of %d to %d inches, such as [72, 48]", leastTable, mostTable)
		battle.Table = [2]float64{mostTable, mostTable}
	}
	return battle
}

func (b *BattleFile) readUnit(t tomlfile.Table) BattleUnit {
	before := t.Faults()
	t.Expect("this unit", []string{"name", "side", "type", "speed", "defence", "attacks", "nerve", "points"},
		"size", "mount", "melee", "ranged", "special", "at", "facing")
	unit := BattleUnit{Line: t.Line("at"), Side: t.Whole("side", 1, 2) - 1, Profile: readProfile(t)}
	if t.Has("name") && unit.Profile.Name == "" && t.Faults() == before {
		t.Fault("name", "the name is empty: give the unit one")
	}
	b.readPlace(t, &unit)
	return unit
}

func readProfile(t tomlfile.Table) Profile {
	hyphened := func(key string) string { return strings.NewReplacer(" ", "-", "_", "-").Replace(t.Word(key)) }
	p := Profile{
		Name: t.Text("name"), Type: UnitType(hyphened("type")), Size: UnitSize(t.Word("size")), Mount: UnitType(hyphened("mount")),
		Speed: t.Whole("speed", 0, mostSpeed), Melee: t.Whole("melee", 2, 6), Ranged: t.Whole("ranged", 2, 6),
		Defence: t.Whole("defence", 2, 6), Attacks: t.Whole("attacks", 0, mostAttacks), Points: t.Whole("points", 0, mostPoints),
		Special: readSpecials(t),
	}
	var err error
	nerve, _ := t.Values["nerve"].(string)
	if p.Waver, p.Rout, err = ParseNerve(nerve); err != nil && t.Has("nerve") {
		t.Fault("nerve", "%s, in quotes", err)
	}
	if p.Mount != "" && p.Type != Hero {
		t.Fault("mount", "only a hero has a mount: leave it out")
	}
	for _, fault := range p.Faults() {
		if fault.Key == "special" || t.Has("type") && slices.Contains([]string{"type", "size", "mount"}, fault.Key) {
			t.Fault(fault.Key, "%s", fault.Problem)
		}
	}
	return p
}

func readSpecials(t tomlfile.Table) []Special {
	list, ok := t.Values["special"].([]any)
	var specials []Special
	for _, item := range list {
		text, isText := item.(string)
		if ok = ok && isText; isText {
			specials = append(specials, Special(spell.Tidy(strings.NewReplacer("(", " ", ")", " ", "_", " ").Replace(text))))
		}
	}
	if !ok && t.Has("special") {
		t.Fault("special", `special must be a list of rules in quotes, such as ["bows", "thunderous 2"]`)
	}
	return specials
}

// readPlace takes a unit with no facing to look at the enemy's edge.
func (b *BattleFile) readPlace(t tomlfile.Table, unit *BattleUnit) {
	facing, ok := tomlfile.AsNumber(t.Values["facing"])
	if unit.Facing = math.Mod(facing, 360); !t.Has("facing") {
		unit.Facing = float64(180 * unit.Side)
	} else if !ok {
		t.Fault("facing", "facing must be a number of degrees clockwise, such as 90")
	}
	switch at, ok := tomlfile.AsPair(t.Values["at"]); {
	case !t.Has("at"):
	case b.Ground != "":
		t.Fault("at", "a unit cannot be placed on ground that has yet to be drawn: leave out at, or give the table and its terrain")
	case !ok:
		t.Fault("at", "at must be the x and y of the base's centre in inches, such as [36, 10]")
	case !b.near(at, 0):
		t.Fault("at", "[%g, %g] is off the table: give x from 0 to %g and y from 0 to %g", at[0], at[1], b.Table[0], b.Table[1])
	default:
		unit.At = &at
	}
}

// near reports whether a point is on the table, or within a margin of it.
func (b *BattleFile) near(p [2]float64, margin float64) bool {
	return min(p[0], p[1]) >= -margin && p[0] <= b.Table[0]+margin && p[1] <= b.Table[1]+margin
}

func (b *BattleFile) readArmy(t tomlfile.Table) BattleArmy {
	t.Expect("this army", []string{"side", "people", "units"}, "name")
	army := BattleArmy{Side: t.Whole("side", 1, 2) - 1, Name: t.Text("name"), Units: t.Whole("units", 0, mostArmyUnits)}
	if at := slices.Index(peopleKeys, tomlfile.OneOf(t, "people", peopleKeys...)); at >= 0 {
		army.List = Armies()[at]
	}
	if slices.ContainsFunc(b.Armies, func(other BattleArmy) bool { return other.Side == army.Side }) {
		t.Fault("side", "side %d already has an army: add more troops as [[unit]] tables", army.Side+1)
	}
	return army
}

func (b *BattleFile) readTerrain(t tomlfile.Table) BattleTerrain {
	t.Expect("this terrain", []string{"kind", "outline"}, "height", "name")
	piece := BattleTerrain{
		Line: t.Line("outline"), Kind: tomlfile.OneOf(t, "kind", Blocking, Difficult, Obstacle, Decorative, Hill),
		Name: t.Text("name"), Height: t.Whole("height", 0, mostTerrainLevel),
	}
	if !t.Has("height") {
		piece.Height = 1
	}
	list, _ := t.Values["outline"].([]any)
	if t.Has("outline") && (len(list) < 3 || len(list) > mostCorners) {
		t.Fault("outline", "outline must list 3 to %d corners, such as [[20, 20], [28, 20], [28, 26]]", mostCorners)
		return piece
	}
	for i, item := range list {
		corner, ok := tomlfile.AsPair(item)
		if !ok || !b.near(corner, mostOffTheTable) {
			t.Fault("outline", "corner %d of the outline must be [x, y] in inches, on the table or within %d inches of it", i+1, mostOffTheTable)
		}
		piece.Outline = append(piece.Outline, corner)
	}
	return piece
}
