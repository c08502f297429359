package tomlfile

import (
	"bytes"
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"triban/data/internal/spell"

	"github.com/pelletier/go-toml/v2/unstable"
)

// Parse reads all that it can, with keys in lower case, and keeps a fault for each line that it cannot.
func Parse(path string, text []byte) Table {
	const mostSlips = 50
	text = straighten(unfence(text))
	top := newFile(path)
	r := &reader{text: text, top: top, current: top}
	for at, b := range text {
		if b == '\n' {
			r.breaks = append(r.breaks, at)
		}
	}
	for slips := 0; r.base < len(text); slips++ {
		if slips == mostSlips {
			top.FaultAt(r.lineAt(r.base), "too much of this is not TOML to read on: check that it is the right file")
			break
		}
		r.readOn()
	}
	return top
}

// unfence takes off the ``` lines round a file that was copied from a page of Markdown.
func unfence(text []byte) []byte {
	body := bytes.TrimSpace(text)
	if !bytes.HasPrefix(body, []byte("```")) {
		return text
	}
	above, below, _ := bytes.Cut(text, []byte("```"))
	_, below, _ = bytes.Cut(below, []byte("\n"))
	return slices.Concat(above, []byte("\n"), bytes.TrimSuffix(bytes.TrimRight(below, " \t\n"), []byte("```")))
}

// tokens finds what a word processor changes. Comments and sound strings come first, so that nothing within them is found.
var tokens = regexp.MustCompile(`(?m)#.*|"""(?s:\\.|.)*?"""|'''(?s:.)*?'''|"(?:[^"\\\n]|\\.)*"|'[^'\n]*'|` +
	`[“”„"](.*?)[“”"]([ \t]*(?:[,\]}#=]|$))|[‘’'](.*?)[‘’']([ \t]*(?:[,\]}#=]|$))|([–−])\d|\b(True|TRUE|False|FALSE)\b`)

// straighten undoes curly quotes, dashes for minus signs, no-break spaces and capitals in true and false.
func straighten(text []byte) []byte {
	text = bytes.ReplaceAll(text, []byte("\u00a0"), []byte(" "))
	if !slices.ContainsFunc(strings.Fields("“ ” „ ‘ ’ – − True TRUE False FALSE"), func(mark string) bool { return bytes.Contains(text, []byte(mark)) }) {
		return text
	}
	text = curlyTriple.ReplaceAllFunc(text, func(marks []byte) []byte {
		if bytes.ContainsAny(marks, "“”") {
			return []byte(`"""`)
		}
		return []byte("'''")
	})
	return tokens.ReplaceAllFunc(text, func(token []byte) []byte {
		switch part := tokens.FindSubmatch(token); {
		case part == nil:
		case part[1] != nil:
			return slices.Concat([]byte(`"`), part[1], []byte(`"`), part[2])
		case part[3] != nil:
			return slices.Concat([]byte(strconv.Quote(string(part[3]))), part[4])
		case part[5] != nil:
			return append([]byte("-"), token[len(part[5]):]...)
		case part[6] != nil:
			return bytes.ToLower(token)
		}
		return token
	})
}

var curlyTriple = regexp.MustCompile(`[“”]{3}|[‘’]{3}`)

// A reader builds a file's tables, and the line of everything in them.
type reader struct {
	text []byte
	// breaks has the offset of each line's end, and base is the offset from which the parser reads.
	breaks       []int
	base         int
	top, current Table
}

func (r *reader) lineAt(offset int) int {
	before, _ := slices.BinarySearch(r.breaks, offset)
	return before + 1
}

func (r *reader) lineOf(node *unstable.Node) int { return r.lineAt(r.base + int(node.Raw.Offset)) }

// lineAfter gives the offset of the line after the one that holds an offset.
func (r *reader) lineAfter(offset int) int {
	if line := r.lineAt(offset); line <= len(r.breaks) {
		return r.breaks[line-1] + 1
	}
	return len(r.text)
}

// readOn reads to the end of the text, or else past the next slip.
func (r *reader) readOn() {
	var parser unstable.Parser
	read := r.base
	for parser.Reset(r.text[r.base:]); parser.NextExpression(); {
		node := parser.Expression()
		if node.Kind == unstable.KeyValue {
			r.set(r.current, node)
			read = r.lineAfter(r.base + int(node.Raw.Offset+node.Raw.Length) - 1)
			continue
		}
		r.current = r.open(node)
		read = r.lineAfter(r.base + int(node.Child().Raw.Offset))
	}
	slip, ok := errors.AsType[*unstable.ParserError](parser.Error())
	if !ok {
		r.base = len(r.text)
		return
	}
	read += len(idleLines.Find(r.text[read:]))
	r.base = r.skip(read, max(min(cap(r.text)-cap(slip.Highlight), len(r.text)-1), read), slip.Message)
}

var (
	idleLines = regexp.MustCompile(`^(?:[ \t]*(?:#.*)?\n)*`)
	keyStart  = regexp.MustCompile(`^[ \t]*([\w-]+)[ \t]*=`)
	statement = regexp.MustCompile(`(?m)^[ \t]*(?:[\w."-]+[ \t]*=|\[\[?[ \t]*[A-Za-z])`)
	// A line with no equals sign is still meant as a key if it looks like `tribans 9`, `player: Kent` or `name "Rome"`.
	keyLike   = regexp.MustCompile(`=|^\s*\[|^\s*[a-z_]+\s*(?::|\s+\S+\s*$|\s+["'\[])|^\s*\w+\s*:\s*(?:["'\[]|\w+\s*$)|^\s*(?i:name|tribans|player|difficulty|map|rounds)\s+\S+\s*$`)
	bareValue = regexp.MustCompile(`^[^=]*=\s*\pL[^"']*$`)
)

