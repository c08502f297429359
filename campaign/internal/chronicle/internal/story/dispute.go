package story

import (
	"slices"

	"triban/campaign/internal/chronicle/internal/names"
	"triban/campaign/internal/words"
	"triban/campaign/view"
)

// A dispute is a crown war, from the disputed succession to the new reign.
type dispute struct {
	*war
	opened *view.Event
	// followed is false for one whose beginning and end alone are listed, and near is true for one told at length.
	followed, near bool
	// pacts counts the alliances told this year.
	pacts int
	// parties are all who have been named in it, and leaders the nobles who raised its factions.
	parties, leaders []*person
	// heirs counts the living of each house, and lostHeirs and lostNobles the dead.
	heirs                 map[string]int
	lostHeirs, lostNobles int
	// king is the heir crowned last, while he lives.
	king *person
	// battles counts those fought, and greatest is the troops in the largest.
	battles, greatest, parliaments int
	// allies are the alliances that have been told, and still stand.
	allies map[[2]view.FactionID]bool
	// done are the events that have been told with their causes.
	done map[view.EventID]bool
}

// heirsOfAHouse is how many a disputed succession gives each of its two (crown.dispute).
const heirsOfAHouse = 2

// disputeTellers has what tells each rule's events in a crown war. The rest are routine.
var disputeTellers = map[view.RuleID]func(*teller, *dispute, *view.Event){
	"crown.deck":           (*teller).factions,
	"crown.alliance":       (*teller).alliance,
	"crown.battle":         (*teller).rout,
	"battle.result":        (*teller).clash,
	"crown.siege":          (*teller).capture,
	"crown.heirs":          (*teller).heirsFate,
	"crown.coronation":     (*teller).coronation,
	"crown.parliament":     (*teller).parliament,
	"crown.victory":        (*teller).victory,
	"character.succession": (*teller).enthronement,
}

// ofDispute reports whether an event belongs to a crown war.
func ofDispute(e *view.Event) bool {
	return e.Faction != 0 || e.Rule == "crown.heirs" || e.Rule == "crown.dispute"
}

func (t *teller) crownWar(e *view.Event) {
	d := t.disputes[e.Realm]
	if d != nil && e.Rule != "battle.result" && t.Weight(e) >= view.Notable {
		d.turns = append(d.turns, e)
	}
	switch {
	case is(e, "crown.dispute", "disputed"):
		t.divide(e)
	case d == nil:
	case is(e, "crown.dispute", "conquered"):
		if d.followed {
			t.say(t.turn.threads[e.ID], e, t.disputeCast(d, e), "dispute.conquered")
		}
		t.settle(d, e)
	case disputeTellers[e.Rule] != nil && !d.done[e.ID] && (d.followed || e.Rule == "character.succession"):
		disputeTellers[e.Rule](t, d, e)
	}
	if d != nil && (is(e, "crown.battle", "slain", "executed") || is(e, "crown.events", "plague-death")) {
		d.lostNobles++
	}
}

func (t *teller) openDispute(e *view.Event) *dispute {
	d := &dispute{war: t.newWar(e), opened: e, near: t.ours(e.Realm), heirs: map[string]int{}, allies: map[[2]view.FactionID]bool{}, done: map[view.EventID]bool{}}
	d.followed = t.inView(e.Realm)
	t.disputes[e.Realm], d.toldIn = d, t.year
	return d
}

// divide tells how a succession came to be disputed.
func (t *teller) divide(e *view.Event) {
	d := t.openDispute(e)
	c := t.castOf(e).with(cast{"need": e.Need})
	t.entitle(d.war, t.numbered(t.wording(e, c, "dispute.name")))
	if !d.followed {
		t.list("elsewhere.disputes", e, c)
		return
	}
	if cause := t.event(e.Cause); cause != nil {
		c["late"] = t.person(cause.Subject)
		c["kin"] = t.person(cause.Subject).House == t.person(e.Character).House
	}
	c["war"] = d.name
	t.say(t.disputeThread(d, e), e, c, "dispute")
	t.headline(fameOfCrown, e, c, "heading.dispute")
}

// settle forgets a crown war, and the parts that people had in it.
func (t *teller) settle(d *dispute, by *view.Event) {
	d.end, d.ended = by, by.Turn
	for _, p := range d.parties {
		p.partisan, p.party = false, ""
	}
	delete(t.disputes, d.opened.Realm)
}

// disputeThread gives the year's thread of a crown war, and takes the story up again if need be.
func (t *teller) disputeThread(d *dispute, e *view.Event) *thread {
	th := t.thread("dispute", d.opened.ID)
	th.war = d.war
	th.pause()
	if d.toldIn != t.year {
		if d.toldIn, d.pacts = t.year, 0; d.opened != t.scenario {
			t.say(th, e, t.disputeCast(d, e), "dispute.resumed")
		}
	} else if th.overtaken && d.opened != t.scenario {
		t.say(th, e, t.disputeCast(d, e), "dispute.again")
	}
	return th
}

// partisan gives a noble, who is to be known by his faction, or with no faction an heir.
func (t *teller) partisan(d *dispute, id view.CharacterID, faction view.FactionID) *person {
	p := t.person(id)
	if id != 0 && !p.partisan {
		d.parties = append(d.parties, p)
	}
	t.enrol(p, faction)
	return p
}

func (t *teller) enrol(p *person, faction view.FactionID) {
	if p.partisan, p.party = p.id != 0, ""; p.id != 0 && names.Entry(t.Names, faction).Name != p.Name {
		p.party = t.Names.FactionTitle(faction)
	}
}

