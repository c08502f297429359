package save_test

import (
	"strings"
	"testing"

	"triban/campaign"
	"triban/campaign/view"
	"triban/save"
)

// commanded gives a campaign in which the player has taken the attacker's side of the first battle.
func commanded(t *testing.T) *save.Campaign {
	t.Helper()
	c := create(t, campaign.Options{Seed: 7, Tribans: 6, Umpire: true, Set: []string{"army.side=4"}})
	for searching := true; searching; {
		searching = apply(t, c, view.Action{Option: view.PlayOut, Args: map[string]string{"until": "battle"}}).TurnEnded
	}
	apply(t, c, view.Action{Option: view.Command})
	return c
}

func prompted(t *testing.T, c *save.Campaign) (prompt view.Prompt, state string) {
	t.Helper()
	must(t, c.Read(func(g *campaign.Game, _ campaign.History) error {
		stored, err := g.State()
		prompt, state = g.Prompt(), string(stored)
		return err
	}))
	return prompt, state
}

func TestUndoInBattleGoesBackToTheLastThrow(t *testing.T) {
	c, undone, refused := commanded(t), 0, 0
	for prompt, before := prompted(t, c); prompt.Kind == view.AskMove; prompt, before = prompted(t, c) {
		accept := view.Action{Option: prompt.Options[0].ID}
		thrown := apply(t, c, accept).Sealed
		_, err := c.Undo()
		if thrown {
			if refused++; err == nil || accept.Option != view.Done && !strings.Contains(err.Error(), "Dice have been thrown") {
				t.Fatalf("undoing a throw gives %v", err)
			}
			continue
		}
		must(t, err)
		if _, after := prompted(t, c); after != before {
			t.Fatalf("undo did not go back to %q", prompt.Question)
		}
		undone++
		apply(t, c, accept)
	}
	if undone < 3 || refused < 3 {
		t.Errorf("%d moves were undone, and %d refused", undone, refused)
	}
}

func TestQuittingInMidBattleLosesNothing(t *testing.T) {
	straight, broken := commanded(t), commanded(t)
	for prompt, _ := prompted(t, straight); prompt.Kind == view.AskMove; prompt, _ = prompted(t, straight) {
		accept := view.Action{Option: prompt.Options[0].ID}
		apply(t, straight, accept)
		apply(t, broken, accept)
		if broken = reopen(t, broken); broken.CanUndo() != straight.CanUndo() {
			t.Fatalf("quitting changes what can be undone after %q", prompt.Question)
		}
	}
	same(t, now(t, straight), now(t, broken))
}

func TestPlayingOutACommandedBattleCannotBeUndone(t *testing.T) {
	c := commanded(t)
	apply(t, c, view.Action{Option: view.PlayOut})
	if _, err := c.Undo(); err == nil {
		t.Error("the battle's dice were taken back")
	}
}
