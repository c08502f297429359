package table

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"triban/campaign/internal/raid"
	"triban/campaign/view"
)

// briefSquares sets out a raid, with both bands mustered. It is neither scaled nor given an opponent.
func (b *Battle) briefSquares(past Past) (view.Briefing, error) {
	board, err := raid.Resolver{Box: b.Box}.Mustered(b.Setup, b.Rules)
	if err != nil {
		return view.Briefing{}, err
	}
	numbers := b.Rules.Raid
	brief := b.heading(b.Roster(), past)
	brief.Story, brief.Board, brief.Plan, brief.Layout = past.story(b.Setup), board, plan(&board), layout(&board)
	brief.Objective = []string{
		"Kill or capture the enemy's captain, or hold every settlement. Toss for who begins.",
		fmt.Sprintf("Failing that, after %d rounds the side with more gold wins, counting %d for each settlement that it holds.", b.Setup.Raid.Rounds, numbers.Settlement),
	}
	brief.Afterwards = []string{
		fmt.Sprintf("Note each side's gold and settlements: raiders who win take another card for each %d of their margin. Warriors are hired for the day, so their losses do not count.", numbers.Margin),
		"For a captain who falls, throw a D6: " + fateTable(numbers.Killed, numbers.Taken, numbers.Wounded) + ".",
	}
	if board.Raid.Underground {
		brief.Dateline += ", underground"
	}
	for side := range brief.Armies {
		brief.Armies[side] = b.band(side, &board, past)
	}
	brief.Sheets = slices.Concat([]view.Sheet{b.settlements(&board)}, b.hiring(&board), b.options(), b.decks())
	return brief, nil
}

func layout(board *view.Board) []string {
	return []string{
		fmt.Sprintf("The ground is %d squares each way, at one to the inch. A square is given from the west, and then from the south. A settlement is 3 squares by 3.", len(board.Raid.Ground)),
		fmt.Sprintf("In the plan, %c is hindering ground, %c shallow water, %c deep water and %c a wall. A digit is a settlement, and B the beast.",
			view.HinderingGoing, view.ShallowGoing, view.DeepGoing, view.WallGoing),
	}
}

// plan draws the ground in letters, north up, with the rows numbered and every fifth column.
func plan(board *view.Board) []string {
	var rows []string
	for y := len(board.Raid.Ground); y >= 1; y-- {
		row := fmt.Sprintf("%2d", y)
		for x := range len(board.Raid.Ground[y-1]) {
			row += " " + letter(board, view.SquareOn(x+1, y))
		}
		rows = append(rows, row)
	}
	foot := "   1"
	for x := 5; x <= len(board.Raid.Ground[0]); x += 5 {
		foot += fmt.Sprintf("%*d", 2+2*x-len(foot), x)
	}
	return append(rows, foot)
}

func letter(board *view.Board, square view.Square) string {
	if at := slices.IndexFunc(board.Raid.Settlements, func(s view.Settlement) bool { return s.Covers(square) }); at >= 0 {
		return strconv.Itoa(at + 1)
	}
	if slices.ContainsFunc(board.Pieces, func(p view.Piece) bool { return p.Kind == view.BeastPiece && p.Stance.At == square }) {
		return "B"
	}
	return string(rune(board.Raid.Going(square)))
}

// band gives a side its captain, and the warriors that its general would hire. A headman has no place on the form.
func (b *Battle) band(side int, board *view.Board, past Past) view.Host {
	s := b.Setup.Sides[side]
	h := view.Host{Name: s.Name, Yours: b.Taken[side],
		Summary: fmt.Sprintf("%s · brings %d gold, and has %d left", [...]string{"raiding", "defending"}[side], s.Purse, board.Sides[side].Band.Gold)}
	for _, p := range board.Pieces {
		switch c := s.Commander; {
		case p.Side != side || p.Warrior == nil:
		case p.Chief && c != nil:
			h.Commander = &view.Captain{ID: c.ID, Key: p.Stance.At.String(), Name: c.Name, About: past.about(c, side), Profile: dials(p.Warrior)}
		case p.Chief:
			h.Warriors = append(h.Warriors, view.Company{Key: p.Stance.At.String(), Name: p.Name, Role: "captain", Profile: dials(p.Warrior)})
		default:
			h.Warriors = append(h.Warriors, view.Company{Key: p.Stance.At.String(), Name: p.Name, Role: string(p.Kind), Profile: dials(p.Warrior)})
		}
	}
	return h
}

func (b *Battle) settlements(board *view.Board) view.Sheet {
	sheet := view.Sheet{Title: "Settlements", Rows: [][]string{{"No.", "Name", "Middle", "Gold a turn", "Hires", "Held by"}}}
	for _, s := range board.Raid.Settlements {
		faction, _ := b.Box.Faction(s.People)
		gold, holder := b.Rules.Raid.Gold, ""
		if s.Mine {
			gold = b.Rules.Raid.MineGold
		}
		if s.Holder != view.NoSide {
			holder = b.Setup.Sides[s.Holder].Name
		}
		sheet.Rows = append(sheet.Rows, []string{strconv.Itoa(s.Number), s.Name + " (" + s.Kind() + ")", s.At.String(), strconv.Itoa(gold), cmp.Or(faction.Name, "nobody"), holder})
	}
	return sheet
}
