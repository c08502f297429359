package rules

import (
	"cmp"
	"slices"

	"triban/campaign/internal/dice"
	"triban/campaign/internal/state"
	"triban/campaign/view"
	"triban/data"
)

// loneOpening has every Triban on its own.
func (e *Engine) loneOpening() []data.OpeningRealm {
	realms := make([]data.OpeningRealm, len(e.Tribans))
	for i := range realms {
		realms[i].Lands = []data.OpeningLand{{Name: e.TribanName(view.TribanID(i + 1)), Capital: i + 1, Tribans: []int{i + 1}}}
	}
	return realms
}

func tribanIDs(numbers []int) []view.TribanID {
	ids := make([]view.TribanID, len(numbers))
	for i, n := range numbers {
		ids[i] = view.TribanID(n)
	}
	return ids
}

// openRealm makes a realm with its land, its bank and all its units.
func (e *Engine) openRealm(plan *data.OpeningRealm) {
	var r *state.Realm
	for _, given := range plan.Lands {
		land := &state.Land{Name: given.Name, Capital: view.TribanID(given.Capital), Tribans: tribanIDs(given.Tribans)}
		if r == nil {
			r = e.newRealm(land)
			continue
		}
		r.Lands = append(r.Lands, land)
		for _, id := range land.Tribans {
			e.handOver(e.Triban(id), r)
		}
	}
	r.Cards, r.Colour = *cmp.Or(plan.Cards, &e.Rules.Trade.StartCards), *cmp.Or(plan.Colour, &r.Colour)
	r.Painted = plan.Colour != nil
	for _, id := range r.Tribans() {
		t := e.Triban(id)
		for slot := range t.Value {
			t.Units = append(t.Units, e.newUnit(id, slot, ""))
		}
	}
}

// openRank gives a kingdom its base and its city, and an empire its capital, and logs how the realm begins.
func (e *Engine) openRank(r *state.Realm, plan *data.OpeningRealm) {
	event := view.Event{Rule: "realm.start", Outcome: string(e.Base(r.ID)), Realm: r.ID, Triban: r.Capital()}
	if r.Rank() == view.Lone {
		e.log(public, event)
		return
	}
	r.Founder = cmp.Or(view.Base(plan.Base), e.Base(r.ID))
	if r.Rank() == view.Empire {
		r.Imperial = cmp.Or(view.TribanID(plan.Imperial), r.Capital())
		e.Triban(r.Imperial).City = true
	}
	event.Outcome, event.Detail = "kingdom", string(r.Founder)
	for i, land := range r.Lands {
		if !slices.ContainsFunc(land.Tribans, func(id view.TribanID) bool { return e.Triban(id).City }) {
			e.Triban(land.Capital).City = true
		}
		if i > 0 {
			event.Outcome, event.Detail = "subject", land.Name
		}
		event.Triban, event.Count = land.Capital, new(len(land.Tribans))
		cause := e.log(public, event)
		for _, id := range state.Without(land.Tribans, land.Capital) {
			e.log(public, view.Event{Rule: "realm.start", Outcome: "holds", Realm: r.ID, Triban: id, Second: land.Capital, Cause: cause})
		}
	}
}

// openCourt seats the characters that a scenario gives a realm, and dices for the rest of the places that its rank has.
func (e *Engine) openCourt(r *state.Realm, given []data.Founder) {
	if len(given) == 0 && r.Rank() == view.Lone {
		e.firstCourt(r)
		return
	}
	for _, f := range e.fullCourt(r, given) {
		e.found(r, f)
	}
	e.firstCourt(r)
}

