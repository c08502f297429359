package lore

import (
	"fmt"
	"slices"

	"triban/campaign/internal/battle"
	"triban/campaign/internal/lore/internal/rules"
	"triban/campaign/view"
)

func (f *fight) Study(id view.PieceID) (view.Study, bool) {
	p := f.Battle.Piece(id)
	if p == nil || !p.On() {
		return view.Study{}, false
	}
	return f.study(p), true
}

func (f *fight) study(p *rules.Piece) view.Study {
	b, at := f.Battle, p.At.Centre()
	study := view.Study{Piece: p.ID, Height: 1, Leader: at, Text: f.describe(p)}
	study.Corners, study.ArcLines = [4]view.Point{at, at, at, at}, [4]view.Point{at, at, at, at}
	for _, other := range b.Pieces {
		if other != p && other.On() {
			distance := view.Length(rules.Distance(p.At, other.At)) * view.HexWidth
			study.Others = append(study.Others, view.Sighting{Piece: other.ID, Distance: distance, Seen: b.Sees(p, p.At, other.At), Arc: view.Front})
		}
	}
	for _, step := range f.steps(p) {
		study.Steps = append(study.Steps, view.Step{Hex: step.Hex, Hexes: step.Hexes, Targets: ids(f.reach(p, step))})
	}
	if p.Kind == view.UnitPiece {
		f.studyUnit(&study, p)
	}
	return study
}

func (f *fight) studyUnit(study *view.Study, u *rules.Piece) {
	study.Bold, _ = f.Battle.Bold(u, u.At)
	if u.Range > 1 {
		study.Range = view.Length(u.Range) * view.HexWidth
	}
	for _, t := range f.Battle.Army(1 - u.Side) {
		if rules.Distance(u.At, t.At) > 1 && u.Range > 1 {
			study.Shots = append(study.Shots, f.opening(u, t))
		} else {
			study.Charges = append(study.Charges, f.opening(u, t))
		}
		if threat := f.opening(t, u); threat.Barred == "" {
			study.Threats = append(study.Threats, threat)
		}
	}
	battle.OpenFirst(study.Charges)
	battle.OpenFirst(study.Shots)
}

// steps gives where a piece could go: nowhere if it has moved in this turn, unless it is a noble in flight.
func (f *fight) steps(p *rules.Piece) []rules.Step {
	switch {
	case slices.Contains(f.Battle.Fleeing, p.ID):
		return f.Battle.Refuges(p)[1:]
	case p.Kind == view.HeirPiece || p.Side == f.Battle.Active && (p.Turn.Ordered || p.Turn.Moved > 0):
		return nil
	}
	return f.Battle.Moves(p)
}

// reach gives the enemies that a piece could attack after a step.
func (f *fight) reach(p *rules.Piece, step rules.Step) []*rules.Piece {
	if move, _ := f.Battle.Pace(p); p.Kind != view.UnitPiece || step.Hexes > move {
		return nil
	}
	return f.Battle.Targets(p, step)
}

// opening is a unit's attack from where it stands.
func (f *fight) opening(u, t *rules.Piece) view.Opening {
	b, opening := f.Battle, view.Opening{From: u.ID, Target: t.ID}
	var notes []view.Modifier
	attack, bar := b.Aim(u, u.Here(), t, &notes)
	if move, _ := b.Pace(u); bar == "" && u.Turn.Moved > move {
		bar = "it has marched too far to battle"
	}
	if bar != "" {
		opening.Barred = battle.Sentence(bar)
		return opening
	}
	opening.Arc, opening.Dice, opening.Odds = view.Front, attack.Dice, b.Odds(attack, t)
	opening.Text = fmt.Sprintf("%s%s. Figures killed %.1f, destroyed %s, driven back %s.",
		battle.Dice(attack.Dice), battle.Modifiers(notes), opening.Odds.MeanDamage, battle.Percent(opening.Odds.Rout), battle.Percent(opening.Odds.Waver))
	if bold, _ := b.Bold(t, t.At); bold && attack.Melee {
		opening.Text += fmt.Sprintf(" If it stands it battles back with %s.", battle.Dice(b.AttackOn(t, t.Here(), u, u.At, nil).Dice))
	}
	return opening
}

func (f *fight) Preview(action view.Action) view.Preview {
	deed, err := f.Understand(action)
	if err != nil {
		return view.Preview{Barred: err.Error()}
	}
	if deed.Order == nil {
		return view.Preview{}
	}
	b, order := f.Battle, *deed.Order
	preview := view.Preview{Label: f.Label(order), Piece: order.Piece, Target: order.Target}
	switch order.Kind {
	case view.OrderPiece:
		f.previewMove(&preview, b.Piece(order.Piece), b.Steps(nil, b.Piece(order.Piece)), order.To)
	case view.FallBack:
		f.previewMove(&preview, f.current(), b.Refuges(f.current()), order.To)
	case view.TakeGround:
		p := f.current()
		preview.Piece, preview.Path = p.ID, []view.Pose{rules.Pose(p.Side, p.At), rules.Pose(p.Side, b.Vacated)}
	case view.Strike:
		preview.After = new(f.study(b.Piece(order.Piece)))
	}
	return preview
}

func (f *fight) previewMove(preview *view.Preview, p *rules.Piece, steps []rules.Step, to view.Hex) {
	end, _ := rules.StepTo(steps, to)
	for step, on := end, true; on; step, on = rules.StepTo(steps, step.From) {
		preview.Path = append(preview.Path, rules.Pose(p.Side, step.Hex))
	}
	slices.Reverse(preview.Path)
	preview.Piece = p.ID
	f.Battle.Suppose(p, end, func() { preview.After = new(f.study(p)) })
}
