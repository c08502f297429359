package general

import (
	"slices"

	"triban/campaign/internal/raid/internal/rules"
	"triban/campaign/view"
	"triban/data"
)

// spend gives the next purchase, or the card that would cheapen it. Gold counts in the score, so it buys only what has work to do.
func (s *Staff) spend() (plan, bool) {
	b := s.b
	if b.Phase == view.ActionPhase {
		return plan{}, false
	}
	for _, c := range b.Own().Hand {
		if b.Card(c).Effect == data.FreeWarrior && b.Playable(c) == "" {
			return plan{Order: rules.Order{Kind: view.PlayCommand, Card: c}, why: "The warrior costs nothing."}, true
		}
	}
	p := s.purchase()
	if p.Kind == "" {
		return p, false
	}
	effect := data.CheapHire
	if p.Kind == view.RaiseWalls {
		effect = data.CheapWalls
	}
	if c, _ := s.voucher(effect); c != 0 && (p.Hire == 0 || b.Type(p.Hire).Kind != view.CatapultPiece) {
		return plan{Order: rules.Order{Kind: view.PlayCommand, Card: c}, why: "It cheapens what is to be bought next."}, true
	}
	return p, b.Check(p.Order) == ""
}

// voucher gives a card in the hand that would lower a price, and by how much, unless one has been played already.
func (s *Staff) voucher(effect data.RaidEffect) (rules.Card, int) {
	own := s.b.Own()
	if effect == data.CheapHire && own.Boons.Hire > 0 || effect == data.CheapWalls && own.Boons.Build > 0 {
		return 0, 0
	}
	for _, c := range own.Hand {
		if card := s.b.Card(c); card.Effect == effect && s.b.Playable(c) == "" {
			return c, card.Amount
		}
	}
	return 0, 0
}

// purchase puts empty and threatened settlements first, then engines, for which it will save, then walls and a company to attack with.
func (s *Staff) purchase() plan {
	b, vacant := s.b, 0
	for i := range s.posts {
		if s.posts[i].empty() {
			vacant++
		}
	}
	if b.Phase == view.DeployPhase {
		return s.hire(s.posts[b.Own().Home-1:b.Own().Home], b.Rules.Starting+1-b.Strength(s.side), "A band needs warriors to take settlements.")
	}
	if p := s.reinforce(); p.Kind != "" {
		return p
	}
	if lack := min(vacant, company) - len(s.spare); lack > 0 {
		return s.hire(s.posts, lack, "There are more empty settlements than warriors to send.")
	}
	if p := s.engine(); p.Kind != "" && len(s.spare) >= company/2 {
		return p
	}
	if len(s.spare) < company && s.left >= season {
		if p := s.hire(s.posts, 1, "The band has too few warriors to spare for an attack."); p.Kind != "" {
			return p
		}
	}
	return s.walls()
}

// reinforce hires at the settlement that is most outmatched.
func (s *Staff) reinforce() (best plan) {
	for i := range s.posts {
		if p := &s.posts[i]; p.Holder == s.side && p.theirs > percent(p.ours, alarm) && p.garrison[s.side] < 3 && (s.left > 0 || s.b.Active == s.b.First) {
			if hire := s.hire(s.posts[i:i+1], 1, "The enemy threatens %s."); hire.Kind != "" && (s.left > 1 || p.garrison[s.side] == 1 && p.theirs > p.ours) {
				hire.gain, hire.town = 1+p.theirs*gold/(1+p.ours), p
				best.consider(hire)
			}
		}
	}
	return best
}

// hire picks a warrior at one of some settlements, and leaves gold for the rest of so many that are wanted.
func (s *Staff) hire(posts []post, wanted int, why string) (best plan) {
	b := s.b
	_, off := s.voucher(data.CheapHire)
	purse := b.Own().Gold + off
	if b.Strength(s.side) >= b.Rules.Figures || wanted < 1 {
		return best
	}
	for i := range posts {
		p := &posts[i]
		if p.Mine || !s.free(p) {
			continue
		}
		place := s.front(p, 0)
		for id := range b.Types {
			t := &b.Types[id]
			if t.Kind != view.WarriorPiece || t.Chief || t.People != p.People || b.Price(t) > purse {
				continue
			}
			merit := s.merit(rules.TypeID(id + 1))
			if over := b.Price(t) - purse/wanted; over > 0 {
				merit = gold / (1 + over)
			}
			best.consider(plan{Order: rules.Order{Kind: view.HireFigure, Hire: rules.TypeID(id + 1), At: p.Number}, gain: 1 + merit + place, why: why})
		}
	}
	return best
}

