package tui

import (
	"os"
	"regexp"
	"strconv"
	"strings"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/term"
	"github.com/muesli/cancelreader"

	"triban/tui/internal/canvas"
)

func depth(environ []string) canvas.Depth {
	for _, variable := range environ {
		if value, ok := strings.CutPrefix(variable, "NO_COLOR="); ok && value != "" {
			return canvas.NoColour
		}
	}
	switch colorprofile.Env(environ) {
	case colorprofile.TrueColor:
		return canvas.TrueColour
	case colorprofile.ANSI256:
		return canvas.Colours256
	case colorprofile.ANSI:
		return canvas.Colours16
	}
	return canvas.NoColour
}

// light goes by the player's word, then COLORFGBG, and only then asks the terminal, which may be slow to answer.
func light(getenv func(string) string, askIfDark func() bool) bool {
	if theme := getenv("TRIBAN_THEME"); theme == "light" || theme == "dark" {
		return theme == "light"
	}
	colours := strings.Split(getenv("COLORFGBG"), ";")
	if background, err := strconv.Atoi(colours[len(colours)-1]); err == nil {
		return background == 7 || background > 8
	}
	return !askIfDark()
}

// A reply is all that the terminal sent while it was asked for its background.
type reply []byte

var (
	backgroundAnswer = regexp.MustCompile(`\x1b]11;(rgba?:[0-9a-fA-F/]+)(\a|\x1b\\)`)
	// Every terminal answers this second question, so few have to be waited for.
	lastAnswer = regexp.MustCompile(`\x1b\[\?[0-9;]*c`)
)

// askBackground does not use Lip Gloss, which waits five seconds on a silent terminal.
func askBackground() (heard reply) {
	const patience = 200 * time.Millisecond
	state, err := term.MakeRaw(os.Stdin.Fd())
	if err != nil {
		return nil
	}
	defer func() { _ = term.Restore(os.Stdin.Fd(), state) }()
	in, err := cancelreader.NewReader(os.Stdin)
	if err != nil {
		return nil
	}
	defer in.Close()
	defer time.AfterFunc(patience, func() { in.Cancel() }).Stop()
	_, err = os.Stdout.WriteString(ansi.RequestBackgroundColor + ansi.RequestPrimaryDeviceAttributes)
	for chunk := make([]byte, 256); err == nil && !lastAnswer.Match(heard); {
		var n int
		n, err = in.Read(chunk)
		heard = append(heard, chunk[:n]...)
	}
	return heard
}

func (r reply) light() bool {
	answer := backgroundAnswer.FindSubmatch(r)
	if answer == nil {
		return false
	}
	colour := ansi.XParseColor(string(answer[1]))
	if colour == nil {
		return false
	}
	red, green, blue, _ := colour.RGBA()
	return red+green+blue > 3*0x8000
}

// typed gives the plain keys that the player pressed meanwhile.
func (r reply) typed() []tea.KeyMsg {
	var keys []tea.KeyMsg
	rest, _, _ := strings.Cut(string(lastAnswer.ReplaceAll(backgroundAnswer.ReplaceAll(r, nil), nil)), "\x1b")
	for _, key := range rest {
		if key < ' ' {
			keys = append(keys, tea.KeyMsg{Type: tea.KeyType(key)})
		} else {
			keys = append(keys, tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune{key}})
		}
	}
	return keys
}
