package campaign_test

import (
	"slices"
	"strings"
	"testing"

	"triban/campaign"
	"triban/campaign/view"
)

// atTheBoard plays roses on to the only waiting battle in which an heir is on the field, and takes it to the table.
func atTheBoard(t *testing.T) (*evening, view.Briefing, view.Side, int) {
	t.Helper()
	g, change, err := campaign.New(campaign.Options{Seed: 1, Scenario: "roses", Umpire: true})
	e := &evening{Game: g, t: t}
	e.keep(change, err)
	e.do(view.SetKit, "units", "3", "count", "exact")
	for !e.Over() {
		if e.Prompt().Kind != view.AskBattle {
			e.do(view.PlayOut, "until", "battle")
			continue
		}
		encounter, _ := e.Encounter(e.Prompt().Battle)
		for i, side := range encounter.Setup.Sides {
			if len(e.View(true).Pending) == 1 && slices.ContainsFunc(side.Nobles, func(n view.Noble) bool { return len(n.Heirs) > 0 }) {
				e.do(view.Table)
				return e, e.briefing(), side, i
			}
		}
		e.do(view.Stand)
	}
	t.Fatal("no heir took the field")
	return nil, view.Briefing{}, view.Side{}, 0
}

func TestALoreBriefingListsAllWhoFightAndOffersNoOpponent(t *testing.T) {
	e, b, side, at := atTheBoard(t)
	army, people := b.Armies[at], len(side.Nobles)
	for _, n := range side.Nobles {
		people += len(n.Heirs)
	}
	if !b.OnHexes() || len(army.Units) != len(side.Units) || len(army.Nobles) != people || b.Form.Scale != [2]int{} || b.Opponent != nil {
		t.Errorf("%d units and %d people are briefed as %+v, at the scale %v", len(side.Units), people, army, b.Form.Scale)
	}
	if army.Council == "" || !strings.Contains(army.Hand, "command cards") || !strings.Contains(army.Summary, "flags to win") {
		t.Errorf("the council is %q, the hand %q and the summary %q", army.Council, army.Hand, army.Summary)
	}
	for _, n := range army.Nobles {
		if new(view.Hex).UnmarshalText([]byte(n.Key)) != nil {
			t.Errorf("%s starts on %q", n.Name, n.Key)
		}
	}
	if slices.ContainsFunc(e.Prompt().Options, func(o view.Option) bool { return o.ID == view.Deployed || o.ID == view.AskWing }) {
		t.Error("the programmed opponent is offered")
	}
}

func TestALoreFormDecidesAnHeirsFate(t *testing.T) {
	e, b, side, at := atTheBoard(t)
	heir := side.Nobles[slices.IndexFunc(side.Nobles, func(n view.Noble) bool { return len(n.Heirs) > 0 })].Heirs[0]
	form := b.Form
	fate := &form.Characters[slices.IndexFunc(form.Characters, func(l view.CharacterResult) bool { return l.ID == heir.ID })].Fate
	winners := []view.Winner{view.AttackerWon, view.DefenderWon}

	*fate = view.Wounded
	if _, err := e.Consequences(e, form); err == nil || !strings.Contains(err.Error(), "never wounded") {
		t.Errorf("a wounded heir gives %v", err)
	}
	form.Winner, *fate = winners[at], view.Captured
	if c, err := e.Consequences(e, form); err != nil || !strings.Contains(c.Losses[at], "set free by the victory: "+heir.Name) {
		t.Errorf("the winner's captive gives %v, %v", c.Losses, err)
	}
	form.Winner, *fate, form.Report = winners[1-at], view.Killed, "An arrow found the heir."
	c, err := e.Consequences(e, form)
	slain := func(e view.Event) bool {
		return e.Rule == "crown.heirs" && e.Outcome == "slain" && e.Character == heir.ID
	}
	if err != nil || !slices.ContainsFunc(c.Lines, func(l view.Line) bool { return slain(l.Event) }) {
		t.Fatalf("the heir's death is not foreseen: %v, %v", c.Lines, err)
	}
	if !slices.ContainsFunc(e.keep(e.Apply(c.Action)).Events, slain) {
		t.Error("the heir outlived the result")
	}
}
