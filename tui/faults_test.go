package tui

import (
	"cmp"
	"flag"
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	tea "github.com/charmbracelet/bubbletea"

	"triban/campaign"
	"triban/save"
	"triban/tui/internal/canvas"
	"triban/tui/internal/uitest"
)

func TestWithNoTerminalItSaysSo(t *testing.T) {
	if err := Run(""); err == nil || !strings.Contains(err.Error(), "need a terminal") {
		t.Errorf("got %v", err)
	}
}

func TestTheTerminalIsReadFromTheEnvironment(t *testing.T) {
	for environ, want := range map[string]canvas.Depth{
		"TERM=xterm": canvas.Colours16, "TERM=xterm-256color": canvas.Colours256, "TERM=dumb": canvas.NoColour,
		"TERM=xterm-256color COLORTERM=truecolor": canvas.TrueColour, "TERM=xterm-256color NO_COLOR=please": canvas.NoColour,
	} {
		if got := depth(strings.Fields(environ)); got != want {
			t.Errorf("%s: depth %d, want %d", environ, got, want)
		}
	}
	for variable, want := range map[[2]string]bool{{"COLORFGBG", "0;15"}: true, {"COLORFGBG", "15;0"}: false, {"TRIBAN_THEME", "light"}: true, {}: false} {
		getenv := func(name string) string { return map[string]string{variable[0]: variable[1]}[name] }
		if got := light(getenv, func() bool { return true }); got != want {
			t.Errorf("%v: light is %v", variable, got)
		}
	}
}

func TestTheTerminalsAnswerIsToldFromTyping(t *testing.T) {
	white, black := reply("n\x1b]11;rgb:ffff/ffff/eeee\x1b\\\x1b[?62;4c\r"), reply("\x1b]11;rgb:1818/1818/1818\a")
	if !white.light() || black.light() || reply(nil).light() {
		t.Error("the background was misread")
	}
	if got := fmt.Sprint(white.typed()); got != "[n enter]" {
		t.Errorf("the keys typed were %s", got)
	}
}

func TestAPasteOnTheMapIsNotCommands(t *testing.T) {
	p := sit(t, small(), 0)
	before := p.world().Digest
	p.Send(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune("n"), Paste: true})
	for _, unmarked := range []string{"none", "space", "n", "enter", "q"} {
		p.Send(uitest.Key(unmarked))
	}
	if p.Sees("Pasted text"); p.Quit || p.world().Digest != before {
		t.Error("the paste was obeyed")
	}
	if p.Press("n"); p.world().Turn != 1 {
		t.Error("a key after the paste was not")
	}
}

func TestACampaignOpenElsewhereSaysWhyItCannotBePlayed(t *testing.T) {
	path := create(t, small(), 1)
	first, err := save.Open(path)
	must(t, err)
	defer first.Close()
	p := sitAt(t, path, canvas.TrueColour, 80, 24)
	p.Sees("can only be read")
	p.Press("esc", "enter", "n")
	p.Sees("can only be read")
	p.Press("esc", "c")
	if p.Sees("Year 1"); p.world().Turn != 1 {
		t.Error("a turn was played")
	}
}

func TestAFileThatIsNoCampaignIsRefusedAtHome(t *testing.T) {
	t.Setenv("TRIBAN_HOME", t.TempDir())
	p := sitAt(t, "", canvas.TrueColour, 80, 24)
	p.Press("o")
	p.Type("tui.go")
	p.Press("enter")
	p.Sees("could not be opened", "ui.go")
}

func TestFewColoursAreEnough(t *testing.T) {
	path := create(t, small(), 12)
	for depth, forbidden := range map[canvas.Depth]string{canvas.NoColour: `\x1b\[[0-9;]*[0-9]{2}`, canvas.Colours16: `[34]8;[25];`} {
		p := sitAt(t, path, depth, 160, 50)
		for _, key := range []string{"l", "l", "l", "l", "r", "esc", "?", "esc"} {
			if p.Press(key); regexp.MustCompile(forbidden).MatchString(p.App.View()) {
				t.Errorf("depth %d uses colours that it lacks, after %s", depth, key)
			}
		}
		w := p.world()
		for _, triban := range w.Tribans {
			if realm, _ := w.Realm(triban.Realm); realm.Capital != triban.ID {
				p.ClickWithin(110, 40, "of "+realm.Name)
			}
		}
		p.Press("q")
	}
}

var monkeySteps = flag.Int("monkey.steps", 0, "how many things each monkey does, in place of the sample")

// Every frame is checked for its size and for stray escapes by the player that draws it.
func TestFullAMonkeyBreaksNothing(t *testing.T) {
	keys := strings.Fields(`enter enter enter enter enter esc esc esc up down down down left right tab space home end pgdown pgup
		shift+left shift+down 1 2 3 4 a a n n n g p d h w u s e r k t c y b l z + - / ? R L H f [ ] v o i`)
	sizes := [][2]int{{80, 24}, {60, 18}, {160, 50}, {80, 24}, {101, 31}, {250, 70}, {20, 5}, {0, 0}}
	buttons := []tea.MouseButton{tea.MouseButtonLeft, tea.MouseButtonLeft, tea.MouseButtonWheelUp, tea.MouseButtonWheelDown}
	turns := []int{0, 5, 10, 15, 2, turnsToDispute(t)}
	for seed, o := range []campaign.Options{small("r1"), small(), small("r2", "r5"), small("r3"), roses(), disputed()} {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			random, size, depth := rand.New(rand.NewPCG(uint64(seed), 1)), sizes[seed%4], canvas.Depth(seed%4)
			p := sitAt(t, create(t, o, turns[seed]), depth, size[0], size[1])
			p.Hold = true
			for range cmp.Or(*monkeySteps, uitest.Sample(75, 300)) {
				switch n := random.IntN(100); {
				case p.App.Top() == nil:
					p = sitAt(t, p.path, depth, size[0], size[1])
					p.Hold = true
				case n < 2:
					other := sizes[random.IntN(len(sizes))]
					p.Resize(other[0], other[1])
					p.Resize(size[0], size[1])
				case n < 14:
					p.Send(tea.MouseMsg{X: random.IntN(size[0]), Y: random.IntN(size[1]), Button: buttons[n%4], Action: tea.MouseAction(n % 3)})
				default:
					p.Press(keys[random.IntN(len(keys))])
				}
				for range random.IntN(4) {
					p.Step()
				}
			}
			p.Press("ctrl+c")
			must(t, save.Check(p.path))
		})
	}
}
