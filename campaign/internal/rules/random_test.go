package rules_test

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"testing"

	"triban/campaign/internal/rules"
	"triban/campaign/internal/sample"
	"triban/campaign/internal/state"
	"triban/campaign/view"
	"triban/data"
)

var (
	gamesAsked = flag.Int("games", 0, "games of random play, in place of the sample")
	firstGame  = flag.Int("first-game", 1, "the seed of the first of them")
	actions    = flag.Int("actions", 120, "actions in each of them")
)

func games() int { return cmp.Or(*gamesAsked, sample.Of(2, 4)) }

func TestFullRandomPlay(t *testing.T) { eachGame(t, person.newGame, playAtRandom) }

func TestFullRandomPlayOfRoses(t *testing.T) { eachGame(t, person.newRoses, playAtRandom) }

func TestFullRandomPlayOfADispute(t *testing.T) { eachGame(t, person.newDispute, playAtRandom) }

// playAtRandom stops soon after the end of a crown war that the game began in.
func playAtRandom(t *testing.T, p person, e *rules.Engine) {
	const afterTheWar = 10
	divided := len(e.Divided()) > 0
	for left := *actions; left > 0; left-- {
		if divided && len(e.Divided()) == 0 {
			left = min(left, afterTheWar)
		}
		prompt := e.Prompt()
		checkPrompt(t, prompt)
		action := p.answer(e, prompt)
		if mismatched(t, e, action) {
			continue
		}
		// A fight drawn by lot is nothing that the field resolver could reopen.
		if !p.oneIn(4) || prompt.Kind == view.AskMove {
			apply(t, e, action)
			continue
		}
		before := encode(t, e)
		lookAround(t, e, prompt)
		mustRefuse(t, e, p.blunder(prompt))
		if !bytes.Equal(before, encode(t, e)) {
			t.Fatalf("turn %d: a look or a refusal changed the state", e.Turn)
		}
		takeAdvice(t, reopen(t, e))
		twin := reopen(t, e)
		mine, its := apply(t, e, action), apply(t, twin, action)
		if e.Digest() != twin.Digest() || asJSON(t, mine) != asJSON(t, its) {
			t.Fatalf("turn %d: %v has another result in a game that was reopened", e.Turn, action)
		}
	}
}

// mismatched reports a card or an heir that cannot go to the noble chosen, though each choice is open. It must change nothing.
func mismatched(t *testing.T, e *rules.Engine, action view.Action) bool {
	t.Helper()
	if action.Option != view.GiveCard && action.Option != view.Escort {
		return false
	}
	if _, err := reopen(t, e).Apply(action); err == nil {
		return false
	}
	before := encode(t, e)
	mustRefuse(t, e, action)
	same(t, "the state after a refusal", encode(t, e), before)
	return true
}

// The computer makes the great realms, sieges and federations that a random person seldom reaches.
func TestFullRandomPlayLateInTheGame(t *testing.T) {
	eachGame(t, person.newGame, func(t *testing.T, p person, e *rules.Engine) {
		for e.Turn < *actions/2 {
			prompt := e.Prompt()
			checkPrompt(t, prompt)
			switch {
			case prompt.Kind == view.AskWatch && p.oneIn(3):
				apply(t, e, do(view.SetSeat, "realm", pick(p, e.Realms...).ID, "seat", view.ByPlayer))
			case prompt.Kind == view.AskOrders && !p.oneIn(5):
				apply(t, e, do(view.Delegate))
			default:
				if action := p.answer(e, prompt); !mismatched(t, e, action) {
					apply(t, e, action)
				}
			}
		}
	})
}

func TestEveryOpenChoiceIsAccepted(t *testing.T) {
	for seed := range uint64(max(games()/4, 1)) {
		p := newPerson(seed)
		e, _ := begin(t, generated(t, 9), seed)
		for e.Turn < 8*int(seed%5) {
			apply(t, e, do(view.PlayOut))
		}
		e.Enthrone(pick(p, e.Realms...).ID)
		for _, option := range state.Filter(e.Prompt().Options, func(o view.Option) bool { return o.Barred == "" }) {
			for _, action := range everyTarget(p, option) {
				twin := reopen(t, e)
				apply(t, twin, action)
				apply(t, twin, do(view.PlayOut))
			}
		}
	}
}

func everyTarget(p person, option view.Option) []view.Action {
	if len(option.Args) == 0 {
		return []view.Action{p.fill(option)}
	}
	var all []view.Action
	for _, choice := range option.Args[0].Choices {
		if action := p.fill(option); choice.Barred == "" {
			action.Args[option.Args[0].Name] = choice.ID
			all = append(all, action)
		}
	}
	return all
}

func eachGame(t *testing.T, start func(person, testing.TB) (*rules.Engine, []string), play func(*testing.T, person, *rules.Engine)) {
	for seed := *firstGame; seed < *firstGame+games(); seed++ {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			p := newPerson(uint64(seed))
			e, house := start(p, t)
			defer func() {
				if cause := recover(); cause != nil {
					t.Errorf("panic in turn %d: %v\n%s", e.Now(), cause, debug.Stack())
				}
				if t.Failed() {
					t.Logf("%d Tribans, house rules %v", len(e.Tribans), house)
				}
			}()
			must(t, e.Check())
			play(t, p, e)
		})
	}
}

