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
	// Percentages: of the risk to a unit that spoils the charge it holds ready; of a
	// friend's ready charge that it counts on; of an enemy's best other target that draws him off.
	Spoil, Gang, Bait int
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
	Waver: 42, Wear: 72, Leader: 110,
	Fear: 170, Ready: 105, Lure: 42, Fire: 400, Aim: 28, Silence: 95,
	Busy: 15, Shared: 26, Screened: 48, Crowded: 105,
	Exposure: 63, Riposte: 40, Forgone: 42, Help: 85, Eager: 110,
	Spoil: 160, Gang: 72, Bait: 90,
	Resolve: 25, Surge: 26,
	Press: 6, Hasten: 3, Coast: 3, Outshot: 17, Square: 5, Straggle: 12, Front: 22,
	Seek: 26, Hold: 105, Inspire: 160,
}
