package rules

import (
	"slices"
	"strings"

	"triban/campaign/internal/state"
	"triban/campaign/view"
	"triban/data"
)

const setFree = "free"

func (p pen) giveArgs() []view.Arg {
	to := p.realmArg("realm", "To")
	to.Choices = append(to.Choices, view.Choice{ID: setFree, Label: "Nobody: it goes free"})
	return []view.Arg{p.tribanArg("triban", "Give"), to}
}

// give moves one Triban as a conquest would, but it keeps its units and bears no grudge.
func (p pen) give(args arguments) error {
	t := p.e.Triban(args.triban("triban"))
	from, to := p.e.holder(t.ID), p.e.Realm(args.realm("realm"))
	switch to {
	case from:
		return refuse("%s already holds %s.", to.Name, p.e.TribanName(t.ID))
	case nil:
		return p.free(from, t)
	}
	rank, base, units := to.Rank(), p.e.Base(to.ID), state.Filter(t.Units, func(u state.Unit) bool { return u.Home == t.ID })
	cause := p.note(public, "given", view.Event{Realm: to.ID, Other: from.ID, Triban: t.ID})
	if from.Rank() == view.Lone {
		p.e.annex(to, from, cause)
	} else {
		p.e.cede(to, from, t, cause)
	}
	t.Units, t.Unrest, t.Taken, t.Grievance = units, 0, 0, 0
	if rank == view.Lone {
		p.e.foundKingdom(to, from, base, t, cause)
	}
	p.settleWars(from, to)
	return nil
}

func (p pen) free(from *state.Realm, t *state.Triban) error {
	if from.Seated(t.ID) {
		return refuse("%s is the seat of %s, and cannot go free of it. Set its other Tribans free instead.", p.e.TribanName(t.ID), from.Name)
	}
	p.e.secede(t, view.Event{Rule: view.PenRule, Outcome: "freed", Other: from.ID})
	p.settleWars(from)
	return nil
}

// settleWars has the crown wars of realms that have changed looked at again.
func (p pen) settleWars(realms ...*state.Realm) {
	for _, r := range realms {
		if p.e.Stands(r.ID) && r.War != nil {
			p.e.then(state.Step{Kind: verdictStep, Realm: r.ID})
		}
	}
}

func (p pen) warArgs() []view.Arg {
	return []view.Arg{p.realmArg("realm", "Who declares it"), p.realmArg("other", "On whom")}
}

func (p pen) war(args arguments) error {
	a, b, err := p.twoRealms(args)
	if err != nil {
		return err
	}
	if p.e.AtWar(a.ID, b.ID) {
		return refuse("%s and %s are already at war.", a.Name, b.Name)
	}
	event := view.Event{Realm: a.ID, Other: b.ID}
	event.Cause = p.note(public, "war", event)
	if p.e.Sworn(a.ID, b.ID) {
		p.e.log(public, view.Event{Rule: "federation.terms", Outcome: "left", Realm: a.ID, Federation: a.Federation, Cause: event.Cause})
		p.e.unfederate(a, event.Cause)
	}
	for _, r := range []*state.Realm{a, b} {
		r.SafeUntil = min(r.SafeUntil, p.e.Now()-1)
	}
	event.Rule, event.Outcome = "diplomacy.war", "declared"
	p.e.openWar(event)
	return nil
}

func (p pen) peaceArgs() []view.Arg {
	fighting := func(name, label string) view.Arg {
		arg := p.realmArg(name, label)
		for i, r := range p.e.Realms {
			var enemies []string
			for _, id := range p.e.Enemies(r.ID) {
				enemies = append(enemies, p.e.RealmName(id))
			}
			if arg.Choices[i].Note = "at war with " + strings.Join(enemies, ", "); enemies == nil {
				arg.Choices[i].Note, arg.Choices[i].Barred = "", "it is at peace"
			}
		}
		return arg
	}
	return []view.Arg{fighting("realm", "Between"), fighting("other", "And")}
}

func (p pen) peace(args arguments) error {
	a, b, err := p.twoRealms(args)
	if err != nil {
		return err
	}
	if !p.e.AtWar(a.ID, b.ID) {
		return refuse("%s and %s are not at war.", a.Name, b.Name)
	}
	event := view.Event{Realm: a.ID, Other: b.ID}
	p.note(public, "peace", event)
	event.Outcome = "ended"
	p.e.makePeace(p.e.Relation(a.ID, b.ID), event)
	return nil
}

func (p pen) relationArgs() []view.Arg {
	score := countArg("score", "From 0, strong allies, to 6, on the brink of war", state.StrongAlly, state.Provocative)
	return []view.Arg{p.realmArg("realm", "Between"), p.realmArg("other", "And"), score}
}

