package book

import (
	"slices"
	"strconv"
	"strings"

	"triban/campaign/view"
)

// mostStandings keeps a reckoning's table short in a world of many realms.
const mostStandings = 12

// reckoning names the greatest realms, and all that threw dice. Under fog it has only those and the ones whose cards are known.
func reckoning(standings []view.Standing, words view.Words) Table {
	table := Table{Folded: true, Columns: []Column{{Title: Plain("The five-year reckoning")}, {Plain(capital(words.Say("Tribans"))), true}, {Title: Plain("Dice")},
		{Plain("From trade"), true}, {Plain(words.Say("Trade cards held")), true}}}
	fogged := slices.ContainsFunc(standings, func(s view.Standing) bool { return s.Bank == nil })
	if fogged {
		table.Columns = append(table.Columns[:3], Column{Title: Plain(words.Say("Trade cards, where known"))})
	}
	others, theirTribans := 0, 0
	for i, s := range standings {
		row, great := []Text{{mention(s.Title, s.Realm.String())}, figure(s.Tribans), dice(s.Dice)}, i < mostStandings || len(standings) == mostStandings+1 || len(s.Dice) > 0
		switch {
		case !fogged && great:
			table.Rows = append(table.Rows, append(row, Plain(known(s.Income, "")), figure(*s.Bank)))
		case fogged && (s.Bank != nil || great && (s.Tribans > 1 || len(s.Dice) > 0)):
			table.Rows = append(table.Rows, append(row, Plain(joined(", ", known(s.Income, " from trade"), known(s.Bank, " held")))))
		default:
			others, theirTribans = others+1, theirTribans+s.Tribans
		}
	}
	if others > 0 {
		row := make([]Text, len(table.Columns))
		row[0], row[1] = Plain("Other realms ("+strconv.Itoa(others)+")"), figure(theirTribans)
		table.Rows = append(table.Rows, row)
	}
	return table
}

func dice(throws []int) Text {
	faces := make([]string, len(throws))
	for i, face := range throws {
		faces[i] = strconv.Itoa(face)
	}
	return Plain(strings.Join(faces, ", "))
}

func figure(n int) Text { return Plain(strconv.Itoa(n)) }

// known gives a number and what it counts, or nothing if the fog hides it.
func known(n *int, what string) string {
	if n == nil {
		return ""
	}
	return strconv.Itoa(*n) + what
}

// chart is the appendix of each realm's rise and fall, if there has been time for any.
func (c *composer) chart() Chapter {
	chapter := Chapter{ID: "rise-and-fall", Title: "Rise and fall"}
	if len(c.Frames) > 1 {
		chapter.Blocks = []Block{Figure{drawn(ChartPicture, "rise-and-fall", "How much of the land each realm held", c.Atlas.Chart(c.Frames))}}
	}
	return chapter
}

// The lines of rulers are kept short in a world of many realms. After the first few, one ruler does not make a line.
const mostLines, firstFew = 24, 6

// rulers is the appendix of the lines of the realms that mattered most, as far as they fall within the span.
func (c *composer) rulers() Chapter {
	chapter := Chapter{ID: "rulers", Title: "Lines of rulers"}
	realms := slices.DeleteFunc(slices.Clone(c.Index), func(h view.Heading) bool { return h.Kind != view.RealmPage || !c.overlaps(h.From, h.To) })
	lasted := func(h view.Heading) int { return c.endOf(h.To) - h.From }
	slices.SortStableFunc(realms, func(a, b view.Heading) int {
		if a.Weight != b.Weight {
			return int(b.Weight - a.Weight)
		}
		return lasted(b) - lasted(a)
	})
	for i, realm := range realms[:min(len(realms), mostLines)] {
		page, _ := c.page(realm.Ref)
		reigns := slices.DeleteFunc(slices.Clone(page.Reigns), func(r view.Reign) bool { return !c.overlaps(r.From, r.To) })
		if len(reigns) > 1 || len(reigns) == 1 && i < firstFew {
			chapter.Blocks = append(chapter.Blocks, Heading{Title: page.Title}, c.line(reigns))
		}
	}
	return chapter
}

func (c *composer) overlaps(from, to int) bool {
	return from <= c.Span.To && c.endOf(to) >= c.Span.From
}

// endOf gives the last turn of something that may not have ended.
func (c *composer) endOf(to int) int {
	if to == 0 {
		return c.Span.To
	}
	return to
}

func (c *composer) line(reigns []view.Reign) (line Facts) {
	for i, r := range reigns {
		when := "from " + c.calendar().Year(yearOf(r.From))
		if r.To != 0 {
			when = years(c.calendar(), yearOf(r.From), yearOf(r.To))
		}
		text := Text{mention(r.Name, r.Ruler.String())}
		if r.House != "" && (i == 0 || r.House != reigns[i-1].House) {
			text = text.Add(Span{Words: ", of the house of " + r.House})
		}
		if r.End != "" {
			text = text.Add(Span{Words: "; " + r.End})
		}
		line = append(line, Fact{Label: capital(when), Text: text})
	}
	return line
}
