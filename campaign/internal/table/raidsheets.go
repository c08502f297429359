package table

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"triban/campaign/internal/raid"
	"triban/campaign/internal/words"
	"triban/campaign/view"
	"triban/data"
)

// dials gives a figure's range, and its clicks from the unhurt one on.
func dials(w *data.Warrior) string {
	var parts []string
	if w.Range > 0 {
		parts = append(parts, "range "+strconv.Itoa(w.Range))
	}
	for i, dial := range w.Dials {
		if parts = append(parts, clicks(dial)); len(w.Dials) > 1 {
			parts[len(parts)-1] = view.ChariotSection(i).String() + ": " + parts[len(parts)-1]
		}
	}
	return strings.Join(parts, "; ")
}

// clicks numbers a dial's clicks, and gives a run of like ones once: "1–3: 8/9/17/2 armour › 4: 7/9/16/2".
func clicks(dial data.Dial) string {
	var runs []string
	for first, next := 0, 1; first < len(dial); next++ {
		if next == len(dial) || dial[next] != dial[first] {
			runs, first = append(runs, span(first+1, next)+": "+strings.Replace(dial[first].String(), " ", "/", 3)), next
		}
	}
	return strings.Join(runs, " › ")
}

func forHire(title string, warriors []data.Warrior) view.Sheet {
	sheet := view.Sheet{Title: title, Rows: [][]string{{"For hire", "Gold", "Dial, by click: speed/attack/defence/damage"}}}
	for i := range warriors {
		sheet.Rows = append(sheet.Rows, []string{warriors[i].Name, strconv.Itoa(warriors[i].Points), dials(&warriors[i])})
	}
	return sheet
}

// hiring lists the factions that have a settlement on the ground.
func (b *Battle) hiring(board *view.Board) (sheets []view.Sheet) {
	for _, faction := range b.Box.Factions {
		if slices.ContainsFunc(board.Raid.Settlements, func(s view.Settlement) bool { return s.People == faction.People }) {
			sheets = append(sheets, forHire(faction.Name, faction.Warriors))
		}
	}
	if b.plays(data.ChariotsOption) {
		sheets = append(sheets, forHire("Chariots", b.Box.Chariots))
	}
	return sheets
}

func (b *Battle) plays(option data.RaidOption) bool {
	return slices.Contains(b.Setup.Raid.Options, option)
}

// options is a reminder of the numbers. The rules have the rest.
func (b *Battle) options() []view.Sheet {
	n := b.Rules.Raid
	sheet := view.Sheet{Title: "In play", Text: []string{
		fmt.Sprintf("A turn: gain gold, draw a card, buy, and take up to %s (%d in the very first turn). An attack is 2D6 plus attack, against defence. A fort costs %d gold, and a castle %d more.",
			words.Count(n.Actions, "action"), max(n.Actions-n.Handicap, 1), n.Fort, n.Castle)}}
	notes := map[data.RaidOption]string{
		data.MinesOption: "Mines: nobody is hired at one.",
		data.BeastOption: fmt.Sprintf("The beast: either side may spend an action to move it, at speed %d. Gone wild, it has speed %d, attack %d and damage %d.",
			n.BeastSpeed, n.WildSpeed, n.WildAttack, n.WildDamage),
		data.CatapultOption: fmt.Sprintf("The catapult: %d gold, speed %d, range %d, attack %d. A hit deals a D6 less %d.",
			n.Catapult, n.CatapultSpeed, n.CatapultRange, n.CatapultAttack, n.CatapultLess),
		data.ChariotsOption: fmt.Sprintf("Chariots: each is 2 squares by 3, may carry a passenger, and explodes at %d skulls.", n.Skulls),
	}
	for _, option := range b.Setup.Raid.Options {
		if notes[option] != "" {
			sheet.Text = append(sheet.Text, notes[option])
		}
	}
	sheet.Text = append(sheet.Text, "The whole of the rules is under Raids in the manual, or use your own.")
	return []view.Sheet{sheet}
}

var (
	packSuits = map[data.Suit]string{data.GoldSuit: "♦", data.HiringSuit: "♣", data.TrickSuit: "♠", data.ChanceSuit: "♥"}
	packRanks = strings.Fields("A 2 3 4 5 6 7 8 9 10 J Q K")
)

// decks sets out the cards so that a pack of playing cards and some dice can stand in for them.
func (b *Battle) decks() []view.Sheet {
	conquest := view.Sheet{Title: "The Conquest deck", Rows: [][]string{{"Card", "Name", "Effect"}},
		Text: []string{"Use a pack of playing cards. Diamonds and hearts are obeyed at once; clubs and spades are held until they are played."}}
	dealt := map[data.Suit]int{}
	for _, card := range b.Box.Conquest {
		first := dealt[card.Suit]
		dealt[card.Suit] += card.Copies
		conquest.Rows = append(conquest.Rows, []string{packSuits[card.Suit] + " " + ranks(first, dealt[card.Suit]-1), card.Name, raid.CardText(&card)})
	}
	if b.plays(data.BeastOption) {
		conquest.Text = append(conquest.Text, "Add one marked card for Beast Gone Wild.")
	}
	if !b.plays(data.RareCardsOption) {
		return []view.Sheet{conquest}
	}
	rare, count := view.Sheet{Title: "The rare cards", Rows: [][]string{{"Score", "Name", "Effect"}}}, 0
	for _, card := range b.Box.Rare {
		rare.Rows = append(rare.Rows, []string{span(count+1, count+card.Copies), card.Name, raid.CardText(&card)})
		count += card.Copies
	}
	rare.Text = []string{fmt.Sprintf("Add %s to the pack. When one is drawn, throw for a number from 1 to %d.", words.Count(b.Rules.Raid.RareCards, "joker"), count)}
	return []view.Sheet{conquest, rare}
}

// ranks names the playing cards from one place in a suit to another. A scenario's longer suit runs on in numbers.
func ranks(first, last int) string {
	name := func(at int) string {
		if at < len(packRanks) {
			return packRanks[at]
		}
		return strconv.Itoa(at + 1)
	}
	if first == last {
		return name(first)
	}
	return name(first) + "–" + name(last)
}
