package crown

import (
	"slices"

	"triban/campaign/internal/state"
	"triban/campaign/view"
)

// A Clash is two hosts in one area. The attacker's is first.
type Clash struct {
	Area  view.TribanID
	Hosts [2][]*state.Noble
	// Factions are those that attack and are attacked. Their allies may be in the hosts.
	Factions [2]view.FactionID
	Reason   *view.Reason
}

// Champion is the chief of one side's own faction, whom events name with it even if an ally brings more.
func (b Board) Champion(c Clash, side int) *state.Noble {
	return b.Chief(state.Filter(c.Hosts[side], func(n *state.Noble) bool { return n.Faction == c.Factions[side] }))
}

// arrived reports whether a noble is in the open where his errand of attack has led him.
func (b Board) arrived(n *state.Noble) bool {
	return n.Move != nil && (n.Move.Kind == view.PursueNoble || n.Move.Kind == view.BesiegePlace) &&
		n.Inside == 0 && n.At != b.Parliament && b.Goal(n.Faction, n.Move.Errand) == n.At
}

// foe is the faction that a noble who has arrived must fight in the open, or 0.
func (b Board) foe(n *state.Noble) view.FactionID {
	var foe view.FactionID
	if n.Move.Kind == view.PursueNoble {
		foe = b.Noble(n.Move.Quarry).Faction
	} else {
		foe = b.Place(n.Move.Place).Holder
	}
	if foe == 0 || !slices.ContainsFunc(b.Stack(foe, n.At), func(n *state.Noble) bool { return n.Inside == 0 }) {
		return 0
	}
	return foe
}

// Clashes finds the turn's battles, one in an area at most. Factions earlier in the order attack first.
func (b Board) Clashes(order []*state.Faction) []Clash {
	var clashes []Clash
	for _, f := range order {
		for _, n := range b.NoblesOf(f.ID) {
			if !b.arrived(n) || b.foe(n) == 0 || slices.ContainsFunc(clashes, func(c Clash) bool { return c.Area == n.At }) {
				continue
			}
			foe := b.foe(n)
			attackers := state.Filter(b.Host(f.ID, n.At), func(n *state.Noble) bool { return b.MayAttack(n.Faction, foe) })
			defenders := state.Filter(b.Host(foe, n.At), func(n *state.Noble) bool { return b.MayAttack(n.Faction, f.ID) })
			clashes = append(clashes, Clash{n.At, [2][]*state.Noble{attackers, defenders}, [2]view.FactionID{f.ID, foe}, n.Move.Reason})
		}
	}
	return clashes
}

// A Captive is a noble whose fate a faction must decide.
type Captive struct {
	Noble *state.Noble
	By    view.FactionID
}

// Meet logs a clash. At long enough odds the stronger simply wins, and decided is true (crown.battle).
func (w War) Meet(c Clash) (cause view.EventID, captives []Captive, decided bool) {
	troops := []int{w.Troops(c.Hosts[0]...), w.Troops(c.Hosts[1]...)}
	strong := 0
	event := view.Event{Rule: "crown.battle", Outcome: "joined", Triban: c.Area, Points: troops, Reason: c.Reason, Cause: w.Cause}
	if decided = slices.Max(troops) >= w.Rules().Overwhelm*slices.Min(troops); decided {
		strong, event.Outcome = slices.Index(troops, slices.Max(troops)), "overwhelmed"
	}
	event.Faction, event.Rival = c.Factions[strong], c.Factions[1-strong]
	event.Character, event.Subject = w.Champion(c, strong).ID, w.Champion(c, 1-strong).ID
	cause = w.log(event)
	w.LayWaste(c.Area, cause)
	for _, host := range c.Hosts {
		for _, n := range host {
			if n.Pinned = w.Now(); n.Move != nil && n.Move.Kind == view.PursueNoble {
				n.Move = nil
			}
		}
	}
	if decided {
		captives = w.capture(c.Hosts[1-strong], w.Chief(c.Hosts[strong]), cause)
	}
	return cause, captives, decided
}

func (w War) capture(nobles []*state.Noble, by *state.Noble, cause view.EventID) []Captive {
	var captives []Captive
	for _, n := range nobles {
		n.Inside, n.Move = 0, nil
		event := about("crown.battle", "captured", n, cause)
		event.Faction, event.Rival = by.Faction, n.Faction
		w.despoil(n, by, w.log(event))
		captives = append(captives, Captive{n, by.Faction})
	}
	return captives
}

