package main

import (
	"math/rand/v2"

	"github.com/spf13/cobra"

	"triban/campaign"
	"triban/campaign/view"
	"triban/cmd/triban/internal/page"
	"triban/cmd/triban/internal/report"
	"triban/save"
	"triban/world"
)

// randomSeeds keeps a chosen seed short enough to pass on to a friend.
const randomSeeds = 1_000_000_000

func newCommand(s *session) *cobra.Command {
	var o campaign.Options
	var force bool
	command := &cobra.Command{
		Use:   "new FILE",
		Short: "Create a campaign",
		Long:  "Create a campaign: by default a generated world of 24 Tribans, one of them yours.",
		Example: `  triban new saga.triban
  triban new saga.triban --seed 7 --realm r3 --goal empire --years 50
  triban new saga.triban --map azgaar-full.json --level state --umpire`,
		Args: takes(0, "a name for the campaign's file"),
		PreRunE: func(command *cobra.Command, _ []string) error {
			if err := oneOf(command, false, "realm", "umpire"); err != nil {
				return err
			}
			return checkWorldFlags(o)
		},
		RunE: s.does(func(command *cobra.Command, args []string) error {
			if !command.Flags().Changed("seed") {
				o.Seed = rand.Uint64N(randomSeeds)
			}
			return s.create(args[0], o, force)
		}),
	}
	flags := command.Flags()
	flags.Var(seedFlag{&o.Seed}, "seed", "fixes the world and the dice (default: at random)")
	addWorldFlags(command, &o)
	flags.StringArrayVar(&o.Realms, "realm", nil, "rule the realm of this `NAME` or id; may be repeated")
	flags.BoolVar(&o.Umpire, "umpire", false, "rule no realm, and see everything")
	flags.StringVar(&o.Name, "name", "", "the campaign's `TITLE`")
	addWordFlag(command, &o.Goal, "goal", "what to play for", view.NoGoal, view.GoalCrown, view.GoalEmpire, view.GoalShare, view.GoalBank)
	flags.Var(count(&o.Years, 0), "years", "end the campaign after so many years (default: never)")
	addWordFlag(command, &o.Difficulty, "difficulty", "how hard the world is on you", view.Easy, view.Normal, view.Hard)
	flags.BoolVar(&force, "force", false, "replace the file if it exists")
	return command
}

// addWorldFlags adds the flags that choose a world and its rules.
func addWorldFlags(command *cobra.Command, o *campaign.Options) {
	flags := command.Flags()
	flags.SortFlags = false
	flags.Var(count(&o.Tribans, 1), "tribans", "the size of a generated world, 6 to 1000 (default 24)")
	flags.StringVar(&o.Scenario, "scenario", "", "a scenario's `NAME` or file")
	flags.StringVar(&o.Map, "map", "", mapUsage)
	addImportFlags(command, o)
	flags.StringArrayVar(&o.Armies, "army", nil, "a spreadsheet of the figures that you own, or as `PEOPLE=FILE` a people's list; may be repeated")
	flags.StringArrayVar(&o.Set, "set", nil, "a house rule, as `KEY=VALUE` (see rules --house); may be repeated")
}

const mapUsage = "a map `FILE`: a spreadsheet (CSV), a painted PNG, or a Full export from Azgaar's generator"

func addImportFlags(command *cobra.Command, o *campaign.Options) {
	addWordFlag(command, &o.Level, "level", "what on the map is a Triban (default province)", world.ByProvince, world.ByState)
	command.Flags().BoolVar(&o.Kingdoms, "kingdoms", false, "start an Azgaar map's states as kingdoms of their provinces")
	command.Flags().Var(count(&o.Provinces, 1), "provinces", "cut each area of the map into so many Tribans, which start as one kingdom")
}

func checkWorldFlags(o campaign.Options) error {
	switch {
	case o.Map != "":
	case o.Level != "":
		return misuse("--level divides a map, so it needs --map.")
	case o.Kingdoms || o.Provinces != 0:
		return misuse("--kingdoms and --provinces divide a map, so they need --map.")
	}
	return nil
}

func (s *session) create(path string, o campaign.Options, force bool) error {
	_, stop := interruptible() // so that Ctrl-C leaves no half-made file
	defer stop()
	c, err := save.Create(path, o, force)
	if err != nil {
		return offerForce(path, err)
	}
	defer c.Close()
	w, err := worldNow(c, false)
	if err != nil {
		return err
	}
	return s.show(report.StatusJSON(w), func(p *page.Page) {
		report.Created(p, &w, path)
		p.Gap()
		remark(p, c.Remarks())
	})
}
