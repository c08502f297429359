package rules

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"triban/campaign/internal/dice"
	"triban/campaign/view"
)

// A redoing is the argument of edit.dice: an action, and the umpire's changes to its dice, oldest first.
type redoing struct {
	Action  view.Action `json:"action"`
	Changes []rethrow   `json:"changes"`
}

// A rethrow is one change: of an event's dice, or of a battle's.
type rethrow struct {
	Fixes []dice.Fix  `json:"fixes"`
	Rule  view.RuleID `json:"rule"`
	Was   []int       `json:"was,omitzero"`
	// Entered is true when the faces are those of real dice.
	Entered   bool             `json:"entered,omitzero"`
	Realm     view.RealmID     `json:"realm,omitzero"`
	Triban    view.TribanID    `json:"triban,omitzero"`
	Character view.CharacterID `json:"character,omitzero"`
}

func readRedoing(action view.Action) (r redoing, err error) {
	if action.Option != view.EditDice {
		return redoing{Action: action}, nil
	}
	if json.Unmarshal([]byte(action.Args["again"]), &r) != nil || len(r.Changes) == 0 {
		err = refuse("%s is made by throwing an event's dice again, and cannot be typed.", view.EditDice)
	}
	return r, err
}

func (r redoing) action() view.Action {
	if len(r.Changes) == 0 {
		return r.Action
	}
	text, _ := json.Marshal(r) // plain data always encodes
	return view.Action{Option: view.EditDice, Args: map[string]string{"again": string(text)}}
}

// Unthrown gives the action that an edit.dice was before its latest change.
func Unthrown(action view.Action) (view.Action, bool) {
	r, err := readRedoing(action)
	if err != nil || len(r.Changes) == 0 {
		return action, false
	}
	r.Changes = r.Changes[:len(r.Changes)-1]
	return r.action(), true
}

// redo does an action with the umpire's dice, and logs each change that came up.
func (e *Engine) redo(action view.Action) error {
	r, err := readRedoing(action)
	if err != nil {
		return err
	}
	turn, hand := e.Turn, &dice.Hand{Used: map[int]bool{}}
	for _, change := range r.Changes {
		hand.Fixes = append(hand.Fixes, change.Fixes...)
	}
	e.hand = hand
	if err := e.act(r.Action); err != nil {
		return err
	}
	// The changes belong to the turn in which the dice were thrown, though that may have ended.
	turn, e.Turn = e.Turn, turn
	first := 0
	for _, change := range r.Changes {
		if hand.Used[first] {
			pen{e}.noteRethrow(change)
		}
		first += len(change.Fixes)
	}
	e.Turn = turn
	return nil
}

func (p pen) noteRethrow(change rethrow) {
	event := view.Event{Realm: change.Realm, Triban: change.Triban, Character: change.Character,
		Detail: fmt.Sprintf("%s (%s)", strings.Trim(fmt.Sprint(change.Was), "[]"), change.Rule)}
	if change.Was == nil {
		p.note(public, "refought", view.Event{Triban: change.Triban})
		return
	}
	for _, fix := range change.Fixes {
		event.Rolls = append(event.Rolls, fix.Face)
	}
	if change.Entered {
		p.note(secret, "entered", event)
	} else {
		p.note(secret, "rethrown", event)
	}
}

// Rethrow gives an action that does again one which logged an event, with that event's dice thrown anew, or showing
// the faces given. The engine must stand as it did before the action, and must be thrown away afterwards.
func (e *Engine) Rethrow(action view.Action, id view.EventID, faces []int) (view.Action, error) {
	defer e.forgetAction()
	r, err := readRedoing(action)
	if err == nil {
		err = e.redo(action)
	}
	if err != nil {
		return action, err
	}
	at := slices.IndexFunc(e.change.Events, func(event view.Event) bool { return event.ID == id && event.Rule != view.PenRule })
	if at < 0 {
		return action, refuse("Event %d threw no dice that can be thrown again.", id)
	}
	event, fresh := e.change.Events[at], e.Dice.For(e.change.Events[at].Turn, string(view.PenRule), int(id), len(r.Changes))
	change := rethrow{Rule: event.Rule, Realm: event.Realm, Triban: event.Triban, Character: event.Character, Entered: len(faces) > 0}
	if event.Rule == "battle.result" {
		err = e.refight(&change, event, &fresh)
	} else {
		err = change.fix(e.hand.Find(int(id), string(event.Rule), event.Rolls), faces, &fresh)
	}
	r.Changes = append(r.Changes, change)
	return r.action(), err
}

func (change *rethrow) fix(thrown []dice.Thrown, faces []int, fresh *dice.Dice) error {
	switch {
	case len(thrown) == 0:
		return refuse("That event (%s) threw no dice. Its cause may have: the log shows each event's dice.", change.Rule)
	case len(faces) > 0 && len(faces) != len(thrown):
		return refuse("That throw is of %dD%d. Give a number for each die, not %d.", len(thrown), thrown[0].Sides, len(faces))
	}
	for i, die := range thrown {
		change.Was = append(change.Was, die.Face)
		if die.Face = fresh.Die(die.Sides); len(faces) > 0 {
			die.Face = faces[i]
		}
		if die.Face < 1 || die.Face > die.Sides {
			return refuse("A D%d cannot show %d.", die.Sides, die.Face)
		}
		change.Fixes = append(change.Fixes, die.Fix)
	}
	return nil
}

// refight gives new dice to a battle that the generals fought.
func (e *Engine) refight(change *rethrow, result view.Event, fresh *dice.Dice) error {
	at := slices.IndexFunc(e.change.Battles, func(b view.BattleRecord) bool { return b.Setup.ID == result.Battle })
	switch {
	case change.Entered:
		return refuse("A battle is many dice. Fight it again with no numbers, or undo and take it to your table.")
	case at < 0 || !slices.Contains(e.hand.Fought, e.change.Battles[at].Setup.Seed):
		return refuse("The computer did not fight that battle in the same action. Undo to go back to it.")
	}
	change.Fixes = []dice.Fix{{Run: e.change.Battles[at].Setup.Seed, Seed: fresh.Uint64()}}
	return nil
}
