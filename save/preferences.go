package save

// Preferences are the player's choices that hold for every campaign.
type Preferences struct {
	HintsOff  bool     `json:"hints_off,omitzero"`
	HintsSeen []string `json:"hints_seen,omitzero"`
	// Screens holds what the screens remember, under keys of their own.
	Screens map[string]string `json:"screens,omitzero"`
}

const preferencesFile = "preferences.json"

// LoadPreferences reads the preferences. It gives the defaults if none are stored, or with an error.
func LoadPreferences() (Preferences, error) { return readHomeFile[Preferences](preferencesFile) }

// Store writes the preferences.
func (p Preferences) Store() error { return writeHomeFile(preferencesFile, p) }
