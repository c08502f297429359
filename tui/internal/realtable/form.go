package realtable

import (
	"encoding/json"
	"slices"
	"strings"

	"triban/campaign"
	"triban/campaign/view"
	"triban/data"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

// form is the screen on which a result is entered. Whatever is entered is kept in the campaign on leaving.
type form struct {
	b    *briefing
	list ui.List
	// rows has an entry for each item of the list; nil for those that are only read.
	rows []*row
	// edits counts the changes made, and kept those that have been saved.
	edits, kept int
}

// A row is one thing to be chosen among a few words, each by its first letter.
type row struct {
	words []string
	at    int
	set   func(at int)
}

var (
	winners = []view.Winner{view.AttackerWon, view.DefenderWon, view.Drawn}
	states  = []view.UnitState{view.Fresh, view.Battered, view.Routed, view.Destroyed}
)

func rowOf[Word ~string](value *Word, words []Word) *row {
	r := &row{at: max(slices.Index(words, *value), 0), set: func(at int) { *value = words[at] }}
	for _, word := range words {
		r.words = append(r.words, string(word))
	}
	return r
}

func (r *row) line() (line text.Line) {
	for i, word := range r.words {
		if i == r.at {
			line = append(line, text.Heading("["+word+"]"))
		} else {
			line = append(line, text.Dim(" "+word+" "))
		}
	}
	return line
}

func (b *briefing) openForm() {
	f := &form{b: b}
	f.fill()
	b.s.App.Push(f)
}

func (f *form) fill() {
	var items []ui.Item
	f.rows = nil
	add := func(r *row, item ui.Item) {
		if r != nil {
			item.Right, item.Clip, item.Choose = r.line(), true, func() { f.step(1) }
		}
		f.rows, items = append(f.rows, r), append(items, item)
	}
	b, draft := f.b, &f.b.Draft
	winner := rowOf(&draft.Winner, winners)
	winner.words = []string{text.Cut(b.Armies[0].Name, 18), text.Cut(b.Armies[1].Name, 18), "draw"}
	add(winner, ui.Words(text.Strong("Winner")))
	units, characters := 0, 0
	for side, army := range b.Armies {
		add(nil, ui.Item{})
		add(nil, b.armyHead(side, army))
		for _, u := range army.Units {
			add(rowOf(&draft.Units[units].State, states), ui.Words(text.Accent(text.Pad(u.Key, keyWidth)), text.Plain(u.Called())))
			units++
		}
		if raid := draft.Raid; raid != nil {
			add(nil, f.countItem("Gold", &raid.Gold[side], data.MostRaidGold))
			add(nil, f.countItem("Settlements", &raid.Settlements[side], len(b.Board.Raid.Settlements)))
		}
		for _, c := range army.People() {
			if b.OnSquares() {
				c.Key = "★"
			}
			add(rowOf(&draft.Characters[characters].Fate, b.Fates()), ui.Words(text.Accent(text.Pad(c.Key, keyWidth)), text.Strong(c.Name)))
			characters++
		}
	}
	add(nil, ui.Item{})
	add(nil, ui.Item{Line: text.Line{text.Strong("Report "), text.Dim(gist(draft.Report))}, Clip: true, Choose: f.openReport})
	add(nil, ui.Choice("See what follows", "", f.preview))
	f.list.Set(items...)
}

func gist(report string) string {
	words := strings.Fields(report)
	if len(words) == 0 {
		return "tell it in your own words, if you like"
	}
	return text.Count(len(words), "word") + ": " + strings.Join(words[:min(len(words), 30)], " ")
}

func (f *form) choose(at int) {
	f.rows[f.list.Cursor()].set(at)
	f.edits++
	f.fill()
}

func (f *form) step(by int) {
	r := f.rows[f.list.Cursor()]
	f.choose(ui.Turn(r.at, by, len(r.words)))
}

func (f *form) Draw(in ui.Frame) {
	const comfortable = 90
	body := in.TitleBar(text.Line{text.Strong(f.b.Title + ": the result")}).Column(comfortable)
	list, foot := body.Above(min(body.H-3, f.list.Height(body.W)+1))
	f.list.Draw(list)
	foot.Rule(0, "")
	foot.Inset(1, 0).Paragraphs(1, text.Line{text.Dim(f.hint())})
}

func (f *form) hint() string {
	switch r := f.rows[f.list.Cursor()]; {
	case f.b.OnSquares() && r == nil:
		return f.b.Afterwards[0]
	case f.b.OnSquares() && f.list.Cursor() == 0:
		return "Choose the winner with ← and →. Then go down the list, and give each side's gold and settlements at the end, and its captain's fate."
	case f.list.Cursor() == 0:
		return "Choose the winner with ← and →. Then go down the list, and mark each unit by the first letter of its state."
	case r == nil:
		return "Nothing happens until you have seen what follows, and confirmed it."
	case r.words[0] == string(view.Unhurt):
		return f.b.Afterwards[1]
	}
	return f.b.Afterwards[0]
}

func (f *form) Keys() []ui.Key {
	var keys []ui.Key
	verb := "open"
	if r := f.rows[f.list.Cursor()]; r != nil {
		verb, keys = "", f.letterKeys(r)
		change := "change"
		if len(keys) > 0 {
			change = ""
		}
		keys = append(keys, ui.Key{Press: "left", Do: func() { f.step(-1) }},
			ui.Key{Press: "right space", Label: change, Help: "Change this line", Do: func() { f.step(1) }},
			ui.Key{Press: "enter", Label: "done", Help: "See what follows, before you confirm it", Do: f.preview})
	}
	keys = append(keys, ui.Key{Press: "e", Label: "report", Help: "Write or paste your report", Do: f.openReport})
	return append(append(keys, f.list.Keys(verb)...), ui.Key{Press: "esc", Label: "keep", Help: "Go back, and keep all this for later", Do: f.b.s.App.Back})
}

// letterKeys set a line and move to the next. The winner's line has names, and so no letters.
func (f *form) letterKeys(r *row) (keys []ui.Key) {
	if f.list.Cursor() == 0 {
		return nil
	}
	for i, word := range r.words {
		keys = append(keys, ui.Key{Press: word[:1], Label: word, Help: "Mark it " + word + ", and move down", Do: func() {
			f.choose(i)
			f.list.Select(f.list.Cursor() + 1)
		}})
	}
	return keys
}

// Leave keeps the draft there and then, as the program may be ending.
func (f *form) Leave() {
	if f.kept == f.edits {
		return
	}
	draft, _ := json.Marshal(f.b.Draft) // plain data always encodes
	if _, err := f.b.file.Apply(view.Action{Option: view.KeepForm, Args: map[string]string{"form": string(draft)}}); err != nil {
		f.b.s.App.Say("What you entered is still here, but is not saved. " + err.Error())
		return
	}
	f.kept = f.edits
}

func (f *form) preview() {
	f.Leave()
	draft, app, edits := f.b.Draft, f.b.s.App, f.edits
	draft.Units, draft.Characters = slices.Clone(draft.Units), slices.Clone(draft.Characters)
	if raid := draft.Raid; raid != nil {
		draft.Raid = &view.RaidResult{Gold: slices.Clone(raid.Gold), Settlements: slices.Clone(raid.Settlements)}
	}
	read(f.b, func(g *campaign.Game, h campaign.History) (view.Consequences, error) { return g.Consequences(h, draft) }, func(c view.Consequences) {
		if app.Top() != ui.Screen(f) || f.edits != edits {
			return
		}
		page := ui.NewPage(app, f.b.Title+": what would follow", consequences(c)...)
		page.Extra = []ui.Key{{Press: "y", Label: "confirm this result", Help: "Take this result, and go on with the turn", Do: func() { f.b.leave(c.Action) }}}
		app.Push(page)
	})
}

func consequences(c view.Consequences) []ui.Item {
	items := append([]ui.Item{ui.Title(c.Verdict)}, ui.Plain(c.Losses...)...)
	items = append(items, ui.Item{})
	for _, line := range c.Lines {
		items = append(items, ui.Item{Line: text.Line{text.Dim("· "), text.Plain(line.Text)}, Hang: 2})
	}
	if c.Next != "" {
		items = append(items, ui.Item{}, ui.Words(text.Accent("Then you decide: "), text.Plain(c.Next)))
	}
	return append(items, ui.Item{}, ui.Words(text.Strong("Nothing has happened yet. "), text.Plain("Press y to confirm, or esc to correct it.")))
}
