package data_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"triban/data"
)

func TestABadCrownIsRefusedWithItsLine(t *testing.T) {
	roses, err := os.ReadFile("scenarios/roses.toml")
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct{ old, slip, cause string }{
		{`capital = "London"`, `capital = "Londen"`, "Londen"},
		{`"Raby", area = "Durham"`, `"Raby", area = "Duram"`, "Duram"},
		{`"Essex", kind = "title"`, `"Essex", kind = "earl"`, "earl"},
		{`mark = "magnate"`, `mark = "marshal"`, "titled"},
		{`"Steward", kind = "office", troops = 50`, `"Steward", kind = "office", troops = -50`, "from 0"},
		{`ground = ["Calais"`, `ground = ["Paris"`, "Paris"},
		{`place = "Harlech"`, `place = "Harlock"`, "Harlock"},
	} {
		before, after, _ := strings.Cut(string(roses), c.old)
		_, err := loadScenarioText(t, before+c.slip+after)
		wantRefusal(t, err, fmt.Sprintf("line %d:", strings.Count(before, "\n")+1), c.cause)
	}
	_, err = loadScenarioText(t, "\n[crown]")
	wantRefusal(t, err, "line 2", "[map]")
	whole, err := data.LoadScenario("roses")
	if err != nil {
		t.Fatal(err)
	}
	wantRefusal(t, whole.Crown.Check(24), "24 factions", "23")
}
