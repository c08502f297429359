package story

import (
	"slices"

	"triban/campaign/internal/words"
	"triban/campaign/view"
)

// A battleMemory is what is remembered from one battle to the next.
type battleMemory struct {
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
	case t.deservesAccount(e, c) && len(t.actionOf(e).setup.Sides) == 2:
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
		t.quote(th, e, t.actionOf(e).result.Report)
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
	if t.annal.accounts++; f.war != nil && f.war.foughtIn == t.year {
		th.fresh, th.place = true, 0
	}
	t.account(th, e, c, t.actionOf(e))
	t.headline(fameOfBattle, e, cast{"battle": definite(f.name)}, "heading.battle")
	if last := t.place(e.Triban).battle; last != nil && t.year-yearOf(last) >= longAgo && reverses(last, e) {
		t.say(th, e, c.with(cast{"ago": t.year - yearOf(last), "before": t.battlefield(last)}), "battle.avenged")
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
		if t.annal.byKey[threadKey("news", e.Other)] != nil && foretold {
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
		return t.annal.accounts <= most || decisive
	case decisive || c["greatest"] == true:
		return t.annal.accounts < most
	}
	weighty := t.crowns(e) || t.sequel(e, t.momentous) != nil
	return t.annal.accounts == 0 && e.Character != 0 && e.Subject != 0 && (c["upset"] == true && weighty || t.Side == nil && t.due("a battle", either(weighty, 2, 5)))
}

// tellStalemate gathers a year's battles that changed nothing.
func (t *teller) tellStalemate(w *war, e *view.Event) {
	taken := func(f *fight) bool {
		last := t.place(f.result.Triban).taken
		return last != nil && last.ID > f.result.ID
	}
	if w.stalemate = slices.DeleteFunc(w.stalemate, taken); len(w.stalemate) == 0 {
		return
	}
	first := w.stalemate[0]
	c := cast{"count": len(w.stalemate), "attacker": t.realm(first.result.Realm), "defender": t.realm(first.result.Other), "onesided": true, "beaten": true}
	var seen []view.TribanID
	var fields []string
	for _, f := range w.stalemate {
		if !slices.Contains(seen, f.result.Triban) {
			seen, fields = append(seen, f.result.Triban), append(fields, t.battlefield(f.result))
		}
		c["onesided"] = c["onesided"] == true && f.result.Realm == first.result.Realm && t.Names.RealmName(f.result.Realm) != t.Names.TribanName(f.result.Triban)
		c["beaten"] = c["beaten"] == true && f.result.Outcome == string(view.DefenderWon)
	}
	w.stalemate = nil
	if th := t.thread("war", w.outbreak.ID); !th.fresh { // it is not worth a passage to itself
		t.say(th, &view.Event{ID: e.ID}, c.with(cast{"list": words.List(fields)}), "war.stalemate")
	}
}
