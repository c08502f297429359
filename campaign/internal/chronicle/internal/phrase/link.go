package phrase

import (
	"fmt"
	"strings"

	"triban/campaign/internal/words"
	"triban/campaign/view"
)

// While a text is being written, each name in it is marked with its page. The marks are bytes that no UTF-8 has.
const (
	refMark  = "\xf8"
	nameMark = "\xf9"
	endMark  = "\xfa"
)

// Link marks a name as a mention of a page, in place of any mentions within it.
func Link(page fmt.Stringer, name string) string {
	if name == "" {
		return ""
	}
	return refMark + page.String() + nameMark + Plain(name) + endMark
}

// Literal makes someone's own words safe to stand among marked names.
func Literal(text string) string { return strings.ToValidUTF8(text, "\uFFFD") }

// cutLink parts a text at its first marked name.
func cutLink(text string) (before string, ref view.Ref, name, after string) {
	before, rest, _ := strings.Cut(text, refMark)
	page, rest, _ := strings.Cut(rest, nameMark)
	name, after, _ = strings.Cut(rest, endMark)
	return before, view.Ref(page), name, after
}

// Resolve takes the marks out of a text, and gives the mentions that they made.
func Resolve(text string) (string, []view.Mention) {
	if !strings.Contains(text, refMark) {
		return text, nil
	}
	var mentions []view.Mention
	plain := make([]byte, 0, len(text))
	for text != "" {
		before, ref, name, after := cutLink(text)
		plain, text = append(append(plain, before...), name...), after
		if ref != "" && name != "" {
			mentions = append(mentions, view.Mention{From: len(plain) - len(name), To: len(plain), Ref: ref})
		}
	}
	return string(plain), mentions
}

// Plain takes the marks out of a text.
func Plain(text string) string {
	plain, _ := Resolve(text)
	return plain
}

// Capital gives a text with its first letter in upper case, though that begin a marked name.
func Capital(text string) string {
	if !strings.HasPrefix(text, refMark) {
		return words.Capital(text)
	}
	ref, rest, _ := strings.Cut(text, nameMark)
	return ref + nameMark + words.Capital(rest)
}

// opening is how a text begins: its first word, or the page of its first name, whatever that is called.
func opening(text string) string {
	if strings.HasPrefix(text, refMark) {
		text, _, _ = strings.Cut(text, nameMark)
		return text
	}
	first, _, _ := strings.Cut(text, " ")
	return words.Capital(first)
}

// SetOffTitles closes the comma in a name such as "Edward, Prince of Wales", if the sentence runs on after it.
func SetOffTitles(text string) string {
	var out strings.Builder
	for text != "" {
		_, ref, name, after := cutLink(text)
		out.WriteString(text[:len(text)-len(after)])
		if strings.HasPrefix(string(ref), "c") && strings.Contains(name, ", ") && strings.HasPrefix(after, " ") && !strings.HasPrefix(after, " (") {
			out.WriteByte(',')
		}
		text = after
	}
	return out.String()
}

// reword changes all of a text but its marked names.
func reword(text string, change func(string) string) string {
	var names []string
	var bare strings.Builder
	for rest := text; rest != ""; {
		before, ref, _, after := cutLink(rest)
		if bare.WriteString(before); ref != "" {
			names = append(names, rest[len(before):len(rest)-len(after)])
			bare.WriteString(endMark)
		}
		rest = after
	}
	changed := change(bare.String())
	if changed == bare.String() {
		return text
	}
	bare.Reset()
	for i, between := range strings.SplitN(changed, endMark, len(names)+1) {
		if bare.WriteString(between); i < len(names) {
			bare.WriteString(names[i])
		}
	}
	return bare.String()
}

// InWords puts a finished text about a rule into a scenario's own words.
func InWords(w view.Words, rule view.RuleID, text string) string {
	if len(w.Own) == 0 {
		return text
	}
	return reword(text, func(bare string) string { return w.SayOf(rule, bare) })
}
