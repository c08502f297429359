package general

import (
	"slices"

	"triban/campaign/internal/raid/internal/rules"
	"triban/campaign/view"
	"triban/data"
)

// An errand is somewhere that it would pay a figure to be.
type errand struct {
	kind  errandKind
	worth int
	at    view.Square
	// track is nil for what moves, to which the way is taken to be straight. Within slack speed points the figure is there.
	track *rules.SquareMap[uint8]
	slack int
	town  *post
}

type errandKind int

// One figure is enough for an errand up to fetch.
const (
	idle errandKind = iota
	occupy
	fetch
	assault
	relieve
	shelter
	deliver
	sell
	hunt
	wreck
)

var reasons = [...]string{
	idle:    "It is better placed there.",
	occupy:  "%s stands empty, and pays whoever occupies it.",
	fetch:   "What lies there is worth fetching.",
	assault: "%s is the enemy's settlement that is most worth attacking.",
	relieve: "The enemy threatens %s.",
	shelter: "The captain is badly hurt, and %s would shelter him.",
	deliver: "Its load is of use only in a settlement, such as %s.",
	sell:    "Its captive can be sold at the market.",
	hunt:    "The enemy's captain is hurt, and his fall would put his band out.",
	wreck:   "One blow would destroy the enemy's catapult.",
}

func (e *errand) distance(from view.Square) int {
	switch {
	case e.kind == idle:
		return 0
	case e.track != nil:
		return max(int(e.track[from])-e.slack, 0)
	}
	return max(walk(from, e.at)-e.slack, 0)
}

// walk is the speed points between two squares over clear ground.
func walk(from, to view.Square) int {
	x, y := from.Place()
	u, v := to.Place()
	return max(x-u, u-x) + max(y-v, v-y)
}

// pull is what an errand is worth to a figure on a square: all of it there, and less the further off.
func (e *errand) pull(from view.Square) int {
	far := e.distance(from)
	if far == 0 && (e.kind != occupy && e.kind != deliver || e.town.Covers(from)) {
		return e.worth
	}
	if e.kind != assault && e.kind != relieve {
		far += halving / 3
	}
	return e.worth * halving / (halving + far)
}

func (p *post) errand(kind errandKind, worth int) errand {
	return errand{kind: kind, worth: worth, at: p.At, track: p.track, slack: inside, town: p}
}

// treasure is the mean of the chest's dice.
func (s *Staff) treasure() int { return s.b.Rules.ChestDice * 7 * gold / 2 }

// loadWorth is what a chest or a basket brings. Fruit is worth the more, the more the band is hurt.
func (s *Staff) loadWorth(kind data.RarePiece) int {
	if kind == data.TreasureChest {
		return 2 * s.treasure()
	}
	worth := 6 * gold
	for _, f := range s.b.Present() {
		if f.Side == s.side && f.IsWarrior() && f.Captor == 0 {
			worth += min(f.Clicks[0], s.b.Rules.Fruit) * 2 * gold
		}
	}
	return worth
}

// list finds the errands that are open to any figure.
func (s *Staff) list() {
	s.open = s.open[:0]
	for i := range s.posts {
		switch p := &s.posts[i]; {
		case p.empty():
			s.open = append(s.open, p.errand(occupy, percent(p.worth, greed)))
		case p.Holder != s.side:
			s.open = append(s.open, p.errand(assault, percent(p.worth, daring)*p.ours/(1+p.ours+p.theirs*(3+p.Walls)/3)))
		case p.theirs > 0:
			s.open = append(s.open, p.errand(relieve, percent(p.worth, loyalty)*p.theirs/(p.theirs+2*p.ours)))
		}
	}
	for _, r := range s.b.Rarities {
		if r.At != 0 && r.Bearer == 0 && (r.Kind == data.TreasureChest || r.Kind == data.FruitBasket) && s.left > 1 {
			s.open = append(s.open, errand{kind: fetch, worth: s.loadWorth(r.Kind), at: r.At, track: s.b.Tracks(r.At)})
		}
	}
	for _, foe := range s.foes {
		switch {
		case foe.Kind == view.CatapultPiece:
			s.open = append(s.open, errand{kind: wreck, worth: s.worth[foe.Piece] / 2, at: foe.At, slack: 1})
		case s.shaken(foe):
			s.open = append(s.open, errand{kind: hunt, worth: s.worth[foe.Piece] / (2 + foe.Left(view.FrontSection)), at: foe.At, slack: 1})
		}
	}
}

