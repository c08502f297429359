package story

import (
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
	th, f := t.fieldThread(e), t.byID[e.Battle]
	if w := f.war; w != nil {
		w.battles++
		if w.fields[e.Triban]++; w.fields[e.Triban] > w.fields[w.contested] {
			w.contested = e.Triban
		}
	}
	c := t.battleCast(th, e)
	clear(t.felledBy)
	switch {
	case th == nil:
		return
	case t.deservesAccount(e, c) && len(t.actionOf(e).Setup.Sides) == 2:
		t.tellInFull(th, f, c)
	case t.idle(f):
		f.war.stalemate = append(f.war.stalemate, f)
		return
	default:
		t.tellInBrief(th, e, c)
	}
	if s, ok := t.sieges[e.Triban]; ok {
		t.sieges[e.Triban] = siege{s.laid, true}
	}
	if t.latest = e; f.war != nil {
		f.war.foughtIn = t.year
	}
	if t.Titles[refOf(e.Battle)] != "" {
		t.say(th, e, cast{"battle": definite(f.name)}, "battle.titled")
	}
	t.honour(th, e, t.person(e.Character), t.person(e.Subject))
	if e.Resolver == view.TableResolver {
		t.quote(th, e, t.actionOf(e).Result.Report)
	}
}

// idle reports whether a battle changed nothing, in a war of which one has been told this year already.
func (t *teller) idle(f *fight) bool {
	e := f.result
	return f.war != nil && f.war.foughtIn == t.year && e.Outcome != string(view.AttackerWon) && !t.ours(e.Realm, e.Other) && t.Titles[refOf(e.Battle)] == "" &&
		t.sequel(e, ofRule("character.death", "war.siege")) == nil
}

// tellInBrief gives a battle one sentence, with the siege or the conquest that it led to.
func (t *teller) tellInBrief(th *thread, e *view.Event, c cast) {
	if fruit := t.fruit(e); fruit != nil && e.Outcome == string(view.AttackerWon) {
		key, taking := "battle.besieged", t.conquestCast(fruit)
		if fruit.Rule == "war.conquest" {
			key = "battle.taken." + fruit.Outcome
		}
		if t.say(th, e, c.with(cast{"regained": taking["regained"] == true, "since": taking["since"], "laid": taking["laid"], "foreign": taking["foreign"]}), key) {
			t.turn.foretold[fruit.ID] = true
			th.cite(fruit)
			return
		}
	}
	t.say(th, e, c, battleKeys("battle", e, c)...)
}

// tellInFull gives a battle a passage, unless the war has only just been declared.
func (t *teller) tellInFull(th *thread, f *fight, c cast) {
	const longAgo = 7
	e := f.result
	if t.page.accounts++; f.war != nil && f.war.foughtIn == t.year {
		th.fresh, th.place = true, 0
	}
	t.account(th, e, c, t.actionOf(e))
	t.headline(fameOfBattle, e, cast{"battle": definite(f.name)}, "heading.battle")
	if last := t.place(e.Triban).battle; last != nil && t.year-yearOf(last) >= longAgo && reverses(last, e) {
		t.say(th, e, c.with(cast{"ago": t.year - yearOf(last), "before": t.field(last)}), "battle.avenged")
	}
	t.place(e.Triban).battle = e
	if fruit := t.fruit(e); fruit != nil && fruit.Rule == "war.conquest" {
		taking := t.conquestCast(fruit)
		t.turn.foretold[fruit.ID] = t.say(th, fruit, taking, conquestKeys(th, fruit, e, taking)...)
	}
}

// reverses reports whether the realm that won a battle had lost an earlier one to the same enemy.
func reverses(earlier, e *view.Event) bool {
	winner := func(e *view.Event) view.RealmID { return []view.RealmID{e.Realm, e.Other}[victorSide(e)] }
	return pairOf(earlier) == pairOf(e) && e.Realm != 0 && earlier.Outcome != string(view.Drawn) && e.Outcome != string(view.Drawn) && winner(earlier) != winner(e)
}

