package rules

import (
	"fmt"
	"slices"

	"triban/campaign/internal/dice"
	"triban/campaign/internal/state"
	"triban/campaign/view"
)

var (
	characterTypes = []view.CharacterType{view.Warrior, view.Administrator, view.Politician}
	ambitions      = []view.Ambition{view.ToConquer, view.ToProsper, view.ToBuild, view.ToUnite, view.ToPlunder}
	// Nobody has both traits of a pair.
	traitPairs = [][]view.Trait{
		{view.Bold, view.Cautious}, {view.Greedy, view.Generous}, {view.Faithful, view.Scheming},
		{view.Vengeful, view.Forgiving}, {view.Pious, view.Cruel},
	}
)

// newCharacter dices for a character and adds it to a realm.
func (e *Engine) newCharacter(r *state.Realm, kind view.CharacterType, role view.Role, cause view.EventID) *state.Character {
	c, rolls := e.diceCharacter(r, kind, role)
	r.Characters = append(r.Characters, c)
	e.introduceCharacter(r, c)
	e.log(secret, view.Event{Rule: "character.points", Outcome: "diced", Realm: r.ID, Character: c.ID, Rolls: rolls, Count: new(c.Points), Cause: cause})
	return c
}

func (e *Engine) introduceCharacter(r *state.Realm, c *state.Character) {
	e.introduce(view.Entry{ID: c.ID.String(), Name: c.Name, Realm: r.ID, Type: c.Type, Female: c.Female, House: c.House, Born: c.Born, Traits: c.Traits, Ambition: c.Ambition})
}

// diceCharacter makes a character of a realm's people (character.points, character.traits).
func (e *Engine) diceCharacter(r *state.Realm, kind view.CharacterType, role view.Role) (*state.Character, []int) {
	e.Last.Character++
	rules, d := e.Rules.Character, e.throw("character.points", int(e.Last.Character))
	rolls := d.Roll(rules.Dice)
	c := &state.Character{ID: e.Last.Character, Type: kind, Role: role, Points: dice.Sum(rolls), Home: r.Capital(),
		Female: d.Pick(100) < rules.Women, Ambition: dice.One(d, ambitions)}
	spread := rules.AgeSpread
	if role == view.Successor {
		spread = (spread + 1) / 2
	}
	c.Born = e.Date().Year - rules.Youngest - d.Pick(spread)
	pairs := slices.Clone(traitPairs)
	dice.Shuffle(d, pairs)
	c.Traits = []view.Trait{dice.One(d, pairs[0]), dice.One(d, pairs[1])}
	e.christen(r, c, d)
	return c, rolls
}

// christen gives a name that is new to the court, and a house. A successor and one in three
// others are of the ruler's house, and the young of a house inherit its memories.
func (e *Engine) christen(r *state.Realm, c *state.Character, d *dice.Dice) {
	ruler := r.Ruler()
	kin := ruler != nil && (c.Role == view.Successor || d.Pick(3) == 0)
	if kin {
		c.Home, c.House, c.Memories = ruler.Home, ruler.House, slices.Clone(ruler.Memories)
	} else if ruler != nil {
		c.Home = dice.One(d, r.Tribans())
	}
	people := e.Setting().People("", c.Home)
	if !kin {
		c.House = dice.One(d, people.Houses)
	}
	names := people.Men
	if c.Female {
		names = people.Women
	}
	first := d.Pick(len(names))
	for i := range names {
		c.Name = names[(first+i)%len(names)]
		if !slices.ContainsFunc(r.Characters, func(other *state.Character) bool { return other.Name == c.Name }) {
			return
		}
	}
}

// describe is "a bold, pious warrior of 16 points, aged 40".
func (e *Engine) describe(c *state.Character) string {
	return fmt.Sprintf("a %s, %s %s of %d points, aged %d", c.Traits[0], c.Traits[1], c.Type, c.Points, e.Age(c))
}

