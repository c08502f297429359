package main

import (
	"context"

	"github.com/spf13/cobra"

	"triban/campaign"
	"triban/campaign/view"
	"triban/cmd/triban/internal/page"
	"triban/cmd/triban/internal/report"
	"triban/save"
)

// searchYears is how long `run --until battle` looks for one.
const searchYears = 50

func runCommand(s *session) *cobra.Command {
	var turns, years int
	var until string
	command := &cobra.Command{
		Use:   "run FILE (--turns N | --years N | --until battle)",
		Short: "Play on, with the computer deciding everything",
		Long: `Play on, with the computer deciding everything, for your realms too. A half-played
turn counts as the first. Each turn is saved as it ends, so Ctrl-C loses nothing.`,
		Args:    takes(0, aCampaign),
		PreRunE: func(command *cobra.Command, _ []string) error { return oneOf(command, true, "turns", "years", "until") },
		RunE: s.plays(func(c *save.Campaign, _ []string) error {
			action := view.Action{Option: view.PlayOut}
			if until != "" {
				action.Args, years = map[string]string{"until": until}, searchYears
			}
			return s.run(c, action, turns+years*view.TurnsInYear)
		}),
	}
	command.Flags().Var(count(&turns, 0), "turns", "play so many turns")
	command.Flags().Var(count(&years, 0), "years", "play so many years, of three turns each")
	addWordFlag(command, &until, "until", "stop, within 50 years, just before the next", "battle")
	return command
}

func (s *session) run(c *save.Campaign, action view.Action, turns int) error {
	ran, err := withBar("turn", func(ctx context.Context, progress func(done, of int)) (report.Run, error) {
		return playOut(ctx, c, action, turns, progress)
	})
	if err != nil {
		if ran.Played > 0 {
			return refusef("%v The %s before that had been saved.", err, page.Count(ran.Played, "turn"))
		}
		return err
	}
	if ran.Stopped == report.Interrupted {
		return refusef("Interrupted after %s. %s is saved at the end of turn %d.", page.Count(ran.Played, "turn"), c.Path(), ran.Turn)
	}
	if s.json {
		ran.First = 0 // JSON has no news
	}
	now, err := situationSince(c, ran.First, ran.Turn-ran.Played+1)
	if err != nil {
		return err
	}
	ran.Digest = now.World.Digest
	return s.show(ran, func(p *page.Page) { report.Ran(p, ran, now) })
}

func playOut(ctx context.Context, c *save.Campaign, action view.Action, turns int, progress func(done, of int)) (ran report.Run, err error) {
	if err := whereItStands(c, &ran); err != nil {
		return ran, err
	}
	if ran.Over {
		return ran, refusef("%s has ended. For what you can still do, run: triban prompt %s", c.Path(), page.Quote(c.Path()))
	}
	ran.Stopped = report.Done
	if action.Args != nil {
		ran.Stopped = report.NoBattle
	}
	for start := ran.Turn; ran.Played < turns; {
		if ctx.Err() != nil {
			ran.Stopped = report.Interrupted
			break
		}
		progress(ran.Played, turns)
		change, err := c.Apply(action)
		if err == nil {
			err = whereItStands(c, &ran)
		}
		if err != nil {
			return ran, err
		}
		if ran.Played = ran.Turn - start; ran.First == 0 && len(change.Events) > 0 {
			ran.First = change.Events[0].ID
		}
		if ran.Over {
			ran.Stopped = report.Ended
			break
		}
		if !change.TurnEnded {
			ran.Stopped = report.AtBattle
			break
		}
	}
	return ran, nil
}

func whereItStands(c *save.Campaign, ran *report.Run) error {
	return c.Read(func(g *campaign.Game, _ campaign.History) error {
		ran.Turn, ran.Over = g.Turn(), g.Over()
		return nil
	})
}
