package rules

import (
	"fmt"
	"slices"
	"strings"

	"triban/campaign/internal/dice"
	"triban/campaign/internal/ruler"
	"triban/campaign/internal/sight"
	"triban/campaign/internal/state"
	"triban/campaign/internal/words"
	"triban/campaign/view"
	"triban/data"
	"triban/world"
)

// drawNews now and then brings a realm a chance event that fits it (news.event).
func (e *Engine) drawNews(step state.Step) {
	const turnsInDecade, tries = 10 * view.TurnsInYear, 20
	r, d := e.Realm(step.Realm), e.throw("news.event", int(step.Realm))
	deck, total := e.Setting().Scenario.News, 0
	for i := range deck {
		total += deck[i].Weight
	}
	if d.Pick(turnsInDecade) >= e.Rules.News.PerDecade || total == 0 || r.War != nil {
		return
	}
	for range tries {
		at := 0
		for drawn := d.Pick(total); drawn >= deck[at].Weight; at++ {
			drawn -= deck[at].Weight
		}
		if cast, ok := e.cast(r, &deck[at], d); ok {
			e.breakNews(local, &deck[at], cast)
			return
		}
	}
}

// cast finds the place, the person and the neighbour that news needs, as the step that will put its choices.
func (e *Engine) cast(r *state.Realm, news *data.News, d *dice.Dice) (state.Step, bool) {
	places := state.Filter(r.Tribans(), func(id view.TribanID) bool { return len(e.Triban(id).Armies) == 0 && e.fits(r, id, news.Where) })
	return e.castAmong(r, news, places, d)
}

func (e *Engine) castAmong(r *state.Realm, news *data.News, places []view.TribanID, d *dice.Dice) (state.Step, bool) {
	people := state.Filter(r.Characters, func(c *state.Character) bool {
		who := string(news.Who)
		return c.Captor == 0 && (who == string(c.Role) || who == string(c.Type) || who == "" && c.Role == view.Ruler)
	})
	if len(places) == 0 || len(people) == 0 || !e.timely(r, news.When) {
		return state.Step{}, false
	}
	step := state.Step{Kind: newsChoiceStep, Realm: r.ID, Triban: dice.One(d, places), Character: dice.One(d, people).ID, Detail: news.Key}
	if !news.Neighbour {
		return step, true
	}
	others := state.Filter(e.Bordering(r.ID), func(id view.RealmID) bool {
		return !e.AtWar(r.ID, id) && (news.Where != "border" || e.Touches(step.Triban, id))
	})
	if len(others) > 0 {
		step.Other = dice.One(d, others)
	}
	return step, step.Other != 0
}

func (e *Engine) fits(r *state.Realm, id view.TribanID, where data.NewsPlace) bool {
	t, area := e.Triban(id), e.Area(id)
	return map[data.NewsPlace]bool{
		"":         true,
		"capital":  id == r.Capital(),
		"province": !r.Seated(id),
		"coast":    area.Coastal,
		"river":    area.River,
		"high":     area.Terrain == world.Hills || area.Terrain == world.Mountain,
		"wooded":   area.Terrain == world.Wood || area.Terrain == world.Forest,
		"centre":   t.Centre,
		"route":    len(e.RoutesAt(id)) > 0,
		"border":   slices.ContainsFunc(e.Neighbours(id), func(n view.TribanID) bool { return e.Owner(n) != r.ID }),
		"walled":   t.Walls,
		"unwalled": !e.Walled(id),
		"restless": t.Unrest >= e.Rules.Unrest.Conquest,
	}[where]
}

func (e *Engine) timely(r *state.Realm, when data.NewsTime) bool {
	war := len(e.Enemies(r.ID)) > 0
	return map[data.NewsTime]bool{
		"":        true,
		"war":     war && e.TurnsLeft() > 1,
		"peace":   !war,
		"crowned": r.Rank() != view.Lone,
		"rich":    r.Cards >= 2*e.Price(r.ID, e.Rules.Trade.Value),
	}[when]
}

