package data

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
)

func armiesOf(t *testing.T, text string) ([]OwnedArmy, []string, error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "Mine.csv")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return ReadArmies(path)
}

func TestEveryRoleHasAProfile(t *testing.T) {
	for _, role := range builtInRoles() {
		if got, _ := roleOf(string(role.Name)); got != role.Name || builtInWithRole(role.Name).Faults() != nil {
			t.Errorf("%q is taken for %q", role.Name, got)
		}
	}
}

func TestWhatIOwn(t *testing.T) {
	for text, want := range map[string]string{
		"Name,Role,How many\nHastati,Blades,4\nGuards,Heavy Cavalry,2\nUnpainted,bows,0\nTotal,,6": "Mine: 4 Hastati heavy foot, 2 Guards heavy horse,",
		"unit;qty\nCretan Archers;2\nHorse archers;\n":                                             "Mine: 2 Cretan Archers archers, 1 Horse archers light horse,",
		"Name,Role,Figures,Per unit\nA,Sp,36,\nB,Kn,12,4\nC,Ps,5,":                                 "Mine: 3 A spears, 3 B heavy horse, 1 C skirmishers,",
		"Side,Name,Type,Bases\nRome,A,Cavalry,1\n,B,Infantry,2\nGaul,C,Warband,3":                  "Rome: 1 A medium horse, 2 B medium foot,Gaul: 3 C warband,",
	} {
		armies, _, err := armiesOf(t, text)
		got := ""
		for _, army := range armies {
			got += army.Name + ":"
			for _, troops := range army.Troops {
				got += fmt.Sprintf(" %d %s %s,", troops.Units, troops.Profile.Name, troops.Profile.Role)
			}
		}
		if err != nil || got != want {
			t.Errorf("%q gave %q, %v", text, got, err)
		}
	}
}

func TestAFullProfileIsTakenAsGiven(t *testing.T) {
	armies, remarks, err := armiesOf(t, "Name,Type,Size,Sp,Me,Ra,De,Att,Ne,Pts,Special\nKindred Archers,Infantry,Horde,6,5+,-,4+,20,21/23,250,\"Elite, Crushing (1)\"")
	if err != nil || remarks != nil {
		t.Fatal(remarks, err)
	}
	if got := fmt.Sprint(armies[0].Troops[0].Profile); got != "{Kindred Archers archers infantry horde  6 5 0 4 20 21 23 250 [elite crushing 1] false}" {
		t.Error(got)
	}
}

func TestAllAnArmysFaultsAreGivenWithTheirLines(t *testing.T) {
	_, _, err := armiesOf(t, "Name,Role,How many,Nerve,Special\nA,spaers,1\nB,,2\nC,spears,many\nD,spears,1,14-Oct\nE,spears,1,,phalanks\n,spears,1\nF,spears,n/a")
	for _, want := range []string{`line 2: "spaers" is no role that triban knows: did you mean "spears"?`, "line 3: what sort of troops", "line 4: How many", "line 5: ", "made a date", "line 6: ", "phalanx", "line 7: these troops need a name", `line 8: "n/a" does not say how many`} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("no %q in: %v", want, err)
		}
	}
}

func TestATribanRaisesTroopsInTheProportionsOwned(t *testing.T) {
	armies, _, _ := armiesOf(t, "Name,Role,How many\nH,blades,6\nV,skirmishers,2\nE,cavalry,1\nMob,levy,4\nConsul,general,1")
	list, err := armies[0].list(Armies()[0])
	got := ""
	for _, p := range list.Muster[:9] {
		got += p.Name
	}
	if err != nil || strings.Count(got, "H") != 6 || strings.Count(got, "V") != 2 || list.Militia.Name != "Mob" || list.Hero.Name != "Consul" {
		t.Errorf("it raises %s, with %s under %s: %v", got, list.Militia.Name, list.Hero.Name, err)
	}
}

func TestARoleIsReadAsAWargamerMeansIt(t *testing.T) {
	for row, want := range map[string]string{
		"Border Horse,,Light Cavalry,3": "3 light horse",
		"Palace Guard,,cavalry,x2":      "2 medium horse",
		"Nobles,archers,cavalry,2":      "2 light horse",
		"King's Archers,,,3 units":      "3 archers",
		"Retinue,dismounted knights,,1": "1 heavy foot",
		"Fyrd,spears,,36 figures":       "3 spears",
		"Dacre,mounted genral,,1":       `did you mean "mounted general"?`,
		"Dacre,,ligth cavalry,1":        `did you mean "light cavalry"?`,
		"Highlanders,,warbnad,1":        `"warbnad" is no role that triban knows: did you mean "warband"?`,
		"Goblins,night archers,,1":      "1 archers",
		"Fyrd,spears,,24":               "if you counted single figures",
	} {
		armies, remarks, err := armiesOf(t, "Name,Role,Type,Qty\n"+row)
		got := fmt.Sprint(remarks, err)
		if err == nil {
			got += fmt.Sprint(armies[0].Troops[0].Units, " ", armies[0].Troops[0].Profile.Role)
		}
		if !strings.Contains(got, want) {
			t.Errorf("%s gave %s, want %s", row, got, want)
		}
	}
}

func TestAnUntidyArmySheetGivesTheSameArmies(t *testing.T) {
	clean, _, _ := armiesOf(t, "Army,Name,How many\nRomans,Vélite slingers,2\nRomans,Hastati,4")
	for _, text := range []string{
		"Army,Name,How many\n-,,-\nRomans,Ve\u0301lite slingers,2\nＲＯＭＡＮＳ.,Hastati,4\nTotal,,6",
		"```\n| Army | Name | How many |\n|:---|---|---:|\n| Romans | Vélite slingers | 2 |\n| | Hastati | 4 |\n```",
	} {
		if got, _, err := armiesOf(t, text); err != nil || !reflect.DeepEqual(got, clean) {
			t.Errorf("%q gave %v, %v", text, got, err)
		}
	}
}

func TestAMapAndAnArmyAreToldApart(t *testing.T) {
	path := filepath.Join(t.TempDir(), "sheet.csv")
	for text, army := range map[string]bool{"Province;Neighbors;Owner;People\nA;B;X;\nB;;X;": false, "Name,Role,People\nA,spears,X\nB,bows,X": true} {
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		_, _, asArmy := ReadArmies(path)
		_, _, asMap := ReadMapSheet(path, Peoples())
		if IsArmySheet(path) != army || (asArmy == nil) != army || (asMap == nil) == army || !strings.Contains(fmt.Sprint(asArmy, asMap), "give it as") {
			t.Errorf("%q: as an army %v, as a map %v", text, asArmy, asMap)
		}
	}
}
