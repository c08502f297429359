package raidfield

import (
	"math/rand/v2"
	"strings"
	"testing"

	tea "github.com/charmbracelet/bubbletea"

	"triban/campaign/view"
	"triban/data"
	"triban/tui/internal/canvas"
	"triban/tui/internal/fray"
	"triban/tui/internal/livery"
	"triban/tui/internal/ui"
	"triban/tui/internal/uitest"
)

var at = view.SquareOn

func TestBuyingBuildingAndPlayingACard(t *testing.T) {
	b := drill(t, "")
	b.rest()
	b.Press("tab", "b", "b")
	b.Sees("This is the list")
	b.Click("Leech")
	b.Sees("Hire Leech at South", "Defence")
	b.give()
	b.Press("tab", "o")
	b.Choose("Make South a fort")
	b.give()
	b.Sees("━")
	b.Press("1")
	b.Sees("Play War Cry", "+1 attack")
	b.Press("1", "S")
	b.Sees("attack +1", "dale fort", "C Leech")
	b.Press("esc", "u")
	if side := b.Fight.Board().Sides[0]; side.Band.Boons.Attack != 0 || len(side.Hand) == 0 {
		t.Errorf("undo left %+v", side)
	}
}

func TestAWarriorMovesTurnsAndIsPushed(t *testing.T) {
	b := drill(t, "")
	b.take("A")
	b.Sees("Speed", "19 18 17 16", "healing (charge")
	b.steer(at(13, 4))
	b.Press("]", "]")
	facing := b.screen.mode.(*order).shown.Args["facing"]
	if b.give(); b.tagged("A").Stance.At != at(13, 4) || b.tagged("A").Stance.Facing.String() != facing {
		t.Fatalf("%v left it at %+v", b.Actions, b.tagged("A").Stance)
	}
	b.Press("n", "n")
	b.turnOf(0)
	b.take("A")
	b.Press("[")
	b.Sees("●", "Acting pushes it", "Pushing costs A Brave 1 click")
	b.give()
	b.happened(view.RaidMoveRule, "turned")
	b.happened(view.RaidActionsRule, "pushed")
}

func TestAFormationMovesAndTheBeastIsDriven(t *testing.T) {
	b := drill(t, "")
	b.take("A")
	b.Press("f", "F")
	b.Choose("Thane")
	b.Press("esc")
	b.steer(at(4, 5))
	b.Sees("with 1 more")
	if b.give(); b.tagged("B").Stance.Tokens != 1 || b.tagged("★").Stance.Tokens != 0 {
		t.Errorf("after %v the pieces are %+v", b.Actions, b.Fight.Board().Pieces)
	}
	b.take(livery.BeastSign)
	to := b.tagged(livery.BeastSign).Stance.At.Next(0)
	b.Press("up")
	if b.give(); b.tagged(livery.BeastSign).Stance.At != to {
		t.Errorf("%v did not bring the beast to %v", b.Actions, to)
	}
}

func TestAShotShowsWhatBlocksOrHindersIt(t *testing.T) {
	b := drill(t, "")
	b.arrange(b.move("A", at(19, 5)), b.move("B", at(15, 5)))
	b.turnOf(1)
	b.arrange(b.move("a", at(18, 9)))
	b.rest()
	b.take("A")
	b.steer(at(18, 9))
	b.Sees("× A Brave cannot", "××")
	b.take("B")
	b.Press("t", "a")
	b.steer(at(18, 9))
	b.Sees("B Brave shoots at a Brave", "97%", "against defence 12 (cover +1)", "//", "The target")
	b.Press("enter")
	b.Sees("needing")
	b.happened(view.RaidAttackRule, "")
}

// pushed gives a figure a click, by two turns on the spot, and rests it.
func (b *bench) pushed(tag string) {
	for range 2 {
		piece := b.tagged(tag)
		b.arrange(fray.Answer(view.Face, "unit", fray.Number(piece.ID), "facing", piece.Stance.Facing.Turned(1).String()), fray.Answer(view.EndPhase))
		b.turnOf(0)
	}
	b.rest()
}

func TestAHealerHealsByTheRaidsOwnNumbers(t *testing.T) {
	b := drill(t, "")
	b.pushed("B")
	b.take("A")
	b.Resize(100, 50)
	b.Press("i")
	b.Sees("it gives 3 clicks back")
	b.Press("esc")
	b.steer(b.tagged("B").Stance.At)
	b.Sees("A Brave heals B Brave", "Restores 1 click")
	if b.give(); b.tagged("B").Stance.Clicks[0] != 0 {
		t.Errorf("%v left it at %+v", b.Actions, b.tagged("B").Stance)
	}
}

