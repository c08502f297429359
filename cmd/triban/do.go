package main

import (
	"math"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"triban/campaign"
	"triban/campaign/view"
	"triban/cmd/triban/internal/page"
	"triban/cmd/triban/internal/report"
	"triban/save"
)

func doCommand(s *session) *cobra.Command {
	var given map[string]string
	return &cobra.Command{
		Use:   "do FILE OPTION [KEY=VALUE...]",
		Short: "Answer the decision that is waiting",
		Long:  "Answer the decision that `triban prompt` shows. A target may be an id or a name.",
		Example: `  triban do saga.triban c7.march target=t4
  triban do saga.triban advise
  triban do saga.triban end-turn`,
		Args: takes(math.MaxInt, aCampaign, "an option, as `triban prompt` lists them"),
		PreRunE: func(_ *cobra.Command, args []string) (err error) {
			given, err = parseArguments(args[2:])
			return err
		},
		RunE: s.plays(func(c *save.Campaign, args []string) error {
			return s.do(c, view.Action{Option: args[0], Args: given})
		}),
	}
}

func parseArguments(words []string) (map[string]string, error) {
	if len(words) == 0 {
		return nil, nil
	}
	given := map[string]string{}
	for _, word := range words {
		key, value, ok := strings.Cut(word, "=")
		if !ok || key == "" {
			return nil, misusef("%q is not of the form KEY=VALUE, as target=t4 is.", word)
		}
		if _, twice := given[key]; twice {
			return nil, misusef("%s is given twice.", key)
		}
		given[key] = value
	}
	return given, nil
}

func (s *session) do(c *save.Campaign, action view.Action) error {
	before, err := fromGame(c, (*campaign.Game).Prompt)
	if err != nil {
		return err
	}
	if action, err = spellOut("prompt", c.Path(), before, action); err != nil {
		return err
	}
	change, err := c.Apply(action)
	if err != nil {
		return err
	}
	now, err := situationOf(c, change)
	if err != nil {
		return err
	}
	drafting := report.Ordering(before) && now.Prompt.Kind == before.Kind && before.Who == now.Prompt.Who && !change.TurnEnded
	return s.show(report.StepJSON(now), func(p *page.Page) { report.Step(p, now, drafting) })
}

// spellOut turns the names in an action into ids, and says what was probably meant by one that is not offered.
// Lister is the command that lists the options.
func spellOut(lister, path string, prompt view.Prompt, action view.Action) (view.Action, error) {
	option, ok := prompt.Option(action.Option)
	if !ok {
		if option, ok = prompt.Option(strings.ToLower(action.Option)); !ok {
			return action, noOption(path, prompt, action.Option)
		}
	}
	action.Option = option.ID
	for _, arg := range option.Args {
		value, given := action.Args[arg.Name]
		if !given || len(arg.Choices) == 0 || option.Barred != "" {
			continue
		}
		id, ok := chosen(arg.Choices, value)
		if !ok {
			labels := page.Each(arg.Choices, func(c view.Choice) string { return c.Label })
			return action, refusef("%s cannot take %s=%s.%s To see what it can, run: triban %s %s %s",
				option.ID, arg.Name, value, page.Suggest(value, labels), lister, page.Quote(path), option.ID)
		}
		action.Args[arg.Name] = id
	}
	return action, nil
}

// chosen finds a choice by its id, or else by a name that no other shares.
func chosen(choices []view.Choice, value string) (id string, ok bool) {
	if at := slices.IndexFunc(choices, func(c view.Choice) bool { return strings.EqualFold(c.ID, value) }); at >= 0 {
		return choices[at].ID, true
	}
	named := slices.DeleteFunc(slices.Clone(choices), func(c view.Choice) bool { return !strings.EqualFold(c.Label, value) })
	if len(named) != 1 {
		return "", false
	}
	return named[0].ID, true
}
