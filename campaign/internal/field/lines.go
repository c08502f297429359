package field

import (
	"fmt"
	"strings"

	"triban/campaign/internal/battle"
	"triban/campaign/internal/field/internal/geom"
	"triban/campaign/internal/field/internal/rules"
	"triban/campaign/view"
)

type herald struct{ battle.Herald }

func prizeName(zones []view.Zone) string {
	for _, zone := range zones {
		if zone.Prize > 0 {
			return zone.Name
		}
	}
	return "the objective"
}

// Lines gives each blow of a battle its words.
func Lines(record view.BattleRecord) []view.BattleLine {
	h := herald{battle.NewHerald(record, 0)}
	lines := make([]view.BattleLine, len(record.Replay.Blows))
	// last has the latest line in which each piece charged, was struck or threw for its nerve.
	last := map[view.PieceID]view.EventID{}
	for i, blow := range record.Replay.Blows {
		line := h.line(i, blow)
		switch blow.Rule {
		case view.NerveRule, view.MeleeRule, view.CommanderRule:
			line.Cause = last[blow.Piece]
		}
		if blow.Rule == view.ChargeRule || blow.Rule == view.NerveRule {
			last[blow.Piece] = line.ID
		} else if blow.Damage > 0 {
			last[blow.Target] = line.ID
		}
		h.Show(blow)
		line.Turn = max(h.Round, 1)
		lines[i] = line
	}
	return lines
}

func (h *herald) line(n int, blow view.Blow) view.BattleLine {
	line := h.Line(n, blow)
	line.Dice, line.Weight = diceWords(blow.Throws), weight(blow)
	if piece := h.Piece(blow.Piece); piece != nil {
		line.Side, line.Text = piece.Side+1, line.Unit+" "+h.deed(blow, piece)+"."
		if blow.Rule == view.NerveRule {
			line.Dice, line.Need = line.Dice+"; "+piece.Nerve(), toRout(piece, line.Modifiers)
		}
	} else {
		line.Text = h.news(blow)
	}
	if blow.Turn != nil {
		line.Side, line.Outcome = blow.Turn.Side+1, string(blow.Turn.Phase)
	}
	switch blow.Rule {
	case view.ShootRule, view.MeleeRule, view.WallRule, view.HealRule:
		line.Count = new(geom.Abs(blow.Damage))
	}
	return line
}

// toRout is the least score of the two nerve dice that routs a piece. A double 1 never does.
func toRout(piece *view.Piece, modifiers []view.Modifier) int {
	const least = 3
	need := piece.Profile.Rout
	for _, modifier := range modifiers {
		need -= modifier.Value
	}
	return max(need, least)
}

func weight(blow view.Blow) view.Weight {
	switch {
	case blow.Rule == view.VictoryRule || blow.Rule == view.CommanderRule:
		return view.Great
	case blow.Outcome == rules.Routed || blow.Outcome == "breached" || blow.Rule == view.PrizeRule:
		return view.Notable
	case blow.Rule == view.DeployRule || blow.Rule == view.OrdersRule || blow.Rule == view.SpacingRule || blow.Rule == view.RegroupRule:
		return view.Bookkeeping
	}
	return view.Minor
}

// news tells of a blow that is no one unit's.
func (h *herald) news(blow view.Blow) string {
	switch side := h.SideName(view.Winner(blow.Outcome).Side()); {
	case blow.Turn != nil:
		return fmt.Sprintf("Turn %d, %s: %s.", blow.Turn.Round, h.SideName(blow.Turn.Side), blow.Turn.Phase)
	case blow.Rule == view.InitiativeRule:
		return side + " had the first turn."
	case blow.Rule == view.PrizeRule:
		return side + " took " + prizeName(h.Zones) + "."
	case blow.Rule == view.ExtraTurnRule && blow.Outcome == "played":
		return "There was light enough for one more turn."
	case blow.Rule == view.ExtraTurnRule:
		return "Night fell."
	case blow.Rule == view.VictoryRule && len(blow.Score) == 2:
		return fmt.Sprintf("%s held the field. %s scored %d, and %s %d.", side, h.SideName(0), blow.Score[0], h.SideName(1), blow.Score[1])
	}
	return string(blow.Rule)
}

