package briefing

import (
	"fmt"
	"io"
	"strings"

	"triban/campaign/view"
	"triban/save/internal/markdown"
)

// A page is Markdown being written. All that it is given comes out literally.
type page struct{ strings.Builder }

func (p *page) heading(level int, text string) {
	fmt.Fprintf(p, "%s %s\n\n", strings.Repeat("#", level), markdown.Literal(text))
}

func (p *page) paragraphs(texts ...string) {
	for _, text := range texts {
		p.WriteString(markdown.Literal(text) + "\n\n")
	}
}

func (p *page) led(lead, text string) {
	fmt.Fprintf(p, "**%s** %s\n\n", lead, markdown.Literal(text))
}

// table takes its head as the first row, and writes nothing if there is no other.
func (p *page) table(rows [][]string) {
	if len(rows) < 2 {
		return
	}
	for i, row := range rows {
		for _, cell := range row {
			p.WriteString("| " + markdown.Literal(cell) + " ")
		}
		if p.WriteString("|\n"); i == 0 {
			p.WriteString(strings.Repeat("|---", len(row)) + "|\n")
		}
	}
	p.WriteString("\n")
}

// Markdown writes a briefing.
func Markdown(w io.Writer, b *view.Briefing) error {
	var p page
	p.heading(1, b.Title)
	p.paragraphs(b.Dateline + " · " + b.Battle.String())
	p.heading(2, "The story so far")
	p.paragraphs(b.Story...)
	p.led("The stakes.", b.Stakes)
	p.heading(2, "Objective")
	p.paragraphs(b.Objective...)
	switch {
	case b.OnHexes():
		p.hexes(b)
	case b.OnSquares():
		p.squares(b)
	default:
		p.field(b)
	}
	p.heading(2, "Afterwards")
	p.paragraphs(b.Afterwards...)
	if b.Opponent != nil {
		p.opponent(b.Opponent)
	}
	_, err := io.WriteString(w, strings.TrimSuffix(p.String(), "\n"))
	return err
}

// field writes the weather, the table and the armies of a field battle.
func (p *page) field(b *view.Briefing) {
	p.led("Weather.", b.Weather)
	p.heading(2, "The table and its terrain")
	p.paragraphs(strings.Join(b.Layout, " "))
	rows := [][]string{{"Key", "Terrain", "Size", "From west", "From south", "Effect"}}
	for _, l := range b.Terrain {
		rows = append(rows, []string{l.Key, l.Name, l.Size, l.West, l.South, l.Effect})
	}
	p.table(rows)
	p.heading(2, "Orders of battle")
	p.paragraphs(b.Scaling...)
	for _, army := range b.Armies {
		p.army(army)
	}
	p.paragraphs(profileKey)
	p.paragraphs(b.Specials...)
}

func (p *page) army(army view.Host) {
	p.heading(3, army.Name+yours(army))
	p.paragraphs(army.Name + ", " + army.Summary)
	if c := army.Commander; c != nil {
		p.led("Commander.", fmt.Sprintf("%s (%s): %s. %s.", c.Called(), c.Key, c.About, c.Profile))
	} else {
		p.paragraphs("No commander leads it.")
	}
	rows := [][]string{{"Key", "Unit", "Role", "Weight", "Quality", "Strength", "Profile", "Notes"}}
	for _, u := range army.Units {
		rows = append(rows, []string{u.Key, u.Called(), u.Role, u.Weight, u.Quality, u.Strength, strings.TrimSuffix(u.Profile+", "+u.Special, ", "), u.Note})
	}
	p.table(rows)
}

func (p *page) opponent(o *view.Opponent) {
	if len(o.Plans) == 0 {
		p.paragraphs(stillSealed(o))
		return
	}
	p.WriteString("---\n\n")
	p.heading(2, "The plan of "+o.Name)
	if o.Sealed {
		p.paragraphs(faceDown)
	}
	for _, plan := range o.Plans {
		p.heading(3, planName(o, plan))
		p.paragraphs(plan.Text + " " + plan.Why)
		rows := [][]string{{"Wing", "Unit", "From west", "From south"}}
		for _, wing := range plan.Wings {
			for _, s := range wing.Stations {
				rows = append(rows, []string{wing.Name + ", " + sway(wing), s.Key + " " + s.Name, s.West, s.South})
			}
		}
		p.table(rows)
		for _, duty := range plan.Duties {
			p.paragraphs(duty.Keys + ": " + duty.Task)
		}
	}
	p.heading(3, "What does a wing do now?")
	p.paragraphs(howToAsk)
	rows := [][]string{append([]string{"The wing is"}, o.Bands...)}
	for _, reaction := range o.Reactions {
		rows = append(rows, append([]string{reaction.Label}, reaction.Orders...))
	}
	p.table(rows)
}
