package desk

import (
	"cmp"
	"fmt"
	"strings"

	"triban/campaign/view"
	"triban/tui/internal/describe"
	"triban/tui/internal/session"
	"triban/tui/internal/tabletop"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

// encounter is the screen on which armies meet.
type encounter struct {
	view.Encounter
	s       *session.Session
	choices ui.List
	musters [2]ui.List
}

// PresentBattle shows why and where armies have met, both sides, the odds and the options.
func PresentBattle(s *session.Session) {
	e := &encounter{s: s}
	if s.Encounter != nil {
		e.Encounter = *s.Encounter
	}
	e.choices.Set(answers(s, func(option view.Option) {
		s.App.Back()
		s.Play(view.Action{Option: option.ID})
	})...)
	for i, side := range e.Setup.Sides[:min(len(e.Setup.Sides), len(e.musters))] {
		e.musters[i].Set(muster(side)...)
	}
	s.App.Push(e)
}

// muster lists a side's commander and units.
func muster(side view.Side) []ui.Item {
	leader := ui.Words(text.Dim("No commander"))
	if c := side.Commander; c != nil {
		leader = ui.Item{Line: text.Line{text.Strong("★ " + c.Name + " "), text.Dim(text.Dotted(string(c.Type), text.Join(c.Traits)))}, Clip: true}
	}
	items := []ui.Item{leader}
	for _, unit := range side.Units {
		items = append(items, ui.Item{Line: describe.Unit(unit), Right: text.Line{text.Dim(fmt.Sprint(unit.Profile.Points))}, Clip: true})
	}
	return items
}

func (e *encounter) Draw(f ui.Frame) {
	ground := text.Dotted(text.Capital(e.Setup.Terrain), text.Capital(e.s.World.Date.String()))
	body := f.TitleBar(text.Line{text.Strong("Armies meet at " + e.Setup.Place)}, text.Plain(ground)).Column(120)
	gap := body.H / roomy
	_, body = body.Above(gap)
	y := body.Inset(1, 0).Paragraphs(0, text.Line{text.Plain(cmp.Or(e.Why, e.s.Prompt.Question) + " "), text.Accent(e.Stakes)}) + gap
	choices := min(e.choices.Height(body.W), body.H/2)
	units := max(e.musters[0].Len(), e.musters[1].Len())
	sides := body.Part(0, y, body.W, min(units+1, body.H-y-choices-2-2*gap))
	for i, side := range e.Setup.Sides[:min(len(e.Setup.Sides), len(e.musters))] {
		column := sides.Part(i*sides.W/2, 0, sides.W/2, sides.H)
		e.drawSide(column, i, side)
	}
	y += sides.H + gap
	e.drawOdds(body.Row(y).Inset(1, 0))
	body.Rule(y+gap+1, "")
	e.choices.Draw(body.Part(0, y+gap+2, body.W, choices))
}

func (e *encounter) drawSide(f ui.Frame, index int, side view.Side) {
	head, role := f.Row(0).Inset(1, 0), [...]string{" attacks", " defends"}[index]
	worth := fmt.Sprintf("%s · %d", text.Count(len(side.Units), "unit"), side.Points())
	head.Part(0, 0, head.PrintRight(0, text.Plain(worth))-1, 1).Print(0, 0, tabletop.Swatch(index), text.Strong(side.Name), text.Plain(role))
	f.Row(0).Highlight(f.Theme.Bar)
	_, list := f.Above(1)
	e.musters[index].Draw(list)
}

// drawOdds shows the attacker's chance from the left, and the rest from the right.
func (e *encounter) drawOdds(f ui.Frame) {
	words := fmt.Sprintf("The attack should succeed %d times in 100 ", e.Chance)
	if e.s.Prompt.Realm != 0 && len(e.Setup.Sides) > 1 && e.Setup.Sides[1].Realm == e.s.Prompt.Realm {
		words = fmt.Sprintf("You should hold them off %d times in 100 ", 100-e.Chance)
	}
	x := f.Print(0, 0, text.Strong(words))
	won := (f.W - x) * e.Chance / 100
	f.Print(x, 0, text.Span{Text: strings.Repeat("█", max(won, 0)), Tone: tabletop.Swatch(0).Tone},
		text.Span{Text: strings.Repeat("▒", max(f.W-x-won, 0)), Tone: tabletop.Swatch(1).Tone})
}

func (e *encounter) Keys() []ui.Key {
	left, right := e.musters[0].ReadOnKey(), e.musters[1].ReadOnKey()
	more := ui.Key{Press: "space", Help: "Show the rest of the units", Do: func() { left.Do(); right.Do() }}
	if left.Label != "" || right.Label != "" {
		more.Label = "more units"
	}
	return append(append(e.choices.Keys("choose"), more), questionKeys(e.s)...)
}
