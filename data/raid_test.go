package data

import (
	"encoding/json"
	"os"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func TestTheRaidBoxIsWhole(t *testing.T) {
	box := Raids()
	suits := map[Suit]int{}
	for _, card := range box.Conquest {
		suits[card.Suit] += card.Copies
	}
	if want := (map[Suit]int{GoldSuit: 13, HiringSuit: 13, TrickSuit: 13, ChanceSuit: 13}); !reflect.DeepEqual(suits, want) || len(box.Rare) < 20 {
		t.Errorf("the Conquest deck is %v, and there are %d rare cards", suits, len(box.Rare))
	}
	for piece, least := range map[RarePiece]int{Quicksand: 1, MistBank: 1, Vortex: 1, SlaveMarket: 3, FruitBasket: 1, TreasureChest: 1} {
		if !slices.ContainsFunc(box.Rare, func(c RaidCard) bool { return c.Piece == piece && c.Copies >= least }) {
			t.Errorf("too few cards bring on the %s", piece)
		}
	}
	plain := box.Historical()
	for _, people := range Peoples() {
		if faction, _ := plain.Faction(people.Key); len(faction.Warriors) < 5 || faction.Warriors[len(faction.Warriors)-1].Fantastic {
			t.Errorf("in a historical setting the people %s have %+v", people.Key, faction.Warriors)
		}
	}
	if slices.ContainsFunc(plain.Rare, func(c RaidCard) bool { return c.Piece == Vortex }) {
		t.Error("a historical setting has the vortex")
	}
}

func TestTheRaidBoxPassesAsAPlayersFileAndAsJSON(t *testing.T) {
	file, err := readBattleText(t, "resolver = \"raid\"\n"+string(raidText))
	if err != nil {
		t.Fatal(err)
	}
	text, _ := json.Marshal(file.Raid.Box)
	var stored RaidBox
	if err := json.Unmarshal(text, &stored); err != nil || !reflect.DeepEqual(&stored, Raids()) {
		t.Errorf("the box came back changed: %v", err)
	}
}

func docText(t *testing.T, name string) string {
	text, err := os.ReadFile("../docs/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(text), "\r\n", "\n")
}

func TestTheManualsCardsAndWarriorJoinTheBox(t *testing.T) {
	text := "resolver = \"raid\"\n"
	for _, example := range regexp.MustCompile("(?s)```toml\n(.*?)```").FindAllStringSubmatch(docText(t, "raids.md"), -1) {
		text += example[1]
	}
	file, err := readBattleText(t, text+"[[warrior]]\nname = \"ceorl\"\npoints = 9\n[[rare]]\nname = \"Mist\"\nremove = true\n")
	if err != nil {
		t.Fatal(err)
	}
	box := file.Raid.Box
	highland, _ := box.Faction("highland")
	hound, ceorl := highland.Warriors[len(highland.Warriors)-1], box.Factions[0].Warriors[0]
	if hound.Dials[0][0] != (Click{12, 8, 14, 2, Charging}) || ceorl.Points != 9 || len(box.Rare) != len(Raids().Rare)+1 {
		t.Errorf("read %+v, %+v and %d rare cards", hound, ceorl, len(box.Rare))
	}
	if Raids().Factions[0].Warriors[0].Points == 9 {
		t.Error("the built-in box has been changed")
	}
}

func TestARaidFileGivesItsGroundAndBands(t *testing.T) {
	file, err := readBattleText(t, docText(t, "battles/tarn.toml"))
	if err != nil {
		t.Fatal(err)
	}
	raid := file.Raid
	if raid.Plan[0] != "##....**............" || !raid.Settlements[2].Mine || raid.Bands[1].Home != 2 || raid.Bands[1].Warriors != nil || len(raid.Bands[0].Warriors) != 3 {
		t.Errorf("read %+v", raid)
	}
}

func TestEveryFaultInARaidFileNamesItsLineAndCause(t *testing.T) {
	sound := docText(t, "battles/tarn.toml")
	faults := []struct{ old, new, want string }{
		{`"rare-cards"]`, `"rare-cards", "dragons"]`, `line 3: options takes mines, beast, rare-cards, catapult or chariots, not "dragons"`},
		{`effect = "place"`, `effect = "explode"`, `line 60: rare.effect takes gold,`},
		{`["12 8 14 2 charge", "10 7 14 1", "8 6 13 1"]`, `[]`, "line 55: the dial is empty"},
		{`start = "Highstead"`, `start = "old delving"`, "line 48: Old Delving is a mine, and no band may start on a mine"},

		{`start = "Highstead"`, `start = 1`, "line 48: another band starts there"},
		{`start = "Highstead"`, `start = "Highsted"`, `line 48: start must be the name or the number of a settlement: did you mean "Highstead"?`},
		{`2 charge"`, `2 charje"`, `line 55: "charje" is not an ability: write "charge"`},
		{`"10 7 14 1"`, `"10 7 14"`, `line 55: "10 7 14" is not a click`},
		{`piece = "mist"`, ``, "line 60: the effect place needs a piece"},
		{`"Crag Slinger"`, `"Ceorl"`, `line 42: "Ceorl" is not a warrior of the Highland Caterans`},
		{`"dale"`, `"dales"`, `line 47: "dales" is not a people with a faction`},
		{`at = [3, 10]`, `at = [8, 7]`, "line 36: a settlement covers three squares by three"},
		{`at = [3, 10]`, `at = [4, 4]`, "line 36: it overlaps settlement 1"},
		{`mine = true`, "mine = true\npeople = \"dale\"", "line 33: a mine has no faction"},
		{`"mines", `, ``, "line 32: a mine needs its option"},
		{`~==~.........."`, `~=x~.........."`, `line 11: "x" is no kind of ground`},
		{`~==~.........."`, `~==~........."`, "line 11: this row has 19 squares, and the first has 20"},
		{`rounds = 10`, `round = 10`, `line 4: a raid has no key "round": did you mean rounds?`},
		{`rounds = 10`, `sides = 4`, "line 20: each of the 4 sides needs a settlement to start at"},
	}
	together := sound
	for i, c := range faults {
		if _, err := readBattleText(t, strings.Replace(sound, c.old, c.new, 1)); err == nil || !strings.Contains(err.Error(), c.want) || strings.Contains(err.Error(), "\n") {
			t.Errorf("%s gave %v, and not only %q", c.new, err, c.want)
		}
		if i < 4 {
			together = strings.Replace(together, c.old, c.new, 1)
		}
	}
	if _, err := readBattleText(t, together); err == nil || strings.Count(err.Error(), ", line ") != 4 {
		t.Errorf("four faults together gave %v", err)
	}
}

func TestARareCardWithoutItsOptionIsRemarkedOn(t *testing.T) {
	for options, remarks := range map[string]int{`"beast"`: 1, `"rare-cards"`: 0} {
		file, err := readBattleText(t, "options = ["+options+"]\n[[rare]]\nname = 'Hoard'\neffect = 'gold'\namount = 6\n")
		if err != nil || len(file.Raid.Remarks) != remarks {
			t.Errorf("with %s it gave %+v, %v", options, file.Raid, err)
		}
	}
}
