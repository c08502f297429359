package history

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"triban/campaign/view"
	"triban/save"
	"triban/tui/internal/session"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

// An exportKind is one thing that the form can write.
type exportKind struct {
	label, help string
	format      save.Format
	post        bool
}

var exportKinds = []exportKind{
	{"a web page (html)", "One file with the chronicle, your notes and photos, a map with a slider, and an index.", save.HTML, false},
	{"a blog post (html)", "Plain enough to copy from a browser and paste into a blog.", save.HTML, true},
	{"a book (epub)", "For an e-reader, with a chapter for each age.", save.EPUB, false},
	{"Markdown (md)", "Text to edit, with its pictures in a folder beside it.", save.Markdown, false},
	{"a map (png)", "The land after one turn.", save.PNG, false},
	{"a map (svg)", "The land after one turn, to print at any size.", save.SVG, false},
	{"a moving map (gif)", "The land through the years.", save.GIF, false},
	{"all the data (json)", "For a program of your own.", save.JSON, false},
	{"a table (csv)", "For a spreadsheet.", save.CSV, false},
}

// The spans that the form offers. The last needs an earlier export.
const (
	wholeCampaign = iota
	someYears
	someTurns
	sinceLastExport
)

// An exportRow holds text, or else one of some choices.
type exportRow struct {
	label, help string
	field       *ui.Field
	choices     []string
	at          int
}

// exportForm is the dialog for an export. It shows only the rows that the chosen kind has a use for.
type exportForm struct {
	s                                                                *session.Session
	kind, span, from, to, turn, voice, side, notes, table, fog, file exportRow
	title, author, draft                                             exportRow
	sides                                                            []view.RealmID
	focus                                                            *exportRow
	// suggested is the last name that the form gave the file.
	suggested string
	writing   bool
}

func newExportForm(s *session.Session, how view.Telling, nextInstalment int) *exportForm {
	f := &exportForm{s: s, sides: []view.RealmID{0},
		kind:   exportRow{label: "Write"},
		span:   exportRow{label: "Span", help: "How much of the campaign.", choices: []string{"all of it", "some years", "some turns"}},
		from:   exportRow{label: "From", help: "The number of the first.", field: blankField("the start")},
		to:     exportRow{label: "To", help: "The number of the last.", field: blankField("now")},
		turn:   exportRow{label: "Turn", help: "The map shows the land after this turn. 0 is the start.", field: blankField(strconv.Itoa(s.World.Turn))},
		voice:  exportRow{label: "Voice", help: "How the chronicle is told.", choices: []string{"the annalist", "a campaign report"}},
		side:   exportRow{label: "Side", help: "From whose side the chronicle is told.", choices: []string{"all that you know"}},
		notes:  exportRow{label: "Journal", help: "Your notes, plans and photos, and the oracle's answers.", choices: []string{"put in", "left out"}},
		table:  exportRow{label: "Table", help: "What each row is."},
		fog:    exportRow{label: "Fog", help: "Lifting it gives away what your realms do not know.", choices: []string{"kept", "lifted"}},
		title:  exportRow{label: "Title", help: "A title of your own.", field: blankField("the chronicle's")},
		author: exportRow{label: "Author", help: "Your name, to go under the title.", field: blankField("nobody")},
		draft:  exportRow{label: "Meant", help: "A draft makes no difference to “since I last exported”.", choices: []string{"to publish", "as a draft"}},
		file:   exportRow{label: "File", help: "Where to write it. Nothing is replaced unless you say so.", field: ui.NewField("")},
	}
	for _, kind := range exportKinds {
		f.kind.choices = append(f.kind.choices, kind.label)
	}
	for _, table := range save.Tables() {
		f.table.choices = append(f.table.choices, string(table))
	}
	for _, r := range s.ByMight() {
		f.sides, f.side.choices = append(f.sides, r.ID), append(f.side.choices, r.Title)
	}
	if nextInstalment > 1 {
		f.span.choices = append(f.span.choices, "since I last exported: from "+s.World.Calendar.Date(nextInstalment))
	}
	if how.Voice == view.ReportVoice {
		f.voice.at = 1
	}
	f.focus, f.side.at = &f.kind, max(slices.Index(f.sides, how.Side), 0)
	f.suggest()
	return f
}

