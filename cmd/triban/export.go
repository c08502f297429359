package main

import (
	"github.com/spf13/cobra"

	"triban/campaign/view"
	"triban/cmd/triban/internal/page"
	"triban/save"
)

func exportCommand(s *session) *cobra.Command {
	var path, side string
	var from, to int
	var o save.ExportOptions
	command := &cobra.Command{
		Use:   "export FILE -o PATH",
		Short: "Write the campaign's history",
		Long:  "Write the campaign's history, year by year. The extension picks the format: .md for Markdown.",
		Example: `  triban export saga.triban -o saga.md
  triban export saga.triban -o war.md --voice report --side r3 --from-year 12`,
		Args: takes(0, aCampaign),
		PreRunE: func(command *cobra.Command, _ []string) (err error) {
			if o.Telling.Span, err = spanOfYears(from, to); err != nil {
				return err
			}
			if side != "" && o.Telling.Side.UnmarshalText([]byte(side)) != nil {
				return misusef("--side takes a realm's id, such as r3, not %q.", side)
			}
			return oneOf(command, true, "output")
		},
		RunE: s.reads(func(c *save.Campaign, _ []string) error {
			_, stop := interruptible() // so that Ctrl-C leaves no half-made file
			defer stop()
			if err := c.Export(path, o); err != nil {
				return offerForce(path, err)
			}
			return s.show(map[string]string{"path": path}, func(p *page.Page) { p.Linef("Wrote the history to %s.", path) })
		}),
	}
	flags := command.Flags()
	flags.SortFlags = false
	flags.StringVarP(&path, "output", "o", "", "the `PATH` to write")
	flags.BoolVar(&o.All, "all", false, liftFog)
	addWordFlag(command, &o.Telling.Voice, "voice", "how it is told (default annalist)", view.AnnalistVoice, view.ReportVoice)
	flags.StringVar(&side, "side", "", "tell it from the side of the realm of this `ID`")
	flags.Var(count(&from, 1), "from-year", "start at this year")
	flags.Var(count(&to, 1), "to-year", "stop after this year")
	flags.BoolVar(&o.Force, "force", false, "replace the file if it exists")
	return command
}

// spanOfYears leaves the span open at an end that is 0.
func spanOfYears(from, to int) (view.Span, error) {
	if to > 0 && from > to {
		return view.Span{}, misuse("--from-year is later than --to-year.")
	}
	return view.Span{From: max((from-1)*view.TurnsInYear+1, 0), To: to * view.TurnsInYear}, nil
}
