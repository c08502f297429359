package desk

import (
	"fmt"
	"slices"
	"strconv"

	"triban/campaign/view"
	"triban/tui/internal/atlas"
	"triban/tui/internal/claims"
	"triban/tui/internal/describe"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

// crownTitle is the title bar of a faction, or of a campaign that is only a crown war. Otherwise it is nil.
func (d *desk) crownTitle() text.Line {
	led, war := d.s.Led()
	date := text.Capital(d.s.World.Today())
	switch {
	case war != nil && (d.s.Prompt.Faction != 0 || d.s.CrownOnly()):
		place := 1 + slices.IndexFunc(describe.ByVotes(war), func(f view.Faction) bool { return f.ID == led.ID })
		votes := fmt.Sprintf("%s, %s", text.Count(led.Votes, "vote"), [...]string{"1st", "2nd", "3rd", "4th", "5th", "6th", "7th"}[place-1])
		return text.Line{text.Swatch(led.Colour), text.Strong(led.Name + " faction"), text.Plain(" · " + text.Dotted(date, describe.TurnsLeft(war), votes))}
	case d.s.CrownOnly():
		return text.Line{text.Strong(d.s.World.Name), text.Plain(" · " + text.Dotted(date, describe.TurnsLeft(&d.s.World.CrownWars[0])))}
	}
	return nil
}

// drawRetinue shows the faction's stacks and drafts and, if there is room, the votes.
func (d *desk) drawRetinue(f ui.Frame) int {
	led, war := d.s.Led()
	f.Print(1, 0, text.Heading("Orders"))
	f.Inset(1, 0).PrintRight(0, text.Accent("o"), text.Dim(" nobles  "), text.Accent("i"), text.Dim(" heirs"))
	notes := counselNotes(led, war)
	stacks := d.stacks()
	y := 1 + roll{
		size: len(stacks), chosen: d.chosenStack(),
		rows:  func(i int, depth depth) []text.Line { return d.stackRows(stacks[i], i, f.W-2, depth) },
		order: d.orderStack,
	}.draw(f.Part(0, 1, f.W, f.H-1-len(notes)))
	for _, note := range notes {
		f.Print(1, y, note)
		y++
	}
	if y+len(war.Factions)+2 <= f.H {
		_, rest := f.Above(y + 1)
		y += 1 + d.drawVotes(rest, war)
	}
	return y
}

// counselNotes are the warnings that a faction needs, what it has drafted, and what it keeps in hand.
func counselNotes(f *view.Faction, war *view.CrownWar) (notes []text.Span) {
	if war.Storm {
		notes = append(notes, text.Bad("Storms close the sea"))
	}
	held := slices.DeleteFunc(slices.Clone(war.Heirs), func(h view.Heir) bool { return h.Dead || h.Faction != f.ID })
	if slices.ContainsFunc(held, func(h view.Heir) bool { return h.House != held[0].House }) {
		notes = append(notes, text.Bad("Heirs of both houses held"))
	}
	if f.Counsel == nil {
		return notes
	}
	for _, draft := range f.Counsel.Drafts {
		notes = append(notes, text.Bad("» "+draft))
	}
	var kept []string
	if f.Counsel.Writs > 0 {
		kept = append(kept, text.Count(f.Counsel.Writs, "writ"))
	}
	if f.Counsel.FreeMoves > 0 {
		kept = append(kept, text.Count(f.Counsel.FreeMoves, "free move"))
	}
	if len(kept) > 0 {
		notes = append(notes, text.Good(text.Join(kept)))
	}
	return notes
}

func (d *desk) stackRows(stack atlas.Stack, index, width int, depth depth) []text.Line {
	name, badge := text.Line{text.Dim(strconv.Itoa(index+1) + " "), text.Strong(stack.Name())}, stack.Badge()
	task := text.Line{text.Plain("  "), d.stackTask(stack)}
	if depth == oneRow {
		return []text.Line{append(name.Cut(width/2), text.Plain(" "), task[1])}
	}
	name = name.Cut(width - text.Width(badge) - 1)
	rows := []text.Line{append(name, text.Plain(text.Pad("", width-name.Width()-text.Width(badge))), describe.Livery(d.s.Faction(stack.Chief().Faction), badge))}
	if depth == withTalent && width >= 38 {
		var company []string
		for _, n := range stack.Nobles[1:] {
			company = append(company, n.Name)
		}
		about := text.Dotted(describe.Whereabouts(d.s.Snapshot, stack.Chief()), text.Join(company), describe.HeirNames(stack.Heirs))
		rows = append(rows, text.Line{text.Dim("  " + about)}.Wrap(width, 2)...)
	}
	if depth == twoRows {
		return append(rows, task)
	}
	return append(rows, task.Wrap(width, 2)...)
}

// stackTask is the chief's order, and those of any nobles who go their own way.
func (d *desk) stackTask(stack atlas.Stack) text.Span {
	if d.awaits(stack) {
		return text.Accent("needs an order")
	}
	task := func(n *view.Noble) string {
		if n.Order == nil {
			return "stays " + describe.Whereabouts(d.s.Snapshot, n)
		}
		return n.Order.Text
	}
	words := task(stack.Chief())
	for _, n := range stack.Nobles {
		if own := task(&n); own != task(stack.Chief()) {
			words += "; " + n.Name + " " + own
		}
	}
	return text.Plain(words)
}

// drawVotes ranks the factions, and returns the rows it took.
func (d *desk) drawVotes(f ui.Frame, war *view.CrownWar) int {
	in := f.Inset(1, 0)
	in.Print(0, 0, text.Heading("Factions"))
	in.PrintRight(0, text.Dim("troops votes"))
	led, _ := d.s.Led()
	for i, faction := range describe.ByVotes(war) {
		name := describe.Faction(&faction)
		for _, stack := range atlas.Stacks(&faction) {
			name = append(name, text.Accent(atlas.HeirSigns(stack.Heirs...)))
		}
		if slices.Contains(led.Allies, faction.ID) {
			name = append(name, text.Good(" ally"))
		}
		in.PrintBoth(i+1, name, text.Dim(strconv.Itoa(faction.Troops)), text.Plain(fmt.Sprintf("%6d", faction.Votes)))
	}
	f.Part(0, 0, f.W, len(war.Factions)+1).OnClick(d.claimsPage(claims.Votes))
	return len(war.Factions) + 1
}