// addPoints rewards or punishes a result.
func (e *Engine) addPoints(r *state.Realm, c *state.Character, by int, cause view.EventID) {
	before, grade := c.Points, e.Grade(c)
	c.Points = min(max(c.Points+by*e.Rules.Character.Learning, 1), max(e.Rules.Character.MostPoints, before))
	event := view.Event{Rule: "character.points", Outcome: "gained", Realm: r.ID, Character: c.ID, Count: new(c.Points), Cause: cause}
	switch {
	case c.Points == before:
		return
	case c.Points < before:
		event.Outcome = "lost"
	case e.Grade(c) != grade:
		event.Outcome = string(e.Grade(c))
	}
	e.log(secret, event)
}

// relieve takes a character off all duty. An army without its leader goes home.
func (e *Engine) relieve(c *state.Character) {
	if c.Order = nil; c.Camp != 0 {
		e.disband(e.Triban(c.Camp), e.ArmyOf(c))
	}
}

func (e *Engine) dismiss(r *state.Realm, c *state.Character) {
	e.relieve(c)
	r.Characters, e.Player.Handed = state.Without(r.Characters, c), state.Without(e.Player.Handed, c.ID)
}

// die logs a death. A ruler is succeeded at once, and the court is filled next.
func (e *Engine) die(r *state.Realm, c *state.Character, event view.Event) view.EventID {
	event.Rule, event.Character, event.Detail, event.Count = "character.death", c.ID, string(c.Role), new(e.Age(c))
	to := public
	if c.Role == view.Colleague {
		to, event.Known = parties, e.Bordering(r.ID)
	}
	cause := e.log(to, event)
	e.dismiss(r, c)
	if c.Role == view.Ruler {
		e.succeed(r, c, cause)
	}
	if r.War != nil {
		e.war(r).Lose(c.ID, cause)
		e.then(state.Step{Kind: verdictStep, Realm: r.ID})
	}
	e.then(state.Step{Kind: courtStep, Realm: r.ID, Cause: cause})
	return cause
}

// age makes the winter throw for a character past the prime: three dice must beat a score that rises with the years.
func (e *Engine) age(r *state.Realm, c *state.Character) {
	rules := e.Rules.Character
	if e.Age(c) < rules.Prime {
		return
	}
	rolls := e.throw("character.death", int(c.ID)).Roll(3)
	event := view.Event{Rule: "character.death", Outcome: "lives", Realm: r.ID, Character: c.ID, Rolls: rolls, Need: rules.Death + (e.Age(c)-rules.Prime)/rules.Ageing}
	if dice.Sum(rolls) >= event.Need {
		e.log(secret, event)
		return
	}
	event.Outcome = "age"
	e.die(r, c, event)
}

// remember has a realm's ruler and successor remember a deed.
func (e *Engine) remember(r *state.Realm, deed state.Deed, by view.RealmID, cause view.EventID) {
	for _, c := range r.Characters {
		if c.Role != view.Colleague {
			e.memorise(c, deed, by, cause)
		}
	}
}

// mourn has a character's house and ruler remember what was done to that character.
func (e *Engine) mourn(r *state.Realm, kin *state.Character, deed state.Deed, by view.RealmID, cause view.EventID) {
	for _, c := range r.Characters {
		if by != 0 && (c.House == kin.House || c.Role == view.Ruler) {
			e.memorise(c, deed, by, cause)
		}
	}
}

// memorise keeps only the last few deeds.
func (e *Engine) memorise(c *state.Character, deed state.Deed, by view.RealmID, cause view.EventID) {
	const most = 5
	c.Memories = append(slices.Clone(c.Memories[max(len(c.Memories)+1-most, 0):]), state.Memory{Deed: deed, Realm: by, Turn: e.Now(), Cause: cause})
}

func (e *Engine) forget(c *state.Character) {
	c.Memories = state.Filter(c.Memories, func(m state.Memory) bool {
		return e.Stands(m.Realm) && e.YearsSince(m.Turn) < e.Rules.Character.MemoryYears
	})
}
