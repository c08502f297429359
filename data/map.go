package data

import "triban/data/internal/tomlfile"

// A Map is the plan from which a scenario's world is drawn. Its lengths are
// whole numbers in any one unit.
type Map struct {
	Name string `toml:"name"`
	// File, if set, is a map to import in place of all that follows Provinces. The three keys after it are as the flags of that name.
	File      string `toml:"file"`
	Level     string `toml:"level"`
	Kingdoms  bool   `toml:"kingdoms"`
	Provinces int    `toml:"provinces"`
	// Size is the width and height of the frame.
	Size []int `toml:"size"`
	// Coast is the outline of each piece of land. With none, land is raised round the areas.
	Coast [][]Position `toml:"coast"`
	// Foreign outlines the land that belongs to no area.
	Foreign [][]Position `toml:"foreign"`
	Areas   []MapArea    `toml:"area"`
	Grounds []MapGround  `toml:"ground"`
	Rivers  []MapRiver   `toml:"river"`

	// origin is where a scenario has it.
	origin tomlfile.Table
}

// A Position is two numbers: how far east and how far south of the frame's top left corner.
type Position []int

// A MapArea is the land of one Triban. Only Name and At are needed.
type MapArea struct {
	Name string   `toml:"name"`
	At   Position `toml:"at"`
	// Holds are more positions within it, which give it its shape.
	Holds   []Position `toml:"holds"`
	Terrain string     `toml:"terrain"`
	People  string     `toml:"people"`
	Value   int        `toml:"value"`
	// Realm names the realm that it starts in, and Centre makes it a centre of trade.
	Realm  string `toml:"realm"`
	Centre bool   `toml:"centre"`
	// Lanes names the areas that ships reach from it. One end is enough.
	Lanes []string `toml:"lanes"`
}

// A MapGround is a belt of one terrain, such as a range or a fen.
type MapGround struct {
	Name    string     `toml:"name"`
	Terrain string     `toml:"terrain"`
	Width   int        `toml:"width"`
	Along   []Position `toml:"along"`
}

// A MapRiver is a line of running water.
type MapRiver struct {
	Name  string     `toml:"name"`
	Along []Position `toml:"along"`
}
