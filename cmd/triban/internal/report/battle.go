package report

import (
	"fmt"
	"math"
	"slices"

	"triban/campaign/view"
	"triban/cmd/triban/internal/page"
)

// Sides lists the armies of a battle.
func Sides(p *page.Page, setup view.Setup) {
	for i, side := range setup.Sides {
		part, leader := "Defending", ""
		if i == 0 {
			part = "Attacking"
		}
		if side.Commander != nil {
			leader = ", under " + side.Commander.Name
		}
		if setup.Raid != nil {
			p.Linef("%s: %s, with %d gold%s", part, side.Name, side.Purse, leader)
			continue
		}
		p.Heading(fmt.Sprintf("%s: %s, with %s (%d points)%s", part, side.Name, page.Count(len(side.Units), "unit"), side.Points(), leader))
		p.Hang("  ", page.List(page.Each(side.Units, func(u view.Unit) string { return u.Name })))
	}
}

// Battle tells a battle blow by blow, leaving out the phases in which nothing happened.
func Battle(p *page.Page, lines []view.BattleLine) {
	p.Gap()
	for i := range lines {
		line := &lines[i]
		switch {
		case i == len(lines)-1:
			p.Heading(line.Text)
		case line.Rule == view.HexBoardRule && line.Outcome == string(view.CommandPhase), line.Rule == view.RaidTurnRule && line.Outcome == "begun":
			p.Heading(line.Text)
		case line.Rule == view.HexBoardRule && line.Weight == view.Bookkeeping:
		case line.Rule != view.TurnRule:
			p.Hang("  ", line.Text+only(line.Dice != "", " ["+line.Dice+"]"))
		case lines[i+1].Rule != view.TurnRule:
			p.Heading(line.Text)
		}
	}
}

// Inspection answers a referee's questions.
func Inspection(p *page.Page, inspection view.Inspection) {
	if inspection.Raid != nil {
		raidSheet(p, inspection.Raid)
		return
	}
	if inspection.Sides != nil {
		sheets(p, inspection.Sides)
		return
	}
	var t page.Table
	t.Row("From", "To", "Inches", "Sees it", "Stands in its")
	for _, pair := range inspection.Pairs {
		sees := "no"
		if pair.Sees {
			sees = "yes"
		}
		t.Row(pair.From, pair.To, page.Figure(fmt.Sprintf("%.2f", pair.Distance)), sees, pair.Arc)
	}
	p.Table(&t)
}

// sheets sets the sides of a lore battle next to each other.
func sheets(p *page.Page, sides []view.SideSheet) {
	var t page.Table
	row := func(label string, cell func(view.SideSheet) any) {
		cells := []any{label}
		for _, side := range sides {
			cells = append(cells, fmt.Sprint(cell(side)))
		}
		t.Row(cells...)
	}
	row("Side", func(s view.SideSheet) any { return s.Name })
	row("Commander", func(s view.SideSheet) any { return s.Commander })
	row("Units", func(s view.SideSheet) any { return s.Units })
	row("Flags to win", func(s view.SideSheet) any { return s.FlagsToWin })
	row("Command cards", func(s view.SideSheet) any { return s.Commands })
	row("Lore, and lore cards", func(s view.SideSheet) any { return s.Lore })
	row("Cleric's level", func(s view.SideSheet) any { return s.Council.Cleric })
	row("Rogue's level", func(s view.SideSheet) any { return s.Council.Rogue })
	row("Warrior's level", func(s view.SideSheet) any { return s.Council.Warrior })
	row("Wizard's level", func(s view.SideSheet) any { return s.Council.Wizard })
	p.Table(&t)
}

// Outcomes counts who won.
func Outcomes(p *page.Page, o view.Outcomes) {
	total, wins := o.Draw, []*int{&o.Attacker, &o.Defender, o.Third, o.Fourth}
	wins = slices.DeleteFunc(wins, func(n *int) bool { return n == nil })
	for _, n := range wins {
		total += *n
	}
	var t page.Table
	for side, n := range wins {
		t.Row([]string{"Attacker (side 1)", "Defender (side 2)", "Side 3", "Side 4"}[side]+" wins", *n, percent(*n, total))
	}
	t.Row("Drawn", o.Draw, percent(o.Draw, total))
	p.Section("Of "+page.Count(total, "battle"), &t)
}

// Odds gives the chances of an attack, rounded so that they add up to 100.
func Odds(p *page.Page, odds view.Odds) {
	const whole = 1000
	rout, shaken := math.Round(odds.Rout*whole), math.Round((odds.Rout+odds.Waver)*whole)
	tenths := func(n float64) page.Figure { return page.Figure(fmt.Sprintf("%.1f%%", n/10)) }
	var t page.Table
	t.Row("routs", tenths(rout))
	t.Row("wavers", tenths(shaken-rout))
	t.Row("is steady", tenths(whole-shaken))
	p.Section(fmt.Sprintf("The target takes %.1f damage on average, and", odds.MeanDamage), &t)
}
