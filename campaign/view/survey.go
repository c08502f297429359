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

// A Comparison is how one realm of each of so many worlds fared, when it was ruled in each of several fixed ways.
type Comparison struct {
	Seeds int       `json:"seeds"`
	Years int       `json:"years"`
	Ways  []Fortune `json:"ways"`
}

// A Fortune is what came of one way of ruling.
type Fortune struct {
	Way     string `json:"way"`
	Summary string `json:"summary"`
	// TribanYears is the mean of the Tribans held times the years.
	TribanYears int `json:"triban_years"`
	// Crowned counts the worlds in which the realm became a kingdom, Standing
	// those in which it stood at the end, and Largest those in which none was then larger.
	Crowned  int `json:"crowned"`
	Standing int `json:"standing"`
	Largest  int `json:"largest"`
	// MostCards is its richest bank at the end of any world.
	MostCards int `json:"most_cards"`
}
