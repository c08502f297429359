package main

import (
	"cmp"
	"slices"

	"github.com/spf13/cobra"

	"triban/campaign"
	"triban/campaign/view"
	"triban/cmd/triban/internal/page"
	"triban/cmd/triban/internal/report"
	"triban/save"
)

// A logQuery picks what `triban log` shows.
type logQuery struct {
	all, news bool
	span      view.Span
	rule      string
	event     int
	battle    view.BattleID
}

func logCommand(s *session) *cobra.Command {
	var q logQuery
	command := &cobra.Command{
		Use:   "log FILE",
		Short: "List the events, or explain one",
		Long:  "List the events, oldest first, each with its number. --event gives the rule, dice\nand causes behind one, and --battle a battle blow by blow.",
		Example: `  triban log saga.triban --news --from 12
  triban log saga.triban --rule kingdom
  triban log saga.triban --event 812`,
		Args: takes(0, aCampaign),
		PreRunE: func(command *cobra.Command, _ []string) error {
			return cmp.Or(checkSpan(q.span), oneOf(command, false, "event", "battle", "rule"))
		},
		RunE: s.reads(func(c *save.Campaign, _ []string) error {
			switch {
			case q.event > 0:
				return s.explain(c, view.EventID(q.event), q.all)
			case q.battle != 0:
				return s.replay(c, q.battle, q.all)
			}
			return s.log(c, q)
		}),
	}
	flags := command.Flags()
	flags.SortFlags = false
	flags.BoolVar(&q.all, "all", false, liftFog)
	flags.BoolVar(&q.news, "news", false, "leave out bookkeeping, and the small affairs of other realms")
	addSpanFlags(command, &q.span)
	flags.StringVar(&q.rule, "rule", "", "only the events of this rule's `ID`, or of a group such as empire")
	flags.Var(count(&q.event, 1), "event", "explain the event of this number")
	flags.Var(battleFlag{&q.battle}, "battle", "tell the battle of this `ID`, such as b41")
	return command
}

func (s *session) log(c *save.Campaign, q logQuery) error {
	var calendar view.Calendar
	lines, err := look(c, func(g *campaign.Game, h campaign.History) ([]view.Line, error) {
		calendar = g.Calendar()
		return g.Annals(h, q.all).Lines(q.span)
	})
	if err != nil {
		return err
	}
	lines = slices.DeleteFunc(lines, func(line view.Line) bool {
		return q.news && !report.Newsworthy(line) || q.rule != "" && !under(line.Rule, q.rule)
	})
	if len(lines) == 0 && q.rule != "" {
		if _, err := rulesNamed(campaign.Rules(), q.rule); err != nil {
			return err
		}
	}
	return showEach(s, report.LinesJSON(lines), func(p *page.Page) { report.Log(p, calendar, lines) })
}

func (s *session) explain(c *save.Campaign, id view.EventID, all bool) error {
	found, err := look(c, func(g *campaign.Game, h campaign.History) (e report.Explanation, err error) {
		chain, err := causeChain(g.Annals(h, all), id)
		if err != nil {
			return e, err
		}
		if len(chain) == 0 {
			return e, refusef("you know of no event %d in %s. Each line of `triban log` starts with an event's number.", id, c.Path())
		}
		chain = report.LinesJSON(chain)
		e.Event, e.Causes, e.Calendar = chain[0], chain[1:], g.Calendar()
		if rules, err := rulesNamed(g.Rules(), string(e.Event.Rule)); err == nil {
			e.Rule = rules[0]
		}
		return e, nil
	})
	if err != nil {
		return err
	}
	return s.show(found, func(p *page.Page) { report.Explain(p, found, c.Path()) })
}

// causeChain gives an event, then what led to it, and so on, as far as is known.
func causeChain(annals *campaign.Annals, id view.EventID) ([]view.Line, error) {
	const longest = 9
	var chain []view.Line
	for id > 0 && len(chain) < longest {
		line, known, err := annals.Line(id)
		if !known || err != nil {
			return chain, err
		}
		chain, id = append(chain, line), line.Cause
		if id == 0 && line.Reason != nil {
			id = line.Reason.Cause
		}
	}
	return chain, nil
}

func (s *session) replay(c *save.Campaign, id view.BattleID, all bool) error {
	record, err := consult(c, all, func(annals *campaign.Annals) (view.BattleRecord, error) {
		record, known, err := annals.Battle(id)
		if err == nil && !known {
			err = refusef("you have no account of battle %s in %s. To list the battles, add --rule battle.result instead.", id, c.Path())
		}
		return record, err
	})
	if err != nil {
		return err
	}
	lines := campaign.BattleLines(record)
	return showEach(s, lines, func(p *page.Page) {
		report.Sides(p, record.Setup)
		report.Battle(p, lines)
	})
}
