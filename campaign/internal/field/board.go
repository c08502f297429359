package field

import (
	"fmt"
	"slices"

	"triban/campaign/internal/field/internal/geom"
	"triban/campaign/internal/field/internal/rules"
	"triban/campaign/internal/words"
	"triban/campaign/view"
)

// BareBoard gives the board as it was before deployment, without profiles.
func (f *fight) BareBoard() view.Board {
	b, ground := f.Battle, &f.Battle.Ground
	board := view.Board{
		Width: rules.ShowLength(ground.Table.Max.X), Depth: rules.ShowLength(ground.Table.Max.Y),
		Objective: ground.Objective, Aim: f.aim(), Weather: ground.Weather,
		Rounds: b.Rules.Turns, Phase: view.DeployPhase, Margin: b.Margin(),
	}
	for _, feature := range ground.Features {
		board.Features = append(board.Features, view.Feature{
			Kind: feature.Kind, Name: feature.Name, Height: feature.Height, Outline: outline(feature.Outline), Rampart: feature.Rampart,
		})
	}
	for side, seat := range f.Seats {
		board.Sides = append(board.Sides, view.BoardSide{Name: seat.Name, Points: b.Sides[side].Points})
		board.Zones = append(board.Zones, view.Zone{Name: "deployment", Outline: outline(ground.Zones[side].Outline()), Side: side})
	}
	if prize := ground.Prize; prize != nil && b.PrizeWorth() > 0 {
		board.Sides[rules.Defender].Score = b.PrizeWorth()
		board.Zones = append(board.Zones, view.Zone{Name: prize.Name, Outline: outline(prize.Box.Outline()), Prize: b.PrizeWorth(), Side: rules.Defender})
	}
	for i, u := range b.Units {
		board.Pieces = append(board.Pieces, view.Piece{
			ID: u.ID, Side: u.Side, Name: f.Roll[i].Name, Unit: f.Roll[i].Unit, Character: f.Roll[i].Character,
			Width: rules.ShowLength(2 * u.Rect.W), Depth: rules.ShowLength(2 * u.Rect.D),
		})
	}
	return board
}

func outline(corners geom.Polygon) []view.Point {
	points := make([]view.Point, len(corners))
	for i, corner := range corners {
		points[i] = rules.ShowPoint(corner)
	}
	return points
}

func (f *fight) aim() string {
	b := f.Battle
	aim := fmt.Sprintf("A lead of %d points wins.", b.Margin())
	switch prize := b.Ground.Prize; {
	case b.Ground.InColumn(rules.Attacker):
		return aim + " The attacker is ambushed on the march: he deploys first, in a column along the road."
	case prize == nil || b.PrizeWorth() == 0:
		return aim
	case prize.Quota > 0:
		return fmt.Sprintf("%s %s is worth %d to the attacker if he gets %d%% of his army there, and otherwise to the defender.",
			aim, words.Capital(prize.Name), b.PrizeWorth(), prize.Quota)
	default:
		return fmt.Sprintf("%s Holding %s is worth %d: the attacker needs more points there than the defender.", aim, prize.Name, b.PrizeWorth())
	}
}

func (f *fight) Board() view.Board {
	b, board := f.Battle, f.BareBoard()
	board.Round, board.Rounds, board.Phase, board.Active, board.Winner = b.Round, b.Rounds, b.Phase, b.Active, b.Winner
	if b.Phase != view.OverPhase {
		board.Current = f.current().ID
	}
	for side, score := range b.Scores() {
		board.Sides[side].Score = score
	}
	for i := range board.Features {
		board.Features[i].Breached = b.Ground.Features[i].Breached
	}
	if last := &board.Zones[len(board.Zones)-1]; last.Prize > 0 {
		last.Side = b.Holder
	}
	for i, u := range b.Units {
		p := &board.Pieces[i]
		p.Profile, p.Presence, p.Pose, p.Damage = u.Profile, u.Presence, rules.ShowPose(u.Pose), u.Damage
		p.Profile.Special = slices.Clone(u.Special)
		p.Wavering, p.Disordered, p.Charging = u.Wavering, u.Disordered, u.Contact.Target
		p.Waiting, p.Handed = u.Waiting, f.Roll[i].Handed
	}
	return board
}