// Settle applies a lore battle's result. The winner's captives are saved (noble.rescue), and the loser's nobles are hunted.
func (w War) Settle(setup view.Setup, result view.Result, cause view.EventID) []Captive {
	fates := map[view.CharacterID]view.Fate{}
	for _, line := range result.Characters {
		fates[line.ID] = line.Fate
	}
	winner := slices.Index([]view.Winner{view.AttackerWon, view.DefenderWon}, result.Winner)
	var hosts [2][]*state.Noble
	var chiefs [2]*state.Noble
	var heirs [2][]*state.Heir
	for side := range hosts {
		hosts[side] = w.NoblesWhere(func(n *state.Noble) bool {
			return slices.ContainsFunc(setup.Sides[side].Nobles, func(fought view.Noble) bool { return fought.ID == n.ID })
		})
		heirs[side] = w.Escorted(hosts[side]...)
		chiefs[side] = w.Chief(state.Filter(hosts[side], func(n *state.Noble) bool {
			return fates[n.ID] != view.Killed && (fates[n.ID] != view.Captured || side == winner)
		}))
	}
	var captives []Captive
	for side, host := range hosts {
		if winner != side {
			halt(host)
		}
		f := field{w, fates, chiefs[side], chiefs[1-side], setup.Sides[1-side].Faction, winner == side, winner == 1-side, cause}
		captives = append(captives, f.settle(host, heirs[side])...)
	}
	return captives
}

// A field is the end of a battle as one side meets it.
type field struct {
	War
	fates map[view.CharacterID]view.Fate
	// chief and enemy lead what is left of the two sides. Either may be nil.
	chief, enemy *state.Noble
	rival        view.FactionID
	won, lost    bool
	cause        view.EventID
}

func (f field) taken(id view.CharacterID) bool {
	return f.fates[id] == view.Captured && !f.won && f.enemy != nil
}

func (f field) settle(host []*state.Noble, heirs []*state.Heir) []Captive {
	for _, h := range heirs {
		switch id := h.Person.ID; {
		case f.fates[id] == view.Killed:
			f.slay(h, view.Event{Outcome: "slain", Faction: f.Holder(h), Rival: f.rival, Cause: f.cause})
		case f.taken(id):
			f.secure(h, f.enemy, f.cause)
		}
	}
	heir := f.chief
	if f.lost {
		heir = f.enemy
	}
	var caught []*state.Noble
	for _, n := range host {
		switch {
		case f.fates[n.ID] == view.Killed:
			f.fell(n, heir, view.Event{Rule: "crown.battle", Outcome: "slain", Faction: n.Faction, Rival: f.rival, Cause: f.cause})
		case f.taken(n.ID) || f.lost && !f.flees(n):
			caught = append(caught, n)
		}
	}
	if len(caught) == 0 {
		return nil
	}
	return f.capture(caught, f.enemy, f.cause)
}

// flees throws for a beaten noble's escape to his seat.
func (f field) flees(n *state.Noble) bool {
	event := about("crown.battle", "fled", n, f.cause)
	if f.enemy != nil {
		event.Rolls, event.Need = []int{f.Throw("crown.battle", int(n.ID)).D6()}, f.Rules().Pursuit+1
		if event.Rolls[0] < event.Need {
			event.Outcome = "caught"
			f.log(event)
			return false
		}
	}
	f.goHome(n)
	event.Second = n.At
	f.log(event)
	return true
}

// Ransom sends a captive home, and his captor draws a card for him.
func (w War) Ransom(n *state.Noble, by *state.Faction, reason *view.Reason, cause view.EventID) {
	event := about("crown.battle", "ransomed", n, cause)
	event.Faction, event.Rival, event.Reason = by.ID, n.Faction, reason
	w.goHome(n)
	w.Draw(by, w.log(event))
}

// Behead executes a captive.
func (w War) Behead(n *state.Noble, by *state.Faction, reason *view.Reason, cause view.EventID) {
	w.fell(n, nil, view.Event{Rule: "crown.battle", Outcome: "executed", Faction: by.ID, Rival: n.Faction, Reason: reason, Cause: cause})
}
