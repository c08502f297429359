package crown

import (
	"slices"

	"triban/campaign/internal/state"
	"triban/campaign/view"
	"triban/data"
)

// Goal is the area that an errand leads to, or 0 if it has lost its point.
func (b Board) Goal(id view.FactionID, errand state.Errand) view.TribanID {
	if b.barredErrand(id, errand) != "" {
		return 0
	}
	switch errand.Kind {
	case view.PursueNoble:
		return b.Noble(errand.Quarry).At
	case view.MoveNoble:
		return errand.Area
	}
	return b.Place(errand.Place).At
}

// barredErrand says why a faction's nobles cannot be sent on an errand, or gives "".
func (b Board) barredErrand(id view.FactionID, errand state.Errand) string {
	const peace = "you are bound to keep the peace with it"
	switch quarry := b.Noble(errand.Quarry); {
	case errand.Kind == view.PursueNoble && quarry == nil:
		return "he is dead"
	case errand.Kind == view.PursueNoble && !b.MayAttack(id, quarry.Faction):
		return peace
	case errand.Kind == view.PursueNoble, errand.Kind == view.MoveNoble && errand.Area != 0:
		return ""
	case errand.Place == 0 || !b.onBoard(b.Place(errand.Place).At):
		return "it is no longer in the realm"
	case errand.Kind == view.ShelterNoble && !b.Friends(id, b.Place(errand.Place).Holder):
		return "it is not yours"
	case errand.Kind == view.BesiegePlace && !b.MayAttack(id, b.Place(errand.Place).Holder):
		return peace
	}
	return ""
}

// Errands lists those of a kind that are open to a faction. A rival's stack is named by its chief.
func (b Board) Errands(id view.FactionID, kind view.OrderKind) []state.Errand {
	var errands []state.Errand
	add := func(errand state.Errand) {
		if errand.Kind = kind; b.barredErrand(id, errand) == "" && !slices.Contains(errands, errand) {
			errands = append(errands, errand)
		}
	}
	if kind == view.PursueNoble {
		for _, n := range b.Nobles {
			add(state.Errand{Quarry: b.Chief(state.Filter(b.Stack(n.Faction, n.At), func(m *state.Noble) bool { return m.Inside == n.Inside })).ID})
		}
		return errands
	}
	for _, place := range b.PlacesWhere(Anywhere) {
		if kind == view.MoveNoble {
			add(state.Errand{Area: b.Place(place).At})
		} else {
			add(state.Errand{Place: place})
		}
	}
	return errands
}

// Target is the name of what an errand is for.
func (b Board) Target(errand state.Errand) string {
	switch quarry := b.Noble(errand.Quarry); {
	case errand.Place != 0:
		return b.Place(errand.Place).Name
	case errand.Area != 0:
		return b.TribanName(errand.Area)
	case quarry != nil:
		return quarry.Name
	}
	return "the dead"
}

var doing = map[view.OrderKind]string{view.MoveNoble: "moves to ", view.PursueNoble: "pursues ", view.BesiegePlace: "besieges ", view.ShelterNoble: "shelters in "}

// Text is "besieges York". An errand of no other kind is to stay for the turn.
func (b Board) Text(errand state.Errand) string {
	if doing[errand.Kind] == "" {
		return "stays"
	}
	return doing[errand.Kind] + b.Target(errand)
}

// Review ends the moves that have lost their point, so that the player sees those nobles idle.
func (w War) Review() {
	halt(w.NoblesWhere(func(n *state.Noble) bool { return n.Move != nil && w.Goal(n.Faction, n.Move.Errand) == 0 }))
}

func (b Board) sails(nobles []*state.Noble) bool { return b.Count(nobles, data.ShipCard, "") > 0 }

// Way is the path that some nobles take from one area to another. It stops short at a sea lane if they have no ship.
func (b Board) Way(nobles []*state.Noble, from, to view.TribanID) []view.TribanID {
	sails := b.sails(nobles)
	way := b.Path(from, to, func(out, into view.TribanID) int {
		switch {
		case !sails && b.BySea(out, into):
			return 1000
		case !b.onBoard(into):
			return 3
		}
		return 2
	})
	for i := 1; i < len(way) && !sails; i++ {
		if b.BySea(way[i-1], way[i]) {
			return way[:i]
		}
	}
	return way
}

