package data

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

const cleanBattle = `resolver = "field"
table = [72, 48]

[[unit]]
name = "Léod's Archers"
side = 2
type = "infantry"
size = "regiment"
speed = 6
melee = 5
ranged = 4
defence = 4
attacks = 10
nerve = "14/16"
points = 150
special = ["bows", "thunderous 2"]
at = [36.5, 10]
facing = 90

[[terrain]]
kind = "difficult"
height = 3
outline = [[20, 20], [28, 20], [28, 26]]
`

func readBattleText(t *testing.T, text string) (BattleFile, error) {
	path := filepath.Join(t.TempDir(), "b.toml")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return ReadBattle(path)
}

func TestABattleFileReadsTheSameHoweverItWasSaved(t *testing.T) {
	want := BattleFile{
		Table: [2]float64{72, 48}, Objective: "pitched",
		Units: []BattleUnit{{Line: 17, Side: 1, At: &[2]float64{36.5, 10}, Facing: 90, Profile: Profile{
			Name: "Léod's Archers", Type: Infantry, Size: Regiment, Speed: 6, Melee: 5, Ranged: 4, Defence: 4, Attacks: 10,
			Waver: 14, Rout: 16, Points: 150, Special: []Special{Bows, "thunderous 2"},
		}}},
		Terrain: []BattleTerrain{{Line: 23, Kind: Difficult, Height: 3, Outline: [][2]float64{{20, 20}, {28, 20}, {28, 26}}}},
	}
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(cleanBattle)
	bareUTF16, _ := unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM).NewEncoder().String(cleanBattle)
	windows, _ := charmap.Windows1252.NewEncoder().String(cleanBattle)
	for name, text := range map[string]string{
		"clean": cleanBattle, "UTF-16": utf16, "UTF-16 with no BOM": bareUTF16, "Windows-1252": windows,
		"BOM and CRLF": "\ufeff" + strings.ReplaceAll(cleanBattle, "\n", "\r\n"),
		"other spellings": strings.NewReplacer("[[unit]]", "[[Unit]]", "speed = 6", "SPEED = 6.0", "infantry", "Infantry",
			"melee = 5", `melee = "5+"`, "facing = 90", "facing =\u00a0'90'", "thunderous 2", "Thunderous (2)").Replace(cleanBattle),
	} {
		got, err := readBattleText(t, text)
		if diff := cmp.Diff(want, got); err != nil || diff != "" {
			t.Errorf("%s: %v\n%s", name, err, diff)
		}
	}
}

func TestAFaultInABattleFileNamesItsLineAndCause(t *testing.T) {
	for _, c := range []struct{ old, new, want string }{
		{`"field"`, `"naval"`, `line 1: "naval" will not do for resolver`},
		{"[72, 48]", "[72, 4800]", "line 2: table must be"},
		{"table =", "ground = \"wood\"\ntable =", "line 3: a battle with a ground"},
		{"[[unit]]", "[unit]", "line 4: each unit needs a heading"},
		{"points = 150\n", "", "line 4: this unit has no points"},
		{"Léod", `\u001b[31m`, "line 5: name must be one line"},
		{"side = 2", "side = 3", "line 6: side must be a whole number from 1 to 2"},
		{"infantry", "infantri", `line 7: "infantri" is not a type of unit: write "infantry"`},
		{"infantry", "monster", "line 8: a monster has no size"},
		{"regiment", "company", `line 8: infantry does not come as a "company": use one of troop, regiment`},
		{"speed = 6", "speed = six", "line 9: this is not TOML"},
		{"speed = 6", "speed = 6\nspeed = 7", "line 10: this is not TOML"},
		{"defence", "defense", `line 12: "defense" is not a key of this unit: write "defence"`},
		{"attacks = 10", "attacks = 1e9", "line 13: attacks must be"},
		{"14/16", "16/14", "line 14: the nerve 16/14 will not do"},
		{`"14/16"`, "14", "line 14: the nerve"},
		{"bows", "bowz", `line 16: "bowz" is not a special rule: write "bows"`},
		{"thunderous 2", "thunderous", `line 16: "thunderous" needs a number`},
		{"[36.5, 10]", "[80, 10]", "line 17: [80, 10] is off the table"},
		{"facing = 90", "facing = nan", "line 18: facing must be"},
		{"difficult", "swamp", `line 21: "swamp" will not do for kind`},
		{", [28, 26]]", "]", "line 23: outline must list 3"},
		{"[28, 26]", "[28, 2600]", "line 23: corner 3"},
		{cleanBattle, "", "line 1: the battle has no units"},
		{cleanBattle, strings.Repeat("# \n", 1<<20), "limit of 1 MB"},
		{cleanBattle, "\x89PNG\x00\x01 and so on", "not a text file"},
	} {
		_, err := readBattleText(t, strings.Replace(cleanBattle, c.old, c.new, 1))
		if err == nil || !strings.Contains(err.Error(), "b.toml") || !strings.Contains(err.Error(), c.want) {
			t.Errorf("with %.30q: got %v, want %q", c.new, err, c.want)
		}
	}
	_, err := readBattleText(t, strings.NewReplacer("side = 2", "side = 0", "height", "hieght").Replace(cleanBattle))
	if err == nil || strings.Count(err.Error(), "b.toml, line") != 2 {
		t.Errorf("two faults gave %v", err)
	}
}

func TestTheArmyListsAreSound(t *testing.T) {
	for _, army := range Armies() {
		if len(army.Muster) != 8 {
			t.Errorf("%s musters %d units, and a Triban may keep 8", army.People, len(army.Muster))
		}
		for _, profile := range append(army.Muster, army.Militia, army.Mercenary, army.Hero) {
			if faults := profile.Faults(); faults != nil || profile.Role == "" {
				t.Errorf("%s %s has no role, or %v", army.People, profile.Name, faults)
			}
		}
	}
}