func newsEvent(step state.Step) view.Event {
	return view.Event{Rule: "news.event", Outcome: step.Detail, Realm: step.Realm, Other: step.Other, Triban: step.Triban, Character: step.Character, Cause: step.Cause}
}

func (e *Engine) breakNews(to audience, news *data.News, step state.Step) {
	event := newsEvent(step)
	event.Modifiers = effects(news.Effect)
	step.Cause = e.log(to, event)
	e.befall(step, news.Effect, step.Cause)
	if len(news.Choices) > 0 {
		e.then(step)
	}
}

func (e *Engine) askNews(step state.Step) pause {
	r := e.Realm(step.Realm)
	news, ok := e.Setting().News(step.Detail)
	if !ok || len(news.Choices) == 0 || r.Character(step.Character) == nil {
		return nil
	}
	names := map[string]string{"realm": r.Name, "other": e.RealmName(step.Other), "triban": e.TribanName(step.Triban), "character": r.Character(step.Character).Name}
	pronouns := map[bool][3]string{false: {"he", "him", "his"}, true: {"she", "her", "her"}}[r.Character(step.Character).Female]
	names["he"], names["him"], names["his"] = pronouns[0], pronouns[1], pronouns[2]
	fill := func(text string) string { return words.Fill(text, func(field string) string { return names[field] }) }
	q := e.ask(r.ID, "news.event", "%s", fill(news.Text))
	q.Triban = step.Triban
	for _, choice := range news.Choices {
		price := e.Price(r.ID, choice.Price)
		option := view.Option{ID: choice.Key, Label: fill(choice.Label), Note: choiceNote(choice, price, strings.NewReplacer(" there", " in "+names["triban"], "character", names["character"]))}
		if price > r.Cards {
			option.Barred = fmt.Sprintf("it costs %s, and you have %d", words.Count(price, "card"), r.Cards)
		}
		q.offer(option, func(reason *view.Reason) { e.answerNews(step, choice, reason) })
	}
	q.choose = func(s *sight.Sight) (string, view.Reason) {
		choice, reason := ruler.Answers(s, news.Choices, step.Triban, step.Other)
		return choice.Key, reason
	}
	return q
}

// choiceNote says what a choice does. Naming puts names into the effects that count something.
func choiceNote(choice data.NewsChoice, price int, naming *strings.Replacer) string {
	tell := func(effect data.NewsEffect) string {
		var parts []string
		for _, m := range effects(effect) {
			if m.Value == 0 {
				parts = append(parts, m.Name)
			} else {
				parts = append(parts, fmt.Sprintf("%s %+d", naming.Replace(m.Name), m.Value))
			}
		}
		if len(parts) == 0 {
			return "nothing more"
		}
		return strings.Join(parts, ", ")
	}
	note := tell(choice.Effect)
	if choice.Risk > 0 {
		note = fmt.Sprintf("on %d+, %s; or else %s", choice.Risk+1, note, tell(choice.Mishap))
	}
	if price > 0 {
		note = "costs " + words.Count(price, "card") + "; " + note
	}
	return words.Capital(note)
}

func (e *Engine) answerNews(step state.Step, choice data.NewsChoice, reason *view.Reason) {
	r, event, effect := e.Realm(step.Realm), newsEvent(step), choice.Effect
	event.Detail, event.Reason = choice.Key, reason
	if choice.Risk > 0 {
		event.Rolls, event.Need = []int{e.throw("news.event", int(r.ID), int(step.Triban)).D6()}, choice.Risk+1
		if event.Rolls[0] < event.Need {
			effect = choice.Mishap
		}
	}
	if event.Modifiers = effects(effect); choice.Price > 0 {
		price := e.Price(r.ID, choice.Price)
		r.Cards -= price
		event.Modifiers = append(event.Modifiers, view.Modifier{Name: "cards", Value: -price})
	}
	e.befall(step, effect, e.log(local, event))
}
