package realtable

import (
	"slices"
	"sort"
	"strings"
	"time"
	"unicode/utf8"

	tea "github.com/charmbracelet/bubbletea"

	"triban/tui/internal/canvas"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

// report is the screen on which the player's account is written. It keeps every
// character that it is given, where a text area would change tabs and drop long pastes' lines.
type report struct {
	form  *form
	runes []rune
	caret int
	// starts has where each row begins, when wrapped to width.
	starts             []int
	width, height, top int
	// due is true while a saving is on its way.
	due bool
}

const (
	longestReport = 512 << 10
	saveAfter     = 20 * time.Second
)

func (f *form) openReport() {
	runes := []rune(f.b.Draft.Report)
	f.b.s.App.Push(&report{form: f, runes: runes, caret: len(runes), width: 1, starts: []int{0}})
}

func (r *report) Type(msg tea.KeyMsg) bool {
	switch msg.Type {
	case tea.KeyRunes, tea.KeySpace:
		r.insert(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(msg.Runes)))
	case tea.KeyEnter, tea.KeyCtrlJ:
		r.insert("\n")
	case tea.KeyTab:
		r.insert("\t")
	case tea.KeyBackspace, tea.KeyCtrlH:
		r.replace(max(r.caret-1, 0), r.caret, "")
	case tea.KeyDelete:
		r.replace(r.caret, min(r.caret+1, len(r.runes)), "")
	default:
		return r.move(msg.Type)
	}
	return true
}

func (r *report) insert(typed string) {
	if len(r.form.b.Draft.Report)+len(typed) > longestReport {
		r.form.b.s.App.Say("That was left out: a report may be at most 512 KB long.")
		return
	}
	r.replace(r.caret, r.caret, typed)
}

func (r *report) replace(from, to int, with string) {
	r.runes, r.caret = slices.Replace(r.runes, from, to, []rune(with)...), from+utf8.RuneCountInString(with)
	r.form.b.Draft.Report = string(r.runes)
	r.form.edits++
	r.wrap()
	if !r.due {
		r.due = true
		r.form.b.s.App.After(saveAfter, func() {
			if r.due = false; r.form.b.s.App.Top() == ui.Screen(r) {
				r.form.Leave()
			}
		})
	}
}

func (r *report) move(key tea.KeyType) bool {
	row := r.row()
	rows := map[tea.KeyType]int{tea.KeyUp: -1, tea.KeyDown: 1, tea.KeyPgUp: -r.height, tea.KeyPgDown: r.height}
	switch by, vertical := rows[key]; {
	case vertical:
		to := min(max(row+by, 0), len(r.starts)-1)
		r.caret = min(r.starts[to]+r.caret-r.starts[row], r.end(to))
	case key == tea.KeyLeft:
		r.caret = max(r.caret-1, 0)
	case key == tea.KeyRight:
		r.caret = min(r.caret+1, len(r.runes))
	case key == tea.KeyHome:
		r.caret = r.starts[row]
	case key == tea.KeyEnd:
		r.caret = r.end(row)
	default:
		return false
	}
	return true
}

// row is the one that holds the caret.
func (r *report) row() int { return sort.SearchInts(r.starts, r.caret+1) - 1 }

// end is the last place on a row that the caret can be.
func (r *report) end(row int) int {
	if row == len(r.starts)-1 {
		return len(r.runes)
	}
	return r.starts[row+1] - 1
}

// wrap breaks rows after a space, or inside a word that is too long.
func (r *report) wrap() {
	r.starts = append(r.starts[:0], 0)
	used, wordStart, wordWidth := 0, 0, 0
	for i, c := range r.runes {
		cells := 1
		if c >= utf8.RuneSelf {
			cells = text.Width(string(c))
		}
		if used+cells > r.width && c != ' ' && c != '\n' {
			if wordStart <= r.starts[len(r.starts)-1] {
				wordStart, wordWidth = i, 0
			}
			r.starts, used = append(r.starts, wordStart), wordWidth
		}
		if used, wordWidth = used+cells, wordWidth+cells; c == ' ' || c == '\n' {
			wordStart, wordWidth = i+1, 0
		}
		if c == '\n' {
			r.starts, used = append(r.starts, i+1), 0
		}
	}
}

func (r *report) Draw(f ui.Frame) {
	const readable = 90
	_, page := f.TitleBar(text.Line{text.Strong(r.form.b.Title + ": your report")}).Above(1)
	page = page.Inset(2, 0).Column(readable)
	if width := max(page.W-1, 2); r.width != width {
		r.width = width
		r.wrap()
	}
	row := r.row()
	r.height, r.top = page.H, max(min(r.top, row), row-page.H+1)
	if len(r.runes) == 0 {
		page.Print(0, 0, text.Dim("Type or paste what happened. It is kept with the battle."))
	}
	for y := range min(page.H, len(r.starts)-r.top) {
		shown := r.runes[r.starts[r.top+y]:min(r.end(r.top+y)+1, len(r.runes))]
		page.Write(0, y, strings.TrimSuffix(string(shown), "\n"), canvas.Style{})
	}
	x := min(text.Width(string(r.runes[r.starts[row]:r.caret])), page.W-1)
	page.Part(x, row-r.top, 1, 1).Restyle(func(canvas.Style) canvas.Style { return canvas.Style{Attr: canvas.Reverse} })
}

func (r *report) Keys() []ui.Key {
	return []ui.Key{{Press: "esc", Label: "keep it and go back", Help: "Keep the report, and go back to the form", Do: r.form.b.s.App.Back}}
}

func (r *report) Leave() {
	r.form.Leave()
	r.form.fill()
}
