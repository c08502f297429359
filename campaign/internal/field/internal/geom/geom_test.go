package geom

import (
	"math"
	"testing"

	"pgregory.net/rapid"
)

func TestDirectionsAndBearingsAgreeWithTrigonometry(t *testing.T) {
	const long = 100 * Inch
	for a := Angle(-700); a < Full+700; a += 7 {
		sin, cos := math.Sincos(float64(a) * math.Pi / float64(Half))
		p := a.Dir().Times(long)
		if math.Hypot(float64(p.X)-sin*float64(long), float64(p.Y)-cos*float64(long)) > 1 || Abs((Bearing(p)-a).Signed()) > Degree/8 {
			t.Fatalf("at %d the point is %v and its bearing %d", a, p, Bearing(p))
		}
	}
}

func anyRect(t *rapid.T, name string) Rect {
	place, half := rapid.Int64Range(0, 300), rapid.Int64Range(10, 60)
	at := Pt(place.Draw(t, name+" x")*Millimetre, place.Draw(t, name+" y")*Millimetre)
	facing := Angle(rapid.IntRange(0, 359).Draw(t, name+" facing"))*Degree + 37
	return NewRect(Pose{at, facing}, half.Draw(t, name+" width")*Millimetre, half.Draw(t, name+" depth")*Millimetre)
}

// rim gives points all round a rectangle, a few tenths of a millimetre apart.
func rim(r *Rect) []Point {
	const steps = 400
	var points []Point
	corners := r.Corners()
	for i, from := range corners {
		along := corners[(i+1)%4].Sub(from)
		for n := range Length(steps) {
			points = append(points, from.Add(Pt(along.X*n/steps, along.Y*n/steps)))
		}
	}
	return points
}

func TestDistanceIsThatOfTheNearestPoints(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		a, b := anyRect(t, "a"), anyRect(t, "b")
		want := a.DistanceTo(b.At)
		for _, p := range rim(&b) {
			want = min(want, a.DistanceTo(p))
		}
		want = min(want, b.DistanceTo(a.At))
		if got := a.Distance(&b); Abs(got-want) > Millimetre/3 || got != b.Distance(&a) {
			t.Fatalf("the distance is %d, and by sampling %d", got, want)
		}
	})
}

// Any line that sampling finds, exact sight must find. If exact sight finds a good
// part of the target, sampling must find a line too.
func TestSightAgreesWithSampling(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		viewer, target := anyRect(t, "viewer"), anyRect(t, "target")
		screens := []Rect{anyRect(t, "first"), anyRect(t, "second")}
		target.At.Y += 350 * Millimetre
		viewer.At.Y -= 200 * Millimetre
		var sight Sight
		sight.Aim(&viewer, &target)
		for _, screen := range screens {
			corners := screen.Corners()
			sight.Block(corners[:])
		}
		sampled := false
		for _, p := range rim(&target) {
			sampled = sampled || viewer.ArcOf(p) == Front && !screens[0].Crossed(viewer.Leader(), p) && !screens[1].Crossed(viewer.Leader(), p)
		}
		if sampled && !sight.Clear() || !sampled && sight.Seen() > Whole/4 && viewer.ArcOf(target.At) == Front {
			t.Fatalf("sampling gives %v, and sight %v with %d seen", sampled, sight.Clear(), sight.Seen())
		}
	})
}

func TestAnOutlineNeedNotBeConvex(t *testing.T) {
	u := Polygon{{0, 0}, {900, 0}, {900, 900}, {600, 900}, {600, 300}, {300, 300}, {300, 900}, {0, 900}}
	inside, across := NewRect(Pose{At: Pt(450, 600)}, 150, 100), NewRect(Pose{At: Pt(450, 600)}, 300, 100)
	if u.Touches(&inside) || u.Covers(&inside) != 0 || u.Contains(inside.At) {
		t.Error("a base in the hollow is on the outline")
	}
	if !u.Touches(&across) || u.Covers(&across) != Whole/2 || u.Tangled() {
		t.Errorf("a base across both arms has %d of it covered", u.Covers(&across))
	}
	if !(Polygon{{0, 0}, {9, 9}, {9, 0}, {0, 5}}).Tangled() {
		t.Error("a bow tie is not tangled")
	}
}
