package main

import (
	"slices"

	"triban/campaign"
	"triban/campaign/view"
	"triban/cmd/triban/internal/report"
	"triban/save"
)

// situationNow gathers what the player faces.
func situationNow(c *save.Campaign) (*report.Situation, error) { return situationSince(c, 0, 0) }

// situationOf adds the news of a change.
func situationOf(c *save.Campaign, change view.Change) (*report.Situation, error) {
	if len(change.Events) == 0 {
		return situationNow(c)
	}
	return situationSince(c, change.Events[0].ID, change.Events[0].Turn)
}

// situationSince adds the news from an event, in a turn, onwards. An event of 0 has none.
func situationSince(c *save.Campaign, first view.EventID, turn int) (*report.Situation, error) {
	return look(c, func(g *campaign.Game, h campaign.History) (*report.Situation, error) {
		now := &report.Situation{Path: c.Path(), World: g.View(false), Prompt: g.Prompt(), Advice: g.Advice(), Plans: g.Plans()}
		if encounter, ok := g.Encounter(now.Prompt.Battle); ok {
			now.Encounter = &encounter
		}
		if first == 0 {
			return now, nil
		}
		lines, err := g.Annals(h, false).Lines(view.Span{From: turn})
		now.News = slices.DeleteFunc(lines, func(line view.Line) bool { return line.ID < first })
		return now, err
	})
}
