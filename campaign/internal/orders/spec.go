// Package orders says which orders a realm may give, and what they will cost
// and achieve as far as it can see. Prompts, the computer and the rules all ask it.
package orders

import (
	"strings"

	"triban/campaign/internal/state"
	"triban/campaign/internal/words"
	"triban/campaign/view"
)

// Aim is the kind of target that an order takes.
type Aim int

const (
	AtNothing Aim = iota
	AtTriban
	AtRealm
)

// A Spec describes one kind of order.
type Spec struct {
	Kind view.OrderKind
	// Type is whose work it is, and Rule what its events carry.
	Type view.CharacterType
	Rule view.RuleID
	Aim  Aim
	// Throws is true when it takes a throw to succeed.
	Throws bool
	Label  string
	// doing follows a character's name, with % for the target and # for the units.
	doing string
	Note  string
}

// Specs are all the orders, as a prompt lists them.
var Specs = []Spec{
	{view.March, view.Warrior, "army.march", AtTriban, false, "March", "marches on %", "Muster an army if need be, and move on a Triban"},
	{view.Defend, view.Warrior, "army.march", AtTriban, false, "Defend", "defends %", "Hold a Triban, and meet invaders of your Tribans next to it"},
	{view.Raid, view.Warrior, "raid.stakes", AtTriban, false, "Raid", "raids %", "Plunder a neighbour, at war or not"},
	{view.Assault, view.Warrior, "war.siege", AtTriban, false, "Assault", "storms %", "Storm the walls that this army besieges"},

	{view.Govern, view.Administrator, "unrest.grows", AtTriban, true, "Govern", "governs %", "Lower unrest and blight; or else raise a lost unit; or else gather tithes"},
	{view.Trade, view.Administrator, "trade.routes", AtTriban, true, "Trade", "seeks a route to %", "Open a route to a trade centre, or move yours"},
	{view.Hire, view.Administrator, "trade.spend", AtTriban, false, "Hire", "hires # at %", "Mercenaries serve at once, until winter"},
	{view.BuildWalls, view.Administrator, "trade.spend", AtTriban, true, "Build walls", "walls %", "A walled Triban must be besieged"},
	{view.BuildTrain, view.Administrator, "trade.spend", AtNothing, false, "Build siege train", "builds a siege train", "Your next siege is a turn shorter"},
	{view.BuildValue, view.Administrator, "trade.spend", AtTriban, true, "Improve land", "improves %", "Raise a Triban's value, so that it keeps another unit"},
	{view.BuildRelief, view.Administrator, "trade.spend", AtTriban, false, "Send relief", "sends relief to %", "Lift blight, which stops units being replaced"},

	{view.Court, view.Politician, "diplomacy.score", AtRealm, true, "Court", "courts %", "Improve a relation by 1. Allies send help to battles"},
	{view.Provoke, view.Politician, "diplomacy.score", AtRealm, true, "Provoke", "provokes %", "Worsen a relation by 1. From 5, war is no treachery"},
	{view.OfferPeace, view.Politician, "diplomacy.war", AtRealm, true, "Offer peace", "offers % peace", "End a war, each keeping what it holds"},
	{view.OfferTribute, view.Politician, "diplomacy.score", AtRealm, true, "Offer tribute", "offers % tribute", "Pay cards for a peace that holds"},
	{view.OfferMarriage, view.Politician, "diplomacy.score", AtRealm, true, "Offer marriage", "offers % a marriage", "Join the ruling houses, and warm the relation"},
	{view.OfferFederation, view.Politician, "federation.terms", AtRealm, true, "Offer federation", "offers % federation", "Swear with an allied neighbour to defend each other"},
	{view.DemandTribute, view.Politician, "diplomacy.score", AtRealm, true, "Demand tribute", "demands tribute of %", "Take cards from the weak. A refusal sours the relation"},
	{view.DemandSubmission, view.Politician, "diplomacy.score", AtRealm, true, "Demand submission", "demands that % submit", "Win a far weaker realm without a battle"},
	{view.Incite, view.Politician, "unrest.grows", AtTriban, true, "Incite", "stirs up %", "Raise unrest in another realm's Triban"},
}

// SpecOf finds an order's spec.
func SpecOf(kind view.OrderKind) (*Spec, bool) {
	for i := range Specs {
		if Specs[i].Kind == kind {
			return &Specs[i], true
		}
	}
	return nil, false
}

// WellFormed reports whether an order is of a known kind, with the target that its kind takes.
func WellFormed(o *state.Order) bool {
	spec, ok := SpecOf(o.Kind)
	return ok && (spec.Aim == AtTriban) == (o.Triban != 0) && (spec.Aim == AtRealm) == (o.Realm != 0)
}

// Text is "marches on Varn".
func Text(p state.Public, o *state.Order) string {
	spec, ok := SpecOf(o.Kind)
	if !ok {
		return string(o.Kind)
	}
	target := p.RealmName(o.Realm)
	if o.Triban != 0 {
		target = p.TribanName(o.Triban)
	}
	doing := strings.Replace(spec.doing, "#", words.Count(max(o.Units, 1), "unit"), 1)
	return strings.Replace(doing, "%", target, 1)
}

// Martial reports whether an order keeps a character's army in the field.
func Martial(kind view.OrderKind) bool {
	return kind == view.March || kind == view.Defend || kind == view.Assault
}
