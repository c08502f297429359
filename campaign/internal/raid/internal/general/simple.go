package general

import (
	"triban/campaign/internal/raid/internal/rules"
	"triban/campaign/view"
)

// simple plays each card and hires as soon as he can, makes the likeliest attack that offers,
// and otherwise sends whoever can be spared to the nearest settlement that is not his. He never pushes a move.
func (s *Staff) simple(only *rules.Figure) Decision {
	b := s.b
	switch question, _ := b.Asks(); question {
	case rules.AskMarket:
		return Decision{rules.Order{Kind: view.SellCaptive, Piece: b.Sellers()[0].Piece}, "Gold is worth more than a captive."}
	case rules.AskVortex:
		return Decision{rules.Order{Kind: view.PutDown, To: b.Landing(b.Settlement(b.Own().Home).At)}, "It is safest near home."}
	case rules.AskCounter:
		for on := range view.RearSection + 1 {
			if o := (rules.Order{Kind: view.CounterAttack, On: on}); b.Check(o) == "" {
				return Decision{o, "The blow is free."}
			}
		}
	case rules.AskDrive:
		if d, ok := s.simpleAttack(s.ready()); ok {
			return d
		}
		return Decision{rules.Order{Kind: view.Halt}, "It has nothing more to strike."}
	}
	return s.simpleTurn(only)
}

func (s *Staff) simpleTurn(only *rules.Figure) Decision {
	figures := []*rules.Figure{only}
	if only == nil {
		if d, ok := s.simpleSpending(); ok {
			return d
		}
		figures = s.ready()
	}
	if d, ok := s.simpleAttack(figures); ok {
		return d
	}
	if d, ok := s.simpleMarch(figures); ok {
		return d
	}
	if only != nil {
		return s.simpleTurn(nil)
	}
	return Decision{rules.Order{Kind: view.EndPhase}, "There is nothing more worth doing."}
}

func (s *Staff) simpleSpending() (Decision, bool) {
	const band, payback = 9, 3
	b := s.b
	for _, card := range b.Own().Hand {
		if b.Playable(card) == "" {
			return Decision{rules.Order{Kind: view.PlayCommand, Card: card}, "A card does no good in the hand."}, true
		}
	}
	if b.Strength(b.Active) >= band || b.Round > 0 && b.Round+payback > b.LastRound() {
		return Decision{}, false
	}
	var best rules.Order
	most := 0
	s.orders = b.Purchases(s.orders[:0])
	for _, o := range s.orders {
		if t := b.Type(o.Hire); t != nil && t.Kind == view.WarriorPiece {
			worth := t.Points*rules.Squares - rules.Span(b.Settlement(o.At).At, b.Middle())
			if b.Round == 0 && t.Points > b.Own().Gold/(b.Rules.Starting+1-b.Strength(b.Active)) {
				worth = rules.Squares / t.Points
			}
			if worth > most {
				best, most = o, worth
			}
		}
	}
	return Decision{best, "More warriors hold more settlements."}, most > 0
}

func (s *Staff) simpleAttack(figures []*rules.Figure) (Decision, bool) {
	// An attack must be worth so many 36ths of a click, and a pushed one far more.
	const least, pushing = 5, 30
	b, most := s.b, least
	var best rules.Order
	for _, f := range figures {
		s.orders = b.Deeds(f, s.orders[:0])
		for _, o := range s.orders {
			if o.Kind != view.Strike && o.Kind != view.Shoot && o.Kind != view.Charge || f.Tokens > 0 && f.Left(view.FrontSection) <= b.Rules.Push {
				continue
			}
			aim := b.Aim(o)
			if worth := aim.Chance()*max(aim.Damage, 1) - pushing*f.Tokens; worth > most && b.Check(o) == "" {
				best, most = o, worth
			}
		}
	}
	return Decision{best, "It is the attack most likely to do harm."}, most > least
}

func (s *Staff) simpleMarch(figures []*rules.Figure) (Decision, bool) {
	b := s.b
	for _, f := range figures {
		town := b.SettlementAt(f.At)
		if !f.IsWarrior() || f.Carried() || f.Tokens > 0 || f.Chief || b.Engaged(f.Side, f.Body()) ||
			town != nil && town.Holder == f.Side && b.Garrison(town)[f.Side] == 1 {
			continue
		}
		if to := s.toward(f); to != f.At {
			return Decision{rules.Order{Kind: view.MoveTo, Piece: f.Piece, To: to}, "It makes for the nearest settlement that is not ours."}, true
		}
	}
	return Decision{}, false
}

// toward gives the square in a warrior's reach that is nearest to the nearest settlement of another.
func (s *Staff) toward(f *rules.Figure) view.Square {
	b, best := s.b, f.At
	var track *rules.SquareMap[uint8]
	for i := range b.Settlements {
		if town := &b.Settlements[i]; town.Holder != f.Side && (track == nil || b.Tracks(town.At)[f.At] < track[f.At]) {
			track = b.Tracks(town.At)
		}
	}
	if track == nil {
		return best
	}
	for _, to := range b.Reach(f, b.Speed(f)).Stops {
		if track[to] < track[best] && !b.Marked(to, rules.Vortex) {
			best = to
		}
	}
	return best
}
