package rules

import (
	"fmt"
	"slices"
	"strings"

	"triban/campaign/internal/sight"
	"triban/campaign/internal/state"
	"triban/campaign/internal/words"
	"triban/campaign/view"
	"triban/data"
)

// A question is a pause with a few answers that take no arguments.
type question struct {
	e *Engine
	view.Prompt
	deeds []deed
	// choose is the computer's answer: the id of an open option.
	choose func(*sight.Sight) (string, view.Reason)
}

// A deed is what an answer does. The reason is nil when a person gave it.
type deed func(reason *view.Reason)

func (e *Engine) ask(realm view.RealmID, rule view.RuleID, format string, args ...any) *question {
	return &question{e: e, Prompt: view.Prompt{
		Who: realm.String(), Kind: view.AskChoice, Realm: realm, Rule: rule, Question: fmt.Sprintf(format, args...)}}
}

func (q *question) offer(option view.Option, do deed) {
	q.Options, q.deeds = append(q.Options, option), append(q.deeds, do)
}

// yesOrNo lets the computer choose between two answers.
func (q *question) yesOrNo(yes, no string, decide func(*sight.Sight) (bool, view.Reason)) pause {
	q.choose = func(s *sight.Sight) (string, view.Reason) {
		agreed, reason := decide(s)
		if option, _ := q.Option(yes); agreed && option.Barred == "" {
			return yes, reason
		}
		return no, reason
	}
	return q
}

// waits is false when there is nothing to choose between.
func (q *question) waits() bool {
	seat := q.e.Seat(q.Realm)
	if q.Faction != 0 {
		seat = q.e.FactionSeat(q.Faction)
	}
	open := state.Filter(q.Options, func(o view.Option) bool { return o.Barred == "" })
	return !q.e.auto && !q.e.penned && seat == view.ByPlayer && len(open) > 1
}

func (q *question) prompt() view.Prompt { return q.Prompt }

func (q *question) decide() (string, view.Reason) {
	return q.choose(q.e.sight(q.e.Realm(q.Realm)))
}

func (q *question) advice() []view.Advice {
	id, reason := q.decide()
	option, _ := q.Option(id)
	return []view.Advice{{Action: view.Action{Option: id}, Label: option.Label, Why: words.Why(&reason, q.e)}}
}

func (q *question) apply(action view.Action) error {
	if _, err := checkAction(q.Options, action); err != nil {
		return err
	}
	q.settle(action.Option, nil)
	return nil
}

func (q *question) delegate() {
	id, reason := q.decide()
	q.settle(id, &reason)
}

func (q *question) settle(id string, reason *view.Reason) {
	q.e.pop()
	q.deeds[slices.IndexFunc(q.Options, func(o view.Option) bool { return o.ID == id })](reason)
}

func refuse(format string, args ...any) error { return view.Refusal(fmt.Sprintf(format, args...)) }

// checkAction refuses an action that is not one of the open options with its
// arguments. It gives the arguments with each choice as its id.
func checkAction(options []view.Option, action view.Action) (arguments, error) {
	option, ok := view.Prompt{Options: options}.Option(action.Option)
	switch {
	case !ok:
		return nil, unknownOption(options, action.Option)
	case option.Barred != "":
		return nil, refuse("%s is not open now: %s.", option.ID, option.Barred)
	}
	return checkArguments(option, action.Args)
}

func unknownOption(options []view.Option, id string) error {
	ids := slices.Clone(generalIDs)
	for _, option := range options {
		ids = append(ids, option.ID)
	}
	if likely, ok := data.Likely(strings.ToLower(id), ids); ok {
		return refuse("There is no option %q now. Did you mean %s?", id, likely)
	}
	return refuse("There is no option %q now. The prompt lists those that there are.", id)
}
