package report

import (
	"fmt"
	"strings"

	"triban/campaign/view"
	"triban/cmd/triban/internal/page"
)

// Newsworthy reports whether the player would want to hear of an event.
func Newsworthy(line view.Line) bool {
	return line.Weight >= view.Notable || line.Own && line.Weight >= view.Minor
}

// Log gives an event on each line, under its turn.
func Log(p *page.Page, calendar view.Calendar, lines []view.Line) {
	if len(lines) == 0 {
		p.Linef("There are no such events.")
	}
	news(p, calendar, lines)
}

func news(p *page.Page, calendar view.Calendar, lines []view.Line) {
	for i := range lines {
		line := &lines[i]
		if i == 0 || line.Turn != lines[i-1].Turn {
			p.Heading(turnName(calendar, line.Turn))
		}
		digits := len(fmt.Sprint(lines[len(lines)-1].ID))
		p.Hang(fmt.Sprintf("  %*d  ", digits, line.ID), line.Text)
	}
}

func turnName(calendar view.Calendar, turn int) string {
	if turn == 0 {
		return "The beginning"
	}
	return fmt.Sprintf("%s (turn %d)", page.Capital(calendar.Date(turn)), turn)
}

// An Explanation is an event with the rule behind it, and its causes, nearest first.
type Explanation struct {
	Event    view.Line     `json:"event"`
	Rule     view.Rule     `json:"rule"`
	Causes   []view.Line   `json:"causes"`
	Calendar view.Calendar `json:"-"`
}

// Explain gives an event's dice, causes and rule.
func Explain(p *page.Page, e Explanation, path string) {
	line := &e.Event
	p.Linef("Event %d · %s", line.ID, turnName(e.Calendar, line.Turn))
	p.Linef("%s", line.Text)
	var facts, causes page.Table
	for _, fact := range [][2]string{
		{"Dice", page.List(line.Rolls)},
		{"Needed", only(line.Need != 0, fmt.Sprint(line.Need))},
		{"Modifiers", page.List(page.Each(line.Modifiers, func(m view.Modifier) string { return fmt.Sprintf("%s %+d", m.Name, m.Value) }))},
		{"Points", strings.ReplaceAll(page.List(line.Points), ", ", " against ")},
		{"Outcome", line.Outcome},
		{"Why", line.Why},
		{"Blow by blow", only(line.Battle != 0, fmt.Sprintf("triban log %s --battle %s", page.Quote(path), line.Battle))},
	} {
		if fact[1] != "" {
			facts.Row(fact[0], fact[1])
		}
	}
	p.Gap()
	p.Table(&facts)
	for i := range e.Causes {
		cause := &e.Causes[i]
		causes.Row(int(cause.ID), e.Calendar.Date(cause.Turn), cause.Text)
	}
	p.Section("What led to it, nearest first", &causes)
	if e.Rule.ID != "" {
		Rule(p, e.Rule)
	}
}
