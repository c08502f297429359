package rules_test

import (
	"fmt"
	"regexp"
	"runtime/debug"
	"slices"
	"testing"

	"triban/campaign/internal/rules"
	"triban/campaign/internal/state"
	"triban/campaign/view"
)

// pauses gives a state for each kind of question that a short game puts.
func pauses(tb testing.TB, e *rules.Engine) (*state.Setting, [][]byte) {
	apply(tb, e, do(view.SetSeat, "realm", "all", "seat", view.ByPlayer))
	var states [][]byte
	met := map[state.StepKind]bool{}
	for e.Turn < 45 && e.Ending == "" {
		if top := e.Stack[len(e.Stack)-1].Kind; !met[top] || top == "rest" && e.Turn == 10 && len(states) < 9 {
			met[top], states = true, append(states, encode(tb, e))
		}
		apply(tb, e, do(view.Delegate))
	}
	return e.Setting(), states
}

// open reads a state, and if that is not refused, looks at it and plays a turn. It reports a panic.
func open(setting *state.Setting, text []byte) (refused bool, fault error) {
	defer func() {
		if cause := recover(); cause != nil {
			fault = fmt.Errorf("%v\n%s", cause, debug.Stack())
		}
	}()
	s, err := state.Decode(setting, text)
	if err != nil {
		return true, nil
	}
	e, err := rules.Resume(s)
	if err != nil {
		return true, nil
	}
	e.Resolver, e.Lore, e.Raids = verdict(lottery), verdict(lottery), verdict(lottery)
	_, _, _, _ = e.Check(), e.View(true), e.Prompt(), e.Advice()
	_, err = e.Apply(do(view.PlayOut))
	return err != nil, nil
}

var jsonValue = regexp.MustCompile(`"[a-z_]+":("[^"]*"|-?\d+|\[[^\[\]{}]*\]|\{[^\[\]{}]*\})`)

func TestFullADamagedStateIsRefusedOrPlays(t *testing.T) {
	world, _ := begin(t, generated(t, 6), 3)
	t.Run("of a world", func(t *testing.T) { damageStates(t, world) })
	t.Run("of a crown war", func(t *testing.T) { damageStates(t, beginRoses(t, 1, "crown.turns=6")) })
}

func damageStates(t *testing.T, e *rules.Engine) {
	setting, states := pauses(t, e)
	p, refusals := newPerson(1), 0
	for range games() * 25 {
		text := pick(p, states...)
		at := pick(p, jsonValue.FindAllSubmatchIndex(text, -1)...)
		damage := pick(p, "null", "0", "-1", "999", `""`, "[]", "{}")
		if old := text[at[2]:at[3]]; old[0] == '"' && len(old) > 2 {
			damage = pick(p, "null", `"`+string(old[1])+`999"`, `"`+string(old[1])+`1"`)
		}
		refused, fault := open(setting, slices.Concat(text[:at[2]], []byte(damage), text[at[3]:]))
		if fault != nil {
			t.Errorf("with %s for %s: %v", damage, text[at[0]:at[1]], fault)
		}
		if refused {
			refusals++
		}
	}
	same(t, "some damage was refused", refusals > 0, true)
}

func FuzzState(f *testing.F) {
	e, _ := begin(f, generated(f, 6), 3)
	setting, states := pauses(f, e)
	f.Add(states[0])
	f.Add(states[len(states)-1])
	f.Fuzz(func(t *testing.T, text []byte) {
		_, fault := open(setting, text)
		must(t, fault)
	})
}
