package table

import (
	"cmp"
	"fmt"
	"strings"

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
	r, ok := Muster(b.Setup, scaleFor(b.Setup, b.Kit))
	if !ok {
		r, _ = Muster(b.Setup, [2]int{}) // the campaign's own scale always fits
	}
	return r
}

// Brief gives a briefing with all but the stakes.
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
	brief := b.heading(r, past)
	brief.Story, brief.Kit, brief.Weather = past.story(b.Setup), b.Kit, data.Table().Weather[string(board.Weather)]
	brief.Objective, brief.Scaling, brief.Afterwards = b.objective(r, board), r.scaling(g.say(g.to[1]/6)), b.afterwards()
	brief.Specials = specials(r.Setup(), b.Rules)
	g.lay(&brief, board)
	for side := range brief.Armies {
		brief.Armies[side] = r.host(side, b.Taken[side], past)
	}
	b.dress(&brief, r.Setup())
	brief.Opponent, err = b.opponent(r, g, board, sealedPage)
	return brief, err
}

// heading begins a briefing with what every kind of battle has.
func (b *Battle) heading(r *Roster, past Past) view.Briefing {
	return view.Briefing{
		Battle: b.Setup.ID, Title: Title(b.Setup), Dateline: words.Capital(past.Calendar.Date(past.Now)) + " · " + country(b.Setup.Terrain),
		Form: r.Blank(), Draft: r.drafted(b.Sheet.Draft),
	}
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

// fateTable sets out a D6 on which a fallen leader is killed, captured or wounded up to these scores.
func fateTable(killed, captured, wounded int) string {
	var fates []string
	low := 1
	for i, high := range []int{killed, captured, wounded, 6} {
		if high = min(high, 6); high >= low {
			fates, low = append(fates, span(low, high)+" "+[...]string{"killed", "captured", "wounded", "unhurt"}[i]), high+1
		}
	}
	return strings.Join(fates, ", ")
}

// inSentence lowers the article of a name such as "The sea raiders".
func inSentence(name string) string {
	if rest, ok := strings.CutPrefix(name, "The "); ok && rest != words.Capital(rest) {
		return "the " + rest
	}
	return name
}
