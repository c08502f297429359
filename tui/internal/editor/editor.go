// Package editor lends text to the player's own editor.
package editor

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"runtime"
	"strings"

	"triban/data"
)

// longest is far beyond what a note may hold, so that words are never refused before they can be given back.
const longest = 16 << 20

// A Loan is text in a temporary file.
type Loan struct {
	Path string
	// Command runs the editor on it, once it has a terminal.
	Command *exec.Cmd
	editor  string
}

// Lend writes text to a file for $VISUAL or $EDITOR, or failing those for a common editor.
func Lend(text string) (*Loan, error) {
	editor := cmp.Or(strings.TrimSpace(os.Getenv("VISUAL")), strings.TrimSpace(os.Getenv("EDITOR")), installed("nano", "vi", "notepad"))
	if editor == "" {
		return nil, errors.New("no editor was found: set EDITOR to the command that starts yours")
	}
	file, err := os.CreateTemp("", "triban-*.md")
	if err == nil {
		_, err = file.WriteString(text)
		err = errors.Join(err, file.Close())
	}
	if err != nil {
		return nil, fmt.Errorf("a file for the editor could not be made: %w", err)
	}
	return &Loan{Path: file.Name(), Command: command(editor, file.Name()), editor: editor}, nil
}

func installed(names ...string) string {
	for _, name := range names {
		if _, err := exec.LookPath(name); err == nil {
			return name
		}
	}
	return ""
}

// command takes the editor for a program's name or path, and failing that for a command with arguments.
func command(editor, path string) *exec.Cmd {
	if installed(editor) != "" {
		return exec.Command(editor, path)
	}
	if runtime.GOOS == "windows" {
		words := windowsWords(editor)
		return exec.Command(words[0], append(words[1:], path)...)
	}
	return exec.Command("sh", "-c", editor+` "$1"`, "sh", path)
}

var windowsWord = regexp.MustCompile(`("[^"]*"?|[^\s"])+`)

// windowsWords parts a command at the spaces that are not within double quotes. A backslash is part of a path.
func windowsWords(command string) []string {
	words := windowsWord.FindAllString(command, -1)
	for i, word := range words {
		words[i] = strings.ReplaceAll(word, `"`, "")
	}
	return words
}

// Text reads the file, given how the Command ended. If the editor failed there is an error, and also whatever it had saved.
func (l *Loan) Text(ended error) (string, error) {
	text, err := data.ReadText(l.Path, longest)
	if ended != nil {
		err = fmt.Errorf("the editor %q failed (%w): check the setting of VISUAL or EDITOR", l.editor, ended)
	}
	return string(text), err
}

// End removes the file, once its words are safe elsewhere.
func (l *Loan) End() { _ = os.Remove(l.Path) } // one left among the temporary files does no harm
