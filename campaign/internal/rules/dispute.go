package rules

import (
	"fmt"
	"slices"

	"triban/campaign/internal/crown"
	"triban/campaign/internal/dice"
	"triban/campaign/internal/state"
	"triban/campaign/view"
	"triban/data"
)

// dispute throws for each succession of the turn in a realm of some size (crown.dispute).
func (e *Engine) dispute(state.Step) {
	for _, r := range e.Realms {
		cause, heir, rules := r.Counsel.Succession, r.Ruler(), e.Rules.Crown
		r.Counsel.Succession = 0
		if cause == 0 || !e.Rules.Play.CrownWars || r.War != nil || r.Size() < rules.LeastRealm || heir.Captor != 0 {
			continue
		}
		event := view.Event{Rule: "crown.dispute", Outcome: "settled", Realm: r.ID, Character: heir.ID, Need: rules.Dispute + 1, Cause: cause,
			Rolls: []int{e.throw("crown.dispute", int(r.ID)).D6()}}
		if r.Rank() == view.Empire || heir.Outsider {
			event.Need++
			event.Modifiers = []view.Modifier{{Name: "an empire, or an heir from the conquered", Value: -1}}
		}
		if event.Rolls[0] >= event.Need {
			e.log(secret, event)
			continue
		}
		event.Outcome = "disputed"
		e.divide(r, e.log(public, event))
	}
}

// divide makes a realm's Tribans the board of a crown war, and its characters the leading nobles.
func (e *Engine) divide(r *state.Realm, cause view.EventID) {
	d, count := e.throw("crown.dispute", int(r.ID), 1), crown.Factions(r.Size())
	lords := state.Filter(r.Characters, func(c *state.Character) bool { return c.Role != view.Ruler && c.Captor == 0 })
	var houses []string
	for _, c := range lords {
		houses = append(houses, c.House)
	}
	deck := crown.Generate(d, e.crownAreas(r), houses, count)
	if r.War, e.failure = crown.Lay(&deck, e.tribanNamedIn(r)); e.failure != nil {
		return
	}
	r.War.Began, r.War.Cause = e.Now()+1, cause
	r.Counsel = state.Counsel{Fought: e.Now(), Linked: r.Counsel.Linked}
	for _, c := range r.Characters {
		e.relieve(c)
	}
	w := e.war(r)
	e.addFactions(r, count)
	for i, c := range lords[:min(len(lords), 2*count)] {
		card := state.CardID(i + 1)
		w.Deck = state.Without(w.Deck, card)
		w.Raise(w.Factions[i%count], card, c.ID, c.Name)
	}
	w.Deal()
	e.addLines(r, d)
	e.SetFactionSeat(w.Factions[0].ID, e.Seat(r.ID))
	e.openCrownWar(r)
}

func (e *Engine) tribanNamed(name string) view.TribanID {
	return view.TribanID(slices.IndexFunc(e.Tribans, func(t state.Triban) bool { return e.TribanName(t.ID) == name }) + 1)
}

// tribanNamedIn looks among a realm's own Tribans, as another realm may have one of the same name.
func (e *Engine) tribanNamedIn(r *state.Realm) func(string) view.TribanID {
	ids := map[string]view.TribanID{}
	for _, id := range r.Tribans() {
		ids[e.TribanName(id)] = id
	}
	return func(name string) view.TribanID { return ids[name] }
}

func (e *Engine) crownAreas(r *state.Realm) []crown.Area {
	var areas []crown.Area
	for _, id := range append([]view.TribanID{r.Capital()}, state.Without(r.Tribans(), r.Capital())...) {
		sea := slices.ContainsFunc(e.Neighbours(id), func(n view.TribanID) bool { return e.Owner(n) == r.ID && e.BySea(id, n) })
		areas = append(areas, crown.Area{Name: e.TribanName(id), City: e.Triban(id).City, Houses: e.Setting().People("", id).Houses, Sea: sea})
	}
	return areas
}

func (e *Engine) addFactions(r *state.Realm, count int) {
	for range count {
		e.Last.Faction++
		r.War.Factions = append(r.War.Factions, &state.Faction{ID: e.Last.Faction})
	}
}

// addLines gives the successor's house and a rival one two heirs each. The senior
// of each is with the first or the second faction, and the junior waits in a town.
func (e *Engine) addLines(r *state.Realm, d *dice.Dice) {
	w, heir := e.war(r), r.Ruler()
	rivals := state.Without(e.Setting().People("", heir.Home).Houses, heir.House)
	rival := "Old " + heir.House
	if len(rivals) > 0 {
		rival = dice.One(d, rivals)
	}
	// Names are told apart among the court and the heirs together.
	named := &state.Realm{ID: r.ID, Lands: r.Lands, Characters: slices.Clone(r.Characters)}
	kin := func(house string) *state.Character {
		c, _ := e.diceCharacter(named, dice.One(d, characterTypes), view.Successor)
		c.House, c.Memories, named.Characters = house, nil, append(named.Characters, c)
		e.introduceCharacter(r, c)
		return c
	}
	towns := w.PlacesWhere(crown.IsTown)
	for i, senior := range []*state.Character{new(*heir), kin(rival)} {
		w.Heirs = append(w.Heirs, &state.Heir{Person: senior, With: w.NoblesOf(w.Factions[i].ID)[0].ID},
			&state.Heir{Person: kin(senior.House), Place: dice.One(d, towns)})
	}
}

