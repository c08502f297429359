package rules

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"triban/campaign/internal/crown"
	"triban/campaign/internal/state"
	"triban/campaign/internal/words"
	"triban/campaign/view"
)

const alone = "alone"

// factionOptions are those of a crown prompt that no one noble carries out.
func (p plotting) factionOptions() []view.Option {
	var names []string
	for _, plan := range factionPlans {
		names = append(names, plan.name)
	}
	options := append(turnOptions(names), p.cardOption())
	options[1].Note = "The advice moves nobles, and does nothing else"
	options = append(options, p.heirOptions()...)
	options = append(options, p.parliamentOption())
	options = append(options, p.allianceOptions()...)
	if len(p.draftAdvice(p.faction.Secrets.Drafts, nil)) > 0 {
		options = append(options, view.Option{ID: view.Undraft, Label: "Withdraw this turn's executions, summons and offers"})
	}
	return options
}

func (p plotting) nobleArg(name string, nobles []*state.Noble) view.Arg {
	arg := view.Arg{Name: name, Kind: view.ArgCharacter}
	for _, n := range nobles {
		note := fmt.Sprintf("%s faction; %d troops; in %s", p.Faction(n.Faction).Name, p.Troops(n), p.TribanName(n.At))
		arg.Choices = append(arg.Choices, view.Choice{ID: n.ID.String(), Label: n.Name, Note: note})
	}
	return arg
}

func (p plotting) cardOption() view.Option {
	nobles, card := p.NoblesOf(p.faction.ID), view.Arg{Name: "card", Kind: view.ArgWord}
	for _, n := range nobles {
		for _, id := range n.Cards {
			var takers []string
			for _, to := range state.Filter(nobles, func(to *state.Noble) bool { return p.BarredGift(id, to) == "" }) {
				takers = append(takers, to.Name)
			}
			if len(takers) > 0 {
				card.Choices = append(card.Choices, view.Choice{ID: strconv.Itoa(int(id)), Label: p.Card(id).Name,
					Note: "with " + n.Name + "; open to " + words.List(takers)})
			}
		}
	}
	return targeted(view.Option{ID: view.GiveCard, Label: "Give a card to another noble", Args: []view.Arg{p.nobleArg("noble", nobles)},
		Note: "A card just drawn may go to anyone. Towns, clergy, ships and mercenaries pass within an area"}, card, "no card can change hands")
}

func (p plotting) heirOptions() []view.Option {
	heir := view.Arg{Name: "heir", Kind: view.ArgCharacter}
	for _, h := range p.HeirsOf(p.faction.ID) {
		heir.Choices = append(heir.Choices, view.Choice{ID: h.Person.ID.String(), Label: h.Person.Name, Note: "of " + h.Person.House + "; with " + p.Noble(h.With).Name})
	}
	const none = "you hold no heir"
	return []view.Option{
		targeted(view.Option{ID: view.Escort, Label: "Hand an heir to another noble", Args: []view.Arg{p.nobleArg("noble", p.NoblesOf(p.faction.ID))}}, heir, none),
		targeted(view.Option{ID: view.Execute, Label: "Execute an heir", Note: "It is done when the turn is ended"}, heir, none),
	}
}

func (p plotting) parliamentOption() view.Option {
	option := view.Option{ID: view.CallParliament, Label: "Call parliament", Barred: p.BarredParliament(p.faction.ID),
		Note: "Chancery holds " + words.Count(len(p.Chancery), "card") + ". You hand out one for each noble present"}
	if option.Barred != "" {
		return option
	}
	rivals := p.NoblesWhere(func(n *state.Noble) bool { return !p.Friends(p.faction.ID, n.Faction) })
	return targeted(option, p.nobleArg("summon", rivals), "there is no rival to summon")
}

func (p plotting) allianceOptions() []view.Option {
	other := view.Arg{Name: "faction", Kind: view.ArgWord}
	for _, f := range state.Without(p.Factions, p.faction) {
		other.Choices = append(other.Choices, view.Choice{ID: f.ID.String(), Label: f.Name, Barred: p.BarredAlliance(p.faction.ID, f.ID),
			Note: fmt.Sprintf("%d troops; %s", p.Troops(p.NoblesOf(f.ID)...), words.Count(p.TotalVotes(f.ID), "vote"))})
	}
	options := []view.Option{targeted(view.Option{ID: view.Ally, Label: "Offer an alliance"}, other, "no other alliance is open to you")}
	if len(p.faction.Allies) > 0 {
		options = append(options, view.Option{ID: view.Part, Label: "Part from your allies", Note: "You keep the peace with them for this turn"})
	}
	return options
}

