package general

import (
	"cmp"
	"slices"

	"triban/campaign/internal/dice"
	"triban/campaign/internal/field/internal/geom"
	"triban/campaign/internal/field/internal/rules"
	"triban/campaign/view"
	"triban/data"
)

// The wings, as a general sees them.
const (
	leftWing = iota
	centre
	rightWing
)

// A plan is a way to fight a battle (field.plan).
type plan struct {
	key, name, text string
	// hook is the wing that gets most of the horse; centre means both.
	hook int
	// waits is how many rounds each wing holds back.
	waits [3]int
	// liked are the traits that lean to it.
	liked []view.Trait
}

var plans = [...]plan{
	{
		"advance", "General advance", "The whole line goes forward together, and charges as soon as it can win.",
		centre, [3]int{}, []view.Trait{view.Bold, view.Vengeful, view.Pious},
	},
	{
		"hook-left", "Left hook", "The left wing, with most of the horse, goes round the enemy's flank while the right holds back.",
		leftWing, [3]int{0, 0, 1}, []view.Trait{view.Scheming, view.Greedy},
	},
	{
		"hook-right", "Right hook", "The right wing, with most of the horse, goes round the enemy's flank while the left holds back.",
		rightWing, [3]int{1, 0, 0}, []view.Trait{view.Scheming, view.Greedy},
	},
	{
		"envelop", "Both horns", "The centre hangs back to draw the enemy on, and both wings close on his flanks.",
		centre, [3]int{0, 1, 0}, []view.Trait{view.Cruel, view.Generous, view.Scheming},
	},
	{
		"stand", "Stand and receive", "The army keeps its ground and shoots, and counter-attacks when the enemy is near.",
		centre, [3]int{2, 2, 2}, []view.Trait{view.Cautious, view.Faithful, view.Forgiving},
	},
}

// onLeft says which end of the line the nth of count units of an arm joins.
func (p *plan) onLeft(arm arm, n, count, posted int) bool {
	switch {
	case arm == horse && p.hook != centre:
		return (p.hook == leftWing) == (n < (2*count+2)/3)
	case arm == foot || p.hook == centre:
		return posted%2 == 1
	}
	return p.hook == rightWing
}

// A leaning is how much a general likes a plan, and the chief reason.
type leaning struct {
	*plan
	score, chief int
	why          string
}

func (l *leaning) add(holds bool, score int, why string) {
	if holds {
		if l.score += score; score > l.chief {
			l.chief, l.why = score, why
		}
	}
}

// faces gives the scores on a D6 that choose each of the three plans.
var faces = [3][]int{{1, 2, 3}, {4, 5}, {6}}

// shortlist gives a general's three plans, the likeliest first, and the one that his die chooses.
func shortlist(b *rules.Battle, side int) (three []leaning, chosen int) {
	d := dice.Seed(b.Seed).For(0, "field.plan", side)
	for i := range plans {
		three = append(three, lean(b, side, &plans[i]))
	}
	dice.Shuffle(&d, three)
	slices.SortStableFunc(three, func(l, m leaning) int { return cmp.Compare(m.score, l.score) })
	die := d.D6()
	return three[:3], slices.IndexFunc(faces[:], func(scores []int) bool { return slices.Contains(scores, die) })
}

