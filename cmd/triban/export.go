package main

import (
	"github.com/spf13/cobra"

	"triban/cmd/triban/internal/page"
	"triban/save"
)

func exportCommand(s *session) *cobra.Command {
	var path string
	var o save.ExportOptions
	command := &cobra.Command{
		Use:     "export FILE -o PATH",
		Short:   "Write the campaign's history",
		Long:    "Write the campaign's history, year by year. The extension picks the format: .md for Markdown.",
		Example: "  triban export saga.triban -o saga.md",
		Args:    takes(0, aCampaign),
		PreRunE: func(command *cobra.Command, _ []string) error { return oneOf(command, true, "output") },
		RunE: s.reads(func(c *save.Campaign, _ []string) error {
			_, stop := interruptible() // so that Ctrl-C leaves no half-made file
			defer stop()
			if err := c.Export(path, o); err != nil {
				return offerForce(path, err)
			}
			return s.show(map[string]string{"path": path}, func(p *page.Page) { p.Linef("Wrote the history to %s.", path) })
		}),
	}
	command.Flags().StringVarP(&path, "output", "o", "", "the `PATH` to write")
	command.Flags().BoolVar(&o.All, "all", false, liftFog)
	command.Flags().BoolVar(&o.Force, "force", false, "replace the file if it exists")
	return command
}
