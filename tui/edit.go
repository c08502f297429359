package tui

import (
	"fmt"
	"os"

	"triban/tui/internal/editor"
)

// Edit opens text in the player's own editor, and hands the result to keep. If that fails, the error says where the words are.
func Edit(text string, keep func(string) error) error {
	loan, err := editor.Lend(text)
	if err != nil {
		return err
	}
	loan.Command.Stdin, loan.Command.Stdout, loan.Command.Stderr = os.Stdin, os.Stderr, os.Stderr
	edited, err := loan.Text(loan.Command.Run())
	if err == nil {
		err = keep(edited)
	}
	if info, gone := os.Stat(loan.Path); err != nil && gone == nil && info.Size() > 0 && (edited != text || edited == "") {
		return fmt.Errorf("%w\nWhat you wrote is in %s", err, loan.Path)
	}
	loan.End()
	return err
}