func TestAWarriorCharges(t *testing.T) {
	b := drill(t, "")
	b.pushed("B")
	b.take("B")
	b.steer(b.tagged("a").Stance.At)
	for i := 0; i < 4 && !b.Shows("B Brave charges a Brave"); i++ {
		b.Press("space")
	}
	b.give()
	b.happened(view.AbilitiesRule, "charge")
	b.happened(view.RaidAttackRule, "")
	if apart := b.tagged("B").Stance.At.Apart(b.tagged("a").Stance.At); apart != 1 {
		t.Errorf("%v left it %d squares off", b.Actions, apart)
	}
}

func TestTheCatapultIsBoughtAndShot(t *testing.T) {
	b := drill(t, "")
	b.Press("tab", "b")
	b.Choose("Catapult")
	b.give()
	b.happened(view.CatapultBuyRule, "")
	b.Act(fray.Answer(view.EndPhase))
	b.turnOf(0)
	b.take("C")
	b.steer(b.tagged("a").Stance.At)
	b.Sees("Catapult shoots at a Brave", "1D6 − 1 clicks")
	b.give()
	b.happened(view.CatapultDamageRule, "")
}

func TestTheMouseTakesMovesAndAttacks(t *testing.T) {
	b := drill(t, "")
	b.Resize(160, 50)
	b.clickAt(b.tagged("B").Stance.At)
	if b.clickAt(at(12, 9)); len(b.Fight.Lines()) != len(b.screen.Lines) || b.tagged("B").Stance.Tokens > 0 {
		t.Fatalf("a first click gave %v", b.Actions)
	}
	if b.clickAt(at(12, 9)); b.tagged("B").Stance.At != at(12, 9) {
		t.Fatalf("a second click gave %v:\n%s", b.Actions, b.Screen())
	}
	b.clickAt(b.tagged("A").Stance.At)
	b.clickAt(b.tagged("a").Stance.At)
	b.clickAt(b.tagged("a").Stance.At)
	b.happened(view.RaidAttackRule, "")
}

// awaitRarity passes turns until the drill's rare piece is on the ground.
func (b *bench) awaitRarity() view.Square {
	for len(b.Fight.Board().Raid.Rarities) == 0 {
		b.rest()
	}
	return b.Fight.Board().Raid.Rarities[0].At
}

func TestACaptiveIsTakenAndSold(t *testing.T) {
	b := drill(t, data.SlaveMarket)
	market, victim := b.awaitRarity(), b.tagged("a").Stance
	b.arrange(b.move("A", victim.At.Next(victim.Facing)))
	b.rest()
	b.take("A")
	b.steer(victim.At)
	for i := 0; i < 4 && !b.Shows("tries to capture"); i++ {
		b.Press("space")
	}
	b.give()
	b.happened(view.RaidCaptureRule, "captured")
	for i := 0; i < 9 && b.tagged("A").Stance.At != market; i++ {
		b.rest()
		b.arrange(b.move("A", market))
	}
	b.Act(fray.Answer(view.EndPhase))
	b.turnOf(0)
	b.Sees("Will you sell a captive?", "Holds a Brave")
	b.Press("o")
	b.Choose("A Brave")
	b.give()
	b.happened(view.MarketRule, "sold")
}

func TestWhatTheVortexThrowsIsPutDown(t *testing.T) {
	b := drill(t, data.Vortex)
	vortex := b.awaitRarity()
	for _, tag := range []string{"A", "B"} {
		if !b.Shows("Where shall the vortex") {
			b.arrange(b.move(tag, vortex))
		}
	}
	b.Sees("Where shall the vortex")
	thrown := b.screen.Studied
	b.steer(at(2, 15))
	if b.give(); b.screen.place(thrown) != at(2, 15) {
		t.Errorf("%v put it at %v", b.Actions, b.screen.place(thrown))
	}
}

func TestAChariotIsBoardedDrivenAndStruckBack(t *testing.T) {
	b := drill(t, "")
	hire := fray.Answer(view.HireFigure, "warrior", "war-wagon")
	b.arrange(hire)
	b.turnOf(1)
	b.arrange(hire)
	b.rest()
	wagon := b.tagged("C")
	b.arrange(b.move("A", wagon.Squares()[4].Next(wagon.Stance.Facing.Turned(6))))
	b.rest()
	b.take("A")
	b.steer(wagon.Squares()[4])
	b.give()
	b.happened(view.PassengerRule, "boarded")
	b.rest()
	b.take("C")
	b.Sees("front", "left", "right", "rear", "+A", "Turn left", "Steps")
	b.Press("o")
	b.Choose("attacks the")
	b.give()
	b.Sees("strike back", "Make no counter-attack")
	b.Press("down", "up", "o")
	b.Choose("Strike back")
	b.give()
	b.happened(view.CounterRule, "")
	b.Press("h", "h")
	b.happened(view.ActivationRule, "ended")
	b.rest()
	b.take("A")
	b.steer(known(b.screen.studyOrBlank()).Reach[0].Square)
	b.give()
	b.happened(view.PassengerRule, "set-down")
}

