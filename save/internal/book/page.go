package book

import (
	"bytes"
	"cmp"
	"slices"
	"strings"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"triban/campaign/view"
)

// shelving is the order of the index. Wars and battles keep the order of time, and the rest that of the alphabet.
var shelving = []Shelf{
	{Kind: view.RealmPage, Title: "Realms"}, {Kind: view.WarPage, Title: "Wars"}, {Kind: view.BattlePage, Title: "Battles"},
	{Kind: view.CharacterPage, Title: "People"}, {Kind: view.TribanPage, Title: "Places"},
	{Kind: view.FederationPage, Title: "Federations"}, {Kind: view.UnitPage, Title: "Units"},
}

func (c *composer) page(ref view.Ref) (view.Page, bool) {
	if c.err != nil {
		return view.Page{}, false
	}
	page, ok, err := c.Page(ref)
	c.err = err
	return page, ok && err == nil
}

// shelves needs the chronicle to have been laid out.
func (c *composer) shelves(extent Extent) (shelves []Shelf) {
	if extent == WithEveryPage {
		c.allotPlates()
	}
	for _, shelf := range shelving {
		for _, heading := range c.filed(shelf.Kind, extent) {
			if page, ok := c.page(heading.Ref); ok && !c.hidesPage(page) {
				shelf.Pages = append(shelf.Pages, Page{Heading: *heading, Blocks: c.pageBlocks(page)})
			}
		}
		if len(shelf.Pages) > 0 {
			shelves = append(shelves, shelf)
		}
	}
	return shelves
}

// filed gives a shelf's headings in order. A name is filed without its title: Etain, and not Queen Etain.
func (c *composer) filed(kind view.PageKind, extent Extent) (headings []*view.Heading) {
	alphabet, room := collate.New(language.BritishEnglish), &collate.Buffer{}
	keys := map[*view.Heading][]byte{}
	for i := range c.Index {
		if h := &c.Index[i]; h.Kind == kind && c.wants(*h, extent) {
			if headings = append(headings, h); kind != view.WarPage && kind != view.BattlePage {
				keys[h] = alphabet.KeyFromString(room, cmp.Or(c.Names[h.Ref], h.Title))
			}
		}
	}
	slices.SortStableFunc(headings, func(a, b *view.Heading) int { return cmp.Or(bytes.Compare(keys[a], keys[b]), a.From-b.From) })
	return headings
}

func (c *composer) wants(h view.Heading, extent Extent) bool {
	if len(c.about[h.Ref]) > 0 {
		return true
	}
	told := len(c.toldIn[h.Ref]) > 0
	switch {
	case !told && !c.whole() && !c.overlaps(h.From, h.To):
		return false
	case h.Kind == view.UnitPage:
		return extent == WithEveryPage && (told || h.Weight > view.Bookkeeping)
	}
	return extent == WithEveryPage || h.Weight >= view.Notable
}

func (c *composer) pageBlocks(page view.Page) (blocks []Block) {
	if len(page.Facts) > 0 {
		blocks = append(blocks, facts(page.Facts, page.Ref))
	}
	if id, ok := battleOf(page.Ref); ok {
		blocks = append(blocks, c.battleStory(page, nil, c.somePlates(id, c.allotted[page.Ref]), nil)...)
	} else {
		for _, section := range page.Sections {
			blocks = append(blocks, c.section(section, page.Ref)...)
		}
	}
	if len(page.Reigns) > 0 {
		blocks = append(blocks, Heading{Title: "Its rulers"}, c.line(page.Reigns))
	}
	for i, n := range c.about[page.Ref] {
		if i == 0 {
			blocks = append(blocks, Heading{Title: "From the journal"})
		}
		blocks = append(blocks, c.noteAgain(n))
	}
	if told := c.toldIn[page.Ref]; len(told) > 0 {
		blocks = append(blocks, Heading{Title: "In the chronicle"}, c.yearLinks(told))
	}
	return blocks
}

func (c *composer) section(section view.Section, here view.Ref) []Block {
	blocks := c.passages(section.Passages, here)
	if lines := c.shown(section.List); len(lines) > 0 {
		blocks = append(blocks, facts(lines, here))
	}
	if len(blocks) > 0 && section.Title != "" {
		blocks = slices.Insert(blocks, 0, Block(Heading{Title: section.Title}))
	}
	return blocks
}

// unitStates are the labels of a battle's units, which are listed together.
var unitStates = []view.UnitState{view.Fresh, view.Battered, view.Routed, view.Destroyed}

// stateOf is the place among those of a line that names a unit, or -1.
func stateOf(line view.Fact) int {
	return slices.Index(unitStates, view.UnitState(strings.ToLower(line.Label)))
}

func facts(lines []view.Fact, here view.Ref) (facts Facts) {
	units := make([]Text, len(unitStates))
	for _, line := range lines {
		text := linked(line.Text, line.Mentions, here)
		if state := stateOf(line); state < 0 {
			facts = append(facts, Fact{Label: capital(line.Label), Text: text})
		} else if units[state] == nil {
			units[state] = text
		} else {
			units[state] = append(units[state].Add(Span{Words: "; "}), text...)
		}
	}
	for state, text := range units {
		if text != nil {
			facts = append(facts, Fact{Label: capital(string(unitStates[state])), Text: text})
		}
	}
	return facts
}

func (c *composer) yearLinks(told []int) Paragraph {
	var text Text
	for i, year := range told {
		name := c.calendar().Year(year)
		if i == 0 {
			name = capital(name)
		} else {
			text = text.Add(Span{Words: ", "})
			name = bareYear(name)
		}
		text = text.Add(mention(name, yearID(cmp.Or(c.runFrom[year], year))))
	}
	return Paragraph{Text: text}
}
