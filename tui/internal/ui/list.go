package ui

import (
	"slices"

	"triban/tui/internal/text"
)

type row struct {
	item        int
	line, right text.Line
}

// A List is paragraphs that scroll, with a cursor on those that can be chosen.
type List struct {
	// Moved, if set, is told whenever the player moves the cursor.
	Moved func()

	items         []Item
	rows          []row
	width, height int
	cursor, top   int
	// follow asks the next drawing to bring the cursor into sight.
	follow bool
	// lead, counted from 1, is an item for the next drawing to put at the top.
	lead int
	// picked is the link that tab has reached.
	picked link
}

// Set replaces the items, and keeps the cursor where it can.
func (l *List) Set(items ...Item) {
	l.items, l.rows = items, nil
	if l.cursor >= len(items) {
		l.cursor = 0
	}
	l.settle()
}

// Add appends items.
func (l *List) Add(items ...Item) { l.Set(append(l.items, items...)...) }

// Len is the number of items.
func (l *List) Len() int { return len(l.items) }

// Cursor is the index of the item under the cursor.
func (l *List) Cursor() int { return l.cursor }

// Select puts the cursor on an item, or on the first after it that can be chosen.
func (l *List) Select(item int) {
	l.cursor, l.follow, l.picked = max(min(item, len(l.items)-1), 0), true, link{}
	l.settle()
}

// Lead selects an item, and scrolls it to the top.
func (l *List) Lead(item int) {
	l.Select(item)
	l.lead = item + 1
}

// ReadOnKey pages through a list that does not have the arrow keys, and round to its start.
func (l *List) ReadOnKey() Key {
	key := Key{Press: "space", Help: "Read on, where the page is long", Do: func() {
		if l.top+l.height >= len(l.rows) {
			l.top = 0
		} else {
			l.top += l.height - 1
		}
	}}
	if len(l.rows) > l.height {
		key.Label = "read on"
	}
	return key
}

func (l *List) settle() {
	if l.open(l.cursor) {
		return
	}
	if next, ok := l.next(1); ok {
		l.cursor = next
	} else if next, ok := l.next(-1); ok {
		l.cursor = next
	}
}

func (l *List) open(item int) bool {
	return item < len(l.items) && (l.items[item].Choose != nil || len(l.items[item].Links) > 0)
}

func (l *List) next(step int) (int, bool) {
	for i := l.cursor + step; i >= 0 && i < len(l.items); i += step {
		if l.open(i) {
			return i, true
		}
	}
	return 0, false
}

// Choose does what the item under the cursor does.
func (l *List) Choose() {
	if n := l.Link(); n > 0 {
		l.items[l.cursor].Links[n-1]()
	} else if l.open(l.cursor) {
		l.items[l.cursor].Choose()
	}
}

// Keys move the cursor. The label names what enter does; with none, enter is left alone.
func (l *List) Keys(label string) []Key {
	keys := []Key{
		{Press: "up", Do: func() { l.step(-1) }},
		{Press: "down", Help: "Move down; ↑ moves up", Do: func() { l.step(1) }},
		{Press: "pgup", Do: func() { l.scroll(1 - l.height) }},
		{Press: "pgdown", Help: "Down a page; pgup, home and end work too", Do: func() { l.scroll(l.height - 1) }},
		{Press: "home", Do: func() { l.top = 0; l.moveTo(0) }},
		{Press: "end", Do: func() { l.top = len(l.rows); l.moveTo(len(l.items)) }},
	}
	if label != "" && l.open(l.cursor) {
		keys = append(keys, Key{Press: "enter", Label: label, Help: text.Capital(label), Do: l.Choose})
	}
	return keys
}

func (l *List) moveTo(item int) {
	l.Select(item)
	if l.follow = l.open(l.cursor); l.follow && l.Moved != nil {
		l.Moved()
	}
}

// step moves to the next item, but scrolls through any long reading on the way.
func (l *List) step(by int) {
	next, ok := l.next(by)
	if first, _ := l.rowsOf(next); ok && (l.rows == nil || first > l.top-l.height && first < l.top+l.height+l.height/2) {
		l.moveTo(next)
		return
	}
	l.top = max(min(l.top+by, len(l.rows)-l.height), 0)
}

// scroll moves the rows, and takes the cursor along if it would be left behind.
func (l *List) scroll(by int) {
	l.top = max(min(l.top+by, len(l.rows)-l.height), 0)
	if first, _ := l.rowsOf(l.cursor); first >= l.top && first < l.top+l.height {
		return
	}
	for _, r := range l.rows[l.top:min(l.top+l.height, len(l.rows))] {
		if l.open(r.item) {
			l.moveTo(r.item)
			l.follow = false
			return
		}
	}
}

func (l *List) rowsOf(item int) (first, end int) {
	byItem := func(r row, item int) int { return r.item - item }
	first, _ = slices.BinarySearchFunc(l.rows, item, byItem)
	end, _ = slices.BinarySearchFunc(l.rows, item+1, byItem)
	return first, end
}

// Height is the rows that the list needs in a frame of that width.
func (l *List) Height(width int) int {
	if l.rows == nil || width != l.width {
		l.width, l.rows = width, nil
		for i, item := range l.items {
			l.rows = item.appendRows(l.rows, i, width-2)
		}
	}
	return len(l.rows)
}

func (item Item) appendRows(rows []row, index, width int) []row {
	room, right := width, item.Right.Cut(width/2)
	if len(right) > 0 {
		room -= right.Width() + 1
	}
	if item.Clip {
		item.Line = item.Line.Cut(room)
	}
	for _, line := range item.Line.Wrap(room, item.Hang) {
		rows, right = append(rows, row{index, line, right}), nil
	}
	if item.Below.Width() > 0 {
		for _, line := range append(text.Line{text.Plain("  ")}, item.Below...).Wrap(width, 2) {
			rows = append(rows, row{item: index, line: line})
		}
	}
	return rows
}

// Draw shows the list, with a column on each side for the cursor and the scroll bar.
func (l *List) Draw(f Frame) {
	total := l.Height(f.W)
	l.height = f.H
	if first, end := l.rowsOf(l.cursor); l.follow {
		l.top, l.follow = min(max(l.top, end-f.H), max(first-1, end-f.H), first), false
	}
	if l.lead > 0 {
		l.top, _ = l.rowsOf(l.lead - 1)
	}
	l.top, l.lead = max(min(l.top, total-f.H), 0), 0
	f.OnMouse(l.answer)
	for y, r := range l.rows[l.top:min(l.top+f.H, total)] {
		line := f.Row(y)
		line.Print(1, 0, r.line...)
		line.Inset(1, 0).PrintRight(0, r.right...)
		if r.item == l.cursor && l.open(r.item) {
			line.MarkChosen()
		}
		l.drawLinks(line, r, y)
	}
	if total > f.H && f.H > 0 {
		size := max(f.H*f.H/total, 1)
		f.Part(f.W-1, l.top*(f.H-size)/(total-f.H), 1, size).Fill("┃", f.Theme.Style(text.DimTone))
	}
}

// answer moves the cursor to a click, and chooses on a second one.
func (l *List) answer(m Mouse) {
	const notch = 3
	switch at := l.top + m.Y; {
	case m.Gesture == WheelUp:
		l.scroll(-notch)
	case m.Gesture == WheelDown:
		l.scroll(notch)
	case m.Gesture != Click || at < 0 || at >= len(l.rows) || !l.open(l.rows[at].item):
	case l.rows[at].item == l.cursor:
		l.Choose()
	default:
		l.moveTo(l.rows[at].item)
	}
}
