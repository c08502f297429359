package view

// An Opponent is the programmed general of the side that is not the player's.
type Opponent struct {
	Side int    `json:"side"`
	Name string `json:"name"`
	// Sealed is true until the player has deployed. Then Plans has only the one that he follows.
	// Before, it is empty, or for a sealed page has all three, with nothing to tell which is his.
	Sealed bool     `json:"sealed"`
	Plans  []Scheme `json:"plans,omitzero"`
	// Bands head the columns of Reactions: the scores of a D6 plus a wing's sway.
	Bands     []string   `json:"bands"`
	Reactions []Reaction `json:"reactions"`
	Answers   []Answer   `json:"answers,omitzero"`
}

// A Scheme is a general's plan, set out for a real table.
type Scheme struct {
	Name string `json:"name"`
	Text string `json:"text"`
	Why  string `json:"why"`
	// Faces are the scores on a D6 that choose it, such as "1–3".
	Faces string `json:"faces"`
	// Pieces are his units where they deploy, each named by its key.
	Pieces []Piece `json:"pieces"`
	Wings  []Wing  `json:"wings"`
	Duties []Duty  `json:"duties"`
}

// A Duty is a task in a plan, and the keys of the units that have it.
type Duty struct {
	Keys string `json:"keys"`
	Task string `json:"task"`
}

// A Wing is a third of an army under a plan.
type Wing struct {
	// ID is "left", "centre" or "right", as the general sees it. Name adds the compass.
	ID   string `json:"id"`
	Name string `json:"name"`
	// Sway is added to its reaction throws, and is the sum of Modifiers.
	Sway      int        `json:"sway"`
	Modifiers []Modifier `json:"modifiers,omitzero"`
	Stations  []Station  `json:"stations"`
}

// A Station is where a unit deploys.
type Station struct {
	Key   string `json:"key"`
	Name  string `json:"name"`
	West  string `json:"west"`
	South string `json:"south"`
}

// A Reaction is a row of the reaction table: how a wing stands, and its order for each band.
type Reaction struct {
	ID     string   `json:"id"`
	Label  string   `json:"label"`
	Orders []string `json:"orders"`
}

// An Answer is what a wing did when the player asked.
type Answer struct {
	Wing      string     `json:"wing"`
	Standing  string     `json:"standing"`
	Roll      int        `json:"roll"`
	Modifiers []Modifier `json:"modifiers,omitzero"`
	// Throw gives the sum in words, and Order what comes of it.
	Throw string `json:"throw"`
	Order string `json:"order"`
}
