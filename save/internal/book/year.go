package book

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"triban/campaign/view"
)

// years gives those of the span that have a passage, a reckoning or a note. An age or a chapter
// that begins in a year with none of these begins with the next.
func (c *composer) years() []view.Year {
	told := map[int]view.Year{}
	for number := range c.during {
		told[number] = view.Year{Year: number}
	}
	age, chapter := "", ""
	for _, year := range c.Chronicle.Years {
		year, age, chapter = c.veil(c.cut(year)), cmp.Or(year.Age, age), cmp.Or(year.Chapter, chapter)
		shown := slices.ContainsFunc(year.Passages, func(p view.Passage) bool { return !p.Hidden })
		if shown || len(year.Standings) > 0 || len(c.during[year.Year]) > 0 {
			year.Age, year.Chapter, age, chapter = age, chapter, "", ""
			told[year.Year] = year
		}
	}
	return slices.SortedFunc(maps.Values(told), func(a, b view.Year) int { return a.Year - b.Year })
}

// cut leaves a year with what falls in the span's turns.
func (c *composer) cut(year view.Year) view.Year {
	whole := len(year.Passages)
	year.Passages = slices.DeleteFunc(slices.Clone(year.Passages), func(p view.Passage) bool { return p.Turn != 0 && !c.spans(p.Turn) })
	if len(year.Passages) < whole {
		year.Heading = "" // what it is named for may be gone
	}
	if !c.spans(year.Year * view.TurnsInYear) {
		year.Standings = nil
	}
	return year
}

// ages gives a chapter to each, which ends with the map.
func (c *composer) ages() (chapters []Chapter) {
	told := c.years()
	pictured, mapped := c.pictured(told), c.Frames[0].Turn
	for len(told) > 0 {
		length := 1 + slices.IndexFunc(told[1:], func(year view.Year) bool { return year.Age != "" })
		end := max(yearOf(c.Frames[len(c.Frames)-1].Turn), told[len(told)-1].Year)
		if length == 0 {
			length = len(told)
		} else {
			end = told[length].Year - 1
		}
		chapter := c.age(told[:length], end, pictured)
		if frame := c.frameAfter(end * view.TurnsInYear); frame.Turn != mapped {
			chapter.Blocks, mapped = append(chapter.Blocks, Figure{c.mapOf(frame)}), frame.Turn
		}
		chapters, told = append(chapters, chapter), told[length:]
	}
	return chapters
}

func (c *composer) age(told []view.Year, end int, pictured map[view.BattleID]bool) Chapter {
	chapter := Chapter{ID: fmt.Sprint("age-", told[0].Year), Title: told[0].Age, Dates: capital(years(c.calendar(), told[0].Year, end))}
	if chapter.Title == "" {
		chapter.Title, chapter.Dates = chapter.Dates, ""
		if told[0].Year == end {
			chapter.Title = "The chronicle" // the year has a heading of its own
		}
	}
	under := false
	for len(told) > 0 {
		year := told[0]
		if year.Chapter != "" {
			chapter.Blocks, under = append(chapter.Blocks, Heading{ID: fmt.Sprint("part-", year.Year), Title: year.Chapter}), true
		}
		run := told[:max(c.quietRun(told), 1)]
		last := run[len(run)-1].Year
		heading := Heading{ID: yearID(year.Year), Date: capital(years(c.calendar(), year.Year, last)), Turn: last * view.TurnsInYear, Under: under}
		if told = told[len(run):]; len(run) > 1 {
			chapter.Blocks = append(append(chapter.Blocks, heading), c.quietYears(run)...)
		} else {
			heading.Title = year.Heading
			chapter.Blocks = append(append(chapter.Blocks, heading), c.year(year, pictured)...)
		}
	}
	return chapter
}

func (c *composer) year(year view.Year, pictured map[view.BattleID]bool) []Block {
	notes := make([][]Block, len(year.Passages)+1)
	for _, n := range c.during[year.Year] {
		at := place(n, year.Passages)
		notes[at] = append(append(notes[at], c.untoldMaps(n, year.Passages)...), c.note(n))
	}
	blocks, met := notes[0], map[view.Ref]bool{}
	for i, p := range year.Passages {
		if !p.Hidden {
			c.noteMentions(p, year.Year)
			blocks = append(append(blocks, c.passage(newMentions(p, met), "")...), c.battleMaps(p, pictured)...)
		}
		blocks = append(blocks, notes[i+1]...)
	}
	if len(year.Standings) > 0 {
		blocks = append(blocks, reckoning(year.Standings, c.Words))
	}
	return blocks
}

// untoldMaps gives the maps of a battle before the first note on it, if no passage gives an account of it.
func (c *composer) untoldMaps(n view.Note, passages []view.Passage) []Block {
	id, ok := battleOf(n.Subject)
	if !ok || c.headings[n.Subject].Kind != view.BattlePage || c.about[n.Subject][0].ID != n.ID || yearOf(c.headings[n.Subject].From) != yearOf(n.Turn) ||
		slices.ContainsFunc(passages, func(p view.Passage) bool { return !p.Hidden && slices.Contains(p.Battles, id) }) {
		return nil
	}
	if plates := c.somePlates(id, allPlates); len(plates) > 0 {
		return []Block{plates}
	}
	return nil
}

// newMentions leaves a passage with the mentions of what has not been met, so that a year links each name once.
func newMentions(p view.Passage, met map[view.Ref]bool) view.Passage {
	p.Mentions = slices.DeleteFunc(slices.Clone(p.Mentions), func(m view.Mention) bool { return met[m.Ref] })
	for _, m := range p.Mentions {
		met[m.Ref] = true
	}
	return p
}

func (c *composer) noteMentions(p view.Passage, year int) {
	for _, ref := range named(p) {
		if years := c.toldIn[ref]; len(years) == 0 || years[len(years)-1] != year {
			c.toldIn[ref] = append(years, year)
		}
	}
}

// named gives the battles that a passage tells in full, and all that it mentions.
func named(p view.Passage) (refs []view.Ref) {
	for _, id := range p.Battles {
		refs = append(refs, refOf(id))
	}
	for _, m := range p.Mentions {
		refs = append(refs, m.Ref)
	}
	return refs
}
