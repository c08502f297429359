package rules

import (
	"context"
	"fmt"
	"slices"

	"triban/campaign/internal/battle"
	"triban/campaign/internal/sight"
	"triban/campaign/internal/state"
	"triban/campaign/internal/words"
	"triban/campaign/view"
)

// askBattle pauses for a battle that the player is to decide on, is commanding, or has on the table.
// Any other is left for the generals.
func (e *Engine) askBattle(step state.Step) pause {
	encounter := e.Encounter(step.Battle)
	if encounter == nil || encounter.Result != nil || encounter.Manner == state.ByGenerals {
		return nil
	}
	if e.auto {
		if !e.stopsAt(encounter) {
			return nil
		}
		encounter.Held = true
	}
	switch {
	case encounter.Manner == state.OnScreen:
		return e.command(encounter)
	case encounter.Manner == state.OnTable:
		return tabled{e, encounter}
	case encounter.Held || e.putToPlayer(encounter):
		return e.pend(encounter)
	}
	return nil
}

func (e *Engine) inSight(encounter *state.Encounter) bool {
	return encounter.Held || e.host(encounter) != neither || sight.OfPlayer(e.State, false).Sees(encounter.Triban)
}

// caredFor reports whether a battle is in sight, and of a realm that the player rules or follows.
func (e *Engine) caredFor(encounter *state.Encounter) bool {
	cares := func(f state.Force) bool {
		return e.Played(f.Realm) || e.Leads(f.Faction) || e.Follows(f.Realm) || e.Follows(encounter.Crown)
	}
	return slices.ContainsFunc(encounter.Forces[:], cares) && e.inSight(encounter)
}

// lopsidedness is the stronger side's strength as a percentage of the weaker's.
func (e *Engine) lopsidedness(encounter *state.Encounter) int {
	odds, _ := e.prospects(encounter, 1-e.weaker(encounter))
	return odds
}

func smallerSide(encounter *state.Encounter) int {
	return min(len(encounter.Setup.Sides[attacker].Units), len(encounter.Setup.Sides[defender].Units))
}

// putToPlayer reports whether the player's habits have a battle asked about.
func (e *Engine) putToPlayer(encounter *state.Encounter) bool {
	habits := e.Player.Habits
	if encounter.Raid() {
		return (habits.Raids || encounter.Led) && e.caredFor(encounter)
	}
	return e.caredFor(encounter) && smallerSide(encounter) >= habits.Small && (habits.Lopsided == 0 || e.lopsidedness(encounter) < habits.Lopsided)
}

// stopsAt reports whether playing out is to stop at a battle. Of a turn's battles, the player's own come first.
func (e *Engine) stopsAt(encounter *state.Encounter) bool {
	own := func(other *state.Encounter) bool { return e.host(other) != neither && e.sought(other) }
	return e.sought(encounter) && (e.host(encounter) != neither || !slices.ContainsFunc(e.Wave, own))
}

// sought reports whether a battle is of the kind that playing out looks for. An umpire who follows nobody cares for all.
func (e *Engine) sought(encounter *state.Encounter) bool {
	const fightingChance, worthATable = 25, 5
	if encounter.Raid() || e.until != closeBattle {
		return !encounter.Raid() && e.until == anyBattle
	}
	cared := e.caredFor(encounter) || e.Umpired() && len(e.Player.Followed)+len(e.Player.Factions) == 0
	_, underdog := e.prospects(encounter, e.weaker(encounter))
	return cared && hordeName(encounter) == "" && underdog >= fightingChance && smallerSide(encounter) >= max(worthATable, e.Player.Habits.Small) &&
		e.evenlyMatched(encounter)
}

// evenlyMatched tries a battle with other dice, as the rulers' guess knows nothing of the ground.
// It is even if each side wins at least three for the other's five.
func (e *Engine) evenlyMatched(encounter *state.Encounter) bool {
	const trials = 40
	results, err := battle.Rehearse(context.Background(), e.ResolverOf(encounter.Setup), encounter.Setup, e.Numbers(), trials)
	wins := map[view.Winner]int{}
	for _, result := range results {
		wins[result.Winner]++
	}
	won, lost := wins[view.AttackerWon], wins[view.DefenderWon]
	return err == nil && 5*min(won, lost) >= 3*max(won, lost)
}

// Pending gives the battles in sight that may still be fought in any manner, the one asked about first.
func (e *Engine) Pending() []*state.Encounter {
	top := e.top()
	if top.Kind != battleStep {
		return nil
	}
	others := state.Filter(e.Wave, func(other *state.Encounter) bool {
		return other.Setup.ID != top.Battle && other.Result == nil && other.Manner != state.ByGenerals && e.inSight(other)
	})
	return append([]*state.Encounter{e.Encounter(top.Battle)}, others...)
}

// A pending battle waits for the player to say how it is to be fought.
type pending struct {
	*question
	encounter *state.Encounter
}

