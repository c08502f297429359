package history

import (
	"cmp"
	"slices"
	"strconv"

	"triban/campaign/view"
	"triban/save"
	"triban/tui/internal/session"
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
	ui.Setting
}

func choiceRow(label, help string, choices ...string) exportRow {
	return exportRow{label: label, help: help, Setting: ui.Setting{Labels: choices}}
}

// exportForm is the dialog for an export. It shows only the rows that the chosen kind has a use for.
type exportForm struct {
	ui.Form
	s                                                                *session.Session
	kind, span, from, to, turn, voice, side, notes, table, fog, file exportRow
	title, author, draft                                             exportRow
	sides                                                            []view.RealmID
	// suggested is the last name that the form gave the file.
	suggested string
	writing   bool
}

func newExportForm(s *session.Session, how view.Telling, nextInstalment int) *exportForm {
	f := &exportForm{s: s, sides: []view.RealmID{0},
		kind:   choiceRow("Write", ""),
		span:   choiceRow("Span", "How much of the campaign.", "all of it", "some years", "some turns"),
		from:   exportRow{label: "From", help: "The number of the first.", field: ui.BlankField("the start")},
		to:     exportRow{label: "To", help: "The number of the last.", field: ui.BlankField("now")},
		turn:   exportRow{label: "Turn", help: "The map shows the land after this turn. 0 is the start.", field: ui.BlankField(strconv.Itoa(s.World.Turn))},
		voice:  choiceRow("Voice", "How the chronicle is told.", "the annalist", "a campaign report"),
		side:   choiceRow("Side", "From whose side the chronicle is told.", "all that you know"),
		notes:  choiceRow("Journal", "Your notes, plans and photos, and the oracle's answers.", "put in", "left out"),
		table:  choiceRow("Table", "What each row is."),
		fog:    choiceRow("Fog", "Lifting it gives away what your realms do not know.", "kept", "lifted"),
		title:  exportRow{label: "Title", help: "A title of your own.", field: ui.BlankField("the chronicle's")},
		author: exportRow{label: "Author", help: "Your name, to go under the title.", field: ui.BlankField("nobody")},
		draft:  choiceRow("Meant", "A draft makes no difference to “since I last exported”.", "to publish", "as a draft"),
		file:   exportRow{label: "File", help: "Where to write it. Nothing is replaced unless you say so.", field: ui.NewPathField("")},
	}
	for _, kind := range exportKinds {
		f.kind.Labels = append(f.kind.Labels, kind.label)
	}
	for _, table := range save.Tables() {
		f.table.Labels = append(f.table.Labels, string(table))
	}
	for _, r := range s.ByMight() {
		f.sides, f.side.Labels = append(f.sides, r.ID), append(f.side.Labels, r.Title)
	}
	if nextInstalment > 1 {
		f.span.Labels = append(f.span.Labels, "since I last exported: from "+s.World.Calendar.Date(nextInstalment))
	}
	if how.Voice == view.ReportVoice {
		f.voice.At = 1
	}
	f.Rows, f.Changed, f.side.At = f.formRows, f.changed, max(slices.Index(f.sides, how.Side), 0)
	f.suggest()
	return f
}

func (f *exportForm) rows() []*exportRow {
	format, rows := exportKinds[f.kind.At].format, []*exportRow{&f.kind}
	switch {
	case format == save.PNG || format == save.SVG:
		return append(rows, &f.turn, &f.file)
	case f.span.At == someYears || f.span.At == someTurns:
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

func (f *exportForm) formRows() (rows []ui.Row) {
	for _, r := range f.rows() {
		if r.field != nil {
			rows = append(rows, ui.Row{Label: r.label, Help: r.help, Field: r.field})
		} else {
			rows = append(rows, r.Row(r.label, cmp.Or(r.help, exportKinds[f.kind.At].help)))
		}
	}
	return rows
}

// changed keeps the file's name and the kind of export in step, whichever was changed.
func (f *exportForm) changed() {
	if f.Row().Field != f.file.field {
		f.suggest()
	} else if format, err := save.FormatOf(ui.ExpandPath(f.file.field.Value())); err == nil && format != exportKinds[f.kind.At].format {
		f.kind.At = slices.IndexFunc(exportKinds, func(kind exportKind) bool { return kind.format == format })
		f.At = len(f.rows()) - 1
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
	return slices.Concat([]ui.Key{{Press: "enter", Label: "export", Help: "Write the file", Do: f.write}}, f.Form.Keys(), []ui.Key{f.s.App.BackKey()})
}

func (f *exportForm) Draw(frame ui.Frame) {
	const mostRows, helpRows = 12, 2
	in := frame.Window("Export", min(frame.W-4, 86), mostRows+helpRows+3).Inset(1, 1)
	rows, help := in.Above(in.H - helpRows)
	f.Form.Draw(rows, 0)
	help.Inset(1, 0).Paragraphs(0, f.Help())
}
