package book

import (
	"bufio"
	"html"
	"net/url"
	"regexp"
	"strings"
	"sync"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	extended "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	rendered "github.com/yuin/goldmark/renderer/html"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// deepest is how far quotes, lists and marks may nest. Whatever lies deeper is kept at that depth.
const deepest = 8

// markdown is CommonMark with tables and struck text, but with no parser of HTML, which therefore stays text.
var markdown = sync.OnceValue(func() parser.Parser {
	without := func(parsers []util.PrioritizedValue, unwanted any) (kept []util.PrioritizedValue) {
		for _, p := range parsers {
			if p.Value != unwanted {
				kept = append(kept, p)
			}
		}
		return kept
	}
	return goldmark.New(
		goldmark.WithParser(parser.NewParser(
			parser.WithBlockParsers(without(parser.DefaultBlockParsers(), parser.NewHTMLBlockParser())...),
			parser.WithInlineParsers(without(parser.DefaultInlineParsers(), parser.NewRawHTMLParser())...),
			parser.WithParagraphTransformers(parser.DefaultParagraphTransformers()...))),
		goldmark.WithExtensions(extension.Table, extension.Strikethrough),
	).Parser()
})

// Prose reads the player's Markdown. A picture in it becomes a link, so that no page fetches
// anything, and a link that leads anywhere but to the web or to mail becomes text.
func Prose(source string) []Block {
	p := prose(Legible(source))
	return p.blocks(markdown().Parse(text.NewReader(p)), 0)
}

// prose is the source that a tree of Markdown points into.
type prose []byte

func (p prose) blocks(parent ast.Node, depth int) (blocks []Block) {
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		if block := p.leaf(node); block != nil {
			blocks = append(blocks, block)
		} else if list, ok := node.(*ast.List); ok && depth < deepest {
			blocks = append(blocks, p.list(list, depth+1))
		} else if node.Kind() == ast.KindBlockquote && depth < deepest {
			blocks = append(blocks, Quote(p.blocks(node, depth+1)))
		} else {
			blocks = append(blocks, p.blocks(node, depth)...)
		}
	}
	return blocks
}

// leaf gives a block that holds no others, or nil.
func (p prose) leaf(node ast.Node) Block {
	switch node.Kind() {
	case ast.KindParagraph, ast.KindTextBlock, ast.KindHeading:
		paragraph := Paragraph{Text: p.text(node, setting{})}
		if node.Kind() == ast.KindHeading {
			paragraph.Tone = Lead
		}
		if len(paragraph.Text) > 0 {
			return paragraph
		}
	case ast.KindCodeBlock, ast.KindFencedCodeBlock:
		return Listing(strings.TrimRight(string(node.Lines().Value(p)), "\r\n"))
	case ast.KindThematicBreak:
		return Rule{}
	case extended.KindTable:
		return p.table(node.(*extended.Table))
	}
	return nil
}

func (p prose) list(node *ast.List, depth int) List {
	list := List{Numbered: node.IsOrdered(), Start: node.Start}
	for item := node.FirstChild(); item != nil; item = item.NextSibling() {
		list.Items = append(list.Items, p.blocks(item, depth))
	}
	return list
}

func (p prose) table(node *extended.Table) (table Table) {
	for row := node.FirstChild(); row != nil; row = row.NextSibling() {
		cells := make([]Text, len(node.Alignments))
		for i, cell := 0, row.FirstChild(); cell != nil && i < len(cells); i, cell = i+1, cell.NextSibling() {
			cells[i] = p.text(cell, setting{})
		}
		table.Rows = append(table.Rows, cells)
	}
	for i, title := range table.Rows[0] {
		table.Columns = append(table.Columns, Column{Title: title, Right: node.Alignments[i] == extended.AlignRight})
	}
	table.Rows = table.Rows[1:]
	return table
}

// A setting is the marks that a span stands within. None goes within its like.
type setting [Struck + 1]bool

