package grid

import "math"

const (
	// Step is the cost of moving to the next pixel where the toll is 1.
	Step     = 5
	diagonal = 7
	// Wall is the toll of a pixel that cannot be entered.
	Wall = math.MaxInt32
	// Nobody owns the pixels that no source reaches.
	Nobody = -1
)

// Source is a pixel from which an owner spreads, after a delay.
type Source struct{ At, Owner, Delay int }

// A Race gives each pixel to the source that reaches it most cheaply. It can be run many times.
type Race struct {
	Grid
	// The lanes have a wall all round, so that no step can leave them.
	lanes []lane
	queue *Queue
}

type lane struct{ toll, cost, owner int32 }

func (g Grid) NewRace() *Race {
	r := &Race{Grid: g, lanes: make([]lane, (g.W+2)*(g.H+2)), queue: NewQueue(g.Len())}
	for i := range r.lanes {
		r.lanes[i].toll = Wall
	}
	return r
}

// SetTolls says what it costs to enter each pixel.
func (r *Race) SetTolls(toll func(at int) int) {
	for y := range r.H {
		for x := range r.W {
			r.lanes[(y+1)*(r.W+2)+x+1].toll = int32(toll(y*r.W + x))
		}
	}
}

func (r *Race) lane(at int) int { return at + int(uint32(at)/uint32(r.W))*2 + r.W + 3 }

func (r *Race) Owner(at int) int { return int(r.lanes[r.lane(at)].owner) }
func (r *Race) Cost(at int) int  { return int(r.lanes[r.lane(at)].cost) }

// Run spreads the sources. Each keeps its own pixel.
func (r *Race) Run(sources []Source) {
	for i := range r.lanes {
		r.lanes[i].cost, r.lanes[i].owner = Wall, Nobody
	}
	r.queue.reset()
	for _, s := range sources {
		r.reach(r.lane(s.At), int32(s.Owner), int32(s.Delay))
	}
	for at, spent, ok := r.queue.Pop(); ok; at, spent, ok = r.queue.Pop() {
		if int32(spent) == r.lanes[at].cost {
			r.stepFrom(at)
		}
	}
	for _, s := range sources {
		r.lanes[r.lane(s.At)].owner = int32(s.Owner)
	}
}

// stepFrom tries all eight ways. A diagonal pays for the cheaper of the two
// pixels that it passes between, so that it cannot slip through a thin barrier.
func (r *Race) stepFrom(at int) {
	lanes, here, down := r.lanes, r.lanes[at], r.W+2
	before := at - down
	for _, side := range [4]int{at + 1, at + down, at - 1, at - down} {
		if to := lanes[side]; to.toll != Wall && here.cost+Step*to.toll < to.cost {
			r.reach(side, here.owner, here.cost+Step*to.toll)
		}
		corner := side + before - at
		toll := max(lanes[corner].toll, min(lanes[side].toll, lanes[before].toll))
		if toll != Wall && here.cost+diagonal*toll < lanes[corner].cost {
			r.reach(corner, here.owner, here.cost+diagonal*toll)
		}
		before = side
	}
}

func (r *Race) reach(at int, owner, cost int32) {
	r.lanes[at].owner, r.lanes[at].cost = owner, cost
	r.queue.Push(at, int(cost))
}
