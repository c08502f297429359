package tui

import (
	"os"
	"strings"
	"testing"

	"triban/save"
)

func TestTheExportFormOffersFormatsAndSpans(t *testing.T) {
	p := sit(t, small(), 7)
	stem := strings.TrimSuffix(save.ExportPath(p.path, save.HTML), ".html")
	written := func(ending string) string {
		t.Helper()
		p.Sees("Exported")
		p.Press("enter")
		content, err := os.ReadFile(stem + ending)
		must(t, err)
		return string(content)
	}
	p.Press("x", "down", "right", "down")
	p.Type("x")
	p.Press("enter")
	p.Sees("From takes a number")
	p.Press("enter", "backspace")
	p.Type("2")
	p.Press("enter")
	if page := written("-years-2-to-now.html"); strings.Contains(page, `id="year-1"`) || !strings.Contains(page, "From spring, year 2") {
		t.Error("the page does not start with year 2")
	}
	p.Press("x", "up", "up", "right", "up")
	p.Type("Ann Other")
	p.Sees("as a draft")
	if p.Press("enter"); !strings.Contains(written(".html"), "by Ann Other") {
		t.Error("the page has no author")
	}

	p.Press("x", "up", "backspace", "backspace", "backspace", "backspace")
	p.Type("svg")
	p.Sees("a map (svg)")
	p.Misses("Voice")
	p.Press("up")
	p.Type("0")
	if p.Press("enter"); !strings.Contains(written(".svg"), "start of year 1") {
		t.Error("the map is not that of the start")
	}
}
