package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"triban/campaign/view"
	"triban/cmd/triban/internal/page"
)

// A Situation is what the player faces, and the news that led to it.
type Situation struct {
	Path      string
	World     view.World
	Prompt    view.Prompt
	Advice    []view.Advice
	Plans     []view.Plan
	Encounter *view.Encounter
	// Odds are the encounter's, if they have been found.
	Odds *view.BattleOdds
	News []view.Line
}

func (now *Situation) command(verb, rest string) string {
	return page.Join(" ", "triban", verb, page.Quote(now.Path), rest)
}

func (now *Situation) heading() string {
	w := &now.World
	if f, war := factionOf(w, now.Prompt.Faction); war != nil {
		return page.Join(" · ", "The "+f.Name+" faction", when(w), page.Count(war.TurnsLeft, "turn")+" left", page.Count(f.Votes, "vote"))
	}
	realm, ok := w.Realm(now.Prompt.Realm)
	if !ok {
		return page.Capital(when(w))
	}
	cards := ""
	if realm.TradeCards != nil {
		cards = w.Words.Say(page.Count(*realm.TradeCards, "trade card"))
	}
	return page.Join(" · ", realm.Title, when(w), cards)
}

// question leaves off the date, which the heading has.
func (now *Situation) question() string {
	if _, asked, found := strings.Cut(now.Prompt.Question, " left. "); found && now.Prompt.Kind == view.AskCrown {
		return asked
	}
	return strings.TrimPrefix(now.Prompt.Question, page.Capital(now.World.Today())+". ")
}

// Ordering reports whether a prompt is for the orders of a realm or a faction.
func Ordering(prompt view.Prompt) bool {
	return prompt.Kind == view.AskOrders || prompt.Kind == view.AskCrown
}

// Waiting says in a few lines what decision waits.
func Waiting(p *page.Page, now *Situation) {
	p.Heading(now.heading())
	p.Linef("%s", now.question())
	if Ordering(now.Prompt) {
		p.Table(orderTable(now))
	}
	p.Linef("For the options, run: %s", now.command("prompt", ""))
}

// Step tells what came of an action. While orders are being drafted it only repeats them.
func Step(p *page.Page, now *Situation, drafting bool) {
	news(p, now.World.Calendar, slices.DeleteFunc(slices.Clone(now.News), func(line view.Line) bool { return !Newsworthy(line) }))
	if !drafting {
		Prompt(p, now)
		return
	}
	p.Section(now.heading(), orderTable(now))
	p.Linef("When the orders are ready, run: %s", now.command("do", view.EndTurn))
}

func orderTable(now *Situation) *page.Table {
	if f, war := factionOf(&now.World, now.Prompt.Faction); war != nil {
		return errandTable(&now.World, f)
	}
	var t page.Table
	realm, ok := now.World.Realm(now.Prompt.Realm)
	if !ok {
		return &t
	}
	for i := range realm.Characters {
		c := &realm.Characters[i]
		t.Row(c.ID, c.Name, now.World.Words.Say(string(c.Type)), doing(c))
	}
	for _, enemy := range realm.Declaring {
		t.Row("", realm.Name, "", "will declare war on "+realmName(&now.World, enemy))
	}
	return &t
}

func doing(c *view.Character) string {
	order := ""
	if c.Order != nil {
		order = c.Order.Text
	}
	return cmp.Or(c.Absent, order, only(c.Handed, "is left to the computer"), "has no order")
}

// Prompt gives the decision, the advice and the options. Characters' orders are only named.
func Prompt(p *page.Page, now *Situation) {
	p.Heading(now.heading())
	p.Linef("%s", now.question())
	if now.Encounter != nil {
		encounter(p, now.Encounter, now.Prompt.Question)
		battleOdds(p, now)
	}
	var options page.Table
	var orders []view.Option
	for _, option := range now.Prompt.Options {
		if Ordering(now.Prompt) && option.Character != 0 {
			orders = append(orders, option)
		} else {
			options.Row(usage(option), describe(option))
		}
	}
	if len(orders) > 0 {
		p.Gap()
		p.Table(orderTable(now))
	}
	advice(p, now.Advice)
	p.Section("Options", &options)
	orderKinds(p, now, orders)
	p.Gap()
	p.Linef("To answer, run: %s", now.command("do", "OPTION"))
}

func advice(p *page.Page, all []view.Advice) {
	var t page.Table
	for _, a := range all {
		t.Row(a.Action, sentences(a.Label, a.Why))
	}
	p.Section("Advice", &t)
}

