package battlefield

import (
	"fmt"
	"slices"
	"strconv"

	"triban/campaign/view"
	"triban/tui/internal/fray"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

// drawPanel puts the answers or the piece at the top, and the hand below if it is not itself the answers.
func (p *play) drawPanel(f ui.Frame) {
	const rowsWithText = 3
	width, camp := f.W-2, p.Board.Sides[p.side].Camp
	if p.listing() && !p.offers(view.PlayCommand) {
		f = fray.DrawBlocks(f, []fray.Block{p.picksBlock(width)})
	}
	room := f.Part(0, 0, f.W, f.H-camp.LoreCards-min(camp.LoreCards, 1))
	_, f = f.Above(room.H - fray.DrawBlocks(room, p.pieceBlocks(width)).H)
	if end, _ := p.asked.Option(view.EndPhase); end.Note != "" {
		if rows := fray.Wrapped(text.Line{text.Dim(end.Note)}, width); len(rows)+camp.LoreCards+2 <= f.H {
			f = fray.DrawBlocks(f, []fray.Block{{Title: camp.Played, Rows: rows}})
		}
	}
	if f.H < rowsWithText*len(p.hand())+2 {
		width = 0
	}
	hand := p.handBlocks(width)
	if choosing := p.offers(view.PlayCommand) && p.Studied == 0; !choosing && f.H < len(p.hand())+2 {
		hand = hand[1:]
	}
	fray.DrawBlocks(f, hand)
}

func (p *play) picksBlock(width int) fray.Block {
	b := fray.Block{Title: text.Capital(p.Board.Phase)}
	for _, k := range p.picks() {
		b.Rows = append(b.Rows, fray.Clickable(text.Line{text.Strong(k.label)}, width, k.is(p.shown), func() { p.choose(k) })...)
	}
	return b
}

// handBlocks are the command cards and the lore cards, with their text if that is given a width.
func (p *play) handBlocks(textWidth int) []fray.Block {
	commands, spells := fray.Block{Title: "Command cards"}, fray.Block{Title: fmt.Sprintf("Lore cards · %d lore", p.Board.Sides[p.side].Camp.Lore)}
	chosen := slices.IndexFunc(p.hand(), func(card view.HandCard) bool { return card.ID == p.card().ID })
	for i, card := range p.hand() {
		rows := fray.CardRows(card, i, textWidth, i == chosen, func() { p.take(card) })
		if card.Class == "" {
			commands.Rows = append(commands.Rows, rows...)
			continue
		}
		rows[0].Right = text.Line{text.Dim(text.Either(textWidth > 0, string(card.Class)+", ", "") + strconv.Itoa(card.Cost))}
		spells.Rows = append(spells.Rows, rows...)
	}
	return []fray.Block{commands, spells}
}
