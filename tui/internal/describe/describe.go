// Package describe puts the things of a campaign into the lines that several screens share.
package describe

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"triban/campaign/view"
	"triban/tui/internal/session"
	"triban/tui/internal/text"
)

// Dice shows each die as a tile.
func Dice(rolls []int) text.Line {
	var line text.Line
	for _, roll := range rolls {
		line = append(line, text.Span{Text: " " + strconv.Itoa(roll) + " ", Tone: text.DieTone}, text.Plain(" "))
	}
	return line
}

// Sum gives "routes +2, centres +4".
func Sum(parts []view.Modifier) string {
	words := make([]string, len(parts))
	for i, part := range parts {
		words[i] = fmt.Sprintf("%s %+d", part.Name, part.Value)
	}
	return text.Join(words)
}

// Bar is a gauge of a width, filled to part of a whole.
func Bar(part, whole, width int, tone text.Tone) text.Line {
	filled := min(max((part*width+whole/2)/max(whole, 1), min(part, 1), 0), width)
	return text.Line{{Text: strings.Repeat("■", filled), Tone: tone}, text.Dim(strings.Repeat("·", width-filled))}
}

// Realm is a realm's colour and name.
func Realm(r *view.Realm) text.Line { return text.Line{text.Swatch(r.Colour), text.Plain(r.Name)} }

// Cards is a realm's bank, or the rough word for it.
func Cards(r *view.Realm) string {
	if r.TradeCards == nil {
		return r.Wealth
	}
	return text.Count(*r.TradeCards, "card")
}

// Standing is a relation's word, in a tone that suits it.
func Standing(r view.Relation) text.Span {
	const ally, unfriendly = 2, 5
	switch {
	case r.War:
		return text.Bad("at war")
	case r.Score <= ally:
		return text.Good(r.Word)
	case r.Score >= unfriendly:
		return text.Accent(r.Word)
	}
	return text.Plain(r.Word)
}

// Toward says how a realm stands to the one that the player rules.
func Toward(s *session.Snapshot, id view.RealmID) text.Span {
	if s.Owns(id) {
		return text.Good("yours")
	}
	if slices.Contains(s.Ruled().Declaring, id) {
		return text.Bad("war this turn")
	}
	if relation, ok := s.Relation(s.Ruled().ID, id); ok {
		return Standing(relation)
	}
	return text.Span{}
}

// Sign is the sign of a character's type.
func Sign(kind view.CharacterType) string {
	switch kind {
	case view.Warrior:
		return "⚔"
	case view.Administrator:
		return "⚖"
	}
	return "✉"
}

// Skill is "reliable warrior".
func Skill(c *view.Character) string {
	if c.Grade == view.Ordinary {
		return string(c.Type)
	}
	return string(c.Grade) + " " + string(c.Type)
}

// Talent is "reliable warrior, 16 points".
func Talent(c *view.Character) string { return Skill(c) + ", " + text.Count(c.Points, "point") }

// Task says what one of the player's characters will do.
func Task(c *view.Character) text.Span {
	switch {
	case c.Absent != "":
		return text.Dim(c.Absent)
	case c.Order != nil:
		return text.Plain(c.Order.Text)
	case c.Handed:
		return text.Dim("left to the computer")
	}
	return text.Accent("needs an order")
}

// Idle reports whether a character is waiting for an order.
func Idle(c *view.Character) bool { return c.Absent == "" && c.Order == nil && !c.Handed }

// Triban tells what is known of a Triban, what matters most first.
func Triban(s *session.Snapshot, id view.TribanID) []text.Line {
	war := s.WarAt(id)
	switch {
	case war == nil:
		return held(s, id)
	case s.CrownOnly():
		return contested(s, war, id)
	}
	return slices.Concat(contested(s, war, id), []text.Line{{text.Bad("In a crown war")}}, held(s, id))
}

func held(s *session.Snapshot, id view.TribanID) []text.Line {
	t := s.Triban(id)
	realm := s.Realm(t.Realm)
	holder := text.Line{text.Swatch(realm.Colour), text.Plain(realm.Title)}
	if realm.Rank == view.Lone {
		holder[1].Text = "Lone " + string(realm.Base)
	}
	if toward := Toward(s, t.Realm); toward.Text != "" {
		holder = append(holder, text.Dim(", "), toward)
	}
	lines := append([]text.Line{holder, {text.Plain(garrison(s, t))}}, troubles(s, t)...)
	return append(lines, text.Line{text.Dim(text.Capital(features(s, t, realm)))})
}

