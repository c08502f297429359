package story

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"triban/campaign/internal/chronicle/internal/names"
	"triban/campaign/internal/chronicle/internal/phrase"
	"triban/campaign/internal/state"
	"triban/campaign/internal/words"
	"triban/campaign/view"
)

// sideName is a realm, a faction or a horde.
func (t *teller) sideName(f *fight, side int) string {
	if e := f.result; e.Faction != 0 {
		return t.Names.FactionTitle([]view.FactionID{e.Faction, e.Rival}[side])
	}
	return f.hosts[side].form("realm", nil)
}

// wentFor is how a battle went for a side.
func (f *fight) wentFor(side int) string {
	switch {
	case f.result.Outcome == string(view.Drawn):
		return "a draw"
	case side == victorSide(f.result):
		return "a victory"
	}
	return "a defeat"
}

// verdict is "Varn defeats Tarn".
func (t *teller) verdict(f *fight) string {
	c := cast{"attacker": t.sideName(f, 0), "defender": t.sideName(f, 1)}
	return t.aside().wording(f.result, c, "page.verdict."+f.stake+"."+f.result.Outcome, "page.verdict."+f.result.Outcome)
}

func (g *Register) battleLine(f *fight) view.Fact {
	return g.fightLine(f, g.verdict(f))
}

// fightLine dates and names a battle, and says something of it.
func (g *Register) fightLine(f *fight, text string) view.Fact {
	return telling(f.result, g.line(g.Calendar.Date(f.result.Turn), f.name+": "+text))
}

func (g *Register) battleHeading(f *fight) view.Heading {
	e, weight := f.result, view.Notable
	if e.Order == view.Raid || e.Character == 0 || e.Subject == 0 {
		weight = view.Minor
	}
	if e.Resolver == view.TableResolver || slices.ContainsFunc(g.aftermath(e), func(next *view.Event) bool { return g.Weight(next) == view.Great }) {
		weight = view.Great
	}
	return view.Heading{Ref: refOf(e.Battle), Kind: view.BattlePage, Title: g.text(f.name), Summary: g.text(joined(g.verdict(f), g.Calendar.Date(e.Turn))),
		From: e.Turn, To: e.Turn, Weight: weight}
}

func (g *Register) battlePage(f *fight) *article {
	e, a, action := f.result, g.newArticle(g.battleHeading(f)), g.actionOf(f.result)
	a.year = yearOf(e)
	a.fact("Date", g.Calendar.Date(e.Turn))
	a.fact("Place", joined(g.Names.Triban(e.Triban), a.wording(e, cast{}, "terrain."+action.setup.Terrain)))
	if f.war != nil {
		a.fact("War", g.warName(f.war))
	}
	a.Facts = append(a.Facts, telling(e, g.line("Result", g.verdict(f))))
	if held := action.result.Raid; held != nil {
		for side := range min(len(held.Gold), len(held.Settlements), len(f.hosts)) {
			a.fact("At the end", g.sideName(f, side)+" had "+strconv.Itoa(held.Gold[side])+" gold and "+words.Count(held.Settlements[side], "settlement"))
		}
	}
	a.fact("Fought", provided(e.Resolver == view.TableResolver, "on the table"))
	a.section("Stakes", a.prose("stakes", func(th *thread) { a.describeStakes(th, f) }), nil)
	for i := range action.setup.Sides {
		title := action.setup.Sides[i].Name
		if i < len(f.hosts) {
			title = g.sideName(f, i)
		}
		a.section("The forces of "+title, nil, a.forces(action, &action.setup.Sides[i]))
	}
	a.section(either(e.Order == view.Raid, "The raid", "The battle"), a.prose("account", func(th *thread) { a.describeBattle(th, f, action) }), nil)
	if report := strings.TrimSpace(action.result.Report); report != "" {
		a.section("Report", []view.Passage{{ID: string(a.Ref) + "-report", Text: report, Turn: e.Turn, Events: []view.EventID{e.ID}, Battles: []view.BattleID{e.Battle}}}, nil)
	}
	a.section("What followed", nil, g.timeline(state.Filter(g.aftermath(e), func(next *view.Event) bool {
		return g.Weight(next) >= view.Notable || ofRule("battle.recovery", "character.death", "army.units", "war.siege", "crown.battle")(next) && g.Weight(next) >= view.Minor
	})))
	return a
}

