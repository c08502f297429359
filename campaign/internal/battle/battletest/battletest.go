// Package battletest holds any resolver to the battle contract, by playing it at random.
package battletest

import (
	"bytes"
	"encoding/json"
	"errors"
	"reflect"
	"regexp"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"triban/campaign/internal/battle"
	"triban/campaign/internal/dice"
	"triban/campaign/view"
	"triban/data"
)

// mostPrompts is far more than any battle needs.
const mostPrompts = 5000

// A trial plays one fight straight through, and beside it one that is stored and resumed at every prompt.
type trial struct {
	*testing.T
	resolver battle.Resolver
	setup    view.Setup
	straight battle.Fight
	dice     dice.Dice
}

// Conform plays a battle to its end with answers drawn from the set-up's seed, and checks the contract at every prompt.
func Conform(t *testing.T, resolver battle.Resolver, setup view.Setup) {
	fight, err := resolver.Start(setup, new(data.DefaultScenario().Rules))
	if err != nil {
		t.Fatal(err)
	}
	tr := trial{t, resolver, setup, fight, dice.Seed(setup.Seed).For(0, "battletest")}
	state := tr.marshal(fight)
	tr.checkOlderState(state)
	for range mostPrompts {
		if _, deciding := fight.Deciding(); !deciding {
			tr.checkEnd(state)
			return
		}
		state = tr.step(state)
	}
	t.Fatalf("the battle has not ended after %d prompts", mostPrompts)
}

var storedNumbers = regexp.MustCompile(`"rules":\{[^{}]+\}`)

// checkOlderState resumes a state as an earlier version would have stored it, without the numbers that have come since.
func (tr *trial) checkOlderState(state []byte) {
	older := storedNumbers.ReplaceAll(state, []byte(`"rules":{}`))
	tr.same("whether the state holds its numbers", true, len(older) < len(state))
	tr.same("a state without its numbers", string(state), string(tr.marshal(tr.resume(older))))
}

func (tr *trial) marshal(fight battle.Fight) []byte {
	state, err := fight.Marshal()
	if err != nil {
		tr.Fatal(err)
	}
	return state
}

func (tr *trial) resume(state []byte) battle.Fight {
	fight, err := tr.resolver.Resume(state)
	if err != nil {
		tr.Fatal(err)
	}
	return fight
}

func (tr *trial) same(what string, want, got any) {
	tr.Helper()
	if !reflect.DeepEqual(want, got) {
		tr.Fatalf("%s (-want +got):\n%s", what, cmp.Diff(want, got))
	}
}

// step answers one prompt. Only the resumed fight is asked questions, so any that changes it shows.
func (tr *trial) step(state []byte) []byte {
	resumed := tr.resume(state)
	prompt := resumed.Prompt()
	tr.checkPrompt(prompt)
	if side, _ := resumed.Deciding(); side < 0 || side >= len(tr.setup.Sides) {
		tr.Fatalf("side %d of %d is to decide", side+1, len(tr.setup.Sides))
	}
	tr.checkBoard(resumed)
	tr.tryNonsense(resumed, prompt)

	var want []view.Blow
	action := tr.randomAction(prompt)
	if tr.dice.Pick(3) > 0 || resumed.Preview(action).Barred != "" {
		tr.mustAgree(resumed, action)
		general := dice.One(&tr.dice, []view.General{view.RandomGeneral, view.SimpleGeneral, view.BestGeneral})
		action, want = tr.advice(resumed, general), append([]view.Blow{}, tr.straight.Play(general)...)
	} else {
		want = tr.apply(tr.straight, action)
	}
	tr.same("the blows of "+action.String(), want, tr.apply(resumed, action))
	state = tr.marshal(resumed)
	if !bytes.Equal(state, tr.marshal(tr.straight)) {
		tr.Fatalf("after %s, the resumed battle differs from the one played straight", action)
	}
	return state
}

func (tr *trial) apply(fight battle.Fight, action view.Action) []view.Blow {
	blows, err := fight.Apply(action)
	if err != nil {
		tr.Fatalf("%s: %v", action, err)
	}
	return append([]view.Blow{}, blows...)
}

func (tr *trial) advice(fight battle.Fight, general view.General) view.Action {
	advice := fight.Advise(general)
	if _, offered := fight.Prompt().Option(advice.Action.Option); advice.Label == "" || advice.Why == "" || !offered {
		tr.Fatalf("the %s general's advice lacks words, or was not offered: %+v", general, advice)
	}
	if preview := fight.Preview(advice.Action); preview.Barred != "" {
		tr.Fatalf("the %s general advises %s, which is barred: %s", general, advice.Action, preview.Barred)
	}
	return advice.Action
}

func (tr *trial) checkPrompt(prompt view.Prompt) {
	if prompt.Who == "" || prompt.Question == "" || len(prompt.Options) == 0 || !explained(prompt.Rule) {
		tr.Fatalf("the prompt is incomplete, or its rule has no text: %+v", prompt)
	}
	if first := prompt.Options[0]; first.Barred != "" || slices.ContainsFunc(first.Args, func(a view.Arg) bool { return !a.Optional }) {
		tr.Fatalf("the first option is barred, or needs an argument: %+v", first)
	}
	for i, option := range prompt.Options {
		if option.Label == "" || slices.ContainsFunc(prompt.Options[:i], func(o view.Option) bool { return o.ID == option.ID }) {
			tr.Fatalf("option %q has no label, or is offered twice", option.ID)
		}
	}
}

