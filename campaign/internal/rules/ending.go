package rules

import (
	"fmt"

	"triban/campaign/internal/state"
	"triban/campaign/internal/words"
	"triban/campaign/view"
)

// endTurn leaves the world whole, and the game at rest.
func (e *Engine) endTurn(step state.Step) {
	e.tidy(step)
	e.takeAim()
	e.judge()
	e.Turn, e.Marching, e.change.TurnEnded = e.Turn+1, nil, true
}

// tidy brings routes, contacts, colours and orders into line with the borders.
func (e *Engine) tidy(step state.Step) {
	e.closeRoutes(step.Cause)
	e.makeContacts()
	e.recolour()
	for _, r := range e.Realms {
		for _, c := range r.Characters {
			e.review(r, c)
		}
	}
}

// review ends an order that the turn has made impossible, so that the player sees the character idle.
func (e *Engine) review(r *state.Realm, c *state.Character) {
	if c.Order == nil {
		return
	}
	t := e.task(r, c)
	if c.Order.Kind == view.March && t.event.Other != 0 && !e.AtWar(r.ID, t.event.Other) {
		t.lapse("the realms are at peace")
		return
	}
	t.lapses()
}

// progress gives how far a realm has come towards the goal, and how far it must.
func (e *Engine) progress(r *state.Realm) (have, need int) { return e.towards(e.Goal, r) }

func (e *Engine) towards(goal view.Goal, r *state.Realm) (have, need int) {
	switch goal {
	case view.GoalScenario:
		if e.victorious(r) {
			return 1, 1
		}
	case view.GoalCrown:
		return min(r.Size(), 2), 2
	case view.GoalEmpire:
		return min(len(r.Lands), 2), 2
	case view.GoalShare:
		return r.Size(), max((len(e.Tribans)*e.Rules.Time.GoalShare+99)/100, 2)
	case view.GoalBank:
		return r.Cards, e.Rules.Time.GoalBank
	}
	return 0, 1
}

// judge ends the campaign when a realm of the player's, or for an umpire any, has reached the goal, or the years are up (time.end).
func (e *Engine) judge() {
	if e.Ending != "" {
		return
	}
	for _, r := range e.Realms {
		if have, need := e.progress(r); have >= need && (e.Umpired() || e.Played(r.ID)) {
			e.Ending = state.Won
			e.log(public, view.Event{Rule: "time.end", Outcome: "won", Realm: r.ID, Character: r.Ruler().ID, Detail: string(e.Goal)})
			return
		}
	}
	if e.Years > 0 && e.Now() >= e.Years*view.TurnsInYear {
		e.Ending = state.Elapsed
		e.log(public, view.Event{Rule: "time.end", Outcome: "elapsed", Count: new(e.Years)})
	}
}

// ending is the rest of a campaign that is over.
type ending struct{ e *Engine }

func (end ending) waits() bool           { return true }
func (end ending) advice() []view.Advice { return nil }

// delegate carries on past what ended the campaign.
func (end ending) delegate() {
	if end.e.Ending == state.Won {
		end.e.Goal = view.NoGoal
	}
	if end.e.Turn >= end.e.Years*view.TurnsInYear {
		end.e.Years = 0
	}
	end.e.Ending = ""
}

func (end ending) prompt() view.Prompt {
	question := fmt.Sprintf("The campaign has run its %s.", words.Count(end.e.Years, "year"))
	switch {
	case end.e.Ending != state.Elapsed && end.e.Goal == view.NoGoal:
		question = fmt.Sprintf("The war is over, and %s has the throne.", end.e.Realms[0].Ruler().Name)
		if end.e.Ending != state.Settled {
			question += fmt.Sprintf(" Your faction has %s.", end.e.Ending)
		}
	case end.e.Ending == state.Won:
		question = "The goal has been reached, and the campaign is won."
	}
	return view.Prompt{Who: view.Umpire, Kind: view.AskOver, Rule: "time.end", Question: question,
		Options: []view.Option{{ID: view.CarryOn, Label: "Play on all the same"}}}
}

func (end ending) apply(action view.Action) error {
	_, err := checkAction(end.prompt().Options, action)
	if err == nil {
		end.delegate()
	}
	return err
}