// aftermath gives all that an event led to within its year, in order, as far as the next battle or revolt.
func (g *Register) aftermath(e *view.Event) []*view.Event {
	found := []*view.Event{e}
	for i := 0; i < len(found); i++ {
		for _, effect := range g.effects[found[i].ID] {
			if yearOf(effect) == yearOf(e) && effect.Rule != "battle.result" && effect.Rule != "unrest.revolt" {
				found = append(found, effect)
			}
		}
	}
	slices.SortFunc(found, func(a, b *view.Event) int { return int(a.ID - b.ID) })
	return found[1:]
}

func (t *teller) describeStakes(th *thread, f *fight) {
	e := f.result
	c := t.castOf(e).with(cast{"attacker": t.sideName(f, 0), "defender": t.sideName(f, 1), "kingdom": f.kingdom})
	if w := f.war; w != nil {
		t.say(th, e, cast{"war": definite(t.warName(w)), "years": yearOf(e) - yearOf(w.outbreak) + 1, "battles": slices.Index(w.fights, f) + 1, "counted": !w.hidden}, "page.battle.war")
	}
	t.say(th, e, c, "page.stakes."+f.stake)
}

// forces lists a side's leaders and units, each with how it ended the day.
func (t *teller) forces(action *Action, side *view.Side) (list []view.Fact) {
	fate := func(id view.CharacterID) string {
		at := slices.IndexFunc(action.result.Characters, func(line view.CharacterResult) bool { return line.ID == id })
		if at < 0 || action.result.Characters[at].Fate == view.Unhurt {
			return ""
		}
		return string(action.result.Characters[at].Fate)
	}
	if c := side.Commander; c != nil {
		list = append(list, t.line("Commander", joined(cmp.Or(t.Names.Character(c.ID), c.Name), string(c.Type), fate(c.ID))))
	}
	for _, noble := range side.Nobles {
		list = append(list, t.line("Noble", joined(t.nobleName(noble), words.Count(noble.Troops, "troop"), fate(noble.ID))))
	}
	if side.Purse > 0 {
		list = append(list, t.line("Purse", strconv.Itoa(side.Purse)+" gold"))
	}
	if len(side.Units) > 0 {
		list = append(list, t.line("Strength", joined(words.Count(len(side.Units), "unit"), provided(side.Points() > 0, words.Count(side.Points(), "point")))))
	}
	for i := range side.Units {
		u := &side.Units[i]
		list = append(list, t.line(cmp.Or(string(action.stateOf(u.ID)), "unit"), joined(unitLink(side, u), provided(u.Veteran, "veterans"), services[u.Service])))
	}
	return list
}

var services = map[view.Service]string{view.Militia: "militia", view.Mercenary: "mercenaries", view.Allied: "allies"}

// nobleName leads to his page, if history has met him.
func (t *teller) nobleName(n view.Noble) string {
	if p := t.people[n.ID]; p != nil && p.known {
		return p.name
	}
	return cmp.Or(names.Entry(t.Names, n.ID).Name, n.Name)
}

func (t *teller) describeBattle(th *thread, f *fight, action *Action) {
	e, here := f.result, cast{"place": t.Names.Triban(f.result.Triban)}
	switch {
	case len(action.setup.Sides) < 2:
	case e.Faction != 0:
		noble := func(id view.CharacterID, host view.FactionID) *person {
			p := t.person(id).asNow()
			t.enrol(p, action.factionOf(id, host))
			return p
		}
		t.tellClash(th, e, t.clashCast(e, noble(e.Character, e.Faction), noble(e.Subject, e.Rival)).with(here), true)
	case action.scenes != nil:
		t.tellForay(th, f, t.fightCast(f, f.hosts[:]...).with(here), len(action.moments))
	case e.Order == view.Raid:
		t.tellRaid(th, f, t.fightCast(f, f.hosts[:]...).with(here))
	default:
		t.account(th, e, t.fightCast(f, f.hosts[:]...).with(here), action)
		for _, line := range action.result.Characters {
			t.say(th, e, cast{"who": phrase.Link(line.ID, t.person(line.ID).Name), "unit": t.felledBy[line.ID]}, "page.fate."+string(line.Fate))
		}
	}
}
