package desk

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"triban/campaign"
	"triban/campaign/view"
	"triban/save"
	"triban/tui/internal/describe"
	"triban/tui/internal/session"
	"triban/tui/internal/tabletop"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

// encounter is the screen on which armies meet.
type encounter struct {
	view.Encounter
	s       *session.Session
	options []view.Option
	choices ui.List
	musters [2]ui.List
	// ground and odds are empty until they have been found, and stop ends the search.
	ground view.Board
	odds   view.BattleOdds
	stop   context.CancelFunc
}

// Rehearsals is how many times the generals fight a battle to find its odds.
var Rehearsals = 200

// mannerKeys choose how a battle is fought.
var mannerKeys = map[string]string{view.Watch: "w", view.Command: "c", view.Table: "t", view.Pick: "p"}

// PresentBattle shows why and where armies have met, both sides, the odds and the options.
func PresentBattle(s *session.Session) {
	e := &encounter{s: s}
	if s.Encounter != nil {
		e.Encounter = *s.Encounter
	}
	e.options = slices.DeleteFunc(slices.Clone(s.Prompt.Options), func(o view.Option) bool { return o.General || o.ID == view.Report })
	e.listOptions(false)
	for i, side := range e.sides() {
		e.musters[i].Set(muster(e.s.World.Words, side)...)
	}
	s.App.Push(e)
	e.rehearse()
}

func (e *encounter) sides() []view.Side {
	return e.Setup.Sides[:min(len(e.Setup.Sides), len(e.musters))]
}

// listOptions gives each option a row and, if noted, its note beneath.
func (e *encounter) listOptions(noted bool) {
	var items []ui.Item
	for _, option := range e.options {
		item := ui.Item{Line: text.Line{text.Heading(text.Pad(mannerKeys[option.ID], 2)), text.Strong(option.Label)}, Clip: true, Choose: func() { e.choose(option) }}
		if option.Barred != "" {
			item.Line = text.Line{text.Dim("× " + option.Label)}
		}
		if len(e.s.Advice) > 0 && e.s.Advice[0].Action.Option == option.ID && (e.s.Prompt.Realm != 0 || e.s.Prompt.Faction != 0) {
			item.Right = text.Line{text.Good("advised")}
		}
		if noted {
			item.Below = text.Line{text.Dim(sentence(cmp.Or(option.Barred, option.Note)))}
		}
		items = append(items, item)
	}
	e.choices.Set(items...)
}

// choose asks which side or which battle, where an option needs to know.
func (e *encounter) choose(option view.Option) {
	send := func(args map[string]string) {
		e.s.Ready(func() {
			e.s.App.Back()
			e.s.Play(view.Action{Option: option.ID, Args: args})
		})()
	}
	switch {
	case option.Barred != "":
		e.s.App.Say(sentence(option.Barred))
	case len(option.Args) == 0 || option.ID == view.Table && (e.hexed() || e.Setup.Raid != nil): // only a field battle has a programmed enemy
		send(nil)
	default:
		arg, menu := option.Args[0], ui.NewMenu(e.s.App, option.Label)
		for _, choice := range arg.Choices {
			menu.Add(ui.Choice(choice.Label, sentence(choice.Note), func() { send(map[string]string{arg.Name: choice.ID}) }))
		}
		if option.ID != view.Pick && e.defends() {
			menu.Select(1)
		}
		e.s.App.Open(menu)
	}
}

func (e *encounter) defends() bool {
	if faction := e.s.Prompt.Faction; faction != 0 {
		return len(e.Setup.Sides) > 1 && e.Setup.Sides[1].Faction == faction
	}
	return e.s.Prompt.Realm != 0 && len(e.Setup.Sides) > 1 && e.Setup.Sides[1].Realm == e.s.Prompt.Realm
}

// rehearse finds the ground, and then has the generals fight on it for the odds.
func (e *encounter) rehearse() {
	type preparation struct {
		ground    view.Board
		rehearsal *campaign.Rehearsal
	}
	ctx, stop := context.WithCancel(context.Background())
	e.stop = stop
	setup := e.Setup
	session.Use(e.s, func(file *save.Campaign) (p preparation, err error) {
		err = file.Read(func(g *campaign.Game, _ campaign.History) error {
			p.ground, _ = g.Ground(setup)
			p.rehearsal, _ = g.Rehearsal(setup.ID)
			return nil
		})
		return p, err
	}, func(p preparation, _ error) {
		// If either step fails, the rulers' estimate stays.
		if e.ground = p.ground; p.rehearsal != nil {
			ui.Work(e.s.App, func() (view.BattleOdds, error) { return p.rehearsal.Odds(ctx, Rehearsals) }, func(odds view.BattleOdds, _ error) { e.odds = odds })
		}
	})
}

func (e *encounter) Leave() { e.stop() }

// Attend goes if a change of habits has left the battle to the computer.
func (e *encounter) Attend() {
	if p := e.s.Prompt; p.Kind != view.AskBattle || p.Battle != e.Setup.ID {
		e.s.App.GiveWay()
	}
}

