// Package save keeps one campaign in one SQLite file, and exports its history.
package save

import (
	"errors"
	"time"

	"triban/campaign"
	"triban/campaign/view"
)

var errUnbuilt = errors.New("saving is not built yet")

// A Campaign is an open campaign file. It is safe for concurrent use.
type Campaign struct{ path string }

// Create makes a new campaign file and opens it. Only force replaces a file.
func Create(path string, o campaign.Options, force bool) (*Campaign, error) { return nil, errUnbuilt }

// Open opens a campaign to play. One that is in use or write-protected opens
// for reading, and ReadOnly says why.
func Open(path string) (*Campaign, error) { return nil, errUnbuilt }

// OpenToRead opens a campaign without keeping anyone from playing it.
func OpenToRead(path string) (*Campaign, error) { return nil, errUnbuilt }

// Check verifies a campaign file.
func Check(path string) error { return errUnbuilt }

// Close lets go of the file.
func (c *Campaign) Close() error { return nil }

// Path is the file's name as it was given.
func (c *Campaign) Path() string { return c.path }

// ReadOnly says why the campaign cannot be played, or is nil.
func (c *Campaign) ReadOnly() error { return errUnbuilt }

// Read lends the game and its history to look, which must not change or keep
// them, nor call the campaign's other methods.
func (c *Campaign) Read(look func(g *campaign.Game, h campaign.History) error) error {
	return errUnbuilt
}

// Apply answers the prompt and commits. After an error nothing has changed.
func (c *Campaign) Apply(a view.Action) (view.Change, error) { return view.Change{}, errUnbuilt }

// CanUndo reports whether there is an action to take back.
func (c *Campaign) CanUndo() bool { return false }

// Undo takes back the last action, and gives its label.
func (c *Campaign) Undo() (string, error) { return "", errUnbuilt }

// Rewind goes back to the end of a turn. What followed is kept as a branch.
func (c *Campaign) Rewind(turn int) error { return errUnbuilt }

// GameAt gives the caller its own copy of the game as it stood after a turn.
func (c *Campaign) GameAt(turn int) (*campaign.Game, error) { return nil, errUnbuilt }

// ExportOptions adjusts an export.
type ExportOptions struct {
	// All lifts the fog, and Force replaces a file.
	All, Force bool
}

// Export writes the history. If the file exists, the error matches fs.ErrExist.
func (c *Campaign) Export(path string, o ExportOptions) error { return errUnbuilt }

// Folder is where campaigns are kept unless the player says otherwise.
func Folder() string { return "" }

// FreePath gives an unused path in Folder for a campaign of this name.
func FreePath(name string) (string, error) { return "", errUnbuilt }

// A Summary is a campaign as a list shows it.
type Summary struct {
	Path string
	Name string
	// Realm is the title of the player's first realm; empty for an umpire.
	Realm string
	// Turn counts finished turns. Date is that of the turn in progress.
	Turn   int
	Date   view.Date
	Over   bool
	Played time.Time
	// Err says why it cannot be opened.
	Err error
}

// Recent lists the campaigns in Folder and those remembered, last played first.
func Recent() ([]Summary, error) { return nil, nil }

// Remember adds a campaign to those that Recent lists.
func Remember(path string) error { return nil }

// Preferences are the player's choices that hold for every campaign.
type Preferences struct {
	HintsOff  bool     `json:"hints_off,omitzero"`
	HintsSeen []string `json:"hints_seen,omitzero"`
	// Screens holds what the screens remember, under keys of their own.
	Screens map[string]string `json:"screens,omitzero"`
}

// LoadPreferences reads the preferences. It gives the defaults if none are stored, or with an error.
func LoadPreferences() (Preferences, error) { return Preferences{}, nil }

// Store writes the preferences.
func (p Preferences) Store() error { return nil }