func (e *Engine) pend(encounter *state.Encounter) pause {
	stand := view.Option{ID: view.Stand, Label: "Let the computer fight it"}
	fight := func() { encounter.Manner = state.ByGenerals }
	var q *question
	if host := e.host(encounter); host != neither && encounter.Crown == 0 {
		q = e.standOrGo(encounter, host, stand, fight)
	} else {
		q = e.ask(0, "battle.result", "%s How is it to be fought?", e.Why(encounter))
		q.Triban, q.Battle = encounter.Triban, encounter.Setup.ID
		seatOf(&q.Prompt, encounter, host)
		q.offer(stand, func(*view.Reason) { fight() })
	}
	q.Kind = view.AskBattle
	return pending{q, encounter}
}

// seatOf addresses a prompt to one side of a battle. With neither, or a horde, it is the umpire's.
func seatOf(prompt *view.Prompt, encounter *state.Encounter, side int) {
	prompt.Who = view.Umpire
	if side == neither {
		return
	}
	switch force := encounter.Forces[side]; {
	case force.Faction != 0:
		prompt.Who, prompt.Realm, prompt.Faction = force.Faction.String(), encounter.Crown, force.Faction
	case force.Realm != 0:
		prompt.Who, prompt.Realm = force.Realm.String(), force.Realm
	}
}

func (p pending) waits() bool { return true }

func (p pending) prompt() view.Prompt {
	prompt, side := p.Prompt, []view.Arg{p.e.sideArg(p.encounter)}
	prompt.Options = slices.Concat(p.Options[:1], []view.Option{
		{ID: view.Watch, Label: "Watch it", Note: "The generals fight it on screen, and you may take over"},
		{ID: view.Command, Label: "Command it", Note: "On screen, with a general's proposal for every move", Args: side},
		{ID: view.Table, Label: "Take it to the table", Note: "With your own rules and figures. It can wait for weeks", Args: side},
	}, p.Options[1:], p.pickOption(), []view.Option{p.e.reportOption()})
	return prompt
}

func (p pending) pickOption() []view.Option {
	others := p.e.Pending()[1:]
	if len(others) == 0 {
		return nil
	}
	return []view.Option{{ID: view.Pick, Label: "Turn to another battle", Args: []view.Arg{p.e.battleArg(others)}}}
}

func (e *Engine) battleArg(encounters []*state.Encounter) view.Arg {
	arg := view.Arg{Name: "battle", Kind: view.ArgWord}
	for _, encounter := range encounters {
		_, chance := e.prospects(encounter, attacker)
		sides := encounter.Setup.Sides
		strength := fmt.Sprintf("%d units against %d", len(sides[attacker].Units), len(sides[defender].Units))
		if encounter.Setup.Raid != nil {
			strength = fmt.Sprintf("%d gold against %d", sides[attacker].Purse, sides[defender].Purse)
		}
		arg.Choices = append(arg.Choices, view.Choice{ID: encounter.Setup.ID.String(), Label: e.Why(encounter),
			Note: strength + "; the attacker wins " + words.InTen(chance)})
	}
	return arg
}

// sideArg lists the player's own side first.
func (e *Engine) sideArg(encounter *state.Encounter) view.Arg {
	sides := encounter.Setup.Sides
	choices := []view.Choice{
		{ID: string(view.AttackerWon), Label: sides[attacker].Name, Note: "the attacker"},
		{ID: string(view.DefenderWon), Label: sides[defender].Name, Note: "the defender"},
		{ID: "both", Label: "Both sides"}}
	if host := e.host(encounter); host != neither {
		choices[host].Note += ", and your own"
		choices[attacker], choices[host] = choices[host], choices[attacker]
	}
	return view.Arg{Name: "side", Kind: view.ArgWord, Optional: true, Label: "Which side you take", Choices: choices}
}

// sidesTaken reads a side argument. Without one the player takes the host's side, or else the attacker's.
func (e *Engine) sidesTaken(encounter *state.Encounter, side string) [2]bool {
	if side == "" {
		defends := e.host(encounter) == defender
		return [2]bool{!defends, defends}
	}
	return [2]bool{side != string(view.DefenderWon), side != string(view.AttackerWon)}
}

func (p pending) advice() []view.Advice {
	if p.choose == nil {
		return []view.Advice{{Action: view.Action{Option: view.Stand}, Label: p.Options[0].Label, Why: "Neither side can avoid it now."}}
	}
	return p.question.advice()
}

// delegate fights a battle that was held for the player, as its sides have had their chance to give way.
func (p pending) delegate() {
	if p.encounter.Held || p.choose == nil {
		p.settle(view.Stand, nil)
		return
	}
	p.question.delegate()
}

func (p pending) apply(action view.Action) error {
	args, err := checkAction(p.prompt().Options, action)
	if err != nil {
		return err
	}
	switch action.Option {
	case view.Watch:
		return p.e.takeToScreen(p.encounter, [2]bool{})
	case view.Command:
		return p.e.takeToScreen(p.encounter, p.e.sidesTaken(p.encounter, args["side"]))
	case view.Table:
		p.encounter.Manner, p.encounter.Commanded = state.OnTable, p.e.sidesTaken(p.encounter, args["side"])
	case view.Pick:
		picked := p.e.Encounter(args.battle("battle"))
		p.encounter.Held, picked.Held = false, true
		p.e.then(state.Step{Kind: battleStep, Battle: picked.Setup.ID})
	case view.Report:
		return p.e.takeResult(args)
	default:
		p.settle(action.Option, nil)
	}
	return nil
}
