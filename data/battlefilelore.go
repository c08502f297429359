package data

import (
	"slices"
	"strings"
	"sync"

	"triban/data/internal/spell"
	"triban/data/internal/tomlfile"
)

// A LoreFile is a lore battle outside a campaign, fought with the deck of the scenario roses.
type LoreFile struct {
	Nobles    []BattleNoble
	Creatures bool
}

// A BattleNoble is a [[noble]]. His Side is 0 for the attacker.
type BattleNoble struct {
	Side   int
	Leader bool
	Card   CrownCard
	Cards  []CrownCard
	Heirs  []CrownHeir
}

// A dealer hands out the deck to the nobles of a file, and knows the lines on which each card went.
type dealer struct {
	text  []string
	taken map[string][]int
}

// A listed name is an item of a list, with its line.
type listed struct {
	name string
	line int
}

func readLoreBattle(top tomlfile.Table, text []byte) (BattleFile, error) {
	const mostNobles = 50
	for _, key := range []string{"heir", "heirs"} {
		if top.Has(key) {
			top.Fault(key, `an heir needs a noble: list him under one, as heirs = ["Henry VI"]`)
		}
	}
	top.Expect("a lore battle", nil, "resolver", "ground", "creatures", "crowned", "noble", "heir", "heirs")
	d := dealer{strings.Split(string(text), "\n"), map[string][]int{}}
	lore := &LoreFile{Creatures: top.Yes("creatures")}
	for _, t := range top.Tables("noble", mostNobles) {
		lore.Nobles = append(lore.Nobles, d.readNoble(t))
	}
	if top.Has("crowned") {
		d.crown(top, lore.Nobles)
	}
	if len(lore.Nobles)+top.Faults() == 0 {
		top.Fault("noble", "the battle has no nobles: add a [[noble]] for each side")
	}
	battle := BattleFile{Lore: lore, Ground: readCountry(top)}
	return battle, top.Err()
}

func (d *dealer) readNoble(t tomlfile.Table) BattleNoble {
	t.Expect("this noble", []string{"side"}, "name", "cards", "heirs", "leader")
	noble := BattleNoble{Side: t.Whole("side", 1, 2) - 1, Leader: t.Yes("leader")}
	heirs := d.list(t, "heirs")
	switch name := t.Text("name"); {
	case name != "":
		noble.Card = d.card(t, listed{name, t.Line("name")}, true)
	case len(heirs) > 0:
		t.Fault("heirs", "%s has no noble: give this [[noble]] a name, or list the heir under another", heirs[0].name)
	default:
		t.Fault("name", "this noble has no name: add a line that gives it")
	}
	for _, item := range d.list(t, "cards") {
		noble.Cards = append(noble.Cards, d.card(t, item, false))
	}
	for _, item := range heirs {
		if heir, known := heirCalled(t, item); known {
			d.take(t, listed{heir.Name, item.line}, 1)
			noble.Heirs = append(noble.Heirs, heir)
		}
	}
	return noble
}

// list reads names in quotes, and finds the line of each in a list that runs over several.
func (d *dealer) list(t tomlfile.Table, key string) []listed {
	values, ok := t.Values[key].([]any)
	var items []listed
	line, passed := t.Line(key), 0
	for _, value := range values {
		name, isText := value.(string)
		if ok = ok && isText && spell.Printable(name) == name; !ok {
			break
		}
		for at, from := line, passed; at <= len(d.text); at, from = at+1, 0 {
			rest, _, _ := strings.Cut(d.text[at-1][from:], "#")
			if found := strings.Index(rest, name); found >= 0 {
				line, passed = at, from+found+len(name)
				break
			}
		}
		items = append(items, listed{strings.Join(strings.Fields(name), " "), line})
	}
	if !ok && t.Has(key) {
		t.Fault(key, `%s must be a list of names in quotes, such as ["one", "another"]`, key)
	}
	return items
}

func (d *dealer) card(t tomlfile.Table, item listed, noble bool) CrownCard {
	var names []string
	for _, card := range roses().Cards {
		if (card.Kind == NobleCard) != noble {
			continue
		}
		if names = append(names, card.Name); strings.EqualFold(card.Name, item.name) {
			d.take(t, listed{card.Name, item.line}, max(card.Copies, 1))
			return card
		}
	}
	switch isHeir := slices.ContainsFunc(roses().Heirs, func(h CrownHeir) bool { return strings.EqualFold(h.Name, item.name) }); {
	case isHeir:
		t.FaultAt(item.line, "%s is an heir, and needs a noble: list the name in a noble's heirs", item.name)
	case noble:
		t.FaultAt(item.line, "there is no noble %q: %s", item.name, spell.Instead(item.name, names))
	default:
		t.FaultAt(item.line, "there is no card %q that a noble can hold: %s", item.name, spell.Instead(item.name, names))
	}
	return CrownCard{}
}

func (d *dealer) take(t tomlfile.Table, item listed, copies int) {
	switch before := d.taken[item.name]; {
	case len(before) < copies:
		d.taken[item.name] = append(before, item.line)
	case copies == 1:
		t.FaultAt(item.line, "%s is held twice, here and on line %d: take one out", item.name, before[0])
	default:
		t.FaultAt(item.line, "%s is held too often, as the deck has only %d: take one out", item.name, copies)
	}
}

func heirCalled(t tomlfile.Table, item listed) (CrownHeir, bool) {
	var names []string
	for _, heir := range roses().Heirs {
		if names = append(names, heir.Name); strings.EqualFold(heir.Name, item.name) {
			return heir, true
		}
	}
	t.FaultAt(item.line, "there is no heir %q: %s", item.name, spell.Instead(item.name, names))
	return CrownHeir{}, false
}

// crown makes the file's own list of kings stand for the deck's.
func (d *dealer) crown(top tomlfile.Table, nobles []BattleNoble) {
	var kings []string
	for _, item := range d.list(top, "crowned") {
		heir, known := heirCalled(top, item)
		if kings = append(kings, heir.Name); known && d.taken[heir.Name] == nil {
			top.FaultAt(item.line, "%s has no noble: list the name in a noble's heirs", heir.Name)
		}
	}
	for _, noble := range nobles {
		for i := range noble.Heirs {
			noble.Heirs[i].Crowned = slices.Contains(kings, noble.Heirs[i].Name)
		}
	}
}

// roses has the deck and the heirs of 1455, with which a battle file is fought.
var roses = sync.OnceValue(func() *Crown {
	s, err := LoadScenario("roses")
	if err != nil {
		panic(err)
	}
	return s.Crown
})
