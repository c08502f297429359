package rules

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"triban/campaign/internal/claimant"
	"triban/campaign/internal/crown"
	"triban/campaign/internal/state"
	"triban/campaign/internal/words"
	"triban/campaign/view"
)

// plotting is the pause for one faction's orders. They are drafts until the turn is ended.
type plotting struct {
	engine *Engine
	crown.War
	faction *state.Faction
}

var factionPlans = []struct {
	name   string
	stance claimant.Stance
}{{"Seek battle", claimant.Bold}, {"Take what offers", claimant.Steady}, {"Keep out of danger", claimant.Wary}}

// eachFaction gives every faction of every crown war.
func (e *Engine) eachFaction() []plotting {
	var all []plotting
	for _, r := range e.Divided() {
		for _, f := range r.War.Factions {
			all = append(all, plotting{e, e.war(r), f})
		}
	}
	return all
}

// unreadyFaction is the first of the player's factions whose orders are not yet in.
func (e *Engine) unreadyFaction() (plotting, bool) {
	for _, p := range e.eachFaction() {
		if e.FactionSeat(p.faction.ID) == view.ByPlayer && !p.faction.Secrets.Ready {
			return p, true
		}
	}
	return plotting{}, false
}

func (p plotting) waits() bool { return !p.engine.auto }

func (p plotting) prompt() view.Prompt {
	options, targets := p.factionOptions(), map[view.TribanID][]view.Arg{}
	for _, n := range p.NoblesOf(p.faction.ID) {
		if targets[n.At] == nil {
			targets[n.At] = p.targetsFrom(n.At)
		}
		options = append(options, p.nobleOptions(n, targets[n.At])...)
	}
	return view.Prompt{Who: p.faction.ID.String(), Kind: view.AskCrown, Realm: p.Realm, Faction: p.faction.ID, Rule: "crown.turn", Options: options,
		Question: fmt.Sprintf("%s, with %s left. What are the orders of the %s faction?", p.engine.dateInWords(), words.Count(p.Remaining(), "turn"), p.faction.Name)}
}

// notDrafted reports whether a noble has had no order from the player this turn.
func (p plotting) notDrafted(n *state.Noble) bool {
	return n.Move == nil || n.Move.Reason != nil || n.Move.Given != p.Now()
}

func everyNoble(*state.Noble) bool { return true }

// adopt drafts the computer's plan, for the nobles that free allows.
func (p plotting) adopt(stance claimant.Stance, free func(*state.Noble) bool) {
	plan := claimant.Orders(p.Board, p.faction.ID, stance)
	p.adoptMoves(plan, free)
	p.faction.Secrets.Drafts, p.faction.Secrets.Reasons = plan.Drafts, plan.Reasons
}

func (p plotting) adoptMoves(plan claimant.Plan, free func(*state.Noble) bool) {
	for _, n := range state.Filter(p.NoblesOf(p.faction.ID), free) {
		n.Move = plan.Moves[n.ID]
	}
}

func (p plotting) rollPlan() {
	roll := p.Throw("time.order", int(p.Realm), int(p.faction.ID)).D6()
	chosen := factionPlans[(roll-1)*len(factionPlans)/6]
	p.Record(view.Event{Rule: "crown.turn", Outcome: "plan", Realm: p.Realm, Faction: p.faction.ID, Rolls: []int{roll}, Detail: chosen.name}, true)
	p.adopt(chosen.stance, everyNoble)
}

// begin gives the orders that no person did.
func (p plotting) begin() {
	switch p.engine.FactionSeat(p.faction.ID) {
	case view.ByDie:
		p.rollPlan()
	case view.ByComputer, view.ByAdvice:
		p.adopt(claimant.Steady, everyNoble)
	}
	p.faction.Secrets.Ready = false
}

func (p plotting) delegate() {
	p.adopt(claimant.Steady, p.notDrafted)
	p.ready()
}

func (p plotting) ready() {
	p.faction.Secrets.Ready = true
	p.engine.beginIfReady()
}

func (p plotting) advice() []view.Advice { return p.advise(claimant.Steady, p.notDrafted) }

func (p plotting) plans() []view.Plan {
	var proposed []view.Plan
	for _, plan := range factionPlans {
		proposed = append(proposed, view.Plan{Name: plan.name, Orders: p.advise(plan.stance, everyNoble)})
	}
	return proposed
}

// advise gives a line for each draft, and for each stack that moves.
func (p plotting) advise(stance claimant.Stance, free func(*state.Noble) bool) []view.Advice {
	plan := claimant.Orders(p.Board, p.faction.ID, stance)
	advice := p.draftAdvice(plan.Drafts, plan.Reasons)
	var told []view.TribanID
	for _, n := range state.Filter(p.NoblesOf(p.faction.ID), free) {
		move := plan.Moves[n.ID]
		if move == nil || slices.Contains(told, n.At) {
			continue
		}
		args, label := map[string]string{"target": errandID(move.Errand)}, n.Name
		if move.Haste {
			args["haste"] = "yes"
		}
		if others := len(p.Stack(n.Faction, n.At)) - 1; others > 0 {
			label += " with " + words.Count(others, "other")
		}
		told, advice = append(told, n.At), append(advice, view.Advice{Action: view.Action{Option: n.ID.String() + "." + string(move.Kind), Args: args},
			Character: n.ID, Label: label + " " + p.Text(move.Errand), Why: words.Why(move.Reason, p.engine)})
	}
	return advice
}

