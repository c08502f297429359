package tui

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	tea "github.com/charmbracelet/bubbletea"

	"triban/campaign/view"
	"triban/save"
	"triban/tui/internal/canvas"
)

func (p table) notes() []view.Note {
	p.t.Helper()
	file, err := save.OpenToRead(p.path)
	must(p.t, err)
	defer file.Close()
	notes, err := file.Notes()
	must(p.t, err)
	return notes
}

func (p table) pasteText(words string) {
	p.t.Helper()
	p.Send(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune(words), Paste: true})
}

func (p table) photoBeside(name string) string {
	var picture bytes.Buffer
	must(p.t, png.Encode(&picture, image.NewGray(image.Rect(0, 0, 4, 3))))
	path := filepath.Join(filepath.Dir(p.path), name)
	must(p.t, os.WriteFile(path, picture.Bytes(), 0o666))
	return path
}

func TestANoteIsTypedPastedEditedAndStruck(t *testing.T) {
	p := sit(t, small("r1"), 0)
	p.Press("j", "n")
	p.Type("q? ")
	p.pasteText("One\r\n\r\n\t東京 \x1b[31m\r\n\r\nThree")
	p.Resize(20, 5)
	p.Resize(80, 24)
	p.Press("ctrl+w", "ctrl+z", "ctrl+left", "*", "end", "*", "esc")
	if notes := p.notes(); len(notes) != 1 || notes[0].Text != "q? One\n\n\t東京 \x1b[31m\n\n*Three*" {
		t.Fatalf("the journal has %+v", notes)
	}
	p.Press("e", "!", "ctrl+l", "esc", "space")
	p.Sees("Plan", "done", "Three!")
	if p.Press("x"); len(p.notes()) != 0 {
		t.Error("it is not struck out")
	}
	if p.Press("left", "u"); len(p.notes()) != 1 {
		t.Error("it is not put back")
	}
}

func TestTypedWordsSurviveACrashAndAQuit(t *testing.T) {
	p := sit(t, small("r1"), 0)
	p.Press("J")
	p.Type("half")
	crashed := filepath.Join(t.TempDir(), "crashed.triban")
	content, err := os.ReadFile(p.path)
	must(t, err)
	must(t, os.WriteFile(crashed, content, 0o666))
	p.Hold = true
	p.Press("!", "ctrl+c")

	for path, want := range map[string]string{crashed: "half", p.path: "half!"} {
		again := sitAt(t, path, canvas.TrueColour, 80, 24)
		again.carryOn()
		again.Press("j")
		again.Sees("Unfinished", want)
		again.Press("enter", "esc")
		again.Misses("Unfinished")
		if notes := again.notes(); len(notes) != 1 || notes[0].Text != want || !strings.HasPrefix(string(notes[0].Subject), "t") {
			t.Errorf("the journal has %+v", notes)
		}
	}
}

func TestPhotosArePickedOrDropped(t *testing.T) {
	p := sit(t, small("r1"), 0)
	p.photoBeside("picked.png")
	spaced, sham := p.photoBeside("my table.png"), p.photoBeside("words.png")
	must(t, os.WriteFile(sham, []byte("words"), 0o666))
	p.Press("j", "n", "ctrl+p")
	p.Type("pick")
	p.Press("enter")
	p.pasteText(strings.ReplaceAll(spaced, " ", `\ `) + " ")
	p.pasteText("'" + sham + "'")
	p.Sees("not attached")
	p.Press("esc")
	p.Sees("2 photos: picked.png, my table.png")
	must(t, os.Rename(spaced, spaced+".gone"))
	p.Press("a", "esc")
	p.Sees("It is not kept yet")
	must(t, os.Rename(spaced+".gone", spaced))
	p.Press("esc", "esc")
	if notes := p.notes(); len(notes) != 1 || notes[0].Text != "a" || len(notes[0].Photos) != 2 {
		t.Errorf("the journal has %+v", notes)
	}
}

func TestANoteIsPutOnAnotherSubjectOrDiscarded(t *testing.T) {
	p := sit(t, small("r1"), 0)
	ruler := p.court()[0]
	p.Press("j", "n", "a", "ctrl+x")
	p.Choose("Discard it")
	p.Misses("Unfinished")
	p.Press("n", "b", "ctrl+t")
	p.pasteText("character " + strings.ToUpper(ruler.Name))
	p.Press("enter", "esc")
	if notes := p.notes(); len(notes) != 1 || notes[0].Text != "b" || string(notes[0].Subject) != ruler.ID.String() {
		t.Errorf("the journal has %+v", notes)
	}
}

func TestTheOracleAndTheDiceWriteInTheJournal(t *testing.T) {
	p := sit(t, small("r1"), 0)
	p.Press("j", "o")
	p.Type("Rain?")
	p.Press("up", "up", "enter")
	p.Sees("chance 75%, threw")
	p.Press("esc", "d", "enter", "x", "enter")
	p.Sees("is not a throw of dice")
	p.Press("esc")
	notes := p.notes()
	if len(notes) != 2 || notes[0].Text != "Rain?" || len(notes[1].Rolls) != 2 {
		t.Fatalf("the journal has %+v", notes)
	}
	p.Sees(notes[1].Answer, "The oracle  Rain?")
}
