package desk

import (
	"cmp"
	"fmt"
	"strings"

	"triban/campaign/view"
	"triban/tui/internal/tabletop"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

func (e *encounter) Draw(f ui.Frame) {
	const oddsRows = 2
	heads, leastBelow := 1, 8
	if e.hexed() {
		heads, leastBelow = 2, view.HexRows
	}
	setting := text.Dotted(text.Capital(e.Setup.Terrain), string(e.ground.Weather), text.Capital(e.s.World.Today()))
	body := f.TitleBar(text.Line{text.Strong("Armies meet at " + e.Setup.Place)}, text.Plain(setting)).Column(130)
	gap := body.H / roomy
	y := body.Inset(1, 0).Paragraphs(gap, text.Line{text.Plain(cmp.Or(e.Why, e.s.Prompt.Question) + " "), text.Accent(e.Stakes)}) + gap
	units := max(e.musters[0].Len(), e.musters[1].Len())
	sides := body.Part(0, y, body.W, min(units+heads, body.H-y-oddsRows-1-leastBelow-12*gap))
	for i, side := range e.sides() {
		e.drawSide(sides.Part(i*sides.W/2, 0, sides.W/2, sides.H), i, side)
	}
	y += sides.H + gap
	e.drawOdds(body.Part(1, y, body.W-2, oddsRows))
	y += oddsRows + gap
	body.Rule(y, "")
	_, below := body.Above(y + 1)
	e.drawChoices(below)
}

// drawChoices shows the options beside the ground. Where there is little room, only the one under the cursor has its note.
func (e *encounter) drawChoices(f ui.Frame) {
	width := e.drawGround(f)
	noted := f.H >= 3*len(e.options)
	e.listOptions(noted)
	left := f.Part(0, 0, f.W-width-2, f.H)
	list, notes := left.Above(min(e.choices.Height(left.W), f.H-1))
	e.choices.Draw(list)
	note := e.ground.Aim
	if option := e.options[e.choices.Cursor()]; !noted {
		note = cmp.Or(sentence(cmp.Or(option.Barred, option.Note)), note)
	}
	notes.Inset(1, 0).Paragraphs(min(notes.H/4, 1), text.Line{text.Dim(note)})
}

// drawGround pictures the table at the right of a frame, with its legend if there is room, and returns its width.
func (e *encounter) drawGround(f ui.Frame) int {
	if e.ground.Depth <= 0 {
		return 0
	}
	legend := min(f.H/14, 1)
	width := min(2*(f.H-legend)*int(e.ground.Width)/int(e.ground.Depth), f.W*11/20)
	rows := tabletop.Rows(e.ground, width)
	if e.hexed() {
		width, rows = tabletop.HexRoom(f.W*11/20, f.H-legend)
	}
	picture := f.Part(f.W-width-1, 0, width, f.H)
	tabletop.Draw(picture.Part(0, 0, width, rows), e.ground)
	picture.Print(0, rows, tabletop.Legend(e.ground)...)
	return width
}

// drawOdds shows the attacker's chance from the left and the defender's from the right, each above its losses.
func (e *encounter) drawOdds(f ui.Frame) {
	odds := e.odds
	middle := fmt.Sprintf("draws %d", odds.Draw)
	if odds.Fought == 0 {
		odds.Attacker, odds.Defender, middle = e.Chance, 100-e.Chance, "The rulers' guess, while the generals try it out…"
	} else {
		f.Print(0, 1, text.Plain(losses(odds.Losses[0], e.Setup.Sides[0], f.W)))
		f.PrintRight(1, text.Plain(losses(odds.Losses[1], e.Setup.Sides[1], f.W)))
	}
	f.PrintCentre(1, text.Dim(middle))
	left := f.Print(0, 0, e.swatch(0), text.Strong(fmt.Sprintf("wins %d in 100 ", odds.Attacker)))
	width := max(f.PrintRight(0, text.Plain(" "), e.swatch(1), text.Strong(fmt.Sprintf("wins %d in 100", odds.Defender)))-left, 0)
	won, undefeated := width*odds.Attacker/100, width*(odds.Attacker+odds.Draw)/100
	f.Print(left, 0, text.Span{Text: strings.Repeat("█", won), Tone: e.swatch(0).Tone}, text.Dim(strings.Repeat("·", undefeated-won)),
		text.Span{Text: strings.Repeat("▒", width-undefeated), Tone: e.swatch(1).Tone})
}

func losses(l view.Losses, side view.Side, width int) string {
	words := fmt.Sprintf("loses %.1f units", l.Units)
	switch {
	case len(side.Units) == 0 && side.Commander != nil:
		return fmt.Sprintf("★ falls %d%%", l.Commander)
	case len(side.Units) == 0:
		return ""
	case side.Commander == nil:
		return words
	case width >= 110:
		return fmt.Sprintf("%s; ★ killed or taken %d in 100", words, l.Commander)
	}
	return fmt.Sprintf("%s, ★ falls %d%%", words, l.Commander)
}