// do makes an action of an option and the names and values of its arguments.
func do(option any, args ...any) view.Action {
	action := view.Action{Option: fmt.Sprint(option), Args: map[string]string{}}
	for pair := range slices.Chunk(args, 2) {
		action.Args[fmt.Sprint(pair[0])] = fmt.Sprint(pair[1])
	}
	return action
}

// apply takes an action that must be accepted, and must leave the world whole and its history in order.
func apply(tb testing.TB, e *rules.Engine, action view.Action) view.Change {
	tb.Helper()
	turn, last := e.Turn, e.Last.Event
	change, err := e.Apply(action)
	if err = errors.Join(err, e.Check()); err != nil {
		tb.Fatalf("turn %d: %v: %v", turn+1, action, err)
	}
	if ended := e.Turn - turn; ended > 1 || change.TurnEnded != (ended == 1) {
		tb.Fatalf("turn %d: %v ended %d turns, and TurnEnded is %v", turn+1, action, ended, change.TurnEnded)
	}
	for i, event := range change.Events {
		if event.ID != last+view.EventID(i+1) || event.Cause >= event.ID || event.Turn != turn+1 || !explained()[event.Rule] {
			tb.Fatalf("turn %d: %v: this event is out of order, or its rule has no text: %+v", turn+1, action, event)
		}
	}
	return change
}

func mustRefuse(t *testing.T, e *rules.Engine, action view.Action) {
	t.Helper()
	_, err := e.Apply(action)
	if refusal, ok := errors.AsType[view.Refusal](err); !ok || !strings.ContainsAny(string(refusal[len(refusal)-1:]), ".?") {
		t.Fatalf("turn %d: %v gave %v, and should be refused in a sentence", e.Now(), action, err)
	}
}

func checkPrompt(t *testing.T, prompt view.Prompt) {
	t.Helper()
	first := prompt.Options[0]
	if first.Barred != "" || slices.ContainsFunc(first.Args, func(arg view.Arg) bool { return !arg.Optional }) {
		t.Fatalf("the first option of %q is %+v", prompt.Question, first)
	}
	if prompt.Who == "" || prompt.Question == "" || strings.Contains(prompt.Question, "{") || !explained()[prompt.Rule] {
		t.Fatalf("%q, put to %q under the rule %q, is no proper question", prompt.Question, prompt.Who, prompt.Rule)
	}
	met := map[string]bool{}
	for _, option := range prompt.Options {
		if met[option.ID] || option.Label == "" {
			t.Fatalf("%q has the option %s twice, or with no label", prompt.Question, option.ID)
		}
		met[option.ID] = true
	}
}

// lookAround asks for all that a screen might show.
func lookAround(t *testing.T, e *rules.Engine, prompt view.Prompt) {
	t.Helper()
	if fogged, all := e.View(false), e.View(true); len(fogged.Realms) != len(all.Realms) {
		t.Fatalf("the fog shows %d of %d realms", len(fogged.Realms), len(all.Realms))
	}
	if plans := e.Plans(); prompt.Kind == view.AskOrders && len(plans) != 3 {
		t.Fatalf("there are %d plans", len(plans))
	}
	if _, ok := e.ShowEncounter(prompt.Battle); ok != (prompt.Battle != 0) {
		t.Fatalf("turn %d: %q is about %v, which is not shown", e.Now(), prompt.Question, prompt.Battle)
	}
	for _, advice := range e.Advice() {
		if advice.Label == "" || advice.Why == "" || strings.Contains(advice.Why, "{") {
			t.Fatalf("this advice lacks its words: %+v", advice)
		}
	}
}

// takeAdvice follows every line of the advice.
func takeAdvice(t *testing.T, e *rules.Engine) {
	t.Helper()
	for _, advice := range e.Advice() {
		apply(t, e, advice.Action)
	}
}

func asJSON(tb testing.TB, value any) string {
	tb.Helper()
	text, err := json.Marshal(value)
	must(tb, err)
	return string(text)
}

func encode(tb testing.TB, e *rules.Engine) []byte { return []byte(asJSON(tb, e.State)) }

// reopen gives the game as it would be after closing it and opening it again.
func reopen(tb testing.TB, e *rules.Engine) *rules.Engine {
	tb.Helper()
	s, err := state.Decode(e.Charted(), encode(tb, e))
	must(tb, err)
	twin, err := rules.Resume(s)
	must(tb, err)
	twin.Resolver, twin.Lore, twin.Raids, twin.Dice = e.Resolver, e.Lore, e.Raids, e.Dice
	return twin
}

// explained holds the ids of the rules that have a text for players.
var explained = sync.OnceValue(func() map[view.RuleID]bool {
	ids := map[view.RuleID]bool{}
	for _, text := range data.RuleTexts() {
		ids[view.RuleID(text.ID)] = true
	}
	return ids
})
