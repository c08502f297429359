package ink

import (
	"fmt"
	"hash/fnv"
	"html"
	"math"
	"strconv"
	"strings"
)

// SVG gives the drawing as one element, fit for a file of its own or for a page. It has no
// script and no style sheet, and its ids come from its paths, so that two drawings do not clash.
func (d *Drawing) SVG() string {
	w := newScribe(d.Fine)
	w.share(d.Marks, d.Alt)
	link := ""
	if len(w.shared) > 0 {
		link = ` xmlns:xlink="http://www.w3.org/1999/xlink"`
	}
	fmt.Fprintf(w, `<svg xmlns="http://www.w3.org/2000/svg"%s viewBox="0 0 %d %d" width="%[2]d" height="%[3]d" role="img" aria-label="%s" `+
		`font-family="Go,Helvetica,Arial,sans-serif" text-anchor="middle" fill="none" stroke-linejoin="round" stroke-linecap="round">`,
		link, d.Width, d.Height, escape(d.Alt))
	w.definitions()
	w.marks(d.Marks)
	w.WriteString("</svg>")
	return w.String()
}

// Fragment gives marks as SVG, to go inside a drawing's own. None may be Inside.
func Fragment(marks []*Mark, fine bool) string {
	w := newScribe(fine)
	w.marks(marks)
	return w.String()
}

// A scribe writes SVG.
type scribe struct {
	strings.Builder
	fine bool
	// shared are the paths that are written once and used by id.
	shared []Path
	ids    map[*Line]string
}

func newScribe(fine bool) *scribe { return &scribe{fine: fine, ids: map[*Line]string{}} }

// share finds the paths that clip, and the long ones that are inked more than once.
func (w *scribe) share(marks []*Mark, salt string) {
	const long = 40
	seen := map[*Line]bool{}
	each(marks, func(m *Mark) {
		if len(m.Path) == 0 || w.ids[&m.Path[0]] != "" {
			return
		}
		if m.Inside || seen[&m.Path[0]] && w.fine && len(m.Path[0].Points)+len(m.Path) > long {
			hash := fnv.New32a()
			fmt.Fprint(hash, salt, len(w.shared), m.Path.Data(w.fine))
			w.shared, w.ids[&m.Path[0]] = append(w.shared, m.Path), "p"+strconv.FormatUint(uint64(hash.Sum32()), 36)
		}
		seen[&m.Path[0]] = true
	})
}

func each(marks []*Mark, visit func(*Mark)) {
	for _, m := range marks {
		visit(m)
		each(m.Group, visit)
	}
}

func (w *scribe) definitions() {
	if len(w.shared) == 0 {
		return
	}
	w.WriteString("<defs>")
	for _, path := range w.shared {
		fmt.Fprintf(w, `<path id="%s" d="%s"/><clipPath id="in-%[1]s"><use xlink:href="#%[1]s"/></clipPath>`, w.ids[&path[0]], path.Data(w.fine))
	}
	w.WriteString("</defs>")
}

// marks writes the style of a run of like marks only once.
func (w *scribe) marks(marks []*Mark) {
	for len(marks) > 0 {
		run := 1
		for run < len(marks) && alike(marks[0], marks[run]) {
			run++
		}
		if run == 1 || marks[0].Handle[0] != "" && marks[0].Text == nil {
			run = 1
			w.mark(marks[0], look(marks[0]))
		} else {
			w.WriteString("<g" + look(marks[0]) + ">")
			for _, m := range marks[:run] {
				w.mark(m, "")
			}
			w.WriteString("</g>")
		}
		marks = marks[run:]
	}
}

func alike(a, b *Mark) bool {
	return a.Style == b.Style && (a.Text == nil) == (b.Text == nil) && (a.Text == nil || a.Text.Type == b.Text.Type)
}

func (w *scribe) mark(m *Mark, attributes string) {
	if m.Handle[0] != "" {
		attributes = ` data-` + m.Handle[0] + `="` + escape(m.Handle[1]) + `"` + attributes
	}
	if m.Hidden {
		attributes += ` display="none"`
	}
	switch {
	case m.Text != nil:
		fmt.Fprintf(w, `<text x="%s" y="%s"%s>%s%s</text>`, number(math.Round(m.Text.At.X)), number(math.Round(m.Text.At.Y)), attributes, escape(m.Text.Words), tip(m))
	case len(m.Path) > 0:
		w.path(m, attributes)
	case len(m.Group) > 0 || m.Handle[0] != "":
		w.WriteString("<g" + attributes + ">")
		w.marks(m.Group)
		w.WriteString("</g>")
	}
}

