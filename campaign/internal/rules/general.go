package rules

import (
	"slices"
	"strings"

	"triban/campaign/internal/state"
	"triban/campaign/view"
)

const (
	everyRealm = "all"
	// The kinds of battle at which playing out can stop.
	anyBattle, closeBattle = "battle", "close"
)

var (
	generalIDs = []string{view.Delegate, view.PlayOut, view.SetSeat, view.SetHabits, view.Follow, view.SetKit}
	yesOrNo    = []view.Choice{{ID: "yes", Label: "Yes"}, {ID: "no", Label: "No"}}
	seats      = []view.Choice{
		{ID: string(view.ByPlayer), Label: "You give the orders"},
		{ID: string(view.ByAdvice), Label: "You take the advice"},
		{ID: string(view.ByDie), Label: "A die chooses among three plans"},
		{ID: string(view.ByComputer), Label: "The computer rules it"},
	}
)

// generalOptions end every prompt.
func (e *Engine) generalOptions() []view.Option {
	over := ""
	if e.Ending != "" {
		over = "the campaign is over"
	}
	realm := view.Arg{Name: "realm", Kind: view.ArgRealm, Choices: []view.Choice{{ID: everyRealm, Label: "Every realm"}}}
	for _, r := range e.Realms {
		realm.Choices = append(realm.Choices, view.Choice{ID: r.ID.String(), Label: r.Name})
	}
	seated := realm
	for _, p := range e.eachFaction() {
		seated.Choices = append(slices.Clip(seated.Choices), view.Choice{ID: p.faction.ID.String(), Label: "The " + p.faction.Name + " faction"})
	}
	options := []view.Option{
		{ID: view.Delegate, Label: "Let the computer decide this", Barred: over},
		{ID: view.PlayOut, Label: "Let the computer play out the turn", Barred: over, Args: []view.Arg{
			{Name: "until", Kind: view.ArgWord, Optional: true, Choices: []view.Choice{
				{ID: anyBattle, Label: "Stop before a battle"}, {ID: closeBattle, Label: "Stop before a close battle that you care about"}}}}},
		{ID: view.SetSeat, Label: "Change who rules a realm", Args: []view.Arg{seated, {Name: "seat", Kind: view.ArgWord, Choices: seats}}},
		{ID: view.SetHabits, Label: "Choose which battles are left to the computer", Args: []view.Arg{
			{Name: "small", Kind: view.ArgCount, Optional: true, Max: e.Rules.Army.Side + 1, Label: "Those with fewer units than this on a side"},
			{Name: "lopsided", Kind: view.ArgCount, Optional: true, Max: 1000, Label: "Those at these odds or more, as a percentage; 0 for none"},
			{Name: "raids", Kind: view.ArgWord, Optional: true, Choices: yesOrNo, Label: "Ask about raids too"}}},
		{ID: view.Follow, Label: "Follow a realm's battles", Args: []view.Arg{realm, {Name: "follow", Kind: view.ArgWord, Choices: yesOrNo}}},
		kitOption(),
	}
	for i := range options {
		options[i].General = true
	}
	return options
}

func (e *Engine) answer(action view.Action) error {
	if strings.HasPrefix(action.Option, penPrefix) {
		return e.write(action)
	}
	if !slices.Contains(generalIDs, action.Option) {
		return e.pause().apply(action)
	}
	args, err := checkAction(e.generalOptions(), action)
	if err != nil {
		return err
	}
	switch action.Option {
	case view.Delegate:
		e.pause().delegate()
	case view.PlayOut:
		// Battles that are already pending are fought, and it is the next after them that is waited for.
		if e.auto = true; len(e.Wave) == 0 {
			e.until = args["until"]
		}
	case view.SetSeat:
		e.seat(args["realm"], view.Seat(args["seat"]))
	case view.SetHabits:
		e.setHabits(args)
	case view.SetKit:
		return e.setKit(args)
	case view.Follow:
		e.follow(args.realm("realm"), args["follow"] == "yes")
	}
	return nil
}

// seat changes who decides for one realm, one faction, or all. Whoever has a realm in a crown war has its successor's faction.
func (e *Engine) seat(who string, seat view.Seat) {
	all := who == everyRealm
	for _, r := range e.Realms {
		if (all || r.ID.String() == who) && !e.CrownOnly() {
			e.SetSeat(r.ID, seat)
		}
		r.Counsel.Ready = false
	}
	for _, p := range e.eachFaction() {
		if all || p.faction.ID.String() == who || p.Realm.String() == who && p.faction == p.Factions[0] {
			e.SetFactionSeat(p.faction.ID, seat)
		}
		p.faction.Secrets.Ready = false
	}
	if all || seat != view.ByComputer {
		e.Exile = nil
	}
}

func (e *Engine) setHabits(args arguments) {
	habits := &e.Player.Habits
	if args["small"] != "" {
		habits.Small = args.count("small")
	}
	if args["lopsided"] != "" {
		habits.Lopsided = args.count("lopsided")
	}
	if args["raids"] != "" {
		habits.Raids = args["raids"] == "yes"
	}
}

// follow starts or stops following one realm, or with 0 all.
func (e *Engine) follow(id view.RealmID, on bool) {
	var followed []view.RealmID
	for _, r := range e.Realms {
		if id != 0 && (e.Follows(r.ID) || r.ID == id) {
			followed = append(followed, r.ID)
		}
	}
	if !on {
		followed = state.Without(followed, id)
	}
	e.Player.Followed, e.Player.FollowsAll = followed, id == 0 && on
}
