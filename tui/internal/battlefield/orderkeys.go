package battlefield

import (
	"slices"

	"triban/campaign/view"
	"triban/tui/internal/fray"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

// orderKeys has the key of each order. Those that share a key are never offered together.
var orderKeys = map[string]string{
	view.Deploy: "g", view.MoveTo: "g", view.Halt: "h", view.Face: "f", view.Advance: "a", view.Double: "d", view.Back: "b",
	view.Sidestep: "s", view.Charge: "c", view.Shoot: "s", view.Batter: "w", view.Pursue: "a", view.Retire: "b",
}

// orders gives the options that are an order to the actor.
func (o *order) orders() []view.Option {
	return slices.DeleteFunc(slices.Clone(o.asked.Options), func(option view.Option) bool { return orderKeys[option.ID] == "" })
}

// takeBack drops an order that is being drafted, or else undoes the last that was given.
func (o *order) takeBack() {
	if o.draft != nil {
		o.command(o.actor)
		return
	}
	o.Undo()
}

func (o *order) keys() []ui.Key {
	keys := append(fray.AnswerKeys(o.draft != nil, false, o.give, func() { o.command(o.actor) }),
		ui.Key{Press: "o", Label: "orders", Help: "Every order that this unit may take", Do: o.openOrders},
		ui.Key{Press: "tab", Label: "unit", Help: "The next unit that waits for an order", Do: func() { o.command(o.Next(o.actor, 1, o.waits)) }},
		ui.Key{Press: "shift+tab", Do: func() { o.command(o.Next(o.actor, -1, o.waits)) }})
	keys = append(append(keys, o.GeneralKeys(o.handings)...), fray.UndoKey(o.takeBack), o.reviewKey())
	for _, option := range o.orders() {
		keys = append(keys, ui.Key{Press: orderKeys[option.ID], Help: option.Label, Do: func() { o.begin(option.ID) }})
	}
	if o.offers(view.EndPhase) {
		keys = append(keys, ui.Key{Press: "n", Help: "End the phase: the rest do nothing", Do: o.endPhase})
	}
	return slices.Concat(keys, o.steeringKeys(), o.SideKeys(o.Board.Active))
}

func (o *order) steeringKeys() []ui.Key {
	turn := func(degrees view.Angle) func() {
		return func() { o.steer(func(d *draft) { d.turn(degrees * view.Degree) }) }
	}
	keys := append(ui.ArrowKeys("", "Arrows steer the unit, or change its target", o.arrow),
		ui.Key{Press: "[ ,", Do: turn(-15)}, ui.Key{Press: "] .", Help: "Turn it 15° right, and [ left; } and { turn 1°", Do: turn(15)},
		ui.Key{Press: "{ <", Do: turn(-1)}, ui.Key{Press: "} >", Do: turn(1)})
	if d := o.draft; d != nil && d.measured() {
		keys = append(keys, ui.Key{Press: "space", Help: "The next leg of the move: a pivot, then a run", Do: func() { d.leg = (d.leg + 1) % len(d.legs) }})
	}
	return keys
}

func (o *order) endPhase() {
	waiting := 0
	for i := range o.Board.Pieces {
		if o.waits(&o.Board.Pieces[i]) {
			waiting++
		}
	}
	o.App.Confirm("End the phase", "It leaves "+text.Count(waiting, "unit")+" with no order.", "End the phase",
		func() { o.Act(view.Action{Option: view.EndPhase}) })
}

// keyed is a choice in a menu, with the key that does the same without it.
func keyed(key, label, note string, choose func()) ui.Item {
	return ui.Item{Line: text.Line{text.Heading(text.Pad(key, 3)), text.Strong(label + " "), text.Dim(note)}, Hang: 3, Choose: choose}
}

func (o *order) openOrders() {
	menu := ui.NewMenu(o.App, o.piece().Name)
	for _, option := range o.orders() {
		key := orderKeys[option.ID]
		if option.Barred != "" {
			menu.Add(ui.Item{Line: text.Line{text.Dim("×  " + option.Label + ". " + option.Barred)}, Hang: 3})
			continue
		}
		menu.Add(keyed(key, option.Label, option.Note, func() { o.begin(option.ID) }))
		menu.Extra = append(menu.Extra, ui.Key{Press: key, Do: o.App.Closing(func() { o.begin(option.ID) })})
	}
	for _, option := range o.asked.Options {
		if orderKeys[option.ID] == "" && !option.General && option.Barred == "" && !slices.Contains(staffOptions, option.ID) {
			menu.Add(keyed("", option.Label, option.Note, func() { o.fillIn(option, map[string]string{}) }))
		}
	}
	if o.offers(view.EndPhase) {
		menu.Add(ui.Item{}, keyed("n", "End the phase", "The rest do nothing.", o.endPhase))
	}
	menu.Add(keyed("m", "Measure a distance", "", o.measure))
	o.App.Open(menu)
}

// staffOptions have keys and menus of their own.
var staffOptions = []string{view.Accept, view.Select, view.EndPhase, view.HandUnit, view.TakeUnit, view.HandPhase, view.HandBattle}

// fillIn gives an option that the board has no way of showing, asking in turn for each argument that it needs.
func (o *order) fillIn(option view.Option, args map[string]string) {
	at := slices.IndexFunc(option.Args, func(arg view.Arg) bool { return !arg.Optional && args[arg.Name] == "" })
	if at < 0 {
		o.Act(view.Action{Option: option.ID, Args: args})
		return
	}
	arg := option.Args[at]
	answer := func(value string) {
		args[arg.Name] = value
		o.fillIn(option, args)
	}
	if len(arg.Choices) == 0 {
		o.App.Ask(option.Label, text.Capital(arg.Label), "", answer)
		return
	}
	menu := ui.NewMenu(o.App, option.Label)
	for _, choice := range arg.Choices {
		if choice.Barred == "" {
			menu.Add(ui.Choice(choice.Label, choice.Note, func() { answer(choice.ID) }))
		}
	}
	o.App.Open(menu)
}

// handings give the general the unit in hand, or take one back from him.
func (o *order) handings() []ui.Item {
	send := func(action view.Action) func() { return func() { o.Act(action) } }
	items := []ui.Item{ui.Choice("Give him "+o.piece().Name, "He orders it until you take it back.", send(forUnit(view.HandUnit, o.actor)))}
	for _, piece := range o.Board.Pieces {
		if piece.Handed && piece.Side == o.Board.Active && piece.Presence != view.Removed {
			items = append(items, ui.Choice("Take back "+piece.Name, "", send(forUnit(view.TakeUnit, piece.ID))))
		}
	}
	return items
}
