package main

import (
	"context"

	"github.com/spf13/cobra"

	"triban/campaign"
	"triban/campaign/view"
	"triban/cmd/triban/internal/page"
	"triban/cmd/triban/internal/report"
)

type fightPlan struct {
	seed     uint64
	repeat   int
	generals string
	inspect  bool
	play     bool
	side     string
}

func fightCommand(s *session) *cobra.Command {
	plan := fightPlan{seed: 1}
	command := &cobra.Command{
		Use:   "fight BATTLE.toml",
		Short: "Fight one battle outside a campaign",
		Example: `  triban fight ford.toml --seed 7
  triban fight ford.toml --repeat 200 --generals best,simple`,
		Args: takes(0, "a battle file"),
		PreRunE: func(command *cobra.Command, _ []string) error {
			return oneOf(command, false, "inspect", "repeat", "play")
		},
		RunE: s.does(func(_ *cobra.Command, args []string) error { return s.fight(args[0], plan) }),
	}
	flags := command.Flags()
	flags.SortFlags = false
	flags.Var(seedFlag{&plan.seed}, "seed", "another seed gives other dice")
	flags.Var(count(&plan.repeat, 1), "repeat", "fight it so many times, and count the outcomes")
	flags.StringVar(&plan.generals, "generals", "", "the sides' generals, as `A,B` (up to four in a raid): random, simple or best (the default)")
	flags.BoolVar(&plan.inspect, "inspect", false, "fight nothing, but give distances, sight and arcs; units, flags and councils; or a raid's ground and bands")
	flags.BoolVar(&plan.play, "play", false, "command it on screen, or take it up where you left it")
	flags.StringVar(&plan.side, "side", "", "with --play, the `SIDE` that you command: attacker (the default), defender, both or none; in a raid also numbers, as 1,3, or all")
	return command
}

func (s *session) fight(path string, plan fightPlan) error {
	generals, err := campaign.ParseGenerals(plan.generals)
	if err != nil {
		return misuse(err.Error())
	}
	battle, err := campaign.LoadBattle(path)
	if err != nil {
		return err
	}
	if generals, err = battle.Generals(generals); err != nil {
		return misuse(err.Error())
	}
	switch {
	case plan.play || plan.side != "":
		return s.fightOnScreen(path, plan, generals)
	case plan.inspect:
		return s.inspect(battle, plan.seed)
	case plan.repeat > 0:
		return s.repeat(battle, plan, generals)
	}
	lines, err := battle.Fight(plan.seed, generals)
	if err != nil {
		return err
	}
	return showEach(s, lines, func(p *page.Page) { report.Battle(p, lines) })
}

func (s *session) inspect(battle *campaign.Battle, seed uint64) error {
	inspection := battle.Inspect(seed)
	return s.show(inspection, func(p *page.Page) { report.Inspection(p, inspection) })
}

func (s *session) repeat(battle *campaign.Battle, plan fightPlan, generals []view.General) error {
	outcomes, err := withBar("battle", func(ctx context.Context, progress func(done, of int)) (view.Outcomes, error) {
		return battle.Repeat(ctx, plan.seed, plan.repeat, generals, progress)
	})
	if err != nil {
		return err
	}
	return s.show(outcomes, func(p *page.Page) { report.Outcomes(p, outcomes) })
}
