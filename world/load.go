package world

import (
	"errors"
	"fmt"

	"triban/data"
	"triban/world/internal/azgaar"
	"triban/world/internal/chart"
	"triban/world/internal/mapfile"
)

// Import says how a map file becomes Tribans.
type Import struct {
	// Level is the divisions of an Azgaar map that become areas. Empty means ByProvince.
	Level Level
	// Kingdoms starts an Azgaar map's states as realms of their provinces.
	Kingdoms bool
	// Provinces, if not 0, cuts each area into so many, which start as one realm.
	Provinces int
}

// Load reads a map file.
func (how Import) Load(path string, peoples []data.People) (*Map, error) {
	return Load(path, how.Level, peoples)
}

// Load reads a "Full" JSON export of Azgaar's Fantasy Map Generator, plain or
// gzipped. An empty level means ByProvince. An error is a sentence that names
// the file. The same file gives the same map on any machine.
func Load(path string, level Level, peoples []data.People) (*Map, error) {
	if level != "" && level != ByState && level != ByProvince {
		return nil, fmt.Errorf("a map has no level %q: choose %s or %s", level, ByState, ByProvince)
	}
	if err := checkPeoples(peoples); err != nil {
		return nil, err
	}
	c, err := readChart(path, level, peoples)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return fromChart(c), nil
}

// readChart chooses the reader by what the file holds, not by its name.
func readChart(path string, level Level, peoples []data.People) (*chart.Chart, error) {
	file, err := mapfile.Open(path)
	if err != nil {
		return nil, err
	}
	switch file.Kind {
	case mapfile.JSON:
		return azgaar.Read(file.Content, azgaar.Options{ByState: level == ByState, Peoples: peoples, Name: file.Title})
	case mapfile.AzgaarSave:
		return nil, errors.New("this is the .map file that Azgaar's generator saves for itself: load it there, and " + azgaar.HowToExport)
	case mapfile.Empty:
		return nil, errors.New("the file is empty: in Azgaar's generator, " + azgaar.HowToExport)
	case mapfile.Picture:
		return nil, errors.New("this is a picture, which triban cannot read as a map: in Azgaar's generator, " + azgaar.HowToExport)
	case mapfile.Zip:
		return nil, errors.New("this is a zip archive: unpack it, and name the JSON file inside")
	}
	return nil, azgaar.ErrNotAMap
}
