package book

import (
	"slices"
	"strings"

	"triban/campaign/view"
)

// Battle lays out one battle's story: its page, with the maps and all that the player wrote of it.
// The source's span is the whole campaign, and its frames are the land before the battle's turn and after it.
// Keys are what the maps call each side's units, in the order of the set-up.
func Battle(s Source, page view.Page, id view.BattleID, keys [][]string) (*Book, error) {
	c := newComposer(s)
	c.keys = keys
	before := c.mapOf(c.Frames[0])
	before.Caption = "The land before the battle"
	b := &Book{Title: page.Title, Subtitle: joined(" · ", s.Chronicle.Title, c.calendar().Date(page.From)), Cover: before}
	if len(page.Facts) > 0 {
		b.Opening = []Block{facts(page.Facts, page.Ref)}
	}
	b.Opening = append(b.Opening, c.battleStory(page, Figure{before}, c.platesOf(id), c.ownWords(id))...)
	return b, c.err
}

// battleStory gives a battle's sections with the land after the first, the plates before the player's report, and their other words after it.
func (c *composer) battleStory(page view.Page, land, plates Figure, own []Block) (blocks []Block) {
	tellsOn := func(s view.Section) bool { return s.Title == "What followed" }
	side := 0
	for i, section := range page.Sections {
		if len(plates) > 0 && (tellsOn(section) || holds(section, page.Ref, "report")) {
			blocks, plates = append(blocks, plates), nil
		}
		if tellsOn(section) {
			blocks, own = append(blocks, own...), nil
		}
		if side < len(c.keys) && slices.ContainsFunc(section.List, isUnit) {
			blocks, side = append(blocks, orderOfBattle(section, c.keys[side])...), side+1
		} else {
			blocks = append(blocks, c.section(section, page.Ref)...)
		}
		if i == 0 && len(land) > 0 {
			blocks = append(blocks, land)
		}
	}
	if len(plates) > 0 {
		blocks = append(blocks, plates)
	}
	return append(blocks, own...)
}

// ownWords gives the player's rewriting of a battle's passage in the chronicle, and their notes on it.
func (c *composer) ownWords(id view.BattleID) (blocks []Block) {
	for _, year := range c.Chronicle.Years {
		for _, p := range year.Passages {
			if p.Rewritten && !p.Hidden && slices.Contains(p.Battles, id) {
				blocks = append(blocks, Prose(p.Text)...)
			}
		}
	}
	for _, n := range c.about[refOf(id)] {
		if note := c.note(n); n.Kind == view.PlainNote {
			blocks = append(blocks, note.Blocks...)
		} else {
			blocks = append(blocks, note)
		}
	}
	if len(blocks) > 0 {
		blocks = slices.Insert(blocks, 0, Block(Heading{Title: "From the journal"}))
	}
	return blocks
}

func isUnit(line view.Fact) bool { return stateOf(line) >= 0 }

// orderOfBattle gives a side's leaders and strength, and then a row for each unit, under its key on the maps.
func orderOfBattle(forces view.Section, keys []string) []Block {
	units := Table{Columns: []Column{{Title: Plain("On the maps")}, {Title: Plain("Unit")}, {Title: Plain("At the end")}}}
	for _, line := range forces.List {
		if n := len(units.Rows); isUnit(line) && n < len(keys) {
			units.Rows = append(units.Rows, []Text{Plain(keys[n]), Plain(line.Text), Plain(strings.ToLower(line.Label))})
		}
	}
	return []Block{Heading{Title: forces.Title}, facts(slices.DeleteFunc(slices.Clone(forces.List), isUnit), ""), units}
}
