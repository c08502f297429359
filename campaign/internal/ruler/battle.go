package ruler

import (
	"triban/campaign/internal/sight"
	"triban/campaign/internal/state"
	"triban/campaign/view"
)

// Stands reports whether a side fights at the given odds and chance, when it could give way (battle.offer).
// Leader is nil if no character is there. Desperate is true when giving way loses as much as defeat.
func Stands(s *sight.Sight, leader *state.Character, odds, chance int, desperate bool) (bool, view.Reason) {
	c := convene(s, Usual)
	if leader == nil {
		leader = c.ruler
	}
	usual := c.Numbers().Battle.StandOdds
	stands := odds >= usual+c.nerve(leader)/2
	reason := view.Reason{Motive: fairFight, Chance: chance}
	switch {
	case !stands && desperate:
		return true, view.Reason{Motive: cornered}
	case !stands:
		reason.Motive = tooStrong
	}
	if stands != (odds >= usual) {
		reason.Trait, reason.Character = view.Cautious, leader.ID
		if stands {
			reason.Trait = view.Bold
		}
	}
	return stands, reason
}

// OffersHomage is the reason for the computer's answer, which is always yes (war.homage).
func OffersHomage() view.Reason { return view.Reason{Motive: breathing} }

// AcceptsHomage is true but for a lone Triban that is free to snatch a crown: it fears no war for it, or needs no more to win.
func AcceptsHomage(s *sight.Sight, free bool) (bool, view.Reason) {
	if free && s.Me.Rank() == view.Lone {
		return false, view.Reason{Motive: crownInHand}
	}
	return true, view.Reason{Motive: custom}
}

// Avenges is the reason for a war on a realm that refused a Triban's homage.
func Avenges(on view.RealmID, taken view.TribanID, cause view.EventID) view.Reason {
	return view.Reason{Motive: outrage, Realm: on, Triban: taken, Cause: cause}
}

// Doom is what becomes of a captive.
type Doom string

const (
	Ransom Doom = "ransom"
	Free   Doom = "free"
	Kill   Doom = "kill"
)

// Dooms decides the fate of a captive from another realm.
func Dooms(s *sight.Sight, from view.RealmID) (Doom, view.Reason) {
	c := convene(s, Usual)
	switch {
	case c.ruler.Is(view.Greedy):
	case c.ruler.Is(view.Cruel) || c.grudge(from) >= 4:
		return Kill, c.because(noMercy, from, view.Vengeful, view.Cruel)
	case c.ruler.Is(view.Forgiving) || c.ruler.Is(view.Generous):
		return Free, c.because(mercy, from, view.Generous, view.Forgiving)
	}
	return Ransom, c.because(ransom, from, view.Greedy)
}

// Pays reports whether a captive is worth the ransom.
func Pays(s *sight.Sight, captive *state.Character, price int) (bool, view.Reason) {
	c := convene(s, Usual)
	if c.ruler.Is(view.Greedy) && captive != c.ruler && price*2 > c.Me.Cards {
		return false, c.because(tooDear, 0, view.Greedy)
	}
	return true, c.because(needed, 0, view.Faithful)
}
