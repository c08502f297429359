package story

import "triban/campaign/view"

// refusal tells of an army that would not fight, unless what followed tells it.
func (t *teller) refusal(e *view.Event) {
	first, second := t.hosts(e)
	c := t.castOf(e).with(cast{"host": first, "foe": second})
	if t.besieger(e.Triban) == e.Other || t.sequel(e, ofRule("war.conquest", "war.siege", "war.homage", "realm.rank", "raid.stakes")) != nil {
		return
	}
	if f := t.fronts[pairOf(e)]; f != nil && e.Outcome == "withdrew" && t.ours(e.Realm, e.Other) {
		t.say(t.warThread(e), e, c, "withdrew")
	}
}

// march tells of an army lost at sea.
func (t *teller) march(e *view.Event) {
	if e.Outcome != "storm" {
		return
	}
	if f := t.fronts[pairOf(e)]; f != nil && (t.ours(e.Realm, e.Other) || f.toldIn == t.year && t.due("a storm", 8)) {
		t.say(t.warThread(e), e, t.castOf(e), "storm")
	}
}

// A siege is told when it is laid only if it touches the chronicle's side or follows a battle. The rest wait until something comes of them.
type siege struct {
	laid *view.Event
	told bool
}

// besieger is the realm that lies before a Triban, or 0.
func (t *teller) besieger(id view.TribanID) view.RealmID {
	if s, ok := t.sieges[id]; ok {
		return s.laid.Realm
	}
	return 0
}

func (t *teller) siege(e *view.Event) {
	switch e.Outcome {
	case "laid":
		t.sieges[e.Triban] = siege{e, t.turn.foretold[e.ID] || t.tellSiege(e)}
	case "lifted":
		if t.sieges[e.Triban].told {
			t.tellLifting(e)
		}
		delete(t.sieges, e.Triban)
	}
}

func (t *teller) tellSiege(e *view.Event) bool {
	cause, c := t.event(e.Cause), t.castOf(e).with(cast{"train": len(e.Modifiers) > 0})
	switch {
	case !is(cause, "battle.offer"):
		return t.say(t.ensuingThread(e), e, c, "siege")
	case !t.ours(e.Realm, e.Other):
		return false
	}
	sheltered, besieger := t.hosts(cause)
	return t.say(t.warThread(e), e, c.with(cast{"host": sheltered, "foe": besieger, "led": cause.Character != 0}), "siege."+cause.Outcome, "siege")
}

// tellLifting is silent if the place has just been relieved, or is about to fall.
func (t *teller) tellLifting(e *view.Event) {
	relieved := t.latest != nil && t.latest.Turn == e.Turn && t.latest.Triban == e.Triban && t.latest.Outcome == string(view.AttackerWon) && t.latest.Other == e.Realm
	falls := t.later(e, func(next *view.Event) bool { return next.Rule == "war.conquest" && next.Triban == e.Triban })
	if f := t.fronts[pairOf(e)]; f != nil && f.acted && f.toldIn == t.year && !relieved && !falls && t.realm(e.Realm).size > 0 {
		t.say(t.thread("war", f.outbreak.ID), e, t.castOf(e).with(cast{"winter": t.turn.winter}), "siege.lifted")
	}
}

// siegeCast gives the season in which a siege that has not been told was laid, if that was before an event.
func (t *teller) siegeCast(e *view.Event) cast {
	s, ok := t.sieges[e.Triban]
	if !ok || s.told || s.laid.Turn == e.Turn || yearOf(s.laid) != t.year {
		return nil
	}
	return cast{"laid": t.Calendar.Season(view.DateOf(s.laid.Turn).Season)}
}

// fruit is the siege or the conquest that a victory led to at once. One that makes or ends a realm counts only if nothing will be told between them.
func (t *teller) fruit(e *view.Event) *view.Event {
	for _, next := range t.turn.effects[e.ID] {
		if is(next, "war.siege", "laid") {
			return next
		}
		if next.Rule != "war.conquest" {
			continue
		}
		fateful := t.sequel(next, func(then *view.Event) bool { return t.momentous(then) || then.Rule == "conquest.characters" }) != nil
		if !fateful || !t.parted(e, next) {
			return next
		}
	}
	return nil
}

// parted reports whether a death in a battle, or another deed of its war, comes between it and the conquest that it led to.
func (t *teller) parted(battle, conquest *view.Event) bool {
	w := t.byID[battle.Battle].war
	return t.sequel(battle, func(e *view.Event) bool { return e.ID < conquest.ID && fatal(e) }) != nil || t.later(battle, func(e *view.Event) bool {
		f := t.fronts[pairOf(e)]
		return e.ID < conquest.ID && f != nil && f.war == w && (e.Rule == "battle.result" || e.Rule == "war.conquest")
	})
}