// skip notes a slip in the statement that begins at start, and gives the offset of the next. A title above all keys is no slip.
func (r *reader) skip(start, slip int, message string) int {
	line := r.text[start:r.lineAfter(start)]
	if len(r.top.file.lines) == 0 && !keyLike.Match(line) && statement.Match(r.text[start:]) {
		return r.lineAfter(start)
	}
	at, next, remedy := r.lineAt(slip), r.lineAfter(slip), "write each line as key = value, with words in quotes"
	switch begins := statement.FindIndex(r.text[r.lineAfter(start):]); {
	case begins != nil && r.lineAfter(start)+begins[0] <= slip:
		at, next, remedy = r.lineAt(start), r.lineAfter(start)+begins[0], "close the bracket or the quotes that this line opens"
	case strings.Contains(message, "escape"):
		remedy = `write / in a file's path, and \\ for any other backslash`
	case bareValue.Match(line):
		remedy = "put the words after = in quotes"
	}
	r.top.FaultAt(at, "this is not TOML (%s): %s", spell.Printable(message), remedy)
	if key := keyStart.FindSubmatch(line); key != nil {
		r.current.Spoil(strings.ToLower(string(key[1])))
	} else if bytes.HasPrefix(bytes.TrimSpace(line), []byte("[")) {
		r.current = r.astray()
	}
	r.top.file.garbled = true
	if begins := statement.FindIndex(r.text[next:]); begins != nil {
		return next + begins[0]
	}
	return len(r.text)
}

// astray is a table for keys that belong nowhere.
func (r *reader) astray() Table { return Table{r.top.file, "?.", map[string]any{}} }

// reach follows a dotted key to the table that holds its last part.
func (r *reader) reach(t Table, node *unstable.Node) (holder Table, key string, line int) {
	const deepest = 200
	for parts := node.Key(); parts.Next(); {
		key, line = strings.ToLower(string(parts.Node().Data)), r.lineOf(parts.Node())
		if parts.IsLast() || len(t.prefix) > deepest {
			break
		}
		t = r.within(t, key, line)
	}
	return t, key, line
}

// within gives the table of a key, or the last of its tables, and makes one if need be.
func (r *reader) within(t Table, key string, line int) Table {
	if !t.Has(key) {
		t.Values[key], t.file.lines[t.prefix+key] = map[string]any{}, line
	}
	value := t.Values[key]
	if list, ok := value.([]any); ok && len(list) > 0 {
		key, value = key+"."+strconv.Itoa(len(list)-1), list[len(list)-1]
	}
	values, ok := value.(map[string]any)
	if !ok {
		r.twice(t, key, line)
		return r.astray()
	}
	return Table{t.file, t.prefix + key + ".", values}
}

func (r *reader) twice(t Table, key string, line int) {
	t.FaultAt(line, "this is not TOML (%q is given twice, here and on line %d): keep one", key, t.Line(key))
}

// open begins the table that a heading names.
func (r *reader) open(heading *unstable.Node) Table {
	t, key, line := r.reach(r.top, heading)
	list, isList := t.Values[key].([]any)
	switch {
	case heading.Kind == unstable.Table && !isList:
	case heading.Kind == unstable.Table || t.Has(key) && !isList:
		r.twice(t, key, line)
		return r.astray()
	default:
		if !isList {
			t.file.lines[t.prefix+key] = line
		}
		t.Values[key], t.file.lines[t.prefix+key+"."+strconv.Itoa(len(list))] = append(list, map[string]any{}), line
	}
	return r.within(t, key, line)
}

func (r *reader) set(t Table, pair *unstable.Node) {
	t, key, line := r.reach(t, pair)
	if t.Has(key) {
		r.twice(t, key, line)
		return
	}
	t.file.lines[t.prefix+key] = line
	t.Values[key] = r.value(t.prefix+key, pair.Value())
}

// value gives a string, int64, float64, bool, []any or map[string]any. A date is given as text.
func (r *reader) value(path string, node *unstable.Node) any {
	const deepest = 200
	if len(path) > deepest {
		return nil
	}
	switch text := string(node.Data); node.Kind {
	case unstable.Array:
		list := []any{}
		for items := node.Children(); items.Next(); {
			item := path + "." + strconv.Itoa(len(list))
			if first := firstLeaf(items.Node()); first != nil {
				r.top.file.lines[item] = r.lineOf(first)
			}
			list = append(list, r.value(item, items.Node()))
		}
		return list
	case unstable.InlineTable:
		t := Table{r.top.file, path + ".", map[string]any{}}
		for pairs := node.Children(); pairs.Next(); {
			r.set(t, pairs.Node())
		}
		return t.Values
	case unstable.Bool:
		return text == "true"
	case unstable.Integer, unstable.Float:
		return number(text)
	default:
		return text
	}
}

// firstLeaf gives the node that says where a value begins, since an array does not.
func firstLeaf(node *unstable.Node) *unstable.Node {
	for node != nil && node.Kind == unstable.Array {
		node = node.Child()
	}
	return node
}

func number(text string) any {
	if n, err := strconv.ParseInt(text, 0, 64); err == nil {
		return n
	}
	if n, err := strconv.ParseFloat(strings.ReplaceAll(text, "_", ""), 64); err == nil {
		return n
	}
	return text
}
