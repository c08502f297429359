package story

import (
	"slices"

	"triban/campaign/view"
)

// What a chronicle has room for.
const (
	// smallWorld is the most Tribans of a world in which every conquest is told.
	smallWorld = 36
	// greatRealms is how many of the largest realms are followed in the world's telling.
	greatRealms = 4
)

// ours reports whether the chronicle is told from the side of any of the realms.
func (t *teller) ours(realms ...view.RealmID) bool {
	return slices.ContainsFunc(realms, func(id view.RealmID) bool { return slices.Contains(t.Side, id) })
}

// sure reports whether all that befell a realm is known, so that its deeds can be counted.
func (t *teller) sure(id view.RealmID) bool {
	return (t.Side == nil || slices.Contains(t.Confided, id)) && !t.unseen[id]
}

// followed reports whether the chronicle follows the affairs of any of the realms.
func (t *teller) followed(realms ...view.RealmID) bool {
	return t.ours(realms...) || slices.ContainsFunc(realms, func(id view.RealmID) bool { return slices.Contains(t.annal.great, id) })
}

// surveys reports whether the chronicle is the world's, and the world small enough for it to look at every realm.
func (t *teller) surveys() bool { return t.small() && t.Side == nil }

// inView reports whether the chronicle has room for the greater affairs of any of the realms.
func (t *teller) inView(realms ...view.RealmID) bool { return t.followed(realms...) || t.surveys() }

func (t *teller) small() bool { return len(t.Setting.Map.Areas) <= smallWorld }

// findGreat chooses the year's great realms: fewer in a large world, where each has more wars, and none from one side.
func (t *teller) findGreat() {
	most := greatRealms
	switch {
	case t.Side != nil:
		return
	case !t.small():
		most /= 2
	}
	for _, r := range t.standing() {
		if r.rank != view.Lone && len(t.annal.great) < most {
			t.annal.great = append(t.annal.great, r.id)
		}
	}
}

// due reports whether a sort of small affair has gone untold for so many years, and if so takes it as told.
func (t *teller) due(sort string, years int) bool {
	if last, told := t.lastTold[sort]; told && t.year-last < years {
		return false
	}
	t.lastTold[sort] = t.year
	return true
}
