package world

import (
	"cmp"

	"triban/data"
	"triban/world/internal/land"
	"triban/world/internal/names"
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
	if plan.File != "" {
		m, err := Import{Level: Level(plan.Level), Kingdoms: plan.Kingdoms, Provinces: plan.Provinces}.Load(plan.File, peoples)
		if err == nil {
			m.Name = cmp.Or(names.Clean(plan.Name), m.Name)
		}
		return m, err
	}
	c, err := land.Draw(plan, peoples)
	if err != nil {
		return nil, err
	}
	if c, err = cut(c, plan.Provinces, peoples); err != nil {
		return nil, plan.Fault("provinces", err)
	}
	return fromChart(c), nil
}
