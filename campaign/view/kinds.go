package view

// Rank is the size of a realm (realm.rank).
type Rank string

// The ranks.
const (
	Lone    Rank = "triban"
	Kingdom Rank = "kingdom"
	Empire  Rank = "empire"
)

// Title styles a realm of this rank: "Kingdom of Aldmere".
func (r Rank) Title(name string) string {
	switch r {
	case Empire:
		return "Empire of " + name
	case Kingdom:
		return "Kingdom of " + name
	}
	return name
}

// Base is what a realm lives by (realm.base).
type Base string

// The bases.
const (
	Raider Base = "raider"
	Trader Base = "trader"
)

// CharacterType is what a character is good at (character.three).
type CharacterType string

// The types of character.
const (
	Warrior       CharacterType = "warrior"
	Administrator CharacterType = "administrator"
	Politician    CharacterType = "politician"
)

// Role is a character's place in a realm.
type Role string

// The roles.
const (
	Ruler     Role = "ruler"
	Successor Role = "successor"
	Colleague Role = "colleague"
)

// Grade is how able a character's points make them (character.points).
type Grade string

// The grades.
const (
	Ordinary    Grade = "ordinary"
	Reliable    Grade = "reliable"
	Exceptional Grade = "exceptional"
)

// Trait steers a character's choices (character.traits).
type Trait string

// The traits. Each stands beside its opposite.
const (
	Bold      Trait = "bold"
	Cautious  Trait = "cautious"
	Greedy    Trait = "greedy"
	Generous  Trait = "generous"
	Faithful  Trait = "faithful"
	Scheming  Trait = "scheming"
	Vengeful  Trait = "vengeful"
	Forgiving Trait = "forgiving"
	Pious     Trait = "pious"
	Cruel     Trait = "cruel"
)

// Ambition is what a ruler wants from a reign.
type Ambition string

// The ambitions.
const (
	ToConquer Ambition = "conquest"
	ToProsper Ambition = "wealth"
	ToBuild   Ambition = "building"
	ToUnite   Ambition = "friendship"
	ToPlunder Ambition = "plunder"
)

// OrderKind is what a character is told to do.
type OrderKind string

// The orders. Build and treat each come in several kinds.
const (
	March   OrderKind = "march"
	Defend  OrderKind = "defend"
	Raid    OrderKind = "raid"
	Assault OrderKind = "assault"

	Govern      OrderKind = "govern"
	Trade       OrderKind = "trade"
	Hire        OrderKind = "hire"
	BuildWalls  OrderKind = "build-walls"
	BuildTrain  OrderKind = "build-train"
	BuildValue  OrderKind = "build-value"
	BuildRelief OrderKind = "build-relief"

	Court            OrderKind = "court"
	Provoke          OrderKind = "provoke"
	OfferPeace       OrderKind = "treat-peace"
	OfferTribute     OrderKind = "treat-tribute"
	OfferMarriage    OrderKind = "treat-marriage"
	OfferFederation  OrderKind = "treat-federation"
	DemandTribute    OrderKind = "demand-tribute"
	DemandSubmission OrderKind = "demand-submission"
	Incite           OrderKind = "incite"
)

// Seat says who decides for a realm.
type Seat string

// The seats. All but the first make the realm the player's.
const (
	ByComputer Seat = "computer"
	ByPlayer   Seat = "orders" // the player gives the orders
	ByAdvice   Seat = "advice" // the player takes the advice
	ByDie      Seat = "die"    // a die chooses among three plans
)

// Goal is what the player sets out to win (time.end).
type Goal string

// The goals.
const (
	NoGoal     Goal = "none"
	GoalCrown  Goal = "crown"
	GoalEmpire Goal = "empire"
	GoalShare  Goal = "share"
	GoalBank   Goal = "bank"
	// GoalScenario is the scenario's own victory.
	GoalScenario Goal = "scenario"
)

// Difficulty is how hard the world is on the player's realms.
type Difficulty string

// The difficulties.
const (
	Easy   Difficulty = "easy"
	Normal Difficulty = "normal"
	Hard   Difficulty = "hard"
)
