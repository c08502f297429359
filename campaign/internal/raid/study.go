package raid

import (
	"cmp"
	"slices"

	"triban/campaign/internal/battle"
	"triban/campaign/internal/raid/internal/rules"
	"triban/campaign/view"
)

func (f *fight) Study(id view.PieceID) (view.Study, bool) {
	figure := f.Battle.Figure(id)
	if figure == nil || figure.At == 0 {
		return view.Study{}, false
	}
	return f.study(figure), true
}

func (f *fight) study(figure *rules.Figure) view.Study {
	b := f.Battle
	raid := &view.RaidStudy{Barred: battle.Sentence(b.Ready(figure)), Speed: b.Speed(figure), Pushing: figure.Tokens == 1 && figure.Spent() == ""}
	study := view.Study{
		Piece: figure.Piece, Leader: figure.Shown().Pose.At, Text: f.describe(figure), Raid: raid,
		Range: view.Length(figure.Range) * view.Inch,
	}
	if figure.Captor != 0 {
		return study
	}
	raid.Fire = b.Fire(figure)
	// A figure of the acting side shows only what it can do now.
	if raid.Barred == "" || figure.Opposes(b.Active) {
		raid.Reach, raid.Deeds = f.stops(figure), f.deeds(figure)
	} else if b.Thrown == figure.Piece {
		raid.Reach = f.stops(figure)
	}
	if figure.Standing() {
		f.studyStanding(raid, figure)
	}
	return study
}

func (f *fight) studyStanding(raid *view.RaidStudy, figure *rules.Figure) {
	b, front := f.Battle, figure.Front()
	raid.Front, raid.Held, raid.Threats = front.Squares(), b.Tied(figure) || b.Mired(figure), f.threats(figure)
	if raid.Barred == "" {
		raid.Mates = new(b.Muster(rules.Order{Kind: view.MoveTo, Piece: figure.Piece})).List()
	}
	for i := 0; figure.IsChariot() && i < len(ways); i++ {
		way, to := ways[i], figure.Berth().After(ways[i])
		step := view.ChariotStep{Way: way, Squares: view.ChariotSquares(to.At, to.Facing)}
		if step.Barred = battle.Sentence(b.Possible(rules.Order{Kind: view.StepChariot, Piece: figure.Piece, Way: way})); way != view.StopWay {
			step.Cost = b.StepCost(figure, figure.Berth(), way)
		}
		raid.Steps = append(raid.Steps, step)
	}
}

// stops gives where a figure could be moved, set down or thrown.
func (f *fight) stops(figure *rules.Figure) (stops []view.Stop) {
	b := f.Battle
	switch {
	case b.Thrown == figure.Piece:
		for s := range view.Square(rules.Squares) {
			if b.Check(rules.Order{Kind: view.PutDown, To: s}) == "" {
				stops = append(stops, view.Stop{Square: s})
			}
		}
	case figure.Aboard != 0:
		for _, s := range b.Footholds(figure) {
			stops = append(stops, view.Stop{Square: s})
		}
	case figure.IsChariot():
		routes := b.Routes(figure)
		for _, berth := range routes.Berths {
			if end, ok := routes.End(rules.Order{To: berth.At}); ok && end == berth {
				cost, _ := routes.Cost(berth)
				stops = append(stops, view.Stop{Square: berth.At, Cost: cost})
			}
		}
	default:
		reach := b.Reach(figure, b.Speed(figure))
		for _, s := range reach.Stops[1:] {
			cost, _ := reach.Cost(s)
			stops = append(stops, view.Stop{Square: s, Cost: cost})
		}
	}
	return stops
}

// deeds gives each thing that a figure could do to another, by itself and then as the leader of a formation.
func (f *fight) deeds(figure *rules.Figure) (deeds []view.Deed) {
	b := f.Battle
	for _, o := range b.Deeds(figure, nil) {
		if b.Ready(figure) != "" {
			deeds = append(deeds, f.deed(o))
		} else if b.Check(o) == "" {
			deeds = append(deeds, f.deed(o))
			if o.With = b.Muster(o); o.With[0] != 0 {
				deeds = append(deeds, f.deed(o))
			}
		}
	}
	return deeds
}

func (f *fight) threats(figure *rules.Figure) (threats []view.Deed) {
	for _, enemy := range f.Battle.Present() {
		if !enemy.Opposes(figure.Side) {
			continue
		}
		for _, o := range f.Battle.Deeds(enemy, nil) {
			if o.Target == figure.Piece {
				threats = append(threats, f.deed(o))
			}
		}
	}
	return threats
}

func (f *fight) deed(o rules.Order) view.Deed {
	b := f.Battle
	deed := view.Deed{
		Action: f.ActionOf(o), Piece: o.Piece, Target: o.Target, From: b.Figure(o.Piece).At, To: b.Figure(o.Target).At,
		Chance: 100, Label: f.Label(o), Text: f.outlook(o),
	}
	if isAttack(o.Kind) {
		aim := b.Aim(o)
		deed.From, deed.To, deed.Need, deed.Chance = aim.From, aim.To, aim.Need, percent(&aim)
	}
	return deed
}

func (f *fight) Preview(action view.Action) view.Preview {
	b := f.Battle
	understood, err := f.Understand(action)
	o := *cmp.Or(understood.Order, new(rules.Order))
	preview := view.Preview{Piece: o.Piece, Target: o.Target, Raid: new(view.RaidPreview)}
	if o.Kind == view.Shoot && o.Piece != 0 && b.Figure(o.Piece).At != 0 && b.Figure(o.Target).Standing() {
		preview.Raid.Blocks, preview.Raid.Hinders = b.Obstacles(o)
	}
	if o.Hire != 0 {
		preview.Raid.Hired = &b.Type(o.Hire).Warrior
	}
	if err != nil {
		preview.Barred = err.Error()
		return preview
	}
	if understood.Order == nil {
		return preview
	}
	preview.Label, preview.Raid.Text = f.Label(o), f.outlook(o)
	if slices.Contains([]string{view.MoveTo, view.Face, view.Charge, view.StepChariot, view.SetDown, view.PutDown}, o.Kind) {
		f.previewMove(&preview, o)
	}
	return preview
}

// previewMove makes the move on a copy of the raid, with no dice, and studies the figure there.
func (f *fight) previewMove(preview *view.Preview, o rules.Order) {
	after := *f
	after.Battle = f.Battle.Copy()
	path, moved := after.Battle.Rehearse(o)
	figure := moved[0]
	for _, berth := range path {
		piece := view.Piece{Kind: figure.Kind}
		piece.Stand(view.Stance{At: berth.At, Facing: berth.Facing})
		preview.Path = append(preview.Path, piece.Pose)
	}
	for _, mover := range moved {
		preview.Raid.Ends = append(preview.Raid.Ends, mover.Stance)
	}
	preview.Piece, preview.After = figure.Piece, new(after.study(figure))
}
