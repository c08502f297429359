package rules_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"triban/campaign/internal/rules"
	"triban/campaign/internal/state"
	"triban/campaign/view"
)

// edit makes an edit, which must leave no question waiting.
func (b *board) edit(option string, args ...any) {
	b.t.Helper()
	b.apply(do(option, args...))
	same(b.t, "the steps left", len(b.Stack), 1)
}

func (b *board) refusesEdit(because, option string, args ...any) {
	b.t.Helper()
	before := encode(b.t, b.Engine)
	if _, err := b.Apply(do(option, args...)); err == nil || !strings.Contains(err.Error(), because) {
		b.t.Errorf("%s %v gave %v, and should be refused with %q", option, args, err, because)
	}
	same(b.t, "the state after a refusal", string(encode(b.t, b.Engine)), string(before))
}

func TestThePenMovesLand(t *testing.T) {
	b := newBoard(t)
	b.edit(view.EditHolder, "triban", "t2", "realm", "r1")
	b.one("kingdom.formed", "raider")
	same(t, "a gift's units and unrest", []int{len(b.Triban(2).Units), b.Triban(2).Unrest}, []int{6, 0})
	same(t, "the court of a kingdom", len(b.Realm(1).Characters), 4)
	same(t, "the giver stands", b.Stands(2), false)
	b.refusesEdit("already holds", view.EditHolder, "triban", "t2", "realm", "r1")
	b.refusesEdit("is the seat", view.EditHolder, "triban", "t1", "realm", "free")

	b.edit(view.EditHolder, "triban", "t2", "realm", "free")
	b.one("kingdom.falls", "")
	same(t, "the freed realm is at war", b.AtWar(b.Owner(2), 1), false)
	same(t, "the court of a lone Triban", len(b.Realm(1).Characters), 3)
}

func TestThePenTakesAnImperialCapital(t *testing.T) {
	b := newBoard(t)
	b.empire(3)
	b.edit(view.EditHolder, "triban", "t1", "realm", "r12")
	shows(t, "the kingdoms", b.kingdoms(1), "[[t2 t3 t4] [t5 t6]]")
	same(t, "the holder of the new capital", b.Owner(b.Realm(1).Imperial), realmID(1))
}

func TestThePenMakesWarAndPeace(t *testing.T) {
	b := newBoard(t)
	b.Realm(2).SafeUntil = 30
	b.edit(view.EditWar, "realm", "r1", "other", "r2")
	same(t, "at war", b.AtWar(1, 2), true)
	b.refusesEdit("End the war first", view.EditRelation, "realm", "r1", "other", "r2", "score", 1)
	b.edit(view.EditPeace, "realm", "r2", "other", "r1")
	same(t, "under truce", b.Truce(1, 2), true)
	b.edit(view.EditRelation, "realm", "r1", "other", "r2", "score", 1)
	same(t, "the score", b.Score(1, 2), state.GoodAlly)
	b.refusesEdit("named twice", view.EditWar, "realm", "r1", "other", "r1")
}

func TestThePenRedrawsTheMap(t *testing.T) {
	b := newBoard(t)
	b.route(1, 4)
	b.refusesEdit("the only way", view.EditBorder, "triban", "t2", "other", "t3", "by", "none")
	b.edit(view.EditBorder, "triban", "t1", "other", "t3", "by", "sea")
	b.edit(view.EditBorder, "triban", "t2", "other", "t3", "by", "none")
	b.edit(view.EditTerrain, "triban", "t5", "terrain", "marsh")
	shows(t, "the routes", b.paths(), "[[t1 t3 t4]]")
	twin := reopen(t, b.Engine)
	shows(t, "the map, reopened", []any{twin.Neighbours(3), twin.BySea(3, 1), twin.Hard(5)}, "[[t1 t4] true true]")
	shows(t, "the map as charted", twin.Charted().Map.Areas[2].Neighbours, "[1 3]")
}

func TestThePenKeepsAChosenColour(t *testing.T) {
	b := newBoard(t)
	b.Realm(1).Colour, b.Realm(2).Colour = 0, 1
	b.edit(view.EditColour, "realm", "r1", "colour", "blue")
	same(t, "which of two neighbours is blue", []bool{b.Realm(1).Colour == 1, b.Realm(2).Colour == 1}, []bool{true, false})
}

func TestThePenAddsAndRemoves(t *testing.T) {
	b := newBoard(t)
	b.edit(view.EditCards, "realm", "r1", "cards", 5)
	b.refusesEdit("has only 7", view.EditCards, "realm", "r1", "cards", -8)
	b.edit(view.AddUnits, "triban", "t1", "units", 3)
	b.edit(view.AddUnits, "triban", "t3", "units", 2, "troops", "Riders")
	same(t, "the last unit of t3", b.UnitName(b.Triban(3).Units[7]), "Third Place 3 Riders")
	b.refusesEdit("room for 0", view.AddUnits, "triban", "t3", "troops", "Giants")
	b.edit(view.RemoveUnit, "unit", b.Triban(2).Units[0].ID)
	same(t, "the units of t2", len(b.Triban(2).Units), 5)
	b.winter()
	same(t, "the units of t1 after a winter", len(b.Triban(1).Units), 9)

	old := b.Realm(1).Ruler()
	b.edit(view.AddCharacter, "realm", "r1", "type", "warrior", "name", "Hild", "points", 22, "age", 30, "role", "ruler")
	hild := b.Realm(1).Ruler()
	shows(t, "the new ruler", []any{hild.Name, hild.Points, b.Age(hild), len(b.Realm(1).Characters)}, "[Hild 22 30 3]")
	same(t, "the old ruler's role", old.Role, view.Colleague)
	b.refusesEdit("no kingdom", view.EditCharacter, "character", hild.ID, "role", "successor")
	b.refusesEdit("control character", view.AddCharacter, "realm", "r1", "type", "warrior", "name", "\x1b[2J")
	b.edit(view.DropCharacter, "character", hild.ID, "how", "dies")
	same(t, "who died", b.one("character.death", "sudden").Character, hild.ID)
}

