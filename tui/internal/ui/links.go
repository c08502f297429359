package ui

import (
	"triban/tui/internal/canvas"
	"triban/tui/internal/text"
)

// A link is one of an item's links, counted from 1.
type link struct{ item, number int }

// Link is the link that enter would follow, counted from 1, or 0 for none.
func (l *List) Link() int {
	if !l.open(l.cursor) {
		return 0
	}
	item := l.items[l.cursor]
	switch {
	case l.picked.item == l.cursor && l.picked.number > 0 && l.picked.number <= len(item.Links):
		return l.picked.number
	case item.Choose == nil:
		return 1
	}
	return 0
}

// LinkKeys go from link to link, through the whole list.
func (l *List) LinkKeys() []Key {
	return []Key{
		{Press: "tab", Label: "next name", Help: "The next name that has a page; shift+tab is the one before. Or click a name", Do: func() { l.pick(1) }},
		{Press: "shift+tab", Do: func() { l.pick(-1) }},
	}
}

func (l *List) pick(by int) {
	number := l.Link() + by
	for at := l.cursor; at >= 0 && at < len(l.items); at += by {
		links := len(l.items[at].Links)
		if at != l.cursor && by > 0 {
			number = 1
		} else if at != l.cursor {
			number = links
		}
		if number >= 1 && number <= links {
			l.moveTo(at)
			l.picked = link{at, number}
			return
		}
	}
}

// drawLinks marks the link that enter would follow, and lets the links of row y be clicked.
func (l *List) drawLinks(f Frame, r row, y int) {
	links, x := l.items[r.item].Links, 1
	if len(links) == 0 {
		return
	}
	for _, span := range r.line {
		part := f.Part(x, 0, text.Width(span.Text), 1)
		if x += part.W; span.Link == 0 {
			continue
		}
		if r.item == l.cursor && span.Link == l.Link() {
			part.Restyle(func(s canvas.Style) canvas.Style {
				return canvas.Style{Fg: s.Fg, Attr: s.Attr ^ canvas.Reverse | canvas.Bold}
			})
		}
		part.OnMouse(func(m Mouse) {
			if m.Gesture != Click {
				l.answer(Mouse{Gesture: m.Gesture, Y: y})
				return
			}
			l.cursor, l.picked = r.item, link{r.item, span.Link}
			links[span.Link-1]()
		})
	}
}
