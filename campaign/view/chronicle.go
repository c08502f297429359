package view

// A Chronicle is a campaign told as history. All its text is plain: whoever
// shows it must escape it.
type Chronicle struct {
	Title string `json:"title"`
	// Opening describes the land as the story begins, and Closing as it stands.
	Opening []Passage `json:"opening"`
	Years   []Year    `json:"years"`
	Closing []Passage `json:"closing"`
}

// A Year is one year of a chronicle. Years with nothing to tell are left out.
type Year struct {
	Year int `json:"year"`
	// Heading names the year for its greatest event, if it had one.
	Heading  string    `json:"heading,omitzero"`
	Passages []Passage `json:"passages"`
	// Standings is set in the year of a five-year reckoning.
	Standings []Standing `json:"standings,omitzero"`
}

// A Passage is a paragraph, and the events that it tells.
type Passage struct {
	Text   string    `json:"text"`
	Events []EventID `json:"events,omitzero"`
}

// A Standing is one realm's line at a five-year reckoning. The greatest come first.
type Standing struct {
	Realm   RealmID `json:"realm"`
	Title   string  `json:"title"`
	Rank    Rank    `json:"rank"`
	Tribans int     `json:"tribans"`
	// Dice are the rank's throws, and Income what trade added, if it is known.
	Dice   []int `json:"dice,omitzero"`
	Income *int  `json:"income,omitzero"`
	// Sources are the parts of the income.
	Sources []Modifier `json:"sources,omitzero"`
	// Bank is the cards held afterwards, if that is known.
	Bank *int `json:"bank,omitzero"`
}
