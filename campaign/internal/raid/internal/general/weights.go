package general

// The best general's weights, which were set by playing him against himself. They are percentages unless they say otherwise.
const (
	// horizon is the most turns of income that a settlement is counted on for.
	horizon = 8
	// flesh is the worth of a figure, against its price.
	flesh = 70
	// dread is the worth of the general's own captain in a level raid, and glory that of an enemy's, in gold.
	dread = 110
	glory = 65
	// nerve is how much of his dial a captain loses before he keeps out of the fight, and prudence what his wounds count for.
	nerve    = 33
	prudence = 50
	// wounding is what a wound counts for, against its share of a death, and keeping what a captive does, who may be freed.
	wounding = 50
	keeping  = 70
	// haste is what is gained by doing now, with a push, what could be done next turn.
	haste = 58

	// halving is the speed points over which an errand's pull falls by half.
	halving = 10
	// greed, daring and loyalty weigh the errands to empty settlements, to the enemy's and to the side's own.
	greed   = 200
	daring  = 85
	loyalty = 150
	// foothold is the worth of a first warrior in an enemy's settlement, against that of the settlement.
	foothold = 14
	// caution weighs the attacks that a square lies open to, and ardour those that could be made from it.
	caution = 66
	ardour  = 50
	// stalking is how much a captain or the catapult fears an enemy who must first walk up to it.
	stalking = 20
	// following is what each further warrior of a formation adds to the gain of its move.
	following = 55

	// company is how many spare figures the actions of a turn can keep busy, since each rests every other turn.
	company = 7
	// season and payback are the turns that a warrior and an engine need to earn their price.
	season  = 5
	payback = 5
	// alarm is the enemy's strength about a settlement, against the side's own, at which it hires there.
	alarm = 80
	// masonry is how much of what a settlement stands to lose is saved by walls.
	masonry = 30
	// outing is the most that a chariot's activation is reckoned to gain, in gold, so that no route is sought while there is better to do.
	outing = 8
	// quality is what each point of a warrior's price adds to its merit.
	quality = 65
)

func percent(amount, share int) int { return amount * share / 100 }
