package rules

import (
	"fmt"
	"slices"
	"strconv"

	"triban/campaign/internal/claimant"
	"triban/campaign/internal/crown"
	"triban/campaign/internal/sight"
	"triban/campaign/internal/state"
	"triban/campaign/internal/words"
	"triban/campaign/view"
)

// askOf starts a question to a step's faction.
func (e *Engine) askOf(step state.Step, rule view.RuleID, format string, args ...any) *question {
	q := e.ask(step.Realm, rule, format, args...)
	q.Who, q.Faction = step.Faction.String(), step.Faction
	return q
}

func (e *Engine) askAlliance(w crown.War, step state.Step) pause {
	if w.Faction(step.Rival) == nil || w.BarredAlliance(step.Faction, step.Rival) != "" {
		return nil
	}
	q := e.askOf(step, "crown.alliance", "The %s faction, with %d troops and %s, offers an alliance. What is your answer?",
		w.Faction(step.Rival).Name, w.Troops(w.NoblesOf(step.Rival)...), words.Count(w.TotalVotes(step.Rival), "vote"))
	q.offer(view.Option{ID: "refuse", Label: "Refuse"}, func(reason *view.Reason) {
		e.log(public, view.Event{Rule: "crown.alliance", Outcome: "refused", Realm: w.Realm, Faction: step.Faction, Rival: step.Rival, Reason: reason})
	})
	q.offer(view.Option{ID: "accept", Label: "Accept", Note: "You fight as one side, and your votes still count apart"}, func(reason *view.Reason) {
		w.Join(step.Faction, step.Rival, reason, 0)
	})
	return q.yesOrNo("accept", "refuse", func(*sight.Sight) (bool, view.Reason) { return claimant.Allies(w.Board, step.Faction, step.Rival) })
}

// askDoom has the winner ransom or execute a captured noble (crown.battle).
func (e *Engine) askDoom(w crown.War, step state.Step) pause {
	n, f := w.Noble(step.Character), w.Faction(step.Faction)
	if n == nil {
		return nil
	}
	q := e.askOf(step, "crown.battle", "You hold %s of the %s faction, who has %d troops. What is to be done?", n.Name, w.Faction(n.Faction).Name, w.Troops(n))
	q.Triban = n.At
	q.offer(view.Option{ID: "ransom", Label: "Ransom him", Note: "He goes home, and you draw a crown card"}, func(reason *view.Reason) { w.Ransom(n, f, reason, step.Cause) })
	q.offer(view.Option{ID: "execute", Label: "Execute him", Note: "His card goes back to the deck, and any title or office to Chancery"}, func(reason *view.Reason) {
		w.Behead(n, f, reason, step.Cause)
	})
	return q.yesOrNo("execute", "ransom", func(*sight.Sight) (bool, view.Reason) { return claimant.Executes(w.Board, n) })
}

// askGrant has the caller of a parliament hand out a Chancery card, for as many as there are nobles present (crown.parliament).
func (e *Engine) askGrant(w crown.War, step state.Step) pause {
	grants := w.Grants(w.Present())
	if step.Count == 0 || len(grants) == 0 {
		return nil
	}
	q := e.askOf(step, "crown.parliament", "Parliament sits, and you have up to %s to hand out. Who gets what?", words.Count(step.Count, "card"))
	q.Triban = w.Parliament
	id := func(g crown.Grant) string { return g.Noble.ID.String() + "." + strconv.Itoa(int(g.Card)) }
	for _, g := range grants {
		note := fmt.Sprintf("%d troops for the %s faction", w.Card(g.Card).Troops, w.Faction(g.Noble.Faction).Name)
		q.offer(view.Option{ID: id(g), Label: w.Card(g.Card).Name + " to " + g.Noble.Name, Note: note}, func(*view.Reason) {
			w.Grant(g.Card, g.Noble, step.Faction, step.Cause)
			step.Count--
			e.then(step)
		})
	}
	q.choose = func(*sight.Sight) (string, view.Reason) {
		g, reason := claimant.Grants(w.Board, step.Faction, grants)
		return id(g), reason
	}
	return q
}

func (e *Engine) askCoronation(w crown.War, step state.Step) pause {
	heirs := w.HeirsOf(step.Faction)
	at := slices.IndexFunc(heirs, func(h *state.Heir) bool { return w.Minster(h) != 0 })
	if at < 0 {
		return nil
	}
	h := heirs[at]
	town := w.Place(w.Minster(h))
	q := e.askOf(step, "crown.coronation", "The clergy are at %s. Will you crown %s?", town.Name, h.Person.Name)
	q.Triban = town.At
	q.offer(view.Option{ID: "crown", Label: "Crown " + h.Person.Name, Note: "A sole king calls parliament, and has 20 votes"}, func(reason *view.Reason) { w.Crown(h, reason) })
	q.offer(view.Option{ID: "wait", Label: "Not yet"}, func(*view.Reason) {})
	return q.yesOrNo("crown", "wait", func(*sight.Sight) (bool, view.Reason) { return true, claimant.Crowns() })
}

// askHouses makes a faction that has held both houses for as long as it may choose between them (crown.heirs).
func (e *Engine) askHouses(w crown.War, step state.Step) pause {
	houses := w.Houses(step.Faction)
	if len(houses) < 2 || w.Faction(step.Faction).Torn+1 < w.Rules().BothHouses {
		return nil
	}
	q := e.askOf(step, "crown.heirs", "You can hold heirs of both houses no longer. Which do you stand for?")
	id := func(house string) string { return "house-" + strconv.Itoa(slices.Index(houses, house)+1) }
	for _, house := range houses {
		doomed := state.Filter(w.HeirsOf(step.Faction), func(h *state.Heir) bool { return h.Person.House != house })
		var names []string
		for _, h := range doomed {
			names = append(names, h.Person.Name)
		}
		q.offer(view.Option{ID: id(house), Label: "The house of " + house, Note: words.List(names) + " must die"}, func(reason *view.Reason) {
			for _, h := range doomed {
				w.Execute(h, reason)
			}
		})
	}
	q.choose = func(*sight.Sight) (string, view.Reason) {
		house, reason := claimant.Keeps(w.Board, step.Faction)
		return id(house), reason
	}
	return q
}
