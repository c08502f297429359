package tui

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	tea "github.com/charmbracelet/bubbletea"

	"triban/campaign"
	"triban/campaign/view"
	"triban/save"
	"triban/tui/internal/canvas"
)

// tabled opens a campaign whose first battle is on the player's table.
func tabled(t *testing.T, width, height int) (table, view.BattleID) {
	t.Helper()
	return tabledIn(t, small(), width, height)
}

func tabledIn(t *testing.T, o campaign.Options, width, height int) (table, view.BattleID) {
	t.Helper()
	path := create(t, o, 0)
	file, err := save.Open(path)
	must(t, err)
	for err = view.Refusal(""); err != nil; _, err = file.Apply(view.Action{Option: view.Table}) {
		_, err = file.Apply(view.Action{Option: view.PlayOut, Args: map[string]string{"until": "battle"}})
		must(t, err)
	}
	must(t, file.Close())
	p := sitAt(t, path, canvas.TrueColour, width, height)
	_, prompt := p.saved()
	return p, prompt.Battle
}

func (p table) recordOf(id view.BattleID) (record view.BattleRecord) {
	p.t.Helper()
	file, err := save.OpenToRead(p.path)
	must(p.t, err)
	defer file.Close()
	must(p.t, file.Read(func(_ *campaign.Game, h campaign.History) (err error) {
		record, _, err = h.Battle(id)
		return err
	}))
	return record
}

func TestTheBriefingIsReadFittedUnsealedAndPrinted(t *testing.T) {
	for _, size := range [][2]int{{80, 24}, {160, 50}} {
		p, _ := tabled(t, size[0], size[1])
		p.Sees("The story so far", "Objective")
		p.Press("t", "enter", "down", "enter", "ctrl+u")
		p.Type("90x60")
		p.Press("enter", "down", "enter", "ctrl+u", "6", "enter", "down", "enter", "esc", "tab")
		p.Sees("90 × 60 cm", "north")
		p.Click("Armies")
		p.Sees("6 units", "A6")
		p.Press("4")
		p.Sees("is sealed")
		p.Misses("wing")

		page := filepath.Join(t.TempDir(), "page.html")
		p.Press("p", "down", "enter", "ctrl+u")
		p.Send(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune(page), Paste: true})
		p.Press("enter")
		if text, err := os.ReadFile(page); err != nil || !strings.Contains(string(text), "face down") {
			t.Errorf("the sealed page was not written: %v", err)
		}

		p.Press("d", "enter", "a", "enter")
		p.Choose("Losing")
		p.Sees("Left wing (east), losing: threw")
		p.Press("o")
		if _, prompt := p.saved(); prompt.Kind != view.AskBattle {
			t.Errorf("after thinking again the prompt is %s", prompt.Kind)
		}
	}
}

func TestAResultOutlastsAResizeAndAQuitAndOnlyItsCorrectionCounts(t *testing.T) {
	pasted := "First, *the* 東京 horse.\r\n\r\n\tThen " + strings.Repeat("the line held and ", 12000) + "broke.\r\rqy"
	want := "We won. " + strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(pasted)
	p, id := tabled(t, 80, 24)
	p.Press("r", "right", "down", "d", "e")
	p.Type("We won! ")
	p.Resize(20, 5)
	p.Resize(160, 50)
	p.Press("left", "backspace", ".", "end")
	p.Sees("We won.")
	p.Send(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune(pasted[:len(pasted)-1]), Paste: true})
	p.Hold = true
	p.Press("y", "ctrl+c")

	p = sitAt(t, p.path, canvas.NoColour, 80, 24)
	p.Press("r")
	p.Sees("[destroyed]")
	p.Press("enter")
	p.Sees("Victory for", "loses 1 unit", "Nothing has happened yet")
	if p.recordOf(id).Turn != 0 {
		t.Fatal("the result was taken before it was confirmed")
	}
	p.Press("esc", "down", "b", "enter")
	p.Misses("loses 1 unit")
	p.Press("y")
	result := p.recordOf(id).Result
	if result.Winner != view.AttackerWon || result.Units[0].State != view.Battered || result.Report != want {
		t.Errorf("got %s, %v and a report of %d bytes, want %d", result.Winner, result.Units, len(result.Report), len(want))
	}
}

func TestALoreBattleIsBriefedOnHexesAndTakesANoblesFate(t *testing.T) {
	p, _ := tabledIn(t, campaign.Options{Name: "Roses", Seed: 1, Scenario: "roses", Umpire: true}, 80, 24)
	p.Sees("The story so far", "to win")
	p.Misses("Enemy")
	p.Misses("my table")
	p.Press("2")
	p.Sees("north", "south")
	p.Press("3")
	p.Sees("War Council", "command cards", "commander")
	p.Press("r", "end", "up", "up", "k")
	p.Sees("[killed]")
	p.Misses("wounded")
	p.Press("down", "enter")
	p.Sees("Killed:", "Nothing has happened yet")
}
