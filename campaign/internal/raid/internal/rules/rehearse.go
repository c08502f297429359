package rules

import (
	"slices"

	"triban/campaign/view"
)

// Copy gives a raid to Rehearse on. It has no blows, and shares its cards, so it must be given no order.
func (b *Battle) Copy() *Battle {
	c := *b
	c.Blows, c.reach, c.routes, c.Figures = nil, Reach{}, nil, make([]*Figure, len(b.Figures))
	c.Sides, c.Settlements, c.Rarities, c.cells = slices.Clone(b.Sides), slices.Clone(b.Settlements), slices.Clone(b.Rarities), SquareMap[cell]{}
	for i, f := range b.Figures {
		c.Figures[i] = new(*f)
	}
	c.Prepare()
	return &c
}

// Rehearse puts figures where an order that moves them would, as if every throw were made, and does nothing that would follow.
// It gives the way that the first of them goes.
func (b *Battle) Rehearse(o Order) (path []Berth, moved []*Figure) {
	f := b.Figure(max(o.Piece, b.Thrown))
	o.Piece, path, moved = f.Piece, []Berth{f.Berth()}, []*Figure{f}
	switch {
	case o.Kind == view.PutDown || o.Kind == view.SetDown:
		path, b.Thrown = append(path, Berth{o.To, b.landingFacing(f, o)}), 0
	case f.IsChariot():
		path = b.rehearseDrive(f, o)
	case o.Kind == view.Face:
		path = append(path, Berth{f.At, o.Facing})
	default:
		pace := b.Pace(o)
		if o.Kind == view.Charge {
			aim := b.Aim(o)
			o.To, o.Facing, o.Faces, pace = aim.From, toward(aim.From, aim.To), true, half(pace)
		}
		for _, s := range b.Reach(f, pace).Path(o.To)[1:] {
			path = append(path, Berth{s, toward(path[len(path)-1].At, s)})
		}
		path[len(path)-1].Facing = b.facingAfter(f, o)
	}
	left, end, pace := f.At, path[len(path)-1], b.Pace(o)
	b.put(f, end.At, end.Facing)
	b.follow(f, left, o, pace, func(mate *Figure, to Order) {
		b.put(mate, to.To, b.facingAfter(mate, to))
		moved = append(moved, mate)
	})
	return path, moved
}

func (b *Battle) rehearseDrive(c *Figure, o Order) []Berth {
	path, ways := []Berth{c.Berth()}, []view.Way{o.Way}
	if o.Kind == view.MoveTo {
		ways = b.Routes(c).Ways(o)
	}
	if b.Drive.Chariot == 0 {
		b.Drive = b.activate(c)
	}
	for _, way := range ways {
		if from := path[len(path)-1]; way != view.StopWay {
			b.Drive.Spent, b.Drive.Moved = b.Drive.Spent+b.StepCost(c, from, way), true
			path = append(path, from.After(way))
		}
	}
	return path
}
