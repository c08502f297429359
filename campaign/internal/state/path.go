package state

import (
	"cmp"
	"iter"
	"slices"

	"triban/campaign/view"
)

// Around yields the Tribans within so many steps of a start, nearest first, each
// with its distance. It enters only those that open allows; a nil open allows all.
func (s *State) Around(start view.TribanID, steps int, open func(view.TribanID) bool) iter.Seq2[view.TribanID, int] {
	return func(yield func(view.TribanID, int) bool) {
		var met trail
		met.add(start)
		for distance, ring := 0, []view.TribanID{start}; len(ring) > 0; distance++ {
			for _, id := range ring {
				if !yield(id, distance) {
					return
				}
			}
			if distance == steps {
				return
			}
			var next []view.TribanID
			for _, id := range ring {
				for _, n := range s.Neighbours(id) {
					if (open == nil || open(n)) && met.add(n) {
						next = append(next, n)
					}
				}
			}
			ring = next
		}
	}
}

// Anywhere is more steps than any map has.
const Anywhere = 1 << 20

// A trail is a set of Tribans, big enough for the largest map.
type trail [16]uint64

func (t *trail) add(id view.TribanID) (added bool) {
	word, bit := id/64, uint64(1)<<(id%64)
	added = t[word]&bit == 0
	t[word] |= bit
	return added
}

// Path is the cheapest way between two Tribans, both included. Each step must cost at least 1.
func (s *State) Path(from, to view.TribanID, cost func(from, to view.TribanID) int) []view.TribanID {
	type way struct {
		at   view.TribanID
		cost int
		back *way
	}
	// The frontier is kept with the cheapest last.
	dearer := func(a, b *way) int { return cmp.Or(b.cost-a.cost, int(b.at-a.at)) }
	var done trail
	frontier := []*way{{at: from}}
	for frontier[len(frontier)-1].at != to {
		here := frontier[len(frontier)-1]
		frontier = frontier[:len(frontier)-1]
		if !done.add(here.at) {
			continue
		}
		for _, n := range s.Neighbours(here.at) {
			next := &way{n, here.cost + cost(here.at, n), here}
			at, _ := slices.BinarySearchFunc(frontier, next, dearer)
			frontier = slices.Insert(frontier, at, next)
		}
	}
	var path []view.TribanID
	for w := frontier[len(frontier)-1]; w != nil; w = w.back {
		path = append(path, w.at)
	}
	slices.Reverse(path)
	return path
}

// TradePath is the way that merchants go, round hard country if it is not far.
func (s *State) TradePath(from, to view.TribanID) []view.TribanID {
	return s.Path(from, to, func(_, into view.TribanID) int {
		if s.Hard(into) {
			return 4
		}
		return 3
	})
}

// MarchPath is the way that a realm's army goes: through its own and friendly land if it can.
func (s *State) MarchPath(realm view.RealmID, from, to view.TribanID) []view.TribanID {
	return s.Path(from, to, func(out, into view.TribanID) int {
		cost := 2
		if s.Hard(into) || s.BySea(out, into) {
			cost += 2
		}
		switch owner := s.Owner(into); {
		case into == to:
		case s.AtWar(realm, owner):
			cost += 6
		case !s.Consents(owner, realm):
			cost += 3
		}
		return cost
	})
}
