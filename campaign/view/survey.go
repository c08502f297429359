package view

// A Survey is what happened in many worlds that the computer played alone.
type Survey struct {
	Seeds int `json:"seeds"`
	Years int `json:"years"`
	// Marks are the signs of a living world.
	Marks []Mark `json:"marks"`
	// Figures are medians or means over the worlds, or shares of all their battles or realms.
	Figures []Figure `json:"figures"`
	// Rules counts every rule and outcome that gives events, Orders every kind
	// of order given, and News every kind of chance event. None is left out for being 0,
	// but a scenario that is one crown war has only what can happen in it.
	Rules  []Tally `json:"rules"`
	Orders []Tally `json:"orders"`
	News   []Tally `json:"news"`
}

// A Mark is something that is true of so many of a survey's worlds.
type Mark struct {
	Name   string `json:"name"`
	Worlds int    `json:"worlds"`
}

// A Figure is one measurement of a survey.
type Figure struct {
	Name  string `json:"name"`
	Value int    `json:"value"`
	// Unit is "%" or empty.
	Unit string `json:"unit,omitzero"`
}

// A Tally is how often something happened, and in how many worlds.
type Tally struct {
	Name   string `json:"name"`
	Count  int    `json:"count"`
	Worlds int    `json:"worlds"`
	// PlayerOnly marks what only a person can bring about.
	PlayerOnly bool `json:"player_only,omitzero"`
}
