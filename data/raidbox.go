package data

import (
	_ "embed"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"sync"

	"triban/data/internal/spell"
	"triban/data/internal/tomlfile"
)

// raidLists are a box as it is written.
type raidLists struct {
	Factions []factionEntry `toml:"faction"`
	Warriors []warriorEntry `toml:"warrior"`
	Chariots []chariotEntry `toml:"chariot"`
	Conquest []RaidCard     `toml:"conquest"`
	Rare     []RaidCard     `toml:"rare"`
}

type factionEntry struct {
	Name   string       `toml:"name"`
	People string       `toml:"people"`
	Brings []RaidOption `toml:"brings" oneof:"mines,beast,rare-cards,catapult,chariots"`
}

type warriorEntry struct {
	Name      string   `toml:"name"`
	People    string   `toml:"people"`
	Captain   bool     `toml:"captain"`
	Points    int      `toml:"points" range:"1,99"`
	Range     int      `toml:"range" range:"0,24"`
	Dial      []string `toml:"dial"`
	Fantastic bool     `toml:"fantastic"`
}

type chariotEntry struct {
	Name      string   `toml:"name"`
	Points    int      `toml:"points" range:"1,99"`
	Range     int      `toml:"range" range:"0,24"`
	Front     []string `toml:"front"`
	Left      []string `toml:"left"`
	Right     []string `toml:"right"`
	Rear      []string `toml:"rear"`
	Fantastic bool     `toml:"fantastic"`
}

//go:embed raid.toml
var raidText []byte

var builtInRaidLists = builtIn[raidLists]("raid.toml", raidText)

var builtInRaids = sync.OnceValue(func() *RaidBox { return builtInRaidLists().box() })

// Raids gives the built-in factions, chariots and decks. They are shared, and must not be changed.
func Raids() *RaidBox { return builtInRaids() }

// dialOf leaves out a click that cannot be read, which auditDial reports.
func dialOf(clicks []string) Dial {
	var dial Dial
	for _, text := range clicks {
		if click := (Click{}); click.UnmarshalText([]byte(text)) == nil {
			dial = append(dial, click)
		}
	}
	return dial
}

// box makes a people's last captain its own. A faction with none has the first in the lists.
func (l raidLists) box() *RaidBox {
	box := &RaidBox{Conquest: l.Conquest, Rare: l.Rare}
	for _, entry := range l.Factions {
		faction := RaidFaction{People: entry.People, Name: entry.Name, Brings: entry.Brings}
		for _, w := range l.Warriors {
			switch own := w.People == entry.People; {
			case w.Captain && (own || faction.Captain.Name == ""):
				faction.Captain = Warrior{Name: w.Name, Points: w.Points, Range: w.Range, Dials: []Dial{dialOf(w.Dial)}}
			case own:
				faction.Warriors = append(faction.Warriors, Warrior{w.Name, w.Points, w.Range, []Dial{dialOf(w.Dial)}, w.Fantastic})
			}
		}
		box.Factions = append(box.Factions, faction)
	}
	for _, c := range l.Chariots {
		box.Chariots = append(box.Chariots, Warrior{c.Name, c.Points, c.Range, []Dial{dialOf(c.Front), dialOf(c.Left), dialOf(c.Right), dialOf(c.Rear)}, c.Fantastic})
	}
	return box
}

// A raidBoxFile is what a battle file or a scenario changes in the built-in box.
type raidBoxFile struct {
	Factions     []tomlfile.Table `toml:"faction"`
	Warriors     []tomlfile.Table `toml:"warrior"`
	Chariots     []tomlfile.Table `toml:"chariot"`
	Conquest     []tomlfile.Table `toml:"conquest"`
	Rare         []tomlfile.Table `toml:"rare"`
	OnlyConquest bool             `toml:"only_conquest"`
	OnlyRare     bool             `toml:"only_rare"`
	Historical   bool             `toml:"historical"`
}

// readRaidBox reads a table that holds nothing but changes to the box.
func readRaidBox(t tomlfile.Table) *RaidBox {
	var file raidBoxFile
	t.Bind(&file)
	return file.read(t)
}

