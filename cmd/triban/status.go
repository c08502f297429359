package main

import (
	"github.com/spf13/cobra"

	"triban/campaign"
	"triban/campaign/view"
	"triban/cmd/triban/internal/page"
	"triban/cmd/triban/internal/report"
	"triban/save"
)

const liftFog = "lift the fog"

func statusCommand(s *session) *cobra.Command {
	var turn int
	var all bool
	command := &cobra.Command{
		Use:   "status FILE",
		Short: "Show the world, now or after an earlier turn",
		Args:  takes(0, aCampaign),
	}
	command.RunE = s.reads(func(c *save.Campaign, _ []string) (err error) {
		var w view.World
		if command.Flags().Changed("turn") {
			w, err = worldAfter(c, turn, all)
		} else {
			w, err = worldNow(c, all)
		}
		if err != nil {
			return err
		}
		return s.show(report.StatusJSON(w), func(p *page.Page) { report.Status(p, &w) })
	})
	command.Flags().Var(count(&turn, 0), "turn", "as it stood after this turn; 0 is the start")
	command.Flags().BoolVar(&all, "all", false, liftFog)
	return command
}

func worldNow(c *save.Campaign, all bool) (view.World, error) {
	return fromGame(c, func(g *campaign.Game) view.World { return g.View(all) })
}

func worldAfter(c *save.Campaign, turn int, all bool) (view.World, error) {
	g, err := c.GameAt(turn)
	if err != nil {
		return view.World{}, err
	}
	return g.View(all), nil
}
