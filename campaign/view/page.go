package view

import (
	"slices"
	"strings"
)

// A Ref names something that has a page: a Triban "t3", a realm "r3", a character "c7", a unit "u17",
// a battle "b41", a federation "f2", or a war "w601", whose number is that of the event that began it.
type Ref string

// String gives "t3".
func (r Ref) String() string { return string(r) }

// PageKind is what a page is about.
type PageKind string

// The kinds of page.
const (
	TribanPage     PageKind = "triban"
	RealmPage      PageKind = "realm"
	CharacterPage  PageKind = "character"
	UnitPage       PageKind = "unit"
	BattlePage     PageKind = "battle"
	FederationPage PageKind = "federation"
	WarPage        PageKind = "war"
)

// PageKinds lists the kinds, in the order of an index.
func PageKinds() []PageKind {
	return []PageKind{RealmPage, CharacterPage, WarPage, BattlePage, TribanPage, FederationPage, UnitPage}
}

// A Mention is a name in a text: the bytes from From, up to but not including To. Mentions are in order, and never overlap.
type Mention struct {
	From int `json:"from"`
	To   int `json:"to"`
	Ref  Ref `json:"ref"`
}

// A Heading is a page's line in the index.
type Heading struct {
	Ref   Ref      `json:"ref"`
	Kind  PageKind `json:"kind"`
	Title string   `json:"title"`
	// Summary tells it from others of its name: "Queen of Varn, years 3 to 21".
	Summary string `json:"summary,omitzero"`
	// From and To are the turns in which it began and ended. To is 0 if it has not.
	From int `json:"from"`
	To   int `json:"to,omitzero"`
	// Weight is how much it mattered, for an index that has no room for everything.
	Weight Weight `json:"weight"`
}

// A Page is all that is known of one realm, character, unit, place, war or battle. Its text is plain.
type Page struct {
	Heading
	Facts    []Fact    `json:"facts,omitzero"`
	Sections []Section `json:"sections,omitzero"`
	// Reigns is a realm's line of rulers, the first first.
	Reigns []Reign `json:"reigns,omitzero"`
}

// A Fact is a labelled line of a page: "Capital", "Aldmere".
type Fact struct {
	Label    string    `json:"label"`
	Text     string    `json:"text"`
	Mentions []Mention `json:"mentions,omitzero"`
	// Event is the one that it tells, if any.
	Event EventID `json:"event,omitzero"`
}

// A Section is a part of a page. It has paragraphs, or a list, or both.
type Section struct {
	Title    string    `json:"title"`
	Passages []Passage `json:"passages,omitzero"`
	List     []Fact    `json:"list,omitzero"`
}

// A Reign is one ruler's time on a throne.
type Reign struct {
	Ruler CharacterID `json:"ruler"`
	// Name has the title and the epithet: "Queen Asena the Bold".
	Name  string `json:"name"`
	House string `json:"house,omitzero"`
	// From and To are turns. To is 0 while the reign lasts, and End says how it ended: "fell at Tarn".
	From int    `json:"from"`
	To   int    `json:"to,omitzero"`
	End  string `json:"end,omitzero"`
}

// WithRulers gives a page's sections, with its line of rulers, if it has one, as the second of them.
func (p *Page) WithRulers(calendar Calendar) []Section {
	if len(p.Reigns) == 0 {
		return p.Sections
	}
	rulers := Section{Title: "Rulers"}
	for _, r := range p.Reigns {
		rulers.List = append(rulers.List, r.line(calendar))
	}
	return slices.Insert(slices.Clone(p.Sections), min(len(p.Sections), 1), rulers)
}

func (r Reign) line(calendar Calendar) Fact {
	from, to := calendar.YearOf(r.From), calendar.YearOf(r.To)
	f := Fact{Text: r.Name, Mentions: []Mention{{To: len(r.Name), Ref: Ref(r.Ruler.String())}}}
	switch {
	case r.To == 0:
		f.Label = "Since " + from
	case from == to:
		f.Label = strings.Replace(from, "year", "Year", 1)
	default:
		f.Label = strings.Replace(from, "year", "Years", 1) + " to " + strings.TrimPrefix(to, "year ")
	}
	if r.End != "" {
		f.Text += ", " + r.End
	}
	return f
}
