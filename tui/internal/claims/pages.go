package claims

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"triban/campaign/view"
	"triban/tui/internal/atlas"
	"triban/tui/internal/describe"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

func note(words string) ui.Item { return ui.Words(text.Dim(words)) }

func heading(f *view.Faction) text.Line {
	line := describe.Faction(f)
	if f.Seat != view.ByComputer {
		line = append(line, text.Good(" (you)"))
	}
	return line
}

// ownFirst lists the factions, the player's before the rest.
func (b *book) ownFirst() []view.Faction {
	led, _ := b.s.Led()
	factions := describe.ByVotes(b.war)
	if at := slices.IndexFunc(factions, func(f view.Faction) bool { return f.ID == led.ID }); at >= 0 {
		factions = slices.Insert(slices.Delete(factions, at, at+1), 0, *led)
	}
	return factions
}

func (b *book) votes() []ui.Item {
	factions := describe.ByVotes(b.war)
	items := []ui.Item{note("Win with most votes at the end, or at once with the last heir, crowned."), {}}
	var sources []ui.Item
	for _, f := range factions {
		bar := describe.Bar(f.Votes, factions[0].Votes, 24, describe.Livery(&f, "").Tone)
		items = append(items, ui.Item{Line: append(heading(&f), text.Dim(" "+text.Count(f.Troops, "troop"))), Clip: true,
			Right: append(text.Line{text.Strong(text.Count(f.Votes, "vote") + " ")}, bar...)})
		sources = append(sources, ui.Item{}, ui.Item{Line: heading(&f)}, house("Lords", f.Lords), house("Commons", f.Commons))
	}
	return append(items, sources...)
}

func house(name string, votes []view.Modifier) ui.Item {
	total, parts := 0, []string{}
	for _, v := range slices.SortedStableFunc(slices.Values(votes), func(a, b view.Modifier) int { return b.Value - a.Value }) {
		total, parts = total+v.Value, append(parts, v.Name+" "+strconv.Itoa(v.Value))
	}
	sum := fmt.Sprintf("  %-8s%3d  ", name, total)
	return ui.Item{Line: text.Line{text.Plain(sum), text.Dim(text.Join(parts))}, Hang: len(sum)}
}

func (b *book) nobles() (items []ui.Item) {
	for _, f := range b.ownFirst() {
		items = append(items, ui.Item{Line: heading(&f), Right: text.Line{text.Dim(text.Count(f.Troops, "troop"))}})
		if len(f.Nobles) == 0 {
			items = append(items, note("No noble is left. It draws one at the end of the turn."))
		}
		for i := range f.Nobles {
			items = append(items, b.noble(&f.Nobles[i])...)
		}
		items = append(items, ui.Item{})
	}
	return items
}

func (b *book) noble(n *view.Noble) []ui.Item {
	line := text.Line{text.Strong(n.Name), text.Plain(" " + describe.Whereabouts(b.s.Snapshot, n))}
	if n.Leader {
		line = slices.Insert(line, 1, text.Plain(", the leader,"))
	}
	if n.Order != nil {
		line = append(line, text.Dim("; "+n.Order.Text))
	}
	items := []ui.Item{{Line: line, Hang: 2, Right: text.Line{text.Plain(text.Count(n.Troops, "troop"))}, Below: text.Line{text.Accent(describe.HeirNames(n.Heirs))}, Choose: b.show(n.At)}}
	for _, card := range n.Cards {
		items = append(items, ui.Item{Line: text.Line{text.Plain("  " + card.Name + " "), text.Dim(describe.Card(card))}, Hang: 4})
	}
	return items
}

func (b *book) heirs() []ui.Item {
	items := []ui.Item{note("Only the senior living heir of a house has votes, and can be crowned.")}
	for i, h := range b.war.Heirs {
		if i == 0 || h.House != b.war.Heirs[i-1].House {
			items = append(items, ui.Item{}, ui.Title("The house of "+h.House))
		}
		items = append(items, b.heir(h))
	}
	return items
}