// plainDeeds has the deeds that need no figures, by rule and outcome.
var plainDeeds = map[view.RuleID]map[string]string{
	view.SpacingRule:    {"shuffled": "shifted to make room", "fell-back": "fell back"},
	view.NerveRule:      {rules.Steady: "stood firm", rules.Wavering: "wavered", rules.Routed: "broke and fled"},
	view.HeadstrongRule: {rules.Steady: "rallied", rules.Wavering: "failed to rally"},
	view.WallRule:       {"stands": "battered the wall", "breached": "breached the wall"},
	view.CommanderRule: {
		"escaped": "got away unhurt", "wounded": "was carried off wounded", "captured": "was taken prisoner", "killed": "was killed",
	},
}

var marches = map[string]string{
	view.Advance: "advanced %s", view.Double: "went %s at the double", view.Back: "went back %s", view.Sidestep: "stepped %s aside",
	view.Pursue: "pressed on %s", view.Retire: "drew back %s",
}

// deed tells what a piece did, in the past tense, which suits names both singular and plural.
func (h *herald) deed(blow view.Blow, piece *view.Piece) string {
	target := h.PieceName(blow.Target)
	switch {
	case plainDeeds[blow.Rule] != nil:
		return plainDeeds[blow.Rule][blow.Outcome]
	case blow.Rule == view.ChargeRule && blow.Outcome == "counter":
		return "counter-charged " + target
	case blow.Rule == view.ChargeRule:
		return "charged " + target + " " + arcWords(view.Arc(blow.Outcome))
	case blow.Rule == view.ShootRule:
		return "shot at " + target + ", " + damageWords(blow.Damage)
	case blow.Rule == view.MeleeRule:
		return "struck " + target + ", " + damageWords(blow.Damage)
	case blow.Rule == view.HealRule:
		return fmt.Sprintf("healed %d by %s", -blow.Damage, blow.Outcome)
	case blow.To == nil:
		return blow.Outcome
	case blow.Rule == view.DeployRule:
		return fmt.Sprintf("deployed at %s, %s", tenths(point(blow.To.At).X), tenths(point(blow.To.At).Y))
	case marches[blow.Outcome] != "" && blow.To.At == piece.Pose.At && blow.To.Facing == piece.Pose.Facing:
		return "stood fast"
	case marches[blow.Outcome] != "":
		return fmt.Sprintf(marches[blow.Outcome], tenths(point(blow.To.At).Sub(point(piece.Pose.At)).Len())+`"`)
	}
	return "turned " + pivotWords(geom.Angle(blow.To.Facing-piece.Pose.Facing))
}

func point(p view.Point) geom.Point {
	return geom.Pt(geom.Length(p[0])*geom.Step, geom.Length(p[1])*geom.Step)
}

func damageWords(damage int) string {
	if damage == 0 {
		return "to no effect"
	}
	return fmt.Sprintf("for %d damage", damage)
}

// diceWords gives "hit on 4+ (cover -1): 6 4 2 1, 2 made it; damage on 4+: 5 1, 1 made it".
func diceWords(throws []view.Throw) string {
	parts := make([]string, len(throws))
	for i, throw := range throws {
		dice := strings.Trim(fmt.Sprint([]int(throw.Dice)), "[]")
		switch modifiers := battle.Modifiers(throw.Modifiers); {
		case len(throw.Dice) == 0:
			parts[i] = throw.For + ": no dice"
		case throw.Need > 0:
			parts[i] = fmt.Sprintf("%s on %d+%s: %s, %d made it", throw.For, throw.Need, modifiers, dice, throw.Got)
		case throw.Got > 0:
			parts[i] = fmt.Sprintf("%s: %s%s, total %d", throw.For, dice, modifiers, throw.Got)
		default:
			parts[i] = throw.For + ": " + dice
		}
	}
	return strings.Join(parts, "; ")
}
