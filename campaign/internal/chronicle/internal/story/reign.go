package story

import (
	"cmp"
	"slices"

	"triban/campaign/view"
)

// life gives the facts of a career. Deeds are counted only where all are known.
func (t *teller) life(p *person) cast {
	c := cast{"who": p, "realm": p.realm, "found": p.found, "founder": string(p.founder), "treacheries": p.treacheries, "sure": t.sure(p.realm.id),
		"conquests": p.conquests, "wars": p.wars, "age": t.year - p.Born}
	if p.crowned > 0 {
		c["reign"] = t.year - p.crowned
	}
	if p.finest != nil {
		c.with(cast{"finest": t.battlefield(p.finest), "year": t.castOf(p.finest)["year"]})
	}
	if t.sure(p.realm.id) {
		c.with(cast{"victories": p.victories, "defeats": p.defeats, "battles": p.victories + p.defeats, "unbeaten": p.defeats == 0,
			"defences": p.defences, "raids": p.raids, "works": p.works, "executions": p.executions, "ambition": string(p.Ambition)})
	}
	return c
}

func (t *teller) death(e *view.Event) {
	switch e.Outcome {
	case "battle", "age", "plague", "mishap", "executed", "sudden":
		t.obituary(e)
		if p := t.person(e.Character); t.sure(p.realm.id) {
			if t.dub(nil, e, p, living); p.realm.ruler == p {
				t.dub(nil, e, p, posthumous)
			}
		}
	case "captured", "wounded", "freed", "ransomed":
		t.misfortune(e)
	}
}

// misfortune tells of a wound or a captivity, if it is a ruler's or a famous captain's, or the chronicle's side's.
func (t *teller) misfortune(e *view.Event) {
	p := t.person(e.Character)
	doomed := t.sequel(e, func(next *view.Event) bool { return is(next, "character.death", "executed") }) != nil
	noted := t.ours(e.Realm, e.Other) || p.realm.ruler == p && p.realm.rank != view.Lone || p.epithet != "" || doomed
	if noted && (e.Outcome != "wounded" || t.felledBy[p.id] != "" || t.ours(e.Realm)) {
		th := t.turn.threads[e.ID]
		if th == nil && t.ours(e.Realm, e.Other) {
			th = t.dealings()
		}
		t.say(th, e, t.castOf(e).with(cast{"unit": t.felledBy[p.id], "victor": victorOf(t.event(e.Cause)) == p.id}), e.Outcome)
	}
}

func (t *teller) obituary(e *view.Event) {
	const famous = 4
	p := t.person(e.Character)
	rules, th := p.realm.ruler == p, t.turn.threads[e.ID]
	renowned := p.epithet != "" || p.victories >= famous && t.followed(p.realm.id)
	crowned := rules && (t.followed(p.realm.id) || t.surveys() && p.realm.rank != view.Lone)
	// A side hears of the passing of an emperor, and of a king who has had a part in its story.
	heard := rules && t.Side != nil && (t.small() && p.realm.rank == view.Empire || p.realm.rank != view.Lone && p.named > 0 && e.Outcome != "battle")
	told := th != nil
	if th == nil && (renowned || crowned || heard || t.ours(p.realm.id)) {
		th = t.join(e, t.thread("court", p.realm.id))
	}
	if th == nil || e.Outcome == "plague" && !rules && !renowned && !t.ours(p.realm.id) {
		return
	}
	c := t.castOf(e).with(t.life(p)).with(cast{"captor": t.realm(e.Realm), "unit": t.felledBy[p.id], "heir": e.Detail == string(view.Successor), "rules": rules})
	// After a sentence that names a killer too, the dead must be named again.
	if c["late"] = p.form("he", nil); e.Outcome == "battle" || e.Outcome == "executed" {
		c["late"] = p.name
	}
	keys := []string{"death." + e.Outcome + ".alone", "death." + e.Outcome}
	if told {
		keys = keys[1:]
	}
	t.say(th, e, c, keys...)
	if rules && p.realm.rank != view.Lone || t.ours(p.realm.id) && rules {
		t.headline(fameOfSuccession, e, c, "heading.death")
	}
	switch {
	case crowned:
		t.sumReign(th, e, p, c)
	case renowned && p.victories > p.defeats:
		t.say(th, e, c, "career")
	}
}

// sumReign says what a reign made of its realm, and how the ruler is remembered.
func (t *teller) sumReign(th *thread, e *view.Event, p *person, c cast) {
	const seasoned, long = 3, 8
	course := "kept"
	switch size := p.realm.size; {
	case size > p.found:
		course = "grew"
	case size < p.found:
		course = "shrank"
	}
	if t.year-p.crowned < 2 {
		course = "brief"
	}
	if t.fallsThisTurn(e, p.realm.id) {
		course = "last"
	}
	if th.sentences > 3 {
		th.fresh, c["late"] = true, p.name
	}
	t.say(th, e, c, "reign."+course)
	if wars := t.namedWars(p.realm.id, p.reigns[len(p.reigns)-1].from.Turn); len(wars) > 0 && t.year-p.crowned >= long {
		t.say(th, e, c.with(cast{"count": len(wars), "war": wars[0].name, "list": few(listOf(wars, func(w *war) string { return w.name }))}), "reign.wars")
	}
	switch {
	case p.victories >= seasoned:
		t.say(th, e, c, "career")
	case t.year-p.crowned >= long && t.sure(p.realm.id):
		t.say(th, e, c, "ambition."+string(p.Ambition)+"."+course, "ambition."+string(p.Ambition))
	}
	t.dub(th, e, p, posthumous)
}

func (t *teller) succession(e *view.Event) {
	th, heir, dead := t.turn.threads[e.ID], t.person(e.Character), t.person(e.Subject)
	switch {
	case e.Outcome == "ruler" && dead.death == nil:
		t.say(t.join(e, t.thread("court", e.Realm)), e, t.castOf(e), "succession.living")
	case e.Outcome == "ruler" && !t.fallsThisTurn(e, e.Realm):
		c := t.castOf(e).with(cast{"age": t.year - heir.Born, "kin": heir.House == dead.House, "victories": t.life(heir)["victories"]})
		t.say(th, e, c, "succession."+string(heir.realm.rank), "succession")
		if at := slices.IndexFunc(t.open, func(f *front) bool {
			return f.name != "" && !f.unheralded && f.toldIn >= t.year-1 && (f.opened.Realm == e.Realm || f.opened.Other == e.Realm)
		}); at >= 0 && th != nil && th.war == nil {
			t.say(th, e, c.with(cast{"war": t.open[at].name}), "succession.war")
		}
	case e.Outcome == "colleague" || e.Outcome == "diced":
		if t.ours(e.Realm) {
			t.say(cmp.Or(th, t.thread("court", e.Realm)), e, t.castOf(e), "heir")
		}
	}
}

// fallsThisTurn reports whether a realm is conquered after an event, and before the turn is out.
func (t *teller) fallsThisTurn(e *view.Event, id view.RealmID) bool {
	return t.later(e, func(next *view.Event) bool { return next.Rule == "conquest.characters" && next.Realm == id })
}