// friendly reports whether a faction or its allies hold a place in an area, and no enemy is in the open there.
func (b Board) friendly(id view.FactionID, area view.TribanID) bool {
	return slices.ContainsFunc(b.Places, func(p state.Place) bool { return p.At == area && p.Holder != 0 && b.Friends(id, p.Holder) }) &&
		!slices.ContainsFunc(b.Nobles, func(n *state.Noble) bool { return n.At == area && n.Inside == 0 && !b.Friends(id, n.Faction) })
}

// Stride is how many steps of a way are made this turn: two, or three through friendly areas (crown.turn).
func (b Board) Stride(id view.FactionID, way []view.TribanID, haste bool) int {
	steps := b.Rules().Move
	if haste {
		steps += b.Rules().FreeMove
	}
	if len(way) > steps+1 && !slices.ContainsFunc(way[1:steps+1], func(area view.TribanID) bool { return !b.friendly(id, area) }) {
		steps++
	}
	for i := 1; i <= min(steps, len(way)-1); i++ {
		if b.Storm == b.Now() && b.BySea(way[i-1], way[i]) {
			return i - 1
		}
	}
	return min(steps, len(way)-1)
}

// Never is the turns to an area that cannot be reached.
const Never = 99

// Turns is how long some nobles of one area take to reach another, this turn included. It is 0 if they are there.
func (b Board) Turns(nobles []*state.Noble, to view.TribanID) int {
	way := b.Way(nobles, nobles[0].At, to)
	if way[len(way)-1] != to {
		return Never
	}
	rest := len(way) - 1 - b.Stride(nobles[0].Faction, way, false)
	return min(len(way)-1, 1) + (rest+b.Rules().Move-1)/b.Rules().Move
}

// March carries out a faction's moves. Nobles of one area with one errand go together.
func (w War) March(f *state.Faction) {
	waiting := w.NoblesWhere(func(n *state.Noble) bool { return n.Faction == f.ID && n.Move != nil && n.Pinned != w.Now() })
	for len(waiting) > 0 {
		lead := waiting[0]
		together := func(n *state.Noble) bool { return n.At == lead.At && n.Move.Errand == lead.Move.Errand }
		band := state.Filter(waiting, together)
		waiting = state.Filter(waiting, func(n *state.Noble) bool { return !together(n) })
		w.ride(f, band)
	}
	w.collect(f.ID, 0)
}

func (w War) ride(f *state.Faction, band []*state.Noble) {
	move, chief := *band[0].Move, w.Chief(band)
	goal := w.Goal(f.ID, move.Errand)
	if goal == 0 {
		halt(band)
		return
	}
	way := w.Way(band, chief.At, goal)
	haste := move.Haste && f.Secrets.FreeMoves > 0 && w.Stride(f.ID, way, true) > w.Stride(f.ID, way, false)
	if haste {
		f.Secrets.FreeMoves--
	}
	from, to := chief.At, way[w.Stride(f.ID, way, haste)]
	for _, n := range band {
		n.At, n.Inside, n.Move.Haste = to, 0, false
		if to == goal && move.Kind == view.ShelterNoble {
			n.Inside = move.Place
		}
	}
	if to != from {
		event := about("crown.turn", "moved", chief, 0)
		event.Order, event.Second, event.Count, event.Reason = move.Kind, from, new(w.Troops(band...)), move.Reason
		w.log(event)
	}
	switch {
	case to == goal && move.Kind == view.PursueNoble:
		for _, n := range w.Stack(w.Noble(move.Quarry).Faction, to) {
			n.Pinned = w.Now()
		}
	case to == goal && move.Kind != view.BesiegePlace, len(way) == 1 && to != goal:
		halt(band)
	}
}

func halt(nobles []*state.Noble) {
	for _, n := range nobles {
		n.Move = nil
	}
}

// collect has a faction's nobles take up the heirs who wait in its own places where they stand.
func (w War) collect(id view.FactionID, cause view.EventID) {
	for _, h := range w.heirsWhere(func(h *state.Heir) bool { return h.Place != 0 && w.Place(h.Place).Holder == id }) {
		if n := w.Chief(w.Stack(id, w.Place(h.Place).At)); n != nil {
			w.secure(h, n, cause)
		}
	}
}
