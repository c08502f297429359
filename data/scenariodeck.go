package data

import (
	"slices"
	"strings"

	"triban/data/internal/spell"
	"triban/data/internal/tomlfile"
)

// LoreDecks are the cards that a scenario's lore battles are fought with.
type LoreDecks struct {
	Commands []CommandCard `json:"commands"`
	Cards    []LoreCard    `json:"cards"`
}

const (
	// The least that leaves a card to draw when both sides have the largest hands.
	leastCommands  = 26
	leastLoreCards = 12
)

func (s *Scenario) readLore(t *tomlfile.Table) {
	if t == nil {
		return
	}
	var file struct {
		OnlyCommands bool             `toml:"only_commands"`
		OnlyCards    bool             `toml:"only_cards"`
		Commands     []tomlfile.Table `toml:"command"`
		Cards        []tomlfile.Table `toml:"card"`
	}
	t.Bind(&file)
	commands := tomlfile.Deck[CommandCard]{What: "command card", Name: func(c *CommandCard) string { return c.Name }, Needs: []string{"copies"}, Audit: auditCommand}
	cards := tomlfile.Deck[LoreCard]{What: "lore card", Name: func(c *LoreCard) string { return c.Name }, Needs: []string{"class", "cost", "effect", "power"}, Audit: auditLoreCard}
	s.Lore = &LoreDecks{commands.Read(Lore().Commands, file.Commands, file.OnlyCommands), cards.Read(Lore().Cards, file.Cards, file.OnlyCards)}
	copies, called := 0, map[string]bool{}
	once := func(name string) {
		id := strings.ReplaceAll(spell.Key(strings.ReplaceAll(spell.Fold(name), "'", "")), "-", "")
		t.Need("card", !called[id] && id != "", "%q is too like the name of another card: rename one", name)
		called[id] = true
	}
	for _, card := range s.Lore.Commands {
		copies += card.Copies
		once(card.Name)
	}
	for _, card := range s.Lore.Cards {
		once(card.Name)
	}
	t.Need("command", copies >= leastCommands, "the command deck needs %d cards at least, counting copies, and has %d", leastCommands, copies)
	t.Need("card", len(s.Lore.Cards) >= leastLoreCards, "the lore deck needs %d cards at least, and has %d", leastLoreCards, len(s.Lore.Cards))
}

func auditCommand(t tomlfile.Table, card *CommandCard) {
	t.Need("troops", len(card.Sections) == 0 || card.Troops == "", "a command card orders by sections or by troops: keep one")
}

func auditLoreCard(t tomlfile.Table, card *LoreCard) {
	const most = 3
	large := card.Effect == SmiteEffect || card.Effect == DrainEffect
	t.Need("power", large || slices.Max(card.Power[:]) <= most, "the power of %s is from 1 to %d", card.Effect, most)
}
