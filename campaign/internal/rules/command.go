package rules

import (
	"fmt"
	"slices"

	"triban/campaign/internal/battle"
	"triban/campaign/internal/state"
	"triban/campaign/view"
)

// commanding is the pause inside a battle that the player commands or watches.
type commanding struct {
	e         *Engine
	encounter *state.Encounter
	fight     battle.Fight
}

func (e *Engine) command(encounter *state.Encounter) pause {
	fight, err := e.openFight(encounter)
	if err != nil {
		e.failure = err
		return nil
	}
	return commanding{e, encounter, fight}
}

// takeToScreen opens a battle with the given sides in the player's hands. With neither, it is watched.
func (e *Engine) takeToScreen(encounter *state.Encounter, sides [2]bool) error {
	fight, err := e.openFight(encounter)
	if err != nil {
		return err
	}
	encounter.Manner, encounter.Commanded = state.OnScreen, sides
	commanding{e, encounter, fight}.keep(nil)
	return nil
}

func (c commanding) waits() bool { return true }

func (c commanding) watched() bool { return c.encounter.Commanded == [2]bool{} }

func (c commanding) prompt() view.Prompt {
	side, deciding := c.fight.Deciding()
	prompt := view.Prompt{Question: fmt.Sprintf("The battle of %s is over.", c.encounter.Setup.Place), Rule: "battle.result",
		Options: []view.Option{{ID: view.Done, Label: "Go back to the campaign"}}}
	switch {
	case deciding && c.watched():
		prompt.Question, prompt.Options = fmt.Sprintf("The generals fight the battle of %s.", c.encounter.Setup.Place), []view.Option{
			{ID: view.Next, Label: "Watch the next phase"},
			{ID: view.HandBattle, Label: "Skip to the end"},
			{ID: view.Command, Label: "Take command", Args: []view.Arg{c.e.sideArg(c.encounter)}}}
	case deciding:
		prompt = c.fight.Prompt()
	}
	prompt.Kind, prompt.Battle, prompt.Triban = view.AskMove, c.encounter.Setup.ID, c.encounter.Triban
	if !c.commands() {
		side = neither
	}
	seatOf(&prompt, c.encounter, side)
	return prompt
}

func (c commanding) commands() bool {
	_, deciding := c.fight.Deciding()
	return deciding && !c.watched()
}

func (c commanding) advice() []view.Advice {
	if c.commands() {
		return []view.Advice{c.fight.Advise(view.BestGeneral)}
	}
	return nil
}

func (c commanding) delegate() {
	c.e.failure = c.apply(view.Action{Option: c.prompt().Options[0].ID})
}

func (c commanding) apply(action view.Action) error {
	if c.commands() {
		blows, err := c.fight.Apply(action)
		if err == nil {
			c.keep(blows)
		}
		return err
	}
	args, err := checkAction(c.prompt().Options, action)
	if err != nil {
		return err
	}
	switch action.Option {
	case view.Done:
		finish(c.encounter, c.fight)
		c.e.change.Sealed = !c.watched()
		return nil
	case view.Next:
		c.playPhase()
	case view.HandBattle:
		battle.Finish(c.fight, view.BestGeneral, view.BestGeneral)
	case view.Command:
		c.encounter.Commanded = c.e.sidesTaken(c.encounter, args["side"])
	}
	c.keep(nil)
	return nil
}

// playPhase lets the generals play until the phase changes and something has been seen to happen. Both sides' deployment is one phase.
func (c commanding) playPhase() {
	before, blows := c.fight.Board(), 0
	for _, deciding := c.fight.Deciding(); deciding; _, deciding = c.fight.Deciding() {
		blows += len(c.fight.Play(view.BestGeneral))
		now := c.fight.Board()
		if blows > 0 && now.Phase != view.DeployPhase && (now.Round != before.Round || now.Active != before.Active || now.Phase != before.Phase) {
			return
		}
	}
}

// keep lets the other side's general reply, and stores the fight. Undo stops at a throw of the dice.
func (c commanding) keep(blows []view.Blow) {
	for side, ok := c.fight.Deciding(); ok && !c.watched() && !c.encounter.Commanded[side]; side, ok = c.fight.Deciding() {
		blows = append(blows, c.fight.Play(view.BestGeneral)...)
	}
	c.e.change.Sealed = slices.ContainsFunc(blows, view.Blow.Final)
	c.encounter.Fight, c.e.failure = c.fight.Marshal()
}

// OnScreen gives the battle that the player is commanding or watching, or nil.
func (e *Engine) OnScreen() (*state.Encounter, battle.Fight) {
	if c, ok := e.pause().(commanding); ok {
		return c.encounter, c.fight
	}
	return nil, nil
}
