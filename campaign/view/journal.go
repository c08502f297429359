package view

import (
	"cmp"
	"slices"
)

// NoteID numbers the notes of a campaign from 1. None is reused.
type NoteID int

// PhotoID numbers its photos in the same way.
type PhotoID int

// NoteKind is what an entry of the journal is.
type NoteKind string

// The kinds of note.
const (
	PlainNote  NoteKind = "note"
	PlanNote   NoteKind = "plan"   // what the player means to do, shown on coming back until it is Done
	OracleNote NoteKind = "oracle" // a question, and the oracle's Answer
	RollNote   NoteKind = "roll"   // a throw of the dice roller
	// These two hold words that the chronicle had, or has. The journal lists one when it is Astray.
	ReportNote  NoteKind = "report"  // from a battle's result form
	PassageNote NoteKind = "passage" // a rewritten passage
)

// A Note is one entry of the journal. No undo or rewind takes it away.
type Note struct {
	ID   NoteID   `json:"id"`
	Kind NoteKind `json:"kind"`
	// Turn is the turn that it is about, from 1.
	Turn int `json:"turn"`
	// Subject, if set, is what it is about, and About that subject's name when it was written.
	Subject Ref    `json:"subject,omitzero"`
	About   string `json:"about,omitzero"`
	// Text is the player's own: Markdown in a note or a plan, and plain in a question or a throw's purpose.
	Text string `json:"text"`
	// Answer is plain text: the oracle's words, or the throw and its total.
	Answer string  `json:"answer,omitzero"`
	Rolls  []int   `json:"rolls,omitzero"`
	Photos []Photo `json:"photos,omitzero"`
	Done   bool    `json:"done,omitzero"`
	// Branch is where it was written. Astray is true if that was in a course of events that has since been undone or left.
	Branch int  `json:"branch"`
	Astray bool `json:"astray,omitzero"`
	// Written is a time in UTC: "2026-03-01T19:30:00Z".
	Written string `json:"written"`
}

// A Photo is a picture attached to a note. The save has its bytes.
type Photo struct {
	ID        PhotoID `json:"id"`
	Name      string  `json:"name"`
	MediaType string  `json:"media_type"`
	Width     int     `json:"width"`
	Height    int     `json:"height"`
}

// A Hit is a passage or a note that a search has found.
type Hit struct {
	// Either Passage or Note is set.
	Passage string `json:"passage,omitzero"`
	Note    NoteID `json:"note,omitzero"`
	// Subject is the note's, or the battle that the passage tells of.
	Subject Ref `json:"subject,omitzero"`
	// Turn is 0 for a passage that belongs to no year.
	Turn int `json:"turn"`
	// Snippet is one line of plain text, and Matches are the bytes of it that were sought.
	Snippet string   `json:"snippet"`
	Matches [][2]int `json:"matches"`
	Hidden  bool     `json:"hidden,omitzero"`
	Astray  bool     `json:"astray,omitzero"`
}

// A Question is how the oracle is asked.
type Question struct {
	// Chance is that of a yes, in percent.
	Chance int
	// Subject, if set, is what a twist should touch. Twist asks for one whatever the throw.
	Subject Ref
	Twist   bool
}

// An Omen is the oracle's answer.
type Omen struct {
	Chance int `json:"chance"`
	// Throw is from 1 to 100, and is a Yes if it is no more than the Chance.
	Throw int  `json:"throw"`
	Yes   bool `json:"yes"`
	// Verdict is "yes, and", "yes", "yes, but", "no, but", "no" or "no, and".
	Verdict string `json:"verdict"`
	// Twist is a sentence for the player to make something of. It is no fact of the campaign.
	Twist string `json:"twist,omitzero"`
}

// A Likelihood is a word for some odds.
type Likelihood struct {
	Word   string
	Chance int
}

// A DiceRoll is a throw of the dice roller.
type DiceRoll struct {
	// Dice is what was asked for, and Working how it came to the Total: "[4, 3] + 1".
	Dice    string `json:"dice"`
	Working string `json:"working"`
	Total   int    `json:"total"`
	// Rolls holds every die as thrown, those that were dropped included.
	Rolls []int `json:"-"`
}

// Reminders picks from a journal what a player who comes back is shown: the plans that are not done, and the notes written last, the latest first.
func Reminders(journal []Note) (plans, latest []Note) {
	const enough = 3
	for _, n := range journal {
		switch {
		case n.Astray:
		case n.Kind == PlanNote && !n.Done:
			plans = append(plans, n)
		case n.Kind == PlainNote:
			latest = append(latest, n)
		}
	}
	slices.SortFunc(latest, func(a, b Note) int { return cmp.Compare(b.ID, a.ID) })
	return plans, latest[:min(len(latest), enough)]
}

// NotesOn picks from a journal the notes on one subject, but for those that are astray.
func NotesOn(journal []Note, subject Ref) []Note {
	return slices.DeleteFunc(slices.Clone(journal), func(n Note) bool { return n.Subject != subject || n.Astray })
}
