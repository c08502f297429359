package world

import (
	"triban/data"
	"triban/world/internal/land"
)

// Draw makes the world that a scenario plans, with its areas in the order
// given. The same plan gives the same world on any machine.
func Draw(plan *data.Map, peoples []data.People) (*Map, error) {
	if err := checkPeoples(peoples); err != nil {
		return nil, err
	}
	if err := plan.Check(peoples); err != nil {
		return nil, err
	}
	c, err := land.Draw(plan, peoples)
	if err != nil {
		return nil, err
	}
	return fromChart(c), nil
}
