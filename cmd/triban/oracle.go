package main

import (
	"strings"

	"github.com/spf13/cobra"

	"triban/campaign"
	"triban/campaign/view"
	"triban/cmd/triban/internal/page"
	"triban/save"
)

func askCommand(s *session) *cobra.Command {
	var q view.Question
	var odds, on string
	words := page.Each(campaign.Likelihoods(), func(l view.Likelihood) string { return strings.ReplaceAll(l.Word, " ", "-") })
	command := &cobra.Command{
		Use:   "ask FILE QUESTION",
		Short: "Ask the oracle a yes-or-no question",
		Long: `Ask the oracle a yes-or-no question, and keep its answer in the journal. It may
add a twist from this world's people and places. The campaign does not change.

The odds of a yes are a percentage, a chance such as "2 in 6", or a word:
  ` + strings.Join(words[:len(words)/2], ", ") + ",\n  " + strings.Join(words[len(words)/2:], ", "),
		Example: `  triban ask saga.triban "Does the envoy arrive in time?" --odds likely
  triban ask saga.triban "Is she loyal?" --odds 30% --on c7 --twist`,
		Args: takes(0, aCampaign, "a question"),
		PreRunE: func(*cobra.Command, []string) (err error) {
			q.Chance, err = campaign.ParseChance(odds)
			return err
		},
		RunE: s.plays(func(c *save.Campaign, args []string) (err error) {
			if q.Subject, err = subjectNamed(c, on); err != nil {
				return err
			}
			return withText(c, args[0], false, func(question string) error { return s.ask(c, question, q) })
		}),
	}
	command.Flags().StringVar(&odds, "odds", "even", "how likely a yes is: a `WORD` or a percentage")
	command.Flags().StringVar(&on, "on", "", onUsage)
	command.Flags().BoolVar(&q.Twist, "twist", false, "give a twist whatever the throw")
	_ = command.RegisterFlagCompletionFunc("odds", offerWords(words...)) // the flag exists
	return command
}

func (s *session) ask(c *save.Campaign, question string, q view.Question) error {
	note, omen, err := c.Ask(question, q)
	if err != nil {
		return err
	}
	return s.show(struct {
		view.Note
		view.Omen
	}{note, omen}, func(p *page.Page) { p.Linef("%s", note.Answer) })
}

func rollCommand(s *session) *cobra.Command {
	var on string
	command := &cobra.Command{
		Use:   "roll FILE DICE [PURPOSE]",
		Short: "Throw dice, and log them in the journal",
		Long: `Throw dice, and log them in the journal. The campaign's own dice do not change.

  2d6+1, d100, d6x10  add, subtract and multiply
  4d6kh3              keep the highest 3; also kl, and dh or dl to drop
  "12d6>=4"           count the dice that score 4 or more; also >, <, <= and =
  3d6!                throw another die for each 6
  d66, 2dAv, 4dF      tens and units; average dice (2 3 3 4 4 5); Fate dice`,
		Example: `  triban roll saga.triban 2d6+1 "Days of rain"`,
		Args:    takes(1, aCampaign, "some dice, such as 2d6"),
		RunE: s.plays(func(c *save.Campaign, args []string) error {
			subject, err := subjectNamed(c, on)
			if err != nil {
				return err
			}
			note, cast, err := c.Roll(args[0], strings.Join(args[1:], ""), subject)
			if err != nil {
				return err
			}
			return s.show(struct {
				view.Note
				view.DiceRoll
			}{note, cast}, func(p *page.Page) { p.Linef("%s", note.Answer) })
		}),
	}
	command.Flags().StringVar(&on, "on", "", onUsage)
	return command
}
