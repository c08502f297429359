package chart

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"triban/world/internal/names"
)

// check reports the first way in which a finished chart is not a sound map.
func (c *Chart) check() error {
	if len(c.Areas) < 2 || len(c.Areas) > MaxAreas {
		return fmt.Errorf("it has %d areas", len(c.Areas))
	}
	if !names.Safe(c.Name) {
		return fmt.Errorf("its name is %q", c.Name)
	}
	if err := c.checkPixels(); err != nil {
		return err
	}
	taken := names.Register{}
	for i, area := range c.Areas {
		if !names.Safe(area.Name) || !taken.Claim(area.Name) {
			return fmt.Errorf("area %d cannot be called %q", i+1, area.Name)
		}
		if err := cmp.Or(c.checkArea(i), c.checkNeighbours(i)); err != nil {
			return fmt.Errorf("%s %w", area.Name, err)
		}
	}
	if lost := slices.Index(c.Hops(0), -1); lost >= 0 {
		return fmt.Errorf("%s cannot be reached", c.Areas[lost].Name)
	}
	return nil
}

func (c *Chart) checkPixels() error {
	if c.W < 1 || c.H < 1 || len(c.Pixels) != c.Len() {
		return errors.New("its ground is not the size of its frame")
	}
	for at, p := range c.Pixels {
		inRange := p.Area >= NoArea && int(p.Area) < len(c.Areas) && p.Terrain < Terrains && p.Height <= Summit
		wet := p.Terrain == Water
		if !inRange || wet != (p.Height < Shore) || wet && (p.Area != NoArea || p.River) {
			x, y := c.XY(at)
			return fmt.Errorf("the ground at %d, %d is impossible", x, y)
		}
	}
	return nil
}

func (c *Chart) checkArea(i int) error {
	switch area := c.Areas[i]; {
	case area.People == "":
		return errors.New("has no people")
	case area.Realm != "" && !names.Safe(area.Realm):
		return fmt.Errorf("is in a realm called %q", area.Realm)
	case area.Terrain == Water || area.Terrain >= Terrains:
		return errors.New("has no terrain")
	case area.Value < minValue || area.Value > maxValue:
		return fmt.Errorf("has a value of %d", area.Value)
	case area.Seat < 0 || area.Seat >= len(c.Pixels) || c.AreaAt(area.Seat) != i:
		return errors.New("has its seat outside it")
	}
	return nil
}

func (c *Chart) checkNeighbours(i int) error {
	area := c.Areas[i]
	all := area.Neighbours()
	if !slices.IsSorted(area.Borders) || !slices.IsSorted(area.Lanes) {
		return errors.New("has its neighbours out of order")
	}
	for k, other := range all {
		if other < 0 || other >= len(c.Areas) || other == i || k > 0 && all[k-1] == other {
			return errors.New("has an impossible neighbour")
		}
		back := c.Areas[other].Borders
		if has(area.Lanes, other) {
			back = c.Areas[other].Lanes
		}
		if !has(back, i) {
			return errors.New("has a one-sided border")
		}
	}
	return nil
}

func has(sorted []int, n int) bool {
	_, found := slices.BinarySearch(sorted, n)
	return found
}
