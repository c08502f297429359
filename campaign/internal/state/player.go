package state

import (
	"cmp"
	"slices"

	"triban/campaign/view"
)

// Player is what the person at the keyboard has chosen to decide.
type Player struct {
	// Campaign is its name.
	Campaign string `json:"campaign"`
	// Seats holds the player's realms only.
	Seats    map[view.RealmID]view.Seat   `json:"seats,omitempty"`
	Factions map[view.FactionID]view.Seat `json:"factions,omitempty"`
	// Sides are the changes in which realms were the player's, the oldest first.
	Sides []SideChange `json:"sides,omitzero"`
	// Handed are the characters whose orders the computer gives.
	Handed []view.CharacterID `json:"handed,omitzero"`
	Habits view.Habits        `json:"habits,omitzero"`
	// Followed are realms whose battles the player cares about. FollowsAll covers those yet to arise too.
	Followed   []view.RealmID `json:"followed,omitzero"`
	FollowsAll bool           `json:"follows_all,omitzero"`
	// Kit is the real table.
	Kit view.Kit `json:"kit,omitzero"`
}

func (s *State) Seat(id view.RealmID) view.Seat { return cmp.Or(s.Player.Seats[id], view.ByComputer) }

func (s *State) SetSeat(id view.RealmID, seat view.Seat) {
	s.Player.Seats = seated(s.Player.Seats, id, seat)
}

func (s *State) FactionSeat(id view.FactionID) view.Seat {
	return cmp.Or(s.Player.Factions[id], view.ByComputer)
}

func (s *State) SetFactionSeat(id view.FactionID, seat view.Seat) {
	s.Player.Factions = seated(s.Player.Factions, id, seat)
}

func seated[ID comparable](seats map[ID]view.Seat, id ID, seat view.Seat) map[ID]view.Seat {
	if seats == nil {
		seats = map[ID]view.Seat{}
	}
	if seats[id] = seat; seat == view.ByComputer {
		delete(seats, id)
	}
	return seats
}

// Leads reports whether a faction is the player's.
func (s *State) Leads(id view.FactionID) bool { return s.FactionSeat(id) != view.ByComputer }

// InCounsel reports whether the player may know a faction's secrets: it is the player's, or the player is purely an umpire.
func (s *State) InCounsel(id view.FactionID) bool {
	return s.Leads(id) || s.Umpired() && len(s.Player.Factions) == 0
}

// Played reports whether a realm is the player's.
func (s *State) Played(id view.RealmID) bool { return s.Seat(id) != view.ByComputer }

// Players are the player's realms, in the order of their ids.
func (s *State) Players() []view.RealmID {
	players := make([]view.RealmID, 0, len(s.Player.Seats))
	for id := range s.Player.Seats {
		players = append(players, id)
	}
	slices.Sort(players)
	return players
}

// Follows reports whether the player has asked to be told of a realm's battles.
func (s *State) Follows(id view.RealmID) bool {
	return id != 0 && (s.Player.FollowsAll || slices.Contains(s.Player.Followed, id))
}

// Umpired reports whether the player rules no realm and claims none.
func (s *State) Umpired() bool { return len(s.Player.Seats) == 0 && s.Exile == nil }

// Favour is 1 for a realm of the player's on easy, -1 on hard, and otherwise 0.
func (s *State) Favour(id view.RealmID) int {
	switch {
	case s.Difficulty == view.Normal || !s.Played(id):
		return 0
	case s.Difficulty == view.Easy:
		return 1
	}
	return -1
}