// openCrownWar names each faction for its leader, and draws the first turn's events.
func (e *Engine) openCrownWar(r *state.Realm) {
	w := e.war(r)
	for _, f := range w.Factions {
		leader := w.NoblesOf(f.ID)[0]
		f.Name = w.Card(leader.Card).Name
		e.introduce(view.Entry{ID: f.ID.String(), Name: f.Name, Realm: r.ID})
		event := view.Event{Rule: "crown.deck", Outcome: "dealt", Realm: r.ID, Faction: f.ID, Character: leader.ID, Triban: leader.At,
			Count: new(w.Troops(w.NoblesOf(f.ID)...)), Cause: w.Cause}
		if heir := w.Claimant(f.ID); heir != nil {
			event.Subject = heir.Person.ID
		}
		e.log(public, event)
	}
	w.DrawEvents(w.Began)
}

// StartCrown sets up a scenario that is one crown war and nothing else.
func StartCrown(s *state.State, source dice.Source, deck *data.Crown) (*Engine, view.Change, error) {
	e := newEngine(s, source)
	e.Stack, e.Goal = []state.Step{{Kind: restStep}}, view.NoGoal
	land := &state.Land{Name: deck.Realm, Capital: e.tribanNamed(deck.Capital)}
	if land.Capital == 0 {
		return nil, view.Change{}, fmt.Errorf("the capital, %q, is not on the map", deck.Capital)
	}
	for i := range e.Tribans {
		land.Add(e.Tribans[i].ID)
	}
	r := e.newRealm(land)
	r.Founder, e.Triban(land.Capital).City = view.Raider, true
	var err error
	if r.War, err = crown.Lay(deck, e.tribanNamed); err != nil {
		return nil, view.Change{}, err
	}
	r.War.Began = e.Now()
	for _, heir := range deck.Heirs {
		c, _ := e.diceCharacter(r, view.Warrior, view.Successor)
		c.Name, c.House, c.Female = heir.Name, heir.House, heir.Female
		e.introduceCharacter(r, c)
		place := slices.IndexFunc(r.War.Places, func(p state.Place) bool { return p.Name == heir.Place })
		r.War.Heirs = append(r.War.Heirs, &state.Heir{Person: c, Crowned: heir.Crowned, Place: state.PlaceID(place + 1)})
	}
	r.War.Cause = e.log(public, view.Event{Rule: "crown.dispute", Outcome: "disputed", Realm: r.ID, Character: r.War.Heirs[0].Person.ID})
	e.addFactions(r, e.Rules.Crown.Factions)
	e.war(r).Deal()
	e.openCrownWar(r)
	return e, e.founding(), nil
}

// closeCrownWar puts the winner's heir on the throne, or its leader if it holds none.
func (e *Engine) closeCrownWar(r *state.Realm, winner *state.Faction, cause view.EventID) {
	w := e.war(r)
	if e.CrownOnly() {
		e.Ending = e.crownEnding(winner)
	}
	king := e.victor(r, w, winner)
	if old := r.Ruler(); old != nil && old.ID != king.ID {
		e.dismiss(r, old)
	}
	if own := r.Character(king.ID); own != nil {
		king = own
	} else {
		r.Characters = append(r.Characters, king)
	}
	king.Role = view.Ruler
	seat(r)
	e.forgetCrownWar(r)
	e.log(public, view.Event{Rule: "character.succession", Outcome: "enthroned", Realm: r.ID, Faction: winner.ID, Character: king.ID, Cause: cause})
	e.then(state.Step{Kind: courtStep, Realm: r.ID, Cause: cause})
}

func (e *Engine) crownEnding(winner *state.Faction) state.Ending {
	switch {
	case e.Leads(winner.ID):
		return state.Won
	case len(e.Player.Factions) > 0:
		return state.Lost
	}
	return state.Settled
}

func (e *Engine) victor(r *state.Realm, w crown.War, winner *state.Faction) *state.Character {
	if heir := w.Claimant(winner.ID); heir != nil {
		return heir.Person
	}
	leader := w.Chief(w.NoblesWhere(func(n *state.Noble) bool { return n.Faction == winner.ID && n.Leader }))
	c, _ := e.diceCharacter(r, view.Warrior, view.Colleague)
	if c.House = winner.Name; leader != nil {
		c.ID, c.Name, c.House, c.Female = leader.ID, leader.Name, w.Card(leader.Card).Name, false
	} else {
		e.introduceCharacter(r, c)
	}
	return c
}

func (e *Engine) forgetCrownWar(r *state.Realm) {
	for _, f := range r.War.Factions {
		e.SetFactionSeat(f.ID, view.ByComputer)
	}
	for _, encounter := range e.Wave {
		if encounter.Crown != r.ID {
			continue
		}
		// A battle that has been fought goes into history, with its report, though it can change nothing now.
		if e.Wave = state.Without(e.Wave, encounter); encounter.Result != nil {
			e.record(encounter)
		}
	}
	r.War, r.Counsel.Fought = nil, e.Now()
}