func (t *teller) disputeCast(d *dispute, e *view.Event) cast {
	return t.castOf(e).with(cast{"war": d.name, "faction": t.Names.FactionTitle(e.Faction), "rival": t.Names.FactionTitle(e.Rival),
		"years": t.year - yearOf(d.opened) + 1, "town": e.Detail})
}

// raisings gives the events in which a crown war's factions were raised.
func raisings(events []view.Event, opened *view.Event) (raised []*view.Event) {
	for i := range events {
		if e := &events[i]; is(e, "crown.deck", "dealt") && e.Cause == opened.ID {
			raised = append(raised, e)
		}
	}
	return raised
}

// factions tells of them all at the raising of the first.
func (t *teller) factions(d *dispute, e *view.Event) {
	if e.Outcome == "dealt" && d.leaders == nil {
		t.tellFactions(t.thread("dispute", d.opened.ID), d, raisings(t.turn.events, d.opened))
	}
}

func (t *teller) tellFactions(th *thread, d *dispute, raised []*view.Event) {
	var factions []string
	var claims []cast
	for _, e := range raised {
		leader := t.partisan(d, e.Character, e.Faction)
		c := t.disputeCast(d, e).with(cast{"name": names.Entry(t.Names, e.Faction).Name, "eponym": leader.party == "", "first": factions == nil})
		d.leaders, factions = append(d.leaders, leader), append(factions, t.wording(e, c, "dispute.faction"))
		if e.Subject != 0 {
			d.heirs[t.partisan(d, e.Subject, 0).House] = heirsOfAHouse
			claims = append(claims, c.with(cast{"successor": e.Subject == d.opened.Character}))
		}
	}
	if len(raised) > 0 {
		t.say(th, raised[0], cast{"count": len(raised), "list": semicolons(factions)}, "dispute.factions")
	}
	for _, c := range claims {
		t.say(th, raised[0], c, "dispute.claim")
	}
}

// alliance tells a year's first pacts, and the breaking of those that it has told.
func (t *teller) alliance(d *dispute, e *view.Event) {
	pact := [2]view.FactionID{min(e.Faction, e.Rival), max(e.Faction, e.Rival)}
	stood, known := d.allies[pact]
	switch {
	case e.Outcome == "allied" && (d.near && (d.toldIn != t.year || d.pacts < 2) || len(d.allies) == 0):
		th := t.disputeThread(d, e)
		d.allies[pact], d.pacts = true, d.pacts+1
		t.say(th, e, t.disputeCast(d, e).with(cast{"again": known}), "dispute.allied")
	case e.Outcome == "parted" && stood:
		d.allies[pact] = false
		t.say(t.disputeThread(d, e), e, t.disputeCast(d, e), "dispute.parted")
	}
}

func (t *teller) coronation(d *dispute, e *view.Event) {
	king := t.partisan(d, e.Character, 0)
	c := t.disputeCast(d, e)
	if d.king != nil {
		c["reigning"] = d.king.name
	}
	d.king = king
	t.say(t.disputeThread(d, e), e, c, "dispute.crowned")
	t.headline(fameOfCrown, e, c, "heading.dispute.crowned")
}

// parliament tells a war's first, or if it is near every one.
func (t *teller) parliament(d *dispute, e *view.Event) {
	if e.Outcome != "called" {
		return
	}
	if d.parliaments++; d.parliaments > 1 && !d.near {
		return
	}
	var grants []string
	for _, grant := range t.turn.effects[e.ID] {
		if is(grant, "crown.parliament", "granted") {
			grants = append(grants, t.wording(grant, t.disputeCast(d, grant), "dispute.grant"))
		}
	}
	c := t.disputeCast(d, e).with(cast{"who": t.partisan(d, e.Character, e.Faction), "whom": t.partisan(d, e.Subject, e.Rival), "grants": few(grants)})
	t.say(t.disputeThread(d, e), e, c, "dispute.parliament")
	t.headline(fameOfBattle, e, c, "heading.dispute.parliament")
}

func (t *teller) victory(d *dispute, e *view.Event) {
	votes := slices.Clone(e.Modifiers)
	slices.SortStableFunc(votes, func(a, b view.Modifier) int { return b.Value - a.Value })
	var others []string
	tied := false
	for _, vote := range votes {
		if vote.Name != names.Entry(t.Names, e.Faction).Name {
			tied = tied || vote.Value == count(e)
			others = append(others, t.wording(e, cast{"name": vote.Name, "votes": vote.Value}, "dispute.vote"))
		}
	}
	th := t.disputeThread(d, e)
	th.fresh = th.fresh || d.near
	t.say(th, e, t.disputeCast(d, e).with(cast{"who": t.partisan(d, e.Character, 0), "others": words.List(others), "tied": tied, "extinct": d.living() == 0}), "dispute.won."+e.Outcome)
}

// enthronement opens the new reign, and sums up the war.
func (t *teller) enthronement(d *dispute, e *view.Event) {
	king := t.partisan(d, e.Character, 0)
	won := t.event(e.Cause)
	c := t.disputeCast(d, e).with(cast{"usurper": won != nil && won.Character == 0, "kept": e.Character == d.opened.Character,
		"battles": d.battles, "heirs": d.lostHeirs, "nobles": d.lostNobles, "turns": e.Turn - d.opened.Turn})
	if d.followed {
		th := t.thread("dispute", d.opened.ID)
		t.say(th, e, c, "dispute.enthroned")
		t.say(th, e, c, "dispute.ended")
		t.headline(fameOfSubjection, e, c.with(cast{"who": king}), "heading.dispute.won")
	} else {
		t.list("elsewhere.enthroned", e, c)
	}
	t.settle(d, e)
}
