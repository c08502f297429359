package lore

import (
	"fmt"
	"strings"

	"triban/campaign/internal/battle"
	"triban/campaign/internal/lore/internal/rules"
	"triban/campaign/internal/words"
	"triban/campaign/view"
	"triban/data"
)

func (f *fight) name(id view.PieceID) string {
	return battle.Distinct(len(f.Roll), id, func(i int) string { return f.Roll[i].Name })
}

func (f *fight) names(pieces []*rules.Piece) string {
	names := make([]string, len(pieces))
	for i, p := range pieces {
		names[i] = f.name(p.ID)
	}
	return words.List(names)
}

// hexName is "e7", or "e7 (wood)".
func (f *fight) hexName(h view.Hex) string {
	if terrain := f.Battle.Ground[h]; terrain != rules.Open {
		return fmt.Sprintf("%s (%s)", h, terrain)
	}
	return h.String()
}

var classNotes = map[data.LoreClass]string{
	data.RogueClass:   "A rogue's cards are cheap, and steal, hinder and frighten.",
	data.WarriorClass: "A warrior's cards add dice and orders.",
	data.WizardClass:  "A wizard's cards strike from afar, and change the weather.",
}

var kindLabels = map[string]string{
	view.SeatMember: "Choose the member", view.PlayCommand: "Play a command card", view.Cast: "Cast a lore card",
	view.OrderPiece: "Order it to a hex, or to stand", view.Strike: "Attack", view.FallBack: "Fall back",
	view.TakeTwo: "Take the better of two lore cards", view.Keep: "Keep a card", view.Discard: "Discard a card",
}

func (f *fight) kindLabel(kind string) string {
	switch question, _ := f.Battle.Asks(); {
	case kind == view.TakeLore:
		return fmt.Sprintf("Take %d lore", f.Battle.Rules.Income)
	case kind == view.TakeCard:
		return fmt.Sprintf("Take a lore card and %d lore", f.Battle.Rules.Income-1)
	case kind == view.TakeGround:
		return "Take the ground at " + f.hexName(f.Battle.Vacated)
	case kind == view.EndPhase && question == rules.AskOrder:
		return "Give no more orders"
	case kind == view.EndPhase:
		return "Make no more attacks"
	case kind == view.Halt && question == rules.AskAttack:
		return "Do not attack"
	case kind == view.Halt:
		return "Stay put"
	}
	return kindLabels[kind]
}

// Label puts an order in words.
func (f *fight) Label(o rules.Order) string {
	switch p := f.Battle.Piece(o.Piece); {
	case o.Kind == view.SeatMember:
		return "Seat a " + string(o.Class)
	case o.Kind == view.PlayCommand:
		return "Play " + f.Battle.CommandCard(o.Command).Name
	case o.Kind == view.Cast && o.Target != 0:
		return "Cast " + f.Battle.LoreCard(o.Spell).Name + " on " + f.name(o.Target)
	case o.Spell != 0:
		return words.Capital(o.Kind) + " " + f.Battle.LoreCard(o.Spell).Name
	case o.Kind == view.OrderPiece && o.To == p.At:
		return "Order " + f.name(p.ID) + " to stand"
	case o.Kind == view.OrderPiece:
		return "Move " + f.name(p.ID) + " to " + f.hexName(o.To)
	case o.Kind == view.Strike:
		return "Attack " + f.name(o.Target) + " with " + f.name(p.ID)
	case o.Kind == view.FallBack:
		return "Fall back to " + f.hexName(o.To)
	}
	return f.kindLabel(o.Kind)
}

// describe gives "Red horse at c7, centre: 2 of 3 figures, 4 dice, moves 2; Bold; with Neville."
func (f *fight) describe(p *rules.Piece) string {
	b := f.Battle
	where := f.hexName(p.At) + ", " + rules.Section(p.Side, p.At)
	if u := b.UnitAt(p.At); p.Kind != view.UnitPiece && u != nil && u.Side == p.Side {
		return fmt.Sprintf("%s at %s: with %s.", words.Capital(string(p.Kind)), where, f.name(u.ID))
	} else if p.Kind != view.UnitPiece {
		return fmt.Sprintf("%s at %s: with no unit.", words.Capital(string(p.Kind)), where)
	}
	move, march := b.Pace(p)
	parts := []string{fmt.Sprintf("%s at %s: %d of %s, %s, moves %d",
		f.Roll[p.ID-1].Profile.Name, where, p.Left(), words.Count(p.Figures, "figure"), battle.Dice(p.Dice), move)}
	if march > move {
		parts[0] += fmt.Sprintf(" (or %d without battling)", march)
	}
	if p.Range > 1 {
		parts = append(parts, "shoots "+hexCount(p.Range))
	}
	if bold, _ := b.Bold(p, p.At); bold {
		parts = append(parts, "Bold")
	}
	if people := b.People(p.Side, p.At); len(people) > 0 {
		parts = append(parts, "with "+f.names(people))
	}
	return strings.Join(parts, "; ") + "."
}

// outlook says what a piece would find at the end of a step.
func (f *fight) outlook(p *rules.Piece, step rules.Step) string {
	b := f.Battle
	parts := []string{"The nearest enemy is " + hexCount(b.Nearest(1-p.Side, step.Hex)) + " off."}
	if u := b.UnitAt(step.Hex); p.Kind != view.UnitPiece && u != nil {
		parts = append(parts, "He joins "+f.name(u.ID)+".")
	}
	if p.Kind != view.UnitPiece {
		return strings.Join(parts, " ")
	}
	if targets := f.reach(p, step); len(targets) > 0 {
		parts[0] = "It can attack " + f.names(targets) + "."
	}
	if bold, _ := b.Bold(p, step.Hex); bold {
		parts = append(parts, "It is Bold there.")
	}
	if people := b.People(1-p.Side, step.Hex); len(people) > 0 {
		parts = append(parts, "It may capture "+f.names(people)+".")
	}
	return strings.Join(parts, " ")
}

// spoils says what a unit would gain by taking a hex.
func (f *fight) spoils(u *rules.Piece, h view.Hex) string {
	var parts []string
	if people := f.Battle.People(1-u.Side, h); len(people) > 0 {
		parts = append(parts, "It may capture "+f.names(people)+".")
	}
	if f.Battle.Pursues(u, h) && f.Battle.Nearest(1-u.Side, h) == 1 {
		parts = append(parts, "It may then strike once more.")
	}
	return strings.Join(parts, " ")
}
