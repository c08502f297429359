package rules

import (
	"fmt"
	"slices"
	"strings"

	"triban/campaign/internal/orders"
	"triban/campaign/internal/ruler"
	"triban/campaign/internal/state"
	"triban/campaign/view"
)

// drafting is the pause for one realm's orders. They are drafts until the turn is ended.
type drafting struct {
	e     *Engine
	realm *state.Realm
}

// What can be done for a character besides an order.
const (
	restVerb   = "rest"
	adviseVerb = "advise"
	handVerb   = "hand"
	takeVerb   = "take"
)

func (d drafting) waits() bool { return !d.e.auto }

func (d drafting) prompt() view.Prompt {
	options := d.realmOptions()
	for _, c := range d.realm.Characters {
		options = append(options, d.characterOptions(c)...)
	}
	return view.Prompt{Who: d.realm.ID.String(), Kind: view.AskOrders, Realm: d.realm.ID, Rule: "time.order", Options: options,
		Question: fmt.Sprintf("%s. What are the orders of %s?", d.e.dateInWords(), d.realm.Name)}
}

func (d drafting) advice() []view.Advice {
	return d.e.advise(d.realm, ruler.Orders(d.e.sight(d.realm), ruler.Usual, d.notDrafted))
}

// notDrafted reports whether a character has had no order from the player this turn.
func (d drafting) notDrafted(c *state.Character) bool {
	return c.Order == nil || c.Order.Reason != nil || c.Order.Given != d.e.Now()
}

func (d drafting) handed(c *state.Character) bool { return slices.Contains(d.e.Player.Handed, c.ID) }

func (d drafting) delegate() {
	d.e.plan(d.realm, ruler.Usual, d.notDrafted)
	if leaves, _ := ruler.Leaves(d.e.sight(d.realm)); leaves {
		d.realm.Counsel.Leaving = true
	}
	d.ready()
}

func (d drafting) ready() {
	d.realm.Counsel.Ready = true
	d.e.beginIfReady()
}

func (d drafting) apply(action view.Action) error {
	who, verb, _ := strings.Cut(action.Option, ".")
	var id view.CharacterID
	if id.UnmarshalText([]byte(who)) == nil && d.realm.Character(id) != nil {
		return d.instruct(d.realm.Character(id), verb, action)
	}
	args, err := checkAction(d.realmOptions(), action)
	if err != nil {
		return err
	}
	counsel := &d.realm.Counsel
	switch action.Option {
	case view.EndTurn:
		d.e.plan(d.realm, ruler.Usual, d.handed)
		d.ready()
	case view.PlayOn:
		d.playOn()
	case view.TakeAdvice:
		d.e.plan(d.realm, ruler.Usual, d.notDrafted)
	case view.TakePlan:
		d.e.plan(d.realm, plans[args.count("plan")-1].stance, anyone)
	case view.RollPlan:
		d.e.rollPlan(d.realm)
	case view.Declare:
		counsel.Declaring = append(counsel.Declaring, args.realm("realm"))
	case view.Relent:
		counsel.Declaring = state.Without(counsel.Declaring, args.realm("realm"))
	case view.LeaveFederation, view.StayFederated:
		counsel.Leaving = action.Option == view.LeaveFederation
	}
	return nil
}

// playOn keeps the player's standing orders and takes the advice for the rest,
// but leaves it to the player to start a war.
func (d drafting) playOn() {
	free := func(c *state.Character) bool { return c.Order == nil || c.Order.Reason != nil || d.handed(c) }
	drafted := d.e.declares(d.realm)
	d.e.plan(d.realm, ruler.Usual, free)
	for _, c := range d.realm.Characters {
		if enemy := d.e.provokes(d.realm, c.Order); enemy != 0 && !slices.Contains(drafted, enemy) && !d.handed(c) {
			if c.Order = nil; d.e.Date().Season == view.Spring {
				d.e.change.Needs = fmt.Sprintf("Your council sees its chance against %s.", d.e.RealmName(enemy))
			}
		}
	}
	d.ready()
}

func (d drafting) instruct(c *state.Character, verb string, action view.Action) error {
	args, err := checkAction(d.characterOptions(c), action)
	if err != nil {
		return err
	}
	switch verb {
	case restVerb:
		c.Order = nil
	case handVerb:
		d.e.Player.Handed = append(d.e.Player.Handed, c.ID)
		fallthrough
	case adviseVerb:
		d.adviseOne(c)
		return nil
	case takeVerb:
	default:
		order := &state.Order{Kind: view.OrderKind(verb), Triban: args.triban("target"), Realm: args.realm("target"),
			Units: args.count("units"), Gifts: args.count("cards"), Given: d.e.Now()}
		s := d.e.sight(d.realm)
		if cost, spare := orders.Cost(s, order), orders.Spare(s, c); cost > spare {
			return refuse("That order costs %d, and %s.", cost, cardsToSpare(spare))
		}
		give(c, order)
	}
	d.e.Player.Handed = state.Without(d.e.Player.Handed, c.ID)
	return nil
}

// adviseOne gives a character the order that the advice shows for it.
func (d drafting) adviseOne(c *state.Character) {
	s := d.e.sight(d.realm)
	free := func(other *state.Character) bool { return other == c || d.notDrafted(other) }
	for _, choice := range ruler.Orders(s, ruler.Usual, free) {
		if choice.Character == c && orders.Cost(s, &choice.Order) <= orders.Spare(s, c) {
			give(c, &choice.Order)
			return
		}
	}
	d.e.plan(d.realm, ruler.Usual, func(other *state.Character) bool { return other == c })
}

// give keeps the progress of an order that is given again.
func give(c *state.Character, order *state.Order) {
	if order.Same(c.Order) {
		order.Progress = c.Order.Progress
	}
	c.Order = order
}
