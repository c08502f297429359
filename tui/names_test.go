package tui

import (
	"encoding/json"
	"os"
	"path/filepath"
	"testing"

	"triban/campaign"
	"triban/tui/internal/canvas"
)

var awkwardNames = []string{
	"Wolf & Blake", "6H", "O'Neil", "<b>Ur", `A\|B`, "*Ash*", "Ur, Lower", "=1+1", "New York", "New England", "東京", "🐺 Den",
}

// mapOf writes an Azgaar export of square provinces with those names, four to a row.
func mapOf(t *testing.T, names []string) string {
	type object = map[string]any
	const across, side = 4, 10
	var cells, vertices []object
	provinces := []any{0}
	for i, name := range names {
		x, y := i%across, i/across
		corner, neighbours := y*(across+1)+x, []int{}
		for _, j := range []int{i - across, i - 1, i + 1, i + across} {
			if j >= 0 && j < len(names) && (j/across == y || j%across == x) {
				neighbours = append(neighbours, j)
			}
		}
		cells = append(cells, object{"i": i, "v": []int{corner, corner + 1, corner + across + 2, corner + across + 1}, "c": neighbours,
			"p": []int{x*side + side/2, y*side + side/2}, "h": 30, "biome": 4, "pop": 5, "state": 1, "province": i + 1})
		provinces = append(provinces, object{"i": i + 1, "name": name})
	}
	for i := range (across + 1) * (len(names)/across + 1) {
		vertices = append(vertices, object{"p": []int{i % (across + 1) * side, i / (across + 1) * side}})
	}
	export, err := json.Marshal(object{"pack": object{"cells": cells, "vertices": vertices, "provinces": provinces,
		"states": []object{{"i": 0}, {"i": 1, "name": "All"}}}})
	must(t, err)
	path := filepath.Join(t.TempDir(), "awkward.json")
	must(t, os.WriteFile(path, export, 0o600))
	return path
}

func TestNamesAreWholeAndLiteral(t *testing.T) {
	o := campaign.Options{Name: "*Ash* 東京", Seed: 1, Map: mapOf(t, awkwardNames), Umpire: true}
	p := sitAt(t, create(t, o, 0), canvas.TrueColour, 160, 50)
	for _, name := range awkwardNames {
		p.ClickWithin(110, 40, name)
	}
	p.Resize(80, 24)
	p.Sees(o.Name)
	for _, list := range []string{"r", "d"} {
		p.Press(list)
		p.Sees(awkwardNames...)
		p.Press("esc")
	}
	p.Press("/")
	p.Type("東")
	p.Press("enter", "s")
	p.Sees("▌東京")
}

func TestAnEscapeInAFileNameStaysText(t *testing.T) {
	path := create(t, small(), 0)
	hostile := filepath.Join(os.Getenv("TRIBAN_HOME"), "\x1b]0;owned\a\x1b[2J.triban")
	if err := os.WriteFile(hostile, []byte(path), 0o600); err != nil {
		t.Skip("this system allows no such name: ", err)
	}
	p := sitAt(t, "", canvas.TrueColour, 80, 24)
	p.Sees("�]0;owned")
	p.Press("enter")
	p.Sees("could not be opened")
}
