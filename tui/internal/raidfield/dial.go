package raidfield

import (
	"fmt"
	"slices"
	"strconv"

	"triban/campaign/view"
	"triban/data"
	"triban/tui/internal/fray"
	"triban/tui/internal/text"
)

// values are the four numbers of a click, in the order of valueNames.
func values(c data.Click) [4]int { return [...]int{c.Speed, c.Attack, c.Defence, c.Damage} }

var valueNames = [...][2]string{{"Sp", "Speed"}, {"At", "Attack"}, {"Df", "Defence"}, {"Dm", "Damage"}}

// initials has a letter for each ability of a click, and a cross for a skull.
func initials(abilities data.Abilities) string {
	letters := ""
	for _, name := range (abilities &^ data.OneSkull).Names() {
		letters += name[:1]
	}
	if abilities&data.OneSkull != 0 {
		letters = "×" + letters
	}
	return letters
}

// dialRows lays a whole dial on its side, with the click that shows picked out. One that is too long loses its spent clicks first.
func dialRows(dial data.Dial, clicks, width int) []fray.Row {
	const narrow, wide = 2, 8
	head, column, shown := narrow, 3, data.Abilities(0)
	for _, click := range dial {
		column, shown = max(column, text.Width(initials(click.Abilities))+1), shown|click.Abilities
	}
	if wide+column*len(dial)+2 <= width {
		head = wide
	}
	first := min(max(len(dial)-(width-head)/column, 0), clicks)
	lines := make([]text.Line, len(valueNames)+1)
	for i := range lines {
		name := ""
		if i < len(valueNames) {
			name = valueNames[i][head/wide]
		}
		lines[i] = text.Line{text.Dim(text.Pad(name, head))}
		for at := first; at < len(dial); at++ {
			words := initials(dial[at].Abilities)
			if i < len(valueNames) {
				words = strconv.Itoa(values(dial[at])[i])
			}
			lines[i] = append(lines[i], text.Plain(" "), clickSpan(fmt.Sprintf("%*s", column-1, words), at-clicks))
		}
		if i < 3 && lines[i].Width()+2 <= width {
			lines[i] = append(lines[i], text.Plain(" "), clickSpan("×", len(dial)-min(clicks, len(dial))))
		}
	}
	var rows []fray.Row
	for i, line := range lines {
		if i < len(valueNames) || shown != 0 {
			rows = append(rows, fray.Row{Line: line})
		}
	}
	return rows
}

// clickSpan is dim for a click that is spent, and reversed for the one that shows.
func clickSpan(words string, ahead int) text.Span {
	switch {
	case ahead < 0:
		return text.Dim(words)
	case ahead == 0:
		return text.Span{Text: words, Tone: text.DieTone}
	}
	return text.Plain(words)
}

// abilityLine names the abilities of a dial, those that show now in full colour.
func abilityLine(dial data.Dial, clicks int) text.Line {
	var all data.Abilities
	for _, click := range dial {
		all |= click.Abilities
	}
	now, _ := dial.At(clicks)
	var line text.Line
	for _, name := range now.Abilities.Names() {
		line = append(line, text.Good(name+" "))
	}
	for _, name := range (all &^ now.Abilities &^ data.OneSkull).Names() {
		line = append(line, text.Dim("("+name+") "))
	}
	return line
}

// sectionRows gives what each of a chariot's four dials now shows.
func sectionRows(dials []data.Dial, clicks [4]int, chosen view.ChariotSection) []fray.Row {
	rows := []fray.Row{{Line: text.Line{text.Dim("      Sp At Df Dm")}}}
	for i, dial := range dials {
		name := text.Plain(text.Pad(view.ChariotSection(i).String(), 5))
		if view.ChariotSection(i) == chosen {
			name.Tone = text.HeadingTone
		}
		line := text.Line{name, text.Bad(" ××× dead")}
		if click, alive := dial.At(clicks[i]); alive {
			line = text.Line{name, text.Strong(fmt.Sprintf("%3d%3d%3d%3d ", click.Speed, click.Attack, click.Defence, click.Damage)), text.Good(initials(click.Abilities))}
		}
		rows = append(rows, fray.Row{Line: line, Right: text.Line{text.Dim(fmt.Sprintf("%d/%d", max(len(dial)-clicks[i], 0), len(dial)))}})
	}
	return rows
}

// warriorRows shows a figure's dial or, of a chariot, its sections and then the whole dial of one if there is room.
func warriorRows(w *data.Warrior, clicks [4]int, section view.ChariotSection, width int) []fray.Row {
	const roomy = 36
	switch {
	case w == nil || len(w.Dials) == 0:
		return nil
	case len(w.Dials) == 1:
		return append(dialRows(w.Dials[0], clicks[0], width), fray.Wrapped(abilityLine(w.Dials[0], clicks[0]), width)...)
	case width < roomy:
		return sectionRows(w.Dials, clicks, section)
	}
	return slices.Concat(sectionRows(w.Dials, clicks, section), dialRows(w.Dials[section], clicks[section], width),
		fray.Wrapped(abilityLine(w.Dials[section], clicks[section]), width))
}