func (p pen) relation(args arguments) error {
	a, b, err := p.twoRealms(args)
	if err != nil {
		return err
	}
	if p.e.AtWar(a.ID, b.ID) {
		return refuse("%s and %s are at war. End the war first.", a.Name, b.Name)
	}
	score := args.count("score")
	p.note(parties, "relation", view.Event{Realm: a.ID, Other: b.ID, Count: &score})
	p.e.contact(a.ID, b.ID).Score = score
	return nil
}

func (p pen) colourArgs() []view.Arg {
	return []view.Arg{p.realmArg("realm", "Realm"), wordArg("colour", "Colour", data.ColourNames()...)}
}

func (p pen) colour(args arguments) error {
	r := p.e.Realm(args.realm("realm"))
	r.Colour, r.Painted = slices.Index(data.ColourNames(), args["colour"]), true
	p.note(public, "colour", view.Event{Realm: r.ID, Detail: args["colour"]})
	p.e.recolour()
	return nil
}

func (p pen) cardsArgs() []view.Arg {
	const most = 1000
	return []view.Arg{p.realmArg("realm", "Realm"), countArg("cards", "How many; below 0 takes them away", -most, most)}
}

func (p pen) cards(args arguments) error {
	r, by := p.e.Realm(args.realm("realm")), args.count("cards")
	outcome := "cards-added"
	switch {
	case by == 0:
		return refuse("0 cards changes nothing. Give how many to add, or below 0 to take away.")
	case r.Cards+by < 0:
		return refuse("%s has only %d to take away.", r.Name, r.Cards)
	case by < 0:
		outcome = "cards-removed"
	}
	r.Cards += by
	p.note(secret, outcome, view.Event{Realm: r.ID, Count: new(max(by, -by))})
	return nil
}

func (p pen) sideArgs() []view.Arg {
	side := p.realmArg("realm", "Play")
	if p.e.CrownOnly() {
		side.Choices = nil
	}
	for _, f := range p.e.eachFaction() {
		side.Choices = append(side.Choices, view.Choice{ID: f.faction.ID.String(), Label: "The " + f.faction.Name + " faction"})
	}
	side.Choices = append(side.Choices, view.Choice{ID: view.Umpire, Label: "Nobody: be the umpire"})
	return []view.Arg{side}
}

func (p pen) side(args arguments) error {
	if id := args.realm("realm"); slices.Equal(p.e.Players(), []view.RealmID{id}) {
		return refuse("You rule %s already. Choose another side.", p.e.RealmName(id))
	}
	p.e.seat(everyRealm, view.ByComputer)
	if args["realm"] == view.Umpire {
		p.note(public, "umpire", view.Event{})
		return nil
	}
	p.e.seat(args["realm"], view.ByPlayer)
	p.note(public, "side", view.Event{Realm: args.realm("realm"), Faction: args.faction("realm")})
	return nil
}

func (p pen) ruleArgs() []view.Arg {
	return []view.Arg{{Name: "set", Kind: view.ArgText, Label: "One or more of KEY=VALUE, with ; between"}}
}

// houseRule refuses a number that the world as it stands would break, such as a limit below an army's size.
func (p pen) houseRule(args arguments) error {
	before, wanted := p.e.Rules, p.e.Rules
	for setting := range strings.SplitSeq(args["set"], ";") {
		if err := wanted.Set(setting); err != nil {
			return view.Refusal(sentence(err.Error()))
		}
	}
	if wanted == before {
		return refuse("That is how the house rules stand already.")
	}
	p.e.Rules = wanted
	p.e.Rules.Unrest.Most = max(wanted.Unrest.Most, before.Unrest.Most)
	if err := p.e.Check(); err != nil {
		p.e.Rules = before
		fault, _, _ := strings.Cut(err.Error(), "\n")
		return refuse("That cannot be set yet, because by the new rule %s. Try again in a later turn.", fault)
	}
	p.e.Rules = wanted
	for i := range p.e.Tribans {
		p.e.Tribans[i].Unrest = min(p.e.Tribans[i].Unrest, p.e.Rules.Unrest.Most)
	}
	was := before.List()
	for i, now := range wanted.List() {
		if now != was[i] {
			p.note(public, "rule", view.Event{Detail: now.Key + " from " + was[i].Value + " to " + now.Value})
		}
	}
	return nil
}

func sentence(text string) string {
	if !strings.HasSuffix(text, "?") {
		text += "."
	}
	return strings.ToUpper(text[:1]) + text[1:]
}
