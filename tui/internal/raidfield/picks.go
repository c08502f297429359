package raidfield

import (
	"cmp"
	"slices"
	"strconv"

	"triban/campaign/view"
	"triban/tui/internal/fray"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

// staffOptions have keys of their own, and are in no list.
var staffOptions = []string{view.Accept, view.Select, view.HandPhase, view.HandBattle, view.PlayCommand}

// marketOptions are chosen from a list, even while figures can be given orders.
var marketOptions = []string{view.SellCaptive, view.HireFigure, view.RaiseWalls}

// boardOptions are given with the cursor.
var boardOptions = []string{view.MoveTo, view.Face, view.Strike, view.Shoot, view.Charge, view.TakeCaptive, view.HealFriend,
	view.BoardChariot, view.SetDown, view.StepChariot, view.PutDown}

// A pick is one answer in a list: an option, with a choice for its first argument if it has one.
type pick struct {
	option              view.Option
	label, note, barred string
	action              view.Action
}

// is reports whether an action gives the same answer, wherever it is to be done.
func (k pick) is(action view.Action) bool {
	for name, value := range k.action.Args {
		if action.Args[name] != value {
			return false
		}
	}
	return k.action.Option == action.Option
}

// picks lists the answers that are neither cards nor given on the board.
func (o *order) picks() []pick {
	var picks []pick
	for _, option := range o.Prompt.Options {
		switch {
		case option.General || slices.Contains(staffOptions, option.ID) || o.acting() && slices.Contains(boardOptions, option.ID):
		case len(option.Args) == 0 || option.Args[0].Optional && len(option.Args[0].Choices) == 0:
			picks = append(picks, pick{option, option.Label, option.Note, option.Barred, fray.Answer(option.ID)})
		default:
			for _, choice := range option.Args[0].Choices {
				picks = append(picks, pick{option, choice.Label, choice.Note, cmp.Or(choice.Barred, option.Barred), fray.Answer(option.ID, option.Args[0].Name, choice.ID)})
			}
		}
	}
	return picks
}

// picked is the place in a list of the answer shown, or -1.
func (o *order) picked(picks []pick) int {
	return slices.IndexFunc(picks, func(k pick) bool { return k.is(o.shown) })
}

// listed are the picks that the panel has: while figures can act, only those of the market.
func (o *order) listed() []pick {
	return slices.DeleteFunc(o.picks(), func(k pick) bool { return o.acting() && !slices.Contains(marketOptions, k.option.ID) })
}

func (o *order) pickBy(step int) {
	if picks := o.listed(); len(picks) > 0 {
		o.draft(fray.After(picks, o.picked(picks), step).action)
	}
}

// shop turns from the board to the list of what can be bought, built or sold.
func (o *order) shop() {
	picks := o.listed()
	switch {
	case !o.onBoard():
		o.App.Say("This is the list: ↑ and ↓ choose, and tab goes back to the figures.")
	case len(picks) > 0:
		o.draft(picks[max(slices.IndexFunc(picks, func(k pick) bool { return k.barred == "" }), 0)].action)
	default:
		o.App.Say("Nothing can be bought now. Buying comes before a turn's first action.")
	}
}

// variants are the open forms of the answer shown, one for each choice of its second argument.
func (o *order) variants() []view.Action {
	option, _ := o.Prompt.Option(o.shown.Option)
	if len(option.Args) < 2 {
		return nil
	}
	var variants []view.Action
	for _, choice := range option.Args[1].Choices {
		if action := changed(o.shown, option.Args[1].Name, choice.ID); o.Fight.Preview(action).Barred == "" {
			variants = append(variants, action)
		}
	}
	return variants
}

// vary drafts the same answer for another settlement.
func (o *order) vary(step int) {
	if variants := o.variants(); len(variants) > 0 {
		o.draft(fray.After(variants, slices.IndexFunc(variants, func(a view.Action) bool { return same(a, o.shown) }), step))
	}
}

// pointAtSite is a click while a list is asked: it hires at a settlement, or studies a figure.
func (o *order) pointAtSite(at view.Square, drag bool) {
	for _, place := range o.Board.Raid.Settlements {
		if place.Covers(at) && !drag && o.figureAt(at) == 0 && o.shown.Option == view.HireFigure {
			o.choose(changed(o.shown, "at", strconv.Itoa(place.Number)))
			return
		}
	}
	o.browse(at, drag)
}

func (o *order) pickRows(picks []pick) []fray.Row {
	var rows []fray.Row
	for _, k := range picks {
		label := text.Strong(k.label)
		if k.barred != "" {
			label = text.Dim("× " + k.label)
		}
		rows = append(rows, fray.Row{Line: o.tagged(label), Chosen: k.is(o.shown), Click: func() {
			if k.is(o.shown) {
				o.choose(o.shown)
			} else {
				o.draft(k.action)
			}
		}})
	}
	return rows
}

func (o *order) hand() []view.HandCard { return o.Board.Sides[o.side].Hand }

func play(card view.HandCard) view.Action { return fray.Answer(view.PlayCommand, "card", card.ID) }

// card is the one in the hand that the answer shown plays, or a blank one.
func (o *order) card() view.HandCard {
	if at := slices.IndexFunc(o.hand(), func(card view.HandCard) bool { return same(play(card), o.shown) }); at >= 0 {
		return o.hand()[at]
	}
	return view.HandCard{}
}

// handBlock lists the cards, with their text if the panel is wide.
func (o *order) handBlock(width int) fray.Block {
	const roomy = 36
	if width < roomy {
		width = 0
	}
	b := fray.Block{Title: "Cards"}
	for i, card := range o.hand() {
		b.Rows = append(b.Rows, fray.CardRows(card, i, width, card.ID == o.card().ID, func() { o.choose(play(card)) })...)
	}
	return b
}

func (o *order) openHand() {
	menu := ui.NewMenu(o.App, "Your cards")
	for _, card := range o.hand() {
		menu.Add(ui.Choice(card.Name, card.Text+" "+card.Barred, func() { o.draft(play(card)) }))
	}
	if len(o.hand()) == 0 {
		menu.Add(ui.Words(text.Plain("You hold no card. You draw one at the start of each turn.")))
	}
	o.App.Open(menu)
}

// openOrders lists all that the figure in hand could do, and the side's other answers.
func (o *order) openOrders() {
	menu := ui.NewMenu(o.App, "Orders")
	add := func(label, note, barred string, action view.Action) {
		if barred != "" {
			menu.Add(ui.Item{Line: text.Line{text.Dim("× " + label + ". " + barred)}, Hang: 2})
			return
		}
		menu.Add(ui.Item{Line: o.tagged(text.Strong(label)), Below: o.tagged(text.Dim(note)), Choose: func() { o.draft(action) }})
	}
	for _, deed := range known(&o.own).Deeds {
		add(deed.Label, deed.Text, "", deed.Action)
	}
	for _, step := range known(&o.own).Steps {
		add(wayNames[step.Way], text.Count(step.Cost, "point"), step.Barred, o.step(step.Way))
	}
	for _, card := range o.hand() {
		add("Play "+card.Name, card.Text, card.Barred, play(card))
	}
	for _, k := range o.picks() {
		if k.barred == "" || !o.acting() {
			add(k.label, k.note, k.barred, k.action)
		}
	}
	if o.acting() {
		menu.Add(ui.Words(text.Dim("A move is given on the ground, with the arrows or a click.")))
	}
	o.App.Open(menu)
}
