package story

import (
	"slices"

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
	// facts are those of the first, for a sentence that has no other to tell.
	facts cast
}

const conquestsAbroad = "elsewhere.conquests"

// list adds an event to the year's list of its sort.
func (t *teller) list(key string, e *view.Event, c cast) {
	at := slices.IndexFunc(t.annal.lists, func(l *list) bool { return l.key == key })
	if at < 0 {
		at, t.annal.lists = len(t.annal.lists), append(t.annal.lists, &list{key: key, facts: c})
	}
	l := t.annal.lists[at]
	keys := []string{key + ".more", key + ".item"}
	if l.realm != e.Realm {
		keys = keys[1:]
	}
	if l.realm, l.events = e.Realm, append(l.events, e.ID); key != conquestsAbroad {
		l.items = append(l.items, t.wording(e, c, keys...))
	}
}

// tellLists closes a year with its lists.
func (t *teller) tellLists() {
	if at := slices.IndexFunc(t.annal.lists, func(l *list) bool { return l.key == conquestsAbroad }); at > 0 {
		t.annal.lists = slices.Concat(t.annal.lists[at:at+1], t.annal.lists[:at], t.annal.lists[at+1:]) // the rest come of them
	}
	for _, l := range t.annal.lists {
		if l.key == conquestsAbroad {
			l.items = t.sumConquests(listOf(l.events, t.event))
		}
		th := t.thread("elsewhere", 0)
		t.tellList(th, l, l.facts.with(cast{"need": t.event(l.events[0]).Need, "more": th.length > 0}))
	}
}

func (t *teller) tellList(th *thread, l *list, c cast) bool {
	said := t.say(th, t.event(l.events[0]), c.with(cast{"list": clauses(l.items), "few": few(l.items), "count": len(l.items)}), l.key)
	if said {
		th.passages[0].Events = append(th.passages[0].Events, l.events[1:]...)
	}
	return said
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
		return t.wording(alike[r][0], c, "elsewhere.contested.item", conquestsAbroad+".item")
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
