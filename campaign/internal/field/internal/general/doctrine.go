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
	// Once the army goes in, the percentage of a charge on a unit's front that it heeds.
	Resolve int
	// Eager is added to any charge.
	Eager int

	// For each inch nearer the quarry: at first, more each round, when ahead, and more once the army goes in.
	Press, Hasten, Coast, Surge int
	// For each inch nearer again, when the enemy's shooting would do a point more a turn to each unit than ours.
	Outshot int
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
	Waver: 45, Wear: 75, Leader: 110,
	Fear: 185, Ready: 72, Lure: 30, Fire: 360, Aim: 32, Silence: 80,
	Busy: 20, Shared: 40, Screened: 28, Crowded: 90,
	Exposure: 65, Riposte: 40, Forgone: 45, Help: 68, Eager: 90,
	Resolve: 25, Surge: 30,
	Press: 7, Hasten: 5, Coast: 3, Outshot: 14, Square: 5, Straggle: 13, Front: 22,
	Seek: 20, Hold: 85, Inspire: 100,
}
