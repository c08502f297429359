package raid

import (
	"cmp"

	"triban/campaign/view"
	"triban/data"
)

// A telling is one outcome of one rule. An empty rule or outcome stands for any.
type telling struct {
	rule    view.RuleID
	outcome string
}

type phrase struct {
	weight view.Weight
	// follows is true of what is no decision, but comes of the one before.
	follows bool
	text    string
}

func decided(weight view.Weight, text string) phrase  { return phrase{weight, false, text} }
func followed(weight view.Weight, text string) phrase { return phrase{weight, true, text} }

func phraseOf(blow view.Blow) phrase {
	return cmp.Or(phrases[telling{blow.Rule, blow.Outcome}], phrases[telling{blow.Rule, ""}], phrases[telling{"", blow.Outcome}], phrase{text: string(blow.Rule)})
}

// phrases are in the past tense, which suits names both singular and plural.
var phrases = map[telling]phrase{
	{"", "moved"}:    decided(view.Bookkeeping, "{piece} moved to {square}"),
	{"", "turned"}:   decided(view.Bookkeeping, "{piece} turned on the spot"),
	{"", "free"}:     decided(view.Minor, "{piece} broke away from {target}"),
	{"", "held"}:     decided(view.Minor, "{piece} could not get away from {target}"),
	{"", "hit"}:      decided(view.Minor, "{by} {attacked} {on}, and hit for {clicks}"),
	{"", "critical"}: decided(view.Minor, "{by} {attacked} {on}, and struck home for {clicks}"),
	{"", "missed"}:   decided(view.Minor, "{by} {attacked} {on}, and missed"),
	{"", "fumbled"}:  decided(view.Minor, "{by} {attacked} {on}, fumbled, and took {clicks}"),
	{"", "ram"}:      followed(view.Minor, "{by} rammed {on} for {clicks}"),
	{"", "obeyed"}:   followed(view.Minor, "{side} drew {card}{effect}"),
	{"", "unplaced"}: followed(view.Minor, "{side} drew {card}, but the ground had no place for it"),

	{view.RaidTurnRule, "first"}:      decided(view.Minor, "{side} had the first turn"),
	{view.RaidTurnRule, "begun"}:      decided(view.Bookkeeping, "Round {round}: {side}"),
	{view.RaidGoldRule, ""}:           followed(view.Bookkeeping, "{town} paid {side} {n} gold"),
	{view.MineGoldRule, ""}:           followed(view.Bookkeeping, "{town} yielded {side} {n} gold"),
	{view.RaidGroundRule, "taken"}:    followed(view.Notable, "{side} occupied {town}"),
	{view.RaidGroundRule, "lost"}:     followed(view.Minor, "{side} no longer held {town}"),
	{view.RaidBuyRule, "mustered"}:    decided(view.Bookkeeping, "{piece} mustered at {town} for {side}"),
	{view.RaidBuyRule, "hired"}:       decided(view.Minor, "{side} hired {piece} at {town} for {n} gold"),
	{view.RaidBuyRule, ""}:            decided(view.Minor, "{side} made {town} a {outcome} for {n} gold"),
	{view.RaidDialRule, ""}:           followed(view.Notable, "{piece} fell"),
	{view.RaidActionsRule, "pushed"}:  followed(view.Minor, "{piece} was pushed, and took {clicks}"),
	{view.RaidActionsRule, "rested"}:  decided(view.Bookkeeping, "{side} rested {figures}"),
	{view.RaidActionsRule, "done"}:    decided(view.Bookkeeping, "{side} did no more"),
	{view.RaidActionsRule, ""}:        decided(view.Bookkeeping, "{piece} led a formation of {n}"),
	{view.RaidMoveRule, "spun"}:       followed(view.Bookkeeping, "{piece} spun to face {target}"),
	{view.RaidMoveRule, "landed"}:     followed(view.Minor, "{piece} came down at {square}"),
	{view.RaidCaptureRule, "freed"}:   followed(view.Notable, "{piece} was set free"),
	{view.RaidCaptureRule, "missed"}:  decided(view.Minor, "{piece} tried to capture {target}, and failed"),
	{view.RaidCaptureRule, "fumbled"}: decided(view.Minor, "{piece} tried to capture {target}, fumbled, and took {clicks}"),
	{view.RaidCaptureRule, ""}:        decided(view.Notable, "{piece} took {target} captive"),
	{view.AbilitiesRule, "charge"}:    decided(view.Bookkeeping, "{piece} charged {target}"),
	{view.AbilitiesRule, "healing"}:   decided(view.Minor, "{piece} healed {target} of {clicks}"),
	{view.AbilitiesRule, "pole-arm"}:  followed(view.Minor, "{target} ran onto the pole arm of {piece}, and took {clicks}"),
	{view.ConquestRule, "drawn"}:      followed(view.Bookkeeping, "{side} drew a card, and kept it"),
	{view.ConquestRule, "discarded"}:  followed(view.Bookkeeping, "{side} had too many cards, and gave up {card}"),
	{view.ConquestRule, "played"}:     decided(view.Minor, "{side} played {card}{effect}"),

	{view.RaidStakesRule, "killed"}:   followed(view.Great, "{piece} was dead"),
	{view.RaidStakesRule, "captured"}: followed(view.Great, "{piece} was led away a prisoner"),
	{view.RaidStakesRule, "wounded"}:  followed(view.Great, "{piece} was carried off wounded"),
	{view.RaidStakesRule, "unhurt"}:   followed(view.Great, "{piece} was only stunned, and got away"),
	{view.RaidStakesRule, "out"}:      followed(view.Great, "{side}, with no captain, scattered"),
	{view.RaidStakesRule, "draw"}:     followed(view.Great, "Nobody had the better of the raid ({scores})"),
	{view.RaidStakesRule, ""}:         followed(view.Great, "{side} won the raid ({scores})"),

	{view.BeastPlaceRule, ""}:       decided(view.Minor, "The beast lay up at {square}"),
	{view.BeastMoveRule, ""}:        decided(view.Minor, "{side} drove the beast to {square}"),
	{view.BeastWildRule, "roused"}:  followed(view.Notable, "{side} drew {card}, and had the beast for a turn"),
	{view.BeastWildRule, "absent"}:  followed(view.Minor, "{side} drew {card}, but the beast was gone"),
	{view.BeastWildRule, "moved"}:   decided(view.Minor, "The beast ran wild to {square}"),
	{view.BeastWildRule, "fumbled"}: decided(view.Minor, "The beast sprang at {target}, and missed"),

	{view.RareDrawRule, "obeyed"}:  followed(view.Notable, "The rare card was {card}{effect}"),
	{view.QuicksandRule, "sinks"}:  decided(view.Minor, "{piece} sank in the quicksand, and took {clicks}"),
	{view.QuicksandRule, "stuck"}:  decided(view.Minor, "{piece} stuck in the quicksand"),
	{view.QuicksandRule, "free"}:   decided(view.Minor, "{piece} pulled free of the quicksand"),
	{view.VortexRule, "lost"}:      followed(view.Notable, "The vortex swallowed {piece}"),
	{view.VortexRule, "thrown"}:    followed(view.Notable, "The vortex caught up {piece}"),
	{view.MarketRule, ""}:          decided(view.Notable, "{piece} sold {target} for {n} gold"),
	{view.BasketRule, "lifted"}:    followed(view.Minor, "{piece} filled the fruit basket"),
	{view.BasketRule, "dropped"}:   followed(view.Minor, "{piece} dropped the fruit basket"),
	{view.BasketRule, "delivered"}: followed(view.Notable, "{piece} brought the fruit to {town}, where it healed {clicks}"),
	{view.ChestRule, "lifted"}:     followed(view.Minor, "{piece} took up the treasure chest"),
	{view.ChestRule, "dropped"}:    followed(view.Minor, "{piece} dropped the treasure chest"),
	{view.ChestRule, "delivered"}:  followed(view.Notable, "{piece} hauled the treasure chest into {town}: it held {n} gold"),

	{view.CatapultBuyRule, ""}:      decided(view.Notable, "{side} bought the catapult at {town} for {n} gold"),
	{view.CatapultShootRule, "hit"}: decided(view.Minor, "The catapult shot at {on}, and hit"),
	{view.CatapultShootRule, ""}:    decided(view.Minor, "The catapult shot at {on}, and missed"),
	{view.CatapultDamageRule, ""}:   followed(view.Minor, "The stone dealt {on} {clicks}"),
	{view.CatapultDestroyRule, ""}:  decided(view.Notable, "{piece} destroyed the catapult"),

	{view.ActivationRule, "begun"}:          decided(view.Bookkeeping, "{piece} began its activation"),
	{view.ActivationRule, "ended"}:          decided(view.Bookkeeping, "{piece} ended its activation"),
	{view.ChariotMoveRule, "forward"}:       decided(view.Bookkeeping, "{piece} drove on to {square}"),
	{view.ChariotMoveRule, "forward-left"}:  decided(view.Bookkeeping, "{piece} veered left to {square}"),
	{view.ChariotMoveRule, "forward-right"}: decided(view.Bookkeeping, "{piece} veered right to {square}"),
	{view.ChariotMoveRule, "stop"}:          decided(view.Bookkeeping, "{piece} pulled up"),
	{view.ChariotMoveRule, ""}:              decided(view.Bookkeeping, "{piece} turned {outcome}"),
	{view.PassengerRule, "boarded"}:         decided(view.Minor, "{piece} boarded {target}"),
	{view.PassengerRule, "set-down"}:        decided(view.Minor, "{piece} got down from {target} at {square}"),
	{view.BlowThroughRule, "passenger"}:     followed(view.Minor, "The blow went through to {target}, for {clicks}"),
	{view.BlowThroughRule, "stopped"}:       followed(view.Minor, "The boards kept the blow from {target}"),
	{view.ExplodeRule, "exploded"}:          followed(view.Notable, "{piece} exploded"),
	{view.ExplodeRule, "passenger"}:         followed(view.Notable, "{piece} exploded, and {target} took {clicks}"),
	{view.CounterRule, "declined"}:          decided(view.Bookkeeping, "{piece} did not strike back"),
	{view.CounterRule, "missed"}:            followed(view.Minor, "{by} struck back at {on}, and missed"),
	{view.CounterRule, "fumbled"}:           followed(view.Minor, "{by} struck back at {on}, fumbled, and took {clicks}"),
	{view.CounterRule, ""}:                  followed(view.Minor, "{by} struck back at {on} for {clicks}"),
	{view.WagonRule, ""}:                    decided(view.Bookkeeping, "{piece} charged {target}"),
}

var effectPhrases = map[data.RaidEffect]string{
	data.GainGold: "{n} gold", data.LoseGold: "{n} gold was lost", data.TaxGold: "{n} gold", data.StealGold: "{n} gold was stolen",
	data.CheapHire: "{n} off a hiring", data.CheapWalls: "{n} off walls", data.FreeWarrior: "{target} joined them",
	data.MoreAttack: "+{n} attack", data.MoreDamage: "+{n} damage", data.MoreDefence: "+{n} defence", data.MoreSpeed: "+{n} speed",
	data.MoreActions: "{n} more to their actions", data.RestFigures: "{figures} rested", data.HealWarrior: "{target} regained {clicks}",
	data.HarmEnemy: "{target} took {clicks}", data.HarmOwn: "{target} took {clicks}", data.PlacePiece: "",
}
