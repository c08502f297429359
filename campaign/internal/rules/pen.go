package rules

import (
	"fmt"
	"slices"
	"strconv"

	"triban/campaign/internal/state"
	"triban/campaign/internal/words"
	"triban/campaign/view"
)

const penPrefix = "edit."

// A stroke is one of the umpire's edits (umpire.pen). Do refuses before it changes anything.
type stroke struct {
	id, label, note string
	reach           reach
	args            func(pen) []view.Arg
	do              func(pen, arguments) error
}

// reach is when a stroke is allowed.
type reach int

const (
	anyPrompt reach = iota
	betweenTurns
	// amongRealms is between turns, and not in a scenario that is one crown war.
	amongRealms
)

var strokes = []stroke{
	{view.EditHolder, "Give a Triban to another realm", "Or set it free. Ranks, capitals and courts follow, and a realm that is left with nothing ends", amongRealms, pen.giveArgs, pen.give},
	{view.EditWar, "Start a war", "No peace, homage or federation prevents it", amongRealms, pen.warArgs, pen.war},
	{view.EditPeace, "End a war", "Armies and captives go home", amongRealms, pen.peaceArgs, pen.peace},
	{view.EditRelation, "Set a relation", "Between two realms that are not at war", amongRealms, pen.relationArgs, pen.relation},
	{view.EditBorder, "Change a border", "Join two Tribans by land or sea, or part them", betweenTurns, pen.borderArgs, pen.border},
	{view.EditTerrain, "Change a Triban's terrain", "", anyPrompt, pen.terrainArgs, pen.terrain},
	{view.EditLand, "Change a Triban", "Its value, unrest, blight, walls, city or trade", amongRealms, pen.landArgs, pen.land},
	{view.EditColour, "Change a realm's colour", "", anyPrompt, pen.colourArgs, pen.colour},
	{view.EditCards, "Add or remove trade cards", "", anyPrompt, pen.cardsArgs, pen.cards},
	{view.AddUnits, "Add units", "The Triban's value rises to keep them, if need be", amongRealms, pen.addUnitsArgs, pen.addUnits},
	{view.RemoveUnit, "Remove a unit", "It may be replaced in winter, as any loss is", amongRealms, pen.removeUnitArgs, pen.removeUnit},
	{view.AddCharacter, "Add a character", "A court has only so many places, so another retires: by default the least able colleague of that type", amongRealms, pen.addCharacterArgs, pen.addCharacter},
	{view.EditCharacter, "Change a character", "Points, age, type or role", amongRealms, pen.characterArgs, pen.character},
	{view.DropCharacter, "Remove a character", "The place is filled as the rules say", amongRealms, pen.dropCharacterArgs, pen.dropCharacter},
	{view.EditSide, "Switch sides", "Give up your realms for another, or be the umpire", anyPrompt, pen.sideArgs, pen.side},
	{view.EditRule, "Change a house rule", "It holds from now on", anyPrompt, pen.ruleArgs, pen.houseRule},
}

type pen struct{ e *Engine }

// Pen gives the umpire's edits. Their choices are not fogged.
func (e *Engine) Pen() []view.Option {
	options := make([]view.Option, len(strokes))
	for i := range strokes {
		options[i] = pen{e}.option(&strokes[i])
	}
	return options
}

func (p pen) option(s *stroke) view.Option {
	option := view.Option{ID: s.id, Label: s.label, Note: s.note, Args: s.args(p)}
	closed := func(arg view.Arg) bool {
		chosen := arg.Kind != view.ArgText && arg.Kind != view.ArgCount
		return chosen && !arg.Optional && !slices.ContainsFunc(arg.Choices, func(c view.Choice) bool { return c.Barred == "" })
	}
	switch {
	case s.reach == amongRealms && p.e.CrownOnly():
		option.Barred = "this campaign is one crown war"
	case s.reach != anyPrompt && len(p.e.Stack) > 1:
		option.Barred = "the turn must be finished first, or undone"
	case slices.ContainsFunc(option.Args, closed):
		option.Barred = "there is none"
	}
	return option
}

