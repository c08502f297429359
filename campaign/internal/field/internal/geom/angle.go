package geom

// An Angle is in hundredths of a degree, clockwise from +y.
type Angle int

const (
	Degree  Angle = 100
	Quarter       = 90 * Degree
	Half          = 180 * Degree
	Full          = 360 * Degree
)

// one is 1 in the fixed point of sines and directions.
const (
	fraction = 30
	one      = 1 << fraction
)

// Normal gives the same angle from 0 up to a full turn.
func (a Angle) Normal() Angle { return (a%Full + Full) % Full }

// Signed gives the same angle as the shortest turn, less than 0 to the left.
func (a Angle) Signed() Angle { return Half - (Half - a).Normal() }

// A Dir is a direction: a vector of length one, in fixed point.
type Dir struct{ x, y int64 }

// Dir gives the direction of a facing.
func (a Angle) Dir() Dir {
	a = a.Normal()
	sin, cos := sine(a%Quarter), sine(Quarter-a%Quarter)
	switch a / Quarter {
	case 0:
		return Dir{sin, cos}
	case 1:
		return Dir{cos, -sin}
	case 2:
		return Dir{-sin, -cos}
	}
	return Dir{-cos, sin}
}

// Right is a quarter turn clockwise.
func (d Dir) Right() Dir { return Dir{d.y, -d.x} }

// Times gives a displacement of that length.
func (d Dir) Times(l Length) Point { return Point{unfix(d.x * l), unfix(d.y * l)} }

// Along gives how far p runs in this direction.
func (d Dir) Along(p Point) Length { return unfix(d.x*p.X + d.y*p.Y) }

func unfix(n int64) int64 { return (n + one/2) >> fraction }

// Sines are kept for whole degrees and for hundredths, and joined by the sum formula.
var degreeSines, hundredthSines, hundredthCosines = sineTables()

func sineTables() (degrees [91]int64, sines, cosines [100]int64) {
	for i := range degrees {
		degrees[i] = taylorSine(Angle(i) * Degree)
	}
	for i := range sines {
		sines[i], cosines[i] = taylorSine(Angle(i)), taylorSine(Quarter-Angle(i))
	}
	return degrees, sines, cosines
}

func taylorSine(a Angle) int64 {
	const pi = 3373259426
	if a == Quarter {
		return one
	}
	x := int64(a) * pi / int64(Half)
	square, sum, term := unfix(x*x), x, x
	for n := int64(2); term != 0; n += 2 {
		term = -unfix(term*square) / (n * (n + 1))
		sum += term
	}
	return sum
}

// sine takes up to a quarter turn.
func sine(a Angle) int64 {
	whole, part := a/Degree, a%Degree
	return unfix(degreeSines[whole]*hundredthCosines[part] + degreeSines[90-whole]*hundredthSines[part])
}

// Bearing gives the facing that looks along p, to a tenth of a degree.
func Bearing(p Point) Angle {
	x, y := Abs(p.X), Abs(p.Y)
	if x == 0 && y == 0 {
		return 0
	}
	const unit = 1 << 12
	slope := min(x, y) * unit / max(x, y)
	a := Angle((4500*slope + slope*(unit-slope)*(1402*unit+379*slope)/(unit*unit)) / unit)
	if x > y {
		a = Quarter - a
	}
	if p.Y < 0 {
		a = Half - a
	}
	if p.X < 0 {
		a = Full - a
	}
	return a.Normal()
}
