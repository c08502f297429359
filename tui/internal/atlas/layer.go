package atlas

import (
	"triban/campaign/view"
	"triban/tui/internal/canvas"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
	"triban/world"
)

// A Layer is what the colours of the map mean.
type Layer int

// The layers.
const (
	Political Layer = iota
	Terrain
	Trade
	Unrest
	layers
)

func (l Layer) String() string { return [...]string{"Political", "Terrain", "Trade", "Unrest"}[l] }

// A tint is a colour of the map, and what it stands for.
type tint struct {
	meaning string
	rich    uint32
	basic   int
}

func (t tint) in(theme *ui.Theme) canvas.Colour { return theme.Pick(t.rich, t.rich, t.basic) }

var (
	terrains     = []world.Terrain{world.Plain, world.Wood, world.Forest, world.Hills, world.Marsh, world.Mountain, world.Desert}
	terrainTints = map[world.Terrain]tint{
		world.Plain: {"plain", 0xa9bf72, 10}, world.Wood: {"wood", 0x79a35c, 2}, world.Forest: {"forest", 0x477a4b, 2},
		world.Hills: {"hills", 0xb9a26c, 3}, world.Marsh: {"marsh", 0x6c9c8d, 6}, world.Mountain: {"mountain", 0x9d9590, 7},
		world.Desert: {"desert", 0xe3cf94, 11},
	}
	tradeTints  = []tint{{"no trade", 0x8b8c80, 8}, {"on a route", 0xbdb183, 7}, {"trade centre", 0xe8bd4f, 3}}
	unrestTints = []tint{
		{"not seen", 0x84868a, 8}, {"calm", 0x93b583, 2}, {"1–3", 0xd6cb7c, 11}, {"4–6", 0xe3a354, 3},
		{"7–9", 0xd56843, 9}, {"10–12", 0xa32f35, 1},
	}
)

func unrestTint(t *view.Triban) tint {
	if !t.Seen {
		return unrestTints[0]
	}
	return unrestTints[min(1+(t.Unrest+2)/3, len(unrestTints)-1)]
}

func (l Layer) tints() []tint {
	switch l {
	case Terrain:
		var tints []tint
		for _, terrain := range terrains {
			tints = append(tints, terrainTints[terrain])
		}
		return tints
	case Trade:
		return tradeTints
	case Unrest:
		return unrestTints
	}
	return nil
}

// The signs of the map.
const (
	imperialSign = "♛"
	capitalSign  = "★"
	citySign     = "♜"
	wallSign     = "♖"
	centreSign   = "◆"
	ArmySign     = "⚑"
	siegeSign    = "⊗"
	shutSign     = "×"
	EnemySign    = "⚔"
)

// Signs explains every sign of the map.
var Signs = [][2]string{
	{capitalSign, "capital"}, {centreSign, "centre"}, {EnemySign, "at war"}, {ArmySign, "army"}, {citySign, "city"}, {wallSign, "walls"},
	{siegeSign, "siege"}, {imperialSign, "imperial capital"}, {"→", "march"}, {"·", "route"}, {shutSign, "shut route"},
}

// DrawLegend names the layer in one row, with as many of its colours and signs as fit.
func (a *Atlas) DrawLegend(f ui.Frame) {
	x, war := 0, a.warOf(a.world.Tribans[a.cursor-1].Realm)
	if war == nil {
		x = f.Print(0, 0, text.Accent(" "+a.Layer.String()+" "))
	}
	entry := func(sign string, style canvas.Style, meaning string) {
		if meaning = a.world.Words.Say(meaning); x+4+text.Width(meaning) <= f.W {
			x = f.Print(f.Write(x, 0, " "+sign, style), 0, text.Dim(" "+meaning+" "))
		}
	}
	if f.Theme.Depth != canvas.NoColour {
		for _, t := range a.Layer.tints() {
			entry("■", canvas.Style{Fg: t.in(f.Theme)}, t.meaning)
		}
	}
	signs := Signs
	if war != nil {
		signs = CrownSigns
		for _, faction := range war.Factions {
			entry("■", canvas.Style{Fg: f.Theme.Realm(faction.Colour)}, faction.Name)
		}
	}
	for _, sign := range signs {
		entry(sign[0], canvas.Style{}, sign[1])
	}
}
