package battlefield

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	tea "github.com/charmbracelet/bubbletea"

	"triban/campaign"
	"triban/campaign/view"
	"triban/data"
	"triban/tui/internal/canvas"
	"triban/tui/internal/fray"
	"triban/tui/internal/fray/fraytest"
	"triban/tui/internal/tabletop"
	"triban/tui/internal/ui"
	"triban/tui/internal/uitest"
)

// A bench is a player at a battle that is kept in memory.
type bench struct {
	*fraytest.Seat
	t      testing.TB
	screen *screen
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func sit(t testing.TB, battle *campaign.Battle, seed uint64, depth canvas.Depth, generals ...view.General) *bench {
	t.Helper()
	b := &bench{Seat: fraytest.Sit(t, battle, seed, generals), t: t}
	b.open(depth)
	return b
}

func (b *bench) open(depth canvas.Depth) { b.screen = b.Show(Open, depth).(*screen) }

func mustered(t testing.TB, units int, objective view.Objective) *campaign.Battle {
	t.Helper()
	setup, err := campaign.SkirmishSetup([2]string{"dale", "steppe"}, [2]int{units, units}, "hills", objective)
	must(t, err)
	battle, err := campaign.NewBattle(setup)
	must(t, err)
	return battle
}

// The pieces of the drill. Guards can charge Levy, and Bows can shoot it or Horse.
const (
	guards view.PieceID = iota + 1
	bows
	levy
	horse
)

// drill is a small battle with every piece placed, both sides the player's, and the attacker to move.
func drill(t testing.TB, depth canvas.Depth) *bench {
	t.Helper()
	const unit = "[[unit]]\nname = %q\nside = %d\ntype = \"infantry\"\nsize = \"regiment\"\nspeed = 6\nmelee = 3\ndefence = 3\n" +
		"attacks = %d\nnerve = %q\npoints = 100\nat = [%d.0, %d.0]\nfacing = %d\n%s\n"
	text := "resolver = \"field\"\ntable = [48, 36]\n" +
		fmt.Sprintf(unit, "Guards", 1, 40, "14/16", 12, 10, 0, `special = ["nimble"]`) +
		fmt.Sprintf(unit, "Bows 東京", 1, 10, "14/16", 24, 10, 0, "ranged = 4\nspecial = [\"bows\"]") +
		fmt.Sprintf(unit, "Levy", 2, 10, "6/8", 12, 22, 180, "") +
		fmt.Sprintf(unit, "Horse", 2, 10, "24/26", 32, 32, 180, "")
	path := filepath.Join(t.TempDir(), "drill.toml")
	must(t, os.WriteFile(path, []byte(text), 0o666))
	battle, err := campaign.LoadBattle(path)
	must(t, err)
	for seed := uint64(1); ; seed++ {
		if b := sit(t, battle, seed, depth, "", ""); b.Fight.Board().Active == 0 {
			b.choose(guards)
			return b
		}
	}
}

func (b *bench) piece(id view.PieceID) view.Piece { return b.Fight.Board().Pieces[id-1] }

// choose tabs to a waiting piece.
func (b *bench) choose(id view.PieceID) {
	b.t.Helper()
	for range b.screen.Board.Pieces {
		if b.screen.Studied != id {
			b.Press("tab")
		}
	}
	b.Sees(b.piece(id).Name + ": ")
}

// mouse works the mouse at a point of the board, which lies below the title bar.
func (b *bench) mouse(at view.Point, button tea.MouseButton, action tea.MouseAction) {
	x, y := b.screen.lens.Cell(at)
	b.Send(tea.MouseMsg{X: x, Y: y + 1, Button: button, Action: action})
}

func (b *bench) clickAt(at view.Point) { b.mouse(at, tea.MouseButtonLeft, tea.MouseActionPress) }

func at(x, y view.Length) view.Point { return view.Point{x * view.Inch, y * view.Inch} }

func TestEveryOrderIsGivenByKeys(t *testing.T) {
	for keys, want := range map[string]view.Pose{
		"h":                                    {At: at(12, 10)},
		"f right right":                        {At: at(12, 10), Facing: 30 * view.Degree},
		"f [ } }":                              {At: at(12, 10), Facing: 347 * view.Degree},
		"a down down":                          {At: at(12, 14)},
		"a down down down down up up up up up": {At: at(12, 16)},
		"a down down space ] ] ] ] ] ] up up":  {At: at(14, 14), Facing: 90 * view.Degree},
		"d down down down down down":           {At: at(12, 17)},
		"b up":                                 {At: at(12, 8)},
		"s left left left left left":           {At: at(10, 10)},
		"h up up up":                           {At: at(12, 13)},
		"h v down down down":                   {At: at(12, 13)},
		"h + + up up up":                       {At: view.Point{1200, 1150}},
	} {
		t.Run(keys, func(t *testing.T) {
			b := drill(t, canvas.TrueColour)
			b.Press("-", "-", "-", "-")
			b.Press(strings.Fields(keys)...)
			if b.Press("enter"); b.piece(guards).Pose != want || b.piece(guards).Waiting {
				t.Errorf("after %v the Guards are %+v, want %+v", b.Actions, b.piece(guards).Pose, want)
			}
		})
	}
}

func TestLookingThroughTheUnitsIsNoMove(t *testing.T) {
	b := drill(t, canvas.TrueColour)
	b.Press("a", "]", "tab", "tab", "tab", "e")
	if len(b.Actions) > 0 || b.Fight.CanUndo() {
		t.Errorf("it gave %v, or left something to undo", b.Actions)
	}
	b.Sees("Bows 東京: ", "proposed", "6/8")
}

func TestABarredMoveSaysWhyAndIsNotSent(t *testing.T) {
	b := drill(t, canvas.TrueColour)
	b.Press("d")
	reason := b.Fight.Preview(view.Action{Option: view.Double, Args: map[string]string{"unit": "1", "inches": "12"}}).Barred
	b.Sees("× Go at the double", reason[:40])
	if b.Press("enter"); len(b.Actions) > 0 {
		t.Errorf("sent %v", b.Actions)
	}
	b.Press("esc")
	b.Sees("proposed")
	b.choose(bows)
	b.Press("c")
	b.Sees("It can charge no enemy")
	b.Press("i")
	b.Sees("Levy", "in sight", "Charge", "Shoot", "Rout")
}

func TestAChargeShowsItsOddsAndItsDice(t *testing.T) {
	b := drill(t, canvas.TrueColour)
	study, _ := b.Fight.Study(guards)
	b.Press("c")
	b.Sees("Charge Levy in the front", study.Charges[0].Text, fray.Percent(study.Charges[0].Odds.Rout), "Sp  Me", "14/16", "Sees a")
	b.Press("enter", "h", "enter")
	b.Sees("shooting")
	b.Press("h", "enter")
	b.Sees("a routed", "took")
	b.Press("left")
	for !b.Shows("struck a Levy") {
		b.Press("left")
	}
	b.Sees("Hit 3+", "Damage 3+")
	b.Press("right")
	b.Sees("Nerve (damage +", "wavers at 6, routs at 8")
	b.Press("l")
	b.Sees("wavers at 6, routs at 8")
	b.Press("esc")
	b.Press("end", "enter", "u")
	b.Sees("since the last throw")
	before := b.piece(guards).Pose.At
	if b.Press("b", "enter"); b.piece(guards).Pose.At[1] >= before[1] {
		t.Errorf("regrouping backward by %v led from %v to %v", b.Actions, before, b.piece(guards).Pose.At)
	}
}

func TestATargetIsChosenAndTheShotIsShown(t *testing.T) {
	b := drill(t, canvas.TrueColour)
	b.Press("n")
	b.Sees("2 units with no order")
	b.Press("enter")
	b.Sees("Shoot at Levy")
	b.Press("right")
	b.Sees("Shoot at Horse")
	if b.Press("enter"); b.Actions[1].Args["target"] != "4" {
		t.Errorf("sent %v", b.Actions)
	}
	b.Press("l")
	b.Sees("B Bows 東京 shot at b Horse", "Hit 4+")
}

func TestAWallIsBattered(t *testing.T) {
	armies := data.Armies()
	engine := func(p data.Profile) bool { return p.Type == data.WarEngine }
	army := armies[slices.IndexFunc(armies, func(a data.Army) bool { return slices.ContainsFunc(a.Muster, engine) })]
	setup, err := campaign.SkirmishSetup([2]string{army.People, army.People}, [2]int{slices.IndexFunc(army.Muster, engine) + 1, 2}, "plain", view.Storm)
	must(t, err)
	battle, err := campaign.NewBattle(setup)
	must(t, err)
	b := sit(t, battle, 1, canvas.TrueColour, "", view.BestGeneral)
	for i := 0; i < 60 && !b.Shows("w batter"); i++ {
		b.Press("enter")
	}
	b.Press("w")
	b.Sees("Batter the wall from", "Damage 0 of")
	before := len(b.Fight.Lines())
	if b.Press("enter"); b.Fight.Lines()[before].Rule != view.WallRule {
		t.Errorf("%v gave %q", b.Actions[len(b.Actions)-1], b.Fight.Lines()[before].Text)
	}
}

func TestTheMouseMovesTurnsAndAttacks(t *testing.T) {
	b := drill(t, canvas.TrueColour)
	b.Resize(160, 50)
	b.clickAt(b.piece(bows).Pose.At)
	b.clickAt(at(22, 12))
	b.mouse(at(24, 14), tea.MouseButtonLeft, tea.MouseActionMotion)
	b.mouse(at(24, 14), tea.MouseButtonWheelDown, tea.MouseActionPress)
	if len(b.Actions) > 0 {
		t.Fatalf("a first click sent %v", b.Actions)
	}
	b.clickAt(at(24, 14))
	if pose := b.piece(bows).Pose; tabletop.Distance(pose.At, at(24, 14)) > view.Inch || pose.Facing == 0 {
		t.Fatalf("the Bows are at %+v after %v", pose, b.Actions)
	}
	b.Click("u undo")
	b.Click("b go back")
	b.Sees("Go back 3\"")
	b.clickAt(b.piece(guards).Pose.At)
	b.clickAt(b.piece(horse).Pose.At)
	b.Sees("No charge at b", "24/26")
	b.clickAt(b.piece(levy).Pose.At)
	if b.clickAt(b.piece(levy).Pose.At); b.piece(guards).Charging != levy || b.piece(bows).Pose.At != at(24, 10) {
		t.Errorf("after %v the pieces are %+v", b.Actions, b.Fight.Board().Pieces)
	}
}

func TestDeploymentByKeysAndMouse(t *testing.T) {
	b := sit(t, mustered(t, 3, view.Pitched), 1, canvas.TrueColour, view.BestGeneral, "")
	first, board := b.screen.Studied, b.Fight.Board()
	proposed := b.screen.mode.(*order).end()
	b.Press("down", "left", "enter")
	if want := (view.Point{proposed.At[0] + view.Inch, proposed.At[1] + view.Inch}); b.piece(first).Pose.At != want {
		t.Errorf("seen from the defender's side, down and left of %v is %v, not %v", proposed.At, want, b.piece(first).Pose.At)
	}
	second, middle, corner := b.screen.Studied, view.Point{board.Width / 2, board.Depth / 2}, view.Point{5 * view.Inch, board.Depth - 5*view.Inch}
	b.clickAt(middle)
	b.Press("up", "up", "up")
	b.Misses("× Deploy")
	edge := b.screen.mode.(*order).end()
	if b.Press("down"); b.screen.mode.(*order).end().At[1] != edge.At[1]+view.Inch {
		t.Errorf("a step back from the zone's edge at %v led to %v", edge, b.screen.mode.(*order).end())
	}
	b.clickAt(corner)
	if b.clickAt(corner); tabletop.Distance(b.piece(second).Pose.At, corner) > 2*view.Inch {
		t.Errorf("the second piece is at %v, not %v", b.piece(second).Pose.At, corner)
	}
}

func TestDeploymentStopsAtEveryEdgeOfTheZone(t *testing.T) {
	// An ambushed column may not turn.
	for objective, turn := range map[view.Objective]view.Angle{view.Pitched: 15 * view.Degree, view.Ambush: 0} {
		o := sit(t, mustered(t, 3, objective), 1, canvas.TrueColour, "", "").screen.mode.(*order)
		for _, corner := range []view.Point{{0, 0}, {o.Board.Width, 0}, {0, o.Board.Depth}, {o.Board.Width, o.Board.Depth}} {
			o.steer(func(d *draft) { d.goal.At = corner; d.turn(turn) })
			if o.preview.Barred != "" {
				t.Errorf("%s, towards %v: %s", objective, corner, o.preview.Barred)
			}
		}
	}
}

func TestAnyDistanceIsMeasured(t *testing.T) {
	b := drill(t, canvas.TrueColour)
	study, _ := b.Fight.Study(guards)
	b.Press("-", "-", "m", "up", "up", "up", "up", "right", "right", "right")
	b.Sees(`5" from A Guards to open ground`)
	b.clickAt(b.piece(guards).Pose.At)
	b.clickAt(b.piece(levy).Pose.At)
	b.Sees(`12" from A Guards to a Levy`, study.Others[1].Distance.String()+`" between their bases; in sight`)
	b.Press("esc")
	b.Sees("proposed")
}

func TestTheGeneralTakesAUnitAPhaseOrTheRest(t *testing.T) {
	b := drill(t, canvas.TrueColour)
	b.Press("G")
	if b.Choose("Give him Guards"); !b.piece(guards).Handed {
		t.Fatal("the general was not given the Guards")
	}
	b.Press("G")
	if b.Choose("Take back Guards"); b.piece(guards).Handed {
		t.Fatal("the general kept the Guards")
	}
	if b.Press("p"); b.Fight.Board().Phase == view.MovePhase && b.Fight.Board().Active == 0 {
		t.Fatal("the phase did not end")
	}
	b = sit(t, mustered(t, 2, view.Ford), 1, canvas.TrueColour, "", view.BestGeneral)
	b.Press("G")
	b.Choose("the rest of the battle")
	b.Press("end", "enter")
	b.Sees("The end", "scored", "Turning points")
	if b.Press("enter"); !b.Quit {
		t.Error("the field was not left")
	}
}

func TestTheSidesAreToldApartWithoutColour(t *testing.T) {
	b := drill(t, canvas.NoColour)
	b.Resize(160, 50)
	b.Sees("[A↑]", "█B↑█", "▒a↓▒", "▒b↓▒")
	b.Press("v")
	b.Sees("[A↓]", "▒a↑▒")
}

func TestAPastBattleIsSteppedThrough(t *testing.T) {
	fight, err := mustered(t, 3, view.Pitched).Play(2, []view.General{view.SimpleGeneral, view.SimpleGeneral})
	must(t, err)
	app := ui.NewApp(ui.NewTheme(canvas.Colours16, true))
	Replay(app, fight.Record(), 0)
	s, p := app.Top().(*screen), uitest.New(t, app, 80, 24)
	p.Press("home", "down", "down", "down", "down")
	p.Sees("Round 2 of 6")
	p.Hold = true
	p.Press("space", "space")
	paused := p.Screen()
	if p.Settle(); p.Screen() != paused {
		t.Error("a paused battle went on")
	}
	p.Press("end")
	for i, piece := range fight.Board().Pieces {
		if shown := s.Board.Pieces[i]; shown.Pose != piece.Pose || shown.Damage != piece.Damage || shown.Presence != piece.Presence {
			t.Errorf("the replay ends with %+v, and the battle with %+v", shown, piece)
		}
	}
	p.Press("l", "home", "enter")
	p.Sees("Deployment", "deployed at")
}

// TestFullAcceptingIsOneKey also gives the length of a battle: run it with -v.
func TestFullAcceptingIsOneKey(t *testing.T) {
	for _, units := range uitest.Sample([]int{6}, []int{6, 12}) {
		b, keys := sit(t, mustered(t, units, view.Pitched), 1, canvas.Colours16, "", view.BestGeneral), 0
		for ; !b.Quit && keys < 1000; keys++ {
			b.Press("enter")
		}
		alone, err := mustered(t, units, view.Pitched).Play(1, []view.General{view.BestGeneral, view.BestGeneral})
		must(t, err)
		if !slices.Equal(b.Fight.Record().Result.Units, alone.Record().Result.Units) || !b.Quit {
			t.Errorf("accepting every proposal gave %+v, and the general alone %+v", b.Fight.Record().Result, alone.Record().Result)
		}
		throws := len(slices.DeleteFunc(b.Fight.Lines(), func(l view.BattleLine) bool { return len(l.Rolls) == 0 }))
		t.Logf("%d a side: %d decisions, %d keys, %d blows of which %d have dice", units, len(b.Actions), keys, len(b.Fight.Lines()), throws)
	}
}

func TestFullAMonkeyCannotBreakIt(t *testing.T) {
	keys := strings.Fields("enter enter enter enter enter enter tab shift+tab up down left right up down left right [ ] { a b c d f g h s w n o p u " +
		"e E i l L m r v + - 0 space esc home end shift+left shift+up ?")
	sizes := [][2]int{{80, 24}, {60, 18}, {160, 50}, {100, 30}, {20, 5}, {80, 24}}
	buttons := []tea.MouseButton{tea.MouseButtonLeft, tea.MouseButtonLeft, tea.MouseButtonLeft, tea.MouseButtonWheelUp, tea.MouseButtonWheelDown}
	for seed, objective := range []view.Objective{view.Pitched, view.Storm, view.Ambush, view.Ford}[:uitest.Sample(2, 4)] {
		random, size := rand.New(rand.NewPCG(uint64(seed), 1)), sizes[0]
		depth := []canvas.Depth{canvas.TrueColour, canvas.NoColour, canvas.Colours16, canvas.Colours256}[seed]
		b := sit(t, mustered(t, 2+seed, objective), uint64(seed), depth, "", [...]view.General{"", view.BestGeneral}[seed%2])
		for i := 0; i < 2000 && len(b.Actions) < 20 && !b.Fight.Over(); i++ {
			switch key, roll := keys[random.IntN(len(keys))], random.IntN(40); {
			case b.Quit:
				b.open(depth)
			case roll == 0 || size[0] < 60:
				size = sizes[random.IntN(len(sizes))]
				b.Resize(size[0], size[1])
			case roll < 10:
				b.Send(tea.MouseMsg{X: random.IntN(size[0]), Y: random.IntN(size[1] - 1), Button: buttons[random.IntN(len(buttons))],
					Action: []tea.MouseAction{tea.MouseActionPress, tea.MouseActionMotion}[roll/8]})
			default:
				b.Press(key)
			}
		}
		if len(b.Actions) < 20 && !b.Fight.Over() {
			t.Errorf("seed %d gave only %d orders", seed, len(b.Actions))
		}
	}
}

func BenchmarkDraw(b *testing.B) {
	p := sit(b, mustered(b, 12, view.Ford), 1, canvas.TrueColour, "", view.BestGeneral)
	p.Resize(160, 50)
	p.Press("p", "end", "enter")
	for b.Loop() {
		p.App.View()
	}
}
