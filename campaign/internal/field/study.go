package field

import (
	"fmt"
	"slices"

	"triban/campaign/internal/battle"
	"triban/campaign/internal/field/internal/geom"
	"triban/campaign/internal/field/internal/rules"
	"triban/campaign/internal/words"
	"triban/campaign/view"
)

func (f *fight) Study(id view.PieceID) (study view.Study, ok bool) {
	u := f.Battle.Unit(id)
	if u == nil || u.Presence != view.OnBoard {
		return study, false
	}
	moved := u.Moved
	if u.Side != f.Battle.Active {
		moved = rules.Halt
	}
	f.Battle.Suppose(u, u.Pose, moved, func() { study = f.study(u) })
	return study, true
}

func (f *fight) study(u *rules.Unit) view.Study {
	b := f.Battle
	s := view.Study{
		Piece: u.ID, Height: u.Height, Leader: rules.ShowPoint(u.Rect.Leader()),
		Charge: rules.ShowLength(u.Reach()), Range: rules.ShowLength(b.RangeOf(u)),
		Charges: f.charges(u), Shots: f.shots(u),
	}
	wider := u.Rect.Grown(max(u.Reach(), b.RangeOf(u), u.Pace()))
	for i, corner := range u.Rect.Corners() {
		s.Corners[i], s.ArcLines[i] = rules.ShowPoint(corner), rules.ShowPoint(wider.Corners()[i])
	}
	for _, o := range slices.Concat(b.Army(rules.Attacker), b.Army(rules.Defender)) {
		if o == u {
			continue
		}
		s.Others = append(s.Others, view.Sighting{
			Piece: o.ID, Distance: rules.ShowLength(u.Rect.Distance(&o.Rect)), Seen: b.Sees(u, o), Arc: arcHolding(u, o),
		})
		if threat := f.charge(o, u); threat.Barred == "" {
			s.Threats = append(s.Threats, threat)
		}
	}
	return s
}

// arcHolding gives the arc of t that holds u's leader point.
func arcHolding(u, t *rules.Unit) view.Arc { return view.Arc(t.Rect.ArcOf(u.Rect.Leader()).String()) }

func (f *fight) charges(u *rules.Unit) []view.Opening { return f.openings(u, f.charge) }
func (f *fight) shots(u *rules.Unit) []view.Opening   { return f.openings(u, f.shot) }

func (f *fight) openings(u *rules.Unit, against func(u, t *rules.Unit) view.Opening) []view.Opening {
	var openings []view.Opening
	for _, t := range f.Battle.Enemies(u) {
		openings = append(openings, against(u, t))
	}
	battle.OpenFirst(openings)
	return openings
}

func (f *fight) charge(u, t *rules.Unit) view.Opening {
	b := f.Battle
	onset, bar := b.Charge(u, t)
	if bar != "" {
		return view.Opening{From: u.ID, Target: t.ID, Barred: battle.Sentence(bar)}
	}
	var notes rules.Notes
	attacks, brutal := []rules.Attack{b.Melee(u, t, &onset.Contact, &notes)}, u.Brutal
	for _, friend := range b.Army(u.Side) {
		if friend != u && friend.Contact.Target == t.ID {
			attacks, brutal = append(attacks, b.Melee(friend, t, &friend.Contact, nil)), brutal || friend.Brutal
		}
	}
	opening := opening(u, t, attacks[0], &notes, rules.Odds(b.NerveOf(t, brutal), false, attacks...))
	opening.Arc = view.Arc(onset.Arc.String())
	opening.Text = words.Capital(arcWords(opening.Arc)) + ": " + opening.Text
	return opening
}

func (f *fight) shot(u, t *rules.Unit) view.Opening {
	var notes rules.Notes
	attack, bar := f.Battle.Shot(u, t, &notes)
	if bar != "" {
		return view.Opening{From: u.ID, Target: t.ID, Barred: battle.Sentence(bar)}
	}
	return opening(u, t, attack, &notes, rules.Odds(f.Battle.NerveOf(t, false), t.Shaken, attack))
}

func opening(u, t *rules.Unit, attack rules.Attack, notes *rules.Notes, odds view.Odds) view.Opening {
	attack = attack.Thrown()
	return view.Opening{
		From: u.ID, Target: t.ID, Dice: attack.Dice, Odds: odds,
		Text: fmt.Sprintf("%s, %d+ to hit%s, %d+ to damage%s. Rout %s, waver %s.",
			battle.Dice(attack.Dice), attack.Hit, battle.Modifiers(notes.Hit), attack.Wound, battle.Modifiers(notes.Wound),
			battle.Percent(odds.Rout), battle.Percent(odds.Waver)),
	}
}

func (f *fight) Preview(action view.Action) view.Preview {
	var preview view.Preview
	deed, err := f.Understand(action)
	if err != nil {
		preview.Barred = err.Error()
	}
	if deed.Order == nil {
		return preview
	}
	order, u := *deed.Order, f.Battle.Unit(deed.Order.Unit)
	path := slices.Compact(f.path(order, u))
	preview.Piece, preview.Target = u.ID, order.Target
	for _, pose := range path {
		preview.Path = append(preview.Path, rules.ShowPose(pose))
	}
	if err != nil {
		return preview
	}
	preview.Label = f.Label(order)
	if moved := u.Moved; order.Kind == rules.Deploy || u.Presence == view.OnBoard {
		if f.Battle.Phase == view.MovePhase {
			moved = order.Kind
		}
		f.Battle.Suppose(u, path[len(path)-1], moved, func() { preview.After = new(f.study(u)) })
	}
	return preview
}

func (f *fight) path(order rules.Order, u *rules.Unit) []geom.Pose {
	if order.Kind != rules.Charge {
		return order.Path(u)
	}
	onset, bar := f.Battle.Charge(u, f.Battle.Unit(order.Target))
	if bar != "" {
		return nil
	}
	return []geom.Pose{u.Pose, onset.Pivot, onset.Place}
}
