package history

import (
	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	tables "github.com/yuin/goldmark/extension/ast"
	source "github.com/yuin/goldmark/text"

	"triban/campaign"
	"triban/campaign/view"
	"triban/tui/internal/session"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

func findRule(rules []view.Rule, id view.RuleID) view.Rule {
	for _, rule := range rules {
		if rule.ID == id {
			return rule
		}
	}
	return view.Rule{ID: id, Title: "The rule"}
}

// OpenRule shows one rule, with this campaign's numbers.
func OpenRule(s *session.Session, id view.RuleID) {
	session.Look(s, func(g *campaign.Game, _ *campaign.Annals) (view.Rule, error) { return findRule(g.Rules(), id), nil },
		func(rule view.Rule) { s.App.Open(newSheet(s.App, "The rule", ruleItems(rule))) })
}

// OpenRules shows every rule, with this campaign's numbers.
func OpenRules(s *session.Session) {
	session.Look(s, func(g *campaign.Game, _ *campaign.Annals) ([]view.Rule, error) { return g.Rules(), nil },
		func(rules []view.Rule) { ShowRules(s.App, rules) })
}

// ShowRules shows a book of rules that can be searched.
func ShowRules(app *ui.App, rules []view.Rule) {
	book := &rulebook{app: app, rules: rules}
	book.filter("")
	app.Push(book)
}

type rulebook struct {
	app            *ui.App
	rules          []view.Rule
	index, reading ui.List
	sought         string
}

func (b *rulebook) filter(words string) {
	var items []ui.Item
	shown, section := map[int]view.Rule{}, ""
	for _, rule := range b.rules {
		if !text.HasAll(string(rule.ID)+" "+rule.Title+" "+rule.Text, words) {
			continue
		}
		if rule.Section != section {
			items, section = append(items, ui.Title(rule.Section)), rule.Section
		}
		shown[len(items)] = rule
		items = append(items, ui.Item{Line: text.Line{text.Plain(" " + rule.Title)}, Clip: true, Choose: func() {}})
	}
	if len(items) == 0 {
		b.app.Say("No rule has those words.")
		return
	}
	b.sought = words
	b.index.Moved = func() { b.reading = ui.List{}; b.reading.Set(ruleItems(shown[b.index.Cursor()])...) }
	b.index.Set(items...)
	b.index.Select(0)
	b.index.Moved()
}

func (b *rulebook) Draw(f ui.Frame) {
	body := f.TitleBar(text.Line{text.Strong(text.Dotted("The rules", b.sought))}).Column(130)
	left, right := body.Beside(min(body.W/3+2, 38))
	b.index.Draw(left)
	b.reading.Draw(right.Part(1, 1, right.W-1, right.H-1))
}

func (b *rulebook) Keys() []ui.Key {
	search := func() { b.app.Ask("Search the rules", "Words to find, or nothing for every rule.", b.sought, b.filter) }
	return append(b.index.Keys(""), ui.Key{Press: "/", Label: "search", Help: "Find the rules that have some words", Do: search},
		b.reading.ReadOnKey(), b.app.BackKey())
}

func ruleItems(rule view.Rule) []ui.Item {
	src := []byte(rule.Text)
	document := goldmark.New(goldmark.WithExtensions(extension.Table)).Parser().Parse(source.NewReader(src))
	items := []ui.Item{ui.Words(text.Heading(rule.Title), text.Dim("  "+string(rule.ID)))}
	for block := range children(document) {
		if block.PreviousSibling() != nil {
			items = append(items, ui.Item{})
		}
		items = append(items, blockItems(block, src)...)
	}
	return items
}

func children(n ast.Node) func(func(ast.Node) bool) {
	return func(yield func(ast.Node) bool) {
		for child := n.FirstChild(); child != nil && yield(child); {
			child = child.NextSibling()
		}
	}
}

// blockItems shows a list or a table as one item a row, since either must wrap.
func blockItems(block ast.Node, src []byte) []ui.Item {
	if block.Kind() != ast.KindList && block.Kind() != tables.KindTable {
		return []ui.Item{ui.Words(inline(block, src, text.PlainTone)...)}
	}
	var items []ui.Item
	for row := range children(block) {
		sign, tone := "• ", text.PlainTone
		if row.Kind() == tables.KindTableHeader {
			sign, tone = "  ", text.DimTone
		}
		items = append(items, ui.Item{Line: append(text.Line{text.Dim(sign)}, inline(row, src, tone)...), Hang: 2})
	}
	return items
}

func inline(n ast.Node, src []byte, tone text.Tone) text.Line {
	var line text.Line
	switch n := n.(type) {
	case *ast.Text:
		words := string(n.Value(src))
		if n.SoftLineBreak() {
			words += " "
		}
		return text.Line{{Text: words, Tone: tone}}
	case *ast.Emphasis:
		tone = text.StrongTone
	case *ast.CodeSpan:
		tone = text.AccentTone
	case *tables.TableCell:
		if n.PreviousSibling() != nil {
			line = text.Line{text.Dim(" · ")}
		}
	}
	for child := range children(n) {
		line = append(line, inline(child, src, tone)...)
	}
	return line
}
