package sheet

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

var testColumns = []Column{
	{Name: "Name", Also: []string{"Unit"}, Needed: true}, {Name: "How many"}, {Name: "Elite"}, {Name: "Friends", Also: []string{"Friend"}, List: true},
}

func sheetOf(t *testing.T, text string) (*Sheet, error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "list.csv")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return Read(path, testColumns)
}

func TestSheetsAsPeopleSaveThem(t *testing.T) {
	for name, text := range map[string]string{
		"plain":          "Name,How many,Elite,Friends\nÉowyn,12,yes,A;B\n",
		"BOM and CRLF":   "\ufeffName,How many,Elite,Friends\r\nÉowyn,12,TRUE,\"A, B\"\r\n",
		"Windows and CR": "Name;How many;Elite;Friends\r\xc9owyn;12,0;x;A,B",
		"UTF-16":         "\xff\xfe" + strings.Join(strings.Split("Name\tHow many\tElite\tFriends\n?owyn\t12\t1\tA|B", ""), "\x00") + "\x00",
		"sep line":       "sep=:\nName:How many:Elite:Friends\nÉowyn:12:y:A;B\n",
		"title":          "My army, by name\n,,\n\n, UNIT ,how_many (figures),,elite?,friends\n,,,\n, Éowyn ,1.2E+01,,Yes,A,B,,\n",
		"numbered":       "Name,How many,Elite,Friend 1,Friend 2,Friend 3\nÉowyn,12,yes,A,B\n",
		"cell of lines":  "Name,How many,Elite,Friends\nÉowyn,12,yes,\"A\nB\"\nName,How many,Elite,Friends\n",
	} {
		s, err := sheetOf(t, strings.Replace(text, "?\x00o", "\xc9\x00o", 1))
		if err != nil || len(s.Rows) != 1 {
			t.Fatalf("%s: %v, %+v", name, err, s)
		}
		r := s.Rows[0]
		n, _ := r.Whole("How many", 1, 99)
		if r.Text("Name") != "Éowyn" || n != 12 || !r.Yes("Elite") || !slices.Equal(r.List("Friends", nil), []string{"A", "B"}) || s.Err() != nil || s.Remarks != nil {
			t.Errorf("%s: read %q, %v, %q", name, r.cells, s.Err(), s.Remarks)
		}
	}
}

func TestSheetFaultsHaveTheirLines(t *testing.T) {
	for text, want := range map[string]string{
		"Title\nNmae,How many\nA,1":        `line 2: there is no column "Nmae": did you mean "Name"?`,
		"Name,Paint\nA,red":                `line 1: the column "Paint" is not one that triban reads`,
		"Name,,Elite\nA,red":               `line 2: column 2 has no heading`,
		"How many\n1":                      "line 1: there is no Name column",
		"Name,Unit\nA,B":                   `"Name" and "Unit" are both the Name column`,
		"Name,How many\n\nA,1,5":           `line 3: "5" stands beyond the last heading`,
		"Name,How many\nA,1\n\"B,2\nC,3\n": "line 3: a quotation mark is opened",
		"Name,How many\nA,lots":            `line 2: How many is "lots": give a number`,
		"Name,How many\nA,2.5":             "line 2: How many is 2.5: give a whole number from 1 to 99",
		"Name;How many\nA;1.200\nB;9":      "line 2: How many is 1.200, which may be thousands",
		"a,b\n1,2":                         "has no row of headings",
	} {
		s, err := sheetOf(t, text)
		said := ""
		if err == nil {
			for _, r := range s.Rows {
				r.Whole("How many", 1, 99)
			}
			err, said = s.Err(), strings.Join(s.Remarks, "\n")
		}
		if err != nil {
			said += err.Error()
		}
		if !strings.Contains(said, want) {
			t.Errorf("%q gave %q, want %q", text, said, want)
		}
	}
}

func TestSheetNumbers(t *testing.T) {
	for column, want := range map[string]int64{
		"−3,25": -3_250_000, "1 200": 1200 * Million, "1.234,5": 1_234_500_000, "1,200\nB;0.5": 1200 * Million,
		"1,200\nB;0,5": 1_200_000, ".5": 500_000, "4+": 4 * Million, "2e-3": 2000,
	} {
		s, err := sheetOf(t, "Name;How many\nA;"+column)
		if err != nil {
			t.Fatal(err)
		}
		if got, _ := s.Rows[0].Millionths("How many"); got != want {
			t.Errorf("%q is %d, want %d (%v)", column, got, want, s.Err())
		}
	}
}

func TestAWorkbookGetsAdvice(t *testing.T) {
	path := filepath.Join(t.TempDir(), "list.XLSX")
	if err := os.WriteFile(path, []byte("PK\x03\x04\x00"), 0o600); err != nil {
		t.Fatal(err)
	}
	if _, err := Read(path, testColumns); err == nil || !strings.Contains(err.Error(), "pick CSV") {
		t.Error(err)
	}
}
