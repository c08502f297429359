package story

import (
	"slices"
	"strings"

	"triban/campaign/internal/field"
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
	var record view.BattleRecord
	if t.deservesAccount(e, c) {
		record = t.recordOf(e)
	}
	if len(record.Setup.Sides) == 2 {
		t.account(th, e, c, &record)
	} else {
		t.say(th, e, c, t.battleKeys("battle", e, c)...)
	}
	t.latest = e
	t.honour(th, e, t.person(e.Character), t.person(e.Subject))
	t.quote(th, e, record.Result.Report)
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

func (t *teller) recordOf(e *view.Event) view.BattleRecord {
	record, _, err := t.Battle(e.Battle)
	if t.err == nil {
		t.err = err
	}
	return record
}

// battleCast gives a battle's facts, and counts it.
func (t *teller) battleCast(th *thread, e *view.Event) cast {
	const earlyYears = 5
	attacker, defender := t.hosts(e)
	victor, beaten, won, lost := attacker, defender, points(e, 0), points(e, 1)
	if e.Outcome == string(view.DefenderWon) {
		victor, beaten, won, lost = defender, attacker, lost, won
	}
	c := t.castOf(e).with(cast{"attacker": attacker, "defender": defender, "victor": victor, "beaten": beaten,
		"strength": points(e, 0), "against": points(e, 1), "won": won, "lost": lost,
		"upset": 5*won <= 4*lost, "lopsided": won >= 2*lost, "even": 5*max(won, lost) < 6*min(won, lost),
		"greatest": t.Side == nil && t.year > earlyYears && won+lost > t.greatest,
	})
	if last := t.latest; last != nil && th.at(e) && last.Triban == e.Triban && yearOf(last) == t.year {
		c["repeat"] = last.Outcome == e.Outcome && last.Character == e.Character && last.Realm == e.Realm
	}
	t.greatest = max(t.greatest, won+lost)
	if rivals := [2]view.CharacterID{min(e.Character, e.Subject), max(e.Character, e.Subject)}; rivals[0] != 0 {
		if t.meetings[rivals]++; t.meetings[rivals] > 2 && (t.sure(e.Realm) || t.sure(e.Other)) {
			c["meetings"] = t.meetings[rivals]
		}
	}
	for _, effect := range t.turn.effects[e.ID] {
		if effect.Rule == "battle.recovery" && effect.Realm == beaten.realm.id {
			c["losses"] = count(effect)
		}
	}
	return c
}

// battleKeys gives the keys for a result, the most particular first.
func (t *teller) battleKeys(stem string, e *view.Event, c cast) (keys []string) {
	key := stem + "." + e.Outcome
	add := func(applies bool, kind string) {
		if applies {
			keys = append(keys, key+"."+kind)
		}
	}
	add(e.Order == view.Assault, "storm")
	add(e.Realm == 0, "horde")
	add(c["repeat"] == true, "repeat")
	add(e.Other != 0 && t.besieger[e.Triban] == e.Other, "relief")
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
func (t *teller) account(th *thread, e *view.Event, c cast, record *view.BattleRecord) {
	t.page.accounts++
	sides := record.Setup.Sides
	c.with(cast{"units": len(sides[0].Units), "facing": len(sides[1].Units), "unequal": len(sides[0].Units) != len(sides[1].Units), "terrain": record.Setup.Terrain})
	if e.Realm == 0 {
		t.say(th, e, c, "meeting.horde", "meeting")
	} else {
		t.say(th, e, c, "meeting."+string(record.Setup.Objective), "meeting")
	}
	switch {
	case c["greatest"] == true:
		t.say(th, e, c, "meeting.greatest")
	case c["meetings"] != nil:
		t.say(th, e, c, "meeting.rivals")
	}
	c["yet"] = t.turningPoints(th, e, c, record)
	t.say(th, e, c, t.battleKeys("outcome", e, c)...)
	if t.page.fame < fameOfBattle || t.ours(e.Realm, e.Other) {
		t.headline(fameOfBattle, e, c.with(cast{"battle": t.numbered(t.words(e, c, "battle.name"))}), "heading.battle")
	}
}

// turningPoints tells the moments of a battle: the victor's two, and one of the beaten side's before the last of them.
// It reports whether the last that it told went against the result.
func (t *teller) turningPoints(th *thread, e *view.Event, c cast, record *view.BattleRecord) (against bool) {
	victor := 0
	if e.Outcome == string(view.DefenderWon) {
		victor = 1
	}
	hosts, room := [2]any{c["attacker"], c["defender"]}, [2]int{1, 1}
	if e.Outcome != string(view.Drawn) {
		room[victor]++
	}
	var told []view.Moment
	for _, m := range field.Moments(*record) {
		doer := unitName(record, m.Unit)
		if m.Kind == view.FellMoment {
			t.felledBy[m.Character] = doer
			continue
		}
		again := slices.ContainsFunc(told, func(old view.Moment) bool { return old.Unit == m.Unit })
		if m.Side < 0 || m.Side > 1 || room[m.Side] == 0 || again || m.Side != victor && room[victor] < 2 && e.Outcome != string(view.Drawn) {
			continue
		}
		facts := cast{"unit": doer, "enemy": unitName(record, m.Enemy), "side": hosts[m.Side], "foe": hosts[1-m.Side], "own": !strings.HasPrefix(doer, "the "),
			"yet": told != nil && told[len(told)-1].Side != m.Side, "then": told != nil && told[len(told)-1].Side == m.Side,
			"attacking": m.Side == 0, "troops": unitName(record, m.Enemy) != m.Enemy, "objective": string(record.Setup.Objective)}
		if t.say(th, e, facts, "moment."+string(m.Kind)) {
			room[m.Side]--
			told, against = append(told, m), m.Side != victor
		}
	}
	return against
}

// unitName is "the Varn Spears", or a commander's bare name.
func unitName(record *view.BattleRecord, name string) string {
	if name == "" || slices.ContainsFunc(record.Setup.Sides, func(s view.Side) bool { return s.Commander != nil && s.Commander.Name == name }) {
		return name
	}
	return "the " + name
}

// quote gives the player's own account of a battle a passage to itself.
func (t *teller) quote(th *thread, e *view.Event, report string) {
	if report = strings.TrimSpace(report); report != "" {
		kind := th.kind
		th.kind, th.fresh = "report", true
		t.page.add(th, e.ID, report)
		th.kind, th.fresh = kind, true
	}
}
