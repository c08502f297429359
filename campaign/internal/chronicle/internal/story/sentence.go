package story

import (
	"cmp"
	"strings"

	"triban/campaign/internal/chronicle/internal/phrase"
	"triban/campaign/view"
)

// say tells an event in a thread, with the first key for which the voice has words. It reports whether it did.
func (t *teller) say(th *thread, e *view.Event, c cast, keys ...string) bool {
	if th == nil {
		return false
	}
	t.annal.keepOrder(th)
	season, when, lead := t.season(e), "", th.lead
	if season != th.season && season != "" && lead == "" {
		when = t.when(e, season, th.season != "")
	}
	c["there"], c["when"] = th.at(e), when
	bare := c.facts(bareName)
	chosen := t.voice.Choose(int(e.ID), th.sentence, bare, keys...)
	if chosen == "" {
		return false
	}
	if th.lead = ""; th.kind != "elsewhere" && th.kind != "dice" {
		t.acquaint(th, e.Realm, e.Other)
	}
	plain, _ := phrase.Fill(chosen, bare)
	if when != "" && strings.Contains(plain, when) {
		th.season = season
	}
	if lead != "" {
		chosen, lead = phrase.RunOn(chosen), lead+", "
	}
	sentence := lead + t.introduce(th, chosen, c, plain)
	th.sentence, th.place = phrase.InWords(t.Words, e.Rule, phrase.Capital(phrase.SetOffTitles(sentence))), cmp.Or(e.Triban, th.place)
	t.annal.add(th, e.ID, th.sentence)
	if fatal(e) || e.Rule == "conquest.characters" || subjection(e) {
		th.spans[len(th.spans)-1].final = true
	}
	return true
}

// introduce fills a phrase with each person as he should be called at this point of a thread, which has then met him.
// Plain is the same phrase with bare names.
func (t *teller) introduce(th *thread, chosen string, c cast, plain string) string {
	var met []*person
	sentence, _ := phrase.Fill(chosen, c.facts(func(p *person) string {
		met = append(met, p)
		return t.styled(th, p, plain)
	}))
	for _, p := range met {
		if strings.Contains(sentence, p.name) {
			th.met[p], p.named = true, t.year
		}
	}
	return sentence
}

// season is empty for an event of an earlier year.
func (t *teller) season(e *view.Event) string {
	switch {
	case yearOf(e) != t.year || t.undated || e.Turn == 0:
		return ""
	case t.turn.winter:
		return "winter"
	}
	return string(view.DateOf(e.Turn).Season)
}

// when says in which season, by the scenario's name for it if it has one.
func (t *teller) when(e *view.Event, season string, later bool) string {
	if name := t.Calendar.Season(view.Season(season)); name != season {
		return t.wording(e, cast{"season": name}, "when")
	}
	return t.wording(e, cast{"later": later}, "when."+season)
}

// wording fills a phrase that is no sentence: a name, a clause or a heading.
func (t *teller) wording(e *view.Event, c cast, keys ...string) string {
	facts := c.facts(bareName)
	text, _ := phrase.Fill(t.voice.Choose(int(e.ID), "", facts, keys...), facts)
	return text
}