// muster lists a side's commander and units.
func muster(words view.Words, side view.Side) []ui.Item {
	leader := ui.Words(text.Dim("No commander"))
	if c := side.Commander; c != nil {
		leader = ui.Item{Line: text.Line{text.Strong("★ " + c.Name + " "), text.Dim(text.Dotted(words.Say(string(c.Type)), text.Join(c.Traits)))}, Clip: true}
		if points := c.Hero.Profile.Points; points > 0 {
			leader.Right = text.Line{text.Dim(fmt.Sprint(points))}
		}
	}
	items := []ui.Item{leader}
	if len(side.Nobles) > 0 {
		items = nobles(side)
	}
	for _, unit := range side.Units {
		worth := fmt.Sprint(unit.Profile.Points)
		if len(side.Nobles) > 0 && side.Commander == nil {
			worth = strings.ToLower(unit.Profile.Name)
		}
		items = append(items, ui.Item{Line: describe.Unit(unit), Right: text.Line{text.Dim(worth)}, Clip: true})
	}
	return items
}

// nobles lists those who lead a side in a lore battle, each above his heirs.
func nobles(side view.Side) []ui.Item {
	var items []ui.Item
	for _, noble := range side.Nobles {
		var cards []string
		for _, card := range noble.Cards {
			cards = append(cards, card.Name)
		}
		items = append(items, ui.Item{Line: text.Line{text.Strong("★ " + noble.Name + " "), text.Dim(text.Join(cards))}, Clip: true})
		for _, heir := range noble.Heirs {
			house := heir.House
			if heir.Crowned {
				house += ", crowned"
			}
			items = append(items, ui.Item{Line: text.Line{text.Accent("  ♚ " + heir.Name + " "), text.Dim(house)}, Clip: true})
		}
	}
	return items
}

func (e *encounter) hexed() bool { return e.Setup.Resolver == view.LoreResolver }

// swatch is a side's sign, in the colour that it will have on the board.
func (e *encounter) swatch(side int) text.Span {
	if e.hexed() {
		return tabletop.SwatchOn(&view.Board{Grid: view.HexGrid}, side)
	}
	return tabletop.Swatch(side)
}

// camp gives a side's flags to win and its War Council, once the ground has been found.
func (e *encounter) camp(side int) text.Line {
	if side >= len(e.ground.Sides) {
		return nil
	}
	camp := e.ground.Sides[side].Camp
	council := tabletop.Council(camp.Council)
	if slices.ContainsFunc(e.ground.Pieces, func(p view.Piece) bool { return p.Side == side && p.Waiting }) {
		if council += ", towns' choice"; camp.Council == (view.Council{}) {
			council = "a council from its towns"
		}
	}
	return text.Line{text.Accent(fmt.Sprintf("Needs ⚑ %d", camp.FlagsToWin)), text.Plain(" · " + council)}
}

func (e *encounter) Draw(f ui.Frame) {
	const oddsRows = 2
	heads, leastBelow := 1, 8
	if e.hexed() {
		heads, leastBelow = 2, view.HexRows
	}
	setting := text.Dotted(text.Capital(e.Setup.Terrain), string(e.ground.Weather), text.Capital(e.s.World.Today()))
	body := f.TitleBar(text.Line{text.Strong("Armies meet at " + e.Setup.Place)}, text.Plain(setting)).Column(130)
	gap := body.H / roomy
	y := body.Inset(1, 0).Paragraphs(gap, text.Line{text.Plain(cmp.Or(e.Why, e.s.Prompt.Question) + " "), text.Accent(e.Stakes)}) + gap
	units := max(e.musters[0].Len(), e.musters[1].Len())
	sides := body.Part(0, y, body.W, min(units+heads, body.H-y-oddsRows-1-leastBelow-12*gap))
	for i, side := range e.sides() {
		e.drawSide(sides.Part(i*sides.W/2, 0, sides.W/2, sides.H), i, side)
	}
	y += sides.H + gap
	e.drawOdds(body.Part(1, y, body.W-2, oddsRows))
	y += oddsRows + gap
	body.Rule(y, "")
	_, below := body.Above(y + 1)
	e.drawChoices(below)
}

// drawChoices shows the options beside the ground. Where there is little room, only the one under the cursor has its note.
func (e *encounter) drawChoices(f ui.Frame) {
	width := e.drawGround(f)
	noted := f.H >= 3*len(e.options)
	e.listOptions(noted)
	left := f.Part(0, 0, f.W-width-2, f.H)
	list, notes := left.Above(min(e.choices.Height(left.W), f.H-1))
	e.choices.Draw(list)
	note := e.ground.Aim
	if option := e.options[e.choices.Cursor()]; !noted {
		note = cmp.Or(sentence(cmp.Or(option.Barred, option.Note)), note)
	}
	notes.Inset(1, 0).Paragraphs(min(notes.H/4, 1), text.Line{text.Dim(note)})
}

