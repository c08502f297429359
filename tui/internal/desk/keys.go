package desk

import (
	"slices"
	"strconv"
	"strings"

	"triban/campaign/view"
	"triban/tui/internal/atlas"
	"triban/tui/internal/history"
	"triban/tui/internal/journal"
	"triban/tui/internal/ledger"
	"triban/tui/internal/pen"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

func (d *desk) Keys() []ui.Key {
	return slices.Concat(d.promptKeys(), d.claimsKeys(), d.readingKeys(), d.atlas.CursorKeys(), d.atlas.Keys(), []ui.Key{
		{Press: "/", Help: d.s.Worded("Find a Triban by name"), Do: func() { d.app.Ask("Find", d.s.Worded("The name of a Triban, or part of it:"), "", d.find) }},
		{Press: "L", Help: "The legend of the map", Do: d.openLegend},
		{Press: "s", Label: "seats", Help: "Seats: who decides for each realm", Do: d.paused(d.s.Ready(d.openSeats))},
		{Press: "b", Help: "Back in time: the map through the years, rewinds and branches", Do: d.paused(func() { history.OpenTimeline(d.s) })},
		tonightKey(d.s), habitsKey(d.s),
		{Press: "E", Help: "Edit the world with the umpire's pen", Do: d.paused(d.s.Ready(func() { pen.Open(d.s, d.atlas.Cursor()) }))},
		{Press: "N", Help: "Rename a place, realm, character or unit", Do: d.paused(d.s.Ready(func() { pen.OpenNames(d.s, d.atlas.Cursor()) }))},
		{Press: "S", Help: "Settings: the house rules", Do: d.paused(func() { pen.OpenHouseRules(d.s) })},
		{Press: "R", Help: "The rules", Do: func() { history.OpenRules(d.s) }},
		{Press: "H", Help: "Turn the hints off, or on again from the first", Do: func() { d.tutor.toggle(d.app) }},
		{Press: "q", Label: "leave", Help: "Leave the campaign. It is already saved", Do: d.app.Back},
	})
}

func (d *desk) Explain() string {
	if d.plotting() || d.s.CrownOnly() {
		return crownExplained
	}
	return d.s.Worded("A year has three turns. In each, every character carries out one order. Conquer a Triban to make a kingdom, " +
		"and a kingdom to make an empire. Trade cards come every five years, and buy troops, walls and friends.")
}

func (d *desk) promptKeys() []ui.Key {
	undo := ui.Key{Press: "u ctrl+z", Label: "undo", Help: "Undo, as far as the start of the last turn", Do: d.s.Undo}
	switch {
	case d.running:
		return []ui.Key{
			{Press: "space g esc enter", Label: "pause", Help: "Stop after this turn", Do: func() { d.running = false }},
			d.paceKey(),
		}
	case d.s.Prompt.Kind == view.AskOrders:
		return slices.Insert(d.orderKeys(), 4, undo)
	case d.plotting():
		return d.plotKeys(undo)
	case d.umpiring():
		return []ui.Key{
			{Press: "space g", Label: "play", Help: "Let the turns run, until paused", Do: d.s.Ready(d.run)},
			{Press: "n", Label: "one turn", Help: "Play one turn", Do: d.s.Ready(d.endTurn)},
			{Press: "enter", Label: "rule it", Help: "Take over the realm under the cursor", Do: d.s.Ready(d.takeOver)},
			d.paceKey(), {Press: "u ctrl+z", Help: undo.Help, Do: d.s.Undo},
		}
	case d.s.Prompt.Kind == view.AskWatch:
		return []ui.Key{{Press: "n", Label: "end turn", Help: "End the turn", Do: d.s.Ready(d.endTurn)}, d.playOnKey(), undo}
	case d.s.BetweenTurns():
		return []ui.Key{
			{Press: "enter", Label: "act", Help: "Choose what the heir does", Do: d.s.Ready(d.openQuestion)},
			{Press: "n", Label: "end turn", Help: "End the turn", Do: d.s.Ready(d.endTurn)},
			d.playOnKey(), undo,
		}
	case d.s.World.Over:
		return []ui.Key{{Press: "enter", Label: "the end", Help: "How the campaign ended", Do: d.present}}
	}
	return []ui.Key{{Press: "enter", Label: "answer", Help: "Go back to the question that waits", Do: d.s.Ready(d.present)}, undo}
}

func (d *desk) paceKey() ui.Key {
	if !d.umpiring() {
		return ui.Key{}
	}
	return ui.Key{Press: "f", Label: "pace", Help: "Change the pace: steady, fast or slow", Do: func() { d.pace = (d.pace + 1) % len(paces) }}
}

func (d *desk) playOnKey() ui.Key {
	return ui.Key{Press: "g space", Label: "play on", Help: "Play on until something needs you", Do: d.s.Ready(d.run)}
}

func (d *desk) run() { d.running, d.due, d.runningFrom = true, true, d.s.Prompt.Kind }

// paused wraps a handler that the turns must not run on behind.
func (d *desk) paused(do func()) func() {
	return func() {
		if d.running && d.s.Busy() {
			d.agenda = append(d.agenda, do)
		} else {
			do()
		}
		d.running = false
	}
}

func (d *desk) orderKeys() []ui.Key {
	ready := d.s.Ready
	end := ui.Key{Press: "n", Label: "end turn", Help: "End the turn", Do: ready(d.endTurn)}
	if at, of := d.sitting(); at < of {
		end.Label, end.Help = "next realm", "Go on to your next realm. The turn is played after the last"
	}
	keys := []ui.Key{
		{Press: "enter", Label: "order", Help: "Give the chosen character an order", Do: ready(d.openOrders)},
		{Press: "a", Label: "advice", Help: "Advice for every character, with its reasons", Do: ready(d.openAdvice)},
		end, d.playOnKey(),
		{Press: "tab", Help: "Choose the next character; 1 to 9 order one at once", Do: func() { d.chooseBy(1) }},
		{Press: "shift+tab", Do: func() { d.chooseBy(-1) }},
		{Press: "p", Help: "Three plans for the turn: pick one, or let a die pick", Do: ready(d.openPlans)},
		{Press: "h", Help: "Hand a character to the computer, or take them back", Do: ready(d.handOver)},
		{Press: "w", Help: "Declare war, and the realm's other acts", Do: ready(d.openActs)},
	}
	for i := range min(len(d.s.Ruled().Characters), 9) {
		keys = append(keys, ui.Key{Press: strconv.Itoa(i + 1), Do: d.orderCharacter(i)})
	}
	return keys
}

func (d *desk) chooseBy(step int) {
	if n := len(d.s.Ruled().Characters); n > 0 {
		d.chosen = ui.Turn(d.chosen, step, n)
	}
}

func (d *desk) readingKeys() []ui.Key {
	lists := ledger.Keys(d.s, d.atlas.Visit)
	if lists[0].Label = "realms"; d.s.CrownOnly() {
		lists = nil
	}
	return slices.Concat(
		[]ui.Key{{Press: "e", Label: "news", Help: "The news, with its dice and battle reports", Do: func() { history.OpenNews(d.s) }}},
		lists,
		[]ui.Key{
			{Press: "c", Label: "chronicle", Help: "The chronicle", Do: func() { history.OpenChronicle(d.s) }},
			{Press: "j", Label: "journal", Help: "The journal: notes, plans, photos, the oracle and dice", Do: d.paused(func() { journal.Open(d.s, history.SearchKey(d.s)) })},
			{Press: "P", Help: d.s.Worded("The page of the Triban under the cursor"), Do: d.paused(func() { history.OpenPage(d.s, d.atlas.Cursor()) })},
			{Press: "O", Help: "The page of the realm under the cursor", Do: d.paused(func() { history.OpenPage(d.s, d.s.Triban(d.atlas.Cursor()).Realm) })},
			{Press: "I", Help: "The index: every realm, character, war, battle, place and unit", Do: d.paused(func() { history.OpenIndex(d.s, "") })},
			{Press: "F", Help: "Search the chronicle, the journal and the index", Do: d.paused(func() { history.OpenSearch(d.s) })},
			{Press: "W", Help: "Where things stand: wars, plans, and what is waiting", Do: d.paused(func() { history.OpenRecap(d.s) })},
			{Press: "J", Help: d.s.Worded("Write a note on the Triban under the cursor"), Do: d.paused(d.noteOnCursor)},
			{Press: "x", Help: "Export the history, the map or the data", Do: d.paused(func() { history.Export(d.s) })},
			{Press: "y", Help: "The last five-year reckoning", Do: func() { history.OpenReckoning(d.s, d.s.World.Turn) }},
		})
}

func (d *desk) noteOnCursor() {
	if t, ok := d.s.World.Triban(d.atlas.Cursor()); ok {
		journal.Write(d.s, view.Ref(t.ID.String()), t.Name, func() {})
	}
}

// find goes to the Triban of that name, or else the next whose name holds it.
func (d *desk) find(name string) {
	tribans := d.s.World.Tribans
	name = text.Fold(strings.TrimSpace(name))
	for _, matches := range []func(string, string) bool{strings.EqualFold, strings.HasPrefix, strings.Contains} {
		for i := range tribans {
			if t := &tribans[(int(d.atlas.Cursor())+i)%len(tribans)]; matches(text.Fold(t.Name), name) {
				d.atlas.Visit(t.ID)
				d.atlas.Approach()
				return
			}
		}
	}
	d.app.Say(d.s.Worded("No Triban has that name."))
}

func (d *desk) openLegend() {
	menu := ui.NewMenu(d.app, "The legend")
	signs := atlas.Signs
	if d.s.WarAt(d.atlas.Cursor()) != nil {
		signs = atlas.CrownSigns
	}
	for _, sign := range signs {
		menu.Add(ui.Term(sign[0], 3, text.Plain(d.s.Worded(text.Capital(sign[1])))))
	}
	menu.Add(ui.Term("≈", 3, text.Plain("Sea lane")), ui.Item{}, ui.Words(text.Plain(
		d.s.Worded("A heavy border parts two realms, and a faint one the Tribans of one realm. Your own land is rimmed, ")+
			"or stippled where there are few colours. Faded land is out of sight: you have only old reports of it.")))
	d.app.Open(menu)
}
