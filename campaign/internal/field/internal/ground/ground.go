// Package ground lays out a table from a Triban's terrain and a battle's objective.
package ground

import (
	"triban/campaign/internal/dice"
	"triban/campaign/internal/field/internal/geom"
	"triban/campaign/internal/field/internal/rules"
	"triban/campaign/view"
	"triban/data"
)

// Bare gives an empty table in fair weather, for a pitched battle.
func Bare(width, depth geom.Length, numbers *data.FieldRules) rules.Ground {
	const leastZone = 6 * geom.Inch
	zone := max((depth-geom.Inches(numbers.DeployGap))/2, min(leastZone, depth/3))
	return rules.Ground{
		Table: box(0, 0, width, depth), Weather: view.Fair, Objective: view.Pitched,
		Zones: [2]geom.Box{box(0, 0, width, zone), box(0, depth-zone, width, depth)},
	}
}

// Lay draws the ground and the weather from the set-up's ground seed.
func Lay(setup *view.Setup, numbers *data.FieldRules) rules.Ground {
	seed := dice.Seed(setup.GroundSeed)
	s := surveyor{
		Ground: Bare(tableWidth(setup, numbers), geom.Inches(numbers.TableDepth), numbers),
		dice:   seed.For(0, "field.ground"),
	}
	s.Objective = setup.Objective
	if numbers.Weather {
		s.Weather = weather(seed.For(0, "field.weather"), setup)
	}
	if stage := stages[setup.Objective]; stage != nil {
		stage(&s)
	}
	country, known := countries[setup.Terrain]
	if !known {
		country = countries["plain"]
	}
	s.scatter(country)
	return s.Ground
}

// tableWidth is less for small armies (field.victory).
func tableWidth(setup *view.Setup, numbers *data.FieldRules) geom.Length {
	const least = 48
	switch units := max(len(setup.Sides[0].Units), len(setup.Sides[1].Units)); {
	case units <= 5:
		return geom.Inches(least)
	case units <= 8:
		return geom.Inches((least + numbers.TableWidth) / 2)
	}
	return geom.Inches(numbers.TableWidth)
}

// weather applies field.weather.
func weather(d dice.Dice, setup *view.Setup) view.Weather {
	die := d.D6()
	if setup.Season == view.Summer {
		die++
	}
	switch {
	case die > 2:
		return view.Fair
	case setup.Terrain == "desert":
		return view.Wind
	case die == 1 && setup.Terrain == "marsh":
		return view.Mist
	}
	return dice.One(&d, []view.Weather{view.Rain, view.Rain, view.Wind, view.Mist})
}

func box(left, near, right, far geom.Length) geom.Box {
	return geom.Box{Min: geom.Pt(left, near), Max: geom.Pt(right, far)}
}
