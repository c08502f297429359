package rules

import (
	"fmt"
	"slices"

	"triban/campaign/internal/orders"
	"triban/campaign/internal/ruler"
	"triban/campaign/internal/sight"
	"triban/campaign/internal/state"
	"triban/campaign/view"
)

// banish lets the player carry on as the heir of a fallen realm (time.end).
func (e *Engine) banish(r *state.Realm, cause view.EventID) {
	heir := e.newCharacter(r, view.Politician, view.Successor, cause)
	r.Characters = state.Without(r.Characters, heir)
	e.Exile = &state.Exile{Heir: heir, Realm: r.ID, Name: r.Name, Homeland: r.Tribans()}
	e.log(secret, view.Event{Rule: "time.end", Outcome: "exile", Realm: r.ID, Character: heir.ID, Triban: r.Capital(), Cause: cause})
}

// restore puts the exile at the head of a new realm in the homeland.
func (e *Engine) restore(r *state.Realm, cause view.EventID) {
	if e.Exile == nil || !slices.Contains(e.Exile.Homeland, r.Capital()) {
		return
	}
	heir := e.Exile.Heir
	heir.Role, heir.Order, r.Characters = view.Ruler, nil, []*state.Character{heir}
	e.SetSeat(r.ID, view.ByPlayer)
	e.log(public, view.Event{Rule: "time.end", Outcome: "restored", Realm: r.ID, Other: e.Exile.Realm, Character: heir.ID, Triban: r.Capital(), Cause: cause})
	e.Exile = nil
}

// stir makes the exile's throw for unrest. A claim outlives its claimant, so the heir throws for no death.
func (e *Engine) stir(state.Step) {
	if e.Exile == nil || e.Exile.Heir.Order == nil {
		return
	}
	heir := e.Exile.Heir
	t := e.Triban(heir.Order.Triban)
	event := view.Event{Rule: "unrest.grows", Outcome: "failed", Order: view.Incite, Realm: e.Exile.Realm, Other: t.Realm, Triban: t.ID, Character: heir.ID,
		Rolls: []int{e.throw("unrest.grows", int(heir.ID)).D6()}}
	event.Need, event.Modifiers = orders.Need(e, heir, heir.Order)
	if heir.Order.Progress++; event.Rolls[0] >= event.Need {
		e.addUnrest(t, e.Rules.Unrest.Incite)
		heir.Order.Progress, event.Outcome, event.Count = 0, "done", new(t.Unrest)
	}
	e.log(secret, event)
}

// hiding is the rest of an heir in hiding.
type hiding struct{ e *Engine }

func (h hiding) waits() bool { return !h.e.auto }

// restless are the Tribans of the homeland that can rise.
func (h hiding) restless() []view.TribanID {
	return state.Filter(h.e.Exile.Homeland, func(id view.TribanID) bool { return !h.e.holder(id).Seated(id) })
}

func (h hiding) prompt() view.Prompt {
	heir, target := h.e.Exile.Heir, view.Arg{Name: "target", Kind: view.ArgTriban}
	for _, id := range h.restless() {
		t := h.e.Triban(id)
		need, _ := orders.Need(h.e, heir, &state.Order{Kind: view.Incite})
		target.Choices = append(target.Choices, view.Choice{ID: id.String(), Label: h.e.TribanName(id),
			Note: fmt.Sprintf("unrest %d; %d%% to rise in winter; needs %d+", t.Unrest, state.RevoltChance(h.e, t.Unrest), need)})
	}
	incite := view.Option{ID: optionID(heir, string(view.Incite)), Label: "Incite", Character: heir.ID, Order: view.Incite, Note: "If the Triban rises, you rule it"}
	return view.Prompt{Who: h.e.Exile.Realm.String(), Kind: view.AskExile, Rule: "time.end",
		Question: fmt.Sprintf("%s. %s has fallen, and its heir %s is in hiding. Work for a revolt, take another realm, or become the umpire.", h.e.dateInWords(), h.e.Exile.Name, heir.Name),
		Options: []view.Option{endTurn, playOn, targeted(incite, target, "the homeland is its conqueror's capital"),
			{ID: optionID(heir, restVerb), Label: "Lie low", Character: heir.ID},
			{ID: view.BecomeUmpire, Label: "Give up the claim, and watch as umpire"}}}
}

func (h hiding) choose() *state.Order {
	if len(h.restless()) == 0 {
		return nil
	}
	id, reason := ruler.Stirs(sight.OfPlayer(h.e.State, false), h.restless())
	return &state.Order{Kind: view.Incite, Triban: id, Given: h.e.Now(), Reason: &reason}
}

func (h hiding) advice() []view.Advice {
	if order := h.choose(); order != nil {
		return h.e.advise(nil, []ruler.Choice{{Character: h.e.Exile.Heir, Order: *order}})
	}
	return nil
}

func (h hiding) delegate() {
	if order := h.choose(); order != nil {
		give(h.e.Exile.Heir, order)
	}
	h.e.beginTurn()
}

func (h hiding) apply(action view.Action) error {
	args, err := checkAction(h.prompt().Options, action)
	switch heir := h.e.Exile.Heir; {
	case err != nil:
	case action.Option == view.BecomeUmpire:
		h.e.Exile = nil
	case action.Option == view.PlayOn && heir.Order == nil:
		h.delegate()
	case action.Option == view.EndTurn || action.Option == view.PlayOn:
		h.e.beginTurn()
	case action.Option == optionID(heir, restVerb):
		heir.Order = nil
	default:
		give(heir, &state.Order{Kind: view.Incite, Triban: args.triban("target"), Given: h.e.Now()})
	}
	return err
}
