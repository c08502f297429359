package main

import (
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"triban/campaign"
	"triban/campaign/view"
	"triban/cmd/triban/internal/page"
	"triban/save"
)

const noOpponent = "A lore battle or a raid has no programmed opponent: play both sides, from the briefing."

func planCommand(s *session) *cobra.Command {
	var o campaign.BriefingOptions
	var die int
	command := &cobra.Command{
		Use:     "plan FILE",
		Short:   "Say that you have deployed, and unseal the enemy's plan",
		Example: "  triban battle plan saga.triban --side defender",
		Args:    takes(0, aCampaign),
		PreRunE: func(*cobra.Command, []string) error {
			if die > 6 {
				return misusef("--die takes a score from 1 to 6, not %d.", die)
			}
			return nil
		},
		RunE: s.plays(func(c *save.Campaign, _ []string) error {
			opponent, err := unseal(c, o, die)
			if err != nil {
				return err
			}
			return s.show(opponent, func(p *page.Page) { sayPlan(p, c.Path(), opponent) })
		}),
	}
	addBattleFlags(command, &o)
	command.Flags().Var(count(&die, 1), "die", "your own throw for the plan, if you used the sealed page")
	return command
}

// unseal takes whatever steps lie between the prompt and the enemy's plan.
func unseal(c *save.Campaign, o campaign.BriefingOptions, die int) (*view.Opponent, error) {
	for {
		b, err := briefingOf(c, o)
		if err != nil {
			return nil, err
		}
		if b.Board.Grid != view.OpenTable {
			return nil, refusef(noOpponent)
		}
		if b.Opponent == nil {
			return nil, refusef("You have both sides, so there is no plan to unseal. Choose one with --side.")
		}
		o.Battle, o.Side = b.Battle, [...]string{"defender", "attacker"}[b.Opponent.Side]
		step, err := look(c, func(g *campaign.Game, _ campaign.History) (view.Action, error) { return towardPlan(g, &b, o.Side, die) })
		if err != nil || step.Option == "" {
			return b.Opponent, err
		}
		if _, err := c.Apply(step); err != nil {
			return nil, err
		}
	}
}

// towardPlan gives the next step, or none once the plan is open.
func towardPlan(g *campaign.Game, b *view.Briefing, side string, die int) (view.Action, error) {
	prompt := g.Prompt()
	encounter, _ := g.Encounter(prompt.Battle)
	tabled, asked := prompt.Kind == view.AskTable, prompt.Battle == b.Battle
	switch {
	case prompt.Kind == view.AskMove:
		return view.Action{}, refusef("The battle of %s is being fought on screen. Finish it first.", encounter.Setup.Place)
	case tabled && !asked:
		return view.Action{}, refusef("The battle of %s is on your table. Give its result first.", encounter.Setup.Place)
	case !asked:
		return view.Action{Option: view.Pick, Args: map[string]string{"battle": b.Battle.String()}}, nil
	case !tabled:
		return view.Action{Option: view.Table, Args: map[string]string{"side": side}}, nil
	case encounter.Commanded[b.Opponent.Side]:
		return view.Action{Option: view.Reconsider}, nil
	case !b.Opponent.Sealed:
		return view.Action{}, nil
	case die > 0:
		return view.Action{Option: view.Deployed, Args: map[string]string{"die": strconv.Itoa(die)}}, nil
	}
	return view.Action{Option: view.Deployed}, nil
}

func sayPlan(p *page.Page, path string, o *view.Opponent) {
	plan := o.Plans[0]
	p.Heading(o.Name + ": " + plan.Name)
	p.Linef("%s %s", plan.Text, plan.Why)
	p.Linef("The middle of each unit is measured from the west edge, and then from the south.")
	for _, wing := range plan.Wings {
		var t page.Table
		for _, s := range wing.Stations {
			t.Row(s.Key+" "+s.Name, page.Figure(s.West), page.Figure(s.South))
		}
		p.Section(wing.Name, &t)
	}
	p.Heading("Tasks")
	for _, duty := range plan.Duties {
		p.Hang("  ", duty.Keys+": "+duty.Task)
	}
	p.Gap()
	p.Linef("To ask what a wing does, run: triban battle ask %s left|centre|right %s", page.Quote(path),
		strings.Join(page.Each(o.Reactions, func(r view.Reaction) string { return r.ID }), "|"))
}

func askWingCommand(s *session) *cobra.Command {
	const standings = "clear, facing, winning, locked, losing or flanked"
	return &cobra.Command{
		Use:     "ask FILE WING STANDING",
		Short:   "Throw for what an enemy wing does now",
		Long:    "Throw for what an enemy wing does now. WING is left, centre or right, as its general sees it. STANDING is " + standings + ".",
		Example: "  triban battle ask saga.triban left losing",
		Args:    takes(0, aCampaign, "a wing: left, centre or right", "how the wing stands: "+standings),
		RunE: s.plays(func(c *save.Campaign, args []string) error {
			b, err := briefingOf(c, campaign.BriefingOptions{})
			if err != nil {
				return err
			}
			if b.Board.Grid != view.OpenTable {
				return refusef(noOpponent)
			}
			if b.Opponent != nil && b.Opponent.Sealed {
				return refusef("The enemy's plan is still sealed. When you have deployed, run: triban battle plan %s", page.Quote(c.Path()))
			}
			if _, err := c.Apply(view.Action{Option: view.AskWing, Args: map[string]string{"wing": args[0], "standing": args[1]}}); err != nil {
				return err
			}
			if b, err = briefingOf(c, campaign.BriefingOptions{}); err != nil {
				return err
			}
			answer := b.Opponent.Answers[len(b.Opponent.Answers)-1]
			return s.show(answer, func(p *page.Page) {
				p.Linef("%s, %s: %s.", answer.Wing, strings.ToLower(answer.Standing), answer.Throw)
				p.Linef("%s", answer.Order)
			})
		}),
	}
}
