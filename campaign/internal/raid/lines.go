package raid

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"triban/campaign/internal/battle"
	"triban/campaign/internal/words"
	"triban/campaign/view"
)

// A herald's board is as it is after the blow in hand, and has the names of every piece that the raid will see.
type herald struct {
	battle.Herald
	roll battle.Herald
}

// Lines gives each blow of a raid its words.
func Lines(record view.BattleRecord) []view.BattleLine {
	h := herald{battle.NewHerald(record, 0), battle.NewHerald(record, len(record.Replay.Blows))}
	lines := make([]view.BattleLine, len(record.Replay.Blows))
	var cause view.EventID
	for i, blow := range record.Replay.Blows {
		h.Show(blow)
		line := h.line(i, blow)
		line.Turn = max(h.Round, 1)
		if phraseOf(blow).follows {
			line.Cause = cause
		} else {
			cause = line.ID
		}
		lines[i] = line
	}
	return lines
}

func (h *herald) line(n int, blow view.Blow) view.BattleLine {
	said := phraseOf(blow)
	line := h.roll.Line(n, blow)
	line.Side, line.Dice, line.Weight = blow.Side+1, diceWords(blow), said.weight
	line.Text = words.Capital(words.Fill(said.text, func(field string) string { return h.field(field, blow) }))
	if !strings.HasSuffix(line.Text, "!") {
		line.Text += "."
	}
	if blow.Outcome == string(view.Drawn) || blow.Rule == view.BeastPlaceRule {
		line.Side = 0
	}
	if piece := h.Piece(blow.Piece); piece != nil {
		line.Character = piece.Character
	}
	if count := cmp.Or(blow.Damage, blow.Count); count > 0 || strings.Contains(said.text, "{clicks}") || strings.Contains(said.text, "{n}") {
		line.Count = &count
	}
	return line
}

func (h *herald) field(name string, blow view.Blow) string {
	raid := cmp.Or(blow.Raid, new(view.RaidBlow))
	switch name {
	case "piece":
		return h.roll.PieceName(blow.Piece)
	case "target":
		return h.roll.PieceName(blow.Target)
	case "by":
		return h.part(blow.Piece, raid.By)
	case "on":
		return h.part(blow.Target, raid.On)
	case "side":
		return h.SideName(blow.Side)
	case "town":
		return h.town(raid.Settlement)
	case "square":
		return cmp.Or(h.Piece(blow.Piece), new(view.Piece)).Stance.At.String()
	case "clicks":
		return words.Count(cmp.Or(blow.Damage, blow.Count), "click")
	case "figures":
		return words.Count(blow.Count, "figure")
	case "attacked":
		return map[bool]string{false: "attacked", true: "shot at"}[raid.Shot]
	case "effect":
		return h.effect(blow, raid)
	case "scores":
		return h.scores()
	}
	return map[string]string{"n": strconv.Itoa(blow.Count), "round": strconv.Itoa(h.Round), "card": blow.Card, "outcome": blow.Outcome}[name]
}

func (h *herald) part(id view.PieceID, s view.ChariotSection) string {
	if piece := h.Piece(id); piece != nil && piece.Kind == view.ChariotPiece {
		return "the " + s.String() + " of " + h.roll.PieceName(id)
	}
	return h.roll.PieceName(id)
}

func (h *herald) town(number int) string {
	if number < 1 || number > len(h.Raid.Settlements) {
		return "a settlement"
	}
	return h.Raid.Settlements[number-1].Name
}

func (h *herald) scores() string {
	scores := make([]string, len(h.Sides))
	for i, side := range h.Sides {
		scores[i] = fmt.Sprintf("%s %d", side.Name, side.Score)
	}
	return strings.Join(scores, ", ")
}

// effect tells what a card did.
func (h *herald) effect(blow view.Blow, raid *view.RaidBlow) string {
	text, known := effectPhrases[raid.Effect]
	switch {
	case !known:
		return ""
	case len(raid.Rarities) > 0 && text == "":
		r := raid.Rarities[len(raid.Rarities)-1]
		return ": the " + pieceName(r.Kind) + " appeared at " + r.At.String()
	case text == "" || blow.Target == 0 && strings.Contains(text, "{target}"):
		return ", and nothing came of it"
	}
	return ": " + words.Fill(text, func(field string) string { return h.field(field, blow) })
}

// diceWords gives "3 + 5, needing 7 (attack +9, rear +1)".
func diceWords(blow view.Blow) string {
	if len(blow.Throws) == 0 {
		return ""
	}
	throw := blow.Throws[0]
	pips := make([]string, len(throw.Dice))
	for i, pip := range throw.Dice {
		pips[i] = strconv.Itoa(pip)
	}
	text := strings.Join(pips, " + ")
	if throw.Need > 0 {
		text += ", needing " + strconv.Itoa(throw.Need)
	}
	return text + battle.Modifiers(throw.Modifiers)
}
