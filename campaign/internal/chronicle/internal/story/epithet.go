package story

import "triban/campaign/view"

// An epithet is a name for what a character has done.
type epithet struct {
	key    string
	earned func(p *person, reign int) bool
}

// living epithets are given as soon as they are earned, and the others at a ruler's death. The first that fits is taken.
var (
	living = []epithet{
		{"great", func(p *person, _ int) bool { return p.founder == view.Empire && p.realm.size >= max(10, 2*p.found) }},
		{"conqueror", func(p *person, _ int) bool { return p.conquests >= 6 }},
		{"shield", func(p *person, _ int) bool {
			return p.defences >= 5 && 3*p.defences >= 2*p.victories && p.victories > 2*p.defeats
		}},
		{"victor", func(p *person, _ int) bool { return p.victories >= 7 && p.victories > 2*p.defeats }},
		{"reaver", func(p *person, _ int) bool { return p.raids >= 6 }},
		{"unlucky", func(p *person, _ int) bool { return p.defeats >= 5 && p.defeats > 3*p.victories }},
	}
	posthumous = []epithet{
		{"bloody", func(p *person, _ int) bool { return p.executions >= 2 }},
		{"faithless", func(p *person, _ int) bool { return p.treacheries >= 3 }},
		{"founder", func(p *person, _ int) bool { return p.founder != "" && p.founder == p.realm.rank }},
		{"landless", func(p *person, _ int) bool { return p.found >= 4 && 2*p.realm.size <= p.found }},
		{"builder", func(p *person, _ int) bool { return p.works >= 12 }},
		{"peaceful", func(p *person, reign int) bool { return reign >= 10 && p.wars == 0 }},
		{"old", func(_ *person, reign int) bool { return reign >= 30 }},
		{"brief", func(_ *person, reign int) bool { return reign < 2 }},
	}
)

// honour gives epithets to those who have just earned them, and live to bear them.
func (t *teller) honour(th *thread, e *view.Event, people ...*person) {
	for _, p := range people {
		fell := t.sequel(e, func(next *view.Event) bool {
			return next.Character == p.id && is(next, "character.death", "battle", "captured")
		})
		if fell == nil && (t.sure(p.realm.id) || p.victories > p.defeats) {
			epithets := living
			if e.Rule == "battle.result" && victorOf(e) != p.id {
				epithets = living[len(living)-1:] // a defeat earns only the last
			}
			t.dub(th, e, p, epithets)
		}
	}
}

// dub gives the first epithet that fits. With no thread to tell it in, it waits for one, or for death.
func (t *teller) dub(th *thread, e *view.Event, p *person, epithets []epithet) {
	if th == nil && p.death == nil || p.epithet != "" || p.Name == "" {
		return
	}
	for _, kind := range epithets {
		if kind.earned(p, t.year-p.crowned) {
			c := t.life(p)
			c["epithet"] = t.wording(e, c, "epithet."+kind.key)
			t.say(th, e, c, "dubbed."+kind.key, "dubbed")
			p.epithet, p.epithetFor = c["epithet"].(string), kind.key
			return
		}
	}
}
