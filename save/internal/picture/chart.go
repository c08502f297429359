package picture

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"triban/campaign/view"
	"triban/save/internal/picture/internal/ink"
)

// A career is what one power held in each frame.
type career struct {
	title       string
	colour      ink.Colour
	held        []int
	peak, total int
	// zenith is the first frame of its peak.
	zenith int
}

// mostCareers have a row of their own.
const mostCareers = 24

// A chart has a row for each career, all to one scale.
type chart struct {
	*Drawing
	frames []view.Frame
	// rise is the height of one Triban.
	rise float64
}

const (
	chartWidth            = 900
	chartLeft, chartRight = 210.0, chartWidth - 30.0
	chartTop              = 104.0
)

// Chart shows the rise and fall of the realms that mattered most over some frames. There must be at least one.
func (a *Atlas) Chart(frames []view.Frame) *Drawing { return chartOf(frames, a.calendar, a.words) }

func chartOf(frames []view.Frame, calendar view.Calendar, words view.Words) *Drawing {
	careers, others := careersOf(frames, words)
	c := chart{Drawing: &Drawing{Width: chartWidth, Fine: true}, frames: frames}
	peaks := 1
	for _, career := range careers {
		peaks += career.peak
	}
	c.rise = min(620/float64(peaks), 9)
	var rows []*ink.Mark
	foot := chartTop
	for _, career := range careers {
		foot += max(float64(career.peak)*c.rise+7, 22)
		rows = append(rows, c.row(career, foot)...)
	}
	c.Height = int(foot) + 46
	about := "Tribans held, all to one scale. A number is the most that was held, and † an end."
	if others > 0 {
		about += fmt.Sprintf(" Not shown: %s.", count(others, "lesser realm"))
	}
	c.Add(ink.Filled(ink.Rect(0, 0, chartWidth, float64(c.Height)).Path(), paper),
		ink.Type{Size: 26, Face: ink.Bold, Anchor: ink.Start}.Write("Rise and fall", ink.Pt(20, 30), black),
		ink.Type{Size: 14, Face: ink.Italic, Anchor: ink.Start}.Write(words.Say(about), ink.Pt(20, 59), sepia))
	c.years(calendar, foot)
	c.Add(rows...)
	c.Alt = words.Say("A chart of the Tribans that each realm held.")
	for _, career := range careers {
		c.Alt += fmt.Sprintf(" %s: at most %d, in %s.", career.title, career.peak, calendar.Year(view.DateOf(frames[career.zenith].Turn).Year))
	}
	return c.Drawing
}

// careersOf gives the greatest careers, in order, and counts the rest.
func careersOf(frames []view.Frame, words view.Words) (careers []*career, others int) {
	byID := map[string]*career{}
	for n := range frames {
		for _, p := range powersOf(&frames[n], words) {
			c := byID[p.id]
			if c == nil {
				c = &career{held: make([]int, len(frames)), peak: -1}
				byID[p.id], careers = c, append(careers, c)
			}
			if c.held[n], c.total = len(p.areas), c.total+len(p.areas); c.held[n] > c.peak {
				c.title, c.colour, c.peak, c.zenith = p.title(), realmColour(p.colour), c.held[n], n
			}
		}
	}
	slices.SortStableFunc(careers, func(a, b *career) int { return cmp.Compare(b.peak*b.total, a.peak*a.total) })
	kept := careers[:min(len(careers), mostCareers)]
	return kept, len(careers) - len(kept)
}

// xOf places the end of a turn.
func (c *chart) xOf(turn int) float64 {
	first, last := c.frames[0].Turn, c.frames[len(c.frames)-1].Turn
	return chartLeft + (chartRight-chartLeft)*float64(turn-first)/float64(max(last-first, 1))
}

// begins is where a frame's step does: half way from the one before.
func (c *chart) begins(n int) float64 {
	switch n {
	case 0:
		return chartLeft
	case len(c.frames):
		return chartRight
	}
	return (c.xOf(c.frames[n-1].Turn) + c.xOf(c.frames[n].Turn)) / 2
}

func (c *chart) row(career *career, foot float64) []*ink.Mark {
	var hills ink.Path
	before, end := 0, chartRight
	for n, held := range append(career.held, 0) {
		if held == before {
			continue
		}
		if end = c.begins(n); before == 0 {
			hills = append(hills, ink.Line{Closed: true})
		}
		hill := &hills[len(hills)-1]
		hill.Points, before = append(hill.Points, ink.Pt(end, foot-float64(before)*c.rise), ink.Pt(end, foot-float64(held)*c.rise)), held
	}
	t, title := ink.Type{Size: 15, Anchor: ink.End}.Fit(career.title, chartLeft-26, 11)
	marks := []*ink.Mark{
		ink.Stroked(ink.Path{ink.Open(chartLeft, foot, chartRight, foot)}, sepia.Faint(35), 0.8),
		ink.Outlined(hills, career.colour, career.colour.Mix(black, 55), 1),
		t.Write(title, ink.Pt(chartLeft-12, foot-7), black),
	}
	if end < chartRight {
		marks = append(marks, ink.Type{Size: 14}.Write("†", ink.Pt(end+7, foot-8), black))
	}
	if career.peak > 1 {
		marks = append(marks, c.peak(career, foot))
	}
	return marks
}

// peak writes the most that was held beside where it was first reached.
func (c *chart) peak(career *career, foot float64) *ink.Mark {
	x := c.begins(career.zenith)
	t, at := ink.Type{Size: 12, Face: ink.Bold, Anchor: ink.End}, ink.Pt(x-4, min(foot-float64(career.peak)*c.rise+3, foot-7))
	if x < chartLeft+24 {
		t.Anchor, at.X = ink.Start, x+4
		at.Y = min(at.Y+5, foot-7)
	}
	return t.Write(fmt.Sprint(career.peak), at, black).Haloed(paper.Faint(80), 3)
}

// years rules the chart at round years of the calendar.
func (c *chart) years(calendar view.Calendar, foot float64) {
	first, last := c.frames[0].Turn, c.frames[len(c.frames)-1].Turn
	t := ink.Type{Size: 13}
	widest := max(t.Measure(calendar.Year(view.DateOf(last).Year)), t.Measure(calendar.Year(view.DateOf(first).Year))) + 16
	every := roundUp(float64(last-first) / view.TurnsInYear * widest / (chartRight - chartLeft))
	var rules ink.Path
	for year := view.DateOf(first).Year; year <= view.DateOf(last).Year; year++ {
		if start := (year - 1) * view.TurnsInYear; start >= first && calendar.Number(year)%every == 0 {
			x := c.xOf(start)
			rules = append(rules, ink.Open(x, chartTop-4, x, foot+8))
			at := min(x, chartWidth-widest/2)
			c.Add(t.Write(calendar.Year(year), ink.Pt(at, chartTop-14), sepia), t.Write(calendar.Year(year), ink.Pt(at, foot+20), sepia))
		}
	}
	c.Add(ink.Stroked(rules, sepia.Faint(22), 0.8))
}

// roundUp gives the first of 1, 2, 5, 10, 20 and so on that is no less than x.
func roundUp(x float64) int {
	for n := 0; ; n++ {
		if round := []int{1, 2, 5}[n%3] * int(math.Pow10(n/3)); float64(round) >= x {
			return round
		}
	}
}
