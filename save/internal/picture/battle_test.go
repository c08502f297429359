package picture

import (
	"slices"
	"strings"
	"testing"

	"triban/campaign"
	"triban/campaign/view"
	"triban/save/internal/picture/internal/ink"
)

// fought plays one of the manual's battles to its end.
func fought(t *testing.T, file string) view.BattleRecord {
	t.Helper()
	b, err := campaign.LoadBattle("../../../docs/battles/" + file)
	must(t, err)
	fight, err := b.Play(3, []view.General{view.SimpleGeneral, view.SimpleGeneral})
	must(t, err)
	for !fight.Over() {
		_, err := fight.Apply(fight.Advice().Action)
		must(t, err)
	}
	return fight.Record()
}

func TestABattleIsToldInThreeSmallPlates(t *testing.T) {
	for _, file := range []string{"ford.toml", "towton.toml"} {
		t.Run(file, func(t *testing.T) {
			record := fought(t, file)
			record.Setup.Place, record.Replay.Start.Sides[0].Name, record.Replay.Start.Pieces[0].Name = awkward[0], awkward[1], awkward[3]
			moments := campaign.Moments(record)
			plates := drawAll(Battle(record, moments))
			if len(plates) != 3 || !slices.ContainsFunc(moments, func(m view.Moment) bool {
				return strings.Contains(strings.ToLower(plates[1].Caption), strings.ToLower("the "+m.Unit)) && strings.Contains(plates[1].Caption, m.Enemy)
			}) {
				t.Fatalf("the plates are %v", plates)
			}
			shows(t, plates[0].Drawing, "Deployment", awkward[0], awkward[1], "A1 "+awkward[3], "B1")
			shows(t, plates[1].Drawing, "The turning point", "where it turned")
			shows(t, plates[2].Drawing, "The end", "Off the field")
			for _, plate := range plates {
				if size := len(plate.SVG()); size > 14_000 {
					t.Errorf("%q takes %d bytes", plate.Title, size)
				}
			}
		})
	}
}

// duel is one unit marching north on another, which routs.
func duel() view.BattleRecord {
	piece := func(id view.PieceID, side int, y view.Length) view.Piece {
		return view.Piece{ID: id, Side: side, Name: "Spears", Width: 400, Depth: 300, Presence: view.OnBoard, Pose: view.Pose{At: view.Point{1200, y}}}
	}
	return view.BattleRecord{Result: view.Result{Winner: view.AttackerWon}, Setup: view.Setup{Sides: []view.Side{{Name: "Varn"}, {Name: "Ur"}}}, Replay: view.Replay{
		Start: view.Board{Width: 4800, Depth: 3600, Sides: []view.BoardSide{{Name: "Varn"}, {Name: "Ur"}}, Pieces: []view.Piece{piece(1, 0, 300), piece(2, 1, 3300)}},
		Blows: []view.Blow{
			{Rule: view.TurnRule, Turn: &view.BattleTurn{Round: 1}},
			{Rule: view.OrdersRule, Piece: 1, To: &view.Pose{At: view.Point{1200, 2700}}},
			{Rule: view.NerveRule, Outcome: "routed", Piece: 2},
		},
	}}
}

func TestTheEndShowsWhoMovedAndWhoFell(t *testing.T) {
	record := duel()
	plates := drawAll(Battle(record, nil))
	if len(plates) != 2 || plates[1].Caption != "The day went to Varn." {
		t.Fatalf("the plates are %v", plates)
	}
	table := newTable(&record.Replay.Start, record.Setup)
	covers := func(plate Plate, style ink.Style, y view.Length) bool {
		return slices.ContainsFunc(plate.Marks, func(m *ink.Mark) bool {
			return m.Style == style && m.Path.Bounds().Holds(ink.Around(table.at(view.Point{1200, y}), 1, 1))
		})
	}
	counter, _ := livery(0)
	arrow, cross := ink.Style{Fill: sideColour(0).Faint(42)}, ink.Style{Stroke: sideColour(1), Width: 3}
	got := []bool{covers(plates[0], counter, 300), covers(plates[0], arrow, 1500), covers(plates[1], counter, 2700), covers(plates[1], arrow, 1500), covers(plates[1], cross, 3300)}
	if !slices.Equal(got, []bool{true, false, true, true, true}) {
		t.Errorf("got %v", got)
	}
}

func TestTheTurningPointFavoursTheWinner(t *testing.T) {
	moments := []view.Moment{{Blow: 50, Side: 1, Kind: view.FlankMoment}, {Blow: 70, Side: 0, Kind: view.BrokeMoment}, {Blow: 98, Kind: view.FellMoment}, {Blow: 500}}
	if got, _ := turningPoint(moments, view.AttackerWon, 0, 100); got.Blow != 70 {
		t.Errorf("got %+v", got)
	}
}

func TestARaidShowsItsGroundAndItsHolders(t *testing.T) {
	warrior := func(id view.PieceID, side int, name string, x, y int) view.Piece {
		p := view.Piece{ID: id, Side: side, Name: name, Kind: view.WarriorPiece, Chief: id == 1}
		if side == view.NoSide {
			p.Kind = view.BeastPiece
		}
		p.Stand(view.Stance{Piece: id, At: view.SquareOn(x, y)})
		return p
	}
	town := view.Settlement{Number: 1, Name: "<b>Ur", At: view.SquareOn(6, 6), Holder: view.NoSide}
	taken := town
	taken.Holder, taken.Walls = 2, 1
	record := view.BattleRecord{Replay: view.Replay{
		Start: view.Board{Grid: view.SquareGrid, Width: 8 * view.Inch, Depth: 8 * view.Inch, Sides: []view.BoardSide{{Name: "Varn"}, {Name: "Tarn"}, {Name: "Ash"}},
			Raid: view.RaidBoard{Ground: slices.Repeat([]string{"..~=...."}, 8), Settlements: []view.Settlement{town}}},
		Blows: []view.Blow{
			{Raid: &view.RaidBlow{Enters: []view.Piece{warrior(1, 0, "Asena", 1, 1), warrior(2, 2, "Axe", 8, 1), warrior(3, 2, "Axe", 7, 1), warrior(4, view.NoSide, "Beast", 1, 8)}}},
			{Turn: &view.BattleTurn{Round: 1}},
			{Raid: &view.RaidBlow{Stances: []view.Stance{{Piece: 1}, {Piece: 2, At: town.At}}, Settlements: []view.Settlement{taken}}},
		},
	}}
	plates := drawAll(Battle(record, nil))
	shows(t, plates[0].Drawing, "<b>Ur (town)", "Axe ×2", "Led by Asena", "deep water", "Ash", "beast")
	shows(t, plates[1].Drawing, "<b>Ur (fort, C)", "Off the field: Asena")
}

// drawAll draws the last first, since no sketch may depend on another.
func drawAll(sketches []Sketch) []Plate {
	plates := make([]Plate, len(sketches))
	for i := len(plates) - 1; i >= 0; i-- {
		plates[i] = sketches[i]()
	}
	return plates
}
