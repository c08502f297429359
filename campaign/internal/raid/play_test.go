package raid

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"triban/campaign/internal/battle"
	"triban/campaign/internal/battle/battletest"
	"triban/campaign/internal/dice"
	"triban/campaign/internal/sample"
	"triban/campaign/view"
	"triban/data"
)

// duel is a raid in side 1's first turn. Its captain is piece 1 at 3,3, and pieces 2 and 3 are its bowmen.
// The enemy's captain is piece 4, in a town at 10,3.
func duel(t *testing.T) *fight {
	t.Helper()
	box := *data.Raids()
	box.Conquest = []data.RaidCard{{Name: "War Cry", Suit: data.TrickSuit, Copies: 9, Effect: data.MoreAttack, Amount: 1}}
	single, err := FromFile("duel", data.BattleFile{Raid: &data.RaidFile{
		Options: []data.RaidOption{data.ChariotsOption}, Rounds: 5, Rules: usualRules().Raid, Box: &box,
		Plan:        slices.Repeat([]string{"................"}, 16),
		Settlements: []data.RaidSettlement{{Name: "Ash", At: [2]int{3, 3}}, {Name: "Birch", At: [2]int{10, 3}}},
		Bands: []data.RaidBand{
			{People: "dale", Home: 1, Gold: 30, Warriors: []string{"Yew Bowman", "Yew Bowman"}}, {People: "steppe", Home: 2, Warriors: []string{}},
		},
	}})
	if err != nil {
		t.Fatal(err)
	}
	f := single.Start(1).(*fight)
	if f.Battle.Active == 1 {
		battletest.Do(t, f, view.EndPhase)
	}
	return f
}

func TestARefusalSaysWhy(t *testing.T) {
	f := duel(t)
	for action, why := range map[string]string{
		"hire warrior=herd-boy":          "no settlement of yours can take it",
		"hire warrior=dragon":            `Nothing called "dragon" is for hire`,
		"fortify at=birch":               "you do not occupy that settlement",
		"move unit=2 to=16,16":           "Yew Bowman (2) cannot do that: that square is out of its reach",
		"move unit=2 to=40,1":            "is not a square",
		"move unit=4 to=11,3":            "it is not its side's turn",
		"shoot unit=3,3 target=4":        "Thane cannot do that: it cannot shoot",
		"attack unit=2 target=4 by=left": "only a chariot has sections",
		"play card=whetstone":            "There is no card",
	} {
		if _, err := f.Apply(battletest.Typed(action)); err == nil || !strings.Contains(err.Error(), why) {
			t.Errorf("%s gave %v, and not %q", action, err, why)
		}
	}
}

func TestAStudyAndAPreviewTellWhatAnOrderThenDoes(t *testing.T) {
	f := duel(t)
	battletest.Do(t, f, "hire warrior=war-wagon")
	study, _ := f.Study(2)
	formation := slices.IndexFunc(study.Raid.Deeds, func(d view.Deed) bool { return d.Action.Args[withArg] == "3" })
	if !slices.Contains(study.Raid.Fire, view.SquareOn(10, 3)) || formation < 0 || !slices.Contains(study.Raid.Mates, 3) {
		t.Fatalf("the bowman's study is %+v", study.Raid)
	}
	if wagon, _ := f.Study(5); len(wagon.Raid.Steps) != 6 || wagon.Raid.Steps[0].Cost != 1 || wagon.Raid.Steps[5].Barred == "" {
		t.Errorf("the wagon's steps are %+v", wagon.Raid.Steps)
	}
	deed := study.Raid.Deeds[formation]
	if blows := battletest.Do(t, f, deed.Action.String()); blows[1].Throws[0].Need != deed.Need {
		t.Errorf("%+v was thrown as %+v", deed, blows[1])
	}

	f = duel(t)
	march := "move unit=2 to=5,9 with=3"
	preview := f.Preview(battletest.Typed(march))
	battletest.Do(t, f, march)
	if ends := preview.Raid.Ends; ends[0].At != f.Battle.Figure(2).At || ends[1].At != f.Battle.Figure(3).At || len(preview.Path) < 6 || preview.After == nil {
		t.Errorf("the preview was %+v, ending at %+v", preview, ends)
	}
}

func TestOnlyItsHolderSeesAHand(t *testing.T) {
	f := duel(t)
	if hand := f.Hand(); len(hand) != 1 || hand[0].ID != "war-cry" || hand[0].Text != "Your figures have +1 attack until your next turn." {
		t.Errorf("the hand is %+v", hand)
	}
	for _, line := range Lines(view.BattleRecord{Replay: f.Replay()}) {
		if strings.Contains(line.Text+line.Detail, "War Cry") || f.Board().Sides[0].Hand != nil {
			t.Errorf("the card shows: %q", line.Text)
		}
	}
}

