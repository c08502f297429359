package main

import (
	"cmp"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"triban/campaign"
	"triban/campaign/view"
	"triban/cmd/triban/internal/page"
	"triban/save"
)

func battleCommand(s *session) *cobra.Command {
	command := &cobra.Command{
		Use:   "battle COMMAND",
		Short: "Fight a battle on a real table",
		Long:  "Take a pending battle to a real table, with your own rules and figures, and bring back its result.",
		Example: `  triban run saga.triban --until battle
  triban battle brief saga.triban -o tonight.html
  triban battle brief saga.triban -o result.toml
  triban battle result saga.triban result.toml`,
		RunE: func(command *cobra.Command, args []string) error {
			names := page.Each(command.Commands(), (*cobra.Command).Name)
			if len(args) == 0 {
				return misusef("battle needs %s.", page.Either(names))
			}
			return misusef("battle needs %s, not %q.%s", page.Either(names), args[0], page.Suggest(args[0], names))
		},
	}
	command.AddCommand(kitCommand(s), briefCommand(s), planCommand(s), askWingCommand(s), resultCommand(s))
	return command
}

func addBattleFlags(command *cobra.Command, o *campaign.BriefingOptions) {
	command.Flags().Var(battleFlag{&o.Battle}, "battle", "the pending battle's `ID`, if not the first")
	addWordFlag(command, &o.Side, "side", "which side is yours", "attacker", "defender", "both")
}

func briefingOf(c *save.Campaign, o campaign.BriefingOptions) (view.Briefing, error) {
	return look(c, func(g *campaign.Game, h campaign.History) (view.Briefing, error) {
		if len(g.View(false).Pending) == 0 && o.Battle == 0 {
			return view.Briefing{}, refusef("No battle is waiting. To play on to one, run: triban run %s --until battle", page.Quote(c.Path()))
		}
		return g.Briefing(h, o)
	})
}

func briefCommand(s *session) *cobra.Command {
	var o campaign.BriefingOptions
	var format save.BriefingFormat
	var path string
	var force bool
	command := &cobra.Command{
		Use:   "brief FILE",
		Short: "Print a pending battle's briefing, or its result form",
		Long:  "Print a pending battle's briefing as Markdown, or as HTML with a map. The toml format is its result form, filled in as a draw with no losses.",
		Example: `  triban battle brief saga.triban
  triban battle brief saga.triban --sealed -o tonight.html
  triban battle brief saga.triban --format toml > result.toml`,
		Args: takes(0, aCampaign),
		RunE: s.reads(func(c *save.Campaign, _ []string) error {
			b, err := briefingOf(c, o)
			if err != nil {
				return err
			}
			if path == "" {
				return s.brief(&b, cmp.Or(format, save.BriefingMarkdown))
			}
			named := save.BriefingFormat(strings.ToLower(strings.TrimPrefix(filepath.Ext(path), ".")))
			if err := save.ExportBriefing(path, &b, cmp.Or(format, named), force); err != nil {
				return offerForce(path, err)
			}
			return s.show(map[string]any{"path": path}, func(p *page.Page) { p.Linef("Wrote %s.", path) })
		}),
	}
	addBattleFlags(command, &o)
	addWordFlag(command, &format, "format", "what to write", save.BriefingMarkdown, save.BriefingHTML, save.BriefingForm)
	command.Flags().BoolVar(&o.SealedPage, "sealed", false, "add a page with the enemy's three plans and a reaction table")
	command.Flags().StringVarP(&path, "output", "o", "", "the `PATH` to write, whose extension picks the format")
	command.Flags().BoolVar(&force, "force", false, "replace the file if it exists")
	return command
}

func (s *session) brief(b *view.Briefing, format save.BriefingFormat) error {
	var text strings.Builder
	if err := save.WriteBriefing(&text, b, format); err != nil {
		return err
	}
	return s.show(b, func(p *page.Page) { p.Verbatim(text.String()) })
}
