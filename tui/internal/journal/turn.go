package journal

import (
	"fmt"

	"triban/tui/internal/session"
)

// WriteOnTurn opens the writer for a note on any turn, or with 0 on the one in progress.
func WriteOnTurn(s *session.Session, turn int, done func()) {
	compose(s, fmt.Sprint("note on turn ", turn), draft{Turn: turn}, done)
}
