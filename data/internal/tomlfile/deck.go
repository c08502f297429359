package tomlfile

import (
	"slices"

	"triban/data/internal/spell"
)

// MostCards is how many changes one file may make to a deck.
const MostCards = 200

// A Deck changes a list of named things, such as a deck of cards.
type Deck[Card any] struct {
	// What is one of them, as in "lore card".
	What string
	Name func(*Card) string
	// Needs are the keys that a new one must have, and Blank is what it starts as.
	Needs []string
	Blank Card
	// Audit, if set, finds the faults that tags cannot.
	Audit func(Table, *Card)
}

// Read changes the cards that the tables name, and adds those that are new. With only, the rest are dropped.
func (d Deck[Card]) Read(deck []Card, tables []Table, only bool) []Card {
	if len(tables) > MostCards {
		tables[0].Flaw("", "there are %d of %s: the limit is %d", len(tables), tables[0].Path(""), MostCards)
		return deck
	}
	deck = slices.Clone(deck)
	given := map[string]bool{}
	for _, t := range tables {
		if t.Values != nil {
			deck = d.change(deck, t, given)
		}
	}
	return slices.DeleteFunc(deck, func(card Card) bool { return only && !given[spell.Fold(d.Name(&card))] })
}

func (d Deck[Card]) change(deck []Card, t Table, given map[string]bool) []Card {
	var more struct {
		Like   string `toml:"like"`
		Remove bool   `toml:"remove"`
	}
	card := d.Blank
	t.MendKeys(KeysOf(&card, &more))
	t.Needs("name")
	var names []string
	for i := range deck {
		names = append(names, d.Name(&deck[i]))
	}
	find := func(key string) int {
		return slices.IndexFunc(names, func(name string) bool { return spell.Same(name, t.Peek(key)) })
	}
	at, model := find("name"), find("name")
	if t.Has("like") {
		model = find("like")
		t.Need("like", model >= 0, "there is no %s %q: %s", d.What, t.Peek("like"), spell.Suggest(t.Peek("like"), names))
	}
	if model >= 0 {
		card = deck[model]
	}
	t.Bind(&card, &more)
	t.Need("name", !given[spell.Fold(t.Peek("name"))], "the %s %q is given twice: keep one", d.What, t.Peek("name"))
	given[spell.Fold(t.Peek("name"))] = true
	if _, near := spell.Likely(t.Peek("name"), names); model < 0 && !t.Has("like") {
		whole := !slices.ContainsFunc(d.Needs, func(key string) bool { return !t.Has(key) })
		if t.Need("name", !more.Remove && (whole || !near), "there is no %s %q to change: %s", d.What, t.Peek("name"), spell.Suggest(t.Peek("name"), names)); !t.Spoilt("name") {
			t.Needs(d.Needs...)
		}
	}
	switch {
	case t.Spoilt("name", "like"):
		return deck
	case more.Remove && at >= 0:
		return slices.Delete(deck, at, at+1)
	case at < 0:
		deck, at = append(deck, card), len(deck)
	}
	if deck[at] = card; d.Audit != nil {
		d.Audit(t, &deck[at])
	}
	return deck
}
