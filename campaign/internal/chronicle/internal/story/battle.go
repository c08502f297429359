package story

import (
	"slices"
	"strings"

	"triban/campaign/internal/chronicle/internal/phrase"
	"triban/campaign/view"
)

// battlefields is what is remembered from one battle to the next.
type battlefields struct {
	// greatest is the points of the largest battle so far.
	greatest int
	// meetings counts the battles between each two commanders.
	meetings map[[2]view.CharacterID]int
	// felledBy names the unit that last struck each commander down.
	felledBy map[view.CharacterID]string
	// engagements are all the battles and raids, the oldest first.
	engagements []*fight
	byID        map[view.BattleID]*fight
	// latest is the last battle told.
	latest *view.Event
}

func (t *teller) battle(e *view.Event) {
	if e.Order == view.Raid {
		t.raid(e)
		return
	}
	th := t.fieldThread(e)
	if f := t.fronts[pairOf(e)]; f != nil {
		f.battles++
		if f.fields[e.Triban]++; f.fields[e.Triban] > f.fields[f.contested] {
			f.contested = e.Triban
		}
	}
	c := t.battleCast(th, e)
	if th == nil {
		return
	}
	clear(t.felledBy)
	action := &Action{}
	if t.deservesAccount(e, c) {
		action = t.actionOf(e)
	}
	if len(action.Setup.Sides) == 2 {
		t.page.accounts++
		t.account(th, e, c, action)
		t.headline(fameOfBattle, e, cast{"battle": t.byID[e.Battle].name}, "heading.battle")
	} else {
		t.say(th, e, c, battleKeys("battle", e, c)...)
	}
	t.latest = e
	t.honour(th, e, t.person(e.Character), t.person(e.Subject))
	t.quote(th, e, action.Result.Report)
}

// fieldThread gives the thread of a meeting of armies, one of which may be a horde.
func (t *teller) fieldThread(e *view.Event) *thread {
	if e.Realm != 0 && e.Other != 0 {
		return t.warThread(e)
	}
	settles := t.sequel(e, ofRule("realm.rank")) != nil
	foretold := t.heralded[e.Triban] > 0 && t.year-t.heralded[e.Triban] <= 1
	if t.ours(e.Realm, e.Other) || e.Resolver == view.TableResolver || settles && t.small() || foretold || t.followed(e.Realm, e.Other) && t.due("a horde", 10) {
		return t.join(e, t.thread("horde", e.Triban))
	}
	return t.join(e, nil)
}

// battleCast gives a battle's facts, and counts it.
func (t *teller) battleCast(th *thread, e *view.Event) cast {
	const earlyYears = 5
	attacker, defender := t.hosts(e)
	c, size := t.fightCast(t.byID[e.Battle], attacker, defender), points(e, 0)+points(e, 1)
	c["greatest"] = t.Side == nil && t.year > earlyYears && size > t.greatest
	if last := t.latest; last != nil && th.at(e) && last.Triban == e.Triban && yearOf(last) == t.year {
		c["repeat"] = last.Outcome == e.Outcome && last.Character == e.Character && last.Realm == e.Realm
	}
	t.greatest = max(t.greatest, size)
	if rivals := [2]view.CharacterID{min(e.Character, e.Subject), max(e.Character, e.Subject)}; rivals[0] != 0 {
		if t.meetings[rivals]++; t.meetings[rivals] > 2 && (t.sure(e.Realm) || t.sure(e.Other)) {
			c["meetings"] = t.meetings[rivals]
		}
	}
	return c
}

// battleKeys gives the keys for a result, the most particular first.
func battleKeys(stem string, e *view.Event, c cast) (keys []string) {
	key := stem + "." + e.Outcome
	add := func(applies bool, kind string) {
		if applies {
			keys = append(keys, key+"."+kind)
		}
	}
	add(e.Order == view.Assault, "storm")
	add(e.Realm == 0, "horde")
	add(c["repeat"] == true, "repeat")
	add(c["relief"] == true, "relief")
	add(c["upset"] == true, "upset")
	add(c["lopsided"] == true, "lopsided")
	return append(keys, key)
}

