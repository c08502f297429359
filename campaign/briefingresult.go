package campaign

import (
	"encoding/json"

	"triban/campaign/internal/table"
	"triban/campaign/view"
)

// Consequences works out what would follow from a form, on a copy of the game. It changes nothing.
func (g *Game) Consequences(h History, form view.Form) (view.Consequences, error) {
	var c view.Consequences
	encounter, err := g.pendingBattle(h, form.Battle)
	if err != nil {
		return c, err
	}
	result, err := g.engine.ResultOf(encounter, form)
	if err != nil {
		return c, err
	}
	text, _ := json.Marshal(result) // plain data always encodes
	c.Action = view.Action{Option: view.Report, Args: map[string]string{"battle": form.Battle.String(), "result": string(text)}}
	c.Verdict = table.Verdict(encounter.Setup, result.Winner)
	if encounter.Crown != 0 {
		for i, winner := range []view.Winner{view.AttackerWon, view.DefenderWon} {
			c.Losses = append(c.Losses, table.Casualties(encounter.Setup.Sides[i], result, result.Winner == winner))
		}
		return c, g.foresee(h, form.Battle, &c)
	}
	if encounter.Setup.Raid != nil {
		c.Losses = []string{table.Spoils(encounter.Setup, 0, result), table.Spoils(encounter.Setup, 1, result)}
		return c, g.foresee(h, form.Battle, &c)
	}
	tally, err := g.spare()
	if err != nil {
		return c, err
	}
	gone := tally.engine.Toll(tally.engine.Encounter(form.Battle), result)
	for _, side := range encounter.Setup.Sides {
		c.Losses = append(c.Losses, table.Losses(side, result, gone))
	}
	return c, g.foresee(h, form.Battle, &c)
}
