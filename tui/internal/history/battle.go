package history

import (
	"fmt"
	"slices"

	"triban/campaign"
	"triban/campaign/view"
	"triban/tui/internal/battlefield"
	"triban/tui/internal/describe"
	"triban/tui/internal/fray"
	"triban/tui/internal/journal"
	"triban/tui/internal/livery"
	"triban/tui/internal/session"
	"triban/tui/internal/tabletop"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

// report is the screen of a finished battle.
type report struct {
	ui.List
	s      *session.Session
	record view.BattleRecord
	known  bool
	result view.Line
	// toll tells what each side lost for good.
	toll    []view.Line
	blows   []view.BattleLine
	moments []view.Moment
	// shown is how many blows the picture has had.
	shown  int
	detail bool
}

// OpenBattle shows the report of a battle.
func OpenBattle(s *session.Session, id view.BattleID) {
	session.Look(s, func(_ *campaign.Game, a *campaign.Annals) (_ *report, err error) {
		r := &report{s: s}
		if r.record, r.known, err = a.Battle(id); err != nil || !r.known {
			return r, err
		}
		r.blows, r.moments = campaign.BattleLines(r.record), campaign.Moments(r.record)
		if r.result, _, err = a.Line(r.record.Event); err != nil {
			return r, err
		}
		r.toll, err = a.Lines(view.Span{From: r.record.Turn, To: r.record.Turn})
		r.toll = slices.DeleteFunc(r.toll, func(line view.Line) bool { return line.Battle != id || line.Rule != "battle.recovery" })
		return r, err
	}, func(r *report) {
		if !r.known {
			s.App.Say("You have heard who won, but no more of that battle.")
			return
		}
		r.list()
		s.App.Push(r)
	})
}

func (r *report) list() {
	r.List, r.shown = ui.List{}, len(r.record.Replay.Blows)
	stages := map[int]int{}
	r.Moved = func() { r.shown = stages[r.Cursor()] }
	stage := func(item ui.Item, blows int) {
		stages[r.Len()] = blows
		item.Choose = func() { r.shown = blows }
		r.Add(item)
	}
	if r.detail {
		for i, blow := range r.blows {
			stage(blowItem(blow), i+1)
		}
		r.Moved()
		return
	}
	stage(ui.Words(text.Strong(r.result.Text)), r.shown)
	for _, line := range r.toll {
		r.Add(ui.Words(text.Plain(line.Text)))
	}
	if len(r.moments) > 0 {
		r.Add(ui.Item{}, ui.Title("Turning points, by round"))
	}
	for _, moment := range r.moments {
		stage(ui.Item{Line: text.Line{text.Dim(fmt.Sprint(moment.Round, " ")), text.Plain(moment.Text)}, Hang: 2}, moment.Blow)
	}
	if own := r.record.Result.Report; own != "" {
		r.Add(ui.Item{}, ui.Words(text.Plain(own)))
	}
	for i := range r.record.Setup.Sides {
		r.Add(r.losses(i)...)
	}
}

func blowItem(blow view.BattleLine) ui.Item {
	if blow.Rule == view.TurnRule {
		return ui.Title(blow.Text)
	}
	return ui.Item{Line: text.Line{text.Plain(blow.Text)}, Below: text.Line{text.Dim(blow.Dice)}}
}

func (r *report) losses(index int) []ui.Item {
	side, result := r.record.Setup.Sides[index], r.record.Result
	items := []ui.Item{{}, {Line: text.Line{livery.Swatch(r.record.Replay.Start.Grid, index), text.Heading(side.Name)}, Right: text.Line{text.Dim(text.Count(side.Points(), "point"))}}}
	names := people(side)
	for _, c := range result.Characters {
		if name, ok := names[c.ID]; ok {
			items = append(items, ui.Item{Line: text.Line{text.Strong(name)}, Right: fate(string(c.Fate), c.Fate == view.Unhurt), Clip: true})
		}
	}
	for _, unit := range side.Units {
		if at := slices.IndexFunc(result.Units, func(u view.UnitResult) bool { return u.ID == unit.ID }); at >= 0 {
			state := result.Units[at].State
			items = append(items, ui.Item{Line: append(text.Line{r.tag(unit.ID)}, describe.Unit(unit)...), Right: fate(string(state), state == view.Fresh), Clip: true})
		}
	}
	return items
}

// people names a side's commander, or its nobles and heirs.
func people(side view.Side) map[view.CharacterID]string {
	names := map[view.CharacterID]string{}
	if side.Commander != nil {
		names[side.Commander.ID] = side.Commander.Name
	}
	for _, noble := range side.Nobles {
		names[noble.ID] = noble.Name
		for _, heir := range noble.Heirs {
			names[heir.ID] = heir.Name
		}
	}
	return names
}

// tag is the letter that a unit bears in the picture, if there is one.
func (r *report) tag(id view.UnitID) text.Span {
	board := &r.record.Replay.Start
	if at := slices.IndexFunc(board.Pieces, func(p view.Piece) bool { return p.Unit == id }); at >= 0 {
		return livery.Badge(board, board.Pieces[at].ID)
	}
	return text.Span{}
}

func fate(word string, well bool) text.Line {
	switch {
	case well:
		return text.Line{text.Dim(word)}
	case word == string(view.Battered):
		return text.Line{text.Accent(word)}
	}
	return text.Line{text.Bad(word)}
}

func (r *report) Draw(f ui.Frame) {
	setup := r.record.Setup
	body := f.TitleBar(text.Line{text.Strong(tabletop.Title(setup))}, text.Plain(r.s.Date(r.record.Turn)))
	if len(r.record.Replay.Blows) == 0 {
		r.List.Draw(body.Inset(0, 1).Column(90))
		return
	}
	left, right := body.Beside(body.W - min(max(body.W*2/5, 34), 56))
	board := r.record.BoardAfter(r.shown)
	height := min(tabletop.Rows(board, left.W), left.H-4)
	picture, notes := left.Above(height)
	tabletop.Draw(picture, board)
	notes.Inset(1, 0).Paragraphs(0, tabletop.Caption(board)...)
	r.List.Draw(right)
}

// step shows the board at the end of the side's turn before or after the one shown.
func (r *report) step(by int) {
	if r.shown = fray.TurnFrom(&r.record, r.shown, by); r.detail {
		r.Lead(r.shown)
	}
}

func (r *report) Keys() []ui.Key {
	keys := append(r.List.Keys(""), ui.Key{Press: "enter esc q", Label: "carry on", Help: "Go back", Do: r.s.App.Back},
		journal.NoteKey(r.s, view.Ref(r.record.Setup.ID.String()), tabletop.Title(r.record.Setup), r.s.Wrote))
	if len(r.blows) > 0 {
		keys = append(keys,
			ui.Key{Press: "left", Label: "earlier", Help: "The field one side's turn earlier", Do: func() { r.step(-1) }},
			ui.Key{Press: "right", Label: "later", Help: "The field one side's turn later", Do: func() { r.step(1) }},
			ui.Key{Press: "r", Label: "replay", Help: "See it again on the battle screen, a blow at a time", Do: func() { battlefield.Replay(r.s.App, r.record, r.shown) }},
			ui.Key{Press: "a", Label: "blow by blow", Help: "Every move and throw, or the summary", Do: func() { r.detail = !r.detail; r.list() }})
	}
	return append(keys, pageKey(r.s, r.record.Setup.ID), postKey(r.s, r.record), ui.Key{Press: "e", Label: "causes", Help: "What led to the battle, and its rule", Do: func() { openEvent(r.s, r.record.Event) }})
}
