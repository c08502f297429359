package battlefield

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	tea "github.com/charmbracelet/bubbletea"

	"triban/campaign"
	"triban/campaign/view"
	"triban/tui/internal/canvas"
	"triban/tui/internal/fray"
	"triban/tui/internal/tabletop"
	"triban/tui/internal/uitest"
)

func towton(t testing.TB, seed uint64, depth canvas.Depth, generals ...view.General) *bench {
	t.Helper()
	battle, err := campaign.LoadBattle("../../../docs/battles/towton.toml")
	must(t, err)
	return sit(t, battle, seed, depth, generals...)
}

// until takes the general's advice until the screen shows a question that is wanted.
func (b *bench) until(wanted func(*play) bool) *play {
	b.t.Helper()
	for !b.Fight.Over() {
		if p, playing := b.screen.mode.(*play); playing && wanted(p) {
			return p
		}
		b.Press("enter")
	}
	b.t.Fatal("the battle ended first")
	return nil
}

func offering(option string) func(*play) bool { return func(p *play) bool { return p.offers(option) } }

func (b *bench) last() view.Action { return b.Actions[len(b.Actions)-1] }

func TestALoreBattleIsReadWithoutColour(t *testing.T) {
	b := towton(t, 3, canvas.NoColour, "", view.BestGeneral)
	b.Sees("Council", "A level 1 rogue", "A★♚", "a☆♔", "Rh3", "Ga4", "Bf4", "Gx4", "⚑ 0/4", "cleric 2, warrior 2", "^ hill")
	b.Click("A level 1 rogue")
	b.Click("A level 1 rogue")
	p := b.until(offering(view.PlayCommand))
	b.Sees("cleric 1, rogue 1", fmt.Sprintf("Lore cards · %d lore", p.Board.Sides[0].Camp.Lore))
	b.Resize(160, 50)
	b.Sees("left", "centre", "right", "horse", "R ●●●")
	b.Press("H")
	for _, card := range p.hand() {
		b.Sees(card.Name + " " + card.Text[:15])
	}
	b.Sees("Edward of March", "Henry VI")
}

func TestACardIsChosenByArrowsOrItsNumber(t *testing.T) {
	b := towton(t, 3, canvas.TrueColour, "", view.BestGeneral)
	p := b.until(offering(view.PlayCommand))
	met := map[string]bool{}
	for range p.hand() {
		b.Press("down")
		met[p.card().ID] = true
	}
	for _, card := range p.hand() {
		if met[card.ID] != (card.Barred == "") {
			t.Errorf("the arrows met %s: %t, and it is barred by %q", card.Name, met[card.ID], card.Barred)
		}
	}
	b.Press("esc", "2")
	card := p.hand()[1]
	b.Sees("Play "+card.Name, card.Text[:15], "The general would")
	b.Press("2")
	if played := b.Fight.Board().Sides[0].Camp.Played; played != card.Name {
		t.Errorf("played %q, not %q", played, card.Name)
	}
}

func TestAUnitIsMovedByKeysAndMouseAndTakenBack(t *testing.T) {
	for side, generals := range [][]view.General{{"", view.BestGeneral}, {view.BestGeneral, ""}} {
		b := towton(t, 3, canvas.NoColour, generals...)
		p := b.until(func(p *play) bool { return p.shown.Option == view.OrderPiece && len(p.own.Steps) > 6 })
		id, from := p.actor, b.piece(p.actor).Pose.At
		for _, step := range p.own.Steps {
			if step.Hexes > 0 {
				b.Sees(stepName(step))
			}
		}
		b.Press("h", "up", "enter")
		if ahead := b.piece(id).Pose.At[1] - from[1]; ahead == 0 || ahead > 0 != (side == 0) {
			t.Errorf("side %d: up moved it by %s", side, ahead)
		}
		b.Press("u", "h", "up", "up", "up", "up", "up", "enter")
		if b.Sees("×"); b.piece(id).Pose.At != from {
			t.Error("the unit did not come back, or went out of its reach")
		}
		to := p.own.Steps[len(p.own.Steps)-1].Hex.Centre()
		b.clickAt(to)
		b.clickAt(to)
		if got := b.piece(id).Pose.At; got != to {
			t.Errorf("two clicks on %v left it at %v", to, got)
		}
	}
}

