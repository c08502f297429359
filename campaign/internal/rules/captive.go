package rules

import (
	"triban/campaign/internal/ruler"
	"triban/campaign/internal/sight"
	"triban/campaign/internal/state"
	"triban/campaign/internal/words"
	"triban/campaign/view"
)

func (e *Engine) ransom(r *state.Realm, c *state.Character) int {
	price := e.Price(r.ID, e.Rules.Character.Ransom)
	if c.Role == view.Ruler {
		return e.Rules.Character.RulerRansom * price
	}
	return price
}

// askCaptive has a captor decide a captive's fate (character.death).
func (e *Engine) askCaptive(step state.Step) pause {
	home := e.Realm(step.Other)
	c := home.Character(step.Character)
	if c == nil || c.Captor != step.Realm {
		return nil
	}
	event := view.Event{Rule: "character.death", Realm: step.Realm, Other: home.ID, Character: c.ID, Cause: step.Cause}
	q := e.ask(step.Realm, event.Rule, "You hold %s of %s, %s. What is to be done?", c.Name, home.Name, e.describe(c))
	price := e.ransom(home, c)
	q.offer(view.Option{ID: string(ruler.Ransom), Label: "Ask a ransom", Note: words.Count(price, "card") + ". Until it is paid the captive gives no orders"}, func(reason *view.Reason) {
		event.Outcome, event.Reason, event.Count = "ransom", reason, &price
		e.then(state.Step{Kind: ransomStep, Realm: home.ID, Other: step.Realm, Character: c.ID, Cause: e.log(parties, event)})
	})
	q.offer(view.Option{ID: string(ruler.Free), Label: "Set the captive free", Note: "The house of " + c.House + " will remember it kindly"}, func(reason *view.Reason) {
		event.Outcome, event.Reason, c.Captor = "freed", reason, 0
		cause := e.log(parties, event)
		e.mourn(home, c, state.Spared, step.Realm, cause)
		e.shift(home.ID, step.Realm, -e.Rules.Diplomacy.Mercy, cause)
	})
	q.offer(view.Option{ID: string(ruler.Kill), Label: "Put the captive to death", Note: "The house of " + c.House + " will want revenge"}, func(reason *view.Reason) {
		event.Outcome, event.Reason = "executed", reason
		cause := e.die(home, c, event)
		e.mourn(home, c, state.Murdered, step.Realm, cause)
		e.shift(home.ID, step.Realm, e.Rules.Diplomacy.Murder, cause)
	})
	q.choose = func(s *sight.Sight) (string, view.Reason) {
		doom, reason := ruler.Dooms(s, home.ID)
		return string(doom), reason
	}
	return q
}

func (e *Engine) askRansom(step state.Step) pause {
	r, captor := e.Realm(step.Realm), e.Realm(step.Other)
	c := r.Character(step.Character)
	if c == nil || c.Captor != captor.ID {
		return nil
	}
	price := e.ransom(r, c)
	event := view.Event{Rule: "character.death", Realm: r.ID, Other: captor.ID, Character: c.ID, Count: &price, Cause: step.Cause}
	q := e.ask(r.ID, event.Rule, "%s asks %s for %s, %s. Will you pay?", captor.Title(), words.Count(price, "card"), c.Name, e.describe(c))
	q.offer(view.Option{ID: "refuse", Label: "Do not pay", Note: "The captor decides again each winter, and a peace frees captives"}, func(reason *view.Reason) {
		if event.Outcome = "unransomed"; price <= r.Cards {
			event.Reason = reason
		}
		e.log(parties, event)
	})
	if price <= r.Cards {
		q.offer(view.Option{ID: "pay", Label: "Pay the ransom", Note: "You have " + words.Count(r.Cards, "card")}, func(reason *view.Reason) {
			r.Cards, captor.Cards, c.Captor = r.Cards-price, captor.Cards+price, 0
			event.Outcome, event.Reason = "ransomed", reason
			e.log(parties, event)
		})
	}
	return q.yesOrNo("pay", "refuse", func(s *sight.Sight) (bool, view.Reason) {
		pays, reason := ruler.Pays(s, c, price)
		return pays && price <= r.Cards, reason
	})
}

// release frees a captive at a peace, or when the captor falls.
func (e *Engine) release(r *state.Realm, c *state.Character, cause view.EventID) {
	e.log(parties, view.Event{Rule: "character.death", Outcome: "released", Realm: r.ID, Other: c.Captor, Character: c.ID, Cause: cause})
	c.Captor = 0
}
