package campaign

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"triban/campaign/internal/state"
	"triban/campaign/view"
)

// A sketch is the part of a state that a frame shows. Reading no more than this is what makes frames cheap.
type sketch struct {
	Turn    int
	Tribans []struct{ City, Centre bool }
	Realms  []struct {
		ID         view.RealmID
		Name       string
		Colour     int
		Lands      []*state.Land
		Imperial   view.TribanID
		Federation view.FederationID
		War        *struct{}
	}
	Relations []struct {
		A, B  view.RealmID
		Score int
	}
}

// FrameOf tells who holds what in a state of this campaign, far faster than WithState could.
// Calls may run side by side.
func (g *Game) FrameOf(stateText []byte) (view.Frame, error) {
	var s sketch
	if err := json.Unmarshal(stateText, &s); err != nil {
		return view.Frame{}, fmt.Errorf("its state cannot be read: %w", err)
	}
	frame, err := s.frame(len(g.Map().Areas))
	if err != nil || len(frame.Realms) != 1 || !frame.Realms[0].CrownWar {
		return frame, err
	}
	then, err := g.WithState(stateText)
	if err != nil {
		return frame, err
	}
	for _, war := range then.View(false).CrownWars {
		frame.Factions = followings(&war)
	}
	return frame, nil
}

var errNoSuchLand = errors.New("its state is damaged: a realm holds land that is not on the map")

func (s *sketch) frame(areas int) (view.Frame, error) {
	frame := view.Frame{Turn: s.Turn}
	offMap := func(id view.TribanID) bool { return id < 1 || int(id) > areas }
	for _, r := range s.Realms {
		if len(r.Lands) == 0 || slices.Contains(r.Lands, nil) {
			return frame, errNoSuchLand
		}
		realm := state.Realm{Lands: r.Lands, Imperial: r.Imperial}
		held := view.Holding{ID: r.ID, Name: r.Name, Rank: realm.Rank(), Colour: r.Colour, Capital: realm.Capital(),
			Tribans: realm.Tribans(), Federation: r.Federation, CrownWar: r.War != nil}
		if offMap(held.Capital) || slices.ContainsFunc(held.Tribans, offMap) {
			return frame, errNoSuchLand
		}
		slices.Sort(held.Tribans)
		frame.Realms = append(frame.Realms, held)
	}
	for i, t := range s.Tribans[:min(areas, len(s.Tribans))] {
		if t.City {
			frame.Cities = append(frame.Cities, view.TribanID(i+1))
		}
		if t.Centre {
			frame.Centres = append(frame.Centres, view.TribanID(i+1))
		}
	}
	for _, relation := range s.Relations {
		if relation.Score == state.War {
			frame.Wars = append(frame.Wars, [2]view.RealmID{relation.A, relation.B})
		}
	}
	return frame, nil
}

func followings(war *view.CrownWar) []view.Following {
	strongest := map[view.TribanID]view.Place{}
	for _, place := range war.Places {
		if place.Holder != 0 && place.Needs > strongest[place.At].Needs {
			strongest[place.At] = place
		}
	}
	var all []view.Following
	for _, faction := range war.Factions {
		f := view.Following{ID: faction.ID, Name: faction.Name, Colour: faction.Colour, Troops: faction.Troops}
		for at, place := range strongest {
			if place.Holder == f.ID {
				f.Tribans = append(f.Tribans, at)
			}
		}
		for _, noble := range faction.Nobles {
			f.Camps = append(f.Camps, noble.At)
		}
		slices.Sort(f.Tribans)
		slices.Sort(f.Camps)
		f.Camps = slices.Compact(f.Camps)
		all = append(all, f)
	}
	return all
}
