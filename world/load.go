package world

import (
	"fmt"

	"triban/data"
)

// Load reads an Azgaar Full export.
func Load(path string, _ Level, _ []data.People) (*Map, error) {
	return nil, fmt.Errorf("%s: maps cannot be imported yet", path)
}