func TestAChariotTakesItsLegalStepsOneByOne(t *testing.T) {
	b := drill(t, "")
	b.arrange(fray.Answer(view.HireFigure, "warrior", "ram-chariot"))
	b.rest()
	b.take("C")
	b.Press("s")
	b.Sees("goes forward", "Costs 1 speed point")
	b.give()
	b.Press("]")
	b.give()
	b.happened(view.ChariotMoveRule, string(view.ForwardWay))
	b.happened(view.ChariotMoveRule, string(view.RightWay))
}

func TestAcceptingEveryProposalFightsAsTheGeneral(t *testing.T) {
	battle := everything(t, 2, 5)
	b := sit(t, battle, 1, canvas.Colours16, "", view.BestGeneral)
	for i := 0; i < 300 && !b.Shows("leave the field"); i++ {
		b.Press("enter")
	}
	alone, err := battle.Play(1, nil)
	must(t, err)
	if got, want := b.Fight.Lines(), alone.Lines(); len(got) != len(want) || got[len(got)-2].Text != want[len(want)-2].Text {
		t.Errorf("it ended with %q, and for the general with %q", got[len(got)-2].Text, want[len(want)-2].Text)
	}
	b.Sees("The end", "scored")
}

func TestFourSidesAreHandedOverAndSeenAgain(t *testing.T) {
	b := sit(t, everything(t, 4, 3), 2, canvas.NoColour, view.SimpleGeneral, view.SimpleGeneral, "", view.SimpleGeneral)
	b.Press("p", "end", "enter", "z")
	b.Sees("★", "☆", "♚", "♔", "α", "◀ ", "▶ ")
	b.Press("G")
	b.Choose("the rest of the raid")
	app := ui.NewApp(ui.NewTheme(canvas.Colours256, true))
	Replay(app, b.Fight.Record(), 0)
	s, p := app.Top().(*screen), uitest.New(t, app, 160, 50)
	p.Press("home", "down", "down", "down", "down", "down")
	p.Sees("Round 2 of 3")
	p.Press("end")
	for i, piece := range b.Fight.Board().Pieces {
		if s.Board.Pieces[i].Stance != piece.Stance {
			t.Errorf("the replay ends with %+v, and the raid with %+v", s.Board.Pieces[i].Stance, piece.Stance)
		}
	}
}

func TestFullMonkeyCannotBreakIt(t *testing.T) {
	keys := strings.Fields("enter enter enter enter enter enter tab tab shift+tab up down left right up down left right [ ] a a b f F s h n o p u " +
		"1 2 H e E i S l L r t z + - space esc home end shift+left shift+up ?")
	sizes := [][2]int{{80, 24}, {60, 18}, {120, 40}, {200, 60}, {80, 24}}
	buttons := []tea.MouseButton{tea.MouseButtonLeft, tea.MouseButtonLeft, tea.MouseButtonLeft, tea.MouseButtonWheelUp, tea.MouseButtonWheelDown}
	seeds, presses, orders := uitest.Sample(3, 6), uitest.Sample(100, 600), 0
	// A monkey may lose itself in the pages, so more follow until enough orders have been given.
	for seed := 0; seed < seeds || orders < seeds && seed < 5*seeds; seed++ {
		random, size, depth := rand.New(rand.NewPCG(uint64(seed), 1)), sizes[0], canvas.Depth(seed%4)
		b := sit(t, everything(t, 2+seed%3, 30), uint64(seed), depth, "", [...]view.General{"", view.RandomGeneral}[seed%2])
		for range 8 * (seed % seeds) {
			if !b.Fight.Over() {
				b.Act(view.Action{Option: view.HandPhase})
			}
		}
		b.Actions = nil
		b.open(depth)
		for range presses {
			switch key, roll := keys[random.IntN(len(keys))], random.IntN(40); {
			case b.Quit:
				b.open(depth)
			case roll == 0:
				size = sizes[random.IntN(len(sizes))]
				b.Resize(size[0], size[1])
			case roll < 10:
				b.Send(tea.MouseMsg{X: random.IntN(size[0]), Y: random.IntN(size[1] - 1), Button: buttons[random.IntN(len(buttons))],
					Action: []tea.MouseAction{tea.MouseActionPress, tea.MouseActionMotion}[roll/8]})
			default:
				b.Press(key)
			}
		}
		orders += len(b.Actions)
	}
	if orders < seeds {
		t.Errorf("only %d orders were given", orders)
	}
}

func BenchmarkDraw(b *testing.B) {
	p := sit(b, everything(b, 4, 30), 1, canvas.TrueColour, "", view.BestGeneral)
	p.Resize(160, 50)
	p.Press("p", "end", "enter", "tab")
	for b.Loop() {
		p.App.View()
	}
}
