package raidfield

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"triban/campaign/view"
	"triban/tui/internal/describe"
	"triban/tui/internal/fray"
	"triban/tui/internal/livery"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

// told gives a blow in words, with the tags of its pieces.
func (s *screen) told(index int) text.Line {
	line, blow := s.Lines[index], s.Record.Replay.Blows[index]
	switch {
	case fray.OpensTurn(&s.Record, index):
		return text.Line{swatch(blow.Side), text.Heading(strings.TrimSuffix(line.Text, "."))}
	case line.Weight >= view.Notable:
		return s.tagged(text.Strong(line.Text), blow.Piece, blow.Target)
	}
	return s.tagged(text.Plain(line.Text), blow.Piece, blow.Target)
}

// tagged puts a piece's tag before its name, in place of any number that tells it from others of that name.
func (s *screen) tagged(words text.Span, named ...view.PieceID) text.Line {
	for i := range s.cast.Pieces {
		piece := &s.cast.Pieces[i]
		before, after, found := strings.Cut(words.Text, piece.Name+" ("+fray.Number(piece.ID)+")")
		if !found && slices.Contains(named, piece.ID) && !strings.Contains(words.Text, piece.Name+" (") {
			before, after, found = strings.Cut(words.Text, piece.Name)
		}
		if found && piece.Name != "" {
			return slices.Concat(s.tagged(text.Span{Text: before, Tone: words.Tone}, named...),
				text.Line{livery.Badge(&s.cast, piece.ID), {Text: piece.Name, Tone: words.Tone}}, s.tagged(text.Span{Text: after, Tone: words.Tone}, named...))
		}
	}
	return text.Line{words}
}

// diceLine shows a blow's dice, with the score that they needed and what made it so.
func (s *screen) diceLine(index int) text.Line {
	var line text.Line
	for _, throw := range s.Record.Replay.Blows[index].Throws {
		line = append(line, text.Plain("Threw "))
		for i, die := range throw.Dice {
			if i > 0 {
				line = append(line, text.Plain("+ "))
			}
			line = append(line, text.Span{Text: strconv.Itoa(die), Tone: text.DieTone}, text.Plain(" "))
		}
		if throw.Need > 0 {
			line = append(line, text.Strong(fmt.Sprintf("needing %d ", throw.Need)))
		}
		if len(throw.Modifiers) > 0 {
			line = append(line, text.Accent("("+describe.Sum(throw.Modifiers)+") "))
		}
	}
	return line
}

// slight are the rules whose bookkeeping the title bar and the board show well enough.
var slight = []view.RuleID{view.RaidGoldRule, view.MineGoldRule, view.RaidActionsRule, view.ActivationRule}

// entry is a blow's rows in an account of the first n. Mere bookkeeping has none unless it is the last,
// and a chariot's straight run has only its last step.
func (s *screen) entry(index, n, width int) []text.Line {
	const wide = 40
	line := s.Lines[index]
	if index < n-1 && slices.Contains(slight, line.Rule) && line.Weight == view.Bookkeeping {
		return nil
	}
	if index < n-1 && line.Rule == view.ChariotMoveRule && s.Lines[index+1].Rule == line.Rule && s.Lines[index+1].Outcome == line.Outcome && line.Outcome == string(view.ForwardWay) {
		return nil
	}
	rows := s.told(index).Wrap(width, 2)
	if width >= wide && len(line.Rolls) > 0 {
		rows = append(rows, append(text.Line{text.Plain("  ")}, s.diceLine(index)...).Wrap(width, 4)...)
	}
	return rows
}

func (s *screen) drawAccount(f ui.Frame) {
	n := s.Seen()
	fray.DrawAccount(f, n, func(i int) []text.Line { return s.entry(i, n, f.W) }, s.Review)
}

func (s *screen) Tell(blow int) (words, dice text.Line) { return s.told(blow), s.diceLine(blow) }

// summary tells of one order's blows with their dice, and of more than that what each side lost.
func (s *screen) summary(from, to int) []text.Line {
	var lines []text.Line
	for i := from; i < to; i++ {
		if fray.OpensTurn(&s.Record, i) {
			return s.fortunes(s.Record.Replay.Blows[from:to])
		}
		if s.Lines[i].Weight > view.Bookkeeping || len(s.Lines[i].Rolls) > 0 {
			lines = append(lines, s.told(i), s.diceLine(i))
		}
	}
	return lines
}

// mishaps name the clicks that no attack on the board explains.
var mishaps = map[view.RuleID]string{view.RaidActionsRule: "pushing", view.QuicksandRule: "quicksand"}

// fortunes gives the clicks that each side took in some blows, and the figures that it lost.
func (s *screen) fortunes(blows []view.Blow) []text.Line {
	clicks, lost := make([]int, len(s.Board.Sides)), make([]text.Line, len(s.Board.Sides))
	causes := make([][]string, len(s.Board.Sides))
	for _, blow := range blows {
		if hurt := s.Board.Piece(cmp.Or(blow.Target, blow.Piece)); hurt != nil && hurt.Side != view.NoSide {
			clicks[hurt.Side] += max(blow.Damage, 0)
			if cause := cmp.Or(blow.Card, mishaps[blow.Rule]); blow.Damage > 0 && cause != "" && !slices.Contains(causes[hurt.Side], cause) {
				causes[hurt.Side] = append(causes[hurt.Side], cause)
			}
			if blow.Rule == view.RaidDialRule || blow.Outcome == "captured" && blow.Rule == view.RaidCaptureRule {
				lost[hurt.Side] = append(lost[hurt.Side], text.Plain(", "), s.Badge(hurt.ID), text.Bad(blow.Outcome))
			}
		}
	}
	var line text.Line
	for side := range s.Board.Sides {
		hurt := "unhurt"
		if clicks[side] > 0 {
			hurt = "took " + text.Count(clicks[side], "click")
		}
		if len(causes[side]) > 0 {
			hurt += " (" + strings.Join(causes[side], ", ") + ")"
		}
		line = slices.Concat(line, text.Line{swatch(side), text.Plain(hurt)}, lost[side], text.Line{text.Plain("   ")})
	}
	return []text.Line{line, s.lastCard(), {text.Dim("← goes back over each blow and its dice.")}}
}

// lastCard tells of the card that the acting side drew in this turn.
func (s *screen) lastCard() text.Line {
	var line text.Line
	for i := s.TurnStart(len(s.Lines)); i < len(s.Lines); i++ {
		if rule := s.Lines[i].Rule; rule == view.ConquestRule || rule == view.RareDrawRule || rule == view.BeastWildRule && s.Lines[i].Unit == "" {
			line = s.told(i)
		}
	}
	return line
}
