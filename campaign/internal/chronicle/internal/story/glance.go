package story

import (
	"slices"

	"triban/campaign/view"
)

// Glance is a recap made from the present and a source that has only the latest events.
// It lacks what takes all history to know: numerals, epithets, and the names and battles of wars.
func Glance(s Source, now view.World, prompt view.Prompt, encounter func(view.BattleID) (view.Encounter, bool)) (view.Page, error) {
	g := &Register{teller: newTeller(s), now: now}
	for i := range now.Realms {
		g.takeAsFound(&now.Realms[i])
	}
	return g.recap(prompt, encounter, g.enmities())
}

// takeAsFound enters a realm as it now stands, with its ruler if he is in sight.
func (l *ledger) takeAsFound(now *view.Realm) {
	r := l.realm(now.ID)
	r.rank, r.size = now.Rank, now.Size
	if at := slices.IndexFunc(now.Characters, func(c view.Character) bool { return c.Role == view.Ruler }); at >= 0 {
		r.reigns = []*reign{{ruler: l.person(now.Characters[at].ID), realm: r, rank: r.rank}}
	}
}

// enmities gives a line to each of the player's wars, and then to others while there is room.
func (g *Register) enmities() []view.Fact {
	var own, others []view.Relation
	for _, relation := range g.now.Relations {
		switch {
		case !relation.War:
		case g.ours(relation.A, relation.B):
			own = append(own, relation)
		default:
			others = append(others, relation)
		}
	}
	return listOf(ownFirst(own, others), func(war view.Relation) view.Fact {
		return g.line(g.years(max(war.Since, 1), 0), g.Names.Realm(war.A)+" against "+g.Names.Realm(war.B)+".")
	})
}
