package ruler

import (
	"slices"

	"triban/campaign/internal/orders"
	"triban/campaign/internal/state"
	"triban/campaign/view"
)

// campaigns are the marches and assaults that one character might lead.
func (p *plan) campaigns(who *state.Character) []idea {
	if who.Camp != 0 {
		if t := p.Triban(who.Camp); t.Siege != nil && t.Siege.By == p.Me.ID {
			if ideas := p.siegework(who, t); len(ideas) > 0 {
				return append(ideas, p.rescues(who)...)
			}
		}
	}
	ideas := p.rescues(who)
	if p.victims == nil {
		p.victims = slices.DeleteFunc(append([]view.TribanID{}, p.frontier...), func(id view.TribanID) bool {
			return !slices.Contains(p.enemies, p.Owner(id)) && !p.wouldStart(p.Owner(id), id)
		})
	}
	for _, id := range p.victims {
		if idea, ok := p.invasion(who, id); ok {
			ideas = append(ideas, idea)
		}
	}
	return ideas
}

func (p *plan) forecast(who *state.Character, target view.TribanID) orders.Forecast {
	order := &state.Order{Kind: view.March, Triban: target}
	if who.Camp != 0 {
		return orders.MarchBeside(p.Sight, who, order, p.claimed, p.kept).Led(p, who)
	}
	f, ok := p.forecasts[target]
	if !ok {
		f = orders.MarchBeside(p.Sight, who, order, p.claimed, p.kept)
		p.forecasts[target] = f
	}
	return f.Led(p, who)
}

// wanted is the odds at which a character attacks in a war.
func (p *plan) wanted(who *state.Character) int { return p.Numbers().War.AttackOdds + p.nerve(who)/2 }

func (p *plan) invasion(who *state.Character, id view.TribanID) (idea, bool) {
	owner := p.Owner(id)
	f := p.forecast(who, id)
	if t := p.Triban(id); f.Odds() < p.wanted(who) || f.Turns > p.TurnsLeft() || t.Siege != nil || !p.canTake(who, f, id) {
		return idea{}, false
	}
	worth, motive := p.prize(id)
	reason := view.Reason{Motive: motive, Realm: owner, Triban: id}
	if !p.AtWar(p.Me.ID, owner) {
		reason = p.casus(owner, id)
	}
	reason.Chance = f.Chance()
	worth = worth * (reason.Chance + 40) / 100 / max(f.Turns, 1)
	if aim := p.Me.Counsel.Aim; aim.Kind == state.Survive || aim.Kind == state.Pacify {
		worth /= 2
	}
	return idea{state.Order{Kind: view.March, Triban: id}, worth, reason}, true
}

// wouldStart reports whether the ruler would begin a war for a Triban now.
func (p *plan) wouldStart(owner view.RealmID, id view.TribanID) bool {
	aim := p.Me.Counsel.Aim
	designed := aim.Kind == state.Conquer && aim.Realm == owner
	if len(p.enemies) >= len(p.Me.Lands) || p.Safe(owner) || aim.Kind == state.Pacify && p.stance != Sword {
		return false
	}
	return p.warOdds(owner) >= p.appetite(owner, p.Triban(id).Centre)+p.scruple(owner)+bonus(!designed, 25)
}

// canTake reports whether walls, if there are any, can be starved out or stormed before winter.
func (p *plan) canTake(who *state.Character, f orders.Forecast, id view.TribanID) bool {
	if !p.Walled(id) || f.Turns+orders.SiegeTurns(p.Sight) <= p.TurnsLeft() {
		return true
	}
	return f.Turns < p.TurnsLeft() && orders.Storm(p.Sight, f.Units, f.Ours, id).Odds() >= p.wanted(who)
}

func (p *plan) siegework(who *state.Character, t *state.Triban) []idea {
	units := t.ArmyLedBy(who.ID).Units
	storm := orders.Storm(p.Sight, len(units), p.Points(units), t.ID).Led(p, who)
	worth, _ := p.prize(t.ID)
	reason := view.Reason{Motive: starving, Realm: t.Realm, Triban: t.ID, Chance: storm.Chance()}
	var ideas []idea
	starves := t.Siege.Left <= p.TurnsLeft()
	if starves {
		ideas = append(ideas, idea{state.Order{Kind: view.March, Triban: t.ID}, worth * 3 / 2, reason})
	}
	if storm.Odds() >= p.wanted(who) && (!starves || t.Siege.Left > 1) {
		reason.Motive = winterComes
		if starves {
			reason.Motive, worth = weakWalls, worth*reason.Chance/100
		}
		ideas = append(ideas, idea{state.Order{Kind: view.Assault, Triban: t.ID}, worth * 3 / 2, reason})
	}
	return ideas
}

// rescues are marches to the realm's besieged Tribans.
func (p *plan) rescues(who *state.Character) []idea {
	const desperation = 12
	var ideas []idea
	for _, id := range p.Me.Tribans() {
		t := p.Triban(id)
		if t.Siege == nil {
			continue
		}
		f, falls, vital := p.forecast(who, id), t.Siege.Left <= p.TurnsLeft(), p.vital(id)
		if f.Units == 0 || f.Turns > t.Siege.Left || f.Odds() < p.wanted(who)-bonus(falls, desperation)-bonus(falls && vital, desperation) {
			continue
		}
		worth := (40 + bonus(falls, 60) + bonus(vital, 70)) * (f.Chance() + 50) / 100
		ideas = append(ideas, idea{state.Order{Kind: view.March, Triban: id}, worth, view.Reason{Motive: invaded, Triban: id, Chance: f.Chance()}})
	}
	return ideas
}

// vital reports whether a kingdom, or the whole realm, is lost with a Triban.
func (c *council) vital(id view.TribanID) bool {
	return id == c.Me.Capital() || id == c.Me.LandOf(id).Capital
}
