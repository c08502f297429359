package history

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"triban/campaign/view"
	"triban/save"
)

// choice is 0 for a row that is not shown.
func (f *exportForm) choice(row *exportRow) int {
	if slices.Contains(f.rows(), row) {
		return row.At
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
	o = save.ExportOptions{Post: exportKinds[f.kind.At].post, All: f.choice(&f.fog) > 0, NoNotes: f.choice(&f.notes) > 0, SinceLast: f.choice(&f.span) == sinceLastExport}
	if o.Telling.Side = f.sides[f.choice(&f.side)]; f.choice(&f.voice) > 0 {
		o.Telling.Voice = view.ReportVoice
	}
	if slices.Contains(f.rows(), &f.draft) {
		o.Title, o.Author, o.Draft = f.title.field.Value(), f.author.field.Value(), f.draft.At > 0
	}
	if f.choice(&f.table) > 0 {
		o.Table = save.Tables()[f.table.At]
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
	case f.span.At == someTurns && n >= 1:
		return n, n, nil
	case f.span.At == someYears && year >= 1:
		return (year-1)*view.TurnsInYear + 1, year * view.TurnsInYear, nil
	}
	return 0, 0, fmt.Errorf("the campaign begins with turn 1, in %s, and %d is before that", calendar.Year(1), n)
}

// suggest names the file for what it will hold. A name that the player typed has only its extension changed.
func (f *exportForm) suggest() {
	kind, typed := exportKinds[f.kind.At], f.file.field.Value()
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
		words = append(words, strings.TrimPrefix(f.span.Labels[f.span.At], "some "), cmp.Or(f.from.field.Value(), "start"), "to", cmp.Or(f.to.field.Value(), "now"))
	}
	if o.Post {
		words = append(words, "post")
	}
	return words
}
