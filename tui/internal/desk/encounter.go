package desk

import (
	"cmp"
	"context"
	"slices"

	"triban/campaign"
	"triban/campaign/view"
	"triban/save"
	"triban/tui/internal/livery"
	"triban/tui/internal/session"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

// encounter is the screen on which armies meet.
type encounter struct {
	view.Encounter
	s       *session.Session
	options []view.Option
	choices ui.List
	musters [2]ui.List
	// ground and odds are empty until they have been found, and stop ends the search.
	ground view.Board
	odds   view.BattleOdds
	stop   context.CancelFunc
}

// Rehearsals is how many times the generals fight a battle to find its odds.
var Rehearsals = 200

// mannerKeys choose how a battle is fought.
var mannerKeys = map[string]string{view.Watch: "w", view.Command: "c", view.Table: "t", view.Pick: "p"}

// PresentBattle shows why and where armies have met, both sides, the odds and the options.
func PresentBattle(s *session.Session) {
	e := &encounter{s: s}
	if s.Encounter != nil {
		e.Encounter = *s.Encounter
	}
	e.options = slices.DeleteFunc(slices.Clone(s.Prompt.Options), func(o view.Option) bool { return o.General || o.ID == view.Report })
	e.listOptions(false)
	for i, side := range e.sides() {
		e.musters[i].Set(muster(e.s.World.Words, side)...)
	}
	s.App.Push(e)
	e.rehearse()
}

func (e *encounter) sides() []view.Side {
	return e.Setup.Sides[:min(len(e.Setup.Sides), len(e.musters))]
}

// listOptions gives each option a row and, if noted, its note beneath.
func (e *encounter) listOptions(noted bool) {
	var items []ui.Item
	for _, option := range e.options {
		item := ui.Item{Line: text.Line{text.Heading(text.Pad(mannerKeys[option.ID], 2)), text.Strong(option.Label)}, Clip: true, Choose: func() { e.choose(option) }}
		if option.Barred != "" {
			item.Line = text.Line{text.Dim("× " + option.Label)}
		}
		if len(e.s.Advice) > 0 && e.s.Advice[0].Action.Option == option.ID && (e.s.Prompt.Realm != 0 || e.s.Prompt.Faction != 0) {
			item.Right = text.Line{text.Good("advised")}
		}
		if noted {
			item.Below = text.Line{text.Dim(sentence(cmp.Or(option.Barred, option.Note)))}
		}
		items = append(items, item)
	}
	e.choices.Set(items...)
}

// choose asks which side or which battle, where an option needs to know.
func (e *encounter) choose(option view.Option) {
	send := func(args map[string]string) {
		e.s.Ready(func() {
			e.s.App.Back()
			e.s.Play(view.Action{Option: option.ID, Args: args})
		})()
	}
	switch {
	case option.Barred != "":
		e.s.App.Say(sentence(option.Barred))
	case len(option.Args) == 0 || option.ID == view.Table && (e.hexed() || e.Setup.Raid != nil): // only a field battle has a programmed enemy
		send(nil)
	default:
		arg, menu := option.Args[0], ui.NewMenu(e.s.App, option.Label)
		for _, choice := range arg.Choices {
			menu.Add(ui.Choice(choice.Label, sentence(choice.Note), func() { send(map[string]string{arg.Name: choice.ID}) }))
		}
		if option.ID != view.Pick && e.defends() {
			menu.Select(1)
		}
		e.s.App.Open(menu)
	}
}

func (e *encounter) defends() bool {
	if faction := e.s.Prompt.Faction; faction != 0 {
		return len(e.Setup.Sides) > 1 && e.Setup.Sides[1].Faction == faction
	}
	return e.s.Prompt.Realm != 0 && len(e.Setup.Sides) > 1 && e.Setup.Sides[1].Realm == e.s.Prompt.Realm
}

// rehearse finds the ground, and then has the generals fight on it for the odds.
func (e *encounter) rehearse() {
	type preparation struct {
		ground    view.Board
		rehearsal *campaign.Rehearsal
	}
	ctx, stop := context.WithCancel(context.Background())
	e.stop = stop
	setup := e.Setup
	session.Use(e.s, func(file *save.Campaign) (p preparation, err error) {
		err = file.Read(func(g *campaign.Game, _ campaign.History) error {
			p.ground, _ = g.Ground(setup)
			p.rehearsal, _ = g.Rehearsal(setup.ID)
			return nil
		})
		return p, err
	}, func(p preparation, _ error) {
		// If either step fails, the rulers' estimate stays.
		if e.ground = p.ground; p.rehearsal != nil {
			ui.Work(e.s.App, func() (view.BattleOdds, error) { return p.rehearsal.Odds(ctx, Rehearsals) }, func(odds view.BattleOdds, _ error) { e.odds = odds })
		}
	})
}

func (e *encounter) Leave() { e.stop() }

// Attend goes if a change of habits has left the battle to the computer.
func (e *encounter) Attend() {
	if p := e.s.Prompt; p.Kind != view.AskBattle || p.Battle != e.Setup.ID {
		e.s.App.GiveWay()
	}
}

func (e *encounter) hexed() bool { return e.Setup.Resolver == view.LoreResolver }

// swatch is a side's sign, in the colour that it will have on the board.
func (e *encounter) swatch(side int) text.Span {
	if e.hexed() {
		return livery.Swatch(view.HexGrid, side)
	}
	return livery.Swatch(view.OpenTable, side)
}

func (e *encounter) Keys() []ui.Key {
	left, right := e.musters[0].ReadOnKey(), e.musters[1].ReadOnKey()
	more := ui.Key{Press: "space", Help: "Show the rest of the units", Do: func() { left.Do(); right.Do() }}
	if left.Label != "" || right.Label != "" {
		more.Label = "more units"
	}
	keys := append(e.choices.Keys("choose"), more)
	for _, option := range e.options {
		if key, ok := mannerKeys[option.ID]; ok {
			keys = append(keys, ui.Key{Press: key, Help: option.Label, Do: func() { e.choose(option) }})
		}
	}
	habits := habitsKey(e.s)
	habits.Label = "habits"
	return append(append(keys, questionKeys(e.s)...), habits)
}

func (e *encounter) Explain() string {
	return "The odds come from the generals fighting this battle many times over, on this ground, with dice that are not the campaign's. " +
		"Losses are the mean number of units gone for good, and the chance that the commander is killed or taken."
}
