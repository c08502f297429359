package campaign_test

import (
	"os"
	"path/filepath"
	"testing"

	"triban/campaign"
)

func TestNoFigureServesBothSides(t *testing.T) {
	for name, sheet := range map[string]string{
		"two armies": "Army,Name,Role,How many\nRome,Hastati,blades,5\n,Equites,cavalry,2\n,Consul,general,1\nGaul,Warriors,warband,30\n,Riders,cavalry,9",
		"one":        "Name,Role,How many\nHastati,blades,5\nEquites,cavalry,2\nConsul,general,1",
	} {
		path := filepath.Join(t.TempDir(), "mine.csv")
		if err := os.WriteFile(path, []byte(sheet), 0o600); err != nil {
			t.Fatal(err)
		}
		action, _, err := campaign.OwnFigures(path)
		if err != nil {
			t.Fatal(err)
		}
		e := atTheTable(t, 1)
		before := e.Digest()
		e.keep(e.Apply(action))
		b, used := e.briefing(), map[string]int{}
		for _, army := range b.Armies {
			for _, u := range army.Units {
				used[u.Figures]++
			}
			if army.Commander != nil {
				used[army.Commander.Figures]++
			}
		}
		if used["Hastati"] > 5 || used["Equites"] > 2 || used["Consul"] > 1 || used["Hastati"] == 0 || e.Digest() != before {
			t.Errorf("%s: the figures used are %v", name, used)
		}
		if shared := b.Armies[0].Figures == b.Armies[1].Figures; shared != (name == "one") || shared && len(b.Scaling) == 0 {
			t.Errorf("%s: the sides are played by %q and %q, with the notes %q", name, b.Armies[0].Figures, b.Armies[1].Figures, b.Scaling)
		}
	}
}
