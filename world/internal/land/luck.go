package land

// luck is a stream of numbers (SplitMix64). Each stage has its own, so that a
// change to one stage does not reshuffle the others.
type luck struct{ state uint64 }

func (l *land) luck(stage string) *luck {
	state := mix(l.seed)
	for _, letter := range stage {
		state = mix(state + uint64(letter))
	}
	return &luck{state}
}

func mix(z uint64) uint64 {
	z = (z ^ z>>30) * 0xBF58476D1CE4E5B9
	z = (z ^ z>>27) * 0x94D049BB133111EB
	return z ^ z>>31
}

func (l *luck) next() uint64 {
	l.state += 0x9E3779B97F4A7C15
	return mix(l.state)
}

func (l *luck) below(n int) int           { return int(l.next() % uint64(n)) }
func (l *luck) between(low, high int) int { return low + l.below(high-low+1) }
func (l *luck) sign() int                 { return 2*l.below(2) - 1 }

// one is the unit of fixed-point numbers.
const one = 1 << 10

// bearing is an angle in sixteenths of a circle, clockwise from east.
type bearing int

var cosines = [16]int{1024, 946, 724, 392, 0, -392, -724, -946, -1024, -946, -724, -392, 0, 392, 724, 946}

func (l *luck) bearing() bearing { return bearing(l.below(len(cosines))) }

// times returns a step of the given length along the bearing.
func (b bearing) times(length int) (dx, dy int) {
	return cosines[b&15] * length / one, cosines[(b+12)&15] * length / one
}
