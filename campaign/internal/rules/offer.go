package rules

import (
	"fmt"

	"triban/campaign/internal/orders"
	"triban/campaign/internal/ruler"
	"triban/campaign/internal/sight"
	"triban/campaign/internal/state"
	"triban/campaign/internal/words"
	"triban/campaign/view"
)

// The sides of an encounter.
const (
	attacker = 0
	defender = 1
	neither  = -1
)

func (e *Engine) weaker(encounter *state.Encounter) int {
	if a, d := e.ResolverOf(encounter.Setup).Estimate(encounter.Setup); a < d {
		return attacker
	}
	return defender
}

// host is the side whose player is asked how the battle is to be fought: the stronger, if both are the player's.
func (e *Engine) host(encounter *state.Encounter) int {
	weaker := e.weaker(encounter)
	for _, side := range []int{1 - weaker, weaker} {
		if force := encounter.Forces[side]; e.Played(force.Realm) || e.Leads(force.Faction) {
			return side
		}
	}
	return neither
}

// askOffer lets the weaker side give way (battle.offer). A host answers this with the battle's own prompt.
func (e *Engine) askOffer(step state.Step) pause {
	encounter := e.Encounter(step.Battle)
	if encounter == nil || encounter.Raid() || encounter.Setup.Objective == view.Storm {
		return nil
	}
	side := e.weaker(encounter)
	asked := !e.auto && e.putToPlayer(encounter)
	if encounter.Forces[side].Realm == 0 || asked && side == e.host(encounter) {
		return nil
	}
	q := e.standOrGo(encounter, side, view.Option{ID: view.Stand, Label: "Stand and fight"}, func() {})
	if !asked {
		return unasked{q}
	}
	return q
}

// unasked is a question that the player's habits leave to the computer.
type unasked struct{ *question }

func (unasked) waits() bool { return false }

// standOrGo asks a side whether it will fight.
func (e *Engine) standOrGo(encounter *state.Encounter, side int, stand view.Option, fight func()) *question {
	force, t := encounter.Forces[side], e.Triban(encounter.Triban)
	odds, chance := e.prospects(encounter, side)
	q := e.ask(force.Realm, "battle.offer", "%s By numbers alone you would win %s. What will you do?", e.Why(encounter), words.InTen(chance))
	q.Triban, q.Battle = t.ID, encounter.Setup.ID
	q.offer(stand, func(*view.Reason) { fight() })
	way := view.Stand
	for _, option := range e.waysOut(encounter, side) {
		q.offer(option, func(reason *view.Reason) { e.giveWay(encounter, side, option.ID, reason) })
		if option.Barred == "" {
			way = option.ID
		}
	}
	q.choose = func(s *sight.Sight) (string, view.Reason) {
		lastChance := encounter.Setup.Objective == view.Relief && side == attacker && t.Siege != nil && t.Siege.Left == 1
		desperate := way == view.Stand || lastChance || encounter.Setup.Objective == view.Storm
		stands, reason := ruler.Stands(s, s.Me.Character(force.Leader), odds, chance, desperate)
		if stands {
			return view.Stand, reason
		}
		return way, reason
	}
	return q
}

// prospects are a side's odds and its percent chance, by the rulers' own estimate.
func (e *Engine) prospects(encounter *state.Encounter, side int) (odds, chance int) {
	resolver := e.ResolverOf(encounter.Setup)
	a, d := resolver.Estimate(encounter.Setup)
	win, draw := resolver.Chance(encounter.Setup)
	if side == attacker {
		return orders.Odds(a, d), win
	}
	return orders.Odds(d, a), 100 - win - draw
}

// waysOut are a side's options besides fighting, the better last.
func (e *Engine) waysOut(encounter *state.Encounter, side int) []view.Option {
	t, realm := e.Triban(encounter.Triban), encounter.Forces[side].Realm
	withdraw := view.Option{ID: view.Withdraw, Label: "Withdraw", Note: "It is no defeat, and nobody is lost"}
	switch {
	case encounter.Raid():
		return nil
	case side == attacker || realm != t.Realm:
		return []view.Option{withdraw}
	case encounter.Setup.Objective == view.Storm:
		return nil
	}
	shelter := view.Option{ID: view.Shelter, Label: "Shelter behind the walls",
		Note: fmt.Sprintf("They hold for %s after this one, less against a siege train. Winter lifts a siege", words.Count(e.Rules.War.SiegeTurns, "turn"))}
	if withdraw.Note = "Your troops are saved, and " + e.TribanName(t.ID) + " is left to the enemy"; e.refuge(t, realm) == 0 {
		withdraw.Barred = "there is nowhere to fall back to"
	}
	if !e.Walled(t.ID) {
		shelter.Barred = e.TribanName(t.ID) + " has no walls"
	}
	return []view.Option{withdraw, shelter}
}

