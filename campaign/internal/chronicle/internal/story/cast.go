package story

import (
	"strconv"
	"strings"

	"triban/campaign/internal/chronicle/internal/names"
	"triban/campaign/internal/chronicle/internal/phrase"
	"triban/campaign/internal/words"
	"triban/campaign/view"
)

// A cast is the facts of a sentence: words, flags, numbers, realms, people and hosts.
type cast map[string]any

// A host is an army: its leader if it has one, or else its realm's, or else a horde.
type host struct {
	leader *person
	realm  *realm
	horde  string
	// home is true when it defends the place whose name its realm bears.
	home bool
}

// castOf gives the facts that any event has.
func (t *teller) castOf(e *view.Event) cast {
	place := e.Triban
	if taken := t.event(e.Cause); subjection(e) && taken != nil {
		place = taken.Triban // an imperial capital need not be its kingdom's
	}
	return cast{
		"realm": t.realm(e.Realm), "other": t.realm(e.Other), "who": t.person(e.Character), "whom": t.person(e.Subject),
		"place": t.Names.Triban(place), "second": t.Names.Triban(e.Second), "league": t.Names.Federation(e.Federation),
		"count": count(e), "dice": phrase.Dice(e.Rolls), "year": t.Calendar.Year(yearOf(e)), "ago": t.year - yearOf(e), "detail": t.detail(e),
	}
}

// detail is an event's own name for something. That of a subject kingdom leads to the realm that it was.
func (t *teller) detail(e *view.Event) string {
	if in := t.place(e.Triban).land; subjection(e) && in != nil && in.name == "" {
		return phrase.Link(in.founder.id, e.Detail)
	}
	return phrase.InSentence(e.Detail)
}

// with adds facts, and gives the cast.
func (c cast) with(more cast) cast {
	for field, fact := range more {
		c[field] = fact
	}
	return c
}

// A styler gives a person's name as it should stand at this point of the text.
type styler func(*person) string

// facts answers a field such as "who", "who.his" or "count.card".
func (c cast) facts(style styler) phrase.Facts {
	return func(field string) string {
		name, form, _ := strings.Cut(field, ".")
		switch fact := c[name].(type) {
		case string:
			if form == "" || form == fact {
				return fact
			}
		case bool:
			if fact != (form == "not") {
				return "true"
			}
		case int:
			if form == "not" {
				return provided(fact <= 0, "true")
			}
			return number(fact, form)
		case *realm:
			return fact.form(form, style)
		case *person:
			return fact.form(form, style)
		case host:
			return fact.form(form, style)
		}
		return ""
	}
}

// number gives nothing for 0. Any form but those named is a noun to be counted.
func number(n int, form string) string {
	switch {
	case n <= 0, form == "many" && n == 1, form == "one" && n != 1:
		return ""
	case form == "" || form == "many" || form == "one":
		return phrase.Number(n)
	case form == "figure":
		return strconv.Itoa(n)
	case form == "nth":
		return phrase.Ordinal(n)
	case form == "times":
		return phrase.Times(n)
	}
	return phrase.Number(n) + " " + phrase.Plural(n, form)
}

func (r *realm) form(form string, style styler) string {
	part, rest, _ := strings.Cut(form, ".")
	switch {
	case r.name == "":
	case part == "", part == "title" && r.rank == view.Lone:
		return r.name
	case part == "title":
		return "the " + names.Title(r.name, r.rank)
	case part == "ruler":
		return r.ruler.form(rest, style)
	case part == "size":
		return number(r.size, rest)
	case part == string(r.rank):
		return part
	}
	return ""
}

func (p *person) form(form string, style styler) string {
	switch {
	case p.Name == "":
		return ""
	case form == "":
		return style(p)
	case form == "name":
		return p.name
	case form == "house":
		return p.House
	case form == "epithet":
		return p.epithet
	case form == "type":
		return string(p.Type)
	case form == "traits":
		var traits []string
		for _, trait := range p.Traits {
			traits = append(traits, string(trait))
		}
		return words.List(traits)
	case form == "man":
		return either(p.Female, "woman", "man")
	}
	for _, trait := range p.Traits {
		if string(trait) == form {
			return form
		}
	}
	return phrase.Pronoun(form, p.Female)
}

func (h host) form(form string, style styler) string {
	switch {
	case form == "realm" && h.horde != "":
		return h.horde
	case form == "realm":
		return h.realm.name
	case h.leader.Name != "":
		return h.leader.form(form, style)
	case h.horde != "":
		return map[string]string{"": h.horde, "he": "they", "him": "them", "his": "their", "himself": "themselves"}[form]
	}
	if h.home && form == "" {
		return "the garrison"
	}
	return map[string]string{"": "the army of " + h.realm.name, "he": "it", "him": "it", "his": "its", "himself": "itself"}[form]
}

// foreign reports whether an event's other realm is called by another name than its place.
func (t *teller) foreign(e *view.Event) bool {
	return t.Names.RealmName(e.Other) != t.Names.TribanName(e.Triban)
}

// hosts gives an event's two armies, the one that acts first.
func (t *teller) hosts(e *view.Event) (first, second host) {
	first, second = host{leader: t.person(e.Character), realm: t.realm(e.Realm)}, host{leader: t.person(e.Subject), realm: t.realm(e.Other), home: !t.foreign(e)}
	if e.Realm == 0 {
		first.horde = phrase.InSentence(e.Detail)
	} else if e.Other == 0 {
		second.horde = phrase.InSentence(e.Detail)
	}
	return first, second
}
