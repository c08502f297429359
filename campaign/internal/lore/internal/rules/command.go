package rules

import (
	"slices"

	"triban/campaign/view"
	"triban/data"
)

// Titled reports whether a noble has a title, by birth or by a card.
func Titled(noble *view.Noble) bool {
	return noble.Card.Mark == data.Titled || noble.Card.Mark == data.Magnate ||
		slices.ContainsFunc(noble.Cards, func(card data.CrownCard) bool { return card.Kind == data.TitleCard })
}

// Commander gives the index of the noble with the most troops: of equals, the first.
func Commander(nobles []view.Noble) int {
	best := 0
	for i := range nobles {
		if nobles[i].Troops > nobles[best].Troops {
			best = i
		}
	}
	return best
}

// HandSize is how many command cards a side holds (lore.armies).
func HandSize(nobles []view.Noble, numbers *data.LoreRules) int {
	size, royal := numbers.Hand, 0
	if len(nobles) > 0 && Titled(&nobles[Commander(nobles)]) {
		size += numbers.TitledHand
	}
	for i := range nobles {
		for _, heir := range nobles[i].Heirs {
			if royal = max(royal, numbers.HeirHand); heir.Crowned {
				royal = max(royal, numbers.CrownedHand)
			}
		}
	}
	return size + royal
}
