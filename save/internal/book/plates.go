package book

import (
	"cmp"
	"fmt"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"triban/campaign/view"
	"triban/save/internal/picture"
)

// Plates makes a figure of a battle's maps. Only those that a book shows are ever drawn.
func Plates(id view.BattleID, sketches []picture.Sketch) (figure Figure) {
	for i, sketch := range sketches {
		figure = append(figure, &Picture{Kind: BattlePicture, Name: fmt.Sprint("battle-", id, "-", i+1), sketch: sketch})
	}
	return figure
}

// platesOf asks for a battle's maps, once.
func (c *composer) platesOf(id view.BattleID) Figure {
	if _, known := c.plates[id]; !known && c.err == nil {
		c.plates[id], c.err = c.Plates(id)
	}
	return c.plates[id]
}

// allPlates are the deployment, the turning point and the end.
const allPlates = 3

// somePlates gives none of a battle's maps, or its turning point, or all.
func (c *composer) somePlates(id view.BattleID, count int) Figure {
	if count == 0 {
		return nil
	}
	return c.platesOf(id).some(count)
}

func (f Figure) some(count int) Figure {
	if count == 1 && len(f) > 1 {
		return Figure{f[len(f)/2]}
	}
	return f
}

// The battles' pages share so many maps.
const platesInAYear, fewestPlates, mostPlates = 4, 240, 600

func platesFor(span view.Span) int { return platesInAYear * (span.To - span.From) / view.TurnsInYear }

// MapsMostBattles reports whether a span is short enough for most of its battles' pages to have a map.
func MapsMostBattles(span view.Span) bool { return platesFor(span) <= mostPlates }

// allotPlates keeps a file small, however warlike the world, by sharing out so many maps
// among the battles' pages: first one to each and then the rest, the greatest battles first.
func (c *composer) allotPlates() {
	battles := slices.DeleteFunc(slices.Clone(c.Index), func(h view.Heading) bool { return h.Kind != view.BattlePage || !c.wants(h, WithEveryPage) })
	claim := func(h view.Heading) int {
		return 8*min(len(c.about[h.Ref]), 1) + 2*int(h.Weight) + min(len(c.toldIn[h.Ref]), 1)
	}
	slices.SortStableFunc(battles, func(a, b view.Heading) int { return claim(b) - claim(a) })
	left := min(max(platesFor(c.Span), fewestPlates), mostPlates)
	c.allotted = map[view.Ref]int{}
	for _, more := range []int{1, allPlates - 1} {
		for _, h := range battles[:min(len(battles), left/more)] {
			c.allotted[h.Ref], left = c.allotted[h.Ref]+more, left-more
		}
	}
	c.readPlates(battles[:len(c.allotted)])
}

// readPlates asks side by side for the maps of some battles, and keeps only those allotted.
func (c *composer) readPlates(battles []view.Heading) {
	ids, figures := make([]view.BattleID, len(battles)), make([]Figure, len(battles))
	var readers errgroup.Group
	readers.SetLimit(runtime.GOMAXPROCS(0))
	for i, h := range battles {
		ids[i], _ = battleOf(h.Ref)
		if figures[i] = c.plates[ids[i]]; figures[i] == nil {
			readers.Go(func() error {
				plates, err := c.Plates(ids[i])
				figures[i] = plates.some(c.allotted[h.Ref])
				return err
			})
		}
	}
	c.err = cmp.Or(c.err, readers.Wait())
	for i, id := range ids {
		c.plates[id] = figures[i]
	}
}

// battleOf gives the battle that a ref names, if it names one.
func battleOf(ref view.Ref) (id view.BattleID, ok bool) {
	err := id.UnmarshalText([]byte(ref))
	return id, err == nil
}

// fewBattles is how many a span may tell in full, and still have a map of each.
const fewBattles = 12

// pictured picks the battles that have a map in the chronicle: in a long one, the greatest of each five years.
func (c *composer) pictured(told []view.Year) map[view.BattleID]bool {
	all, greatest := map[view.BattleID]bool{}, map[int]view.BattleID{}
	weight := func(id view.BattleID) view.Weight { return c.headings[refOf(id)].Weight }
	for _, year := range told {
		lustre := (year.Year - 1) * view.TurnsInYear / view.TurnsToReckoning
		for _, p := range year.Passages {
			for _, id := range p.Battles {
				if all[id] = true; !p.Hidden && (greatest[lustre] == 0 || weight(id) > weight(greatest[lustre])) {
					greatest[lustre] = id
				}
			}
		}
	}
	if len(all) > fewBattles {
		clear(all)
		for _, id := range greatest {
			all[id] = true
		}
	}
	return all
}

// battleMaps gives the maps that follow a passage: all those of a battle that the player wrote of, and the turning point of one that is pictured.
func (c *composer) battleMaps(p view.Passage, pictured map[view.BattleID]bool) (blocks []Block) {
	for _, id := range p.Battles {
		count := 0
		if len(c.about[refOf(id)]) > 0 || p.Rewritten || c.reported(id) {
			count = allPlates
		} else if pictured[id] {
			count = 1
		}
		if plates := c.somePlates(id, count); len(plates) > 0 {
			blocks = append(blocks, plates)
		}
	}
	return blocks
}

// reported reports whether the player wrote a report of a battle. All that were fought on a table are great.
func (c *composer) reported(id view.BattleID) bool {
	if c.headings[refOf(id)].Weight != view.Great {
		return false
	}
	page, _ := c.page(refOf(id))
	return slices.ContainsFunc(page.Sections, func(s view.Section) bool { return holds(s, page.Ref, "report") })
}

// holds reports whether a section has a part of a page.
func holds(section view.Section, page view.Ref, part string) bool {
	return slices.ContainsFunc(section.Passages, func(p view.Passage) bool { return p.ID == string(page)+"-"+part })
}
