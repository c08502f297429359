package table

import (
	"cmp"
	"fmt"

	"triban/campaign/internal/field"
	"triban/campaign/internal/state"
	"triban/campaign/internal/words"
	"triban/campaign/view"
	"triban/data"
)

// A Battle is a pending battle, and the table that it is to be fought on.
type Battle struct {
	Setup view.Setup
	Rules *data.Rules
	Kit   view.Kit
	Box   *data.RaidBox
	// Taken says which sides are the player's.
	Taken [2]bool
	// Own, from 1, is the side of the player's realm, if it has one.
	Own   int
	Sheet state.Sheet
}

// Roster draws up both sides for the player's table.
func (b *Battle) Roster() *Roster {
	r, ok := Muster(b.Setup, ScaleFor(b.Setup, b.Kit))
	if !ok {
		r, _ = Muster(b.Setup, [2]int{}) // the campaign's own scale always fits
	}
	return r
}

// Brief gives a briefing with all but the story and the stakes.
func (b *Battle) Brief(past Past, sealedPage bool) (view.Briefing, error) {
	if onHexes(b.Setup) {
		return b.briefHexes(past)
	}
	if b.Setup.Raid != nil {
		return b.briefSquares(past)
	}
	r := b.Roster()
	fight, err := field.Resolver{}.Start(r.Setup(), b.Rules)
	if err != nil {
		return view.Briefing{}, err
	}
	board := fight.Board()
	g := newGround(board, b.Kit)
	brief := view.Briefing{
		Battle: b.Setup.ID, Title: Title(b.Setup), Story: past.story(b.Setup), Kit: b.Kit,
		Dateline:  words.Capital(past.Calendar.Date(past.Now)) + " · " + country(b.Setup.Terrain),
		Objective: b.objective(r, board), Weather: data.Table().Weather[string(board.Weather)],
		Scaling: r.scaling(g.say(g.to[1] / 6)), Afterwards: b.afterwards(), Form: r.Blank(), Draft: r.Resume(b.Sheet.Draft),
	}
	brief.Specials = specials(r.Setup(), b.Rules)
	g.lay(&brief, board)
	for side := range brief.Armies {
		brief.Armies[side] = r.host(side, b.Taken[side], past)
	}
	b.dress(&brief, r.Setup())
	brief.Opponent, err = b.opponent(r, g, board, sealedPage)
	return brief, err
}

func country(terrain string) string {
	return cmp.Or(map[string]string{"": "open", "plain": "open", "hills": "hill", "wood": "wooded"}[terrain], terrain) + " country"
}

// Title is "The battle of Tarn".
func Title(setup view.Setup) string {
	switch setup.Objective {
	case view.Plunder:
		return "The raid on " + setup.Place
	case view.Storm:
		return "The storming of " + setup.Place
	}
	return "The battle of " + setup.Place
}

// objective puts field.victory in units, which any rules can count.
func (b *Battle) objective(r *Roster, board view.Board) []string {
	names := map[string]string{"attacker": inSentence(b.Setup.Sides[0].Name), "defender": b.Setup.Sides[1].Name}
	inUnits := func(percent int) int { return max(nearest(max(len(r.sides[0]), len(r.sides[1]))*percent, 100), 1) }
	said := []string{words.Capital(words.Fill(data.Table().Objectives[string(b.Setup.Objective)], func(name string) string { return names[name] }))}
	score := fmt.Sprintf("Let your rules name the winner, or play %d turns each and score 1 for each enemy unit broken.", b.Rules.Field.Turns)
	for _, zone := range board.Zones {
		if zone.Prize == 0 {
			continue
		}
		test := "more units there than the enemy"
		if b.Setup.Objective == view.Breakthrough {
			test = "a quarter of the army there"
		}
		score += fmt.Sprintf(" %s scores %d: for %s with %s at the end, and otherwise for %s.",
			words.Capital(zone.Name), inUnits(b.Rules.Field.PrizePercent), names["attacker"], test, names["defender"])
	}
	if lead := inUnits(b.Rules.Field.VictoryPercent); lead > 1 {
		return append(said, fmt.Sprintf("%s A lead of %d wins; less is a draw.", score, lead))
	}
	return append(said, score+" The higher score wins.")
}

func (b *Battle) afterwards() []string {
	return []string{
		fmt.Sprintf("A unit ends fresh, battered (still there, but %d%% of the way to breaking or more), routed (it may rally afterwards) or destroyed (wiped out or cut off).", b.Rules.Field.BatteredPercent),
		"If a commander falls and your rules do not say how, throw a D6: " + fateTable(b.Rules.Field.FateKilled, b.Rules.Field.FateCaptured, b.Rules.Field.FateWounded) + ".",
	}
}
