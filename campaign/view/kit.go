package view

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"triban/data"
)

// Measure is what a real table is measured in.
type Measure string

// The measures.
const (
	Inches      Measure = "inches"
	Centimetres Measure = "cm"
	BaseWidths  Measure = "bases"
)

// A Kit is the player's real table, and what there is to put on it.
type Kit struct {
	// Width and Depth are in Measure. With none, each battle has the table that suits it.
	Width   int     `json:"width,omitzero"`
	Depth   int     `json:"depth,omitzero"`
	Measure Measure `json:"measure,omitzero"`
	// Base is the width of a base, in millimetres.
	Base int `json:"base,omitzero"`
	// Units is the most on a side, or with Exact the very number. 0 is the campaign's own.
	Units int  `json:"units,omitzero"`
	Exact bool `json:"exact,omitzero"`
	// Terrain counts the pieces owned, by kind. Nil is whatever a battle needs.
	Terrain map[string]int `json:"terrain,omitzero"`
	// Armies are the player's own figures.
	Armies []data.OwnedArmy `json:"armies,omitzero"`
}

// Owned says in words which armies it has: "Romans (12 units), Gauls (14 units)", or "none".
func (k Kit) Owned() string {
	var armies []string
	for _, army := range k.Armies {
		units := 0
		for _, troops := range army.Troops {
			units += troops.Units
		}
		armies = append(armies, fmt.Sprintf("%s (%d units)", army.Name, units))
	}
	return cmp.Or(strings.ReplaceAll(strings.Join(armies, ", "), "(1 units)", "(1 unit)"), "none")
}

// Args gives a kit as the arguments of SetKit that would make it, but for its figures.
func (k Kit) Args() map[string]string {
	const usualBase = 40
	args := map[string]string{
		"size": "any", "measure": string(cmp.Or(k.Measure, Inches)), "base": strconv.Itoa(cmp.Or(k.Base, usualBase)),
		"units": strconv.Itoa(k.Units), "count": "most", "terrain": "any",
	}
	if k.Width > 0 {
		args["size"] = fmt.Sprintf("%dx%d", k.Width, k.Depth)
	}
	if k.Exact {
		args["count"] = "exact"
	}
	var owned []string
	for _, stock := range data.Table().Terrain {
		if n := k.Terrain[stock.Kind]; n == 1 {
			owned = append(owned, "1 "+stock.Kind)
		} else if n > 1 {
			owned = append(owned, strconv.Itoa(n)+" "+stock.Plural)
		}
	}
	if k.Terrain != nil {
		args["terrain"] = cmp.Or(strings.Join(owned, ", "), "none")
	}
	return args
}