func (e *Engine) giveWay(encounter *state.Encounter, side int, way string, reason *view.Reason) {
	force, enemy := encounter.Forces[side], encounter.Forces[1-side]
	event := view.Event{Rule: "battle.offer", Outcome: "withdrew", Realm: force.Realm, Other: enemy.Realm, Triban: encounter.Triban,
		Character: force.Leader, Subject: enemy.Leader, Reason: reason, Cause: encounter.Cause, Detail: hordeName(encounter),
		Points: []int{encounter.Setup.Sides[attacker].Points(), encounter.Setup.Sides[defender].Points()}}
	if way == view.Shelter {
		event.Outcome = "sheltered"
	}
	cause := e.log(local, event)
	if encounter.Setup.Objective == view.Storm {
		e.callOff(force)
	} else {
		e.leaveField(encounter, side, way == view.Shelter, cause)
	}
	e.Wave = state.Without(e.Wave, encounter)
}

// callOff ends an assault, and leaves the siege standing.
func (e *Engine) callOff(force state.Force) {
	if armies := e.armiesOf(force); len(armies) > 0 && e.leader(armies[0]) != nil {
		e.leader(armies[0]).Order = nil
	}
}

func hordeName(encounter *state.Encounter) string {
	if encounter.Forces[attacker].Realm != 0 || encounter.Crown != 0 {
		return ""
	}
	return encounter.Setup.Sides[attacker].Name
}

// Why says how the armies of an encounter came to meet.
func (e *Engine) Why(encounter *state.Encounter) string {
	sides, place := encounter.Setup.Sides, encounter.Setup.Place
	led := sides[attacker].Name
	if c := sides[attacker].Commander; c != nil {
		led = c.Name + " of " + led
	}
	switch objective := encounter.Setup.Objective; {
	case encounter.Crown != 0:
		return fmt.Sprintf("The %s faction brings the %s faction to battle in %s.", led, sides[defender].Name, place)
	case encounter.Forces[attacker].Realm == 0:
		return fmt.Sprintf("%s fall on %s.", led, place)
	case objective == view.Plunder:
		return fmt.Sprintf("%s raids %s.", led, place)
	case objective == view.Storm:
		return fmt.Sprintf("%s storms the walls of %s.", led, place)
	case objective == view.Relief:
		return fmt.Sprintf("%s attacks the army of %s that besieges %s.", led, sides[defender].Name, place)
	case encounter.Forces[defender].Realm != e.Owner(encounter.Triban):
		return fmt.Sprintf("%s comes upon the army of %s in %s.", led, sides[defender].Name, place)
	case sides[defender].Name == place:
		return fmt.Sprintf("%s invades %s.", led, place)
	}
	return fmt.Sprintf("%s invades %s, which %s holds.", led, place, sides[defender].Name)
}

// Stakes says what hangs on an encounter.
func (e *Engine) Stakes(encounter *state.Encounter) string {
	id, place := encounter.Triban, encounter.Setup.Place
	holder, objective := e.holder(id), encounter.Setup.Objective
	winner := e.Realm(encounter.Forces[attacker].Realm)
	switch {
	case encounter.Crown != 0:
		return "The loser's nobles are hunted, and those who are caught give up their heirs, towns and bishops."
	case objective == view.Relief:
		return "If the attack succeeds, the siege of " + place + " is lifted."
	case encounter.Forces[defender].Realm != holder.ID:
		return "The loser must fall back."
	case winner == nil:
		return "If they win, " + place + " is at their mercy."
	case objective == view.Plunder:
		return "If the raiders win they carry off cards, and the more for a wide margin."
	case e.Walled(id) && objective != view.Storm:
		return "If the attack succeeds, " + place + " is besieged."
	case holder.Rank() == view.Lone && e.mayPayHomage(holder):
		return "If the attack succeeds, " + place + " must pay homage or fall."
	case holder.Rank() == view.Lone:
		return "If the attack succeeds, " + place + " falls, and its rulers with it."
	case winner.Rank() != view.Lone && (id == holder.Capital() || id == holder.LandOf(id).Capital):
		return "If the attack succeeds, the whole kingdom of " + holder.LandOf(id).Name + " submits."
	}
	return "If the attack succeeds, " + place + " passes to " + winner.Name + "."
}
