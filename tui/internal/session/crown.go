package session

import "triban/campaign/view"

// WarAt is the crown war that a Triban is part of, or nil.
func (s *Snapshot) WarAt(id view.TribanID) *view.CrownWar {
	for i := range s.World.CrownWars {
		if war := &s.World.CrownWars[i]; war.Realm == s.Triban(id).Realm {
			return war
		}
	}
	return nil
}

func (s *Snapshot) findFaction(is func(*view.Faction) bool) (*view.Faction, *view.CrownWar) {
	for i := range s.World.CrownWars {
		war := &s.World.CrownWars[i]
		for j := range war.Factions {
			if is(&war.Factions[j]) {
				return &war.Factions[j], war
			}
		}
	}
	return &view.Faction{}, nil
}

// Faction gives a faction of any crown war, or one with no name.
func (s *Snapshot) Faction(id view.FactionID) *view.Faction {
	faction, _ := s.findFaction(func(f *view.Faction) bool { return f.ID == id })
	return faction
}

// Led is the player's faction that the prompt is for, or else the first of them,
// and its war. With none, the faction has id 0 and the war is nil.
func (s *Snapshot) Led() (*view.Faction, *view.CrownWar) {
	if faction, war := s.findFaction(func(f *view.Faction) bool { return f.ID == s.Prompt.Faction && f.Seat != view.ByComputer }); war != nil {
		return faction, war
	}
	return s.findFaction(func(f *view.Faction) bool { return f.Seat != view.ByComputer })
}

// CrownOnly reports whether the campaign is one crown war and nothing else. Its realm has no court.
func (s *Snapshot) CrownOnly() bool {
	return len(s.World.Realms) == 1 && len(s.World.CrownWars) == 1 && len(s.World.Realms[0].Characters) == 0
}
