package story

import (
	"cmp"
	"slices"
	"strings"

	"triban/campaign/internal/words"
	"triban/campaign/view"
)

// decisive reports whether a fight settled the fate of an heir or, in a war told at length, of a faction's leader.
func (t *teller) decisive(d *dispute, e *view.Event) bool {
	return t.sequel(e, func(next *view.Event) bool {
		return next.Rule == "crown.heirs" || d.near && is(next, "crown.battle", "slain", "executed") && slices.Contains(d.leaders, t.person(next.Character))
	}) != nil
}

// clash tells a lore battle if it was decisive, or large, or fought on a table.
func (t *teller) clash(d *dispute, e *view.Event) {
	troops := points(t.meeting(e), 0) + points(t.meeting(e), 1)
	greatest, large := troops > d.greatest && d.battles > 0, d.near && 3*troops >= 2*d.greatest
	d.battles, d.greatest = d.battles+1, max(d.greatest, troops)
	if !large && !t.decisive(d, e) && e.Resolver != view.TableResolver && (!greatest || d.toldIn == t.year) {
		return
	}
	th, action := t.disputeThread(d, e), t.actionOf(e)
	c := t.clashCast(e, t.partisan(d, e.Character, action.factionOf(e.Character, e.Faction)), t.partisan(d, e.Subject, action.factionOf(e.Subject, e.Rival)))
	t.tellClash(th, e, c.with(cast{"greatest": greatest && d.battles > 2}), d.near)
	t.headline(fameOfBattle, e, cast{"battle": definite(t.byID[e.Battle].name)}, "heading.battle")
	t.tellToll(th, d, e)
	t.quote(th, e, action.result.Report)
}

// meeting is the meeting that led to a lore battle, which counts the troops.
func (t *teller) meeting(e *view.Event) *view.Event { return cmp.Or(t.event(e.Cause), &view.Event{}) }

func (t *teller) clashCast(e *view.Event, hosts ...*person) cast {
	met, victor := t.meeting(e), victorSide(e)
	won, lost := points(met, victor), points(met, 1-victor)
	return t.castOf(e).with(cast{"place": t.battlefield(e), "attacker": hosts[0], "defender": hosts[1], "victor": hosts[victor], "beaten": hosts[1-victor],
		"strength": points(met, 0), "against": points(met, 1), "won": won, "lost": lost, "upset": 5*won <= 4*lost})
}

// tellClash gives a lore battle in a sentence, or at length with the stroke that decided it.
func (t *teller) tellClash(th *thread, e *view.Event, c cast, atLength bool) {
	turning := decidingStroke(t.actionOf(e), victorSide(e))
	if !atLength || turning == nil || e.Outcome == string(view.Drawn) {
		t.say(th, e, c, "dispute.battle."+e.Outcome)
		return
	}
	t.say(th, e, c, "dispute.meeting")
	t.say(th, e, turning, "dispute.moment")
	t.say(th, e, c, "dispute.outcome")
	th.illustrate(e)
}

// decidingStroke gives the victor's last great stroke against a unit, or nil.
func decidingStroke(action *Action, victor int) (c cast) {
	for i, m := range action.moments {
		if m.Side == victor && m.Character == 0 {
			c = cast{"kind": string(m.Kind), "unit": company(m.Unit), "enemy": company(m.Enemy), "spell": action.spells[i]}
		}
	}
	return c
}

// company is a unit's name without the number that tells it from its fellows.
func company(name string) string { return strings.TrimRight(name, " 0123456789") }

// rout tells of a host that was overwhelmed, if that was decisive.
func (t *teller) rout(d *dispute, e *view.Event) {
	if e.Outcome == "overwhelmed" && t.decisive(d, e) {
		th := t.disputeThread(d, e)
		t.say(th, e, t.disputeCast(d, e).with(cast{"who": t.partisan(d, e.Character, e.Faction), "whom": t.partisan(d, e.Subject, e.Rival)}), "dispute.overwhelmed")
		t.tellToll(th, d, e)
	}
}

// capture tells of a siege that was decisive.
func (t *teller) capture(d *dispute, e *view.Event) {
	if e.Outcome == "taken" && t.decisive(d, e) {
		th := t.disputeThread(d, e)
		c := t.disputeCast(d, e).with(cast{"who": t.partisan(d, e.Character, e.Faction), "strength": points(e, 0), "against": points(e, 1)})
		t.say(th, e, c, "dispute.siege")
		t.headline(fameOfSuccession, e, c, "heading.dispute.siege")
		t.tellToll(th, d, e)
	}
}

// tellToll tells what a fight did to the nobles and the heirs in it.
func (t *teller) tellToll(th *thread, d *dispute, fight *view.Event) {
	nobles := func(outcome string) {
		if fallen := t.sequels(fight, func(e *view.Event) bool { return is(e, "crown.battle", outcome) }); len(fallen) > 0 {
			t.say(th, fallen[0], t.groupCast(d, fallen), "dispute.nobles."+outcome)
		}
	}
	nobles("slain")
	for _, e := range t.sequels(fight, ofRule("crown.heirs")) {
		if !d.done[e.ID] {
			t.tellHeirs(th, d, e, true)
		}
	}
	nobles("executed")
}

// groupCast gives the facts of the first of some events, and the people of them all.
func (t *teller) groupCast(d *dispute, group []*view.Event) cast {
	var list []string
	for _, e := range group {
		d.done[e.ID], list = true, append(list, t.person(e.Character).name)
	}
	return t.disputeCast(d, group[0]).with(cast{"list": words.List(list), "count": len(list), "who": t.person(group[len(group)-1].Character)})
}

func (t *teller) heirsFate(d *dispute, e *view.Event) {
	t.tellHeirs(t.disputeThread(d, e), d, e, false)
}

// tellHeirs tells an heir's fate, with that of any who shared it.
func (t *teller) tellHeirs(th *thread, d *dispute, first *view.Event, after bool) {
	var group []*view.Event
	stranger := !t.person(first.Character).partisan && d.opened != t.scenario
	for i := range t.turn.events {
		e := &t.turn.events[i]
		if is(e, first.Rule, first.Outcome) && !d.done[e.ID] && e.Realm == first.Realm && e.Faction == first.Faction && e.Cause == first.Cause && e.Triban == first.Triban {
			t.partisan(d, e.Character, 0)
			group = append(group, e)
		}
	}
	c := t.groupCast(d, group).with(cast{"after": after, "stranger": stranger && len(group) == 1})
	if first.Outcome == "taken" {
		c["keeper"] = t.partisan(d, first.Subject, first.Faction)
	}
	if plague := t.event(first.Cause); is(plague, "crown.events", "plague") {
		c["town"] = plague.Detail
	}
	t.say(th, first, c, "dispute.heirs."+first.Outcome)
	if first.Outcome != "taken" {
		t.headline(fameOfRevolt, first, c, "heading.dispute.death")
		t.mourn(th, d, group)
	}
}

// mourn counts dead heirs, and tells of a house that ends with them.
func (t *teller) mourn(th *thread, d *dispute, deaths []*view.Event) {
	for _, e := range deaths {
		heir := t.person(e.Character)
		if d.king == heir {
			d.king = nil
		}
		d.lostHeirs++
		if d.heirs[heir.House]--; d.heirs[heir.House] == 0 {
			t.say(th, e, cast{"house": heir.House, "left": d.living()}, "dispute.extinct")
		}
	}
}

func (d *dispute) living() (heirs int) {
	for _, n := range d.heirs {
		heirs += n
	}
	return heirs
}
