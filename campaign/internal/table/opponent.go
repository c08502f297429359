package table

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"triban/campaign/internal/field"
	"triban/campaign/view"
	"triban/data"
)

// Wings are a general's, as he sees them.
var Wings = [...]string{"left", "centre", "right"}

// WingName adds where on the table a side's wing is.
func WingName(side, wing int) string {
	if Wings[wing] == "centre" {
		return "Centre"
	}
	return [...]string{"Left", "", "Right"}[wing] + " wing (" + [...]string{"west", "east"}[(wing/2+side)%2] + ")"
}

// Enemy gives the side that the player has not taken, if there is one.
func (b *Battle) Enemy() (side int, ok bool) {
	side = slices.Index(b.Taken[:], false)
	return side, side >= 0 && !onHexes(b.Setup)
}

// plans gives the enemy's three plans, and the place among them of the one that he follows.
func (b *Battle) plans(r *Roster, side int) ([]view.BattlePlan, int, error) {
	plans, err := field.Plans(r.Setup(), b.Rules.Field, side)
	return plans, slices.IndexFunc(plans, func(p view.BattlePlan) bool {
		return b.Sheet.Die == 0 && p.Chosen || slices.Contains(p.Faces, b.Sheet.Die)
	}), err
}

// opponent keeps the plan to itself until the player has deployed. For a sealed page it gives all three instead.
func (b *Battle) opponent(r *Roster, g ground, board view.Board, sealedPage bool) (*view.Opponent, error) {
	side, ok := b.Enemy()
	if !ok {
		return nil, nil
	}
	o := &view.Opponent{Side: side, Name: b.Setup.Sides[side].Name, Sealed: !b.Sheet.Deployed, Bands: bands(), Answers: b.Sheet.Answers}
	if c := b.Setup.Sides[side].Commander; c != nil {
		o.Name = c.Name + " of " + o.Name
	}
	for _, row := range data.Table().Reactions {
		o.Reactions = append(o.Reactions, view.Reaction{ID: row.ID, Label: row.Label, Orders: slices.Clone(row.Orders)})
	}
	if o.Sealed && !sealedPage {
		return o, nil
	}
	plans, chosen, err := b.plans(r, side)
	for i, plan := range plans {
		if o.Sealed || i == chosen {
			o.Plans = append(o.Plans, b.scheme(plan, side, g, board))
		}
	}
	return o, err
}

func (b *Battle) scheme(plan view.BattlePlan, side int, g ground, board view.Board) view.Scheme {
	s := view.Scheme{Name: plan.Name, Text: plan.Text, Why: plan.Why, Faces: span(plan.Faces[0], slices.Max(plan.Faces))}
	for wing, id := range Wings {
		modifiers := b.sway(side, plan, wing)
		s.Wings = append(s.Wings, view.Wing{ID: id, Name: WingName(side, wing), Sway: sum(modifiers), Modifiers: modifiers})
	}
	for n, post := range plan.Posts {
		piece := *board.Piece(post.Piece)
		station := view.Station{Key: key(side, n), Name: piece.Name}
		if piece.Character != 0 {
			station.Key = keyOfCommander(side)
		}
		piece.Name, piece.Presence, piece.Pose = station.Key, view.OnBoard, view.Pose{At: g.point(post.Pose.At), Facing: post.Pose.Facing}
		piece.ID, piece.Unit, piece.Waiting, piece.Width, piece.Depth = view.PieceID(n+1), 0, false, g.shrink(piece.Width), g.shrink(piece.Depth)
		station.West, station.South = g.say(piece.Pose.At[0]), g.say(piece.Pose.At[1])
		wing := &s.Wings[slices.Index(Wings[:], post.Wing)]
		s.Pieces, wing.Stations = append(s.Pieces, piece), append(wing.Stations, station)
		s.Duties = assign(s.Duties, station.Key, post.Task)
	}
	return s
}

func assign(duties []view.Duty, key, task string) []view.Duty {
	at := slices.IndexFunc(duties, func(d view.Duty) bool { return d.Task == task })
	if at < 0 {
		return append(duties, view.Duty{Keys: key, Task: task})
	}
	duties[at].Keys += ", " + key
	return duties
}

func span(low, high int) string {
	if low == high {
		return strconv.Itoa(low)
	}
	return fmt.Sprintf("%d–%d", low, high)
}

func bands() []string {
	tops := data.Table().Bands
	heads := []string{fmt.Sprintf("%d or less", tops[0])}
	for i, top := range tops[1:] {
		heads = append(heads, span(tops[i]+1, top))
	}
	return append(heads, fmt.Sprintf("%d or more", slices.Max(tops)+1))
}

// sway gives what a general's traits and plan add to a wing's throws.
func (b *Battle) sway(side int, plan view.BattlePlan, wing int) []view.Modifier {
	var modifiers []view.Modifier
	if c := b.Setup.Sides[side].Commander; c != nil {
		for _, trait := range c.Traits {
			modifiers = append(modifiers, view.Modifier{Name: string(trait), Value: data.Table().Traits[string(trait)]})
		}
	}
	modifiers = append(modifiers, view.Modifier{Name: "the plan", Value: data.Table().Plans[plan.Key][wing]})
	if modifiers = slices.DeleteFunc(modifiers, func(m view.Modifier) bool { return m.Value == 0 }); len(modifiers) == 0 {
		return nil
	}
	return modifiers
}

func sum(modifiers []view.Modifier) (total int) {
	for _, m := range modifiers {
		total += m.Value
	}
	return total
}

// Ask gives what a wing of the enemy does on a throw. The wing and the standing must be known ones.
func (b *Battle) Ask(wingID, standing string, roll int) (view.Answer, error) {
	side, _ := b.Enemy()
	plans, chosen, err := b.plans(b.Roster(), side)
	if err != nil {
		return view.Answer{}, err
	}
	rules, wing := data.Table(), slices.Index(Wings[:], wingID)
	row := rules.Reactions[slices.IndexFunc(rules.Reactions, func(r data.TableReaction) bool { return r.ID == standing })]
	answer := view.Answer{Wing: WingName(side, wing), Standing: row.Label, Roll: roll, Modifiers: b.sway(side, plans[chosen], wing)}
	score, working := roll+sum(answer.Modifiers), ""
	for _, m := range answer.Modifiers {
		working += fmt.Sprintf(", %+d %s", m.Value, m.Name)
	}
	if working != "" {
		working += fmt.Sprintf(" = %d", score)
	}
	band, _ := slices.BinarySearchFunc(rules.Bands, score, cmp.Compare)
	answer.Throw, answer.Order = fmt.Sprintf("threw %d%s", roll, working), row.Orders[band]
	return answer, nil
}
