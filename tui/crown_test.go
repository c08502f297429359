package tui

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"sync"
	"testing"

	"triban/campaign"
	"triban/campaign/view"
	"triban/save"
	"triban/tui/internal/atlas"
	"triban/tui/internal/canvas"
)

func roses(set ...string) campaign.Options {
	return campaign.Options{Seed: 1, Scenario: "roses", Set: set}
}

// disputed is a world in which the first death of a king brings on a short crown war. Every realm is the player's.
func disputed() campaign.Options {
	o := small("r1", "r2", "r3", "r4", "r5", "r6")
	o.Tribans, o.Goal, o.Set = 6, view.NoGoal, []string{"crown.dispute=6", "crown.least_realm=2", "crown.turns=1"}
	return o
}

var firstDispute = sync.OnceValues(func() (int, error) {
	g, _, err := campaign.New(disputed())
	for turn := 0; err == nil && turn < 150; turn++ {
		if len(g.View(false).CrownWars) > 0 {
			return turn, nil
		}
		_, err = g.Apply(view.Action{Option: view.PlayOut})
	}
	return 0, cmp.Or(err, errors.New("no succession was disputed"))
})

func turnsToDispute(t *testing.T) int {
	t.Helper()
	turns, err := firstDispute()
	must(t, err)
	return turns
}

// led is the player's faction, as saved.
func (p table) led() view.Faction {
	p.t.Helper()
	for _, f := range p.world().CrownWars[0].Factions {
		if f.Seat == view.ByPlayer {
			return f
		}
	}
	return view.Faction{}
}

func (p table) noble(name string) view.Noble {
	p.t.Helper()
	nobles := p.led().Nobles
	return nobles[slices.IndexFunc(nobles, func(n view.Noble) bool { return n.Name == name })]
}

// sitInRoses follows the advice in one war after another until the player's faction is as wanted, and sits down there.
func sitInRoses(t *testing.T, holds func(view.Faction, view.Prompt) bool) table {
	t.Helper()
	for o := roses("crown.events=6", "crown.factions=2"); o.Seed <= 20; o.Seed++ {
		g, _, err := campaign.New(o)
		must(t, err)
		for steps := 0; steps < 12 && !g.View(false).Over; steps++ {
			if prompt := g.Prompt(); prompt.Kind == view.AskCrown && holds(g.View(false).CrownWars[0].Factions[0], prompt) {
				return sitAt(t, delegated(t, o, steps), canvas.TrueColour, 80, 24)
			}
			_, err = g.Apply(view.Action{Option: view.Delegate})
			must(t, err)
		}
	}
	t.Fatal("it never came about")
	return table{}
}

func TestTheRosesAreBegunWithTheFactionPreviewed(t *testing.T) {
	t.Setenv("TRIBAN_HOME", t.TempDir())
	p := sitAt(t, "", canvas.TrueColour, 80, 24)
	p.Press("n", "up", "right", "down", "down", "right", "up", "right")
	previewed := p.Screen()
	p.Press("enter")
	recent, err := save.Recent()
	must(t, err)
	p.path = recent[0].Path
	factions := p.world().CrownWars[0].Factions
	if led := p.led(); len(factions) != 5 || led.ID != factions[1].ID || !strings.Contains(previewed, "‹ "+led.Name) {
		t.Errorf("got %d factions, leading %q, from:\n%s", len(factions), led.Name, previewed)
	}
	p.Sees(p.led().Name+" faction", "15 turns left")
}

func TestAStackIsSentToASiegeAndTheOrderUndone(t *testing.T) {
	p := sit(t, roses(), 0)
	chief := p.led().Nobles[0].Name
	p.Press("1")
	p.Choose("Besiege")
	p.Choose("London")
	if order := p.noble(chief).Order; order == nil || order.Kind != view.BesiegePlace {
		t.Fatalf("the order saved is %+v", order)
	}
	p.Sees("besieges London")
	if p.Press("u"); p.noble(chief).Order != nil {
		t.Error("the order was not undone")
	}
}

func TestOneNobleLeavesHisStackAndIsOfferedAFreeMove(t *testing.T) {
	p := sitInRoses(t, func(f view.Faction, _ view.Prompt) bool {
		return f.Counsel.FreeMoves > 0 && len(f.Nobles) > 1 && len(atlas.Stacks(&f)[0].Nobles) > 1
	})
	before := p.led()
	p.Press("1")
	p.Choose("Stay")
	p.Press("1", "end", "enter")
	p.Choose("Move")
	p.Sees("free moves to spend")
	p.Press("right", "down", "enter")
	stack := atlas.Stacks(&before)[0]
	if sent := slices.DeleteFunc(p.led().Nobles, func(n view.Noble) bool { return n.Order == nil || n.Order.Kind == "rest" || n.At != stack.Chief().At }); len(sent) != 1 {
		t.Fatalf("%d of %d nobles are sent:\n%s", len(sent), len(stack.Nobles), p.Screen())
	}
}