// orderKinds names each order that is open to any character, once.
func orderKinds(p *page.Page, now *Situation, orders []view.Option) {
	var kinds []string
	for _, option := range orders {
		if _, kind, _ := strings.Cut(option.ID, "."); option.Barred == "" && !slices.Contains(kinds, kind) {
			kinds = append(kinds, kind)
		}
	}
	if len(kinds) == 0 {
		return
	}
	example := orders[max(0, slices.IndexFunc(orders, func(o view.Option) bool { return o.Barred == "" && len(o.Args) > 0 }))]
	p.Heading(fmt.Sprintf("Orders, given as %s", usage(example)))
	p.Hang("  ", page.List(kinds))
	p.Hang("  ", fmt.Sprintf("For what they do, run: %s", now.command("prompt", example.Character.String())))
	p.Hang("  ", fmt.Sprintf("For targets and odds, run: %s", now.command("prompt", example.ID)))
}

// usage gives an option with the arguments that it needs.
func usage(option view.Option) string {
	words := []string{option.ID}
	for _, arg := range option.Args {
		if !arg.Optional {
			words = append(words, arg.Name+"="+placeholder(arg))
		}
	}
	return strings.Join(words, " ")
}

func placeholder(arg view.Arg) string {
	switch arg.Kind {
	case view.ArgTriban, view.ArgRealm, view.ArgCharacter, view.ArgUnit:
		return "ID"
	case view.ArgCount, view.ArgInches, view.ArgDegrees:
		return "N"
	}
	if ids := page.Each(arg.Choices, func(c view.Choice) string { return c.ID }); len(ids) > 0 && len(ids) <= 3 {
		return strings.Join(ids, "|")
	}
	return strings.ToUpper(string(arg.Kind))
}

func describe(option view.Option) string {
	return sentences(option.Label, cmp.Or(prefixed("Not now: ", option.Barred), option.Note))
}

// sentences joins parts, each as a sentence.
func sentences(parts ...string) string {
	return page.Join(" ", page.Each(parts, func(part string) string {
		if part == "" || strings.ContainsAny(part[len(part)-1:], ".?!") {
			return page.Capital(part)
		}
		return page.Capital(part) + "."
	})...)
}

// Options lists some options in full. One alone comes with all that its arguments can be.
func Options(p *page.Page, now *Situation, options []view.Option) {
	var t page.Table
	for _, option := range options {
		t.Row(usage(option), describe(option))
	}
	p.Section(now.heading(), &t)
	if len(options) > 1 {
		return
	}
	for _, arg := range options[0].Args {
		argument(p, arg)
	}
	if options[0].ID == view.TakePlan || options[0].ID == view.RollPlan {
		plans(p, now.Plans)
	}
}

func argument(p *page.Page, arg view.Arg) {
	p.Heading(page.Join(" ", arg.Name+"="+placeholder(arg), only(arg.Optional, "(optional)"),
		only(arg.Max > 0, fmt.Sprintf("from %d to %d", arg.Min, arg.Max))) + prefixed(": ", arg.Label))
	var t page.Table
	for _, barred := range []bool{false, true} {
		for _, choice := range arg.Choices {
			if barred == (choice.Barred != "") {
				t.Row(choice.ID, only(choice.Label != choice.ID, choice.Label), cmp.Or(prefixed("Not now: ", choice.Barred), choice.Note))
			}
		}
	}
	p.Table(&t)
}

func plans(p *page.Page, all []view.Plan) {
	for i, plan := range all {
		p.Heading(fmt.Sprintf("Plan %d: %s", i+1, plan.Name))
		for _, order := range plan.Orders {
			p.Hang("  ", sentences(order.Label, order.Why))
		}
	}
}

func encounter(p *page.Page, e *view.Encounter, question string) {
	p.Gap()
	p.Linef("%s", sentences(only(!strings.Contains(question, e.Why), e.Why), e.Stakes))
	Sides(p, e.Setup)
}

func battleOdds(p *page.Page, now *Situation) {
	odds := now.Odds
	if p.Gap(); odds == nil {
		p.Linef("The rulers put the attacker's chance at %d%%.", now.Encounter.Chance)
		return
	}
	p.Linef("In %d trial battles on this ground the attacker won %d%% and the defender %d%%, and %d%% were drawn.", odds.Fought, odds.Attacker, odds.Defender, odds.Draw)
	for side, losses := range odds.Losses {
		switch s, raid := now.Encounter.Setup.Sides[side], now.Encounter.Setup.Raid != nil; {
		case raid && s.Commander != nil:
			p.Linef("  %s of %s is killed or taken in %d%%.", s.Commander.Name, s.Name, losses.Commander)
		case raid:
		case s.Commander != nil:
			p.Linef("  %s loses %.1f units on average, and %s is killed or taken in %d%%.", s.Name, losses.Units, s.Commander.Name, losses.Commander)
		case s.Realm != 0 && s.Faction == 0:
			p.Linef("  %s loses %.1f units on average.", s.Name, losses.Units)
		}
	}
}
