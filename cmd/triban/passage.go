package main

import (
	"cmp"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"triban/campaign/view"
	"triban/cmd/triban/internal/page"
	"triban/cmd/triban/internal/report"
	"triban/save"
)

// A passageQuery is the flags of `triban passage`.
type passageQuery struct {
	voice                     view.Voice
	year                      int
	all, changed              bool
	edit, hide, show, restore bool
}

func passageCommand(s *session) *cobra.Command {
	var q passageQuery
	command := &cobra.Command{
		Use:   "passage FILE [ID [TEXT | -]]",
		Short: "List, rewrite or hide the chronicle's passages",
		Long:  "List the chronicle's passages with their ids, or show one. With new text, in\nMarkdown, rewrite it. Your words stand in every export.",
		Example: `  triban passage saga.triban --year 12
  triban passage saga.triban war-601 --edit
  triban passage saga.triban war-601 --hide`,
		Args: takes(2, aCampaign),
		PreRunE: func(command *cobra.Command, _ []string) error {
			return oneOf(command, false, "hide", "show", "restore")
		},
	}
	command.RunE = func(command *cobra.Command, args []string) error {
		switch changes := q.edit || q.hide || q.show || q.restore || len(args) > 2; {
		case changes && len(args) == 1:
			return misuse("passage needs the id of the one to change, after the file. To list them, give the file alone.")
		case q.restore && (q.edit || len(args) > 2):
			return misuse("--restore brings back the chronicle's words, so it takes none of yours.")
		case changes:
			return s.plays(func(c *save.Campaign, args []string) error { return s.changePassage(c, q, args[0], args[1:]) })(command, args)
		}
		return s.reads(func(c *save.Campaign, args []string) error { return s.showPassages(c, q, strings.Join(args, "")) })(command, args)
	}
	flags := command.Flags()
	flags.SortFlags = false
	flags.IntVar(&q.year, "year", 0, "only the passages of the year of this `NUMBER`")
	flags.BoolVar(&q.changed, "changed", false, "only those that you have rewritten or hidden")
	addWordFlag(command, &q.voice, "voice", "who tells it", view.AnnalistVoice, view.ReportVoice)
	flags.BoolVar(&q.all, "all", false, liftFog)
	flags.BoolVar(&q.edit, "edit", false, editUsage)
	flags.BoolVar(&q.hide, "hide", false, "leave it out of the exports")
	flags.BoolVar(&q.show, "show", false, "put a hidden one back")
	flags.BoolVar(&q.restore, "restore", false, "put it back in the chronicle's own words")
	return command
}

// passages gives the one of an id, or with no id all that the query leaves.
func (q passageQuery) passages(c *save.Campaign, id string) ([]report.Dated, error) {
	chronicle, err := c.Chronicle(view.Telling{Voice: q.voice}, q.all)
	if err != nil {
		return nil, err
	}
	all := report.Date(chronicle)
	if id == "" {
		return slices.DeleteFunc(all, func(p report.Dated) bool {
			return q.year != 0 && p.Year != q.year || q.changed && !p.Rewritten && !p.Hidden
		}), nil
	}
	if at := slices.IndexFunc(all, func(p report.Dated) bool { return strings.EqualFold(p.ID, id) }); at >= 0 {
		return all[at : at+1], nil
	}
	return nil, refusef("the chronicle of %s has no passage %q. To list them, leave out the id.", c.Path(), id)
}

func (s *session) showPassages(c *save.Campaign, q passageQuery, id string) error {
	found, err := q.passages(c, id)
	if err != nil {
		return err
	}
	var result any = map[string]any{"passages": found}
	if id != "" {
		result = found[0]
	}
	return s.show(result, func(p *page.Page) { report.Passages(p, found) })
}

func (s *session) changePassage(c *save.Campaign, q passageQuery, id string, words []string) error {
	found, err := q.passages(c, cmp.Or(id, "-"))
	if err != nil {
		return err
	}
	p := found[0].Passage
	if q.edit || len(words) > 0 {
		given := strings.Join(words, "")
		if q.edit {
			given = cmp.Or(given, save.Editable(p))
		}
		err = withText(c, given, q.edit, func(text string) error { return c.Rewrite(p, text) })
	}
	switch {
	case err != nil:
	case q.restore:
		err = c.Restore(p)
	case q.hide || q.show:
		err = c.Hide(p, q.hide)
	}
	if err != nil {
		return err
	}
	return s.showPassages(c, q, id)
}
