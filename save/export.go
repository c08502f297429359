package save

import (
	"cmp"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"triban/campaign/view"
	"triban/save/internal/disk"
)

// Format is a way to export a campaign. Each is named for its file extension.
type Format string

// The formats.
const (
	HTML     Format = "html"
	EPUB     Format = "epub"
	Markdown Format = "md"
	PNG      Format = "png"
	SVG      Format = "svg"
	GIF      Format = "gif"
	JSON     Format = "json"
	CSV      Format = "csv"
)

// FormatOf gives the format that a path's extension names.
func FormatOf(path string) (Format, error) {
	switch format := Format(strings.ToLower(strings.TrimPrefix(filepath.Ext(path), "."))); format {
	case HTML, EPUB, Markdown, PNG, SVG, GIF, JSON, CSV:
		return format, nil
	case "htm":
		return HTML, nil
	case "markdown":
		return Markdown, nil
	}
	return "", disk.Faultf(fs.ErrInvalid, "%s does not name a format that Triban writes. End the name with .html, .epub or .md for the history, "+
		".png, .svg or .gif for the map, or .json or .csv for the data.", path)
}

// ExportOptions adjusts an export. A choice that the format cannot honour is refused.
type ExportOptions struct {
	// All lifts the fog, and Force replaces files.
	All, Force bool
	// Telling picks the voice, the side and the turns. SinceLast starts those after the last export of the history.
	Telling   view.Telling
	SinceLast bool
	// Draft leaves the export unrecorded, so that it makes no difference to SinceLast.
	Draft bool
	// Title and Author, if set, are the history's.
	Title, Author string
	// Turn, if set, is the one after which a map is drawn; 0 is the start. Otherwise that is the last of the span.
	Turn *int
	// Battle, if set, is all that is told or drawn.
	Battle view.BattleID
	// Post makes HTML plain enough to paste into a blog. A battle's always is.
	Post bool
	// NoNotes leaves out the journal.
	NoNotes bool
	// Table is the one that a CSV file holds.
	Table Table
}

// Exported says what an export wrote.
type Exported struct {
	Path   string `json:"path"`
	Format Format `json:"format"`
	// Folder, beside the file, holds its Pictures.
	Folder   string   `json:"folder,omitzero"`
	Pictures []string `json:"pictures,omitzero"`
	// Unrecorded is true if the campaign could not be written to, so that the next export SinceLast will cover these turns again.
	Unrecorded bool `json:"unrecorded,omitzero"`
	// Again is true of an export SinceLast that repeats the last one, since no turn has been played.
	Again bool `json:"again,omitzero"`
	// LateNotes counts those that it left out, which were written since the last one but are about earlier turns.
	LateNotes int `json:"late_notes,omitzero"`
}

// Remarks tell the player what they may not expect of an export.
func (e Exported) Remarks() (remarks []string) {
	if e.Again {
		remarks = append(remarks, "No turn has been played since the last export, so this one has those turns again.")
	}
	if e.LateNotes > 0 {
		remarks = append(remarks, fmt.Sprintf("New notes on earlier turns were left out: %d. To have them, start the export earlier.", e.LateNotes))
	}
	if e.Unrecorded {
		remarks = append(remarks, "The campaign is open elsewhere or read-only, so it will not remember this export.")
	}
	return remarks
}

// Export writes in the format that the path's extension names. It never replaces a campaign, and a failure leaves
// nothing behind. If another file is in the way and Force is not set, the error matches fs.ErrExist.
func (c *Campaign) Export(path string, o ExportOptions) (Exported, error) {
	if err := spareCampaign(path); err != nil {
		return Exported{}, err
	}
	format, err := FormatOf(path)
	if err = cmp.Or(err, o.suit(format)); err != nil {
		return Exported{}, err
	}
	target, err := disk.Aim(path, o.Force)
	if err != nil {
		return Exported{}, err
	}
	done := Exported{Path: path, Format: format}
	turn, err := c.settle(&o, &done)
	if err != nil {
		return Exported{}, err
	}
	e, err := c.edition(path, format, o, turn)
	if err != nil {
		return Exported{}, err
	}
	if err := e.publish(target, o.Force, &done); err != nil {
		return Exported{}, err
	}
	if to := o.Telling.Span.To; format.tells() && !o.Draft && o.Battle == 0 && (to == 0 || to >= turn) {
		done.Unrecorded = c.record(turn) != nil
	}
	return done, nil
}

// tells reports whether a format is one to read the history in.
func (f Format) tells() bool { return f.among(HTML, EPUB, Markdown) }

func (f Format) among(formats ...Format) bool { return slices.Contains(formats, f) }

func (o ExportOptions) suit(f Format) error {
	spanned := o.SinceLast || o.Telling.Span != view.Span{}
	switch {
	case o.Turn != nil && (!f.among(PNG, SVG) || spanned || o.Battle != 0):
		return refuse("One turn can be chosen only for a map of the land, as .png or .svg, and not together with a span.")
	case o.Battle != 0 && !f.among(HTML, Markdown, PNG, SVG):
		return refuse("A battle is exported as a post in .html or .md, or as a map in .png or .svg, but not as .%s.", f)
	case o.Battle != 0 && (spanned || o.Telling.Side != 0):
		return refuse("A battle is exported by itself, with no span of time and no side.")
	case o.Post && !f.among(HTML, Markdown):
		return refuse("A post is written as .html or .md, but not as .%s.", f)
	case o.Table != "" && f != CSV:
		return refuse("A table is written as .csv, but not as .%s.", f)
	case (o.Telling.Voice != "" || o.Telling.Side != 0) && !f.tells() && f != JSON:
		return refuse("A .%s file has no chronicle, and so no voice or side.", f)
	case o.Title+o.Author != "" && !f.tells():
		return refuse("A .%s file takes no title or author. They are for .html, .epub and .md.", f)
	case o.SinceLast && o.Telling.Span.From != 0:
		return refuse("An export starts either at a given time or after the last export, not both.")
	}
	return nil
}

// settle fixes where the span starts, checks it against the campaign, and gives the number of finished turns.
func (c *Campaign) settle(o *ExportOptions, done *Exported) (turn int, err error) {
	span := &o.Telling.Span
	err = c.view(func() error {
		if o.SinceLast {
			if err := c.startInstalment(o, done); err != nil {
				return err
			}
		}
		turn = c.store.Turn()
		calendar := c.game.Calendar()
		switch {
		case o.Turn != nil:
			return c.finished(*o.Turn)
		case span.From > turn+1:
			return refuse("The campaign has come only to %s (turn %d), and the export would start after that.", calendar.Date(turn+1), turn+1)
		case span.To > 0 && span.From > span.To:
			return refuse("The export would start in %s, and end before that, in %s.", calendar.Date(span.From), calendar.Date(span.To))
		}
		return nil
	})
	return turn, err
}
