package data

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

const (
	sheetLimit = 4 << 20
	// deepestHeader is how many rows of titles and notes may stand above the header.
	deepestHeader = 30
)

// A sheetColumn is a heading that a spreadsheet may have.
type sheetColumn struct {
	name string
	// also are other headings that mean the same.
	also   []string
	needed bool
	// A list may run on into cells with no heading, or stand under several: "Neighbour 1", "Neighbour 2".
	list bool
}

// A sheet is a spreadsheet that a person saved, read so that all its faults can
// be given at once. Its err gives them, each with its line.
type sheet struct {
	*tomlFile
	rows      []sheetRow
	separator rune
	// header is the line of the headings, and places has the cells that stand under each column.
	header int
	places map[string][]int
	// rating is how well the headings fit the columns.
	rating int
	// remarks tell of what was passed over. Whoever reads a sheet must show them.
	remarks []string
	// marks has the decimal marks that each column was seen to use.
	marks map[string]string
}

type sheetRow struct {
	sheet *sheet
	line  int
	cells []string
}

// readSheet reads a spreadsheet that was saved as text. It fails only if there
// is no table to read: the faults of a table are kept for err.
func readSheet(path string, columns []sheetColumn) (*sheet, error) {
	switch kind := strings.ToLower(filepath.Ext(path)); kind {
	case ".xlsx", ".xlsm", ".xls", ".ods", ".fods", ".numbers":
		if _, err := readAtMost(path, sheetLimit); err != nil {
			return nil, err
		}
		return nil, fmt.Errorf("%s is a workbook (%s): open it, choose Save As or Export, and pick CSV", path, kind)
	}
	text, err := ReadText(path, sheetLimit)
	if err != nil {
		return nil, err
	}
	return parseSheet(path, text, columns)
}

var separatorLine = regexp.MustCompile(`(?i)^"?sep=(.)"?[,;\t ]*\n`)

// parseSheet takes UTF-8 with "\n". The separator is the one that shows most of the columns in one row.
func parseSheet(path string, text []byte, columns []sheetColumn) (*sheet, error) {
	s := &sheet{tomlFile: &tomlFile{path: path}, places: map[string][]int{}, marks: map[string]string{}}
	separators := []rune{',', ';', '\t', '|'}
	if said := separatorLine.FindSubmatch(text); said != nil {
		separators, text = slices.Insert(separators, 0, bytes.Runes(said[1])...), text[len(said[0])-1:]
	}
	for _, separator := range separators {
		top, _ := s.split(text, separator, deepestHeader)
		for _, row := range top {
			if known := row.headings(columns); known > s.rating {
				s.rating, s.separator, s.header = known, separator, row.line
			}
		}
	}
	if s.rating == 0 {
		return nil, fmt.Errorf("%s has no row of headings: begin it with one, such as %s", path, strings.Join(columnNames(columns), ","))
	}
	rows, err := s.split(text, s.separator, len(text))
	if err != nil {
		return nil, err
	}
	top := slices.IndexFunc(rows, func(r sheetRow) bool { return r.line == s.header })
	s.rows = slices.DeleteFunc(rows[top+1:], func(r sheetRow) bool { return slices.Equal(r.cells, rows[top].cells) })
	s.dropTotals()
	s.placeColumns(rows[top].cells, columns)
	return s, nil
}

// split gives at most so many rows, leaving out blank ones and comments.
func (s *sheet) split(text []byte, separator rune, most int) ([]sheetRow, error) {
	var rows []sheetRow
	reader := cellReader(text, separator)
	reader.LazyQuotes = true
	for len(rows) < most {
		start := reader.InputOffset()
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return nil, fmt.Errorf("%s cannot be read as a spreadsheet (%w): save it again as CSV", s.path, err)
		}
		line, _ := reader.FieldPos(0)
		// A stray quotation mark is forgiven, unless it has swallowed the rows below.
		if raw := bytes.TrimSpace(text[start:reader.InputOffset()]); bytes.ContainsRune(raw, '\n') {
			if _, err := cellReader(raw, separator).Read(); err != nil {
				return rows, fmt.Errorf("%s, line %d: a quotation mark is opened and never closed: close it, or remove it", s.path, line)
			}
		}
		if row := (sheetRow{s, line, tidyCells(cells)}); !row.isBlank() && !strings.HasPrefix(row.cells[0], "# ") {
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

// has reports whether the sheet has a column.
func (s *sheet) has(column string) bool { return len(s.places[column]) > 0 }

func (s *sheet) faultAt(line int, format string, args ...any) {
	s.faults = append(s.faults, lineFault{line, fmt.Sprintf(format, args...)})
}

func (s *sheet) remarkAt(line int, format string, args ...any) {
	s.remarks = append(s.remarks, fmt.Sprintf("%s, line %d: ", s.path, cmp.Or(line, s.header))+fmt.Sprintf(format, args...))
}

func (r sheetRow) fault(format string, args ...any) { r.sheet.faultAt(r.line, format, args...) }
