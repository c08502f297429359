package raidfield

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	tea "github.com/charmbracelet/bubbletea"

	"triban/campaign"
	"triban/campaign/view"
	"triban/data"
	"triban/tui/internal/canvas"
	"triban/tui/internal/fray"
	"triban/tui/internal/fray/fraytest"
	"triban/tui/internal/livery"
)

// A bench is a player at a raid that is kept in memory.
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

func everything(t testing.TB, sides, rounds int) *campaign.Battle {
	t.Helper()
	terms := view.RaidSetup{Options: data.RaidOptions(), Rounds: rounds, Underground: sides == 3}
	setup, err := campaign.RaidSetup([]string{"dale", "steppe", "steppe", "dale"}[:sides], "wood", terms)
	must(t, err)
	battle, err := campaign.NewBattle(setup)
	must(t, err)
	return battle
}

// drillFile is a small ground with a wood and a wall, where a Brave all but always hits and every card is a War Cry.
const drillFile = `resolver = "raid"
options = [%s]
only_conquest = true
only_rare = true
plan = [%s]
settlement = [{name = "South", at = [8, 3], people = "dale"}, {name = "North", at = [8, 11], people = "dale"}, {name = "Far", at = [22, 3], people = "dale"}]
band = [{name = "Reds", people = "dale", gold = 40, warriors = ["Brave", "Brave"]}, {name = "Blues", people = "dale", gold = 40, warriors = ["Brave"]}]
warrior = [{name = "Brave", people = "dale", points = 2, range = 12, dial = ["20 19 12 1 healing", "20 18 12 1 charge", "20 17 12 1 toughness", "20 16 12 1"]}]
rules = {healing = 3}
conquest = [{name = "War Cry", suit = "trick", copies = 6, effect = "attack", amount = 1}]
rare = [{name = "Omen", copies = 1, effect = "place", piece = %q}]
`

// drill has both sides the player's, and the Reds to act. A rare piece brings the rare cards into play.
func drill(t testing.TB, rare data.RarePiece) *bench {
	t.Helper()
	rows := slices.Repeat([]string{strconv.Quote(strings.Repeat(".", 24))}, 16)
	rows[9] = `"..............***###...."`
	options := `"beast", "catapult", "chariots"`
	if rare != "" {
		options = `"rare-cards"`
	}
	path := filepath.Join(t.TempDir(), "drill.toml")
	must(t, os.WriteFile(path, fmt.Appendf(nil, drillFile, options, strings.Join(rows, ","), cmp.Or(rare, data.MistBank)), 0o666))
	battle, err := campaign.LoadBattle(path)
	must(t, err)
	b := sit(t, battle, 1, canvas.NoColour, "", "")
	b.turnOf(0)
	return b
}

// arrange gives orders behind the screen's back.
func (b *bench) arrange(actions ...view.Action) {
	b.t.Helper()
	for _, action := range actions {
		b.Act(action)
	}
	b.open(canvas.NoColour)
}

// turnOf passes until a fresh turn of a side's.
func (b *bench) turnOf(side int) {
	b.t.Helper()
	for board := b.Fight.Board(); board.Active != side || board.Phase != view.BuyPhase && board.Phase != view.MarketPhase; board = b.Fight.Board() {
		b.Act(fray.Answer(view.EndPhase))
	}
	b.arrange()
}

// rest passes two rounds, to a turn of the Reds' in which no figure has a token.
func (b *bench) rest() {
	b.t.Helper()
	for range 2 {
		b.Act(fray.Answer(view.EndPhase))
		b.turnOf(0)
	}
}

// tagged finds the piece that has a tag.
func (b *bench) tagged(tag string) view.Piece {
	b.t.Helper()
	board := b.Fight.Board()
	for _, piece := range board.Pieces {
		if livery.Tag(&board, piece.ID) == tag {
			return piece
		}
	}
	b.t.Fatalf("no piece is %s:\n%s", tag, b.Screen())
	return view.Piece{}
}

func (b *bench) move(tag string, to view.Square) view.Action {
	return fray.Answer(view.MoveTo, "unit", fray.Number(b.tagged(tag).ID), "to", to.String())
}

// take tabs to a figure.
func (b *bench) take(tag string) {
	b.t.Helper()
	for range 10 {
		if b.Press("tab"); b.screen.Studied == b.tagged(tag).ID {
			return
		}
	}
	b.t.Fatalf("tab does not reach %s:\n%s", tag, b.Screen())
}

// steer takes the cursor to a square with the arrows.
func (b *bench) steer(to view.Square) {
	x, y := b.screen.mode.(*order).cursor.Place()
	u, v := to.Place()
	for key, times := range map[string]int{"right": u - x, "left": x - u, "up": v - y, "down": y - v} {
		b.Press(slices.Repeat([]string{key}, max(times, 0))...)
	}
}

// give presses enter until the next question is asked.
func (b *bench) give() {
	b.t.Helper()
	before := len(b.Actions)
	if b.Press("enter"); len(b.Actions) == before {
		b.t.Fatalf("enter gave no order:\n%s", b.Screen())
	}
	for _, following := b.screen.mode.(*reel); following; _, following = b.screen.mode.(*reel) {
		b.Press("enter")
	}
}

func (b *bench) clickAt(square view.Square) {
	cell := b.screen.lens.Cell(square)
	b.Send(tea.MouseMsg{X: cell.X, Y: cell.Y + 1, Button: tea.MouseButtonLeft})
}

// happened fails the test unless a rule has been applied with that outcome, or with any for "".
func (b *bench) happened(rule view.RuleID, outcome string) {
	b.t.Helper()
	if !slices.ContainsFunc(b.Fight.Lines(), func(l view.BattleLine) bool { return l.Rule == rule && cmp.Or(outcome, l.Outcome) == l.Outcome }) {
		b.t.Fatalf("%v led to no %s %s:\n%s", b.Actions, rule, outcome, b.Screen())
	}
}
