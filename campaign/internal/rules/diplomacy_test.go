package rules_test

import (
	"fmt"
	"testing"

	"triban/campaign/internal/state"
	"triban/campaign/view"
)

// The faces of the die that draws a card.
const (
	spade = iota + 1
	heart
	diamond
	club
)

func (b *board) declare(realm, on view.RealmID) {
	b.t.Helper()
	b.draft(realm, view.Declare, "realm", on)
	b.turn()
}

func TestRelations(t *testing.T) {
	t.Run("diplomacy.score", func(t *testing.T) {
		for i, score := range []int{2, 3, 3, 4, 4, 5} {
			b := newBoard(t)
			b.dice.Add("diplomacy.score", i+1)
			b.conquer(1, 2)
			same(t, "the new neighbours' relation", b.Relation(1, 3).Score, score)
		}
	})
	t.Run("diplomacy.drift", func(t *testing.T) {
		for suit, want := range map[int]string{spade: "5 7", heart: "3 6", diamond: "4 7", club: "4 7"} {
			peace, war := newBoard(t), newBoard(t)
			peace.Relation(1, 2).Score = 4
			peace.dice.Add("diplomacy.drift", suit)
			peace.playAs(12)
			peace.none("diplomacy.drift")
			peace.playAs(15)
			war.declare(1, 2)
			war.dice.Add("diplomacy.drift", suit)
			war.winter()
			same(t, "relations from 4, and from war", fmt.Sprint(peace.Score(1, 2), war.Score(1, 2)), want)
		}
	})
	t.Run("diplomacy.war", func(t *testing.T) {
		for score, want := range map[int]struct {
			outcome   string
			neighbour int
		}{4: {"treachery", 6}, 5: {"declared", 5}} {
			b := newBoard(t)
			b.Relation(2, 3).Score = score
			b.declare(2, 3)
			b.one("diplomacy.war", want.outcome)
			shows(t, "relations", []int{b.Score(2, 3), b.Score(1, 2), b.Score(3, 4)}, fmt.Sprint([]int{7, want.neighbour, 5}))
		}
	})
	t.Run("a peace holds for five years", func(t *testing.T) {
		for turn, outcome := range map[int]string{17: "treachery", 18: "declared"} {
			b := newBoard(t)
			b.declare(1, 2)
			b.treat(1, view.OfferPeace, 2, "accept")
			b.clear()
			b.Turn = turn - 1
			b.declare(1, 2)
			b.one("diplomacy.war", outcome)
		}
	})
	t.Run("diplomacy.feud", func(t *testing.T) {
		e, _ := begin(t, generated(t, 24), 1, "diplomacy.feuds=true")
		feuding := 0
		for _, r := range e.Realms {
			for i, enemy := range e.Enemies(r.ID) {
				gap := e.Worth(r.ID) - e.Worth(enemy)
				same(t, "its only feud is with a neighbour of like value", i == 0 && e.Borders(r.ID, enemy) && gap*gap <= 4, true)
				feuding++
			}
		}
		same(t, "most realms have a feud", feuding > 12, true)
	})
	t.Run("diplomacy.help", func(t *testing.T) {
		for score, want := range []int{4, 3, 2, 0} {
			sent := 0
			for face := 1; face <= 4; face++ {
				b := newBoard(t)
				b.Relation(2, 3).Score = score
				b.dice.Add("diplomacy.help", face)
				b.invade(1, 2)
				sent += b.serving(1)[view.Allied] / 2
			}
			same(t, "contingents in four from a "+state.ScoreWord(score), sent, want)
		}
	})
}

func TestTreaties(t *testing.T) {
	for _, c := range []struct {
		kind              view.OrderKind
		score             int
		accepted, refused string
	}{
		{view.OfferPeace, 7, "5 true 2 r2", "7 false 2 r2"},
		{view.OfferTribute, 7, "5 true 0 r2", "7 false 2 r2"},
		{view.OfferMarriage, 4, "2 false 2 r2", "4 false 2 r2"},
		{view.DemandTribute, 3, "3 true 4 r2", "5 false 2 r2"},
		{view.DemandSubmission, 3, "4 false 4 r1", "5 false 2 r2"},
	} {
		t.Run(string(c.kind), func(t *testing.T) {
			for answer, want := range map[string]string{"accept": c.accepted, "refuse": c.refused} {
				b := newBoard(t)
				b.Relation(1, 2).Score = c.score
				b.treat(1, c.kind, 2, answer)
				shows(t, "the choice", b.offered(specOf(c.kind).Rule, 2), "[refuse accept]")
				same(t, answer+": relation, truce, cards and t2's holder", fmt.Sprint(b.Score(1, 2), b.Truce(1, 2), b.Realm(1).Cards, b.Owner(2)), want)
			}
		})
	}
}

// league federates r2 and r3, and then r4.
func league(t *testing.T) *board {
	b := newBoard(t)
	b.Relation(2, 3).Score, b.Relation(3, 4).Score = 2, 2
	b.treat(2, view.OfferFederation, 3, "accept")
	b.treat(4, view.OfferFederation, 3, "accept")
	return b
}

func TestFederations(t *testing.T) {
	t.Run("federation.formed", func(t *testing.T) {
		b := league(t)
		shows(t, "members", b.Federation(b.one("federation.formed", "").Federation).Members, "[r2 r3 r4]")
		same(t, "what each keeps", b.courts(2, 3, 4), []string{"[[t2]] 3 2", "[[t3]] 3 2", "[[t4]] 3 2"})

		b = newBoard(t)
		b.Relation(1, 2).Score = 3
		mustRefuse(t, b.Engine, do(fmt.Sprint(b.who(1, view.Politician).ID, ".treat-federation"), "target", "r2"))
		b.Relation(1, 2).Score = 2
		b.treat(1, view.OfferFederation, 2, "refuse")
		b.none("federation.formed")
	})
	t.Run("federation.terms", func(t *testing.T) {
		b := league(t)
		b.invade(1, 2)
		same(t, "allies who came", b.serving(1)[view.Allied], 4)
		b.answers["federation.terms"] = realmID(4)
		b.playAs(15)
		same(t, "the leader", b.one("federation.terms", "elected").Realm, 4)
	})
	t.Run("a member may leave", func(t *testing.T) {
		b := league(t)
		for _, left := range []int{1, 0} {
			b.draft(b.Federations[0].Leader, view.LeaveFederation)
			b.turn()
			same(t, "federations", len(b.Federations), left)
		}
	})
	t.Run("after twenty years the members may merge", func(t *testing.T) {
		b := league(t)
		b.answers["federation.terms"] = "merge"
		b.playAs(60)
		same(t, "the rank in the twentieth year", b.Realm(2).Rank(), view.Lone)
		b.playAs(75)
		same(t, "the kingdom", b.courts(3), []string{"[[t2 t3 t4]] 4 6"})
		b.one("kingdom.city", "city")
		shows(t, "its base, and federations", []any{b.Base(2), len(b.Federations)}, "[raider 0]")
	})
}

func TestAFederationJoinsAWarHoweverItBegins(t *testing.T) {
	for name, begin := range map[string]func(*board){
		"declared": func(b *board) { b.toSpring(); b.declare(1, 2) },
		"drifted":  func(b *board) { b.Relation(1, 2).Score = 6; b.dice.Add("diplomacy.drift", spade); b.playAs(15) },
	} {
		b := league(t)
		b.AddRelation(1, 3, 5).TruceUntil = 99
		begin(b)
		shows(t, "the enemies when it is "+name, b.Enemies(1), "[r2 r3]")
	}
}
