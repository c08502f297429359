package raid

import (
	"fmt"
	"strings"

	"triban/campaign/internal/raid/internal/rules"
	"triban/campaign/internal/words"
	"triban/campaign/view"
	"triban/data"
)

func clickText(click data.Click) string {
	text := fmt.Sprintf("speed %d, attack %d, defence %d, damage %d", click.Speed, click.Attack, click.Defence, click.Damage)
	return strings.Join(append([]string{text}, click.Abilities.Names()...), ", ")
}

func describeType(t *rules.Type) string {
	click := t.Dials[0][0]
	if t.Kind == view.CatapultPiece {
		return fmt.Sprintf("Speed %d, attack %d, range %d. Nothing blocks its shot, and any warrior that reaches it destroys it.", click.Speed, click.Attack, t.Range)
	}
	text := words.Capital(clickText(click)) + rangeText(t.Range)
	if t.Kind == view.ChariotPiece {
		return text + ". It has four sections, and room for a passenger."
	}
	return text + "; " + words.Count(len(t.Dials[0]), "click") + "."
}

func rangeText(reach int) string {
	if reach == 0 {
		return ""
	}
	return fmt.Sprintf(", range %d", reach)
}

// describe says in a line or two what a figure is, and how it stands.
func (f *fight) describe(figure *rules.Figure) string {
	b := f.Battle
	var text string
	switch figure.Kind {
	case view.BeastPiece:
		return fmt.Sprintf("Any side may move it %d, once a turn. It blocks lines of fire, and attacks only when it goes wild.", b.Rules.BeastSpeed)
	case view.CatapultPiece:
		text = describeType(figure.Type)
	case view.ChariotPiece:
		text = fmt.Sprintf("Speed %d%s; %d of the %d skulls at which it explodes.", figure.Click().Speed, rangeText(figure.Range), figure.Skulls(), b.Rules.Skulls)
	default:
		text = fmt.Sprintf("%s%s; %s left.", words.Capital(clickText(figure.Click())), rangeText(figure.Range), words.Count(figure.Left(view.FrontSection), "click"))
	}
	switch rider := b.Rider(figure); {
	case figure.Captor != 0:
		text += " Captive of " + f.name(figure.Captor) + "."
	case figure.Aboard != 0:
		text += " Aboard " + f.name(figure.Aboard) + "."
	case rider != nil && rider.Captor != 0:
		text += " Holds " + f.name(rider.Piece) + " captive."
	case rider != nil:
		text += " Carries " + f.name(rider.Piece) + "."
	}
	if load := b.Load(figure); load != nil {
		text += " Bears the " + pieceName(load.Kind) + "."
	}
	return text
}

func pieceName(kind data.RarePiece) string { return strings.ReplaceAll(string(kind), "-", " ") }

var effectTexts = map[data.RaidEffect]string{
	data.GainGold:    "Gain {n} gold.",
	data.LoseGold:    "Lose {n} gold.",
	data.TaxGold:     "Gain {n} gold for each settlement that you occupy.",
	data.StealGold:   "Take {n} gold from the richest enemy.",
	data.CheapHire:   "Your next warrior or chariot in this turn costs {n} less.",
	data.CheapWalls:  "Your next walls in this turn cost {n} less.",
	data.FreeWarrior: "A warrior of up to {n} points joins you for nothing.",
	data.MoreAttack:  "Your figures have +{n} attack until your next turn.",
	data.MoreDamage:  "Your warriors and chariots have +{n} damage until your next turn.",
	data.MoreDefence: "Your figures have +{n} defence until your next turn.",
	data.MoreSpeed:   "Your figures have +{n} speed in this turn.",
	data.MoreActions: "Take {actions} more in this turn.",
	data.RestFigures: "Take the tokens off {figures} of yours that have yet to act.",
	data.HealWarrior: "Your worst hurt warrior regains {clicks}.",
	data.HarmEnemy:   "An enemy warrior, chosen by lot, takes {clicks}.",
	data.HarmOwn:     "One of your warriors, chosen by lot, takes {clicks}.",
	data.PlacePiece:  "The {piece} comes on.",
}

// CardText says what a card of either deck does.
func CardText(card *data.RaidCard) string {
	return words.Fill(effectTexts[card.Effect], func(field string) string {
		switch field {
		case "n":
			return fmt.Sprint(card.Amount)
		case "piece":
			return pieceName(card.Piece)
		}
		return words.Count(card.Amount, strings.TrimSuffix(field, "s"))
	})
}