func garrison(s *session.Snapshot, t *view.Triban) string {
	units := text.Count(t.Garrison, "unit")
	switch {
	case t.Seen:
		return units + " at home"
	case t.Reported == 0:
		return "About " + units + ", by repute"
	}
	return "About " + units + ", seen in " + s.World.Calendar.Date(t.Reported)
}

func features(s *session.Snapshot, t *view.Triban, realm *view.Realm) string {
	words := []string{t.Terrain, "value " + strconv.Itoa(t.Value)}
	for _, feature := range []struct {
		has  bool
		word string
	}{{realm.Capital == t.ID && realm.Size > 1 || slices.Contains(realm.KingdomCapitals, t.ID), "capital"}, {t.City, s.Worded("city")}, {t.Walled, "walls"}, {t.Centre, "trade centre"}} {
		if feature.has {
			words = append(words, feature.word)
		}
	}
	return text.Join(words) + ". " + t.People + "."
}

func troubles(s *session.Snapshot, t *view.Triban) []text.Line {
	var lines []text.Line
	for _, army := range s.World.Armies {
		if army.At == t.ID {
			lines = append(lines, text.Line{text.Strong("⚑ "), text.Plain(Army(army))})
		}
	}
	if t.Siege != nil {
		lines = append(lines, text.Line{text.Bad(fmt.Sprintf("Besieged by %s: holds %s",
			s.Realm(t.Siege.By).Name, text.Count(t.Siege.Left, "more turn")))})
	}
	if ills := Ills(t); ills != "" {
		lines = append(lines, text.Line{text.Accent(text.Capital(ills))})
	}
	return lines
}

// Army is an army's name and size.
func Army(army view.Army) string {
	words := text.Capital(army.Name) + ", " + text.Count(len(army.Units), "unit")
	if army.Sheltering {
		words += ", behind the walls"
	}
	return words
}

// Ills gives a Triban's unrest and blight, or nothing if it has neither.
func Ills(t *view.Triban) string {
	var words []string
	if t.Unrest > 0 {
		words = append(words, "unrest "+strconv.Itoa(t.Unrest))
	}
	if t.RevoltChance > 0 {
		words = append(words, fmt.Sprintf("%d%% to revolt", t.RevoltChance))
	}
	if t.Blight > 0 {
		words = append(words, "blight "+strconv.Itoa(t.Blight))
	}
	return text.Dotted(words...)
}

// Unit is a unit's name, with what sets it apart.
func Unit(u view.Unit) text.Line {
	notes := []string{string(u.Service)}
	if u.Veteran {
		notes = append(notes, "veteran")
	}
	if len(u.Honours) > 0 {
		notes = append(notes, "honours: "+strings.Join(u.Honours, ", "))
	}
	return text.Line{text.Plain(u.Name + " "), text.Dim(text.Dotted(notes...))}
}

// Seats lists who can decide for a realm, with a label and a note for each.
var Seats = []struct {
	Seat        view.Seat
	Label, Note string
}{
	{view.ByPlayer, "You give the orders", "Each turn you tell every character what to do."},
	{view.ByAdvice, "You take the advice", "The realm is yours, and its advisers draft the orders."},
	{view.ByDie, "A die picks the plan", "The realm is yours, and a die chooses among three plans."},
	{view.ByComputer, "The computer rules", "With no realm of your own, you watch as umpire."},
}

// Seat says who decides for a realm.
func Seat(seat view.Seat) string {
	for _, s := range Seats {
		if s.Seat == seat {
			return s.Label
		}
	}
	return string(seat)
}

// Goal says what the player is playing for, if anything.
func Goal(w *view.World) string {
	if w.GoalText == "" {
		return ""
	}
	return "Goal: " + w.GoalText
}

// Reckoning says when the next five-year reckoning falls: "in 3 years".
func Reckoning(w *view.World) string {
	turns := view.TurnsToReckoning - w.Turn%view.TurnsToReckoning
	switch {
	case turns == 1:
		return "this turn"
	case turns <= view.TurnsInYear:
		return "this winter"
	}
	return "in " + text.Count((turns+view.TurnsInYear-1)/view.TurnsInYear, "year")
}