func TestStacksWithNoOrderAreNamedUnlessToldToStay(t *testing.T) {
	p := sit(t, roses(), 0)
	chief := p.led().Nobles[0].Name
	p.Press("n")
	p.Sees("Still without an order: " + chief)
	p.Press("esc", "1")
	p.Choose("Stay")
	p.Press("n")
	p.Misses("order: " + chief)
}

func TestACardIsGivenAndAnAllianceOfferedAndWithdrawn(t *testing.T) {
	p := sit(t, roses(), 0)
	nobles := p.led().Nobles
	last := nobles[len(nobles)-1]
	card := nobles[0].Cards[len(nobles[0].Cards)-1]
	p.Press("w")
	p.Choose("Give a card")
	p.Choose(card.Name)
	p.Choose(last.Name)
	if cards := p.noble(last.Name).Cards; len(cards) == 0 || cards[len(cards)-1].Name != card.Name {
		t.Fatalf("%s holds %+v, and not %s:\n%s", last.Name, cards, card.Name, p.Screen())
	}
	p.Press("w")
	p.Choose("Offer an alliance")
	p.Press("enter")
	p.Sees("» Offer the")
	p.Press("w")
	if p.Choose("Withdraw"); len(p.led().Counsel.Drafts) > 0 {
		t.Error("the offer still stands")
	}
}

func TestAnHeirIsHandedOnAndCondemned(t *testing.T) {
	p := sitInRoses(t, func(f view.Faction, _ view.Prompt) bool {
		return len(f.Nobles) > 1 && len(f.Nobles[0].Heirs) > 0 && f.Nobles[0].At == f.Nobles[1].At
	})
	nobles := p.led().Nobles
	heir := nobles[0].Heirs[0].Name
	p.Press("w")
	p.Choose("Hand an heir")
	p.Choose(heir)
	p.Choose(nobles[1].Name)
	p.Press("i")
	if row := p.row("with " + nobles[1].Name); !strings.Contains(row, heir) {
		t.Errorf("the lines of succession say %q", row)
	}
	p.Press("esc", "w")
	p.Choose("Execute")
	p.Choose(heir)
	if drafts := p.led().Counsel.Drafts; !slices.Contains(drafts, "Execute "+heir) {
		t.Errorf("the drafts are %q", drafts)
	}
}

func TestParliamentIsCalled(t *testing.T) {
	p := sitInRoses(t, func(_ view.Faction, prompt view.Prompt) bool {
		option, _ := prompt.Option(view.CallParliament)
		return option.Barred == ""
	})
	p.Press("w")
	p.Choose("Call parliament")
	p.Sees("Summon which rival?")
	p.Press("enter")
	p.Sees("» Call parliament")
}

func TestThePagesOfAWarLeadBackToTheMap(t *testing.T) {
	p := sit(t, roses(), 0)
	war := p.world().CrownWars[0]
	p.Press("v")
	for _, f := range war.Factions {
		p.Sees(f.Name)
	}
	p.Press("right")
	p.Sees(war.Factions[0].Nobles[0].Cards[0].Name)
	p.Press("right", "right")
	p.Sees("Chancery", "Alliances")
	p.Press("left")
	p.Choose("Edward of March")
	p.Sees("Gwynedd", "Harlech", "n end turn")
}

func TestAnUmpireOfTheRosesTakesAFaction(t *testing.T) {
	o := roses()
	o.Umpire = true
	p := sit(t, o, 0)
	second := p.world().CrownWars[0].Factions[1]
	p.Sees("troops votes")
	p.Press("enter")
	p.Choose(second.Name + " faction")
	if p.Press("enter"); p.led().ID != second.ID {
		t.Errorf("the player leads %q, and not %s", p.led().Name, second.Name)
	}
	p.Sees(second.Name+" faction", "w acts")
}

func TestTheRosesArePlayedToACount(t *testing.T) {
	p := sit(t, roses("crown.turns=2"), 0)
	p.Press("a", "enter", "n")
	p.carryOn()
	p.Sees("the last turn")
	p.Press("p", "enter", "n")
	for i := 0; i < 20 && !p.Shows("The end of the war"); i++ {
		p.Press("enter")
	}
	p.Sees("The end of the war", "votes ■", "Read the chronicle")
}

func TestARulerIsToldOfACrownWarAndLeadsAFactionThroughIt(t *testing.T) {
	p := sit(t, disputed(), turnsToDispute(t)-1)
	p.carryOn()
	for i := 0; i < 60 && !p.Shows("are in arms"); i++ {
		if p.onMap() {
			p.Press("a", "enter", "n")
		} else {
			p.Press("enter")
		}
	}
	p.Sees("are in arms")
	p.carryOn()
	for i := 0; i < 40 && !p.Shows("w acts"); i++ {
		p.Press("a", "enter", "n")
		p.carryOn()
	}
	p.Sees(p.led().Name+" faction", "w acts")
	p.Press("a", "enter", "n")
	for i := 0; i < 40 && !p.Shows("The votes are counted"); i++ {
		p.Press("enter")
	}
	if p.Sees("The votes are counted"); len(p.world().CrownWars) > 0 {
		t.Error("the war goes on")
	}
}
