package rules

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"triban/campaign/internal/naming"
	"triban/campaign/internal/state"
	"triban/campaign/view"
)

const (
	inCrownWar = "the court is divided by a crown war"
	mostPoints = 48
	oldest     = 100
)

func (p pen) characterArg(name, label string) view.Arg {
	arg := view.Arg{Name: name, Kind: view.ArgCharacter, Label: label}
	for _, r := range p.e.Realms {
		for _, c := range r.Characters {
			choice := view.Choice{ID: c.ID.String(), Label: c.Name, Note: fmt.Sprintf("%s of %s; %s", c.Role, r.Name, p.e.describe(c)), Triban: r.Capital()}
			if r.War != nil {
				choice.Barred = inCrownWar
			}
			arg.Choices = append(arg.Choices, choice)
		}
	}
	return arg
}

// courtOf finds a character that characterArg offered.
func (p pen) courtOf(id view.CharacterID) (*state.Realm, *state.Character) {
	r := p.e.Realms[slices.IndexFunc(p.e.Realms, func(r *state.Realm) bool { return r.Character(id) != nil })]
	return r, r.Character(id)
}

func makeUpArgs() []view.Arg {
	return []view.Arg{optional(countArg("points", "Points", 1, mostPoints)), optional(countArg("age", "Age", 1, oldest)),
		optional(wordArg("role", "Role", view.Ruler, view.Successor, view.Colleague))}
}

func (p pen) addCharacterArgs() []view.Arg {
	court := p.realmArg("realm", "Realm")
	for i, r := range p.e.Realms {
		if r.War != nil {
			court.Choices[i].Barred = inCrownWar
		}
	}
	return slices.Concat([]view.Arg{court, wordArg("type", "Type", characterTypes...), {Name: "name", Kind: view.ArgText, Label: "Name", Optional: true},
		{Name: "female", Kind: view.ArgWord, Label: "A woman", Optional: true, Choices: yesOrNo}}, makeUpArgs(),
		[]view.Arg{optional(p.characterArg("replaces", "In place of"))})
}

func (p pen) addCharacter(args arguments) error {
	r, role := p.e.Realm(args.realm("realm")), cmp.Or(view.Role(args["role"]), view.Colleague)
	old, err := p.makesWay(r, args.character("replaces"), view.CharacterType(args["type"]))
	if name, given := args["name"]; given && err == nil {
		err = naming.Check(name)
	}
	if err = cmp.Or(err, checkRole(r, role)); err != nil {
		return err
	}
	c, _ := p.e.diceCharacter(r, view.CharacterType(args["type"]), view.Colleague)
	if female, given := args["female"]; given && c.Female != (female == "yes") {
		c.Female = !c.Female
		p.e.christen(r, c, p.e.throw(view.PenRule, int(c.ID)))
	}
	c.Name = cmp.Or(strings.TrimSpace(args["name"]), c.Name)
	p.makeUp(c, &tally{args: args})
	r.Characters = append(r.Characters, c)
	p.e.introduceCharacter(r, c)
	cause := p.note(public, "character-added", view.Event{Realm: r.ID, Character: c.ID})
	if args["role"] == "" {
		role = old.Role
	}
	p.promote(r, c, role, cause)
	p.retire(r, old, cause)
	return nil
}

// makesWay gives the character who retires for a newcomer: the one named, or else the least able colleague, of that type if there is one.
func (p pen) makesWay(r *state.Realm, named view.CharacterID, kind view.CharacterType) (*state.Character, error) {
	if named == 0 {
		colleagues := state.Filter(r.Characters, func(c *state.Character) bool { return c.Role == view.Colleague })
		if alike := state.Filter(colleagues, func(c *state.Character) bool { return c.Type == kind }); alike != nil {
			colleagues = alike
		}
		return slices.MinFunc(colleagues, func(a, b *state.Character) int { return a.Points - b.Points }), nil
	}
	if court, c := p.courtOf(named); court != r {
		return nil, refuse("%s is of %s, not of %s.", c.Name, court.Name, r.Name)
	}
	return r.Character(named), nil
}

