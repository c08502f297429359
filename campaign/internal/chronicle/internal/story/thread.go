package story

import (
	"fmt"
	"slices"

	"triban/campaign/view"
)

// A thread is one matter of a year, such as a war or a court, told in one passage or more.
type thread struct {
	kind string
	// war is the one that it tells, if any, and length counts its sentences.
	war      *war
	length   int
	passages []view.Passage
	// fresh is true when the next sentence starts a passage, and last when the thread closes its year.
	fresh, last bool
	// spans are its runs of passages, and overtaken is true when the next sentence starts one.
	spans     []span
	overtaken bool
	// lead is a clause with which the next sentence will open.
	lead string
	// sentence is the last that it added, and place is what that was about.
	sentence string
	// sentences counts those of its last passage.
	sentences int
	place     view.TribanID
	// season is the last that it named, and met are the people that it has.
	season string
	met    map[*person]bool
}

func newThread(kind string) *thread { return &thread{kind: kind, fresh: true, met: map[*person]bool{}} }

func threadKey(kind string, matter any) string { return fmt.Sprint(kind, " ", matter) }

// thread finds or starts the year's thread on a matter.
func (t *teller) thread(kind string, matter any) *thread {
	key := threadKey(kind, matter)
	if t.annal.byKey[key] == nil {
		t.annal.byKey[key] = newThread(kind)
		t.annal.threads = append(t.annal.threads, t.annal.byKey[key])
	}
	t.annal.keepOrder(t.annal.byKey[key])
	return t.annal.byKey[key]
}

// dealings is the thread of the season's treaties and works.
func (t *teller) dealings() *thread { return t.thread("dealings", t.season(&t.turn.events[0])) }

// join has an event, and all that it leads to in this turn, told in a thread.
func (t *teller) join(e *view.Event, th *thread) *thread {
	t.turn.threads[e.ID] = th
	return th
}

// pause starts a new passage, if the last has grown long.
func (th *thread) pause() {
	const long = 6
	if th.sentences >= long {
		th.fresh, th.place = true, 0
	}
}

// at reports whether the last sentence was about an event's place, which the next need not name.
func (th *thread) at(e *view.Event) bool { return th != nil && th.place == e.Triban }

func (an *annal) add(th *thread, id view.EventID, sentence string) {
	if th.spans == nil || th.overtaken {
		th.spans, th.overtaken = append(th.spans, span{first: an.stage, from: len(th.passages)}), false
	}
	if th.fresh {
		th.passages, th.fresh, th.sentences = append(th.passages, view.Passage{ID: an.newID(th.kind, id)}), false, 0
	} else {
		sentence = " " + sentence
	}
	an.sentences++
	th.sentences++
	th.length++
	p, s := &th.passages[len(th.passages)-1], &th.spans[len(th.spans)-1]
	s.last, s.reached, s.to = an.stage, an.sentences, len(th.passages)
	if p.Text += sentence; id != 0 && !slices.Contains(p.Events, id) {
		p.Events = append(p.Events, id)
	}
}

// newID names a passage for its first event, which may begin others too, in this year or an earlier one.
func (an *annal) newID(kind string, event view.EventID) string {
	id := fmt.Sprintf("%s-%d", kind, event)
	for an.ids[id] {
		id += "b"
	}
	if an.ids != nil {
		an.ids[id] = true
	}
	return id
}

// cite notes that a thread's last passage has told an event too.
func (th *thread) cite(e *view.Event) {
	if n := len(th.passages); n > 0 && !slices.Contains(th.passages[n-1].Events, e.ID) {
		th.passages[n-1].Events = append(th.passages[n-1].Events, e.ID)
	}
}

// illustrate notes that a thread's last passage gives an account of a battle.
func (th *thread) illustrate(e *view.Event) {
	if n := len(th.passages); n > 0 && !slices.Contains(th.passages[n-1].Battles, e.Battle) {
		th.passages[n-1].Battles = append(th.passages[n-1].Battles, e.Battle)
	}
}
