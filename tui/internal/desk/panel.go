package desk

import (
	"fmt"
	"slices"
	"strconv"

	"triban/campaign/view"
	"triban/tui/internal/atlas"
	"triban/tui/internal/describe"
	"triban/tui/internal/session"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

// drawAffairs fills the top of the panel with what suits the prompt, and returns the rows it took.
func (d *desk) drawAffairs(f ui.Frame) int {
	in := f.Inset(1, 0)
	switch p := d.s.Prompt; {
	case p.Kind == view.AskOrders:
		return d.drawCourt(f)
	case p.Kind == view.AskCrown:
		return d.drawRetinue(f)
	case p.Kind == view.AskWatch && d.s.CrownOnly():
		return d.drawVotes(f, d.warInView()) + 1
	case d.umpiring() || p.Kind == view.AskOver:
		return d.drawRealms(f)
	case p.Kind == view.AskWatch:
		realm := d.s.Ruled()
		return 1 + in.Paragraphs(0, text.Line{text.Heading(describe.Seat(realm.Seat))}, text.Line{text.Plain(sentence(realm.Aim))},
			text.Line{text.Dim("Press s to give the orders yourself.")})
	case p.Kind == view.AskExile && d.s.World.Exile != nil:
		exile := d.s.World.Exile
		return 1 + in.Paragraphs(0, text.Line{text.Heading("In exile")},
			text.Line{text.Strong(exile.Heir.Name), text.Plain(", heir of " + exile.Realm)},
			text.Line{text.Dim(text.Capital(describe.Talent(&exile.Heir)))}, text.Line{heirsTask(&exile.Heir)})
	case p.Kind == view.AskMove:
		f.OnClick(d.s.Ready(d.present))
		return 1 + in.Paragraphs(0, text.Line{text.Heading("A battle is under way")}, text.Line{text.Plain("Press enter to go back to it.")})
	default:
		f.OnClick(d.s.Ready(d.present))
		return 1 + in.Paragraphs(0, text.Line{text.Heading("A decision waits")}, text.Line{text.Plain(p.Question)})
	}
}

func heirsTask(heir *view.Character) text.Span {
	if heir.Order == nil {
		return text.Accent("Lies low. Press enter to work for a revolt.")
	}
	return text.Plain(sentence(heir.Order.Text))
}

func (d *desk) drawCourt(f ui.Frame) int {
	heading := text.Line{text.Heading("Orders")}
	if at, of := d.sitting(); of > 1 {
		heading = append(heading, text.Dim(fmt.Sprintf(" %d/%d", at, of)))
	}
	f.Print(1, 0, heading...)
	f.Inset(1, 0).PrintRight(0, text.Accent("p"), text.Dim(" plans  "), text.Accent("w"), text.Dim(" war"))
	alarms := d.alarms(f.W - 2)
	court := d.s.Ruled().Characters
	y := 1 + roll{
		size: len(court), chosen: d.chosen,
		rows: func(i int, depth depth) []text.Line {
			return characterRows(d.s.World.Words, &court[i], i, f.W-2, depth)
		},
		order: d.orderCharacter,
	}.draw(f.Part(0, 1, f.W, f.H-1-len(alarms)))
	for i, line := range alarms {
		f.Print(1, y+i, line...)
	}
	return y + len(alarms) + f.H/(roomy/2)
}

// sitting counts the realms to which the player gives orders, and says which of them is asked.
func (d *desk) sitting() (at, of int) {
	for _, id := range d.s.World.Players {
		if d.s.Realm(id).Seat == view.ByPlayer {
			if of++; id == d.s.Ruled().ID {
				at = of
			}
		}
	}
	return at, of
}

func characterRows(words view.Words, c *view.Character, index, width int, depth depth) []text.Line {
	name := text.Line{text.Dim(strconv.Itoa(index+1) + " "), text.Plain(describe.Sign(c.Type) + " "), text.Strong(c.Name)}
	task, note := text.Line{text.Plain("  "), describe.Task(c)}, string(c.Role)
	if depth == oneRow {
		return []text.Line{append(name.Cut(width/2), text.Plain(" "), task[1])}
	}
	if c.Handed {
		note = "computer"
	}
	name = name.Cut(width - len(note) - 1)
	rows := []text.Line{append(name, text.Dim(fmt.Sprintf("%*s", width-name.Width(), note)))}
	if depth == withTalent && width >= 38 {
		rows = append(rows, text.Line{text.Dim("  " + text.Dotted(words.Say(describe.Skill(c)), text.Join(c.Traits)))})
	}
	if depth == twoRows {
		return append(rows, task)
	}
	return append(rows, task.Wrap(width, 2)...)
}

func (d *desk) drawRealms(f ui.Frame) int {
	realms := d.s.ByMight()
	f.Print(1, 0, text.Heading(text.Count(len(realms), "realm")))
	f.Inset(1, 0).PrintRight(0, text.Dim(d.s.Worded("Tribans")))
	for i, r := range realms[:min(len(realms), max(f.H-1, 0))] {
		row := f.Row(i+1).Inset(1, 0)
		right := text.Line{text.Dim(fmt.Sprintf("%3d", r.Size))}
		if r.Rank != view.Lone {
			right = slices.Insert(right, 0, text.Dim(d.s.Worded(string(r.Rank))))
		}
		row.PrintBoth(0, describe.Realm(r), right...)
		row.OnClick(func() { d.atlas.Visit(r.Capital) })
	}
	return len(realms) + 2
}

// drawPlace tells of the Triban under the cursor.
func (d *desk) drawPlace(f ui.Frame) {
	t := d.s.Triban(d.atlas.Cursor())
	realm := d.s.Realm(t.Realm)
	f.Rule(0, text.Cut(atlas.Marks(t, realm)+t.Name, f.W-4))
	in := f.Part(1, 1, f.W-2, f.H-1)
	facts := describe.Triban(d.s.Snapshot, t.ID)
	y := in.Paragraphs(0, slices.Insert(facts, min(len(facts), 2), d.prospects(t.ID)...)...) + 1
	for _, part := range [][]text.Line{neighboursOf(d.s.Snapshot, t), courtOf(d.s.Snapshot, realm), unitsOf(t)} {
		if len(part) > 1 && y+len(part) <= in.H && in.W >= 36 {
			for _, line := range part {
				in.Print(0, y, line...)
				y++
			}
			y++
		}
	}
}

// prospects gives the odds of the chosen character's march on a foreign Triban.
func (d *desk) prospects(id view.TribanID) []text.Line {
	if d.s.Owns(d.s.Triban(id).Realm) {
		return nil
	}
	for _, option := range d.optionsOf(d.character().ID) {
		if option.Order != view.March || len(option.Args) == 0 {
			continue
		}
		for _, choice := range option.Args[0].Choices {
			if choice.ID == id.String() && choice.Note != "" {
				return []text.Line{{text.Dim("If " + d.character().Name + " marched: "), text.Plain(choice.Note)}}
			}
		}
	}
	return nil
}

// neighboursOf lists the foreign Tribans that border on one, with their strength.
func neighboursOf(s *session.Snapshot, t *view.Triban) []text.Line {
	lines := []text.Line{{text.Accent("Over the border")}}
	for _, id := range t.Neighbours {
		if other := s.Triban(id); other.Realm != t.Realm {
			lines = append(lines, text.Line{text.Swatch(s.Realm(other.Realm).Colour), text.Plain(text.Pad(other.Name, 14)),
				text.Dim(text.Pad(text.Count(other.Garrison, "unit"), 10)), describe.Toward(s, other.Realm)})
		}
	}
	return lines
}

func courtOf(s *session.Snapshot, realm *view.Realm) []text.Line {
	if realm.ID == s.Ruled().ID {
		return nil
	}
	lines := []text.Line{{text.Accent("The court of " + realm.Name)}}
	for i := range realm.Characters[:min(len(realm.Characters), 5)] {
		c := &realm.Characters[i]
		lines = append(lines, text.Line{text.Plain(describe.Sign(c.Type) + " " + c.Name + " "), text.Dim(text.Join(c.Traits))})
	}
	return lines
}

func unitsOf(t *view.Triban) []text.Line {
	lines := []text.Line{{text.Accent("Units")}}
	for _, unit := range t.Units {
		lines = append(lines, describe.Unit(unit))
	}
	return lines
}
