package lore

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"triban/campaign/internal/battle"
	"triban/campaign/internal/words"
	"triban/campaign/view"
)

// A telling is how one outcome of one rule is told. An empty outcome stands for any.
type telling struct {
	rule    view.RuleID
	outcome string
}

type phrase struct {
	weight view.Weight
	text   string
}

// phrases are in the past tense, which suits names both singular and plural.
var phrases = map[telling]phrase{
	{view.HexBoardRule, ""}:        {view.Bookkeeping, "Turn {round}, {side}: {outcome}"},
	{view.HexBoardRule, "first"}:   {view.Minor, "{side} had the first turn"},
	{view.HexBoardRule, "played"}:  {view.Minor, "{side} played {card}"},
	{view.HexBoardRule, "night"}:   {view.Notable, "Night fell"},
	{view.ArmiesRule, ""}:          {view.Bookkeeping, "{piece} took post at {hex}"},
	{view.UnitsRule, "moved"}:      {view.Bookkeeping, "{piece} moved to {hex}"},
	{view.UnitsRule, "destroyed"}:  {view.Notable, "That was the end of {piece}"},
	{view.LoreDiceRule, "melee"}:   {view.Minor, "{piece} attacked {target}, {harm}"},
	{view.LoreDiceRule, "shot"}:    {view.Minor, "{piece} shot at {target}, {harm}"},
	{view.LoreDiceRule, "trapped"}: {view.Minor, "{target} had nowhere to fall back to, and took {hits}"},

	{view.LoreDiceRule, "driven-back"}: {view.Minor, "{piece} fell back to {hex}"},
	{view.LoreDiceRule, "took-ground"}: {view.Minor, "{piece} took the ground at {hex}"},
	{view.BoldRule, "stood"}:           {view.Minor, "{piece}, being Bold, ignored {flags}"},
	{view.BoldRule, "battled-back"}:    {view.Minor, "{piece} battled back against {target}, {harm}"},
	{view.CreaturesRule, "slain"}:      {view.Notable, "The blow was mortal to {target}"},
	{view.CreaturesRule, "unhurt"}:     {view.Minor, "{target} shook it off"},

	{view.LoreCardsRule, "dealt"}:     {view.Bookkeeping, "{side} began with {count} lore and {cards}"},
	{view.LoreCardsRule, "cast"}:      {view.Notable, "{side} cast {card}{on}"},
	{view.LoreCardsRule, "smitten"}:   {view.Minor, "It fell on {target}, {harm}"},
	{view.LoreCardsRule, "healed"}:    {view.Minor, "{piece} regained {figures}"},
	{view.LoreCardsRule, "lore"}:      {view.Bookkeeping, "{side} took {count} lore"},
	{view.LoreCardsRule, "card"}:      {view.Bookkeeping, "{side} took a lore card and {count} lore"},
	{view.LoreCardsRule, "two-cards"}: {view.Bookkeeping, "{side} drew two lore cards, to keep one"},
	{view.LoreCardsRule, "discarded"}: {view.Bookkeeping, "{side} discarded a lore card"},
	{view.LoreVictoryRule, "flag"}:    {view.Minor, "{side} won a flag for {piece}, making {tally}"},
	{view.LoreVictoryRule, "draw"}:    {view.Great, "Neither side held the field"},
	{view.LoreVictoryRule, ""}:        {view.Great, "{side} held the field, with {tally} flags"},

	{view.ClericRule, ""}:               {view.Minor, "{piece} brought a level {count} cleric to the War Council"},
	{view.TownsRule, ""}:                {view.Minor, "The towns of {piece} sent a level {count} {outcome} to the War Council"},
	{view.BristolRule, ""}:              {view.Minor, "{piece} brought a level {count} wizard to the War Council"},
	{view.CarisbrookeRule, ""}:          {view.Minor, "{piece} brought a level {count} warrior to the War Council"},
	{view.CouncilLossRule, "left"}:      {view.Notable, "The counsellors of {piece} left the War Council"},
	{view.CouncilLossRule, "discarded"}: {view.Minor, "{side} gave up a lore card, for want of counsel"},

	{view.LoreHitsRule, ""}:          {view.Bookkeeping, "With a noble at their head, {piece} made {hits} on lore"},
	{view.NobleBoldRule, ""}:         {view.Bookkeeping, "{piece} made {target} Bold"},
	{view.RiskRule, "unhurt"}:        {view.Bookkeeping, "{piece} came through unhurt"},
	{view.RiskRule, "killed"}:        {view.Great, "{piece} was killed among {target}"},
	{view.UnitLostRule, "unhurt"}:    {view.Minor, "{piece} outlived {target}"},
	{view.UnitLostRule, "killed"}:    {view.Great, "{piece} died with {target}"},
	{view.CaptureRule, "escaped"}:    {view.Notable, "{piece} slipped away from {target}"},
	{view.CaptureRule, "captured"}:   {view.Great, "{piece} was taken by {target}"},
	{view.FlightRule, "fell-back"}:   {view.Minor, "{piece} fell back to {hex}"},
	{view.FlightRule, "fled"}:        {view.Notable, "{piece} fled the field"},
	{view.NobleOrdersRule, ""}:       {view.Minor, "{piece} rode to {hex}"},
	{view.EscortRule, "followed"}:    {view.Bookkeeping, "{piece} went with {target}"},
	{view.EscortRule, "captured"}:    {view.Great, "{piece} was taken with {target}"},
	{view.EscortRule, "surrendered"}: {view.Great, "{piece}, left alone, surrendered"},
	{view.RescueRule, ""}:            {view.Notable, "The victory set {piece} free"},
}

