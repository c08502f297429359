package main

import (
	"math"
	"strings"

	"github.com/spf13/cobra"

	"triban/campaign/view"
	"triban/cmd/triban/internal/page"
	"triban/cmd/triban/internal/report"
	"triban/save"
)

func searchCommand(s *session) *cobra.Command {
	var all bool
	command := &cobra.Command{
		Use:     "search FILE WORDS...",
		Short:   "Search the chronicle and the journal",
		Long:    "Find the passages and notes that have all the words. Letter case and accents do\nnot matter, and no sign or word has a special meaning.",
		Example: `  triban search saga.triban siege varn`,
		Args:    takes(math.MaxInt, aCampaign, "some words to look for"),
		RunE: s.reads(func(c *save.Campaign, words []string) error {
			hits, err := c.Search(strings.Join(words, " "), all)
			if err != nil {
				return err
			}
			calendar, err := calendarOf(c)
			if err != nil {
				return err
			}
			return s.show(map[string]any{"hits": append([]view.Hit{}, hits...)}, func(p *page.Page) { report.Hits(p, hits, calendar, c.Path(), all) })
		}),
	}
	command.Flags().BoolVar(&all, "all", false, liftFog)
	return command
}
