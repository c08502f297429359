package battlefield

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"triban/campaign/view"
	"triban/tui/internal/describe"
	"triban/tui/internal/fray"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

// A naming is how much follows a piece's tag.
type naming int

const (
	byTag naming = iota
	byKind
	byName
)

// told gives a blow in words.
func (s *screen) told(index int, naming naming) text.Line {
	line, blow := s.Lines[index], s.Record.Replay.Blows[index]
	tone := text.PlainTone
	switch {
	case blow.Turn != nil && s.hexed():
		return text.Line{s.Swatch(blow.Turn.Side), text.Heading(cmp.Or(blow.Card, fmt.Sprintf("Turn %d, %s", blow.Turn.Round, blow.Turn.Phase)))}
	case blow.Turn != nil:
		return text.Line{s.Swatch(blow.Turn.Side), text.Heading(fmt.Sprintf("Round %d, %s", blow.Turn.Round, blow.Turn.Phase))}
	case line.Weight >= view.Notable || line.Outcome == "wavering":
		tone = text.StrongTone
	case line.Weight == view.Bookkeeping && naming != byName:
		tone = text.DimTone
	}
	var told text.Line
	rest := line.Text
	for i, name := range []string{line.Unit, line.Target} {
		if before, after, found := strings.Cut(rest, name); name != "" && found {
			piece := s.Board.Piece([...]view.PieceID{blow.Piece, blow.Target}[i])
			badge := s.Badge(piece.ID)
			if name = [...]string{byKind: shortName(piece, 0), byName: piece.Name}[naming]; piece.Kind != view.UnitPiece || s.hexed() && naming == byKind {
				name = piece.Name
			} else if name == "" {
				badge.Text = strings.TrimSpace(badge.Text)
			}
			told, rest = append(told, text.Span{Text: before, Tone: tone}, badge, text.Span{Text: name, Tone: tone}), after
		}
	}
	return append(told, text.Span{Text: rest, Tone: tone})
}

// throwLine shows a handful of dice, those that made the score first. Up to so many have a space between them.
func throwLine(throw view.Throw, spaced int) text.Line {
	if throw.Lore {
		return facesLine(throw)
	}
	head := text.Capital(throw.For)
	if throw.Need > 0 {
		head += fmt.Sprintf(" %d+", throw.Need)
	}
	line := text.Line{text.Plain(head + " ")}
	if len(throw.Modifiers) > 0 {
		line = append(line, text.Accent("("+describe.Sum(throw.Modifiers)+") "))
	}
	dice, gap := slices.Sorted(slices.Values(throw.Dice)), ""
	if len(dice) <= spaced {
		gap = " "
	}
	for _, die := range slices.Backward(dice) {
		face := text.Span{Text: strconv.Itoa(die), Tone: text.DieTone}
		if die < throw.Need {
			face.Tone = text.DimTone
		}
		line = append(line, face, text.Plain(gap))
	}
	if gap == "" {
		line = append(line, text.Plain(" "))
	}
	if throw.Need > 0 || throw.Got > 0 {
		line = append(line, text.Strong("→ "+strconv.Itoa(throw.Got)))
	}
	return line
}

// throwLines gives each throw of a blow, and one for nerve with what it was set against.
func (s *screen) throwLines(index, spaced int) []text.Line {
	blow := s.Record.Replay.Blows[index]
	lines := make([]text.Line, len(blow.Throws))
	for i, throw := range blow.Throws {
		if lines[i] = throwLine(throw, spaced); blow.Rule == view.NerveRule {
			lines[i] = append(lines[i], text.Dim("; "+s.Board.Piece(blow.Piece).Nerve()))
		}
	}
	return lines
}

func (s *screen) diceLine(index int) text.Line {
	var line text.Line
	for i, throw := range s.throwLines(index, 6) {
		if i > 0 {
			line = append(line, text.Plain("  "))
		}
		line = append(line, throw...)
	}
	return line
}

// summary tells what some of the blows came to, for each side.
func (s *screen) summary(from, to int) []text.Line {
	var lines []text.Line
	for side := range s.Board.Sides {
		lines = append(lines, s.fortunes(side, s.Record.Replay.Blows[from:to]))
	}
	return lines
}

func (s *screen) fortunes(side int, blows []view.Blow) text.Line {
	if s.hexed() {
		return s.loreFortunes(side, blows)
	}
	count, damage := map[view.RuleID]int{}, 0
	var fates text.Line
	for _, blow := range blows {
		if target := s.Board.Piece(blow.Target); target != nil && target.Side == side {
			damage += blow.Damage
		}
		if piece := s.Board.Piece(blow.Piece); piece != nil && piece.Side == side {
			if count[blow.Rule]++; blow.Rule == view.NerveRule && blow.Outcome != "steady" {
				fates = append(fates, text.Plain(" · "), s.Badge(piece.ID), text.Bad(blow.Outcome))
			}
		}
	}
	var deeds []string
	for i, rule := range []view.RuleID{view.OrdersRule, view.ChargeRule, view.ShootRule} {
		if count[rule] > 0 {
			deeds = append(deeds, text.Count(count[rule], [...]string{"move", "charge", "volley"}[i]))
		}
	}
	hurt := "unhurt"
	if damage > 0 {
		hurt = fmt.Sprintf("took %d damage", damage)
	}
	return append(text.Line{s.Swatch(side), text.Strong(s.Board.Sides[side].Name + ": "), text.Plain(text.Dotted(text.Join(deeds), hurt))}, fates...)
}

// drawAccount shows the last of the first n blows that fit, and their dice if there is room.
func (s *screen) drawAccount(f ui.Frame, n int, choose func(blow int)) {
	blows := s.Record.Replay.Blows
	fray.DrawAccount(f, n, func(i int) []text.Line {
		if i < n-1 && (blows[i].Rule == view.SpacingRule || blows[i].Turn != nil && blows[i].Card == "" && blows[i+1].Turn != nil) {
			return nil
		}
		return s.entry(i, f.W)
	}, choose)
}

func (s *screen) Tell(blow int) (words, dice text.Line) {
	return s.told(blow, byName), s.diceLine(blow)
}

func (s *screen) entry(index, width int) []text.Line {
	const wide = 40
	if width < wide {
		return s.told(index, byTag).Wrap(width, 2)
	}
	rows := s.told(index, byKind).Wrap(width, 2)
	for _, throw := range s.throwLines(index, 6) {
		rows = append(rows, append(text.Line{text.Plain("  ")}, throw...).Wrap(width, 4)...)
	}
	return rows
}

func (s *screen) reviewKey() ui.Key {
	return ui.Key{Press: "r", Help: "See the last turn again, and step through any other", Do: func() {
		from := s.TurnStart(len(s.Lines))
		if last := s.LastDeed(len(s.Lines)); s.Commanding() && last >= 0 && s.Lines[last].Side == s.Board.Active+1 {
			from = s.TurnStart(from)
		}
		s.Follow(from, from).Play()
	}}
}
