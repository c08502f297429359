// Package sheet reads a spreadsheet that a person saved as text, whatever its separator, headings and untidiness.
package sheet

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"triban/data/internal/textfile"

	"golang.org/x/text/unicode/norm"
)

const (
	largest = 4 << 20
	// deepestHeader is how many rows of titles and notes may stand above the header.
	deepestHeader = 30
)

// A Column is a heading that a spreadsheet may have.
type Column struct {
	Name string
	// Also are other headings that mean the same.
	Also   []string
	Needed bool
	// A List may run on into cells with no heading, or stand under several: "Neighbour 1", "Neighbour 2".
	List bool
}

// A Sheet is a spreadsheet that a person saved, read so that all its faults can
// be given at once. Its Err gives them, each with its line.
type Sheet struct {
	textfile.Faults
	Rows      []Row
	separator rune
	// header is the line of the headings, and places has the cells that stand under each column.
	header int
	places map[string][]int
	// Rating is how well the headings fit the columns.
	Rating int
	// Remarks tell of what was passed over. Whoever reads a sheet must show them.
	Remarks []string
	// marks has the decimal marks that each column was seen to use.
	marks map[string]string
}

// A Row is one below the headings.
type Row struct {
	Sheet *Sheet
	Line  int
	cells []string
}

// Read reads a spreadsheet that was saved as text. It fails only if there
// is no table to read: the faults of a table are kept for Err.
func Read(path string, columns []Column) (*Sheet, error) {
	switch kind := strings.ToLower(filepath.Ext(path)); kind {
	case ".xlsx", ".xlsm", ".xls", ".ods", ".fods", ".numbers":
		if _, err := textfile.ReadRaw(path, largest); err != nil {
			return nil, err
		}
		return nil, fmt.Errorf("%s is a workbook (%s): open it, choose Save As or Export, and pick CSV", path, kind)
	}
	text, err := textfile.Read(path, largest)
	if err != nil {
		return nil, err
	}
	return parse(path, text, columns)
}

var separatorLine = regexp.MustCompile(`(?i)^"?sep=(.)"?[,;\t ]*\n`)

// parse takes UTF-8 with "\n". The separator is the one that shows most of the columns in one row.
func parse(path string, text []byte, columns []Column) (*Sheet, error) {
	s := &Sheet{Faults: textfile.Faults{Path: path}, places: map[string][]int{}, marks: map[string]string{}}
	separators := []rune{',', ';', '\t', '|'}
	if said := separatorLine.FindSubmatch(text); said != nil {
		separators, text = slices.Insert(separators, 0, bytes.Runes(said[1])...), text[len(said[0])-1:]
	}
	for _, separator := range separators {
		top, _ := s.split(text, separator, deepestHeader)
		for _, row := range top {
			if known := row.headings(columns); known > s.Rating {
				s.Rating, s.separator, s.header = known, separator, row.Line
			}
		}
	}
	if s.Rating == 0 {
		return nil, fmt.Errorf("%s has no row of headings: begin it with one, such as %s", path, strings.Join(columnNames(columns), ","))
	}
	rows, err := s.split(text, s.separator, len(text))
	if err != nil {
		return nil, err
	}
	top := slices.IndexFunc(rows, func(r Row) bool { return r.Line == s.header })
	s.Rows = slices.DeleteFunc(rows[top+1:], func(r Row) bool { return slices.Equal(r.cells, rows[top].cells) })
	s.dropTotals()
	s.placeColumns(rows[top].cells, columns)
	return s, nil
}

// split gives at most so many rows, leaving out blank ones and comments.
func (s *Sheet) split(text []byte, separator rune, most int) ([]Row, error) {
	var rows []Row
	reader := cellReader(text, separator)
	reader.LazyQuotes = true
	for len(rows) < most {
		start := reader.InputOffset()
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return nil, fmt.Errorf("%s cannot be read as a spreadsheet (%w): save it again as CSV", s.Path, err)
		}
		line, _ := reader.FieldPos(0)
		// A stray quotation mark is forgiven, unless it has swallowed the rows below.
		if raw := bytes.TrimSpace(text[start:reader.InputOffset()]); bytes.ContainsRune(raw, '\n') {
			if _, err := cellReader(raw, separator).Read(); err != nil {
				return rows, fmt.Errorf("%s, line %d: a quotation mark is opened and never closed: close it, or remove it", s.Path, line)
			}
		}
		if row := (Row{s, line, tidyCells(cells)}); !row.isBlank() && !strings.HasPrefix(row.cells[0], "# ") {
			rows = append(rows, row)
		}
	}
	return rows, nil
}

func cellReader(text []byte, separator rune) *csv.Reader {
	reader := csv.NewReader(bytes.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.TrimLeadingSpace = separator, -1, !unicode.IsSpace(separator)
	return reader
}

var unseen = strings.NewReplacer("\ufeff", "", "\u200b", "")

// tidyCells trims each cell, and drops the empty ones at the end.
func tidyCells(cells []string) []string {
	for i, cell := range cells {
		cells[i] = strings.TrimSpace(norm.NFC.String(unseen.Replace(cell)))
	}
	for len(cells) > 0 && cells[len(cells)-1] == "" {
		cells = cells[:len(cells)-1]
	}
	return cells
}

// Has reports whether the sheet has a column.
func (s *Sheet) Has(column string) bool { return len(s.places[column]) > 0 }

// Fault and Remark are of the sheet as a whole, and have the line of its headings.
func (s *Sheet) Fault(format string, args ...any) { s.Add(s.header, format, args...) }
func (s *Sheet) Remark(format string, args ...any) {
	Row{Sheet: s, Line: s.header}.Remark(format, args...)
}

func (r Row) Fault(format string, args ...any) { r.Sheet.Add(r.Line, format, args...) }

func (r Row) Remark(format string, args ...any) {
	r.Sheet.Remarks = append(r.Sheet.Remarks, fmt.Sprintf("%s, line %d: ", r.Sheet.Path, r.Line)+fmt.Sprintf(format, args...))
}
