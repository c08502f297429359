package story

import (
	"slices"

	"triban/campaign/view"
)

// A chapter is some years that one war or one reign carries.
type chapter struct {
	began int
	war   *war
	ruler *person
	// hiding is the exile in which it began, if any.
	hiding *view.Event
	// title is empty before the first.
	title string
}

// longReign is the years after which a reign has its later ones.
const longReign = 15

// shortestChapter is in years. Only a new age cuts one shorter.
const shortestChapter = 5

// openChapter names a chapter for the year just told, if the last has run its course.
func (t *teller) openChapter() {
	now, lead := &t.chapter, t.protagonist()
	due := t.annal.Age != "" || now.title == "" || t.annal.turned || t.annal.fate != nil
	if t.scenario != nil && t.undivided() || len(t.annal.Passages) == 0 || !due && (t.year-now.began < shortestChapter || t.carries(now.war)) {
		return
	}
	next, e := chapter{began: t.year, hiding: t.hiding}, &view.Event{ID: view.EventID(t.year)}
	switch w := t.chiefWar(); {
	case t.annal.fate != nil:
		next.title = t.wording(e, t.castOf(t.annal.fate), "chapter.fall")
	case t.hiding != nil && (due || t.hiding != now.hiding):
		next.title = t.wording(e, t.castOf(t.hiding), "chapter.hiding")
	case w != nil && w != now.war:
		next.war, next.title = w, w.name
	case t.carries(now.war) && now.war.end != nil:
		next.war, next.title = now.war, t.wording(e, cast{"war": now.war.name}, "heading.peace")
	case w != nil:
		next.war, next.title = w, t.wording(e, cast{"war": w.name}, "chapter.continued")
	case lead.reign() != nil && (due || lead.ruler != now.ruler) && (t.ours(lead.id) || t.annal.names(lead.ruler)):
		next.ruler = lead.ruler
		next.title = t.wording(e, cast{"ruler": lead.reign().style(), "realm": lead, "war": t.lastWar(now), "chapters": lead.ruler.chapters,
			"first": t.firstOfYear(lead), "still": lead.ruler == now.ruler && t.year-lead.ruler.crowned >= longReign}, "chapter.reigns", "chapter.reign")
		lead.ruler.chapters++
	case now.title == "":
		next.title = t.wording(e, cast{"feuds": len(t.waged) > 0 && t.waged[0].outbreak.Rule == "diplomacy.feud"}, "chapter.first")
	default:
		return
	}
	*now, t.annal.Chapter = next, t.text(next.title)
}

// names reports whether the year's story tells of someone.
func (an *annal) names(p *person) bool {
	return slices.ContainsFunc(an.Passages, func(passage view.Passage) bool {
		return slices.ContainsFunc(passage.Mentions, func(m view.Mention) bool { return m.Ref == refOf(p.id) })
	})
}

// firstOfYear is the ruler whose whole reign fell in this year, before the one in progress, or nothing.
func (t *teller) firstOfYear(r *realm) string {
	if n := len(r.reigns); n > 1 && yearOf(r.reigns[n-2].from) == t.year && t.annal.names(r.reigns[n-2].ruler) {
		return r.reigns[n-2].style()
	}
	return ""
}

// carries reports whether a war was still being fought, and told, as the year began.
func (t *teller) carries(w *war) bool {
	const lull = 2
	return w != nil && (w.end == nil || view.DateOf(w.ended).Year == t.year) && t.year-w.toldIn <= lull
}

// lastWar is the name of a chapter's war, if it has ended.
func (t *teller) lastWar(c *chapter) string {
	if c.war == nil || c.war.end == nil {
		return ""
	}
	return c.war.name
}

// protagonist is the chronicle's own realm, or in the world's telling the greatest crown, or a nameless realm.
func (t *teller) protagonist() *realm {
	realms := t.standing()
	if at := slices.IndexFunc(realms, func(r *realm) bool { return t.ours(r.id) }); at >= 0 {
		return realms[at]
	}
	if t.Side == nil && len(realms) > 0 && realms[0].rank != view.Lone && (len(realms) == 1 || realms[0].size > realms[1].size) {
		return realms[0]
	}
	return t.realm(0)
}

// chiefWar is the named war that filled most of the year's story and is not yet over, or nil.
func (t *teller) chiefWar() (chief *war) {
	const enough = 4
	most := enough - 1
	for _, th := range t.annal.threads {
		if w := th.war; w != nil && w.name != "" && w.end == nil && th.length > most {
			chief, most = w, th.length
		}
	}
	return chief
}
