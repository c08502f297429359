// Package history is the screens that look back: the news, the rule and dice
// behind an event, battle reports, the reckoning, the chronicle, the pages
// and their index, search, the timeline and the rules.
package history

import (
	"cmp"
	"fmt"
	"slices"

	"triban/campaign"
	"triban/campaign/view"
	"triban/tui/internal/describe"
	"triban/tui/internal/session"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

// Headlines picks the lines worth telling, the latest turn's first, and in it the weightiest.
// The player's own count for a step more than the rest.
func Headlines(lines []view.Line) []view.Line {
	worth := func(l view.Line) int {
		if l.Own {
			return 2*int(l.Weight) + 3
		}
		return 2 * int(l.Weight)
	}
	var kept []view.Line
	for _, l := range lines {
		if newsworthy(l) {
			kept = append(kept, l)
		}
	}
	slices.SortStableFunc(kept, func(a, b view.Line) int { return cmp.Or(b.Turn-a.Turn, worth(b)-worth(a), int(b.ID-a.ID)) })
	return kept
}

func newsworthy(l view.Line) bool { return l.Weight >= view.Notable || l.Own && l.Weight == view.Minor }

// Told is a line of news, behind a sign of its kind.
func Told(l view.Line) text.Line {
	sign, words := text.Dim("· "), text.Plain(l.Text)
	switch {
	case l.Weight == view.Great:
		sign, words.Tone = text.Accent("★ "), text.StrongTone
	case l.Resolver != "":
		sign = text.Bad("⚔ ")
	case l.Weight < view.Notable:
		words.Tone = text.DimTone
	case l.Own:
		sign = text.Accent("• ")
	}
	return text.Line{sign, words}
}

func lineItem(s *session.Session, l view.Line) ui.Item {
	return ui.Item{Line: Told(l), Hang: 2, Choose: func() {
		if l.Resolver != "" && l.Battle != 0 {
			OpenBattle(s, l.Battle)
		} else {
			openEvent(s, l.ID)
		}
	}}
}

// sorted lists lines under two headings: the player's own, and the rest.
func sorted(s *session.Session, lines []view.Line) []ui.Item {
	own, rest := parted(lines)
	var items []ui.Item
	for _, l := range slices.Concat(own, rest) {
		items = append(items, lineItem(s, l))
	}
	if len(own) == 0 || len(rest) == 0 {
		return items
	}
	return slices.Concat([]ui.Item{ui.Title("Your affairs")}, items[:len(own)], []ui.Item{{}, ui.Title("Elsewhere")}, items[len(own):])
}

func parted(lines []view.Line) (own, rest []view.Line) {
	for _, l := range lines {
		if l.Own {
			own = append(own, l)
		} else {
			rest = append(rest, l)
		}
	}
	return own, rest
}

// bulletin is the dialog of what has just happened.
type bulletin struct {
	ui.List
	s     *session.Session
	title string
}

// Announce shows the chief lines of one turn over the map, in the order that they happened.
func Announce(s *session.Session, lines []view.Line) {
	if lines = chief(lines); len(lines) == 0 {
		return
	}
	b := &bulletin{s: s, title: "News of " + s.World.Calendar.Date(lines[0].Turn)}
	b.Set(append(fanfare(s, lines), sorted(s, lines)...)...)
	s.App.Open(b)
}

// chief is what came of the player's orders and all else of note to the player, with other news if that is little.
func chief(lines []view.Line) []view.Line {
	const enough = 8
	var kept, rest []view.Line
	for _, l := range Headlines(lines) {
		switch {
		case l.Own && (l.Order != "" || l.Weight >= view.Notable):
			kept = append(kept, l)
		case l.Weight >= view.Notable:
			rest = append(rest, l)
		}
	}
	kept = append(kept, rest[:min(len(rest), max(enough-len(kept), 2))]...)
	slices.SortFunc(kept, func(a, b view.Line) int { return int(a.ID - b.ID) })
	return kept
}

// fanfare heads the news of a turn in which the player won a crown, and still has it.
func fanfare(s *session.Session, lines []view.Line) []ui.Item {
	crowns := map[view.RuleID]view.Rank{"kingdom.formed": view.Kingdom, "empire.formed": view.Empire}
	for _, l := range lines {
		if rank, won := crowns[l.Rule]; won && s.Owns(l.Realm) && s.Realm(l.Realm).Rank == rank {
			return []ui.Item{
				{Line: text.Line{text.Heading("█▄ ▄█▄ ▄█   "), text.Strong("Long live the " + s.Realm(l.Realm).Title + "!")}, Clip: true},
				{Line: text.Line{text.Heading("▀███████▀   "), text.Dim(describe.Goal(s.World))}, Clip: true}, {}}
		}
	}
	return nil
}

func (b *bulletin) Draw(f ui.Frame) { b.DrawWindow(f, b.title) }

func (b *bulletin) Keys() []ui.Key {
	return append(b.List.Keys(""),
		ui.Key{Press: "enter space esc q", Label: "carry on", Help: "Close the news", Do: b.s.App.Back},
		ui.Key{Press: "right", Label: "look into it", Help: "The dice, rule or battle behind this line", Do: b.Choose},
		ui.Key{Press: "e", Label: "all the news", Help: "All the news of the turn", Do: func() { OpenNews(b.s) }})
}

// news is the screen of one turn's events.
type news struct {
	*ui.Page
	s     *session.Session
	turn  int
	all   bool
	lines []view.Line
	// listed has the event of each item that is one.
	listed map[int]view.Event
}

// OpenNews shows the events of the latest turn, and of any before it.
func OpenNews(s *session.Session) {
	if !s.BetweenTurns() && !s.World.Over {
		openNewsOf(s, s.World.Turn+1)
	} else {
		openNewsOf(s, s.World.Turn)
	}
}

func openNewsOf(s *session.Session, turn int) {
	n := &news{Page: ui.NewPage(s.App, ""), s: s, turn: turn}
	n.Verb = "dice and rule"
	n.Extra = []ui.Key{
		{Press: "left", Label: "earlier", Help: "The turn before", Do: func() { n.load(n.turn - 1) }},
		{Press: "right", Label: "later", Help: "The turn after", Do: func() { n.load(n.turn + 1) }},
		{Press: "a", Label: "every throw", Help: "Show or hide the small events and the bookkeeping", Do: func() { n.all = !n.all; n.list() }},
		{Press: "p P", Label: "pages", Help: "The pages of those whom this line concerns", Do: func() { offerPages(s, n.listed[n.Cursor()]) }},
	}
	s.App.Push(n)
	n.load(n.turn)
}

func (n *news) load(turn int) {
	turn = min(max(turn, 1), n.s.World.Turn+1)
	n.turn = turn
	session.Look(n.s, func(_ *campaign.Game, a *campaign.Annals) ([]view.Line, error) {
		return a.Lines(view.Span{From: turn, To: turn})
	}, func(lines []view.Line) {
		if turn == n.turn {
			n.Title, n.lines = fmt.Sprintf("News of %s · turn %d", n.s.World.Calendar.Date(turn), turn), lines
			n.list()
		}
	})
}

func (n *news) list() {
	lines := slices.DeleteFunc(slices.Clone(n.lines), func(l view.Line) bool { return !n.all && !newsworthy(l) })
	items := sorted(n.s, lines)
	own, rest := parted(lines)
	n.listed, lines = map[int]view.Event{}, slices.Concat(own, rest)
	for i, item := range items {
		if item.Choose != nil {
			n.listed[i] = lines[len(n.listed)].Event
		}
	}
	if len(items) == 0 {
		items = []ui.Item{ui.Words(text.Dim("Nothing of note."))}
	}
	n.Set(items...)
	n.Select(0)
}
