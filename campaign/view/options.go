package view

// The general options, which end every prompt of a campaign.
const (
	// Delegate lets the computer answer this prompt.
	Delegate = "computer"
	// PlayOut lets the computer decide everything to the end of the turn. With
	// until=battle it stops before a field battle, and leaves it pending. With
	// until=close it stops only for a close one of some size, in a realm that the player cares about.
	PlayOut = "play-out"
	// SetSeat takes realm=ID (or "all") and seat=computer|orders|advice|die.
	SetSeat = "seat"
	// SetHabits takes any of small, lopsided and raids=yes|no: see Habits.
	SetHabits = "habits"
	// Follow takes realm=ID (or "all") and follow=yes|no. A followed realm's battles are put to the player.
	Follow = "follow"
)

// The options of an orders, watch or exile prompt. A character's orders are
// "c7.march" and so on; "c7.rest" clears the order, "c7.advise" takes the
// advice, and "c7.hand" and "c7.take" hand the character to the computer and back.
const (
	// EndTurn is the first option of each of the three.
	EndTurn = "end-turn"
	// PlayOn ends the turn, with the advice for idle characters, short of starting a war.
	PlayOn = "play-on"
	// TakeAdvice drafts the advice for every character to whom the player has given no order this turn.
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
	// Watch lets the generals fight it on screen, a phase at a time.
	Watch = "watch"
	// Command and Table take an optional side=attacker|defender|both.
	Command = "command"
	Table   = "table"
	// Pick takes battle=ID, and turns to another pending battle.
	Pick = "pick"
	// Report takes battle=ID and result, a Result as JSON. A table prompt has it too.
	Report = "result"
)

// The options that a campaign adds to those inside a battle.
const (
	// Next plays a watched battle's phase. HandBattle plays it to the end, and Command takes a side over.
	Next = "next"
	// Done leaves a battle that is over, and applies its result.
	Done = "done"
	// Reconsider takes a battle back from the table, to be fought some other way.
	Reconsider = "reconsider"
)

// Umpire is the Who of a prompt that no realm answers.
const Umpire = "umpire"

// The options of a table prompt, besides Reconsider and Report.
const (
	// SetKit takes any of size=WxD, measure, base, units, count=most|exact and terrain: see Kit.
	SetKit = "my-table"
	// Deployed unseals the opponent's plan. It takes die=1..6 if the player threw for the plan on paper.
	Deployed = "deployed"
	// AskWing takes wing and standing, and throws for what that wing does.
	AskWing = "ask"
	// KeepForm takes form, a Form as JSON, and keeps it as a draft.
	KeepForm = "draft"
)
