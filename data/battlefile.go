package data

// TerrainKind is what a piece of terrain does (field.terrain, field.hill).
type TerrainKind string

// The kinds of terrain on a table.
const (
	Blocking   TerrainKind = "blocking"
	Difficult  TerrainKind = "difficult"
	Obstacle   TerrainKind = "obstacle"
	Decorative TerrainKind = "decorative"
	Hill       TerrainKind = "hill"
)
