package data

// A Profile is a unit's fighting values (field.profile).
type Profile struct {
	// Name is the kind of troops, such as "Spears".
	Name    string   `json:"name"`
	Type    string   `json:"type"`
	Size    string   `json:"size,omitzero"`
	Speed   int      `json:"speed"`
	Melee   int      `json:"melee,omitzero"`
	Ranged  int      `json:"ranged,omitzero"`
	Defence int      `json:"defence"`
	Attacks int      `json:"attacks"`
	Waver   int      `json:"waver,omitzero"`
	Rout    int      `json:"rout"`
	Points  int      `json:"points"`
	Special []string `json:"special,omitzero"`
}
