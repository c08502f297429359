package tables

import (
	"os"
	"reflect"
	"strings"
	"testing"

	"triban/campaign/view"
)

func TestNoCellIsAFormula(t *testing.T) {
	for value, want := range map[any]string{
		"=1+1": "'=1+1", "+1": "'+1", "-Ur": "'-Ur", "@Ur": "'@Ur", " \t=1": "' \t=1", "\r=1": "'=1", "＝1": "'＝1", "'Ur": "''Ur", "\x1b[2JUr": "[2JUr",
		"O'Neil": "O'Neil", "Ur, Lower": "Ur, Lower", "a=b": "a=b", "東京": "東京", "": "", -259: "-259", view.RealmID(3): "r3",
	} {
		if got := cell(value); got != want {
			t.Errorf("%q is written %q, not %q", value, got, want)
		}
	}
}

func fieldsOf(t reflect.Type) (names []string) {
	for t.Kind() == reflect.Slice || t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	for i := 0; t.Kind() == reflect.Struct && i < t.NumField(); i++ {
		if name, _, _ := strings.Cut(t.Field(i).Tag.Get("json"), ","); name != "-" {
			if names = append(names, fieldsOf(t.Field(i).Type)...); name != "" {
				names = append(names, name)
			}
		}
	}
	return names
}

func TestTheManualHasEveryFieldAndColumn(t *testing.T) {
	manual, err := os.ReadFile("../../../docs/data.md")
	if err != nil {
		t.Fatal(err)
	}
	has := func(start, end string, names []string) {
		_, part, _ := strings.Cut(string(manual), start)
		part, _, _ = strings.Cut(part, end)
		for _, name := range names {
			if !strings.Contains(part, "`"+name+"`") {
				t.Errorf("docs/data.md lacks `%s` after %q", name, start)
			}
		}
	}
	for heading, value := range map[string]any{"A Triban": triban{}, "A realm": subject{}, "An event": view.Line{}, "A battle": battle{}, "A note": view.Note{}, "A frame": view.Frame{}} {
		has("### "+heading, "\n#", fieldsOf(reflect.TypeOf(value)))
	}
	has("## JSON", "### A note", fieldsOf(reflect.TypeFor[view.Chronicle]()))
	_, csv, _ := strings.Cut(string(manual), "## CSV")
	manual = []byte(csv)
	for _, table := range All {
		has("\n| `"+table.Name+"`", "\n", strings.Fields(table.Head))
	}
}
