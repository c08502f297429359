package rules_test

import (
	"slices"
	"testing"

	"triban/campaign/internal/battle"
	"triban/campaign/internal/field"
	"triban/campaign/view"
)

// warring has r1 invade t2 with three units, r5 invade t6 and r9 invade t10. The person keeps only the given realms.
func warring(t *testing.T, kept ...view.RealmID) *board {
	t.Helper()
	b := newBoard(t, "fog.enabled=false")
	b.order(1, view.March, tribanID(2), "units", 3)
	b.order(5, view.March, tribanID(6))
	b.order(9, view.March, tribanID(10))
	b.toBattle()
	same(t, "the battles", len(b.Wave), 3)
	for _, id := range b.Players() {
		if !slices.Contains(kept, id) {
			b.apply(do(view.SetSeat, "realm", id, "seat", view.ByComputer))
		}
	}
	return b
}

// battlesAsked stands in every battle to the end of the turn, and gives the places of those that were put to the player.
func (b *board) battlesAsked() (places []view.TribanID) {
	b.t.Helper()
	for turn := b.Turn; b.Turn == turn; b.apply(do(b.Prompt().Options[0].ID)) {
		if prompt := b.Prompt(); prompt.Kind == view.AskBattle {
			places = append(places, prompt.Triban)
		}
	}
	return places
}

func (b *board) report(id view.BattleID, winner view.Winner) view.Change {
	b.t.Helper()
	return b.apply(do(view.Report, "battle", id, "result", asJSON(b.t, bloodless(winner)(b.Encounter(id).Setup))))
}

func TestHabitsLeaveSmallAndLopsidedBattlesToTheComputer(t *testing.T) {
	for habit, want := range map[[2]any]string{
		{"small", 2}: "[t2 t6]", {"small", 3}: "[t6]", {"small", 17}: "[]",
		{"lopsided", 0}: "[t2 t6]", {"lopsided", 200}: "[t6]", {"lopsided", 100}: "[]",
	} {
		b := newBoard(t)
		b.apply(do(view.SetHabits, habit[0], habit[1]))
		b.order(1, view.March, tribanID(2), "units", 2)
		b.order(5, view.March, tribanID(6))
		var asked []view.TribanID
		if !b.endOrders() {
			asked = b.battlesAsked()
		}
		shows(t, asJSON(t, habit), asked, want)
	}
}

func TestAFollowedRealmsBattlesArePutToThePlayer(t *testing.T) {
	for followed, want := range map[string]string{"r3": "[t2]", "r6": "[t2 t6]", "r9": "[t2 t10]", "all": "[t2 t6 t10]"} {
		b := warring(t, 1, 2)
		b.apply(do(view.Follow, "realm", followed, "follow", "yes"))
		shows(t, followed, b.battlesAsked(), want)
	}
	b := warring(t, 1, 2)
	b.apply(do(view.Follow, "realm", "all", "follow", "yes"))
	b.apply(do(view.Follow, "realm", "r5", "follow", "no"))
	b.apply(do(view.Follow, "realm", "r6", "follow", "no"))
	shows(t, "all but two", b.battlesAsked(), "[t2 t10]")
}

func TestAnotherBattleCanBePickedAndResultsStillApplyInMapOrder(t *testing.T) {
	b := warring(t, 1, 2)
	first, last := b.Wave[0].Setup.ID, b.Wave[2].Setup.ID
	mustRefuse(t, b.Engine, do(view.Pick, "battle", first))
	b.apply(do(view.Pick, "battle", last))
	same(t, "the battle asked about", b.Prompt().Battle, last)
	same(t, "the battles applied before the first is settled", len(b.report(last, view.Drawn).Battles), 0)
	shows(t, "the battles still asked about", b.battlesAsked(), "[t2]")
	var fought []string
	for _, event := range b.all("battle.result") {
		fought = append(fought, event.Triban.String(), string(event.Resolver))
	}
	shows(t, "the results", fought, "[t2 field t6 field t10 table]")
}

func TestATablesResultTakesEffectBeforeLaterBattlesAreAskedAbout(t *testing.T) {
	early, late := warring(t, 1, 2, 9, 10), warring(t, 1, 2, 9, 10)
	change := early.report(early.Prompt().Battle, view.AttackerWon)
	same(t, "the battles applied", len(change.Battles), 1)
	early.Engine = reopen(t, early.Engine)
	early.Resolver, early.Dice = late.Resolver, early.dice
	shows(t, "the battles still asked about", early.battlesAsked(), "[t10]")
	late.battlesAsked()
	same(t, "the digest", early.Digest(), late.Digest())
}

func TestPlayingOutStopsAtThePlayersOwnBattleFirst(t *testing.T) {
	e, _ := begin(t, generated(t, 12), 1, "diplomacy.feuds=true", "play.crown_wars=false")
	apply(t, e, do(view.SetSeat, "realm", "all", "seat", view.ByComputer))
	umpire := reopen(t, e)
	apply(t, umpire, do(view.PlayOut, "until", "battle"))
	pending := umpire.Pending()
	last := pending[len(pending)-1]
	apply(t, e, do(view.SetSeat, "realm", last.Forces[1].Realm, "seat", view.ByPlayer))
	apply(t, e, do(view.PlayOut, "until", "battle"))
	same(t, "it is the umpire's first battle", e.Prompt().Battle == umpire.Prompt().Battle, false)
	same(t, "who is asked", e.Prompt().Who, last.Forces[1].Realm.String())
}

func TestTonightsBattleIsCloseLargeAndOfAFollowedRealm(t *testing.T) {
	e, _ := begin(t, generated(t, 12), 1, "diplomacy.feuds=true", "play.crown_wars=false")
	apply(t, e, do(view.SetSeat, "realm", "all", "seat", view.ByComputer))
	e.Resolver = field.Resolver{}
	for id := view.RealmID(1); id <= 6; id++ {
		apply(t, e, do(view.Follow, "realm", id, "follow", "yes"))
	}
	found := 0
	for e.Turn < 60 && found == 0 {
		if apply(t, e, do(view.PlayOut, "until", "close")).TurnEnded {
			continue
		}
		found++
		encounter := e.Pending()[0]
		sides := encounter.Setup.Sides
		results, err := battle.Rehearse(t.Context(), field.Resolver{}, encounter.Setup, e.Numbers(), 100)
		must(t, err)
		wins := map[view.Winner]int{}
		for _, result := range results {
			wins[result.Winner]++
		}
		followed := e.Follows(encounter.Forces[0].Realm) || e.Follows(encounter.Forces[1].Realm)
		if !followed || min(wins[view.AttackerWon], wins[view.DefenderWon]) < 20 || min(len(sides[0].Units), len(sides[1].Units)) < 5 {
			t.Errorf("%v: followed %v, %v in 100, with %d units against %d", encounter.Setup.ID, followed, wins, len(sides[0].Units), len(sides[1].Units))
		}
	}
	same(t, "it found one", found > 0, true)
}
