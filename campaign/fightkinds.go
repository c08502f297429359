package campaign

import (
	"slices"

	"triban/campaign/internal/battle"
	"triban/campaign/internal/field"
	"triban/campaign/internal/lore"
	"triban/campaign/internal/raid"
	"triban/campaign/view"
	"triban/data"
)

// A kind is one way of fighting, with all that is its own.
type kind struct {
	name     view.Resolver
	grid     view.Grid
	resolver battle.Resolver
	single   func(view.Setup) (battle.Single, error)
	fromFile func(path string, file data.BattleFile) (battle.Single, error)
	lines    func(view.BattleRecord) []view.BattleLine
	moments  func(view.BattleRecord) []view.Moment
}

// kinds begins with the one that serves when no other does.
var kinds = []kind{
	{view.FieldResolver, "", field.Resolver{}, field.NewSingle, field.FromFile, field.Lines, field.Moments},
	{view.LoreResolver, view.HexGrid, lore.Resolver{}, lore.NewSingle, lore.FromFile, lore.Lines, lore.Moments},
	{view.RaidResolver, view.SquareGrid, raid.Resolver{}, raid.NewSingle, raid.FromFile, raid.Lines, raid.Moments},
}

func kindCalled(name view.Resolver) kind {
	return kinds[max(slices.IndexFunc(kinds, func(k kind) bool { return k.name == name }), 0)]
}

func kindOfFile(file data.BattleFile) kind {
	switch {
	case file.Lore != nil:
		return kindCalled(view.LoreResolver)
	case file.Raid != nil:
		return kindCalled(view.RaidResolver)
	}
	return kinds[0]
}

func kindOfRecord(record view.BattleRecord) kind {
	return kinds[max(slices.IndexFunc(kinds, func(k kind) bool { return k.grid == record.Replay.Start.Grid }), 0)]
}

// BattleLines gives each blow of a battle its words. A battle on a real table has none.
func BattleLines(record view.BattleRecord) []view.BattleLine {
	return kindOfRecord(record).lines(record)
}

// Moments gives the few turning points of a battle, in order.
func Moments(record view.BattleRecord) []view.Moment { return kindOfRecord(record).moments(record) }