// drawGround pictures the table at the right of a frame, with its legend if there is room, and returns its width.
func (e *encounter) drawGround(f ui.Frame) int {
	if e.ground.Depth <= 0 {
		return 0
	}
	legend := min(f.H/14, 1)
	width := min(2*(f.H-legend)*int(e.ground.Width)/int(e.ground.Depth), f.W*11/20)
	rows := tabletop.Rows(e.ground, width)
	if e.hexed() {
		width, rows = tabletop.HexRoom(f.W*11/20, f.H-legend)
	}
	picture := f.Part(f.W-width-1, 0, width, f.H)
	tabletop.Draw(picture.Part(0, 0, width, rows), e.ground)
	picture.Print(0, rows, tabletop.Legend(e.ground)...)
	return width
}

func (e *encounter) drawSide(f ui.Frame, index int, side view.Side) {
	head, role := f.Row(0).Inset(1, 0), [...]string{" attacks", " defends"}[index]
	worth := fmt.Sprintf("%s · %d", text.Count(len(side.Units), "unit"), side.Points())
	if e.Setup.Raid != nil {
		worth = fmt.Sprint(side.Purse, " gold")
	}
	head = head.Part(0, 0, head.PrintRight(0, text.Plain(worth))-1, 1)
	title := text.Line{e.swatch(index), text.Strong(side.Name), text.Plain(role)}
	if yours := text.Plain(" (yours)"); side.Realm != 0 && side.Faction == 0 && e.s.Owns(side.Realm) && title.Width()+text.Width(yours.Text) <= head.W {
		title = append(title, yours)
	}
	head.Print(0, 0, title...)
	f.Row(0).Highlight(f.Theme.Bar)
	_, list := f.Above(1)
	if e.hexed() {
		list.Inset(1, 0).Print(0, 0, e.camp(index)...)
		_, list = list.Above(1)
	}
	e.musters[index].Draw(list)
}

// drawOdds shows the attacker's chance from the left and the defender's from the right, each above its losses.
func (e *encounter) drawOdds(f ui.Frame) {
	odds := e.odds
	middle := fmt.Sprintf("draws %d", odds.Draw)
	if odds.Fought == 0 {
		odds.Attacker, odds.Defender, middle = e.Chance, 100-e.Chance, "The rulers' guess, while the generals try it out…"
	} else {
		f.Print(0, 1, text.Plain(losses(odds.Losses[0], e.Setup.Sides[0], f.W)))
		f.PrintRight(1, text.Plain(losses(odds.Losses[1], e.Setup.Sides[1], f.W)))
	}
	f.PrintCentre(1, text.Dim(middle))
	left := f.Print(0, 0, e.swatch(0), text.Strong(fmt.Sprintf("wins %d in 100 ", odds.Attacker)))
	width := max(f.PrintRight(0, text.Plain(" "), e.swatch(1), text.Strong(fmt.Sprintf("wins %d in 100", odds.Defender)))-left, 0)
	won, undefeated := width*odds.Attacker/100, width*(odds.Attacker+odds.Draw)/100
	f.Print(left, 0, text.Span{Text: strings.Repeat("█", won), Tone: e.swatch(0).Tone}, text.Dim(strings.Repeat("·", undefeated-won)),
		text.Span{Text: strings.Repeat("▒", width-undefeated), Tone: e.swatch(1).Tone})
}

func losses(l view.Losses, side view.Side, width int) string {
	words := fmt.Sprintf("loses %.1f units", l.Units)
	switch {
	case len(side.Units) == 0 && side.Commander != nil:
		return fmt.Sprintf("★ falls %d%%", l.Commander)
	case len(side.Units) == 0:
		return ""
	case side.Commander == nil:
		return words
	case width >= 110:
		return fmt.Sprintf("%s; ★ killed or taken %d in 100", words, l.Commander)
	}
	return fmt.Sprintf("%s, ★ falls %d%%", words, l.Commander)
}

func (e *encounter) Keys() []ui.Key {
	left, right := e.musters[0].ReadOnKey(), e.musters[1].ReadOnKey()
	more := ui.Key{Press: "space", Help: "Show the rest of the units", Do: func() { left.Do(); right.Do() }}
	if left.Label != "" || right.Label != "" {
		more.Label = "more units"
	}
	keys := append(e.choices.Keys("choose"), more)
	for _, option := range e.options {
		if key, ok := mannerKeys[option.ID]; ok {
			keys = append(keys, ui.Key{Press: key, Help: option.Label, Do: func() { e.choose(option) }})
		}
	}
	habits := habitsKey(e.s)
	habits.Label = "habits"
	return append(append(keys, questionKeys(e.s)...), habits)
}

func (e *encounter) Explain() string {
	return "The odds come from the generals fighting this battle many times over, on this ground, with dice that are not the campaign's. " +
		"Losses are the mean number of units gone for good, and the chance that the commander is killed or taken."
}
