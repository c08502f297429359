package ruler

import (
	"slices"

	"triban/campaign/internal/sight"
	"triban/campaign/internal/state"
	"triban/campaign/view"
	"triban/data"
)

// cardWorth is what one card is worth, in the units of effectWorth.
const cardWorth = 10

// Answers picks among the choices that news offers and the realm can pay for.
func Answers(s *sight.Sight, choices []data.NewsChoice, place view.TribanID, other view.RealmID) (data.NewsChoice, view.Reason) {
	const inCharacter = 16
	c := convene(s, Usual)
	chosen, reason, best := choices[0], view.Reason{}, -never
	for _, choice := range choices {
		price := c.Price(c.Me.ID, choice.Price)
		if price > c.Me.Cards {
			continue
		}
		worth := (c.effectWorth(choice.Effect, place, other)*(6-choice.Risk) + c.effectWorth(choice.Mishap, place, other)*choice.Risk) / 6
		worth -= choice.Price * cardWorth * c.plenty() / (c.plenty()/2 + c.Me.Cards + 1) / 2
		why := view.Reason{Motive: bestDeal}
		for _, trait := range c.ruler.Traits {
			if slices.Contains(choice.Suits, string(trait)) {
				worth, why = worth+inCharacter, c.because(temper, 0, trait)
			}
		}
		if worth > best {
			chosen, reason, best = choice, why, worth
		}
	}
	return chosen, reason
}

func (c *council) effectWorth(e data.NewsEffect, place view.TribanID, other view.RealmID) int {
	t, provinces, war := c.Triban(place), c.Me.Size()-1, len(c.enemies) > 0
	worth := e.Cards*cardWorth + e.Value*25 + bonus(e.Walls < 0 || !c.Walled(place), e.Walls*20) + e.Trains*12 + e.Points*4 - e.Plague*8 - bonus(e.Dies, 35)
	worth += (e.Units+e.Mercenaries)*(3+bonus(war, 7)) - e.Blight*3 - e.AllBlight*2
	worth -= bonus(!c.Me.Seated(place), e.Unrest*(2+t.Unrest/2)) + e.AllUnrest*min(provinces*3, 18)
	if aim := c.Me.Counsel.Aim; other != 0 && aim.Kind == state.Conquer && aim.Realm == other {
		worth += e.Relation * 4
	} else {
		worth -= e.Relation * 5
	}
	if e.Horde != nil {
		worth -= 8 + 4*e.Horde.More + bonus(war, 10)
	}
	return worth
}
