package main

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"triban/campaign"
	"triban/campaign/view"
	"triban/cmd/triban/internal/page"
	"triban/cmd/triban/internal/report"
	"triban/save"
)

func recapCommand(s *session) *cobra.Command {
	var all bool
	command := &cobra.Command{
		Use:     "recap FILE",
		Short:   "Say where things stand, after time away",
		Long:    "Say where things stand: what is waiting, the wars, your plans that are not done,\nyour last notes, and what has happened lately.",
		Example: "  triban recap saga.triban",
		Args:    takes(0, aCampaign),
		RunE: s.reads(func(c *save.Campaign, _ []string) error {
			recap, err := consult(c, all, (*campaign.Annals).Recap)
			if err != nil {
				return err
			}
			notes, calendar, err := journalOf(c)
			if err != nil {
				return err
			}
			shown := report.NewRecap(recap, notes)
			return s.show(shown, func(p *page.Page) { shown.Write(p, calendar) })
		}),
	}
	command.Flags().BoolVar(&all, "all", false, liftFog)
	return command
}

func journalOf(c *save.Campaign) ([]view.Note, view.Calendar, error) {
	calendar, err := calendarOf(c)
	if err != nil {
		return nil, calendar, err
	}
	notes, err := c.Notes()
	return notes, calendar, err
}

func pageCommand(s *session) *cobra.Command {
	var all bool
	var kind string
	command := &cobra.Command{
		Use:   "page FILE [ID]",
		Short: "Show the page of a realm, character, war or battle",
		Long: "Show all that is known of a realm, character, unit, war, battle, Triban or\n" +
			"federation, with your notes on it. Give its id or its name, or neither for the index.",
		Example: "  triban page saga.triban --kind war\n  triban page saga.triban b41\n  triban page saga.triban Osric",
		Args:    takes(1, aCampaign),
		RunE: s.reads(func(c *save.Campaign, args []string) error {
			only := view.PageKind(strings.TrimSuffix(strings.ToLower(kind), "s"))
			if kind != "" && !slices.Contains(view.PageKinds(), only) {
				return misusef("%q is not a kind of page: give realm, character, war, battle, triban, federation or unit.", kind)
			}
			if len(args) == 0 {
				return s.showIndex(c, only, all)
			}
			return s.showPage(c, args[0], only, all)
		}),
	}
	command.Flags().StringVar(&kind, "kind", "", "only pages of one `KIND`: realm, character, war, battle, triban, federation or unit")
	command.Flags().BoolVar(&all, "all", false, liftFog)
	return command
}

func indexOf(a *campaign.Annals, only view.PageKind) ([]view.Heading, error) {
	index, err := a.Index()
	return slices.DeleteFunc(index, func(h view.Heading) bool { return only != "" && h.Kind != only }), err
}

func (s *session) showIndex(c *save.Campaign, only view.PageKind, all bool) error {
	index, err := consult(c, all, func(a *campaign.Annals) ([]view.Heading, error) { return indexOf(a, only) })
	if err != nil {
		return err
	}
	words, err := fromGame(c, func(g *campaign.Game) view.Words { return g.View(false).Words })
	if err != nil {
		return err
	}
	return s.show(map[string]any{"pages": append([]view.Heading{}, index...)}, func(p *page.Page) { report.Index(p, index, words) })
}

func (s *session) showPage(c *save.Campaign, sought string, only view.PageKind, all bool) error {
	found, err := consult(c, all, func(a *campaign.Annals) (view.Page, error) { return findPage(a, sought, only, c.Path()) })
	if err != nil {
		return err
	}
	notes, calendar, err := journalOf(c)
	if err != nil {
		return err
	}
	shown := report.NewArticle(found, notes)
	return s.show(shown, func(p *page.Page) { shown.Write(p, calendar) })
}