func TestAnAttackShowsItsOddsAndThenItsDice(t *testing.T) {
	b := towton(t, 3, canvas.TrueColour, "", view.BestGeneral)
	p := b.until(func(p *play) bool { return p.shown.Option == view.Strike && len(p.targets()) > 1 })
	proposed := p.preview.Target
	b.Press("right")
	opening, _ := p.strike()
	if opening.Target == proposed {
		t.Fatal("the arrow kept the target")
	}
	b.Sees(opening.Text[:30], fmt.Sprintf("%.1f %4s", opening.Odds.MeanDamage, fray.Percent(opening.Odds.Rout)), tabletop.Troops(p.Board.Piece(opening.Target)).Text+"◆")
	seen := len(b.Fight.Lines())
	b.clickAt(b.piece(opening.Target).Pose.At)
	b.Press("end")
	if b.last().Args["target"] != fray.Number(opening.Target) {
		t.Errorf("the click gave %v", b.last())
	}
	if next := fray.TurnFrom(&b.screen.Record, 0, 1); b.screen.Record.Replay.Blows[next].Turn.Phase != view.CommandPhase {
		t.Error("a step of one side's turn does not stop before its card")
	}
	b.screen.Review(seen)
	b.Sees("[" + strings.Join(b.Fight.Lines()[seen].Faces, "] [") + "]")
}

func TestALoreCardIsAimedAndCast(t *testing.T) {
	aimed := func(card view.HandCard) bool { return card.Class != "" && card.Barred == "" && len(card.Targets) > 1 }
	for seed := uint64(1); seed < 40; seed++ {
		b := towton(t, seed, canvas.Colours16, "", view.BestGeneral)
		for !b.Fight.Over() && !slices.ContainsFunc(b.Fight.Board().Sides[0].Hand, aimed) {
			b.Act(view.Action{Option: view.Accept})
		}
		if b.Fight.Over() {
			continue
		}
		b.open(canvas.Colours16)
		p := b.until(func(*play) bool { return true })
		at := slices.IndexFunc(p.hand(), aimed)
		card := p.hand()[at]
		b.Press(strconv.Itoa(at + 1))
		next := fray.After(card.Targets, slices.Index(card.Targets, p.preview.Target), 1)
		b.Press("right")
		b.Sees("Cast "+card.Name, fmt.Sprint(card.Cost, " lore."))
		b.Press("enter")
		if got := b.last(); got.Option != view.Cast || got.Args["card"] != card.ID || got.Args["target"] != fray.Number(next) {
			t.Errorf("cast %v, not %s on %d", got, card.ID, next)
		}
		return
	}
	t.Fatal("no hand had a card to aim")
}

func TestFullAMonkeyFightsALoreBattleToItsEnd(t *testing.T) {
	keys := strings.Fields("enter enter enter enter enter enter enter enter enter enter p p p p tab tab shift+tab up down left right " +
		"1 2 5 6 c c h x n u e E i l L H r v space esc esc home end ?")
	sizes := [][2]int{{80, 24}, {60, 18}, {80, 24}, {110, 33}, {60, 24}, {80, 18}}
	for seed, depth := range []canvas.Depth{canvas.NoColour, canvas.Colours256}[:uitest.Sample(1, 2)] {
		random, size := rand.New(rand.NewPCG(uint64(seed), 2)), sizes[0]
		b := towton(t, uint64(seed), depth, [...]view.General{view.BestGeneral, ""}[seed], "")
		for i := 0; i < 8000 && !b.Fight.Over(); i++ {
			switch roll := random.IntN(50); {
			case b.Quit:
				b.open(depth)
			case roll == 0:
				size = sizes[random.IntN(len(sizes))]
				b.Resize(size[0], size[1])
			case roll < 12:
				b.Send(tea.MouseMsg{X: random.IntN(size[0]), Y: random.IntN(size[1] - 1), Button: tea.MouseButtonLeft,
					Action: []tea.MouseAction{tea.MouseActionPress, tea.MouseActionMotion}[roll/10]})
			default:
				b.Press(keys[random.IntN(len(keys))])
			}
		}
		b.open(depth)
		b.Sees("The end", "flags.", "leave the field")
	}
}
