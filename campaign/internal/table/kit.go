// Package table fits a battle to a player's real table: the ground, the armies,
// the programmed opponent, and the way back from a form to a result.
package table

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"triban/campaign/internal/battle"
	"triban/campaign/view"
	"triban/data"
)

// The limits of a kit. The least side is 60 cm, which is sold as 24 inches.
const (
	MostUnits           = 30
	LeastBase, MostBase = 10, 200

	usualBase           = 40
	leastSide, mostSide = 2360, 240 * view.Inch
	mostPieces          = 99
)

// anything stands for no choice of size or terrain.
const anything = "any"

// Remeasure gives the same table in another measure, or with another base.
func Remeasure(kit view.Kit, measure view.Measure, base int) view.Kit {
	old := tapeOf(kit)
	kit.Measure, kit.Base = cmp.Or(measure, kit.Measure), cmp.Or(base, kit.Base)
	if t := tapeOf(kit); kit.Width > 0 {
		kit.Width, kit.Depth = max(t.count(old.length(kit.Width)), t.least()), max(t.count(old.length(kit.Depth)), t.least())
	}
	return kit
}

var sizePattern = regexp.MustCompile(`^(\d{1,5})"?\s*(?:x|×|\*|by)\s*(\d{1,5})"?$`)

// Resize reads a size such as "48x36", in the kit's measure.
func Resize(kit view.Kit, size string) (view.Kit, error) {
	if size = strings.ToLower(strings.TrimSpace(size)); size == anything || size == "" {
		kit.Width, kit.Depth = 0, 0
		return kit, nil
	}
	parts, t := sizePattern.FindStringSubmatch(size), tapeOf(kit)
	if parts == nil {
		return kit, battle.Refuse("A table's size is its width and depth in whole %s, such as 48x36, or else any. It cannot be %q.", t.name, size)
	}
	kit.Width, _ = strconv.Atoi(parts[1]) // the pattern allows only digits
	kit.Depth, _ = strconv.Atoi(parts[2])
	if min(kit.Width, kit.Depth) < t.least() || max(kit.Width, kit.Depth) > t.count(mostSide) {
		return kit, battle.Refuse("Each side of a table must be from %d to %d %s, so %s will not do.", t.least(), t.count(mostSide), t.name, size)
	}
	return kit, nil
}

var piecesPattern = regexp.MustCompile(`^(?:(\d{1,6})\s*)?([a-z]+)(?:\s*[=: ]\s*(\d{1,6}))?$`)

// ParseTerrain reads "2 woods, hill, hedge=3", "none" or "any".
func ParseTerrain(text string) (map[string]int, error) {
	text = strings.ToLower(strings.TrimSpace(text))
	if text == anything || text == "" {
		return nil, nil
	}
	owned := map[string]int{}
	for item := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' || r == ';' }) {
		if item = strings.TrimSpace(item); item == "none" || item == "" {
			continue
		}
		parts := piecesPattern.FindStringSubmatch(item)
		if parts == nil || stockOf(parts[2]) == nil {
			return nil, battle.Refuse("%q is no terrain. Write a list such as \"2 woods, 1 hill\", or any, or none. The kinds are %s.", item, strings.Join(Kinds(), ", "))
		}
		n, _ := strconv.Atoi(cmp.Or(parts[1], parts[3], "1")) // the pattern allows only digits
		kind := stockOf(parts[2]).Kind
		owned[kind] = min(owned[kind]+n, mostPieces)
	}
	return owned, nil
}

// Kinds lists the terrain that a player may own.
func Kinds() []string {
	var kinds []string
	for _, stock := range data.Table().Terrain {
		kinds = append(kinds, stock.Kind)
	}
	return kinds
}

// stockOf finds a kind of terrain by any of its names, or gives nil.
func stockOf(name string) *data.TableTerrain {
	for i := range data.Table().Terrain {
		stock := &data.Table().Terrain[i]
		if name == stock.Kind || name == stock.Plural || slices.Contains(stock.Serves, name) || slices.Contains(stock.Serves, strings.TrimSuffix(name, "s")) {
			return stock
		}
	}
	return nil
}
