// Package phrase fills the phrases of the data with facts.
package phrase

import "strings"

// Facts gives a field's words, or nothing when there is no such fact.
type Facts func(field string) string

// Fill puts facts into a phrase's {fields}, and reports whether it had them all.
// Of the choices in [a|b], the first that has all its facts is used, or none.
// A field written {?name} must have its fact, and adds no words. What a fact
// gives is never filled in its turn.
func Fill(phrase string, facts Facts) (text string, whole bool) {
	var out []byte
	whole = true
	for phrase != "" {
		before, rest, _ := strings.Cut(phrase, "[")
		choices, after, _ := strings.Cut(rest, "]")
		var filled bool
		out, filled = appendFilled(out, before, facts)
		whole = whole && filled
		for choice := range strings.SplitSeq(choices, "|") {
			if longer, filled := appendFilled(out, choice, facts); filled {
				out = longer
				break
			}
		}
		phrase = after
	}
	return string(out), whole
}

func appendFilled(out []byte, phrase string, facts Facts) (_ []byte, whole bool) {
	whole = true
	for {
		before, rest, opened := strings.Cut(phrase, "{")
		if out = append(out, before...); !opened {
			return out, whole
		}
		var field string
		field, phrase, _ = strings.Cut(rest, "}")
		field, silent := strings.CutPrefix(field, "?")
		fact := facts(field)
		if whole = whole && fact != ""; !silent {
			out = append(out, fact...)
		}
	}
}

// RunOn fits a phrase to follow a clause. Its names are all fields, so a capital at its start is only the sentence's.
func RunOn(phrase string) string {
	at := 0
	for strings.HasPrefix(phrase[at:], "{?") {
		at += strings.IndexByte(phrase[at:]+"}", '}') + 1
		at = min(at, len(phrase))
	}
	if at < len(phrase) && phrase[at] >= 'A' && phrase[at] <= 'Z' {
		return phrase[:at] + strings.ToLower(phrase[at:at+1]) + phrase[at+1:]
	}
	return phrase
}