// free reports whether the side could buy at a settlement, and has room there.
func (s *Staff) free(p *post) bool {
	const room = 6
	var alone [rules.MostSides]int
	alone[s.side] = p.garrison[s.side]
	return p.Holder == s.side && p.garrison == alone && alone[s.side] < room
}

// front is the strongest pull of any errand on a figure with a range at a settlement.
func (s *Staff) front(p *post, reach int) int {
	most := 0
	for _, e := range s.open {
		e.slack += reach
		most = max(most, e.pull(p.At))
	}
	return most
}

// merit ranks the warriors: at first the fastest, for the race to the settlements, and then the dearest, since actions are
// scarcer than gold. A mixed band is best, and one healer is enough.
func (s *Staff) merit(id rules.TypeID) int {
	t := s.b.Type(id)
	merit, healer := 2*gold+percent(t.Points*gold, quality), t.Dials[0][0].Has(data.Healing)
	if s.b.Phase == view.DeployPhase {
		merit = t.Dials[0][0].Speed * gold
	}
	if healer {
		merit /= 2
	}
	for _, f := range s.b.Present() {
		switch {
		case f.Side != s.side || f.Captor != 0:
		case f.Is == id && healer:
			return gold
		case f.Is == id:
			merit -= gold / 2
		case healer && f.IsWarrior():
			merit += f.Clicks[0] * gold / 2
		}
	}
	return max(merit, gold)
}

// engine picks the catapult or a chariot, if one would have time to pay, and could be bought with the next turn's gold.
func (s *Staff) engine() (best plan) {
	b := s.b
	if s.left < payback || b.Strength(s.side) >= b.Rules.Figures {
		return best
	}
	for id := range b.Types {
		t := &b.Types[id]
		if t.Kind != view.ChariotPiece && t.Kind != view.CatapultPiece || !s.lacks(t) || b.Price(t) > b.Own().Gold+b.Held(s.side)*b.Rules.Gold {
			continue
		}
		for i := range s.posts {
			p := &s.posts[i]
			buy := plan{Order: rules.Order{Kind: view.HireFigure, Hire: rules.TypeID(id + 1), At: p.Number}, why: "A chariot makes several attacks for one action."}
			if t.Kind == view.CatapultPiece {
				buy.why = "The catapult can hit a garrison from out of its reach, and no enemy is near enough to wreck it."
				if s.exposed(p) {
					continue
				}
			}
			if buy.gain = s.front(p, t.Range/2); s.free(p) && buy.gain > best.gain && (b.Price(t) > b.Own().Gold || b.Check(buy.Order) == "") && !p.Mine {
				best = buy
			}
		}
	}
	return best
}

// exposed reports whether an enemy's spare warrior could walk up to what is bought at a settlement.
func (s *Staff) exposed(p *post) bool {
	return slices.ContainsFunc(s.foes, func(foe *rules.Figure) bool {
		return foe.IsWarrior() && !s.keeps(foe) && int(p.track[foe.At]) <= foe.Click().Speed+inside && !s.b.Engaged(foe.Side, foe.Body())
	})
}

// lacks reports whether the side may have an engine that it has not.
func (s *Staff) lacks(t *rules.Type) bool {
	for _, f := range s.b.Present() {
		if f.Type == t && (f.Side == s.side || t.Kind == view.CatapultPiece) {
			return false
		}
	}
	return t.Kind != view.CatapultPiece || !s.b.CatapultLost
}

// walls are raised where the enemy presses hardest, if they spare more than they cost.
func (s *Staff) walls() (best plan) {
	b := s.b
	_, off := s.voucher(data.CheapWalls)
	for i := range s.posts {
		if p := &s.posts[i]; s.free(p) && !p.Mine && p.Walls < 2 && s.left > 0 && b.WallPrice(p.Settlement)-off <= b.Own().Gold {
			gain := percent(p.worth, masonry)*p.theirs/(p.theirs+p.ours+1) - max(b.WallPrice(p.Settlement)-off, 0)*gold
			best.consider(plan{Order: rules.Order{Kind: view.RaiseWalls, At: p.Number}, gain: gain, why: "The enemy is near %s, and walls make its garrison harder to hit.", town: p})
		}
	}
	return best
}
