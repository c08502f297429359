package story

import (
	"slices"

	"triban/campaign/internal/chronicle/internal/phrase"
	"triban/campaign/view"
)

// An age is a span of years with one balance of power.
type age struct {
	kind string
	// first and second are the realms that it turns on, if any.
	first, second *realm
}

type ages struct {
	age age
	// began is the age's first year, and dawning the reckoning that has just found a new one.
	began   int
	dawning *view.Event
	// ageName is that of the age in hand, and opened its first year.
	ageName string
	opened  int
	// leader was the greatest realm at the last reckoning.
	leader *realm
}

// reckon tells a five-year reckoning, if the turn had one: who stands first, who has risen and sunk, and every die.
func (t *teller) reckon() {
	at := slices.IndexFunc(t.turn.events, func(e view.Event) bool { return e.Rule == "time.five-years" })
	realms := t.standing()
	if at < 0 || len(realms) == 0 || t.undivided() {
		return
	}
	e, th := &t.turn.events[at], t.thread("reckoning", 0)
	th.last, t.page.Standings = true, t.Standings(t.turn.events, t.Side == nil, t.Confided)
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
	for _, s := range t.page.Standings {
		for _, cards := range t.turn.effects[e.ID] {
			if cards.Realm == s.Realm && ofRule("kingdom.trade-cards", "empire.trade-cards")(cards) {
				c := cast{"realm": t.realm(s.Realm), "dice": phrase.Dice(cards.Rolls), "count": count(cards), "summed": len(cards.Rolls) > 1}
				throws, events = append(throws, t.words(cards, c, "reckoning.throw")), append(events, cards.ID)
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
	for _, s := range slices.Backward(t.page.Standings) {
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

// judgeAge finds the balance of power. A realm is supreme with a third of a small world, or a sixth of a large one.
func (t *teller) judgeAge(realms []*realm) age {
	tribans, crowned, empires := len(t.Setting.Map.Areas), 0, 0
	for _, r := range realms {
		if r.rank != view.Lone {
			crowned += r.size
		}
		if r.rank == view.Empire {
			empires++
		}
	}
	share, first := 3, realms[0]
	if !t.small() {
		share = 6
	}
	switch supreme := first.size*share >= tribans; {
	case supreme && (len(realms) == 1 || 2*first.size >= 3*realms[1].size || first == t.age.first && t.age.second == nil && first.size > realms[1].size):
		return age{kind: "supreme", first: first}
	case supreme && realms[1].rank != view.Lone:
		rivals := []*realm{first, realms[1]}
		slices.SortFunc(rivals, func(a, b *realm) int { return int(a.id - b.id) })
		return age{"rivals", rivals[0], rivals[1]}
	case empires > 2:
		return age{kind: "empires"}
	case t.age.kind == "supreme" || t.age.kind == "rivals" || t.age.kind == "broken":
		return age{kind: "broken"}
	case 2*crowned >= tribans && (!t.ancient || t.age.kind != ""):
		return age{kind: "crowns"}
	}
	return t.age
}

// openAge heads the first year of an age with its name and its nature.
func (t *teller) openAge() {
	if t.year == 1 && t.scenario == nil {
		t.nameAge(t.words(&view.Event{}, cast{"crowns": t.ancient}, "age.name.first"))
	}
	if t.dawning == nil {
		return
	}
	realms := t.standing()
	c := cast{"first": realms[0], "realms": len(realms), "tribans": len(t.Setting.Map.Areas), "land": t.Setting.Map.Name}
	if t.age.first != nil {
		c.with(cast{"first": t.age.first, "second": t.age.second})
	}
	if t.age.second == nil {
		delete(c, "second")
	}
	th := t.thread("age", 0)
	t.sumAge(th)
	t.nameAge(t.numbered(t.words(t.dawning, c, "age.name."+t.age.kind)))
	t.say(th, t.dawning, c.with(cast{"age": t.ageName}), "age."+t.age.kind)
	t.dawning = nil
}

func (t *teller) nameAge(name string) {
	t.ageName, t.opened = "the "+name, t.year
	t.page.Age = t.text(t.ageName)
}

// sumAge looks back on the age that has ended: its length, its hardest war, and the crowns that did not outlive it.
func (t *teller) sumAge(th *thread) {
	var gone []string
	for _, r := range t.fallen {
		if r.highest != view.Lone && r.founded <= t.opened && !t.nameStands(r) {
			gone = append(gone, r.name)
		}
	}
	c := cast{"age": t.ageName, "years": t.year - t.opened, "gone": few(gone), "count": len(gone)}
	if wars := t.namedWars(0, (t.opened-1)*view.TurnsInYear+1); len(wars) > 1 && t.Side == nil {
		c["war"] = wars[0].name
	}
	if t.fallen = nil; len(gone) > 0 || c["war"] != nil {
		t.say(th, t.dawning, c, "age.past")
	}
}

// nameStands reports whether a fallen realm's name is borne by one that stands.
func (t *teller) nameStands(fallen *realm) bool {
	return slices.ContainsFunc(t.standing(), func(r *realm) bool { return t.Names.RealmName(r.id) == t.Names.RealmName(fallen.id) })
}