func blankField(blank string) *ui.Field {
	field := ui.NewField("")
	field.Blank = blank
	return field
}

func (f *exportForm) rows() []*exportRow {
	format, rows := exportKinds[f.kind.at].format, []*exportRow{&f.kind}
	switch {
	case format == save.PNG || format == save.SVG:
		return append(rows, &f.turn, &f.file)
	case f.span.at == someYears || f.span.at == someTurns:
		rows = append(rows, &f.span, &f.from, &f.to)
	default:
		rows = append(rows, &f.span)
	}
	switch format {
	case save.GIF:
		return append(rows, &f.file)
	case save.CSV:
		rows = append(rows, &f.table)
	default:
		rows = append(rows, &f.voice, &f.side, &f.notes)
	}
	if f.s.World.Fog {
		rows = append(rows, &f.fog)
	}
	if format != save.CSV && format != save.JSON {
		rows = append(rows, &f.title, &f.author, &f.draft)
	}
	return append(rows, &f.file)
}

// choice is 0 for a row that is not shown.
func (f *exportForm) choice(row *exportRow) int {
	if slices.Contains(f.rows(), row) {
		return row.at
	}
	return 0
}

// number is 0 for a row that is blank or not shown.
func (f *exportForm) number(row *exportRow) (n int, given bool, err error) {
	typed := strings.TrimSpace(row.field.Value())
	if typed == "" || !slices.Contains(f.rows(), row) {
		return 0, false, nil
	}
	parsed, err := strconv.ParseInt(typed, 10, 24)
	if err != nil {
		return 0, false, fmt.Errorf("%s takes a number, not %q", row.label, typed)
	}
	return int(parsed), true, nil
}

func (f *exportForm) options() (o save.ExportOptions, err error) {
	o = save.ExportOptions{Post: exportKinds[f.kind.at].post, All: f.choice(&f.fog) > 0, NoNotes: f.choice(&f.notes) > 0, SinceLast: f.choice(&f.span) == sinceLastExport}
	if o.Telling.Side = f.sides[f.choice(&f.side)]; f.choice(&f.voice) > 0 {
		o.Telling.Voice = view.ReportVoice
	}
	if slices.Contains(f.rows(), &f.draft) {
		o.Title, o.Author, o.Draft = f.title.field.Value(), f.author.field.Value(), f.draft.at > 0
	}
	if f.choice(&f.table) > 0 {
		o.Table = save.Tables()[f.table.at]
	}
	turn, given, err := f.number(&f.turn)
	if given {
		o.Turn = &turn
	}
	from, _, fromErr := f.turnsOf(&f.from)
	_, to, toErr := f.turnsOf(&f.to)
	o.Telling.Span = view.Span{From: from, To: to}
	return o, cmp.Or(err, fromErr, toErr)
}

// turnsOf gives the first and last turns of the year or the turn in a row.
func (f *exportForm) turnsOf(row *exportRow) (first, last int, err error) {
	n, given, err := f.number(row)
	calendar := f.s.World.Calendar
	switch year := calendar.YearNumbered(n); {
	case !given:
		return 0, 0, err
	case f.span.at == someTurns && n >= 1:
		return n, n, nil
	case f.span.at == someYears && year >= 1:
		return (year-1)*view.TurnsInYear + 1, year * view.TurnsInYear, nil
	}
	return 0, 0, fmt.Errorf("the campaign begins with turn 1, in %s, and %d is before that", calendar.Year(1), n)
}

// suggest names the file for what it will hold. A name that the player typed has only its extension changed.
func (f *exportForm) suggest() {
	kind, typed := exportKinds[f.kind.at], f.file.field.Value()
	if typed == f.suggested {
		f.suggested = save.ExportPath(f.s.Path(), kind.format, f.words()...)
		f.file.field.Set(f.suggested)
	} else if format, err := save.FormatOf(typed); err == nil && format != kind.format {
		f.file.field.Set(strings.TrimSuffix(typed, filepath.Ext(typed)) + "." + string(kind.format))
	}
}

