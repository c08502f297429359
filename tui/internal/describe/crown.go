package describe

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"triban/campaign/view"
	"triban/data"
	"triban/tui/internal/atlas"
	"triban/tui/internal/session"
	"triban/tui/internal/text"
)

// Faction is a faction's colour and name.
func Faction(f *view.Faction) text.Line { return text.Line{text.Swatch(f.Colour), text.Strong(f.Name)} }

// Livery is words in a faction's colour, or dim for no faction.
func Livery(f *view.Faction, words string) text.Span {
	if f.ID == 0 {
		return text.Dim(words)
	}
	return text.Span{Text: words, Tone: text.RealmTone + text.Tone(f.Colour)}
}

// ByVotes lists a war's factions, the leader first.
func ByVotes(war *view.CrownWar) []view.Faction {
	return slices.SortedStableFunc(slices.Values(war.Factions), func(a, b view.Faction) int { return cmp.Or(b.Votes-a.Votes, b.Troops-a.Troops) })
}

// TurnsLeft says how long a war has to run.
func TurnsLeft(war *view.CrownWar) string {
	if war.TurnsLeft <= 1 {
		return "the last turn"
	}
	return text.Count(war.TurnsLeft, "turn") + " left"
}

// Card says what a crown card gives.
func Card(c data.CrownCard) string {
	var gifts []string
	give := func(n int, what string) {
		if n > 0 {
			gifts = append(gifts, strconv.Itoa(n)+" "+what)
		}
	}
	give(c.Troops, "troops")
	give(c.Bonus, "more in "+text.Join(c.Ground))
	give(c.Lords, "in the Lords")
	give(c.Commons, "in the Commons")
	if c.Place != "" && c.Place != c.Name {
		gifts = append(gifts, "holds "+c.Place)
	}
	return strings.Join(append([]string{string(c.Kind)}, gifts...), "; ")
}

// Whereabouts is a noble's area, and the walls that he is behind.
func Whereabouts(s *session.Snapshot, n *view.Noble) string {
	if n.Inside != "" {
		return "inside " + n.Inside
	}
	return "in " + s.Triban(n.At).Name
}

// HeirNames lists heirs, each behind a sign.
func HeirNames(heirs []view.Heir) string {
	var names []string
	for _, h := range heirs {
		names = append(names, atlas.HeirSigns(h)+" "+h.Name)
	}
	return text.Join(names)
}

// contested tells of an area in a crown war: who stands there, and its places.
func contested(s *session.Snapshot, war *view.CrownWar, id view.TribanID) (lines []text.Line) {
	for i := range war.Factions {
		f := &war.Factions[i]
		for _, stack := range atlas.Stacks(f) {
			if stack.Chief().At != id {
				continue
			}
			line := text.Line{Livery(f, stack.Badge()+" "), text.Plain(stack.Name())}
			if stack.Chief().Name != f.Name {
				line = append(line, text.Dim(" ("+f.Name+")"))
			}
			lines = append(lines, line)
		}
	}
	for _, place := range war.Places {
		if place.At != id {
			continue
		}
		holder := s.Faction(place.Holder)
		lines = append(lines, text.Line{Livery(holder, atlas.PlaceSign(place.Kind)+" "), text.Plain(placeName(place)),
			text.Dim(fmt.Sprintf(" %d", place.Needs)), Livery(holder, strings.TrimRight(" "+holder.Name, " "))})
		if heirs := atlas.Waiting(war, place.Name); len(heirs) > 0 {
			lines = append(lines, text.Line{text.Accent(HeirNames(heirs))})
		}
	}
	return lines
}

func placeName(place view.Place) string {
	if place.Cathedral {
		return place.Name + "†"
	}
	return place.Name
}
