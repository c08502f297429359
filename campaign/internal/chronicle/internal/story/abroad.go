package story

import (
	"slices"
	"strings"

	"triban/campaign/internal/words"
	"triban/campaign/view"
)

// A list gathers a year's lesser events of one sort into one sentence.
type list struct {
	key   string
	items []string
	// realm is that of the last item, which the next need not name again.
	realm  view.RealmID
	events []view.EventID
}

const conquestsAbroad = "elsewhere.conquests"

// list adds an event to the year's list of its sort.
func (t *teller) list(key string, e *view.Event, c cast) {
	at := slices.IndexFunc(t.page.lists, func(l *list) bool { return l.key == key })
	if at < 0 {
		at, t.page.lists = len(t.page.lists), append(t.page.lists, &list{key: key})
	}
	l := t.page.lists[at]
	keys := []string{key + ".more", key + ".item"}
	if l.realm != e.Realm {
		keys = keys[1:]
	}
	if l.realm, l.events = e.Realm, append(l.events, e.ID); key != conquestsAbroad {
		l.items = append(l.items, t.words(e, c, keys...))
	}
}

// tellLists closes a year with its lists.
func (t *teller) tellLists() {
	for _, l := range t.page.lists {
		if l.key == conquestsAbroad {
			l.items = t.sumConquests(listOf(l.events, t.event))
		}
		th := t.thread("elsewhere", 0)
		c := cast{"list": clauses(l.items), "few": few(l.items), "count": len(l.items), "need": t.event(l.events[0]).Need}
		if t.say(th, t.event(l.events[0]), c, l.key) {
			th.passages[0].Events = append(th.passages[0].Events, l.events[1:]...)
		}
	}
}

// clauses lists items, with semicolons if they hold lists of their own.
func clauses(items []string) string {
	last := len(items) - 1
	if last > 0 && slices.ContainsFunc(items, func(item string) bool { return strings.Contains(item, " and ") || strings.Contains(item, ", ") }) {
		return semicolons(items[:last]) + "; and " + items[last]
	}
	return words.List(items)
}

// sumConquests gives a clause for all that one realm took from another, and one for the Tribans that changed hands as often and ended alike.
func (t *teller) sumConquests(takings []*view.Event) []string {
	type result struct {
		realm, other view.RealmID
		times        int
	}
	var results []result
	alike := map[result][]*view.Event{}
	for _, e := range takings {
		r := result{e.Realm, e.Other, 1}
		if times := t.changesOfHands(e.Triban); times > 1 {
			r = result{realm: t.holder(e.Triban).id, times: times}
		} else if !t.foreign(e) {
			r.other = 0
		}
		if alike[r] == nil {
			results = append(results, r)
		}
		if !slices.ContainsFunc(alike[r], func(old *view.Event) bool { return old.Triban == e.Triban }) {
			alike[r] = append(alike[r], e)
		}
	}
	return listOf(results, func(r result) string {
		places := words.List(listOf(alike[r], func(e *view.Event) string { return t.Names.Triban(e.Triban) }))
		c := cast{"realm": t.realm(r.realm), "other": t.realm(r.other), "places": places, "count": r.times,
			"gone": r.other != 0 && t.realm(r.other).size <= 0, "free": t.ownMaster(alike[r][0].Triban)}
		return t.words(alike[r][0], c, "elsewhere.contested.item", conquestsAbroad+".item")
	})
}

// changesOfHands counts those of a Triban in this year.
func (t *teller) changesOfHands(id view.TribanID) (times int) {
	for _, held := range t.place(id).tenures[1:] {
		if yearOf(held.from) == t.year {
			times++
		}
	}
	return times
}

// ownMaster reports whether a Triban is held by a realm of its own name.
func (t *teller) ownMaster(id view.TribanID) bool {
	return t.Names.RealmName(t.holder(id).id) == t.Names.TribanName(id)
}
