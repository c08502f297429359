package main

import (
	"maps"
	"slices"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"triban/campaign"
	"triban/campaign/view"
	"triban/cmd/triban/internal/page"
	"triban/save"
)

func kitCommand(s *session) *cobra.Command {
	var armies []string
	given := map[string]string{}
	command := &cobra.Command{
		Use:   "table FILE",
		Short: "Describe your real table, or show it",
		Long:  "Describe your real table. Every briefing is then fitted to it. What you leave out stays as it was.",
		Example: `  triban battle table saga.triban --size 36x36 --units 6 --count exact
  triban battle table saga.triban --measure cm --size 120x80 --terrain "2 woods, 1 hill, 3 hedges"`,
		Args: takes(0, aCampaign),
		RunE: func(command *cobra.Command, args []string) error {
			command.Flags().Visit(func(flag *pflag.Flag) { given[flag.Name] = flag.Value.String() })
			if delete(given, "json"); len(given) == 0 {
				return s.reads(s.showKit)(command, args)
			}
			return s.plays(func(c *save.Campaign, _ []string) error {
				return s.setKit(c, given, armies)
			})(command, args)
		},
	}
	flags := command.Flags()
	flags.String("size", "", "its width and depth as `WxD`, or any")
	addWordFlag(command, new(view.Measure), "measure", "what you measure in", view.Inches, view.Centimetres, view.BaseWidths)
	flags.Var(count(new(int), 1), "base", "a base's width in millimetres")
	flags.Var(count(new(int), 0), "units", "units a side; 0 for the campaign's own")
	addWordFlag(command, new(string), "count", "whether --units is a limit or the very number", "most", "exact")
	flags.StringArrayVar(&armies, "army", nil, "a spreadsheet `FILE` of the figures that you own, or none; may be repeated")
	flags.String("terrain", "", "a `LIST` of the terrain that you own, or any, or none")
	return command
}

func (s *session) setKit(c *save.Campaign, given map[string]string, armies []string) error {
	var remarks []string
	if delete(given, "army"); armies != nil {
		figures, said, err := campaign.OwnFigures(slices.DeleteFunc(armies, func(path string) bool { return path == "none" })...)
		if err != nil {
			return err
		}
		maps.Copy(given, figures.Args)
		remarks = said
	}
	if _, err := c.Apply(view.Action{Option: view.SetKit, Args: given}); err != nil {
		return err
	}
	if !s.json {
		defer remark(s.out, remarks)
	}
	return s.showKit(c, nil)
}

func (s *session) showKit(c *save.Campaign, _ []string) error {
	kit, err := fromGame(c, (*campaign.Game).Kit)
	if err != nil {
		return err
	}
	return s.show(kit, func(p *page.Page) {
		args, units := kit.Args(), "the campaign's own"
		if kit.Units > 0 {
			units = map[bool]string{true: "exactly ", false: "at most "}[kit.Exact] + args["units"]
		}
		if kit.Measure == view.BaseWidths {
			args["measure"] += " of " + args["base"] + " mm"
		}
		var t page.Table
		t.Row("Size", args["size"])
		t.Row("Measured in", args["measure"])
		t.Row("Units a side", units)
		t.Row("Terrain", args["terrain"])
		t.Row("Figures", kit.Owned())
		p.Section("Your table", &t)
	})
}
