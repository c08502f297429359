package report

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"triban/campaign/view"
	"triban/cmd/triban/internal/page"
)

// raidSheet draws the ground of a raid, and lists its settlements and its bands.
func raidSheet(p *page.Page, sheet *view.RaidSheet) {
	for y, row := range slices.Backward(sheet.Ground) {
		squares := strings.Split(row, "")
		for x := range squares {
			for _, town := range sheet.Settlements {
				if town.Covers(view.SquareOn(x+1, y+1)) {
					squares[x] = strconv.FormatInt(int64(town.Number), 36)
				}
			}
		}
		p.Linef("%02d %s", y+1, strings.Join(squares, ""))
	}
	p.Linef("Key: . clear, * hindering, ~ shallow water, = deep water, # wall")
	var towns, bands page.Table
	for _, town := range sheet.Settlements {
		towns.Row(strconv.FormatInt(int64(town.Number), 36), town.Name, town.At.String(), strings.TrimSpace(town.People+" "+town.Kind()))
	}
	p.Section("Settlements", &towns)
	for _, band := range sheet.Bands {
		bands.Row(band.Name, "at "+band.Home, fmt.Sprintf("%d gold", band.Gold), page.List(append([]string{band.Captain}, band.Warriors...)))
	}
	p.Section("Bands", &bands)
}
