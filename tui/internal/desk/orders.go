package desk

import (
	"slices"

	"triban/campaign/view"
	"triban/tui/internal/describe"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

// character is the one chosen, or one with id 0.
func (d *desk) character() *view.Character {
	if court := d.s.Ruled().Characters; d.chosen < len(court) {
		return &court[d.chosen]
	}
	return &view.Character{}
}

func (d *desk) optionsOf(id view.CharacterID) []view.Option {
	var options []view.Option
	for _, option := range d.s.Prompt.Options {
		if option.Character == id && !option.General {
			options = append(options, option)
		}
	}
	return options
}

func (d *desk) adviceFor(id view.CharacterID) view.Advice {
	if at := slices.IndexFunc(d.s.Advice, func(a view.Advice) bool { return a.Character == id }); at >= 0 {
		return d.s.Advice[at]
	}
	return view.Advice{}
}

// draft sends an order, and moves on to the next character who needs one.
func (d *desk) draft(action view.Action) { d.s.Draft(action, d.moveOn) }

func (d *desk) moveOn() {
	d.chooseIdle()
	d.atlas.Visit(d.home())
}

func (d *desk) orderCharacter(index int) func() {
	return d.s.Ready(func() { d.chosen = index; d.openOrders() })
}

// A chapter is the orders that are listed together, from its first to the next chapter's.
type chapter struct {
	title string
	suits view.CharacterType
	first view.OrderKind
}

var chapters = []chapter{{"War", view.Warrior, view.March}, {"Works", view.Administrator, view.Govern}, {"Politics", view.Politician, view.Court}}

// openOrders lists the chosen character's orders: the advice, those that suit the character, and then the rest.
func (d *desk) openOrders() {
	c := d.character()
	if c.ID == 0 || c.Absent != "" {
		d.app.Say(text.Dotted(c.Name+" can take no order", c.Absent))
		return
	}
	advice := d.adviceFor(c.ID)
	var advised, suited, unsuited, other, barred []pick
	into := &unsuited
	for _, option := range d.optionsOf(c.ID) {
		if at := slices.IndexFunc(chapters, func(ch chapter) bool { return ch.first == option.Order }); at >= 0 {
			if into = &unsuited; chapters[at].suits == c.Type {
				into = &suited
			}
			*into = append(*into, pick{label: chapters[at].title})
		}
		switch p := d.pickOf(option, advice, c.Name+": "+option.Label); {
		case option.ID == d.adviseAction(advice).Option:
			p.note, p.below = sentence(advice.Label)+" "+advice.Why, deed(advice, c.Name)
			advised = append(advised, p)
		case option.Barred != "":
			barred = append(barred, p)
		case option.Order != "":
			*into = append(*into, p)
		default:
			other = append(other, p)
		}
	}
	title := text.Line{text.Heading(describe.Sign(c.Type) + " " + c.Name), text.Dim(" " + d.s.Worded(string(c.Type)))}
	d.openPicker(title, slices.Concat(advised, suited, unsuited, headed("Or else", other), headed("Not now", barred)), 0, nil)
}

func headed(title string, picks []pick) []pick {
	if len(picks) == 0 {
		return nil
	}
	return slices.Insert(picks, 0, pick{label: title})
}

func (d *desk) pickOf(option view.Option, advice view.Advice, title string) pick {
	return pick{label: option.Label, note: option.Note, barred: option.Barred, do: func() {
		d.ask(request{option: option, title: title, advice: advice, send: d.draft})
	}}
}

func (d *desk) handOver() {
	c := d.character()
	option, notice := ".hand", "The computer now gives "+c.Name+"'s orders."
	if c.Handed {
		option, notice = ".take", "You give "+c.Name+"'s orders again."
	}
	d.s.Draft(view.Action{Option: c.ID.String() + option}, func() { d.app.Say(notice) })
}

// openActs lists what the realm can do without an order, and goes straight to it if war is all there is.
func (d *desk) openActs() {
	keyed := []string{view.EndTurn, view.PlayOn, view.TakeAdvice, view.TakePlan, view.RollPlan}
	var picks []pick
	for _, option := range d.optionsOf(0) {
		if !slices.Contains(keyed, option.ID) && (option.Barred == "" || option.ID == view.Declare) {
			picks = append(picks, d.pickOf(option, view.Advice{}, option.Label))
		}
	}
	switch {
	case len(picks) == 0:
		d.app.Say("There is no one to declare war on.")
	case len(picks) == 1 && picks[0].barred == "":
		picks[0].do()
	default:
		d.openPicker(text.Line{text.Heading("Acts of the realm")}, picks, 0, nil)
	}
}

// idle names some of the characters who have no order.
func (d *desk) idle(among func(view.CharacterID) bool) (names []string) {
	if d.plotting() {
		return d.idleStacks(among)
	}
	for i := range d.s.Ruled().Characters {
		if c := &d.s.Ruled().Characters[i]; describe.Idle(c) && among(c.ID) {
			names = append(names, c.Name)
		}
	}
	return names
}

// endTurn warns first if anyone would stand idle.
func (d *desk) endTurn() {
	play := func(option string) func() { return func() { d.s.Play(view.Action{Option: option}) } }
	names := d.idle(func(view.CharacterID) bool { return true })
	if len(names) == 0 || !d.plotting() && d.s.Ruled().Seat != view.ByPlayer || d.heeded == d.s.Snapshot {
		play(view.EndTurn)()
		return
	}
	limit := "They will start no war."
	if d.plotting() {
		limit = "The advice moves nobles, and does nothing else."
	}
	d.app.Open(ui.NewMenu(d.app, "Before the turn ends",
		ui.Words(text.Plain("Still without an order: "), text.Strong(text.Join(names))), ui.Item{},
		ui.Choice("Let them follow the advice, and end the turn", limit, play(d.onward())),
		ui.Choice("End the turn, and leave them idle", "", play(view.EndTurn)),
		ui.Choice("Go back and give orders", "", d.chooseIdle)))
}
