package main

import (
	"context"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"triban/campaign"
	"triban/campaign/view"
	"triban/cmd/triban/internal/page"
	"triban/cmd/triban/internal/report"
	"triban/save"
)

func promptCommand(s *session) *cobra.Command {
	return &cobra.Command{
		Use:   "prompt FILE [CHARACTER | OPTION]",
		Short: "Show the decision that is waiting",
		Long:  "Show the decision that is waiting, with the advice. Name a character to see their\norders in full, or an option to see its targets, with odds and prices.",
		Example: `  triban prompt saga.triban
  triban prompt saga.triban c7
  triban prompt saga.triban c7.march`,
		Args: takes(1, aCampaign),
		RunE: s.reads(func(c *save.Campaign, args []string) error {
			now, err := situationNow(c)
			if err != nil {
				return err
			}
			if len(args) == 0 {
				if err := s.rehearse(c, now); err != nil {
					return err
				}
				return s.show(report.PromptJSON{Prompt: now.Prompt, Advice: now.Advice}, func(p *page.Page) { report.Prompt(p, now) })
			}
			return s.showOptions(now, args[0])
		}),
	}
}

// rehearse finds the odds of a battle that a person is asked how to fight.
func (s *session) rehearse(c *save.Campaign, now *report.Situation) error {
	const trials = 200
	if s.json || now.Prompt.Kind != view.AskBattle {
		return nil
	}
	return c.Read(func(g *campaign.Game, _ campaign.History) error {
		rehearsal, ok := g.Rehearsal(now.Prompt.Battle)
		if !ok {
			return nil
		}
		odds, err := rehearsal.Odds(context.Background(), trials)
		now.Odds = &odds
		return err
	})
}

func (s *session) showOptions(now *report.Situation, id string) error {
	narrowed := now.Prompt
	narrowed.Options = slices.DeleteFunc(slices.Clone(narrowed.Options), func(o view.Option) bool {
		return !strings.EqualFold(o.ID, id) && (o.Character == 0 || !strings.EqualFold(o.Character.String(), id))
	})
	if len(narrowed.Options) == 0 {
		return noOption(now.Path, now.Prompt, id)
	}
	return s.show(narrowed, func(p *page.Page) { report.Options(p, now, narrowed.Options) })
}

func noOption(path string, prompt view.Prompt, id string) error {
	ids := page.Each(prompt.Options, func(o view.Option) string { return o.ID })
	return refusef("%q is not an option now.%s To see them all, run: triban prompt %s", id, page.Suggest(id, ids), page.Quote(path))
}
