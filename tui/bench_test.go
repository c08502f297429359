package tui

import (
	"fmt"
	"testing"

	"triban/campaign"
	"triban/tui/internal/canvas"
	"triban/tui/internal/uitest"
	"triban/world"
)

// BenchmarkKeyToScreen takes one key through to the text of the next frame, on the largest map.
func BenchmarkKeyToScreen(b *testing.B) {
	path := create(b, campaign.Options{Seed: 1, Tribans: world.MaxAreas, Realms: []string{"r500"}}, 1)
	p := sitAt(b, path, canvas.TrueColour, 80, 24)
	for _, zoom := range []string{"close", "whole"} {
		for _, size := range [][2]int{{80, 24}, {160, 50}, {250, 70}} {
			b.Run(fmt.Sprintf("%s/%dx%d", zoom, size[0], size[1]), func(b *testing.B) {
				p.Resize(size[0], size[1])
				keys := []string{"right", "down", "left", "up"}
				for i := 0; b.Loop(); i++ {
					p.App.Update(uitest.Key(keys[i%len(keys)]))
					p.App.View()
				}
			})
		}
		p.Press("z")
	}
}
