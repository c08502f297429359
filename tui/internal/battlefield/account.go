package battlefield

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"triban/campaign/view"
	"triban/tui/internal/describe"
	"triban/tui/internal/tabletop"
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
	line, blow := s.lines[index], s.record.Replay.Blows[index]
	tone := text.PlainTone
	switch {
	case blow.Turn != nil && s.hexed():
		return text.Line{s.swatch(blow.Turn.Side), text.Heading(cmp.Or(blow.Card, fmt.Sprintf("Turn %d, %s", blow.Turn.Round, blow.Turn.Phase)))}
	case blow.Turn != nil:
		return text.Line{s.swatch(blow.Turn.Side), text.Heading(fmt.Sprintf("Round %d, %s", blow.Turn.Round, blow.Turn.Phase))}
	case line.Weight >= view.Notable || line.Outcome == "wavering":
		tone = text.StrongTone
	case line.Weight == view.Bookkeeping && naming != byName:
		tone = text.DimTone
	}
	var told text.Line
	rest := line.Text
	for i, name := range []string{line.Unit, line.Target} {
		if before, after, found := strings.Cut(rest, name); name != "" && found {
			piece := s.board.Piece([...]view.PieceID{blow.Piece, blow.Target}[i])
			badge := tabletop.Badge(&s.board, piece.ID)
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

func diceLine(throws []view.Throw) text.Line {
	var line text.Line
	for i, throw := range throws {
		if i > 0 {
			line = append(line, text.Plain("  "))
		}
		line = append(line, throwLine(throw, 6)...)
	}
	return line
}

// nerveNote gives what a throw for nerve was set against.
func (s *screen) nerveNote(index int) text.Line {
	blow := s.record.Replay.Blows[index]
	if blow.Rule != view.NerveRule {
		return nil
	}
	profile := s.board.Piece(blow.Piece).Profile
	if profile.Waver == 0 {
		return text.Line{text.Dim(fmt.Sprintf("It routs at %d, and never wavers.", profile.Rout))}
	}
	return text.Line{text.Dim(fmt.Sprintf("It wavers at %d, and routs at %d.", profile.Waver, profile.Rout))}
}

// summary tells what some of the blows came to, for each side.
func (s *screen) summary(from, to int) []text.Line {
	var lines []text.Line
	for side := range s.board.Sides {
		lines = append(lines, s.fortunes(side, s.record.Replay.Blows[from:to]))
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
		if target := s.board.Piece(blow.Target); target != nil && target.Side == side {
			damage += blow.Damage
		}
		if piece := s.board.Piece(blow.Piece); piece != nil && piece.Side == side {
			if count[blow.Rule]++; blow.Rule == view.NerveRule && blow.Outcome != "steady" {
				fates = append(fates, text.Plain(" · "), tabletop.Badge(&s.board, piece.ID), text.Bad(blow.Outcome))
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
	return append(text.Line{s.swatch(side), text.Strong(s.board.Sides[side].Name + ": "), text.Plain(text.Dotted(text.Join(deeds), hurt))}, fates...)
}

// drawAccount shows the last of the first n blows that fit, and their dice if there is room.
func (s *screen) drawAccount(f ui.Frame, n int, choose func(blow int)) {
	y := f.H
	for index := n - 1; index >= 0 && y > 0; index-- {
		blow := s.record.Replay.Blows[index]
		if index < n-1 && (blow.Rule == view.SpacingRule || blow.Turn != nil && blow.Card == "" && s.record.Replay.Blows[index+1].Turn != nil) {
			continue
		}
		rows := s.entry(index, f.W)
		if y -= len(rows); y < 0 {
			return
		}
		entry := f.Part(0, y, f.W, len(rows))
		entry.Paragraphs(0, rows...)
		entry.OnClick(func() { choose(index) })
	}
}

func (s *screen) entry(index, width int) []text.Line {
	const wide = 40
	if width < wide {
		return s.told(index, byTag).Wrap(width, 2)
	}
	rows := s.told(index, byKind).Wrap(width, 2)
	for _, throw := range s.record.Replay.Blows[index].Throws {
		rows = append(rows, append(text.Line{text.Plain("  ")}, throwLine(throw, 6)...).Wrap(width, 4)...)
	}
	return rows
}

// openAccount lists every blow with its dice, to go to any of them.
func (s *screen) openAccount() {
	page := ui.NewPage(s.app, "Blow by blow")
	page.Verb = "see it"
	items, at := make([]ui.Item, len(s.lines)), len(s.lines)
	for i, blow := range s.record.Replay.Blows {
		items[i] = ui.Item{Line: s.told(i, byName), Below: diceLine(blow.Throws), Choose: func() {
			s.app.Back()
			s.review(i)
		}}
	}
	if r, following := s.mode.(*reel); following {
		at = r.shown
	}
	page.Set(items...)
	page.Select(at - 1)
	s.app.Push(page)
}

// review shows the board just after a blow.
func (s *screen) review(blow int) {
	s.tape = nil
	s.follow(s.turnStart(blow+1), blow+1)
}

func (s *screen) reviewKey() ui.Key {
	return ui.Key{Press: "r", Help: "See the last turn again, and step through any other", Do: func() {
		from := s.turnStart(len(s.lines))
		if last := s.lastDeed(len(s.lines)); s.commanding() && last >= 0 && s.lines[last].Side == s.board.Active+1 {
			from = s.turnStart(from)
		}
		s.follow(from, from).play()
	}}
}