func (f *raidBoxFile) read(t tomlfile.Table) *RaidBox {
	l, cardName := builtInRaidLists(), func(c *RaidCard) string { return c.Name }
	l.Factions = tomlfile.Deck[factionEntry]{
		What: "faction", Name: func(e *factionEntry) string { return e.Name }, Needs: []string{"people"},
		Audit: func(_ tomlfile.Table, e *factionEntry) { e.People = spell.Tidy(e.People) },
	}.Read(l.Factions, f.Factions, false)
	var peoples []string
	for _, faction := range l.Factions {
		t.Need("faction", !slices.Contains(peoples, faction.People), "the people %q has two factions: change or remove the first by its name", faction.People)
		peoples = append(peoples, faction.People)
	}
	l.Warriors = tomlfile.Deck[warriorEntry]{
		What: "warrior", Name: func(w *warriorEntry) string { return w.Name }, Needs: []string{"people", "points", "dial"},
		Audit: func(t tomlfile.Table, w *warriorEntry) {
			t.Among("people", &w.People, peoples, "a people with a faction")
			auditFigure(t, w.Name, w.Range)
			auditDial(t, "dial", w.Dial)
		},
	}.Read(l.Warriors, f.Warriors, false)
	l.Chariots = tomlfile.Deck[chariotEntry]{
		What: "chariot", Name: func(c *chariotEntry) string { return c.Name }, Needs: []string{"points", "front", "left", "right", "rear"}, Audit: auditChariot,
	}.Read(l.Chariots, f.Chariots, false)
	l.Conquest = tomlfile.Deck[RaidCard]{
		What: "Conquest card", Name: cardName, Needs: []string{"suit", "effect"}, Blank: RaidCard{Copies: 1}, Audit: auditRaidCard,
	}.Read(l.Conquest, f.Conquest, f.OnlyConquest)
	l.Rare = tomlfile.Deck[RaidCard]{
		What: "rare card", Name: cardName, Needs: []string{"effect"}, Blank: RaidCard{Copies: 1}, Audit: auditRaidCard,
	}.Read(l.Rare, f.Rare, f.OnlyRare)
	box := l.box()
	if f.Historical {
		box = box.Historical()
	}
	if err := box.Check(); err != nil && t.Faults() == 0 {
		t.Fault("warrior", "%s", err)
	}
	return box
}

func auditFigure(t tomlfile.Table, name string, reach int) {
	t.Need("name", !spell.Same(name, "catapult"), "there is one catapult, whose numbers are house rules: give this another name")
	t.Need("range", reach != 1, "a range is 0, or 2 or more: a figure that touches an enemy cannot shoot")
}

func auditChariot(t tomlfile.Table, c *chariotEntry) {
	auditFigure(t, c.Name, c.Range)
	for i, dial := range [][]string{c.Front, c.Left, c.Right, c.Rear} {
		auditDial(t, []string{"front", "left", "right", "rear"}[i], dial)
	}
}

func auditDial(t tomlfile.Table, key string, clicks []string) {
	const mostClicks = 20
	if t.Spoilt(key) {
		return
	}
	t.Need(key, len(clicks) > 0, `the dial is empty: give %s a click at least, as ["8 9 16 2", "7 8 15 1"]`, key)
	t.Need(key, len(clicks) <= mostClicks, "the dial has %d clicks: the limit is %d", len(clicks), mostClicks)
	for i, text := range clicks {
		click, at := Click{}, key+"."+strconv.Itoa(i)
		if err := click.UnmarshalText([]byte(text)); err != nil {
			t.Flaw(at, "%s", err)
		}
		t.Need(at, !click.Has(OneSkull) || key != "dial" && i > 0, "only a chariot's section shows a skull, and not on its first click: take it out")
	}
}

func auditRaidCard(t tomlfile.Table, card *RaidCard) {
	const widest, strongest = 4, 9
	if t.Spoilt("effect", "piece", "amount") {
		return
	}
	switch card.Effect {
	case PlacePiece:
		t.Need("effect", card.Piece != "", `the effect place needs a piece: add a line such as piece = "quicksand"`)
		t.Need("amount", card.Amount <= widest, "a piece spreads %d squares from its centre at most", widest)
		return
	case MoreAttack, MoreDamage, MoreDefence, MoreSpeed, MoreActions:
		t.Need("amount", card.Amount <= strongest, "the amount of %s is from 1 to %d", card.Effect, strongest)
	}
	t.Need("amount", card.Amount > 0, "the effect %s needs an amount of 1 or more: add a line such as amount = 2", card.Effect)
	t.Need("piece", !t.Has("piece"), `only the effect place has a piece: write effect = "place", or leave it out`)
	card.Piece = ""
}

// Check says why a raid could not be played with the box.
func (b *RaidBox) Check() error {
	if len(b.Factions) == 0 {
		return errors.New("a raid needs a faction: keep one at least")
	}
	var faults []error
	figure := func(w Warrior, dials int) {
		if len(w.Dials) != dials || slices.ContainsFunc(w.Dials, func(d Dial) bool { return len(d) == 0 }) {
			faults = append(faults, fmt.Errorf("%q has an empty dial, or too few dials or too many", w.Name))
		}
	}
	for _, faction := range b.Factions {
		if len(faction.Warriors) == 0 || faction.Captain.Name == "" {
			return fmt.Errorf("the faction %q needs a captain and a warrior: add a warrior with people = %q", faction.Name, faction.People)
		}
		for _, w := range append([]Warrior{faction.Captain}, faction.Warriors...) {
			figure(w, 1)
		}
	}
	for _, chariot := range b.Chariots {
		figure(chariot, 4)
	}
	for _, card := range slices.Concat(b.Conquest, b.Rare) {
		if card.Copies < 1 || card.Copies > tomlfile.MostCards || card.Amount < 0 || card.Effect == DrawRare || card.Effect == WildBeast {
			faults = append(faults, fmt.Errorf("the card %q has an effect, an amount or a number of copies that no card may", card.Name))
		}
	}
	return errors.Join(faults...)
}