// write makes an edit, and then has the rules tidy up after it.
func (e *Engine) write(action view.Action) error {
	at := slices.IndexFunc(strokes, func(s stroke) bool { return s.id == action.Option })
	if at < 0 {
		return unknownOption(e.Pen(), action.Option)
	}
	args, err := checkAction([]view.Option{pen{e}.option(&strokes[at])}, action)
	if err != nil {
		return err
	}
	first := e.Last.Event + 1
	if err := strokes[at].do(pen{e}, args); err != nil {
		return err
	}
	if e.penned = len(e.Stack) == 1; e.penned && !e.CrownOnly() {
		e.then(state.Step{Kind: tidyStep, Cause: first})
	}
	return nil
}

// note logs an edit. The player always learns of it.
func (p pen) note(to audience, outcome string, event view.Event) view.EventID {
	event.Rule, event.Outcome, event.Known = view.PenRule, outcome, p.e.Players()
	if p.e.Exile != nil {
		event.Known = append(event.Known, p.e.Exile.Realm)
	}
	return p.e.log(to, event)
}

func (p pen) tribanArg(name, label string) view.Arg {
	arg := view.Arg{Name: name, Kind: view.ArgTriban, Label: label}
	for i := range p.e.Tribans {
		t := &p.e.Tribans[i]
		holder := "of " + p.e.RealmName(t.Realm)
		if p.e.holder(t.ID).Size() == 1 {
			holder = "all of its realm"
		}
		arg.Choices = append(arg.Choices, view.Choice{ID: t.ID.String(), Label: p.e.TribanName(t.ID),
			Note: fmt.Sprintf("%s; %s, value %d", holder, p.e.Area(t.ID).Terrain, t.Value)})
	}
	return arg
}

func (p pen) realmArg(name, label string) view.Arg {
	arg := view.Arg{Name: name, Kind: view.ArgRealm, Label: label}
	for _, r := range p.e.Realms {
		arg.Choices = append(arg.Choices, view.Choice{ID: r.ID.String(), Label: r.Name, Note: words.Count(r.Size(), "Triban") + ", " + words.Count(r.Cards, "card"),
			Triban: r.Capital()})
	}
	return arg
}

// twoRealms gives the arguments realm and other, which must differ.
func (p pen) twoRealms(args arguments) (a, b *state.Realm, err error) {
	if a, b = p.e.Realm(args.realm("realm")), p.e.Realm(args.realm("other")); a == b {
		err = refuse("%s is named twice. Give two realms.", a.Name)
	}
	return a, b, err
}

func wordArg[W ~string](name, label string, all ...W) view.Arg {
	arg := view.Arg{Name: name, Kind: view.ArgWord, Label: label}
	for _, word := range all {
		arg.Choices = append(arg.Choices, view.Choice{ID: string(word), Label: string(word)})
	}
	return arg
}

func countArg(name, label string, least, most int) view.Arg {
	return view.Arg{Name: name, Kind: view.ArgCount, Label: label, Min: least, Max: most}
}

func optional(arg view.Arg) view.Arg {
	arg.Optional = true
	return arg
}

// A tally sets fields from optional arguments, and keeps words for what it has changed.
type tally struct {
	args    arguments
	changes []string
}

func (t *tally) count(name string, field *int) {
	if _, given := t.args[name]; given && *field != t.args.count(name) {
		*field = t.args.count(name)
		t.changes = append(t.changes, name+" "+strconv.Itoa(*field))
	}
}

func (t *tally) flag(name string, field *bool) {
	if answer, given := t.args[name]; given && *field != (answer == "yes") {
		*field = !*field
		t.changes = append(t.changes, name+" "+answer)
	}
}
