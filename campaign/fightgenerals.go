package campaign

import (
	"fmt"
	"slices"
	"strings"

	"triban/campaign/view"
)

var knownGenerals = []view.General{view.RandomGeneral, view.SimpleGeneral, view.BestGeneral}

// ParseGenerals reads the sides' generals in order, such as "best,simple".
// It gives two at least: one name serves both sides, and none means the best.
func ParseGenerals(text string) ([]view.General, error) {
	var generals []view.General
	for name := range strings.SplitSeq(text, ",") {
		generals = append(generals, view.General(strings.ToLower(strings.TrimSpace(name))))
	}
	switch {
	case strings.TrimSpace(text) == "":
		generals = nil
	case len(generals) == 1:
		generals = append(generals, generals[0])
	}
	return seat(generals, min(max(len(generals), 2), 4), knownGenerals)
}

// Generals gives one for each side. The last of two or more serves any sides that are left.
func (b *Battle) Generals(generals []view.General) ([]view.General, error) {
	return seat(generals, b.sides(), knownGenerals)
}

func seat(generals []view.General, sides int, allowed []view.General) ([]view.General, error) {
	if len(generals) == 0 {
		generals = []view.General{view.BestGeneral, view.BestGeneral}
	}
	if len(generals) < 2 || len(generals) > sides {
		return nil, fmt.Errorf("this battle has %s generals, not %d: give them as best,simple", []string{2: "two", "three", "four"}[sides], len(generals))
	}
	generals = slices.Concat(generals, slices.Repeat(generals[len(generals)-1:], sides-len(generals)))
	for _, general := range generals {
		if !slices.Contains(allowed, general) {
			return nil, fmt.Errorf("%q is not a general: use random, simple or best", general)
		}
	}
	return generals, nil
}
