package campaign

import (
	"fmt"
	"slices"

	"triban/campaign/internal/battle"
	"triban/campaign/view"
)

// A Fight is a single battle in progress. It is not safe for concurrent use.
type Fight struct {
	setup    view.Setup
	fight    battle.Fight
	generals []view.General
	// watched is true if no person commands, so that no hand may be shown.
	watched bool
	// earlier has the state before each action since the last throw.
	earlier [][]byte
}

// Play opens the battle at a person's first prompt. A side whose general is "" is a person's.
func (b *Battle) Play(seed uint64, generals []view.General) (*Fight, error) {
	generals, err := seat(generals, b.sides(), append([]view.General{""}, knownGenerals...))
	if err != nil {
		return nil, err
	}
	f := &Fight{setup: b.single.Setup(seed), fight: b.single.Start(seed), generals: generals}
	battle.PlayOn(f.fight, f.generals)
	return f, nil
}

// Over reports whether the battle has ended.
func (f *Fight) Over() bool {
	_, deciding := f.fight.Deciding()
	return !deciding
}

// Prompt is the decision that the battle waits for.
func (f *Fight) Prompt() view.Prompt { return f.fight.Prompt() }

// Advice is what the best general would answer.
func (f *Fight) Advice() view.Advice { return f.fight.Advise(view.BestGeneral) }

// Board is the battle as it stands. Of the sides' cards it shows only those of the person who must decide.
func (f *Fight) Board() view.Board {
	board := f.fight.Board()
	holder, hasCards := f.fight.(interface{ Hand() []view.HandCard })
	if side, deciding := f.fight.Deciding(); hasCards && deciding && !f.watched {
		board.Sides[side].Hand = holder.Hand()
	}
	return board
}

// Study tells of one piece, or gives false if it is not on the board.
func (f *Fight) Study(piece view.PieceID) (view.Study, bool) { return f.fight.Study(piece) }

// Preview is what an action would do, short of any dice.
func (f *Fight) Preview(action view.Action) view.Preview { return f.fight.Preview(action) }

// Apply answers the prompt, lets the generals reply, and gives the new lines.
// A view.Refusal changes nothing.
func (f *Fight) Apply(action view.Action) ([]view.BattleLine, error) {
	state, err := f.fight.Marshal()
	if err != nil {
		return nil, err
	}
	before := len(f.fight.Replay().Blows)
	if _, err := f.fight.Apply(action); err != nil {
		return nil, err
	}
	battle.PlayOn(f.fight, f.generals)
	lines := f.Lines()[before:]
	f.earlier = append(f.earlier, state)
	if slices.ContainsFunc(f.fight.Replay().Blows[before:], view.Blow.Final) {
		f.earlier = nil
	}
	return lines, nil
}

// CanUndo reports whether an action has been taken since the last die was thrown.
func (f *Fight) CanUndo() bool { return len(f.earlier) > 0 }

// Undo takes back the last action.
func (f *Fight) Undo() error {
	if !f.CanUndo() {
		return view.Refusal("Nothing has been done since the last throw of the dice.")
	}
	last := len(f.earlier) - 1
	fight, err := kindCalled(f.setup.Resolver).resolver.Resume(f.earlier[last])
	if err == nil {
		f.fight, f.earlier = fight, f.earlier[:last]
	}
	return err
}

// Record is the battle so far. It has a result once the battle is over.
func (f *Fight) Record() view.BattleRecord {
	record := view.BattleRecord{Setup: f.setup, Replay: f.fight.Replay()}
	if f.Over() {
		record.Result = f.fight.Result()
	}
	return record
}

// Lines gives a line for each blow so far and, once it is over, one for battle.result.
func (f *Fight) Lines() []view.BattleLine {
	record := f.Record()
	lines := BattleLines(record)
	if !f.Over() {
		return lines
	}
	last, sides := lines[len(lines)-1], f.Board().Sides
	result := view.Line{Weight: view.Great, Text: "The battle is drawn.", Event: view.Event{
		ID: last.ID + 1, Turn: last.Turn, Rule: "battle.result", Outcome: string(record.Result.Winner),
		Resolver: f.setup.Resolver, Cause: last.ID,
	}}
	for _, side := range sides {
		result.Points = append(result.Points, side.Points)
	}
	if side := record.Result.Winner.Side(); side >= 0 && len(sides) > 2 {
		result.Text = fmt.Sprintf("%s, side %d, wins.", sides[side].Name, side+1)
	} else if side >= 0 {
		result.Text = fmt.Sprintf("%s, the %s, wins.", sides[side].Name, record.Result.Winner)
	}
	return append(lines, view.BattleLine{Line: result})
}