func (p plotting) draftAdvice(drafts state.Drafts, reasons map[string]*view.Reason) []view.Advice {
	var advice []view.Advice
	add := func(option, label string, args map[string]string) {
		advice = append(advice, view.Advice{Action: view.Action{Option: option, Args: args}, Label: label, Why: words.Why(reasons[option], p.engine)})
	}
	for _, id := range drafts.Execute {
		add(view.Execute, "Execute "+p.Heir(id).Person.Name, map[string]string{"heir": id.String()})
	}
	if drafts.Part {
		add(view.Part, "Part from your allies", nil)
	}
	if drafts.Ally != 0 {
		add(view.Ally, "Offer the "+p.Faction(drafts.Ally).Name+" faction an alliance", map[string]string{"faction": drafts.Ally.String()})
	}
	if drafts.Summon != 0 {
		add(view.CallParliament, "Call parliament, and summon "+p.Noble(drafts.Summon).Name, map[string]string{"summon": drafts.Summon.String()})
	}
	return advice
}

func (p plotting) apply(action view.Action) error {
	who, verb, _ := strings.Cut(action.Option, ".")
	if n := p.Noble(arguments{"noble": who}.character("noble")); n != nil && n.Faction == p.faction.ID {
		return p.instruct(n, view.OrderKind(verb), action)
	}
	args, err := checkAction(p.factionOptions(), action)
	if err != nil {
		return err
	}
	switch action.Option {
	case view.EndTurn:
		p.ready()
	case view.PlayOn:
		p.adoptMoves(claimant.Orders(p.Board, p.faction.ID, claimant.Steady), func(n *state.Noble) bool { return n.Move == nil || n.Move.Reason != nil })
		p.ready()
	case view.TakeAdvice:
		p.adopt(claimant.Steady, p.notDrafted)
	case view.TakePlan:
		p.adopt(factionPlans[args.count("plan")-1].stance, everyNoble)
	case view.RollPlan:
		p.rollPlan()
	case view.GiveCard:
		return p.give(state.CardID(args.count("card")), p.Noble(args.character("noble")))
	case view.Escort:
		return p.escort(p.Heir(args.character("heir")), p.Noble(args.character("noble")))
	default:
		p.draft(action.Option, args)
	}
	return nil
}

func (p plotting) draft(option string, args arguments) {
	drafts := &p.faction.Secrets.Drafts
	delete(p.faction.Secrets.Reasons, option)
	switch option {
	case view.Execute:
		drafts.Execute = append(state.Without(drafts.Execute, args.character("heir")), args.character("heir"))
	case view.CallParliament:
		drafts.Summon = args.character("summon")
	case view.Ally:
		drafts.Ally = args.faction("faction")
	case view.Part:
		drafts.Part = true
	case view.Undraft:
		*drafts = state.Drafts{}
	}
}

func (p plotting) give(card state.CardID, to *state.Noble) error {
	if bar := p.BarredGift(card, to); bar != "" {
		return refuse("%s cannot go to %s: %s.", p.Card(card).Name, to.Name, bar)
	}
	p.Pass(card, to)
	return nil
}

func (p plotting) escort(h *state.Heir, to *state.Noble) error {
	if p.Noble(h.With).At != to.At {
		return refuse("%s cannot go to %s: they are not in one area.", h.Person.Name, to.Name)
	}
	h.With = to.ID
	return nil
}

func (p plotting) instruct(n *state.Noble, kind view.OrderKind, action view.Action) error {
	args, err := checkAction(p.nobleOptions(n, p.targetsFrom(n.At)), action)
	if err != nil {
		return err
	}
	band := p.Stack(n.Faction, n.At)
	if args["with"] == alone {
		band = []*state.Noble{n}
	}
	errand := state.Errand{Kind: kind, Area: args.triban("target"), Quarry: args.character("target"), Place: state.PlaceID(args.count("target"))}
	for _, n := range band {
		n.Move = &state.Move{Errand: errand, Haste: args["haste"] == "yes", Given: p.Now()}
	}
	return nil
}

// errandID is the choice that names an errand's target.
func errandID(errand state.Errand) string {
	switch errand.Kind {
	case view.MoveNoble:
		return errand.Area.String()
	case view.PursueNoble:
		return errand.Quarry.String()
	}
	return strconv.Itoa(int(errand.Place))
}

// show gives a faction's secrets to its public view.
func (p plotting) show(shown *view.Faction) {
	secrets := p.faction.Secrets
	shown.Counsel = &view.FactionCounsel{Writs: secrets.Writs, FreeMoves: secrets.FreeMoves}
	for _, draft := range p.draftAdvice(secrets.Drafts, nil) {
		shown.Counsel.Drafts = append(shown.Counsel.Drafts, draft.Label)
	}
	for i, n := range p.NoblesOf(p.faction.ID) {
		if n.Move == nil {
			continue
		}
		order := &view.Order{Kind: n.Move.Kind, Triban: p.Goal(n.Faction, n.Move.Errand), Text: p.Text(n.Move.Errand), Why: words.Why(n.Move.Reason, p.engine)}
		if shown.Nobles[i].Order = order; order.Triban != 0 {
			order.Path = p.Way(p.Stack(n.Faction, n.At), n.At, order.Triban)
		}
	}
}
