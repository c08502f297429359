package briefing

import (
	_ "embed"
	"html/template"
	"io"
	"strings"
	"sync"

	"triban/campaign/view"
)

//go:embed briefing.html
var pageText string

//go:embed hexes.html
var hexesText string

//go:embed squares.html
var squaresText string

var pageTemplate = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("briefing").Funcs(template.FuncMap{
		"chart": newChart, "hexChart": newHexChart, "squaresChart": squaresChart, "yours": yours, "stillSealed": stillSealed, "planName": planName, "sway": sway, "crowded": crowded,
		"profileKey": func() string { return profileKey },
		"faceDown":   func() string { return faceDown },
		"howToAsk":   func() string { return howToAsk },
	}).Parse(hexesText + squaresText + pageText))
})

// HTML writes a briefing as one file that needs nothing else, laid out for printing.
func HTML(w io.Writer, b *view.Briefing) error {
	var out strings.Builder
	if err := pageTemplate().Execute(&out, b); err != nil {
		return err
	}
	lines := strings.Split(out.String(), "\n")
	for i := range lines {
		lines[i] = oneLine(lines[i])
	}
	_, err := io.WriteString(w, strings.Join(lines, "\n"))
	return err
}