func (f *exportForm) words() (words []string) {
	o, _ := f.options() // a bad number is left out of the name
	if o.Telling.Side != 0 {
		words = append(words, f.s.Realm(o.Telling.Side).Name)
	}
	words = append(words, string(o.Telling.Voice), string(o.Table))
	switch rows := f.rows(); {
	case slices.Contains(rows, &f.turn):
		words = append(words, "turn", cmp.Or(f.turn.field.Value(), f.turn.field.Blank))
	case o.SinceLast:
		words = append(words, "to turn", strconv.Itoa(f.s.World.Turn))
	case o.Telling.Span != view.Span{}:
		words = append(words, strings.TrimPrefix(f.span.choices[f.span.at], "some "), cmp.Or(f.from.field.Value(), "start"), "to", cmp.Or(f.to.field.Value(), "now"))
	}
	if o.Post {
		words = append(words, "post")
	}
	return words
}

func (f *exportForm) Type(msg tea.KeyMsg) bool {
	if f.focus.field == nil || !f.focus.field.Type(msg) {
		return false
	}
	if f.focus != &f.file {
		f.suggest()
	} else if format, err := save.FormatOf(ui.ExpandPath(f.file.field.Value())); err == nil && format != exportKinds[f.kind.at].format {
		f.kind.at = slices.IndexFunc(exportKinds, func(kind exportKind) bool { return kind.format == format })
	}
	return true
}

func (f *exportForm) move(by int) {
	rows := f.rows()
	f.focus = rows[(slices.Index(rows, f.focus)+by+len(rows))%len(rows)]
}

func (f *exportForm) change(by int) {
	if n := len(f.focus.choices); n > 0 {
		f.focus.at = (f.focus.at + by + n) % n
		f.suggest()
	}
}

func (f *exportForm) write() {
	o, err := f.options()
	if err != nil {
		f.s.App.Fail("Nothing was exported", err)
	} else if !f.writing {
		f.writing = true
		export(f.s, ui.ExpandPath(f.file.field.Value()), o, func(wrote bool) {
			if f.writing = false; wrote && f.s.App.Top() == f {
				f.s.App.Back()
			}
		})
	}
}

func (f *exportForm) Keys() []ui.Key {
	keys := []ui.Key{
		{Press: "enter", Label: "export", Help: "Write the file", Do: f.write},
		{Press: "down tab", Label: "next", Help: "The next row; ↑ is the one before", Do: func() { f.move(1) }},
		{Press: "up shift+tab", Do: func() { f.move(-1) }},
	}
	if f.focus.field == nil {
		keys = append(keys, ui.Key{Press: "right space", Label: "change", Help: "Change this row; ← goes back", Do: func() { f.change(1) }},
			ui.Key{Press: "left", Do: func() { f.change(-1) }})
	}
	return append(keys, f.s.App.BackKey())
}

func (f *exportForm) Draw(frame ui.Frame) {
	const mostRows, helpRows = 12, 2
	in := frame.Window("Export", min(frame.W-4, 86), mostRows+helpRows+3).Inset(1, 1)
	for y, row := range f.rows() {
		f.drawRow(in.Row(y), row)
	}
	in.Inset(1, 0).Paragraphs(mostRows+1, text.Line{text.Dim(cmp.Or(f.focus.help, exportKinds[f.kind.at].help))})
}

func (f *exportForm) drawRow(frame ui.Frame, row *exportRow) {
	const margin = 10
	focused, value := row == f.focus, frame.Part(margin, 0, frame.W-margin-1, 1)
	frame.Print(1, 0, text.Dim(row.label))
	if focused {
		frame.Part(0, 0, margin, 1).MarkChosen()
	}
	switch {
	case row.field != nil:
		row.field.Draw(value.Part(2, 0, value.W-2, 1), focused)
	case focused:
		value.Print(0, 0, text.Accent("‹ "), text.Strong(text.Cut(row.choices[row.at], value.W-4)), text.Accent(" ›"))
	default:
		value.Print(2, 0, text.Plain(row.choices[row.at]))
	}
	frame.OnClick(func() {
		if f.focus = row; focused {
			f.change(1)
		}
	})
}
