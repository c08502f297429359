package chart

import (
	"triban/data"
	"triban/world/internal/grid"
)

// Liking rates an area's ground and warmth for a people; 100 is good and 0 is poor.
func Liking(people data.People, g Ground, warmth int) int {
	liking := 0
	for t := Plain; t < Terrains; t++ {
		liking += people.Likes[t.String()] * (g.Of[t] * 100 / g.Size)
	}
	shore := min(100, g.Coast*30/grid.Sqrt(g.Size))
	liking += people.Likes["coast"] * shore / 3
	return liking/10 - grid.Abs(warmth-people.Warmth)/2
}
