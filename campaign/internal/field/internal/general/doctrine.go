package general

// Weights are the best general's judgement. Percentages weigh one likely loss
// against another; the rest are in tenths of a percent of the unit's points.
type weights struct {
	// Percentages of a unit's price: for making it waver, for wearing its nerve
	// away, and of a commander's points.
	Waver, Wear, Leader int

	// Percentages of the worth of: being charged; a charge held ready; one that
	// is further off; shooting now; shooting next turn; silencing a shooter.
	Fear, Ready, Lure, Fire, Aim, Silence int
	// Percentages of an enemy's threat that are left when he: has a fight on his
	// hands; has other targets; has someone in his way; would be the second on a side.
	Busy, Shared, Screened, Crowded int
	// Percentages in judging a charge: of the risk where it ends, the blow struck
	// back, what the unit gives up, and the help that may join it.
	Exposure, Riposte, Forgone, Help int
	// Eager is added to any charge.
	Eager int

	// For each inch nearer the quarry: at first, more each round, and when ahead.
	Press, Hasten, Coast int
	// For each ten degrees turned from the quarry, and each inch ahead of the line.
	Square, Straggle int
	// For each ten degrees turned from the body of the enemy.
	Front int
	// For each inch nearer the prize, and for standing in it.
	Seek, Hold int
	// For each friend that a leader inspires.
	Inspire int
}

// doctrine was found by playing sets of weights against one another.
var doctrine = weights{
	Waver: 70, Wear: 48, Leader: 130,
	Fear: 137, Ready: 50, Lure: 22, Fire: 239, Aim: 49, Silence: 31,
	Busy: 40, Shared: 60, Screened: 41, Crowded: 52,
	Exposure: 60, Riposte: 65, Forgone: 82, Help: 56, Eager: 75,
	Press: 7, Hasten: 3, Coast: 3, Square: 7, Straggle: 11, Front: 14,
	Seek: 10, Hold: 138, Inspire: 88,
}
