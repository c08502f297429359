package view

// A Chronicle is a campaign told as history. All its text is plain: whoever
// shows it must escape it.
type Chronicle struct {
	Title string `json:"title"`
	// Calendar writes its years.
	Calendar Calendar `json:"calendar,omitzero"`
	// Opening describes the land as the story begins, and Closing as it stands.
	Opening []Passage `json:"opening"`
	Years   []Year    `json:"years"`
	Closing []Passage `json:"closing"`
}

// Voice is the manner of a chronicle.
type Voice string

// The voices.
const (
	AnnalistVoice Voice = "annalist"
	ReportVoice   Voice = "report" // a plain campaign report
)

// A Telling says how a chronicle is to be told. The zero value is the annalist's,
// of every year, from the player's side or for an umpire from nobody's.
type Telling struct {
	Voice Voice
	// Side is the realm from whose side it is told. It never lifts the player's fog.
	Side RealmID
	// Span is widened to whole years.
	Span Span
}

// A Year is one year of a chronicle. Years with nothing to tell are left out.
type Year struct {
	Year int `json:"year"`
	// Age names the age that begins with this year, if one does.
	Age string `json:"age,omitzero"`
	// Chapter names the war or the reign that carries the story from this year on, if a new one does.
	Chapter string `json:"chapter,omitzero"`
	// Heading names the year for its greatest Event, if it had one.
	Heading  string    `json:"heading,omitzero"`
	Event    EventID   `json:"event,omitzero"`
	Passages []Passage `json:"passages"`
	// Standings is set in the year of a five-year reckoning.
	Standings []Standing `json:"standings,omitzero"`
}

// A Passage is a paragraph, and the events that it tells.
type Passage struct {
	// ID is unique in its chronicle, and stays the same as the campaign goes on.
	ID     string    `json:"id"`
	Text   string    `json:"text"`
	Events []EventID `json:"events,omitzero"`
	// Turn is that of the last event that it tells, and Battles are those of which it gives an account.
	Turn     int        `json:"turn,omitzero"`
	Battles  []BattleID `json:"battles,omitzero"`
	Mentions []Mention  `json:"mentions,omitzero"`
	// Aside is true of a note in the margin, which gives the dice of its year.
	Aside bool `json:"aside,omitzero"`
	// Rewritten is true when Text is the player's own, in Markdown. Exports leave out one that is Hidden.
	Rewritten bool `json:"rewritten,omitzero"`
	Hidden    bool `json:"hidden,omitzero"`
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
