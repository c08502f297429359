package campaign

import (
	"triban/campaign/internal/naming"
	"triban/campaign/view"
)

// Christen gives the rename that calls something by a new name, or a view.Refusal. What is an id, or a name
// that only one living thing has. It changes nothing: renames are kept outside the state, where no undo reaches them.
func (g *Game) Christen(recorded History, what, name string) (view.Rename, error) {
	return naming.Christen(g.engine.State, recorded, what, name)
}

// Names are the renames that apply along one branch of a campaign.
type Names struct{ book *naming.Book }

// Names picks out the renames that apply to the game, given its history as it was recorded.
func (g *Game) Names(recorded History, renames []view.Rename) (Names, error) {
	book, err := naming.Read(g.engine.State, recorded, renames)
	return Names{book}, err
}

// Give renames what is in a game of that branch.
func (n Names) Give(g *Game) {
	if n.book != nil {
		n.book.Give(g.engine.State)
	}
}

// Over gives a history as it reads with these names.
func (n Names) Over(recorded History) History {
	if n.book == nil {
		return recorded
	}
	return n.book.Over(recorded)
}

// Stale reports whether the names must be picked out again after a change.
func (n Names) Stale(change view.Change) bool { return n.book != nil && n.book.Stale(change) }