// fullCourt gives every place a role and a type, the ruler's first. The first with no role rules, and the next succeeds if nobody else can.
func (e *Engine) fullCourt(r *state.Realm, given []data.Founder) []data.Founder {
	court := make([]data.Founder, r.Places())
	copy(court, given)
	appoint := func(role view.Role, from int) {
		if slices.ContainsFunc(court, func(f data.Founder) bool { return f.Role == string(role) }) {
			return
		}
		for i := range court {
			if f := &court[(from+i)%len(court)]; f.Role == "" {
				f.Role = string(role)
				return
			}
		}
	}
	if appoint(view.Ruler, 0); r.Rank() != view.Lone {
		appoint(view.Successor, len(given))
	}
	roles := []string{string(view.Ruler), string(view.Successor), string(view.Colleague)}
	for i := range court {
		court[i].Role = cmp.Or(court[i].Role, string(view.Colleague))
	}
	slices.SortStableFunc(court, func(a, b data.Founder) int { return slices.Index(roles, a.Role) - slices.Index(roles, b.Role) })
	types := slices.Clone(characterTypes)
	if e.Base(r.ID) == view.Trader {
		slices.Reverse(types)
	}
	for i := range court {
		count := func(kind view.CharacterType) int {
			return len(state.Filter(court, func(f data.Founder) bool { return f.Type == string(kind) }))
		}
		court[i].Type = cmp.Or(court[i].Type, string(slices.MinFunc(types, func(a, b view.CharacterType) int { return count(a) - count(b) })))
	}
	return court
}

// found adds a character, diced for in all that the scenario leaves out.
func (e *Engine) found(r *state.Realm, f data.Founder) {
	c, rolls := e.diceCharacter(r, view.CharacterType(f.Type), view.Role(f.Role))
	if female := f.Female != nil && *f.Female || f.Female == nil && slices.Contains(e.Setting().People("", c.Home).Women, f.Name); female != c.Female && (f.Female != nil || f.Name != "") {
		c.Female = female
		e.christen(r, c, e.throw("character.traits", int(c.ID)))
	}
	c.Name, c.House, c.Ambition = cmp.Or(f.Name, c.Name), cmp.Or(f.House, c.House), cmp.Or(view.Ambition(f.Ambition), c.Ambition)
	if f.Age > 0 {
		c.Born = e.Date().Year - f.Age
	}
	c.Traits = withTraits(f.Traits, c.Traits)
	r.Characters = append(r.Characters, c)
	e.introduceCharacter(r, c)
	if c.Points = cmp.Or(f.Points, dice.Sum(rolls)); f.Points == 0 {
		e.log(secret, view.Event{Rule: "character.points", Outcome: "diced", Realm: r.ID, Character: c.ID, Rolls: rolls, Count: new(c.Points)})
	}
}

// withTraits makes those given up to two, from diced ones that are not their opposites.
func withTraits(given []string, diced []view.Trait) []view.Trait {
	var traits []view.Trait
	for _, trait := range given {
		traits = append(traits, view.Trait(trait))
	}
	for _, trait := range diced {
		clash := func(pair []view.Trait) bool { return slices.Contains(pair, trait) && slices.Contains(pair, traits[0]) }
		if len(traits) == 0 || len(traits) == 1 && !slices.ContainsFunc(traitPairs, clash) {
			traits = append(traits, trait)
		}
	}
	return traits
}

// openBonds sets the relations, wars and federations that a scenario gives. Fellow members start on the terms that a federation needs.
func (e *Engine) openBonds(o *data.Opening) {
	for _, given := range o.Relations {
		a, b := view.RealmID(given.Between[0]), view.RealmID(given.Between[1])
		if given.Score != nil {
			e.AddRelation(a, b, *given.Score)
		}
		relation := e.contact(a, b)
		if relation.Married = given.Married; given.PeaceYears > 0 {
			relation.TruceUntil = given.PeaceYears * view.TurnsInYear
		}
		if relation.Score == state.War {
			e.openWar(view.Event{Rule: "diplomacy.feud", Realm: a, Other: b})
		}
	}
	for _, given := range o.Federations {
		leader := e.Realm(view.RealmID(given.Members[0]))
		for i, member := range given.Members[1:] {
			r := e.Realm(view.RealmID(member))
			for _, fellow := range given.Members[:i+1] {
				if e.Relation(r.ID, view.RealmID(fellow)) == nil {
					e.AddRelation(r.ID, view.RealmID(fellow), e.Rules.Federation.Relation)
				}
			}
			e.federate(leader, r, 0)
		}
		if f := e.Federation(leader.Federation); given.Name != "" {
			at := slices.IndexFunc(e.change.Entries, func(entry view.Entry) bool { return entry.ID == f.ID.String() })
			f.Name, e.change.Entries[at].Name = given.Name, given.Name
		}
	}
}