// fieldThread gives the thread of a meeting of armies, one of which may be a horde.
func (t *teller) fieldThread(e *view.Event) *thread {
	if e.Realm != 0 && e.Other != 0 {
		return t.warThread(e)
	}
	settles := t.sequel(e, ofRule("realm.rank")) != nil
	foretold := t.heralded[e.Triban] > 0 && t.year-t.heralded[e.Triban] <= 1
	if t.ours(e.Realm, e.Other) || e.Resolver == view.TableResolver || settles && t.small() || foretold || t.followed(e.Realm, e.Other) && t.due("a horde", 10) {
		if t.page.byKey[threadKey("news", e.Other)] != nil && foretold {
			return t.join(e, t.thread("news", e.Other))
		}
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
	weighty := t.crowns(e) || t.sequel(e, t.great) != nil
	return t.page.accounts == 0 && e.Character != 0 && e.Subject != 0 && (c["upset"] == true && weighty || t.Side == nil && t.due("a battle", map[bool]int{true: 2, false: 5}[weighty]))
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
	case c["greatest"] == true && t.due("the greatest battle", 10):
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
	victor, drawn := victorSide(e), e.Outcome == string(view.Drawn)
	hosts, room := [2]host{c["attacker"].(host), c["defender"].(host)}, [2]int{1, 1}
	if !drawn {
		room[victor]++
	}
	var told []view.Moment
	for _, m := range action.moments {
		if m.Kind == view.FellMoment {
			t.felledBy[m.Character], _ = t.piece(action, m.Side, m.Unit)
			continue
		}
		if m.Side < 0 || m.Side > 1 || room[m.Side] == 0 || m.Side != victor && room[victor] < 2 && !drawn {
			continue
		}
		if t.say(th, e, t.momentCast(action, m, hosts, told), "moment."+string(m.Kind)) {
			room[m.Side]--
			told, against = append(told, m), m.Side != victor
		}
	}
	return against
}

// momentCast gives a turning point's facts. Whose is the unit with its captain's name, wherever the side is not yet plain.
func (t *teller) momentCast(action *Action, m view.Moment, hosts [2]host, told []view.Moment) cast {
	const onset = 2
	doer, own := t.piece(action, m.Side, m.Unit)
	enemy, commander := t.piece(action, 1-m.Side, m.Enemy)
	same, whose, sent := told != nil && told[len(told)-1].Side == m.Side, doer, doer
	if side := hosts[m.Side]; !own && doer != "" && side.leader.id != 0 {
		if sent = side.leader.form("his", nil) + " " + ownUnit(doer, side); !same {
			whose = side.leader.name + "'s " + ownUnit(doer, side)
		}
	}
	if horde := hosts[m.Side].horde; horde != "" && !own && !same && doer != "" {
		whose = doer + " of " + horde
	}
	if foe := hosts[1-m.Side]; same && !commander && enemy != "" && foe.leader.id != 0 {
		enemy = foe.leader.name + "'s " + ownUnit(enemy, foe)
	}
	if same && !own && doer != "" && told[len(told)-1].Unit == m.Unit {
		whose = "the same " + ownUnit(doer, hosts[m.Side])
	}
	return cast{"unit": doer, "sent": sent, "whose": whose, "enemy": enemy, "side": hosts[m.Side], "foe": hosts[1-m.Side], "own": own, "troops": !commander,
		"yet": told != nil && !same, "then": same, "early": told == nil && m.Round <= onset, "late": told == nil && m.Round > 2*onset, "round": m.Round,
		"veteran": action.veteran(m), "attacking": m.Side == 0, "objective": string(action.Setup.Objective)}
}

// ownUnit is "Second Spears" for "the Second Varn Spears" in the army of Varn. Troops from elsewhere keep the name of their home.
func ownUnit(piece string, of host) string {
	piece = strings.TrimPrefix(piece, "the ")
	name, mentions := phrase.Resolve(piece)
	before, troops, found := strings.Cut(" "+name, " "+phrase.Plain(of.realm.name)+" ")
	if !found || of.realm.name == "" || strings.Count(before, " ") > 1 {
		return piece
	}
	if name = strings.TrimSpace(before + " " + troops); len(mentions) == 1 {
		return phrase.Link(mentions[0].Ref, name)
	}
	return name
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