func lean(b *rules.Battle, side int, p *plan) leaning {
	l := leaning{plan: p, why: "Nothing speaks against it."}
	for _, trait := range b.Sides[side].Traits {
		l.add(slices.Contains(p.liked, trait), 4, "It suits a "+string(trait)+" commander.")
	}
	own, theirs := shares(b, side), shares(b, 1-side)
	holding := b.Ground.Prize != nil && side == rules.Defender
	switch p.key {
	case "advance":
		l.add(true, 1, "It is the plainest way to win.")
		l.add(theirs[shot]+theirs[engines] > own[shot]+own[engines]+10, 3, "The enemy has the better of the shooting.")
		l.add(b.Ground.Prize != nil && !holding, 3, "There is ground to be taken.")
	case "stand":
		l.add(own[shot]+own[engines] > theirs[shot]+theirs[engines]+10, 3, "The army has the better of the shooting.")
		l.add(b.Sides[side].Points*10 > b.Sides[1-side].Points*11, 2, "The army is the larger, and can let the enemy come.")
		l.add(b.Ground.Objective == view.Storm && holding, 9, "There is a wall to fight from.")
		l.add(b.Ground.Prize != nil && !holding || b.Ground.Objective == view.Ambush, -9, "")
	case "envelop":
		l.add(b.Sides[side].Points*10 > b.Sides[1-side].Points*11, 3, "The army is the larger, and overlaps the enemy.")
		l.add(own[horse] > 40, 2, "The army is strong in horse.")
	default:
		l.add(own[horse] > 15, 1, "There is horse enough to turn a flank.")
		l.add(clutter(b, side, p.hook) < clutter(b, side, rightWing-p.hook), 2, "The ground is more open on that wing.")
	}
	return l
}

// shares gives each arm's percentage of an army.
func shares(b *rules.Battle, side int) (percent [leaders + 1]int) {
	for _, u := range b.Units {
		if u.Side == side {
			percent[armOf(u)] += u.Points * 100 / max(b.Sides[side].Points, 1)
		}
	}
	return percent
}

// clutter counts the terrain that would slow a wing.
func clutter(b *rules.Battle, side, wing int) int {
	count, middle := 0, b.Ground.Table.Centre().X
	for i := range b.Ground.Features {
		f := &b.Ground.Features[i]
		onLeft := (f.Box.Centre().X < middle) == (side == rules.Attacker)
		if f.Kind != data.Hill && f.Kind != data.Decorative && onLeft == (wing == leftWing) {
			count++
		}
	}
	return count
}

// wingsOf divides an army's posts in three by width.
func wingsOf(b *rules.Battle, side int, posts []geom.Pose) []int {
	low, high := b.Ground.Table.Max.X, geom.Length(0)
	for i, u := range b.Units {
		if u.Side == side {
			low, high = min(low, posts[i].At.X), max(high, posts[i].At.X)
		}
	}
	wings := make([]int, len(posts))
	for i, post := range posts {
		off := (2*post.At.X - low - high) * geom.Length(1-2*side)
		wings[i] = centre + int(geom.Clamp(2*off/(high-low+1), -1, 1))
	}
	return wings
}

// Plans gives a side's three plans, in words and as posts.
func Plans(b *rules.Battle, side int) []view.BattlePlan {
	three, chosen := shortlist(b, side)
	shown := make([]view.BattlePlan, len(three))
	for i, l := range three {
		shown[i] = view.BattlePlan{Key: l.key, Name: l.name, Text: l.text, Why: l.why, Faces: slices.Clone(faces[i]), Chosen: i == chosen}
		posts := drawUp(b, side, l.plan)
		for n, wing := range wingsOf(b, side, posts) {
			if u := b.Units[n]; u.Side == side {
				shown[i].Posts = append(shown[i].Posts, view.Post{
					Piece: u.ID, Wing: [...]string{"left", "centre", "right"}[wing], Pose: rules.ShowPose(posts[n]), Task: l.task(u, wing),
				})
			}
		}
	}
	return shown
}

func (p *plan) task(u *rules.Unit, wing int) string {
	switch arm := armOf(u); {
	case arm == leaders:
		return "Keep behind the line, near the units that are hardest pressed."
	case arm == shot || arm == engines:
		return "Get a clear shot, then stand and shoot at the most damaged enemy."
	case p.waits[wing] > 0:
		return "Hold back at first, then close with whatever comes near."
	case arm == horse && u.Range > 0:
		return "Shoot from beyond charge reach, and charge only a flank or a shaken enemy."
	case arm == horse:
		return "Keep out of charge reach until there is a flank to take or a friend to join."
	}
	return "Advance in line, and charge together with a neighbour."
}
