package page

import (
	"fmt"
	"io"
	"strings"
	"time"
)

// A Bar shows how far some long work has come. With no Out it shows nothing.
type Bar struct {
	Out  io.Writer
	Noun string
	// next is the earliest time to draw again, and drawn the length of what is showing.
	next  time.Time
	drawn int
}

// Show draws the bar, unless it has only just been drawn.
func (b *Bar) Show(done, of int) {
	const cells, pause = 24, 80 * time.Millisecond
	if b.Out == nil || of < 1 || time.Now().Before(b.next) {
		return
	}
	full := min(max(done*cells/of, 0), cells)
	line := fmt.Sprintf("%s%s %d of %s", strings.Repeat("█", full), strings.Repeat("░", cells-full), done, Count(of, b.Noun))
	fmt.Fprint(b.Out, "\r", line)
	b.next, b.drawn = time.Now().Add(pause), len([]rune(line))
}

// Clear rubs the bar out, with the echo of any Ctrl-C after it.
func (b *Bar) Clear() {
	if b.drawn > 0 {
		fmt.Fprint(b.Out, "\r", strings.Repeat(" ", b.drawn+len("^C")), "\r")
		b.drawn = 0
	}
}
