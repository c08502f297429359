package battle

import (
	"cmp"
	"strconv"

	"triban/campaign/view"
)

// A Seat is one side's name, and what it has left to its general.
type Seat struct {
	Name  string       `json:"name"`
	Realm view.RealmID `json:"realm,omitzero"`
	// Handed is true once the general has the rest of the battle, and Lent is a phase that he has.
	Handed bool            `json:"handed,omitzero"`
	Lent   view.BattleTurn `json:"lent,omitzero"`
}

func seatOf(setup *view.Setup, side int) Seat {
	return Seat{Name: cmp.Or(setup.Sides[side].Name, "Side "+strconv.Itoa(side+1)), Realm: setup.Sides[side].Realm}
}

// who is the seat's id in a prompt: "r3", or outside a campaign "side1".
func (s *Seat) who(side int) string {
	if s.Realm != 0 {
		return s.Realm.String()
	}
	return "side" + strconv.Itoa(side+1)
}