func (p prose) text(parent ast.Node, within setting) (text Text) {
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		for _, span := range p.spans(node, within) {
			text = text.Add(span)
		}
	}
	return text
}

func (p prose) spans(node ast.Node, within setting) Text {
	switch node := node.(type) {
	case *ast.Text:
		return p.words(node)
	case *ast.CodeSpan:
		return Text{{Mark: Code, Words: strings.TrimSpace(p.text(node, within).String())}}
	case *ast.Emphasis:
		return p.marked(node, [...]Mark{1: Emphasis, 2: Strong}[node.Level], within)
	case *extended.Strikethrough:
		return p.marked(node, Struck, within)
	case *ast.Link:
		return p.link(node, unescaped(node.Destination), within)
	case *ast.Image:
		return p.link(node, unescaped(node.Destination), within)
	case *ast.AutoLink:
		label := string(node.Label(p))
		address := label
		if node.AutoLinkType == ast.AutoLinkEmail {
			address = "mailto:" + label
		}
		if address, ok := safeAddress(address); ok && !within[Link] {
			return Text{{Mark: Link, Target: address, Inside: Plain(label)}}
		}
		return Plain("<" + label + ">")
	}
	return p.text(node, within)
}

func (p prose) words(node *ast.Text) Text {
	words := string(node.Value(p))
	if !node.IsRaw() {
		words = unescaped(node.Value(p))
	}
	switch {
	case node.HardLineBreak():
		return Text{{Words: words}, {Mark: Break}}
	case node.SoftLineBreak():
		words += " "
	}
	return Plain(words)
}

func (p prose) marked(node ast.Node, mark Mark, within setting) Text {
	if within[mark] {
		return p.text(node, within)
	}
	within[mark] = true
	return Text{{Mark: mark, Inside: p.text(node, within)}}
}

func (p prose) link(node ast.Node, written string, within setting) Text {
	address, ok := safeAddress(written)
	ok = ok && !within[Link]
	within[Link] = within[Link] || ok
	label := p.text(node, within)
	switch {
	case len(label) == 0 && ok:
		return Text{{Mark: Link, Target: address, Inside: Plain(written)}}
	case ok:
		return Text{{Mark: Link, Target: address, Inside: label}}
	case len(label) == 0:
		return Plain(written)
	}
	return label
}

// unescaped resolves Markdown's backslashes and entities.
func unescaped(source []byte) string {
	if !strings.ContainsAny(string(source), `\&`) {
		return string(source)
	}
	var out strings.Builder
	w := bufio.NewWriterSize(&out, len(source))
	rendered.DefaultWriter.Write(w, source)
	w.Flush()
	return html.UnescapeString(out.String())
}

var (
	hostName  = regexp.MustCompile(`^([a-zA-Z0-9]([-a-zA-Z0-9]*[a-zA-Z0-9])?\.)*[a-zA-Z]([-a-zA-Z0-9]*[a-zA-Z0-9])?$|^(\d{1,3}\.){3}\d{1,3}$`)
	notForURL = regexp.MustCompile(`%[[:xdigit:]]{2}|[^-\w.~:/?@!$&*+,;=]`)
)

// safeAddress gives a web or mail address in a form that every format takes as it is.
func safeAddress(written string) (string, bool) {
	base, fragment, _ := strings.Cut(strings.TrimSpace(written), "#")
	address := percentEncoded(base)
	if fragment != "" {
		address += "#" + percentEncoded(fragment)
	}
	switch u, err := url.Parse(address); {
	case err != nil:
		return "", false
	case u.Scheme == "http", u.Scheme == "https":
		return address, hostName.MatchString(u.Hostname())
	default:
		return address, u.Scheme == "mailto" && u.Opaque != ""
	}
}

func percentEncoded(part string) string {
	return notForURL.ReplaceAllStringFunc(part, func(odd string) string {
		if len(odd) > 1 && odd[0] == '%' {
			return odd
		}
		return strings.ReplaceAll(url.QueryEscape(odd), "+", "%20")
	})
}
