package lore

import (
	"slices"
	"strconv"

	"triban/campaign/internal/lore/internal/rules"
	"triban/campaign/view"
	"triban/data"
)

// The troops that nobles bring, by their names in the data.
const (
	levies    = "Green foot"
	billmen   = "Blue foot"
	archers   = "Green archers"
	crossbows = "Green crossbows"
	horse     = "Blue horse"
	knights   = "Red horse"
)

// Muster gives a side its units (lore.armies). A side with no noble has none.
func Muster(nobles []view.Noble, all *data.Rules, newID func() view.UnitID) []view.Unit {
	if len(nobles) == 0 {
		return nil
	}
	r := roll{numbers: &all.Lore, newID: newID}
	for i := range nobles {
		r.retinue(&nobles[i])
	}
	commander := &nobles[rules.Commander(nobles)]
	for len(r.units) < all.Lore.LeastUnits {
		r.raise(commander, levies).Service = view.Militia
	}
	if all.Lore.Creatures && !all.Play.Historical {
		creatures := slices.DeleteFunc(slices.Clone(data.Lore().Troops), func(t data.LoreTroop) bool { return t.Arm != data.CreatureArm })
		r.raise(commander, creatures[int(commander.ID)%len(creatures)].Name)
	}
	tellApart(r.units)
	return r.units
}

type roll struct {
	numbers *data.LoreRules
	newID   func() view.UnitID
	units   []view.Unit
}

func (r *roll) retinue(noble *view.Noble) {
	troops := []string{horse}
	if rules.Titled(noble) {
		troops = []string{knights, archers}
	}
	if noble.Card.Mark == data.Magnate {
		troops = append(troops, billmen, archers)
	}
	for _, card := range noble.Cards {
		if card.Kind == data.OfficeCard && card.Mark == data.Marshal {
			troops = append(troops, horse, horse, archers, crossbows)
		} else if card.Kind == data.OfficeCard {
			troops = append(troops, billmen, archers)
		}
	}
	for _, troop := range troops {
		r.raise(noble, troop)
	}
	for _, card := range noble.Cards {
		if card.Kind == data.MercenaryCard {
			unit := r.raise(noble, hired(card))
			unit.Name, unit.Service = card.Name, view.Mercenary
		}
	}
}

func hired(card data.CrownCard) string {
	switch card.Mark {
	case data.Crossbowmen:
		return crossbows
	case data.Archers:
		return archers
	}
	return billmen
}

func (r *roll) raise(lord *view.Noble, name string) *view.Unit {
	troop, _ := data.Lore().Troop(name)
	what := string(troop.Role)
	if troop.Arm == data.CreatureArm {
		what = troop.Name
	}
	r.units = append(r.units, view.Unit{ID: r.newID(), Name: lord.Name + "'s " + what, Profile: profile(troop, r.numbers), Lord: lord.ID})
	return &r.units[len(r.units)-1]
}

// profile has a troop's move as its Speed, and its dice as its Attacks.
func profile(troop data.LoreTroop, numbers *data.LoreRules) data.Profile {
	values := rules.ValuesOf(troop, numbers)
	p := data.Profile{Name: troop.Name, Role: troop.Role, Type: data.Infantry, Speed: values.Move, Attacks: values.Dice, Points: troop.Points}
	switch troop.Arm {
	case data.HorseArm:
		p.Type = data.Cavalry
	case data.CreatureArm:
		p.Type, p.Fantastic = data.Monster, true
	case data.BowArm:
		p.Special = []data.Special{data.Bows}
	case data.CrossbowArm:
		p.Special = []data.Special{data.Crossbows}
	}
	return p
}

// tellApart numbers the units that share a name.
func tellApart(units []view.Unit) {
	counts := map[string]int{}
	for i := range units {
		name := units[i].Name
		if counts[name] > 0 || slices.ContainsFunc(units[i+1:], func(u view.Unit) bool { return u.Name == name }) {
			counts[name]++
			units[i].Name += " " + strconv.Itoa(counts[name])
		}
	}
}
