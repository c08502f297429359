package campaign_test

import (
	"strings"
	"testing"

	"triban/campaign"
	"triban/campaign/view"
)

func TestAPersonSeesOnlyHisOwnCardsAndCannotUndoADraw(t *testing.T) {
	battle, err := campaign.LoadBattle("../docs/battles/towton.toml")
	if err != nil {
		t.Fatal(err)
	}
	fight, err := battle.Play(3, []view.General{"", view.BestGeneral})
	if err != nil {
		t.Fatal(err)
	}
	undone := 0
	for !fight.Over() {
		board, advice := fight.Board(), fight.Advice()
		if len(board.Sides[1].Hand) > 0 || board.Round > 0 && len(board.Sides[0].Hand) == 0 {
			t.Fatalf("the hands shown are %v and %v", board.Sides[0].Hand, board.Sides[1].Hand)
		}
		if _, err := fight.Apply(advice.Action); err != nil {
			t.Fatal(err)
		}
		if strings.HasPrefix(advice.Action.Option, "take-") && board.Phase == view.DrawPhase && fight.CanUndo() {
			t.Fatal("a draw can be undone")
		}
		if advice.Action.Option == view.PlayCommand && fight.Undo() == nil {
			if _, err := fight.Apply(advice.Action); err != nil {
				t.Fatal(err)
			}
			undone++
		}
	}
	if undone == 0 || len(campaign.Moments(fight.Record())) == 0 {
		t.Errorf("%d cards were taken back, and the moments are %v", undone, campaign.Moments(fight.Record()))
	}
}