func (b *book) heir(h view.Heir) ui.Item {
	const nameWidth = 26
	name := text.Pad(atlas.HeirSigns(h)+" "+h.Name, nameWidth) + " "
	if h.Dead {
		return note("†" + strings.TrimPrefix(name, atlas.HeirSigns(h)) + "dead")
	}
	item := ui.Item{Line: text.Line{text.Strong(name)}, Hang: nameWidth + 1, Choose: b.show(h.At)}
	f := b.s.Faction(h.Faction)
	if at := slices.IndexFunc(f.Nobles, func(n view.Noble) bool { return n.ID == h.With }); at >= 0 {
		item.Line = append(item.Line, text.Swatch(f.Colour), text.Plain("with "+f.Nobles[at].Name+" "+describe.Whereabouts(b.s.Snapshot, &f.Nobles[at])), text.Dim(" ("+f.Name+")"))
	} else if at := slices.IndexFunc(b.war.Places, func(p view.Place) bool { return p.Name == h.Place }); at >= 0 {
		item.Line = append(item.Line, text.Plain("waits in "+h.Place), text.Dim(fmt.Sprintf(", needs %d troops", b.war.Places[at].Needs)))
	}
	if h.Crowned {
		item.Right = text.Line{text.Accent("crowned")}
	} else if h.Senior {
		item.Right = text.Line{text.Good("senior")}
	}
	return item
}

func (b *book) parliament() []ui.Item {
	caller := ui.Words(text.Plain("Nobody can call it: that takes a sole king or, with none, the Chancellor."))
	if f := b.s.Faction(b.war.Convener); f.ID != 0 {
		caller = ui.Item{Line: append(describe.Faction(f), text.Plain(" may call it, by spending a writ."))}
	}
	items := []ui.Item{ui.Title("Parliament"), caller}
	for _, f := range b.ownFirst() {
		if c := f.Counsel; c != nil {
			items = append(items, ui.Item{Line: append(describe.Faction(&f), text.Plain(" holds "+text.Count(c.Writs, "writ")+" and "+text.Count(c.FreeMoves, "free move")+"."))})
		}
	}
	items = append(append(items, ui.Item{}), b.alliances()...)
	items = append(items, ui.Item{}, ui.Title("Chancery: "+text.Count(len(b.war.Chancery), "card")+" for a parliament to hand out"))
	for _, card := range b.war.Chancery {
		items = append(items, ui.Item{Line: text.Line{text.Plain(card.Name + " "), text.Dim(describe.Card(card))}, Hang: 2})
	}
	return append(items, ui.Item{}, note("The deck holds "+text.Count(b.war.Deck, "card")+"."))
}

func (b *book) alliances() []ui.Item {
	items := []ui.Item{ui.Title("Alliances")}
	if b.war.Alliance < 2 {
		return append(items, note("So few factions may not ally."))
	}
	for _, f := range b.war.Factions {
		if len(f.Allies) == 0 || slices.Min(f.Allies) < f.ID {
			continue
		}
		line := heading(&f)
		for _, id := range f.Allies {
			line = slices.Concat(line, text.Line{text.Plain(" and ")}, heading(b.s.Faction(id)))
		}
		items = append(items, ui.Item{Line: line})
	}
	if len(items) == 1 {
		items = append(items, ui.Words(text.Plain("There are none.")))
	}
	return append(items, note(fmt.Sprintf("Up to %d factions may fight as one side. Their votes count apart.", b.war.Alliance)))
}

func (b *book) places() (items []ui.Item) {
	for _, f := range append(b.ownFirst(), view.Faction{}) {
		title := ui.Item{Line: heading(&f), Right: text.Line{text.Dim("troops to take it")}}
		if f.ID == 0 {
			title.Line = text.Line{text.Strong("Held by nobody")}
		}
		items = append(items, title)
		for _, place := range b.war.Places {
			if place.Holder == f.ID {
				items = append(items, b.place(&f, place))
			}
		}
		items = append(items, ui.Item{})
	}
	return items
}

func (b *book) place(holder *view.Faction, place view.Place) ui.Item {
	kind := strings.ReplaceAll(string(place.Kind), "-", " ")
	if place.Cathedral {
		kind = "cathedral " + kind
	}
	return ui.Item{Right: text.Line{text.Plain(strconv.Itoa(place.Needs))}, Clip: true, Choose: b.show(place.At), Line: text.Line{
		describe.Livery(holder, atlas.PlaceSign(place.Kind)+" "), text.Plain(text.Pad(place.Name, 18)),
		text.Dim(" " + kind + " in " + b.s.Triban(place.At).Name + " "), text.Accent(describe.HeirNames(atlas.Waiting(b.war, place.Name)))}}
}