// assign gives each spare figure its errand. One that needs a single figure goes to whoever it draws most.
func (s *Staff) assign() {
	s.list()
	s.errands = append(s.errands[:0], make([]errand, len(s.b.Figures)+1)...)
	for _, f := range s.spare {
		s.errands[f.Piece] = s.ownErrand(f)
	}
	for {
		var taker *rules.Figure
		taken, most := 0, 0
		for i := range s.open {
			for _, f := range s.spare {
				if e, own := &s.open[i], &s.errands[f.Piece]; e.kind <= fetch && own.kind != occupy && own.kind != fetch {
					if draw := s.draw(f, e); draw > most && draw > s.draw(f, own) {
						taker, taken, most = f, i, draw
					}
				}
			}
		}
		if taker == nil {
			break
		}
		s.errands[taker.Piece] = s.open[taken]
		s.open = slices.Delete(s.open, taken, taken+1)
	}
	for _, f := range s.spare {
		if chariot := s.b.Figure(f.Aboard); chariot != nil && s.errands[f.Piece].kind == occupy {
			s.errands[chariot.Piece] = s.errands[f.Piece]
		}
	}
}

// fit is false of an errand that only a warrior can do, if the figure is none.
func fit(f *rules.Figure, e *errand) bool { return f.IsWarrior() || e.kind > fetch && e.kind != wreck }

// draw is an errand's pull on a figure, which is none if it is not fit for it, or could not be there in time.
func (s *Staff) draw(f *rules.Figure, e *errand) int {
	moves := 1 + s.left*2/3
	if e.kind == assault || e.kind == hunt || e.kind == sell {
		moves = (s.left + 1) / 2
	}
	switch {
	case e.distance(f.At) > moves*f.Click().Speed+f.Range,
		!fit(f, e),
		e.kind == fetch && (f.Aboard != 0 || s.b.Load(f) != nil),
		s.shaken(f) && e.kind != shelter:
		return 0
	case e.kind <= fetch:
		// The cheapest fresh warrior is the one to tie down.
		return e.pull(f.At) * 40 / (40 + f.Points + 8*f.Tokens)
	}
	return e.pull(f.At)
}

// ownErrand is the best of a figure's errands that it need not have to itself.
func (s *Staff) ownErrand(f *rules.Figure) (best errand) {
	most := 0
	try := func(e errand) {
		if draw := s.draw(f, &e); draw > most {
			best, most = e, draw
		}
	}
	for _, e := range s.open {
		if e.kind > fetch {
			try(e)
		}
	}
	load := s.b.Load(f)
	for i := range s.posts {
		switch p := &s.posts[i]; {
		case p.Holder != s.side:
		case s.shaken(f):
			try(p.errand(shelter, s.worth[f.Piece]*p.ours/(4*p.ours+8*p.theirs+1)))
		case load != nil:
			try(p.errand(deliver, 3*s.loadWorth(load.Kind)/2))
		}
	}
	for _, r := range s.b.Rarities {
		if captive := s.b.Rider(f); r.Kind == data.SlaveMarket && captive != nil && captive.Captor != 0 {
			// The sale pays, puts the captive beyond rescue, and leaves the captor free to take another.
			try(errand{kind: sell, worth: (2*captive.Points + 6) * gold, at: r.At, track: s.b.Tracks(r.At), slack: r.Spread})
		}
	}
	return best
}
