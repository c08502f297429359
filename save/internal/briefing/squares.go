package briefing

import (
	"html/template"
	"strings"

	"triban/campaign/view"
	"triban/save/internal/picture"
)

// squares writes the ground, the bands and the sheets of a raid.
func (p *page) squares(b *view.Briefing) {
	p.heading(2, "The ground")
	p.paragraphs(b.Layout...)
	p.WriteString("```\n" + strings.Join(b.Plan, "\n") + "\n```\n\n")
	p.heading(2, "The bands")
	for _, army := range b.Armies {
		p.heading(3, army.Name+yours(army))
		p.paragraphs(army.Name + ", " + army.Summary)
		p.table(army.Band())
	}
	for _, sheet := range b.Sheets {
		p.heading(2, sheet.Title)
		p.paragraphs(sheet.Text...)
		p.table(sheet.Rows)
	}
}

// squaresChart draws the ground of a raid, with both bands on it.
func squaresChart(b *view.Briefing) template.HTML {
	sides := []view.Side{{Name: b.Armies[0].Name}, {Name: b.Armies[1].Name}}
	return template.HTML(picture.Ground(b.Board, view.Setup{Sides: sides}).SVG()) //nolint:gosec // the drawing escapes its own text
}
