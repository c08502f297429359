package story

import (
	"cmp"
	"strconv"

	"triban/campaign/internal/words"
	"triban/campaign/view"
)

// lastTurn is that in which a character died or left history, as far as is known, or 0.
func (g *Register) lastTurn(p *person) int {
	if g.courtiers[p.id] != nil || g.inHiding(p) {
		return 0
	}
	return turnOf(cmp.Or(p.death, p.left, p.realm.end))
}

func (g *Register) inHiding(p *person) bool { return g.now.Exile != nil && g.now.Exile.Heir.ID == p.id }

func (g *Register) characterHeading(p *person) view.Heading {
	h := view.Heading{Ref: refOf(p.id), Kind: view.CharacterPage, Title: g.text(p.style()), From: p.Turn, To: g.lastTurn(p),
		Weight: weightBy(p.victories+p.defeats+p.raids+len(p.reigns)+len(g.concerning[refOf(p.id)]), 1, 10)}
	role := string(p.Type)
	if p.part != "" {
		role = p.part
	}
	h.Summary = joined(role+" of "+p.realm.name, g.years(h.From, h.To))
	if n := len(p.reigns); n > 0 {
		last := p.reigns[n-1]
		h.Summary = joined(last.title()+" of "+last.realm.name, g.years(last.from.Turn, turnOf(last.to)))
		h.Weight = max(h.Weight, map[view.Rank]view.Weight{view.Kingdom: view.Notable, view.Empire: view.Great}[last.rank])
	}
	if p.epithet != "" {
		h.Weight = max(h.Weight, view.Notable)
	}
	h.Summary = g.text(h.Summary)
	return h
}

func (g *Register) characterPage(p *person) *article {
	a := g.newArticle(g.characterHeading(p))
	a.fact("Realm", p.realm.name)
	a.fact("House", p.House)
	a.fact("Type", joined(string(p.Type), p.form("traits", nil)))
	g.presentFacts(a, p)
	if p.victories+p.defeats > 0 {
		a.fact(either(g.sure(p.realm.id), "Battles", "Known battles"), strconv.Itoa(p.victories)+" won, "+strconv.Itoa(p.defeats)+" lost")
	}
	title := "Life"
	if p.death != nil {
		title, a.year = "Obituary", yearOf(p.death)
	}
	a.section(title, a.prose("life", func(th *thread) { g.describeLife(a, th, p) }), nil)
	a.section("Battles", nil, listOf(g.fightsOf[a.Ref], func(f *fight) view.Fact {
		side := 0
		if f.result.Subject == p.id {
			side = 1
		}
		return g.fightLine(f, f.wentFor(side)+" against "+g.sideName(f, 1-side))
	}))
	a.section("Deeds", nil, g.timeline(g.concerning[a.Ref]))
	return a
}

// presentFacts says whether a character lives, as far as that is known.
func (g *Register) presentFacts(a *article, p *person) {
	switch now := g.courtiers[p.id]; {
	case now != nil:
		a.fact("Now", joined(string(now.Role), "aged "+strconv.Itoa(now.Age), words.Count(now.Points, "point"), now.Absent))
		if now.Order != nil {
			a.fact("Orders", now.Order.Text)
		}
	case g.inHiding(p):
		a.fact("Now", "in hiding, aged "+strconv.Itoa(g.now.Exile.Heir.Age))
	case p.death != nil:
		a.fact("Died", joined(g.Calendar.Date(p.death.Turn), provided(p.dated(), "aged "+strconv.Itoa(yearOf(p.death)-p.Born))))
	case g.lastTurn(p) != 0:
		a.fact("Last heard of", g.Calendar.Date(g.lastTurn(p))+"; no death is recorded")
	default:
		a.fact("Now", "living, so far as is known")
	}
}

// dated reports whether a character's age is known. That of a crown war's noble is not.
func (p *person) dated() bool { return len(p.Traits) > 0 }

// describeLife tells where a character came from, what was done, the name that it earned, and the end.
func (g *Register) describeLife(a *article, th *thread, p *person) {
	e, gone := &view.Event{ID: view.EventID(p.id)}, g.lastTurn(p) != 0
	life := func() cast {
		return a.life(p).with(cast{"gone": gone, "part": p.part, "came": g.Calendar.Year(view.DateOf(p.Turn).Year), "born": g.realm(p.Realm), "original": p.Turn <= 1})
	}
	say := func(c cast, keys ...string) {
		a.say(th, e, c, keys...)
		for i := range th.passages {
			th.passages[i].Events = nil
		}
	}
	say(life(), "page.life."+p.part, "page.life", "page.life.noble")
	for _, r := range p.reigns {
		c := life().with(cast{"realm": r.realm, "from": g.Calendar.Year(yearOf(r.from)), "found": r.found, "left": r.left,
			"grew": r.left > r.found, "shrank": r.left < r.found && r.left > 0, "reign": 0})
		if r.to == nil {
			say(c, "page.reigns")
		} else {
			say(c.with(cast{"reign": yearOf(r.to) - yearOf(r.from)}), "page.reigned")
		}
		if lost := r.humbled; lost != nil && turnOf(r.realm.end) != lost.Turn {
			say(a.castOf(lost).with(cast{"who": p, "realm": r.realm, "rank": string(r.rank)}), "page.humbled")
		}
		if end := r.to; end != nil && end == r.realm.end {
			say(a.castOf(end).with(cast{"who": p, "own": r.realm, "crowned": r.rank != view.Lone && r.humbled == nil}), "page.lost."+string(end.Rule), "page.lost")
		}
	}
	say(life(), "page.victories", "page.defeats")
	say(life(), "page.spoils")
	say(life(), "page.epithet."+p.epithetFor, "page.epithet")
	switch end := cmp.Or(p.death, p.left, p.realm.end); {
	case g.inHiding(p):
		say(cast{"who": p, "lost": g.now.Exile.Realm}, "page.hiding")
	case !gone:
	case end == p.death:
		c := a.castOf(end).with(cast{"who": p, "age": provided(p.dated(), number(a.year-p.Born, ""))})
		if end.Battle != 0 && g.byID[end.Battle] != nil {
			c["battle"] = definite(g.byID[end.Battle].name)
		}
		say(c, "page.death."+end.Outcome, "page.death")
	case end == p.left:
		say(a.castOf(end).with(cast{"who": p}), "page.left."+end.Outcome, "page.left")
	case len(p.reigns) == 0:
		say(a.castOf(end).with(cast{"who": p, "realm": p.realm}), "page.displaced")
	}
}
