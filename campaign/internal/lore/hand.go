package lore

import (
	"fmt"
	"slices"
	"strings"

	"triban/campaign/internal/battle"
	"triban/campaign/internal/lore/internal/rules"
	"triban/campaign/internal/words"
	"triban/campaign/view"
	"triban/data"
)

// Hand gives the cards of the side that must decide: its command cards, then its lore cards.
func (f *fight) Hand() []view.HandCard {
	question, side := f.Battle.Asks()
	var hand []view.HandCard
	for _, c := range f.Battle.Sides[side].Commands {
		card := f.commandCard(c, side)
		if question != rules.AskCommand {
			card.Barred, card.Targets = "A command card is played at the start of a turn.", nil
		}
		hand = append(hand, card)
	}
	for _, s := range f.Battle.Sides[side].Spells {
		card := f.loreCard(s, side)
		if !slices.Contains(question.Kinds(), view.Cast) {
			card.Barred, card.Targets = "A lore card is cast in its holder's turn, before the last attack.", nil
		}
		hand = append(hand, card)
	}
	return hand
}

func ids(pieces []*rules.Piece) []view.PieceID {
	var ids []view.PieceID
	for _, p := range pieces {
		ids = append(ids, p.ID)
	}
	return ids
}

func (f *fight) commandCard(c rules.Command, side int) view.HandCard {
	card := f.Battle.CommandCard(c)
	return view.HandCard{
		ID: battle.Slug(card.Name), Name: card.Name, Text: commandText(card, f.Battle.Sides[side].HandSize), Targets: ids(f.Battle.Orderable(c)),
	}
}

func commandText(card *data.CommandCard, handSize int) string {
	n := card.Units
	if n == 0 {
		n = handSize
	}
	places := make([]string, len(card.Sections))
	for i, section := range card.Sections {
		if places[i] = fmt.Sprintf("%d on the %s", n, section); section == data.CentreSection {
			places[i] = fmt.Sprintf("%d in the centre", n)
		}
	}
	if len(places) > 0 {
		return "Order " + words.List(places) + "."
	}
	text := fmt.Sprintf("Order %d %s anywhere", n, troopWords(card.Troops))
	if card.Dice > 0 {
		text += ", each with " + moreDice(card.Dice)
	}
	return text + ". If you have none, order any 1 unit."
}

func troopWords(troops data.LoreTroops) string {
	switch troops {
	case "":
		return "units"
	case "missiles":
		return "missile units"
	}
	return string(troops) + " units"
}

func moreDice(n int) string { return strings.Replace(battle.Dice(n), " ", " more ", 1) }

func hexCount(n int) string {
	if n == 1 {
		return "1 hex"
	}
	return fmt.Sprintf("%d hexes", n)
}

func (f *fight) loreCard(s rules.Spell, side int) view.HandCard {
	card := f.Battle.LoreCard(s)
	cost, power := f.Battle.Terms(side, s)
	text := effectText(card, power)
	if rules.Level(f.Battle.Sides[side].Council, card.Class) == 0 {
		text += " It is out of character."
	}
	return view.HandCard{
		ID: battle.Slug(card.Name), Name: card.Name, Text: text, Class: card.Class, Cost: cost, Flavour: card.Flavour,
		Barred: battle.Sentence(f.Battle.Castable(s)), Targets: ids(f.Battle.Marks(s)),
	}
}

func effectText(card *data.LoreCard, power int) string {
	const lasting = "Until your next turn, "
	troops := troopWords(card.Troops)
	enemy := "one enemy " + strings.TrimSuffix(troops, "s")
	if card.Reach > 0 {
		enemy += " within " + hexCount(card.Reach) + " of a unit of yours"
	}
	switch card.Effect {
	case data.SmiteEffect:
		return fmt.Sprintf("Throw %s at %s. Its colour and lore faces hit.", battle.Dice(power), enemy)
	case data.ScareEffect:
		return fmt.Sprintf("Give %s to %s. It cannot ignore any.", words.Count(power, "flag"), enemy)
	case data.HealEffect:
		return fmt.Sprintf("One of your %s regains up to %s.", troops, words.Count(power, "figure"))
	case data.DrainEffect:
		return fmt.Sprintf("Take up to %d of the enemy's lore.", power)
	case data.CommandEffect:
		return fmt.Sprintf("Order %s more this turn, anywhere.", words.Count(power, "unit"))
	case data.HasteEffect:
		return fmt.Sprintf("This turn your %s move %s further.", troops, hexCount(power))
	case data.FuryEffect:
		return fmt.Sprintf(lasting+"your %s throw %s.", troops, moreDice(power))
	case data.WardEffect:
		return fmt.Sprintf(lasting+"enemy %s throw %s fewer.", troops, battle.Dice(power))
	case data.HamperEffect:
		return fmt.Sprintf(lasting+"enemy %s move %s less.", troops, hexCount(power))
	}
	return fmt.Sprintf(lasting+"your %s are Bold, and ignore %s more than they otherwise would.", troops, words.Count(power, "flag"))
}