func TestAGeneralCannotSeeHiddenCards(t *testing.T) {
	f := begin(t, raidOf(3, 2, 6, data.RaidOptions()...), usualRules())
	for b := f.Battle; b.Winner == ""; f.Play(view.BestGeneral) {
		side, _ := f.Deciding()
		before, d := f.Advise(view.BestGeneral), dice.Seed(1).For(len(b.Blows), "hidden")
		dice.Shuffle(&d, b.Conquest.Pile)
		dice.Shuffle(&d, b.Rare.Pile)
		if hand := b.Sides[1-side].Hand; len(hand) > 0 {
			hand[0], b.Conquest.Pile[0] = b.Conquest.Pile[0], hand[0]
		}
		if after := f.Advise(view.BestGeneral); !reflect.DeepEqual(before, after) {
			t.Fatalf("with other hidden cards %+v became %+v", before, after)
		}
	}
}

func TestHandingOverLastsATurnOrTheRaid(t *testing.T) {
	f := duel(t)
	round := f.Battle.Round
	if battletest.Do(t, f, view.HandPhase); f.Battle.Active != 1 {
		t.Fatal("the general did not finish the turn")
	}
	if battletest.Do(t, f, view.EndPhase); f.Battle.Active != 0 || f.Battle.Round != round+1 {
		t.Fatal("the general kept the next turn")
	}
	for battletest.Do(t, f, view.HandBattle); f.Battle.Winner == ""; battletest.Do(t, f, view.EndPhase) {
		if f.Battle.Active == 0 {
			t.Fatal("the general gave the raid back")
		}
	}
}

func TestACaptainsFallIsInTheResultAndTheTurningPoints(t *testing.T) {
	f := duel(t)
	captain := f.Battle.Figure(4)
	captain.Character, captain.Clicks[0] = 9, len(captain.Dials[0])-1
	f.Battle.Dice = new(dice.Script).Add("raid.attack", 6, 5).Add("raid.stakes", 1)
	battletest.Do(t, f, "shoot unit=2 target=4")
	result := f.Result()
	if result.Winner != view.AttackerWon || !slices.Equal(result.Characters, []view.CharacterResult{{ID: 9, Fate: view.Killed}}) || !slices.Equal(result.Raid.Settlements, []int{1, 0}) {
		t.Errorf("the result is %+v, with %+v", result, result.Raid)
	}
	moments := Moments(view.BattleRecord{Replay: f.Replay()})
	if len(moments) != 1 || moments[0].Kind != view.FellMoment || moments[0].Side != 0 || moments[0].Text != "Tarkhan was struck down by Yew Bowman." {
		t.Errorf("the turning points are %+v", moments)
	}
}

func TestFullNeitherSideIsFavouredBetweenSimpleGenerals(t *testing.T) {
	seeds, lead, blood := sample.Of(24, 1000), 0, 0
	for seed := range seeds {
		setup := raidOf(uint64(seed), 2, 12, data.MinesOption)
		setup.Sides[1].People = setup.Sides[0].People
		f := begin(t, setup, usualRules())
		lead += battle.Won(battle.Finish(f, view.SimpleGeneral, view.SimpleGeneral).Winner, 0)
		blood += min(f.Battle.Blood, 1)
	}
	// Three standard deviations of the lead are 3√seeds.
	if lead*lead > 9*seeds || blood < seeds*9/10 {
		t.Errorf("in %d raids the attacker won %d more than it lost, and a figure fell in %d", seeds, lead, blood)
	}
}

func TestACaptainsGradeAddsWhatTheHouseRulesSay(t *testing.T) {
	all, faction := *usualRules(), data.Raids().Factions[0]
	all.Raid.CaptainAttack, all.Raid.CaptainDefence = 2, 3
	plain := faction.Captain.Dials[0][0]
	for points, want := range map[int][2]int{all.Character.Reliable - 1: {0, 0}, all.Character.Reliable: {2, 0}, all.Character.Exceptional: {2, 3}} {
		click := captain(faction, &view.Commander{Points: points}, &all).Dials[0][0]
		if got := [2]int{click.Attack - plain.Attack, click.Defence - plain.Defence}; got != want {
			t.Errorf("%d points add %v to attack and defence, and not %v", points, got, want)
		}
	}
}
