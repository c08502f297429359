package picture

import (
	"io"
	"slices"

	"triban/campaign/view"
	"triban/save/internal/picture/internal/ink"
)

// GIF shows frames one after another, and rests on the last. There must be at least one.
func (a *Atlas) GIF(w io.Writer, frames []view.Frame) error {
	const whole, quickest, slowest, rest = 3000, 15, 80, 400 // hundredths of a second
	delay, last := min(max(whole/len(frames), quickest), slowest), len(frames)-1
	return ink.Reel{
		Count: len(frames),
		Draw:  func(n int) *Drawing { return a.Map(frames[n]) },
		Delay: func(n int) int {
			if n == last {
				return rest
			}
			return delay
		},
		Samples: a.samples(frames[0], frames[last/2], frames[last]),
	}.GIF(w, min(max(int(a.sheet.Max.X*12/a.letter), 900), 1600))
}

// samples draws some frames, and then the first again in other colours until all have been seen.
func (a *Atlas) samples(frames ...view.Frame) (samples []*Drawing) {
	for _, f := range frames {
		samples = append(samples, a.Map(f))
	}
	f := frames[0]
	for next := 0; next < view.Colours && len(f.Factions) == 0 && len(f.Realms) > 0; next += len(f.Realms) {
		f.Realms = slices.Clone(f.Realms)
		for i := range f.Realms {
			f.Realms[i].Colour = next + i
		}
		samples = append(samples, a.Map(f))
	}
	return samples
}