func (w *scribe) path(m *Mark, attributes string) {
	element, id := "path", w.ids[&m.Path[0]]
	if m.Inside {
		attributes += ` clip-path="url(#in-` + id + `)"`
	}
	if id == "" {
		w.WriteString(`<path d="` + m.Path.Data(w.fine) + `"` + attributes)
	} else {
		element = "use"
		w.WriteString(`<use xlink:href="#` + id + `"` + attributes)
	}
	if m.Tip == "" {
		w.WriteString("/>")
	} else {
		w.WriteString(">" + tip(m) + "</" + element + ">")
	}
}

func tip(m *Mark) string {
	if m.Tip == "" {
		return ""
	}
	return "<title>" + escape(m.Tip) + "</title>"
}

// look gives the attributes of a mark's style and type.
func look(m *Mark) string {
	out := paint("fill", m.Fill) + paint("stroke", m.Stroke)
	if m.Stroke != 0 {
		out += ` stroke-width="` + number(m.Width) + `"`
	}
	if m.Dash[1] > 0 {
		out += ` stroke-dasharray="` + number(m.Dash[0]) + " " + number(m.Dash[1]) + `"`
	}
	if m.Text == nil {
		return out
	}
	out += ` font-size="` + number(m.Text.Size) + `"` +
		[...]string{Bold: ` font-weight="bold"`, Italic: ` font-style="italic"`}[m.Text.Face] +
		[...]string{Start: ` text-anchor="start"`, End: ` text-anchor="end"`}[m.Text.Anchor]
	if m.Text.Spacing > 0 {
		out += ` letter-spacing="` + number(m.Text.Spacing) + `"`
	}
	if m.Stroke != 0 {
		out += ` style="paint-order:stroke"`
	}
	return out
}

func paint(attribute string, c Colour) string {
	switch {
	case c == 0:
		return ""
	case c&Opaque == Opaque:
		return " " + attribute + `="` + c.String() + `"`
	}
	return " " + attribute + `="` + c.String() + `" ` + attribute + `-opacity="` + number(float64(c>>24)/255) + `"`
}

func number(x float64) string { return strconv.FormatFloat(math.Round(x*100)/100+0, 'f', -1, 64) }

func escape(text string) string { return html.EscapeString(printable(text)) }

// Data gives the path as SVG's d attribute has it, in steps. It starts from a fixed point, so two may be joined.
func (p Path) Data(fine bool) string {
	parts := 1
	if fine {
		parts = 10
	}
	var out []byte
	var x, y int
	step := func(command byte, steps ...int) {
		if command != 0 {
			out = append(out, command)
		}
		for _, n := range steps {
			out = appendParts(out, n, parts)
		}
	}
	for i, line := range p {
		var last byte
		var startX, startY int
		for j, point := range line.Points {
			dx, dy := int(math.Round(point.X*float64(parts)))-x, int(math.Round(point.Y*float64(parts)))-y
			x, y = x+dx, y+dy
			switch {
			case j == 0:
				step("Mm"[min(i, 1)], dx, dy)
				if last, startX, startY = 'l', x, y; i == 0 {
					last = 'L'
				}
			case dy == 0:
				step('h', dx)
				last = 'h'
			case dx == 0:
				step('v', dy)
				last = 'v'
			case last == 'l':
				step(0, dx, dy)
			default:
				step('l', dx, dy)
				last = 'l'
			}
		}
		if len(line.Points) == 1 {
			step('h', 0)
		} else if line.Closed {
			step('z')
			x, y = startX, startY
		}
	}
	return string(out)
}

// appendParts writes a count of wholes or tenths, with a space only where one is needed.
func appendParts(out []byte, n, parts int) []byte {
	if n < 0 {
		out, n = append(out, '-'), -n
	} else if out[len(out)-1] <= '9' {
		out = append(out, ' ')
	}
	if n >= parts || n == 0 {
		out = strconv.AppendInt(out, int64(n/parts), 10)
	}
	if n%parts != 0 {
		out = append(out, '.', byte('0'+n%parts))
	}
	return out
}
