package tui

import (
	"testing"

	"triban/campaign/view"
)

func TestThePenEditsWhatIsPointedAt(t *testing.T) {
	p := sit(t, small("r1"), 0)
	before := p.world()
	p.Press("E")
	p.Choose("Add or remove trade cards")
	p.Press("m")
	p.Type("-99")
	p.Press("enter", "m")
	p.Sees("has only")
	p.Press("esc", "up", "enter", "ctrl+u", "5", "enter", "enter")
	p.Sees("The umpire gives")
	if after := p.world(); *after.Realms[0].TradeCards != *before.Realms[0].TradeCards+5 {
		t.Errorf("r1 has %d cards", *after.Realms[0].TradeCards)
	}
	if p.Press("u"); p.world().Digest != before.Digest {
		t.Error("the edit was not undone")
	}
}

func TestThePenChoosesByTyping(t *testing.T) {
	p := sit(t, small("r1"), 0)
	last := p.world().Realms[5]
	p.Press("E")
	p.Choose("Switch sides")
	p.Press("enter")
	p.Type(last.Name)
	p.Press("enter", "m")
	if players := p.world().Players; len(players) != 1 || players[0] != last.ID {
		t.Errorf("the player rules %v, not %v", players, last.ID)
	}
}

func TestAPlaceIsRenamedOnScreen(t *testing.T) {
	p := sit(t, small("r1"), 0)
	p.Press("N", "enter", "ctrl+u")
	p.Type("Wolf & Blake")
	p.Press("enter")
	p.Sees("is now called Wolf & Blake")
	if w := p.world(); w.Tribans[0].Name != "Wolf & Blake" || w.Realms[0].Name != "Wolf & Blake" {
		t.Errorf("t1 is %s, and its realm %s", w.Tribans[0].Name, w.Realms[0].Name)
	}
}

func TestAHouseRuleIsChangedOnScreen(t *testing.T) {
	p := sit(t, small("r1"), 0)
	p.Press("S", "/")
	p.Type("fog.enabled")
	p.Press("enter", "enter")
	p.Sees("* no", "fog.enabled from true to false")
	if p.world().Fog {
		t.Error("the fog is still down")
	}
	if p.Press("r"); !p.world().Fog {
		t.Error("the rule was not put back")
	}
}

func TestRealDiceAreEnteredOnScreen(t *testing.T) {
	p := sit(t, small("r1"), view.TurnsToReckoning)
	p.carryOn()
	p.Press("E")
	p.Choose("Throw a die again")
	p.Type("threw")
	p.Press("enter")
	p.Choose("Enter your own dice")
	p.Type("6 6 6 6 6 6 6 6 6")
	p.Press("enter")
	p.Sees("That is 9 numbers")
	p.Press("ctrl+u", "6", "enter")
	p.Sees("The umpire enters 6")
}

func TestThePensFormsOpenOnAnEditThatCanBeMade(t *testing.T) {
	p := sit(t, small("r1"), 0)
	for _, edit := range []string{"Start a war", "Start a war", "End a war", "Give a Triban", "Switch sides"} {
		before := p.world()
		p.Press("E")
		p.Choose(edit)
		p.Press("m")
		if after := p.world(); after.Digest == before.Digest || len(after.Players) != 1 {
			t.Fatalf("%s changed nothing, or cost the player the realm", edit)
		}
	}
}
