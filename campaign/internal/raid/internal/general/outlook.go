package general

import (
	"triban/campaign/internal/raid/internal/rules"
	"triban/campaign/view"
	"triban/data"
)

// Speed points from a settlement's centre: to its corners, to a figure that is at its gates, and to one a move away.
const inside, gates, nearby = 2, 5, 13

// An outlook is the raid as one side sizes it up before a decision.
type outlook struct {
	side int
	// left is the turns that the side has after this one, and lead its score less the best of the others.
	left, lead int
	posts      []post
	// worth has what each figure's loss would cost its side, by piece.
	worth []int
	// foes are the enemies that stand, and spare the side's figures that no settlement needs.
	foes, spare []*rules.Figure
}

// A post is a settlement, with the forces about it.
type post struct {
	*view.Settlement
	track    *rules.SquareMap[uint8]
	worth    int
	garrison [rules.MostSides]int
	// keeper is the warrior who must stay for its holder to keep it.
	keeper *rules.Figure
	// ours and theirs are the strengths that bear on it, the nearer the more.
	ours, theirs int
}

func (p *post) empty() bool { return p.garrison == [rules.MostSides]int{} }

func (s *Staff) survey(side int) {
	b := s.b
	s.side, s.left, s.lead = side, max(b.LastRound()-b.Round, 0), b.Score(side)
	for other := range b.Sides {
		if other != side && !b.Sides[other].Out {
			s.lead = min(s.lead, b.Score(side)-b.Score(other))
		}
	}
	s.posts, s.foes, s.spare = s.posts[:0], s.foes[:0], s.spare[:0]
	for i := range b.Settlements {
		town, income := &b.Settlements[i], b.Rules.Gold
		if town.Mine {
			income = b.Rules.MineGold
		}
		s.posts = append(s.posts, post{Settlement: town, track: b.Tracks(town.At), worth: gold * (1 + b.Rules.Settlement + income*min(s.left, horizon))})
	}
	for _, f := range b.Present() {
		if p := s.postAt(f.At); p != nil && f.IsWarrior() && f.Standing() {
			if p.garrison[f.Side]++; f.Side == p.Holder && (p.keeper == nil || s.zeal(f) < s.zeal(p.keeper)) {
				p.keeper = f
			}
		}
	}
	s.worth = append(s.worth[:0], make([]int, len(b.Figures)+1)...)
	for _, f := range b.Present() {
		if f.Side != view.NoSide && f.Captor == 0 {
			s.count(f)
		}
	}
}

func (s *Staff) postAt(at view.Square) *post {
	if town := s.b.SettlementAt(at); town != nil {
		return &s.posts[town.Number-1]
	}
	return nil
}

func (s *Staff) keeps(f *rules.Figure) bool {
	p := s.postAt(f.At)
	return p != nil && p.keeper == f
}

// zeal is least in the warrior who is best left at home: a hurt captain, unless the enemy is at the gates, and otherwise the weakest.
func (s *Staff) zeal(f *rules.Figure) int {
	if !s.shaken(f) {
		return strength(f)
	}
	for _, foe := range s.b.Present() {
		if foe.Opposes(f.Side) && foe.Standing() && foe.At.Apart(f.At) <= gates {
			return 10 * strength(f)
		}
	}
	return 0
}

// shaken reports whether a figure is a captain who has taken so many clicks that he should keep out of the fight.
func (s *Staff) shaken(f *rules.Figure) bool {
	return f.Chief && f.Clicks[0] > 0 && (f.Clicks[0]+1 >= s.b.Rules.Cornered || 100*f.Clicks[0] >= nerve*len(f.Dials[0]))
}

// strength is a figure's points in tenths, of which wounds take up to half.
func strength(f *rules.Figure) int {
	whole, left := 0, 0
	for section, dial := range f.Dials {
		whole, left = whole+len(dial), left+len(dial)-f.Clicks[section]
	}
	return 5 * max(f.Points, 1) * (whole + left) / whole
}

// count adds a figure to the lists and to the forces about each settlement, and prices it.
func (s *Staff) count(f *rules.Figure) {
	keeps, force := s.keeps(f), strength(f)
	switch {
	case f.Side == s.side && !keeps:
		s.spare = append(s.spare, f)
	case f.Side != s.side && f.Standing():
		s.foes = append(s.foes, f)
	}
	worth := percent(force*gold/10, flesh) * min(s.left+1, 6) / 6
	for i := range s.posts {
		p := &s.posts[i]
		far, share := int(p.track[f.At]), 0
		switch {
		case keeps && p.keeper != f:
		case far <= gates:
			share = force
		case far <= nearby:
			share = force / 2
		case f.Side == s.side:
			share = force / 5
		}
		if f.Side == s.side {
			p.ours += share
		} else {
			p.theirs += share
		}
		worth += p.stake(f)
	}
	s.worth[f.Piece] = worth + s.burden(f) + s.command(f)
}

// stake is the part of a settlement's worth that hangs on a warrior in it.
func (p *post) stake(f *rules.Figure) int {
	switch {
	case !f.IsWarrior() || !f.Standing() || !p.Covers(f.At):
		return 0
	case f.Side == p.Holder:
		return p.worth / p.garrison[f.Side]
	}
	return p.worth / (2 + p.garrison[f.Side])
}

// burden is the worth of the captive or the load that a warrior would let go.
func (s *Staff) burden(f *rules.Figure) int {
	worth := 0
	if rider := s.b.Rider(f); rider != nil && rider.Captor != 0 {
		worth = rider.Points * gold
	}
	if load := s.b.Load(f); load != nil && load.Kind == data.TreasureChest {
		worth += s.treasure() / 2
	}
	return worth
}

// command is what a captain is worth beyond his dial. A side that leads has more to lose by its own, and one behind more to gain by the other.
func (s *Staff) command(f *rules.Figure) int {
	switch {
	case !f.Chief:
		return 0
	case f.Side == s.side:
		return (dread + min(max(s.lead, -20), 40)) * gold
	}
	return (glory + min(max(-s.lead, -20), 40)) * gold / (len(s.b.Sides) - 1)
}

// hurt is what so many clicks on a section cost a figure's side. Wounds count for less than their share of a death.
func (s *Staff) hurt(f *rules.Figure, on view.ChariotSection, clicks int) int {
	worth, left := s.worth[f.Piece], f.Left(on)
	switch {
	case f.IsChariot():
		return worth * min(clicks, left) / (6 + left)
	case clicks >= left:
		return worth
	case f.Chief && f.Side == s.side:
		return percent(worth, prudence) * clicks / left
	case f.Chief:
		return 2 * worth * clicks / (left * (left + 2))
	}
	return percent(worth, wounding) * clicks / left
}
