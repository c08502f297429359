package story

import (
	"triban/campaign/view"
)

// refusal tells of an army that would not fight, unless what followed tells it.
func (t *teller) refusal(e *view.Event) {
	first, second := t.hosts(e)
	c := t.castOf(e).with(cast{"host": first, "foe": second})
	if t.besieger[e.Triban] == e.Other || t.sequel(e, ofRule("war.conquest", "war.siege", "war.homage", "realm.rank", "raid.stakes")) != nil {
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

func (t *teller) siege(e *view.Event) {
	cause := t.event(e.Cause)
	switch e.Outcome {
	case "laid":
		t.besieger[e.Triban] = e.Realm
		c := t.castOf(e).with(cast{"train": len(e.Modifiers) > 0})
		if t.turn.foretold[e.ID] {
			return
		}
		if is(cause, "battle.offer") {
			sheltered, besieger := t.hosts(cause)
			t.say(t.warThread(e), e, c.with(cast{"host": sheltered, "foe": besieger, "led": cause.Character != 0}), "siege."+cause.Outcome, "siege")
		} else {
			t.say(t.ensuingThread(e), e, c, "siege")
		}
	case "lifted":
		delete(t.besieger, e.Triban)
		relieved := t.latest != nil && t.latest.Turn == e.Turn && t.latest.Triban == e.Triban && t.latest.Outcome == string(view.AttackerWon) && t.latest.Other == e.Realm
		falls := t.later(e, func(next *view.Event) bool { return next.Rule == "war.conquest" && next.Triban == e.Triban })
		if f := t.fronts[pairOf(e)]; f != nil && f.acted && f.toldIn == t.year && !relieved && !falls && t.realm(e.Realm).size > 0 {
			t.say(t.thread("war", f.outbreak.ID), e, t.castOf(e).with(cast{"winter": t.turn.winter}), "siege.lifted")
		}
	}
}

// fruit is the siege or the conquest that a victory led to at once, if that unmade no realm and made no crown.
func (t *teller) fruit(e *view.Event) *view.Event {
	for _, next := range t.turn.effects[e.ID] {
		plain := next.Rule == "war.conquest" && t.sequel(next, func(then *view.Event) bool { return t.great(then) || then.Rule == "conquest.characters" }) == nil
		if plain || is(next, "war.siege", "laid") {
			return next
		}
	}
	return nil
}

// ensuingThread is the thread of an act of war's cause, or else of its war.
func (t *teller) ensuingThread(e *view.Event) *thread {
	if th := t.turn.threads[e.ID]; th != nil {
		return th
	}
	return t.warThread(e)
}
