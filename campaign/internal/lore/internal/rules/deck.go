package rules

import (
	"slices"

	"triban/campaign/internal/dice"
	"triban/campaign/view"
	"triban/data"
)

// A Command is a command card and a Spell a lore card, each counted from 1 in the data.
type (
	Command int
	Spell   int
)

var (
	noCommand data.CommandCard
	noSpell   data.LoreCard
)

// Box gives the cards that the battle is fought with.
func (b *Battle) Box() data.LoreDecks {
	if b.Decks != nil {
		return *b.Decks
	}
	return data.LoreDecks{Commands: data.Lore().Commands, Cards: data.Lore().Cards}
}

// CommandCard is blank for 0.
func (b *Battle) CommandCard(c Command) *data.CommandCard {
	if c == 0 {
		return &noCommand
	}
	return &b.Box().Commands[c-1]
}

// LoreCard is blank for 0.
func (b *Battle) LoreCard(s Spell) *data.LoreCard {
	if s == 0 {
		return &noSpell
	}
	return &b.Box().Cards[s-1]
}

// A Deck is shared by the two sides. Its discards are shuffled when it runs out.
type Deck[Card ~int] struct {
	Pile     []Card `json:"pile"`
	Discards []Card `json:"discards"`
}

// draw never lacks a card: the decks are larger than any two hands.
func (d *Deck[Card]) draw(b *Battle) Card {
	if len(d.Pile) == 0 {
		shuffler := b.dice("lore.shuffle")
		d.Pile, d.Discards = d.Discards, nil
		dice.Shuffle(&shuffler, d.Pile)
	}
	card := d.Pile[0]
	d.Pile = d.Pile[1:]
	return card
}

// discard takes one copy of a card out of a hand.
func (d *Deck[Card]) discard(hand *[]Card, card Card) {
	at := slices.Index(*hand, card)
	*hand, d.Discards = slices.Delete(*hand, at, at+1), append(d.Discards, card)
}

// deal makes the decks, and gives each side its cards and its lore.
func (b *Battle) deal() {
	for i, card := range b.Box().Commands {
		b.Commands.Discards = append(b.Commands.Discards, slices.Repeat([]Command{Command(i + 1)}, card.Copies)...)
	}
	b.Spells.Discards = b.spellDeck()
	for side := range b.Sides {
		s := &b.Sides[side]
		for range s.HandSize {
			s.Commands = append(s.Commands, b.Commands.draw(b))
		}
		s.Lore = Best(s.Council)
		for range s.Lore {
			s.Spells = append(s.Spells, b.Spells.draw(b))
		}
		b.log(view.Blow{Rule: view.LoreCardsRule, Outcome: "dealt", Side: side, Count: s.Lore, Drew: true})
	}
}

// spellDeck leaves out the magic if it should. A deck that would then be too thin for two hands has its other cards more than once.
func (b *Battle) spellDeck() []Spell {
	const fewest = 12
	var all, plain []Spell
	for i, card := range b.Box().Cards {
		if all = append(all, Spell(i+1)); !card.Fantastic && card.Class != data.WizardClass {
			plain = append(plain, Spell(i+1))
		}
	}
	if !b.Rules.NoMagic || len(plain) == 0 {
		return all
	}
	return slices.Repeat(plain, (fewest+len(plain)-1)/len(plain))
}

// quota is the orders that a card gives the active side on its left, in its centre and on its right.
// A card with no sections counts all its orders as the centre's, and gives one if it suits no unit.
func (b *Battle) quota(card *data.CommandCard) (quota [3]int, troops data.LoreTroops) {
	n := card.Units
	if n == 0 {
		n = b.Sides[b.Active].HandSize
	}
	for i, section := range [...]data.LoreSection{data.LeftSection, data.CentreSection, data.RightSection} {
		if slices.Contains(card.Sections, section) {
			quota[i] = n
		}
	}
	switch {
	case len(card.Sections) > 0:
		return quota, ""
	case slices.ContainsFunc(b.Army(b.Active), func(u *Piece) bool { return u.Is(card.Troops) }):
		return [3]int{1: n}, card.Troops
	}
	return [3]int{1: 1}, ""
}

// A Warrant is what a command card still allows.
type Warrant struct {
	quota    [3]int
	troops   data.LoreTroops
	anywhere bool
	spare    int
	given    [noLane + 1]int
}

// Warrant gives the orders that the active side has, or would have, with a card.
func (b *Battle) Warrant(c Command) Warrant {
	w := Warrant{anywhere: len(b.CommandCard(c).Sections) == 0, spare: b.boon(b.Active, data.CommandEffect, nil), given: b.Given}
	w.quota, w.troops = b.quota(b.CommandCard(c))
	return w
}

func (w *Warrant) lane(p *Piece) lane {
	switch {
	case !w.anywhere:
		return laneOf(p.Side, p.At)
	case p.Is(w.troops):
		return centreLane
	}
	return noLane
}

// Covers reports whether there is an order left for a piece. A noble needs a card for his section (noble.orders).
func (w *Warrant) Covers(p *Piece) bool {
	at, given, spare := w.lane(p), w.given, w.spare
	if p.Kind == view.HeirPiece || p.Kind == view.NoblePiece && (w.anywhere || w.quota[at/2]+w.quota[(at+1)/2] == 0) {
		return false
	}
	given[at]++
	// Those on a line take a wing's orders while it has any, and then the centre's.
	left, right := w.quota[0]-given[leftLane], w.quota[2]-given[rightLane]
	centre := w.quota[1] - given[centreLane] - max(given[leftLine]-max(left, 0), 0) - max(given[rightLine]-max(right, 0), 0)
	return given[noLane]-min(left, 0)-min(right, 0)-min(centre, 0) <= spare
}

// Spend uses an order on a piece.
func (w *Warrant) Spend(p *Piece) { w.given[w.lane(p)]++ }

// Orderable lists the pieces that a card could order now.
func (b *Battle) Orderable(c Command) []*Piece {
	w := b.Warrant(c)
	var pieces []*Piece
	for _, p := range b.Pieces {
		if p.Side == b.Active && p.On() && !p.Turn.Ordered && p.Turn.Moved == 0 && w.Covers(p) {
			pieces = append(pieces, p)
		}
	}
	return pieces
}