// deservesAccount chooses the few battles of a year that are told in full.
func (t *teller) deservesAccount(e *view.Event, c cast) bool {
	const most = 2
	decisive := t.sequel(e, func(next *view.Event) bool {
		return next.Rule == "empire.formed" || is(next, "realm.rank", "subject") || is(next, "character.death", "battle") && next.Detail == string(view.Ruler)
	}) != nil
	switch {
	case e.Resolver == view.TableResolver:
		return true
	case c["lopsided"] == true || c["repeat"] == true:
		return false
	case t.ours(e.Realm, e.Other):
		return t.page.accounts <= most || decisive
	case decisive || c["greatest"] == true:
		return t.page.accounts < most
	}
	return t.page.accounts == 0 && e.Character != 0 && e.Subject != 0 && (c["upset"] == true || t.Side == nil && t.due("a battle", 2))
}

// account tells a battle from its meeting, through its turning points, to its end.
func (t *teller) account(th *thread, e *view.Event, c cast, action *Action) {
	sides := action.Setup.Sides
	c.with(cast{"units": len(sides[0].Units), "facing": len(sides[1].Units), "unequal": len(sides[0].Units) != len(sides[1].Units), "terrain": action.Setup.Terrain})
	if e.Realm == 0 {
		t.say(th, e, c, "meeting.horde", "meeting")
	} else {
		t.say(th, e, c, "meeting."+string(action.Setup.Objective), "meeting")
	}
	switch {
	case c["greatest"] == true:
		t.say(th, e, c, "meeting.greatest")
	case c["meetings"] != nil:
		t.say(th, e, c, "meeting.rivals")
	}
	c["yet"] = t.turningPoints(th, e, c, action)
	t.say(th, e, c, battleKeys("outcome", e, c)...)
	th.illustrate(e)
}

// turningPoints tells the moments of a battle: the victor's two, and one of the beaten side's before the last of them.
// It reports whether the last that it told went against the result.
func (t *teller) turningPoints(th *thread, e *view.Event, c cast, action *Action) (against bool) {
	victor := victorSide(e)
	hosts, room := [2]any{c["attacker"], c["defender"]}, [2]int{1, 1}
	if e.Outcome != string(view.Drawn) {
		room[victor]++
	}
	var told []view.Moment
	for _, m := range action.moments {
		doer, own := t.piece(action, m.Side, m.Unit)
		if m.Kind == view.FellMoment {
			t.felledBy[m.Character] = doer
			continue
		}
		again := slices.ContainsFunc(told, func(old view.Moment) bool { return old.Unit == m.Unit })
		if m.Side < 0 || m.Side > 1 || room[m.Side] == 0 || again || m.Side != victor && room[victor] < 2 && e.Outcome != string(view.Drawn) {
			continue
		}
		enemy, commander := t.piece(action, 1-m.Side, m.Enemy)
		facts := cast{"unit": doer, "enemy": enemy, "side": hosts[m.Side], "foe": hosts[1-m.Side], "own": own,
			"yet": told != nil && told[len(told)-1].Side != m.Side, "then": told != nil && told[len(told)-1].Side == m.Side,
			"attacking": m.Side == 0, "troops": !commander, "objective": string(action.Setup.Objective)}
		if t.say(th, e, facts, "moment."+string(m.Kind)) {
			room[m.Side]--
			told, against = append(told, m), m.Side != victor
		}
	}
	return against
}

// quote gives the player's own account of a battle a passage to itself.
func (t *teller) quote(th *thread, e *view.Event, report string) {
	if report = strings.TrimSpace(report); report != "" {
		kind := th.kind
		th.kind, th.fresh = "report", true
		t.page.add(th, e.ID, phrase.Literal(report))
		th.illustrate(e)
		th.kind, th.fresh = kind, true
	}
}
