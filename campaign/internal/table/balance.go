package table

import (
	"fmt"
	"slices"
	"strings"

	"triban/campaign/internal/words"
	"triban/campaign/view"
	"triban/data"
)

var qualities = [...]string{"rabble", "raw", "trained", "veteran", "elite"}

// A step of quality is worth stepPercent of a unit, and a piece of terrain moved groundPercent of an army.
const stepPercent, groundPercent, mostGround = 20, 10, 3

// quality is a company's place among the qualities.
func (c *company) quality() int {
	unit, quality := c.members[0], slices.Index(qualities[:], "trained")
	if unit.Service == view.Militia || unit.Profile.Role == "levy" {
		quality--
	}
	if unit.Veteran {
		quality++
	}
	if unit.Profile.Has(data.Elite) && !unit.Veteran || strings.HasPrefix(string(unit.Profile.Role), "guard") {
		quality++
	}
	return quality + c.shift
}

func (c *company) profile() data.Profile {
	const nerveStep = 2
	p, percent := c.members[0].Profile, 100+stepPercent*c.shift
	if c.shift == 0 {
		return p
	}
	p.Attacks, p.Points = max(nearest(p.Attacks*percent, 100), 1), nearest(p.Points*percent, 100)
	p.Rout = max(p.Rout+nerveStep*c.shift, 3)
	if p.Waver > 0 {
		p.Waver = min(max(p.Waver+nerveStep*c.shift, 2), p.Rout-1)
	}
	return p
}

func (r *Roster) points(side int) (onTable, inCampaign int) {
	for _, c := range r.sides[side] {
		onTable += c.profile().Points
	}
	for _, unit := range r.setup.Sides[side].Units {
		inCampaign += unit.Profile.Points
	}
	return onTable, inCampaign
}

// owed gives the side that is weaker on the table than it should be, and by what percentage.
func (r *Roster) owed() (side, percent int) {
	table0, real0 := r.points(0)
	table1, real1 := r.points(1)
	shown := [2]int{table0 * real1, table1 * real0}
	if shown[1] < shown[0] {
		side = 1
	}
	if shown[side] == 0 {
		return side, 0
	}
	return side, nearest(100*shown[1-side], shown[side]) - 100
}

// balance raises one side and lowers the other by turns, for as long as that brings the odds nearer the campaign's.
func (r *Roster) balance() {
	const nearEnough = 4
	weak, gap := r.owed()
	for moved := true; moved; {
		moved = false
		for _, try := range [][2]int{{weak, 1}, {1 - weak, -1}} {
			c := r.nextToShift(try[0], try[1])
			if c == nil || gap <= nearEnough {
				continue
			}
			c.shift += try[1]
			if _, now := r.owed(); now < gap {
				gap, moved = now, true
			} else {
				c.shift -= try[1]
			}
		}
	}
}

// nextToShift picks among the least shifted: to raise, the one that stands for most; to lower, the one that stands for least.
func (r *Roster) nextToShift(side, by int) (next *company) {
	const mostSteps = 2
	claim := func(c *company) int { return by * (2*len(c.members) - min(c.part, 1) - 100*c.shift) }
	for _, c := range r.sides[side] {
		open := c.shift*by < mostSteps && c.quality()+by >= 0 && c.quality()+by < len(qualities)
		if open && (next == nil || claim(c) > claim(next)) {
			next = c
		}
	}
	return next
}

// scaling says how the armies were fitted to the table.
func (r *Roster) scaling(reach string) []string {
	if !r.scaled() {
		return nil
	}
	own := ownCounts(r.setup)
	said := []string{fmt.Sprintf("The campaign has %s against %d, and your table %d against %d. Losses are scaled back for you.",
		words.Count(own[0], "unit"), own[1], r.scale[0], r.scale[1])}
	if slices.ContainsFunc(slices.Concat(r.sides[:]...), func(c *company) bool { return c.shift != 0 }) {
		said = append(said, "To keep the odds, each ↑ or ↓ has raised or lowered a unit's quality a step. Its profile allows for that.")
	}
	if side, gap := r.owed(); gap >= groundPercent {
		said = append(said, fmt.Sprintf("The units still understate %s by %d%%, so that side has the pick of the ground: before anyone deploys, move %s up to %s to suit it.",
			inSentence(r.setup.Sides[side].Name), gap, words.Count(min(gap/groundPercent, mostGround), "terrain piece"), reach))
	}
	return said
}
