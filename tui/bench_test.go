package tui

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"triban/campaign"
	"triban/tui/internal/canvas"
	"triban/tui/internal/uitest"
	"triban/world"
)

// keyRounds each start on the map, and end there as they began.
var keyRounds = []struct{ name, keys string }{
	{"cursor", "right down left up"},
	{"pan", "shift+right shift+down shift+left shift+up"},
	{"zoom", "- - - + + + z z"},
	{"layers", "l l l l z l l l l z"},
	{"orders", "enter down up enter right left esc esc a esc p esc"},
	{"lists", "r down right down right down right down esc e down esc"},
}

// BenchmarkKeyToScreen takes keys through to the text of the next frame, on the largest map in its third year.
// It reports the mean key of each round, and the slowest. Work that a key leaves to be done behind the screen is not timed.
func BenchmarkKeyToScreen(b *testing.B) {
	path := create(b, campaign.Options{Seed: 1, Tribans: world.MaxAreas, Realms: []string{"r500"}}, 6)
	p := sitAt(b, path, canvas.TrueColour, 80, 24)
	p.carryOn()
	for _, size := range [][2]int{{80, 24}, {250, 70}} {
		p.Resize(size[0], size[1])
		for _, round := range keyRounds {
			b.Run(fmt.Sprintf("%dx%d/%s", size[0], size[1], round.name), func(b *testing.B) { benchmarkKeys(b, p, strings.Fields(round.keys)) })
		}
	}
}

func benchmarkKeys(b *testing.B, p table, keys []string) {
	spent, total := make([]time.Duration, len(keys)), time.Duration(0)
	for b.Loop() {
		for i, key := range keys {
			start := time.Now()
			_, work := p.App.Update(uitest.Key(key))
			p.App.View()
			took := time.Since(start)
			spent[i], total = spent[i]+took, total+took
			p.Run(work)
		}
		if !p.onMap() {
			b.Fatalf("the round ended on:\n%s", p.Screen())
		}
	}
	b.ReportMetric(total.Seconds()*1000/float64(b.N*len(keys)), "ms/key")
	b.ReportMetric(slices.Max(spent).Seconds()*1000/float64(b.N), "ms/slowest-key")
}
