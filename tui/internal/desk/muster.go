package desk

import (
	"fmt"
	"slices"
	"strings"

	"triban/campaign/view"
	"triban/tui/internal/describe"
	"triban/tui/internal/tabletop"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

// muster lists a side's commander and units.
func muster(words view.Words, side view.Side) []ui.Item {
	leader := ui.Words(text.Dim("No commander"))
	if c := side.Commander; c != nil {
		leader = ui.Item{Line: text.Line{text.Strong("★ " + c.Name + " "), text.Dim(text.Dotted(words.Say(string(c.Type)), text.Join(c.Traits)))}, Clip: true}
		if points := c.Hero.Profile.Points; points > 0 {
			leader.Right = text.Line{text.Dim(fmt.Sprint(points))}
		}
	}
	items := []ui.Item{leader}
	if len(side.Nobles) > 0 {
		items = nobles(side)
	}
	for _, unit := range side.Units {
		worth := fmt.Sprint(unit.Profile.Points)
		if len(side.Nobles) > 0 && side.Commander == nil {
			worth = strings.ToLower(unit.Profile.Name)
		}
		items = append(items, ui.Item{Line: describe.Unit(unit), Right: text.Line{text.Dim(worth)}, Clip: true})
	}
	return items
}

// nobles lists those who lead a side in a lore battle, each above his heirs.
func nobles(side view.Side) []ui.Item {
	var items []ui.Item
	for _, noble := range side.Nobles {
		var cards []string
		for _, card := range noble.Cards {
			cards = append(cards, card.Name)
		}
		items = append(items, ui.Item{Line: text.Line{text.Strong("★ " + noble.Name + " "), text.Dim(text.Join(cards))}, Clip: true})
		for _, heir := range noble.Heirs {
			house := heir.House
			if heir.Crowned {
				house += ", crowned"
			}
			items = append(items, ui.Item{Line: text.Line{text.Accent("  ♚ " + heir.Name + " "), text.Dim(house)}, Clip: true})
		}
	}
	return items
}

// camp gives a side's flags to win and its War Council, once the ground has been found.
func (e *encounter) camp(side int) text.Line {
	if side >= len(e.ground.Sides) {
		return nil
	}
	camp := e.ground.Sides[side].Camp
	council := tabletop.Council(camp.Council)
	if slices.ContainsFunc(e.ground.Pieces, func(p view.Piece) bool { return p.Side == side && p.Waiting }) {
		if council += ", towns' choice"; camp.Council == (view.Council{}) {
			council = "a council from its towns"
		}
	}
	return text.Line{text.Accent(fmt.Sprintf("Needs ⚑ %d", camp.FlagsToWin)), text.Plain(" · " + council)}
}

func (e *encounter) drawSide(f ui.Frame, index int, side view.Side) {
	head, role := f.Row(0).Inset(1, 0), [...]string{" attacks", " defends"}[index]
	worth := fmt.Sprintf("%s · %d", text.Count(len(side.Units), "unit"), side.Points())
	if e.Setup.Raid != nil {
		worth = fmt.Sprint(side.Purse, " gold")
	}
	head = head.Part(0, 0, head.PrintRight(0, text.Plain(worth))-1, 1)
	title := text.Line{e.swatch(index), text.Strong(side.Name), text.Plain(role)}
	if yours := text.Plain(" (yours)"); side.Realm != 0 && side.Faction == 0 && e.s.Owns(side.Realm) && title.Width()+text.Width(yours.Text) <= head.W {
		title = append(title, yours)
	}
	head.Print(0, 0, title...)
	f.Row(0).Highlight(f.Theme.Bar)
	_, list := f.Above(1)
	if e.hexed() {
		list.Inset(1, 0).Print(0, 0, e.camp(index)...)
		_, list = list.Above(1)
	}
	e.musters[index].Draw(list)
}
