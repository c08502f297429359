package dice

import "slices"

// A Hand is the umpire's. It notes each die that is thrown through it, and turns over those that he has fixed.
// A nil Hand does nothing.
type Hand struct {
	Fixes  []Fix
	Thrown []Thrown
	// Fought holds the seeds of the battles that were fought.
	Fought []uint64
	// Used says which of the Fixes have come up.
	Used map[int]bool

	marked int
}

// A Fix gives one die its face. With no Face it gives the battle whose seed is Run another, Seed.
type Fix struct {
	Run  uint64 `json:"run"`
	Nth  int    `json:"nth,omitzero"`
	Face int    `json:"face,omitzero"`
	Seed uint64 `json:"seed,omitzero"`
}

// A Thrown die is the Nth of a Run.
type Thrown struct {
	Fix
	Rule  string
	Sides int
	// Before is the first mark that followed it, or 0.
	Before int
}

type run struct {
	hand   *Hand
	rule   string
	key    uint64
	thrown int
}

// Through has dice that are as yet unthrown go through a hand.
func (d *Dice) Through(hand *Hand, rule string) {
	if hand != nil {
		d.run = &run{hand: hand, rule: rule, key: d.state}
	}
}

func (r *run) die(sides, face int) int {
	h := r.hand
	for i, fix := range h.Fixes {
		if fix.Run == r.key && fix.Nth == r.thrown && fix.Face >= 1 && fix.Face <= sides {
			face, h.Used[i] = fix.Face, true
		}
	}
	h.Thrown = append(h.Thrown, Thrown{Fix: Fix{Run: r.key, Nth: r.thrown, Face: face}, Rule: r.rule, Sides: sides})
	r.thrown++
	return face
}

// Reseed gives the seed with which to fight a battle.
func (h *Hand) Reseed(seed uint64) uint64 {
	if h == nil {
		return seed
	}
	for i, fix := range h.Fixes {
		if fix.Run == seed && fix.Face == 0 {
			seed, h.Used[i] = fix.Seed, true
		}
	}
	h.Fought = append(h.Fought, seed)
	return seed
}

// Mark notes that an event has been logged.
func (h *Hand) Mark(event int) {
	for ; h != nil && h.marked < len(h.Thrown); h.marked++ {
		h.Thrown[h.marked].Before = event
	}
}

// Find gives the dice of an event: the last before it to show its rolls, of its own rule if there are such.
// Failing that, they are those of its rule that were thrown just before it, for a die may stand for something else.
func (h *Hand) Find(event int, rule string, rolls []int) []Thrown {
	earlier := slices.DeleteFunc(slices.Clone(h.Thrown), func(t Thrown) bool { return t.Before == 0 || t.Before > event })
	own := slices.DeleteFunc(slices.Clone(earlier), func(t Thrown) bool { return t.Rule != rule })
	fresh := slices.DeleteFunc(slices.Clone(own), func(t Thrown) bool { return t.Before != event })
	if len(fresh) > 0 && len(fresh) == max(len(rolls), 1) {
		return fresh
	}
	for _, thrown := range [][]Thrown{own, earlier} {
		for end := len(thrown); end >= len(rolls) && len(rolls) > 0; end-- {
			if dice := thrown[end-len(rolls) : end]; slices.EqualFunc(dice, rolls, func(t Thrown, face int) bool { return t.Face == face }) {
				return dice
			}
		}
	}
	return nil
}
