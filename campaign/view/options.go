package view

// The general options, which end every prompt of a campaign.
const (
	// Delegate lets the computer answer this prompt.
	Delegate = "computer"
	// PlayOut lets the computer decide everything to the end of the turn. With
	// until=battle it stops before a field battle, and leaves it pending.
	PlayOut = "play-out"
	// SetSeat takes realm=ID (or "all") and seat=computer|orders|advice|die.
	SetSeat = "seat"
)

// The options of an orders, watch or exile prompt. A character's orders are
// "c7.march" and so on; "c7.rest" clears the order, "c7.advise" takes the
// advice, and "c7.hand" and "c7.take" hand the character to the computer and back.
const (
	// EndTurn is the first option of each of the three.
	EndTurn = "end-turn"
	// PlayOn ends the turn, with the advice for idle characters, short of starting a war.
	PlayOn = "play-on"
	// TakeAdvice drafts the advice for every character.
	TakeAdvice = "advise"
	// TakePlan takes plan=1|2|3 and drafts that plan.
	TakePlan = "plan"
	// RollPlan lets a die choose among the three plans.
	RollPlan = "roll-plan"
	// Declare and Relent take realm=ID, and draft or withdraw a declaration of war.
	Declare = "declare"
	Relent  = "relent"
	// LeaveFederation drafts leaving the realm's federation, and StayFederated withdraws that.
	LeaveFederation = "leave"
	StayFederated   = "stay"
	// BecomeUmpire ends an exile.
	BecomeUmpire = "umpire"
	// CarryOn plays on past the end of a campaign.
	CarryOn = "carry-on"
)

// The options of a battle prompt.
const (
	// Stand lets the computer fight it.
	Stand    = "stand"
	Withdraw = "withdraw"
	Shelter  = "shelter"
)

// Umpire is the Who of a prompt that no realm answers.
const Umpire = "umpire"
