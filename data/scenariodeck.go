package data

import (
	"slices"
	"strings"
)

// LoreDecks are the cards that a scenario's lore battles are fought with.
type LoreDecks struct {
	Commands []CommandCard `json:"commands"`
	Cards    []LoreCard    `json:"cards"`
}

const (
	mostCards = 200
	// The least that leaves a card to draw when both sides have the largest hands.
	leastCommands  = 26
	leastLoreCards = 12
)

// A deckFile changes a list of named things, such as a deck of cards.
type deckFile[Card any] struct {
	// what is one of them, as in "lore card".
	what string
	name func(*Card) string
	// needs are the keys that a new one must have, and blank is what it starts as.
	needs []string
	blank Card
	// audit, if set, finds the faults that tags cannot.
	audit func(tomlTable, *Card)
}

// read changes the cards that the tables name, and adds those that are new. With only, the rest are dropped.
func (d deckFile[Card]) read(deck []Card, tables []tomlTable, only bool) []Card {
	if len(tables) > mostCards {
		tables[0].flaw("", "there are %d of %s: the limit is %d", len(tables), tables[0].path(""), mostCards)
		return deck
	}
	deck = slices.Clone(deck)
	given := map[string]bool{}
	for _, t := range tables {
		if t.values != nil {
			deck = d.change(deck, t, given)
		}
	}
	return slices.DeleteFunc(deck, func(card Card) bool { return only && !given[foldName(d.name(&card))] })
}

func (d deckFile[Card]) change(deck []Card, t tomlTable, given map[string]bool) []Card {
	var more struct {
		Like   string `toml:"like"`
		Remove bool   `toml:"remove"`
	}
	card := d.blank
	t.mendKeys(keysOf(&card, &more))
	t.needs("name")
	var names []string
	for i := range deck {
		names = append(names, d.name(&deck[i]))
	}
	find := func(key string) int {
		return slices.IndexFunc(names, func(name string) bool { return sameName(name, t.peek(key)) })
	}
	at, model := find("name"), find("name")
	if t.has("like") {
		model = find("like")
		t.need("like", model >= 0, "there is no %s %q: %s", d.what, t.peek("like"), suggest(t.peek("like"), names))
	}
	if model >= 0 {
		card = deck[model]
	}
	t.bind(&card, &more)
	t.need("name", !given[foldName(t.peek("name"))], "the %s %q is given twice: keep one", d.what, t.peek("name"))
	given[foldName(t.peek("name"))] = true
	if _, near := Likely(t.peek("name"), names); model < 0 && !t.has("like") {
		whole := !slices.ContainsFunc(d.needs, func(key string) bool { return !t.has(key) })
		if t.need("name", !more.Remove && (whole || !near), "there is no %s %q to change: %s", d.what, t.peek("name"), suggest(t.peek("name"), names)); !t.spoilt("name") {
			t.needs(d.needs...)
		}
	}
	switch {
	case t.spoilt("name", "like"):
		return deck
	case more.Remove && at >= 0:
		return slices.Delete(deck, at, at+1)
	case at < 0:
		deck, at = append(deck, card), len(deck)
	}
	if deck[at] = card; d.audit != nil {
		d.audit(t, &deck[at])
	}
	return deck
}

func (s *Scenario) readLore(t *tomlTable) {
	if t == nil {
		return
	}
	var file struct {
		OnlyCommands bool        `toml:"only_commands"`
		OnlyCards    bool        `toml:"only_cards"`
		Commands     []tomlTable `toml:"command"`
		Cards        []tomlTable `toml:"card"`
	}
	t.bind(&file)
	commands := deckFile[CommandCard]{what: "command card", name: func(c *CommandCard) string { return c.Name }, needs: []string{"copies"}, audit: auditCommand}
	cards := deckFile[LoreCard]{what: "lore card", name: func(c *LoreCard) string { return c.Name }, needs: []string{"class", "cost", "effect", "power"}, audit: auditLoreCard}
	s.Lore = &LoreDecks{commands.read(Lore().Commands, file.Commands, file.OnlyCommands), cards.read(Lore().Cards, file.Cards, file.OnlyCards)}
	copies, called := 0, map[string]bool{}
	once := func(name string) {
		id := strings.ReplaceAll(keyOf(strings.ReplaceAll(foldName(name), "'", "")), "-", "")
		t.need("card", !called[id] && id != "", "%q is too like the name of another card: rename one", name)
		called[id] = true
	}
	for _, card := range s.Lore.Commands {
		copies += card.Copies
		once(card.Name)
	}
	for _, card := range s.Lore.Cards {
		once(card.Name)
	}
	t.need("command", copies >= leastCommands, "the command deck needs %d cards at least, counting copies, and has %d", leastCommands, copies)
	t.need("card", len(s.Lore.Cards) >= leastLoreCards, "the lore deck needs %d cards at least, and has %d", leastLoreCards, len(s.Lore.Cards))
}

func auditCommand(t tomlTable, card *CommandCard) {
	t.need("troops", len(card.Sections) == 0 || card.Troops == "", "a command card orders by sections or by troops: keep one")
}

func auditLoreCard(t tomlTable, card *LoreCard) {
	const most = 3
	large := card.Effect == SmiteEffect || card.Effect == DrainEffect
	t.need("power", large || slices.Max(card.Power[:]) <= most, "the power of %s is from 1 to %d", card.Effect, most)
}
