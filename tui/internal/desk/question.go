package desk

import (
	"fmt"
	"slices"

	"triban/campaign/view"
	"triban/tui/internal/describe"
	"triban/tui/internal/history"
	"triban/tui/internal/session"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

// answers lists a prompt's options, the advised one first, so that enter never takes another by chance.
func answers(s *session.Session, choose func(view.Option)) []ui.Item {
	var items []ui.Item
	for _, option := range s.Prompt.Options {
		if option.General || option.ID == view.EndTurn || option.ID == view.PlayOn {
			continue
		}
		item := ui.Choice(option.Label, sentence(option.Note), func() { choose(option) })
		if option.Barred != "" {
			item = ui.Item{Line: text.Line{text.Dim(option.Label + " ×")}, Below: text.Line{text.Dim(sentence(option.Barred))}}
		}
		at := len(items)
		if len(s.Advice) > 0 && s.Advice[0].Action.Option == option.ID {
			item.Right, at = text.Line{text.Good("advised")}, 0
		}
		items = slices.Insert(items, at, item)
	}
	return items
}

// questionKeys ask for the advice or the rule, or leave the question.
func questionKeys(s *session.Session) []ui.Key {
	var keys []ui.Key
	if len(s.Advice) > 0 {
		advice := s.Advice[0]
		keys = append(keys, ui.Key{Press: "a", Label: "advice", Help: "What your advisers would do, and why",
			Do: func() { s.App.Tell("Advice", sentence(advice.Label)+" "+sentence(advice.Why)) }})
	}
	keys = append(keys, ui.Key{Press: "h", Label: "hand over", Help: "Let the computer decide this", Do: func() {
		s.App.Back()
		s.Play(view.Action{Option: view.Delegate})
	}})
	if rule := s.Prompt.Rule; rule != "" {
		keys = append(keys, ui.Key{Press: "R", Label: "the rule", Help: "The rule that asks this", Do: func() { history.OpenRule(s, rule) }})
	}
	return append(keys, ui.Key{Press: "esc", Label: "the map", Help: "Look round first. Enter brings the question back", Do: s.App.Back})
}

// occasion is the crown that the player has just won or lost, which a question may come before the news of.
func (d *desk) occasion() []ui.Item {
	for _, l := range slices.Backward(d.s.News) {
		if l.Own && l.Weight == view.Great && l.Turn > d.s.World.Turn {
			return []ui.Item{{Line: history.Told(l), Hang: 2}, {}}
		}
	}
	return nil
}

func (d *desk) openQuestion() {
	p := d.s.Prompt
	title := text.Dotted(d.s.Ruled().Title, text.Capital(d.s.World.Today()))
	if f := d.s.Faction(p.Faction); f.ID != 0 {
		title = text.Dotted(f.Name+" faction", text.Capital(d.s.World.Today()))
	}
	menu := ui.NewMenu(d.app, title, d.occasion()...)
	menu.Add(ui.Words(text.Plain(p.Question)), ui.Item{})
	menu.Add(answers(d.s, func(option view.Option) { d.ask(request{option: option, title: option.Label, send: d.s.Play}) })...)
	if p.Kind == view.AskExile {
		menu.Add(ui.Choice("Take another realm", "", d.openSeats))
	}
	menu.Extra = questionKeys(d.s)
	d.app.Open(menu)
}

// openEnding tells how the campaign ended, and what can be done with it now.
func (d *desk) openEnding() {
	const podium = 5
	title, realms, items := "The end of "+d.s.World.Name, d.s.ByMight(), []ui.Item{ui.Words(text.Strong(d.s.Prompt.Question)), {}}
	if victory, ok := d.victory(realms[0].ID); ok && len(realms) == 1 {
		title, realms, items = "The end of the war", nil, append(items, verdict(victory)...)
	}
	menu := ui.NewMenu(d.app, title, items...)
	for _, r := range realms[:min(len(realms), podium)] {
		share := append(text.Line{text.Plain(fmt.Sprintf("%d ", r.Size))}, describe.Bar(r.Size, len(d.s.World.Tribans), 20, text.RealmTone+text.Tone(r.Colour))...)
		menu.Add(ui.Item{Line: text.Line{text.Swatch(r.Colour), text.Plain(r.Title + " "), describe.Toward(d.s.Snapshot, r.ID)}, Right: share, Clip: true})
	}
	menu.Add(ui.Item{},
		ui.Choice("Read the chronicle", "", func() { history.OpenChronicle(d.s) }),
		ui.Choice("Export it", "", func() { history.Export(d.s) }),
		ui.Choice("Go back in time", "", func() { history.OpenTimeline(d.s) }))
	for _, option := range d.optionsOf(0) {
		if option.Barred == "" {
			menu.Add(ui.Choice(option.Label, option.Note, func() { d.ask(request{option: option, title: option.Label, send: d.s.Play}) }))
		}
	}
	d.app.Open(menu)
}