type herald struct{ battle.Herald }

// Lines gives each blow of a battle its words.
func Lines(record view.BattleRecord) []view.BattleLine {
	h := herald{battle.NewHerald(record, 0)}
	lines := make([]view.BattleLine, len(record.Replay.Blows))
	var cause view.EventID
	for i, blow := range record.Replay.Blows {
		line := h.line(i, blow)
		switch {
		case sets(blow):
			cause = line.ID
		case blow.Rule == view.HexBoardRule:
			cause = 0
		default:
			line.Cause = cause
		}
		h.Show(blow)
		line.Turn = max(h.Round, 1)
		lines[i] = line
	}
	return lines
}

// sets reports whether a blow is a decision, from which those after it follow.
func sets(blow view.Blow) bool {
	switch blow.Outcome {
	case "melee", "shot", "battled-back", "cast", "moved", "took-ground":
		return true
	}
	return false
}

// doer gives the side that a blow is the act of, or -1.
func (h *herald) doer(blow view.Blow) int {
	switch piece, target := h.Piece(blow.Piece), h.Piece(blow.Target); {
	case blow.Outcome == "night" || blow.Outcome == string(view.Drawn):
		return -1
	case blow.Rule == view.LoreVictoryRule || blow.Rule == view.LoreCardsRule && piece == nil:
		return blow.Side
	case piece != nil:
		return piece.Side
	case target != nil:
		return target.Side
	}
	return blow.Side
}

func (h *herald) line(n int, blow view.Blow) view.BattleLine {
	said := cmp.Or(phrases[telling{blow.Rule, blow.Outcome}], phrases[telling{blow.Rule, ""}], phrase{text: string(blow.Rule)})
	line := h.Line(n, blow)
	line.Side, line.Dice, line.Faces, line.Weight = h.doer(blow)+1, diceWords(blow), blow.Faces(), said.weight
	line.Text = words.Fill(said.text, func(field string) string { return h.field(field, blow) }) + "."
	if piece := h.Piece(blow.Piece); piece != nil {
		line.Character = piece.Character
	}
	if count := cmp.Or(max(blow.Damage, -blow.Damage), blow.Count); count > 0 || strings.Contains(said.text, "{harm}") {
		line.Count = &count
	}
	return line
}

func (h *herald) field(name string, blow view.Blow) string {
	side := h.doer(blow)
	switch {
	case name == "round" && blow.Turn != nil:
		return strconv.Itoa(blow.Turn.Round)
	case name == "hex" && blow.To != nil:
		return view.HexAt(blow.To.At).String()
	case name == "on" && blow.Target != 0:
		return " on " + h.PieceName(blow.Target)
	case name == "tally" && side >= 0 && side < min(len(blow.Score), len(h.Sides)):
		return fmt.Sprintf("%d of %d", blow.Score[side], h.Sides[side].Camp.FlagsToWin)
	case name == "harm":
		return harm(blow)
	case name == "piece":
		return h.PieceName(blow.Piece)
	case name == "target":
		return h.PieceName(blow.Target)
	case name == "side":
		return h.SideName(side)
	case name == "figures":
		return words.Count(-blow.Damage, "figure")
	}
	if noun, counted := nouns[name]; counted {
		return words.Count(blow.Count, noun)
	}
	return map[string]string{"outcome": blow.Outcome, "card": blow.Card, "count": strconv.Itoa(blow.Count)}[name]
}

var nouns = map[string]string{"hits": "hit", "flags": "flag", "cards": "lore card"}

func harm(blow view.Blow) string {
	switch {
	case blow.Damage > 0:
		return "killing " + words.Count(blow.Damage, "figure")
	case len(blow.Throws) > 0 && blow.Throws[0].Got > 0:
		return "with " + words.Count(blow.Throws[0].Got, "hit")
	}
	return "without a hit"
}

// diceWords gives "red, sword, flag (wood -1)".
func diceWords(blow view.Blow) string {
	if len(blow.Throws) == 0 {
		return ""
	}
	return strings.Join(blow.Faces(), ", ") + battle.Modifiers(blow.Throws[0].Modifiers)
}
