package pen

import (
	"slices"
	"strconv"
	"strings"

	"triban/campaign"
	"triban/campaign/view"
	"triban/tui/internal/session"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

// OpenHouseRules shows a campaign's house rules, to be changed from now on.
func OpenHouseRules(s *session.Session) {
	read := func(done func([]view.HouseRule)) {
		session.Look(s, func(g *campaign.Game, _ *campaign.Annals) ([]view.HouseRule, error) { return g.HouseRules(), nil }, done)
	}
	read(func(rules []view.HouseRule) {
		ShowHouseRules(s.App, rules, func(key, value string, done func([]view.HouseRule)) {
			write(s, apply(view.Action{Option: view.EditRule, Args: map[string]string{"set": key + "=" + value}}), func() { read(done) })
		})
	})
}

// A Setter changes a house rule, and if that is allowed calls done with the rules as they then are.
type Setter func(key, value string, done func([]view.HouseRule))

// ShowHouseRules opens the settings screen.
func ShowHouseRules(app *ui.App, rules []view.HouseRule, set Setter) {
	h := &house{app: app, set: set, usual: map[string]string{}}
	for _, rule := range campaign.HouseRules() {
		h.usual[rule.Key] = rule.Value
	}
	h.show(rules)
	app.Push(h)
}

// commonest are the rules that players most often want, which head the screen.
var commonest = []string{"play.", "fog.enabled", "news.per_decade", "battle.recover", "resolver."}

var yesOrNo = strings.NewReplacer("true", "yes", "false", "no")

type house struct {
	ui.List
	app    *ui.App
	set    Setter
	rules  []view.HouseRule
	usual  map[string]string
	rows   map[int]view.HouseRule
	sought string
}

func (h *house) show(rules []view.HouseRule) {
	h.rules, h.rows = rules, map[int]view.HouseRule{}
	var items []ui.Item
	heading := ""
	add := func(under string, rule view.HouseRule) {
		if !text.HasAll(rule.Key+" "+rule.Doc, h.sought) {
			return
		}
		if under != heading {
			items, heading = append(items, ui.Title(under)), under
		}
		value := text.Strong(yesOrNo.Replace(rule.Value))
		if rule.Value != h.usual[rule.Key] {
			value = text.Accent("* " + value.Text)
		}
		h.rows[len(items)] = rule
		items = append(items, ui.Item{Line: text.Line{text.Plain(" " + rule.Doc)}, Right: text.Line{value}, Clip: true, Choose: func() { h.ask(rule) }})
	}
	for _, prefix := range commonest {
		for _, rule := range rules {
			if strings.HasPrefix(rule.Key, prefix) && h.sought == "" {
				add("Most often changed", rule)
			}
		}
	}
	for _, rule := range rules {
		table, _, _ := strings.Cut(rule.Key, ".")
		add(text.Capital(table), rule)
	}
	h.Set(items...)
}

// wordsOf gives the words that a rule takes, or nil if it takes a number.
func wordsOf(rule view.HouseRule) []string {
	if _, err := strconv.Atoi(rule.Value); err == nil {
		return nil
	}
	return strings.Split(strings.Replace(rule.Allowed, " or ", ", ", 1), ", ")
}

func (h *house) change(rule view.HouseRule, value string) {
	if value != rule.Value {
		h.set(rule.Key, value, h.show)
	}
}

func (h *house) ask(rule view.HouseRule) {
	words := wordsOf(rule)
	switch {
	case len(words) == 2:
		h.change(rule, words[1-max(slices.Index(words, rule.Value), 0)])
	case words != nil:
		menu := ui.NewMenu(h.app, rule.Key, ui.Words(text.Plain(rule.Doc+".")), ui.Item{})
		for _, word := range words {
			menu.Add(ui.Choice(word, "", func() { h.change(rule, word) }))
		}
		h.app.Open(menu)
	default:
		h.app.Ask(rule.Key, rule.Doc+" ("+rule.Allowed+").", rule.Value, func(typed string) { h.change(rule, strings.TrimSpace(typed)) })
	}
}

func (h *house) Draw(f ui.Frame) {
	const stripRows = 4
	body := f.TitleBar(text.Line{text.Strong(text.Dotted("House rules", h.sought))}, text.Dim("a changed rule has a *")).Column(110)
	rows, strip := body.Above(body.H - stripRows)
	h.List.Draw(rows)
	strip.Rule(0, "")
	if rule, ok := h.rows[h.Cursor()]; ok {
		strip.Inset(1, 0).Paragraphs(1, text.Line{text.Heading(rule.Key), text.Dim(yesOrNo.Replace("  " + rule.Allowed + "; as written, " + h.usual[rule.Key]))},
			text.Line{text.Plain(rule.Doc + ".")})
	} else {
		strip.Print(1, 1, text.Plain("No house rule has those words."))
	}
}

func (h *house) Keys() []ui.Key {
	search := func() {
		h.app.Ask("Search the house rules", "Words to find, or nothing for every rule.", h.sought, func(words string) {
			h.sought = words
			h.show(h.rules)
			h.Select(0)
		})
	}
	restore := func() {
		if rule, ok := h.rows[h.Cursor()]; ok {
			h.change(rule, h.usual[rule.Key])
		}
	}
	return append(h.List.Keys("change"), ui.Key{Press: "/", Label: "search", Help: "Find the rules that have some words", Do: search},
		ui.Key{Press: "r", Label: "as written", Help: "Put the rule back as it is written", Do: restore}, h.app.BackKey())
}
