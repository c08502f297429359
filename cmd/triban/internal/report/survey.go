package report

import (
	"fmt"

	"triban/campaign/view"
	"triban/cmd/triban/internal/page"
)

// Survey gives the counts first and the conclusions last, where they stay on screen.
func Survey(p *page.Page, s view.Survey) {
	tallies(p, "Rule", s.Rules)
	tallies(p, "Order", s.Orders)
	tallies(p, "News", s.News)
	var figures, marks page.Table
	for _, figure := range s.Figures {
		figures.Row(page.Figure(fmt.Sprint(figure.Value, figure.Unit)), figure.Name)
	}
	for _, mark := range s.Marks {
		marks.Row(mark.Worlds, percent(mark.Worlds, s.Seeds), mark.Name)
	}
	p.Section("Figures", &figures)
	p.Section(fmt.Sprintf("Of %s, each played for %s", page.Count(s.Seeds, "world"), page.Count(s.Years, "year")), &marks)
}

// Comparison gives a row for each way of ruling, and then says what each does.
func Comparison(p *page.Page, c view.Comparison) {
	var fortunes, ways page.Table
	fortunes.Row("Way", "Triban-years", "Crowned", "Standing", "Largest", "Most cards")
	for _, f := range c.Ways {
		fortunes.Row(f.Way, f.TribanYears, percent(f.Crowned, c.Seeds), percent(f.Standing, c.Seeds), percent(f.Largest, c.Seeds), f.MostCards)
		ways.Row(f.Way, f.Summary)
	}
	p.Section("The ways", &ways)
	p.Section(fmt.Sprintf("One realm in each of %s, ruled for %s", page.Count(c.Seeds, "world"), page.Count(c.Years, "year")), &fortunes)
}

func tallies(p *page.Page, heading string, all []view.Tally) {
	if len(all) == 0 {
		return
	}
	var t page.Table
	t.Row(heading, "Times", "Worlds", "")
	for _, tally := range all {
		t.Row(tally.Name, tally.Count, tally.Worlds, only(tally.PlayerOnly, "only by a player"))
	}
	p.Gap()
	p.Table(&t)
}

func percent(part, whole int) page.Figure {
	return page.Figure(fmt.Sprintf("%.0f%%", 100*float64(part)/float64(max(whole, 1))))
}
