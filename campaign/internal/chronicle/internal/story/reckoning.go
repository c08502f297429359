package story

import (
	"slices"

	"triban/campaign/internal/chronicle/internal/phrase"
	"triban/campaign/view"
)

// reckon tells a five-year reckoning, if the turn had one: who stands first, who has risen and sunk, and every die.
func (t *teller) reckon() {
	at := slices.IndexFunc(t.turn.events, func(e view.Event) bool { return e.Rule == "time.five-years" })
	realms := t.standing()
	if at < 0 || len(realms) == 0 || t.undivided() {
		return
	}
	e, th := &t.turn.events[at], t.thread("reckoning", 0)
	th.last, t.annal.Standings = true, t.Standings(t.turn.events, t.Side == nil, t.Confided)
	t.tellBalance(th, e, realms)
	t.countRisings(th, e, realms)
	t.tellTradeCards(th, e)
	t.tellFortunes(th, e)
	for _, r := range realms {
		r.reckoned = r.size
	}
	const shortestAge = 15
	if next := t.judgeAge(realms); next != t.age && (t.year-t.began+1 >= shortestAge || t.age.kind == "" && !t.ancient) {
		t.age, t.began, t.dawning = next, t.year+1, e
	}
}

func (t *teller) tellBalance(th *thread, e *view.Event, realms []*realm) {
	const marked = 2
	first := realms[0]
	c := cast{"first": first, "realms": len(realms), "tribans": len(t.Setting.Map.Areas), "nth": t.year * view.TurnsInYear / view.TurnsToReckoning}
	switch {
	case first.rank == view.Lone:
		t.say(th, e, c, "reckoning.lone")
	case len(realms) > 1 && realms[1].size == first.size:
		t.say(th, e, c.with(cast{"second": realms[1]}), "reckoning.level")
		first = nil
	case len(realms) == 2:
		t.say(th, e, c.with(cast{"second": realms[1], "still": first == t.leader}), "reckoning.two")
	case len(realms) == 1:
		t.say(th, e, c, "reckoning.sole")
	case first == t.leader:
		t.say(th, e, c, "reckoning.still")
	default:
		t.say(th, e, c, "reckoning")
	}
	t.leader = first
	change := func(r *realm) int { return r.size - r.reckoned }
	old := slices.DeleteFunc(slices.Clone(realms), func(r *realm) bool { return r.reckoned == 0 })
	if len(old) > 0 {
		slices.SortStableFunc(old, func(a, b *realm) int { return change(b) - change(a) })
		riser, sinker := old[0], old[len(old)-1]
		t.say(th, e, cast{"riser": riser, "gain": change(riser), "rose": change(riser) >= marked,
			"sinker": sinker, "loss": -change(sinker), "sank": -change(sinker) >= marked}, "reckoning.change")
	}
}

func (t *teller) tellTradeCards(th *thread, e *view.Event) {
	var throws []string
	var events []view.EventID
	for _, s := range t.annal.Standings {
		for _, cards := range t.turn.effects[e.ID] {
			if cards.Realm == s.Realm && ofRule("kingdom.trade-cards", "empire.trade-cards")(cards) {
				c := cast{"realm": t.realm(s.Realm), "dice": phrase.Dice(cards.Rolls), "count": count(cards), "summed": len(cards.Rolls) > 1}
				throws, events = append(throws, t.wording(cards, c, "reckoning.throw")), append(events, cards.ID)
			}
		}
	}
	if t.say(th, e, cast{"list": semicolons(throws), "clauses": clauses(throws), "count": len(throws)}, "reckoning.cards") {
		p := &th.passages[len(th.passages)-1]
		p.Events = append(p.Events, events...)
	}
}

// tellFortunes says which crown's dice were the best of the reckoning, and which the worst, if they were far from the usual.
func (t *teller) tellFortunes(th *thread, e *view.Event) {
	const fat, lean = 5, 2
	c := cast{}
	for _, s := range slices.Backward(t.annal.Standings) {
		sum := 0
		for _, face := range s.Dice {
			sum += face
		}
		switch {
		case len(s.Dice) == 0 || !t.inView(s.Realm):
		case sum >= fat*len(s.Dice):
			c["fat"] = t.realm(s.Realm)
		case sum <= lean*len(s.Dice):
			c["lean"] = t.realm(s.Realm)
		}
	}
	if len(c) > 0 && t.due("fortunes", 10) {
		t.say(th, e, c, "reckoning.fortunes")
	}
}