var errandOptions = []view.Option{
	{Order: view.MoveNoble, Label: "Move", Note: "Two areas a turn, or three through friendly ones"},
	{Order: view.PursueNoble, Label: "Pursue", Note: "Catch a rival's nobles, and fight them"},
	{Order: view.BesiegePlace, Label: "Besiege", Note: "Take a town or a castle, and any heir in it"},
	{Order: view.ShelterNoble, Label: "Shelter", Note: "Go behind your own walls, safe from battle but not from siege or plague"},
}

// targetsFrom gives the target of each of the errandOptions, for the faction's nobles in an area.
func (p plotting) targetsFrom(area view.TribanID) []view.Arg {
	stack, turns := p.Stack(p.faction.ID, area), map[view.TribanID]int{}
	var targets []view.Arg
	for _, option := range errandOptions {
		targets = append(targets, p.errandArg(stack, option.Order, turns))
	}
	return targets
}

func (p plotting) nobleOptions(n *state.Noble, targets []view.Arg) []view.Option {
	stack := p.Stack(n.Faction, n.At)
	var with []view.Arg
	if len(stack) > 1 {
		with = []view.Arg{{Name: "with", Kind: view.ArgWord, Optional: true, Label: "Who goes", Choices: []view.Choice{
			{ID: "stack", Label: "All your nobles in " + p.TribanName(n.At)}, {ID: alone, Label: n.Name + " alone"}}}}
	}
	var options []view.Option
	for i, option := range errandOptions {
		option.ID, option.Character, option.Args = n.ID.String()+"."+string(option.Order), n.ID, slices.Clone(with)
		if p.faction.Secrets.FreeMoves > 0 {
			option.Args = append(option.Args, view.Arg{Name: "haste", Kind: view.ArgWord, Optional: true, Choices: yesOrNo,
				Label: fmt.Sprintf("Spend a free move, for %d more areas", p.Rules().FreeMove)})
		}
		options = append(options, targeted(option, targets[i], "there is nowhere for it now"))
	}
	return append(options, view.Option{ID: n.ID.String() + "." + restVerb, Label: "Stay", Character: n.ID, Args: with})
}

// errandArg lists a stack's errands of one kind, the nearest first. Turns remembers how far each area is.
func (p plotting) errandArg(stack []*state.Noble, kind view.OrderKind, turns map[view.TribanID]int) view.Arg {
	arg := view.Arg{Name: "target", Kind: map[view.OrderKind]view.ArgKind{view.MoveNoble: view.ArgTriban, view.PursueNoble: view.ArgCharacter}[kind]}
	if arg.Kind == "" {
		arg.Kind = view.ArgWord
	}
	for _, errand := range p.Errands(p.faction.ID, kind) {
		at := p.Goal(p.faction.ID, errand)
		choice := view.Choice{ID: errandID(errand), Label: p.Target(errand), Triban: at}
		if _, known := turns[at]; !known {
			turns[at] = p.Turns(stack, at)
		}
		if turns[at] == crown.Never {
			choice.Barred = "the way there needs a ship"
		} else {
			choice.Note = p.errandNote(stack, errand, at, turns[at])
		}
		arg.Choices = append(arg.Choices, choice)
	}
	slices.SortStableFunc(arg.Choices, func(a, b view.Choice) int { return turns[a.Triban] - turns[b.Triban] })
	return arg
}

func (p plotting) errandNote(stack []*state.Noble, errand state.Errand, at view.TribanID, turns int) string {
	parts, ours := []string{words.Count(max(turns, 1), "turn")}, p.TroopsAt(at, stack...)
	var heirs []*state.Heir
	switch errand.Kind {
	case view.PursueNoble:
		quarry := p.Noble(errand.Quarry)
		host := p.Host(quarry.Faction, at)
		if quarry.Inside != 0 {
			host = p.Within(quarry.Inside)
			parts = append(parts, fmt.Sprintf("in %s: needs %d troops to your %d", p.Place(quarry.Inside).Name, p.Needs(quarry.Inside), ours))
		} else {
			parts = append(parts, fmt.Sprintf("%d troops to your %d", p.Troops(host...), ours))
		}
		heirs = p.Escorted(host...)
	case view.BesiegePlace:
		parts = append(parts, fmt.Sprintf("needs %d troops to your %d", p.Needs(errand.Place), ours))
		if votes := p.PlaceVotes(p.Place(errand.Place)); votes > 0 {
			parts = append(parts, words.Count(votes, "vote"))
		}
		heirs = slices.Concat(p.Waiting(errand.Place), p.Escorted(p.Within(errand.Place)...))
	case view.ShelterNoble:
		parts = append(parts, string(p.Place(errand.Place).Kind))
	}
	for _, h := range heirs {
		parts = append(parts, h.Person.Name)
	}
	return strings.Join(parts, "; ")
}