func checkRole(r *state.Realm, role view.Role) error {
	if role == view.Successor && r.Rank() == view.Lone {
		return refuse("%s is no kingdom, and so has no successor.", r.Name)
	}
	return nil
}

func (p pen) makeUp(c *state.Character, set *tally) {
	age := p.e.Age(c)
	set.count("points", &c.Points)
	set.count("age", &age)
	c.Born = p.e.Date().Year - age
}

// promote gives a character a role, and whoever had it becomes a colleague. A ruler who steps down is succeeded.
// The umpire's choice is never disputed.
func (p pen) promote(r *state.Realm, c *state.Character, role view.Role, cause view.EventID) {
	if c.Role == role {
		return
	}
	former := r.Ruler()
	if c == former {
		p.enthrone(r, cmp.Or(r.InRole(view.Successor), ablest(state.Without(r.Characters, c))), cause)
	}
	switch heir := r.InRole(view.Successor); role {
	case view.Ruler:
		p.enthrone(r, c, cause)
	case view.Successor:
		if heir != nil {
			heir.Role = view.Colleague
		}
		c.Role = role
		p.e.log(public, view.Event{Rule: "character.succession", Outcome: "colleague", Realm: r.ID, Character: c.ID, Subject: r.Ruler().ID, Cause: cause})
	default:
		c.Role = role
	}
	seat(r)
	p.e.then(state.Step{Kind: courtStep, Realm: r.ID, Cause: cause})
}

func (p pen) enthrone(r *state.Realm, c *state.Character, cause view.EventID) {
	former := r.Ruler()
	former.Role, c.Role = view.Colleague, view.Ruler
	p.e.log(public, view.Event{Rule: "character.succession", Outcome: "ruler", Realm: r.ID, Character: c.ID, Subject: former.ID, Cause: cause})
}

func (p pen) retire(r *state.Realm, c *state.Character, cause view.EventID) {
	p.promote(r, c, view.Colleague, cause)
	p.e.dismiss(r, c)
	p.e.log(secret, view.Event{Rule: "character.succession", Outcome: "retired", Realm: r.ID, Character: c.ID, Cause: cause})
	p.e.then(state.Step{Kind: courtStep, Realm: r.ID, Cause: cause})
}

func (p pen) characterArgs() []view.Arg {
	return slices.Concat([]view.Arg{p.characterArg("character", "Character"), optional(wordArg("type", "Type", characterTypes...))}, makeUpArgs())
}

func (p pen) character(args arguments) error {
	r, c := p.courtOf(args.character("character"))
	role, kind := cmp.Or(view.Role(args["role"]), c.Role), cmp.Or(view.CharacterType(args["type"]), c.Type)
	if err := checkRole(r, role); err != nil {
		return err
	}
	set := tally{args: args}
	p.makeUp(c, &set)
	if kind != c.Type {
		c.Type, set.changes = kind, append(set.changes, string(kind))
	}
	if role != c.Role {
		set.changes = append(set.changes, string(role))
	}
	if set.changes == nil {
		return refuse("That changes nothing in %s. Give new points, or a new age, type or role.", c.Name)
	}
	p.promote(r, c, role, p.note(secret, "character", view.Event{Realm: r.ID, Character: c.ID, Detail: strings.Join(set.changes, ", ")}))
	return nil
}

func (p pen) dropCharacterArgs() []view.Arg {
	return []view.Arg{p.characterArg("character", "Character"), optional(wordArg("how", "How; by default by retiring", "retires", "dies"))}
}

func (p pen) dropCharacter(args arguments) error {
	r, c := p.courtOf(args.character("character"))
	cause := p.note(secret, "character-removed", view.Event{Realm: r.ID, Character: c.ID})
	if args["how"] == "dies" {
		p.e.die(r, c, view.Event{Outcome: "sudden", Realm: r.ID, Cause: cause})
	} else {
		p.retire(r, c, cause)
	}
	return nil
}