// randomAction draws an option, with any of its choices or a number that may or may not do.
func (tr *trial) randomAction(prompt view.Prompt) view.Action {
	option := dice.One(&tr.dice, prompt.Options)
	if option.ID == view.HandBattle && tr.dice.Pick(10) > 0 {
		option = prompt.Options[0]
	}
	action := view.Action{Option: option.ID, Args: map[string]string{}}
	for _, arg := range option.Args {
		switch {
		case arg.Optional && tr.dice.Pick(4) > 0:
		case len(arg.Choices) > 0:
			action.Args[arg.Name] = dice.One(&tr.dice, arg.Choices).ID
		case arg.Kind == view.ArgDegrees:
			action.Args[arg.Name] = view.Angle(tr.dice.Pick(20000) - 10000).String()
		case arg.Kind == view.ArgInches:
			action.Args[arg.Name] = view.Length(tr.dice.Pick(500 << tr.dice.Pick(4))).String()
		default:
			action.Args[arg.Name] = view.Length(100 * tr.dice.Pick(9)).String()
		}
	}
	return action
}

// mustAgree applies an action that the preview bars, which must be refused in the same words.
func (tr *trial) mustAgree(fight battle.Fight, action view.Action) {
	if barred := fight.Preview(action).Barred; barred != "" {
		tr.same("the refusal of "+action.String(), barred, tr.refusal(fight, action))
	}
}

func (tr *trial) refusal(fight battle.Fight, action view.Action) string {
	_, err := fight.Apply(action)
	refusal, ok := errors.AsType[view.Refusal](err)
	if !ok {
		tr.Fatalf("%s gave %v, and not a refusal", action, err)
	}
	return string(refusal)
}

func (tr *trial) tryNonsense(fight battle.Fight, prompt view.Prompt) {
	tr.refusal(fight, view.Action{Option: "no-such-option"})
	tr.refusal(fight, view.Action{Option: prompt.Options[0].ID, Args: map[string]string{"no-such-argument": "1"}})
	option := dice.One(&tr.dice, prompt.Options)
	if option.Barred != "" {
		tr.refusal(fight, view.Action{Option: option.ID})
	}
	if len(option.Args) > 0 {
		nonsense := dice.One(&tr.dice, []string{"", "NaN", "1e99", "many"})
		tr.refusal(fight, view.Action{Option: option.ID, Args: map[string]string{dice.One(&tr.dice, option.Args).Name: nonsense}})
	}
}

// checkBoard holds the replay to the board, but for what only a prompt needs.
func (tr *trial) checkBoard(fight battle.Fight) {
	board, replay := fight.Board(), fight.Replay()
	replayed := view.BattleRecord{Setup: tr.setup, Replay: replay}.BoardAfter(len(replay.Blows))
	if len(board.Pieces) > 0 {
		piece := dice.One(&tr.dice, board.Pieces)
		_, studied := fight.Study(piece.ID)
		tr.same("whether a piece can be studied", piece.Presence == view.OnBoard, studied)
	}
	for i := range board.Pieces {
		board.Pieces[i].Waiting, board.Pieces[i].Handed = false, false
	}
	if replayed.Current = board.Current; board.Round == 0 {
		replayed.Active, replayed.Phase = board.Active, board.Phase
	}
	tr.same("the board that the replay gives", board, replayed)
}

func (tr *trial) checkEnd(state []byte) {
	resumed, result := tr.resume(state), tr.straight.Result()
	tr.checkBoard(resumed)
	tr.same("the result", result, resumed.Result())
	tr.refusal(resumed, view.Action{Option: view.Accept})
	tr.checkResult(result)

	stored, err := json.Marshal(resumed.Replay())
	var replay view.Replay
	if err = errors.Join(err, json.Unmarshal(stored, &replay)); err != nil {
		tr.Fatal(err)
	}
	tr.same("the stored replay", tr.straight.Replay(), replay)
}

// checkResult holds a result to what a result form can say.
func (tr *trial) checkResult(result view.Result) {
	var units, listedUnits []view.UnitID
	var characters, listedCharacters []view.CharacterID
	for _, side := range tr.setup.Sides {
		for _, unit := range side.Units {
			units = append(units, unit.ID)
		}
		if side.Commander != nil {
			characters = append(characters, side.Commander.ID)
		}
		for _, noble := range side.Nobles {
			characters = append(characters, noble.ID)
			for _, heir := range noble.Heirs {
				characters = append(characters, heir.ID)
			}
		}
	}
	known := result.Winner == view.Drawn || result.Winner.Side() >= 0 && result.Winner.Side() < len(tr.setup.Sides)
	if raid, sides := result.Raid, len(tr.setup.Sides); raid != nil || tr.setup.Raid != nil {
		known = known && raid != nil && len(raid.Gold) == sides && len(raid.Settlements) == sides && slices.Min(slices.Concat(raid.Gold, raid.Settlements)) >= 0
	}
	for _, unit := range result.Units {
		listedUnits = append(listedUnits, unit.ID)
		known = known && slices.Contains([]view.UnitState{view.Fresh, view.Battered, view.Routed, view.Destroyed}, unit.State)
	}
	for _, character := range result.Characters {
		listedCharacters = append(listedCharacters, character.ID)
		known = known && slices.Contains([]view.Fate{view.Unhurt, view.Wounded, view.Captured, view.Killed}, character.Fate)
	}
	if !known {
		tr.Fatalf("the result has a word that no form could: %+v", result)
	}
	tr.same("the units of the result", units, listedUnits)
	tr.same("the characters of the result", characters, listedCharacters)
}