func TestThePenChangesRulesAndSides(t *testing.T) {
	b := newBoard(t)
	b.edit(view.EditRule, "set", "Army.March=3")
	same(t, "the log", b.one(view.PenRule, "rule").Detail, "army.march from 2 to 3")
	b.refusesEdit("did you mean army.march?", view.EditRule, "set", "army.marsh=3")
	b.edit(view.EditSide, "realm", "r5")
	same(t, "the player's realms", b.Players(), []realmID{5})
	b.edit(view.EditSide, "realm", view.Umpire)
	same(t, "an umpire", b.Umpired(), true)
}

func TestThePenWaitsForTheEndOfATurn(t *testing.T) {
	b := newBoard(t)
	b.order(1, view.March, "t2")
	b.endOrders()
	b.refusesEdit("the turn must be finished", view.EditHolder, "triban", "t2", "realm", "r3")
	waiting := b.Prompt().Question
	b.apply(do(view.EditRule, "set", "battle.recover_loser=2"))
	same(t, "the question after a house rule", b.Prompt().Question, waiting)
}

// Whatever the umpire does, the world stays whole and plays on.
func TestFullRandomEdits(t *testing.T) {
	for name, start := range map[string]func(person, testing.TB) (*rules.Engine, []string){"game": person.newGame, "dispute": person.newDispute, "roses": person.newRoses} {
		t.Run(name, func(t *testing.T) { eachGame(t, start, editAtRandom) })
	}
}

func editAtRandom(t *testing.T, p person, e *rules.Engine) {
	for range *actions / 2 {
		if p.oneIn(4) || len(e.Stack) > 1 && p.oneIn(2) {
			if e.Ending != "" {
				return
			}
			apply(t, e, do(pick(p, view.PlayOut, view.Delegate)))
			continue
		}
		pen := e.Pen()
		action := p.fill(pick(p, append(pen, pen[0], pen[0])...))
		if action.Option == view.EditRule {
			rule := pick(p, e.Rules.List()...)
			action = do(view.EditRule, "set", rule.Key+"="+pick(p, strings.Fields(rule.Allowed)...))
		}
		before := e.Digest()
		_, err := e.Apply(action)
		if _, refused := errors.AsType[view.Refusal](err); refused {
			same(t, "the digest after a refusal of "+action.String(), e.Digest(), before)
		} else if err = errors.Join(err, e.Check()); err != nil {
			t.Fatalf("turn %d: %v: %v", e.Now(), action, err)
		}
	}
	same(t, "the digest, reopened", reopen(t, e).Digest(), e.Digest())
}

// Each kind of event that shows dice can be given others, and nothing before it changes.
func TestEveryThrowCanBeEntered(t *testing.T) {
	e, _ := begin(t, generated(t, 9), 3)
	tried := map[view.RuleID]bool{"diplomacy.score": true} // its roll is a score, and not the die's face
	for e.Turn < 30 {
		before := reopen(t, e)
		first := apply(t, e, do(view.PlayOut)).Events
		for i, event := range first {
			if len(event.Rolls) == 0 || tried[event.Rule] {
				continue
			}
			tried[event.Rule] = true
			faces := slices.Repeat([]int{event.Rolls[0]%3 + 1}, len(event.Rolls))
			again, err := reopen(t, before).Rethrow(do(view.PlayOut), event.ID, faces)
			must(t, err)
			second := apply(t, reopen(t, before), again).Events
			same(t, "what came before "+string(event.Rule), asJSON(t, second[:i]), asJSON(t, first[:i]))
			same(t, "the dice of "+string(event.Rule), second[i].Rolls, faces)
			last := second[len(second)-1]
			shows(t, "the log", []any{last.Rule, last.Outcome, slices.Equal(last.Rolls, faces)}, "[umpire.pen entered true]")
		}
	}
	if len(tried) < 10 {
		t.Errorf("only these rules threw dice: %v", tried)
	}
}

func TestRealmsShareNoColourWhileOneIsSpare(t *testing.T) {
	b := newBoard(t)
	for _, r := range b.Realms {
		r.Colour = 3
	}
	b.edit(view.EditColour, "realm", "r1", "colour", "blue")
	colours := map[int]bool{}
	for _, r := range b.Realms {
		colours[r.Colour] = true
	}
	same(t, "the number of colours", len(colours), len(b.Realms))
}
