package world

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"triban/data"
	"triban/world/internal/azgaar"
	"triban/world/internal/chart"
	"triban/world/internal/land"
	"triban/world/internal/mapfile"
	"triban/world/internal/names"
	"triban/world/internal/paint"
)

// Import says how a map file becomes Tribans.
type Import struct {
	// Level is the divisions of an Azgaar map that become areas. Empty means ByProvince.
	Level Level
	// Kingdoms starts an Azgaar map's states as realms of their provinces.
	Kingdoms bool
	// Provinces, if more than 1, cuts each area into so many, which start as one realm.
	Provinces int
}

// Load reads a spreadsheet saved as text, a flat-coloured PNG, or a "Full" JSON
// export of Azgaar's Fantasy Map Generator. Each line of an error names the
// file. The same file gives the same map on any machine.
func (how Import) Load(path string, peoples []data.People) (*Map, error) {
	if err := cmp.Or(how.check(), checkPeoples(peoples)); err != nil {
		return nil, err
	}
	file, err := mapfile.Open(path)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	var c *chart.Chart
	var remarks []string
	var playedAs map[string]string
	if isSheet(path, file) {
		rows, said, err := data.ReadMapSheet(path, peoples)
		if err != nil {
			return nil, err
		}
		c, remarks = land.Sketch(rows, how.Provinces, peoples), said
		playedAs = folkOf(rows, c)
	} else if c, err = how.read(file, peoples); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	if c, err = how.finish(c, file, peoples); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	m := fromChart(c)
	for _, remark := range c.Remarks {
		remarks = append(remarks, path+": "+remark)
	}
	m.Remarks, m.Paints, m.PlayedAs = remarks, c.Paints, playedAs
	return m, nil
}

func folkOf(rows []data.SheetArea, c *chart.Chart) map[string]string {
	playedAs := map[string]string{}
	for i, row := range rows {
		if row.Folk != "" {
			playedAs[row.Folk] = c.Areas[i].People
		}
	}
	return playedAs
}

func (how Import) check() error {
	switch {
	case how.Level != "" && how.Level != ByState && how.Level != ByProvince:
		return fmt.Errorf("a map has no level %q: choose %s or %s", how.Level, ByState, ByProvince)
	case how.Kingdoms && how.Level == ByState:
		return errors.New("kingdoms are made of provinces, and at the level of states there are none: leave out the level, or ask for a number of provinces")
	case how.Provinces < 0 || how.Provinces > MaxAreas/2:
		return fmt.Errorf("an area can be cut into 2 to %d provinces, not %d", MaxAreas/2, how.Provinces)
	}
	return nil
}

// isSheet takes text for a spreadsheet if it is named as one, or has a heading for names. A workbook goes too, to be given advice.
func isSheet(path string, file mapfile.File) bool {
	named := slices.Contains([]string{".csv", ".tsv", ".tab", ".xlsx", ".xlsm", ".xls", ".ods", ".fods", ".numbers"}, strings.ToLower(filepath.Ext(path)))
	top := strings.ToLower(string(file.Content[:min(len(file.Content), 2000)]))
	return file.Kind == mapfile.Other && strings.Contains(top, "name") ||
		named && (file.Kind == mapfile.Other || file.Kind == mapfile.Zip || file.Kind == mapfile.Empty)
}

// read chooses the reader by what the file holds, not by its name.
func (how Import) read(file mapfile.File, peoples []data.People) (*chart.Chart, error) {
	switch file.Kind {
	case mapfile.JSON:
		return azgaar.Read(file.Content, azgaar.Options{ByState: how.Level == ByState, Kingdoms: how.Kingdoms, Peoples: peoples, Name: file.Title})
	case mapfile.PNG:
		c, err := paint.Read(file.Content, max(1, how.Provinces))
		if err == nil {
			land.Furnish(c, peoples)
		}
		return c, err
	case mapfile.AzgaarSave:
		return nil, errors.New("this is the .map file that Azgaar's generator saves for itself: load it there, and " + azgaar.HowToExport)
	case mapfile.Empty:
		return nil, errors.New("the file is empty: save or export it again")
	case mapfile.Picture:
		return nil, errors.New("this picture is not a PNG: paint each area in one flat colour, and save it as a PNG. A photograph will not do")
	case mapfile.Zip:
		return nil, errors.New("this is a zip archive: unpack it, and name the map inside. If it is a workbook, save it as CSV")
	}
	return nil, errors.New("this is not a map that triban can read: give a spreadsheet saved as CSV, with a Name column; " +
		"a PNG with one colour to an area; or a Full export from Azgaar's Fantasy Map Generator")
}

func (how Import) finish(c *chart.Chart, file mapfile.File, peoples []data.People) (*chart.Chart, error) {
	c.Name = cmp.Or(c.Name, names.FromFile(file.Title), "Unnamed Land")
	if file.Kind != mapfile.JSON && (how.Kingdoms || how.Level == ByState) {
		c.Remarks = append(c.Remarks, "only a map from Azgaar's generator has states: for kingdoms here, ask for a number of provinces, or give a spreadsheet a Realm column")
	}
	return cut(c, how.Provinces, peoples)
}

func cut(c *chart.Chart, provinces int, peoples []data.People) (*chart.Chart, error) {
	if provinces < 2 {
		return c, nil
	}
	parts, err := land.Cut(c, provinces, peoples)
	if err == nil && c.Paints != nil {
		for _, province := range parts.Areas {
			parts.Paints = append(parts.Paints, c.Paints[c.AreaAt(province.Seat)])
		}
	}
	return parts, err
}
