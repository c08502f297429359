package desk

import (
	"slices"
	"strconv"

	"triban/campaign/view"
	"triban/tui/internal/atlas"
	"triban/tui/internal/claims"
	"triban/tui/internal/describe"
	"triban/tui/internal/history"
	"triban/tui/internal/session"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

// A retinue is what the desk remembers of a faction's stacks, which it knows by their areas.
type retinue struct {
	chosen view.TribanID
	// staying holds the turn for which a stack was told to stay, which leaves it no order.
	staying map[view.TribanID]int
}

func (d *desk) plotting() bool { return d.s.Prompt.Kind == view.AskCrown }

func (d *desk) stacks() []atlas.Stack {
	led, _ := d.s.Led()
	return atlas.Stacks(led)
}

// chosenStack is the index of the stack whose order is next.
func (d *desk) chosenStack() int {
	return max(slices.IndexFunc(d.stacks(), func(s atlas.Stack) bool { return s.Chief().At == d.retinue.chosen }), 0)
}

func (d *desk) chooseStack(index int) {
	if stacks := d.stacks(); len(stacks) > 0 {
		d.retinue.chosen = stacks[(index+len(stacks))%len(stacks)].Chief().At
		d.atlas.Visit(d.retinue.chosen)
	}
}

// awaits reports whether a stack has no order, though the advisers have work for it.
func (d *desk) awaits(stack atlas.Stack) bool {
	return d.retinue.staying[stack.Chief().At] != d.s.World.Turn+1 && d.stackAdvice(stack).Character != 0 &&
		!slices.ContainsFunc(stack.Nobles, func(n view.Noble) bool { return n.Order != nil })
}

func (d *desk) stackAdvice(stack atlas.Stack) view.Advice {
	for _, n := range stack.Nobles {
		if advice := d.adviceFor(n.ID); advice.Character != 0 {
			return advice
		}
	}
	return view.Advice{}
}

func (d *desk) chooseIdleStack() {
	stacks, from := d.stacks(), d.chosenStack()
	for i := range stacks {
		if d.awaits(stacks[(from+i)%len(stacks)]) {
			from += i
			break
		}
	}
	d.chooseStack(from)
}

func (d *desk) idleStacks(among func(view.CharacterID) bool) (names []string) {
	for _, stack := range d.stacks() {
		if d.awaits(stack) && among(d.stackAdvice(stack).Character) {
			names = append(names, stack.Name())
		}
	}
	return names
}

// warInView is the crown war under the cursor, or else the player's, or else any. It is nil in peace.
func (d *desk) warInView() *view.CrownWar {
	if war := d.s.WarAt(d.atlas.Cursor()); war != nil || len(d.s.World.CrownWars) == 0 {
		return war
	}
	if _, war := d.s.Led(); war != nil {
		return war
	}
	return &d.s.World.CrownWars[0]
}

func (d *desk) claimsPage(page claims.Page) func() {
	return func() {
		if war := d.warInView(); war != nil {
			claims.Open(d.s, war, page, d.atlas.Visit)
		}
	}
}

// claimsKeys are there while any realm is in a crown war.
func (d *desk) claimsKeys() []ui.Key {
	if d.warInView() == nil {
		return nil
	}
	label := "crown war"
	if d.plotting() || d.s.CrownOnly() {
		label = "votes"
	}
	return []ui.Key{
		{Press: "v", Label: label, Help: "The crown war: votes, nobles, heirs, parliament, allies and places", Do: d.claimsPage(claims.Votes)},
		{Press: "o", Help: "The nobles of the crown war, and their cards", Do: d.claimsPage(claims.Nobles)},
		{Press: "i", Help: "The two lines of succession", Do: d.claimsPage(claims.Heirs)},
	}
}

func (d *desk) plotKeys(undo ui.Key) []ui.Key {
	ready, playOn := d.s.Ready, d.playOnKey()
	playOn.Label = ""
	keys := []ui.Key{
		{Press: "enter", Label: "order", Help: "Give the chosen stack an order", Do: ready(d.openErrands)},
		{Press: "a", Label: "advice", Help: "Advice for the faction, with its reasons", Do: ready(d.openAdvice)},
		{Press: "n", Label: "end turn", Help: "End the turn", Do: ready(d.endTurn)},
		{Press: "w", Label: "acts", Help: "Cards, heirs, parliament and alliances", Do: ready(d.openIntrigues)},
		playOn, undo,
		{Press: "tab", Help: "Choose the next stack; 1 to 9 order one at once", Do: func() { d.chooseStack(d.chosenStack() + 1) }},
		{Press: "shift+tab", Do: func() { d.chooseStack(d.chosenStack() - 1) }},
		{Press: "p", Help: "Three plans for the turn: pick one, or let a die pick", Do: ready(d.openPlans)},
	}
	for i := range min(len(d.stacks()), 9) {
		keys = append(keys, ui.Key{Press: strconv.Itoa(i + 1), Do: d.orderStack(i)})
	}
	return keys
}

func (d *desk) orderStack(index int) func() {
	return d.s.Ready(func() { d.chooseStack(index); d.openErrands() })
}

const crownExplained = "Nobles fight for a crown. Gather your stacks, take heirs from their towns, and beat your rivals in the field. " +
	"Hold the only living heir, crowned, and you win at once. Otherwise the most votes after the last turn wins."

// factionSeats are the rows of the seats list for every faction.
func (d *desk) factionSeats() (picks []pick) {
	for _, war := range d.s.World.CrownWars {
		for _, f := range war.Factions {
			title := f.Name + " faction"
			p := pick{label: title, note: describe.Seat(f.Seat), sign: text.Swatch(f.Colour), do: func() { d.openSeat(f.ID.String(), title, f.Seat) }}
			if f.Seat != view.ByComputer {
				p.standing = text.Good("yours")
			}
			for _, stack := range atlas.Stacks(&f) {
				p.places = append(p.places, stack.Chief().At)
			}
			picks = append(picks, p)
		}
	}
	return picks
}

// herald stops a ruler whose realm has just fallen into a crown war, or come out of one.
func (d *desk) herald(before *session.Snapshot) {
	_, was := before.Led()
	led, war := d.s.Led()
	if was == nil && war != nil {
		d.app.Open(ui.NewMenu(d.app, "A crown war", ui.Words(text.Plain("The nobles of "+d.s.Realm(war.Realm).Name+" are in arms, and you lead the "),
			text.Strong(led.Name+" faction"), text.Plain(". The realm gives no orders until the war is over. Then you rule it again, whoever wins.")),
			ui.Item{}, ui.Words(text.Plain(crownExplained))))
	}
	if was == nil || war != nil || d.s.World.Over {
		return
	}
	if victory, ok := d.victory(was.Realm); ok && len(victory.Modifiers) > 0 {
		d.app.Open(ui.NewMenu(d.app, "The votes are counted", verdict(victory)...))
	}
}

// victory is the line that ended a realm's crown war in the latest turn.
func (d *desk) victory(realm view.RealmID) (view.Line, bool) {
	for _, l := range slices.Backward(d.s.News) {
		if l.Rule == "crown.victory" && l.Realm == realm && l.Turn >= d.s.World.Turn {
			return l, true
		}
	}
	return view.Line{}, false
}

// verdict tells how a crown war was won, with the count if there was one.
func verdict(victory view.Line) []ui.Item {
	items := []ui.Item{{Line: history.Told(victory), Hang: 2}}
	count := slices.SortedStableFunc(slices.Values(victory.Modifiers), func(a, b view.Modifier) int { return b.Value - a.Value })
	for i, f := range count {
		tone := text.DimTone
		if i == 0 {
			tone, items = text.AccentTone, append(items, ui.Item{})
		}
		items = append(items, ui.Item{Line: text.Line{text.Plain("  " + f.Name)}, Clip: true,
			Right: append(text.Line{text.Plain(text.Count(f.Value, "vote") + " ")}, describe.Bar(f.Value, count[0].Value, 20, tone)...)})
	}
	return items
}
