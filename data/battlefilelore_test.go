package data

import (
	"strings"
	"testing"
)

const twoNobles = `resolver = "lore"
[[noble]]
name = "neville"
side = 1
cards = [
  "Marshal", "Saxons",
  "Saxons",
  "Bristol",
]
heirs = ["Henry VI"]
[[noble]]
name = "Percy"
side = 2
cards = ["Coventry"]
`

func TestALoreFileDealsTheRosesDeck(t *testing.T) {
	for crowned, text := range map[bool]string{true: twoNobles, false: "crowned = []\n" + twoNobles} {
		file, err := readBattleText(t, text)
		if err != nil {
			t.Fatal(err)
		}
		first := file.Lore.Nobles[0]
		if first.Card.Name != "Neville" || first.Cards[0].Mark != Marshal || first.Heirs[0].Crowned != crowned || file.Lore.Nobles[1].Side != 1 {
			t.Errorf("read %+v", file.Lore)
		}
	}
}

func TestAFaultInALoreFileNamesItsLineAndCause(t *testing.T) {
	for _, c := range []struct{ old, new, want string }{
		{`"Percy"`, `"Persy"`, `line 12: there is no noble "Persy": write "Percy"`},
		{`"Bristol"`, `"Bristow"`, `line 8: there is no card "Bristow"`},
		{`"Coventry"`, `"Bristol"`, "line 14: Bristol is held twice, here and on line 8"},
		{`"Coventry"`, `"Saxons"`, "line 14: Saxons is held too often"},
		{`"Percy"`, `"Neville"`, "line 12: Neville is held twice, here and on line 3"},
		{`cards = ["Coventry"]`, `heirs = ["henry vi"]`, "line 14: Henry VI is held twice"},
		{`"Henry VI"`, `"Henry VIII"`, `line 10: there is no heir "Henry VIII"`},
		{`name = "neville"`, ``, "line 10: Henry VI has no noble"},
		{`"Percy"`, `"Richard of York"`, "line 12: Richard of York is an heir, and needs a noble"},
		{"[[noble]]\nname = \"Percy\"", "[[heir]]\nname = \"Richard of York\"", "line 11: an heir needs a noble"},
		{`["Coventry"]`, `"Coventry"`, "line 14: cards must be a list"},
		{`side = 2`, `leader = 2`, "line 13: leader must be true or false"},
	} {
		if _, err := readBattleText(t, strings.Replace(twoNobles, c.old, c.new, 1)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s gave %v, and not %q", c.new, err, c.want)
		}
	}
}
