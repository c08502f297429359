package azgaar

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"triban/world/internal/chart"
)

// HowToExport ends a sentence that tells the player what to do in the generator.
const HowToExport = `choose Export, and "Full" under JSON`

var errNotAMap = errors.New("this is not a map that triban can read: in Azgaar's Fantasy Map Generator, " + HowToExport)

// parse returns an export in which every cell's neighbours and corners exist.
func parse(content []byte) (*export, error) {
	var e export
	err := json.Unmarshal(content, &e)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return nil, badSyntax(content, syntax)
	}
	if _, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return nil, errNotAMap
	}
	switch {
	case err != nil:
		return nil, err
	case len(e.Pack.Cells) > 0 && len(e.Pack.Vertices) > 0:
		return &e, e.checkCells()
	case len(e.Pack.Cells) == 0 && len(e.Pack.States) > 0:
		return nil, errors.New("this is a Minimal export, which has no cells: in Azgaar's generator, " + HowToExport)
	case e.Info.MapName != "":
		return nil, errors.New("this export lacks the shapes of the land: in a current version of Azgaar's generator, " + HowToExport)
	}
	return nil, errNotAMap
}

func badSyntax(content []byte, syntax *json.SyntaxError) error {
	if strings.Contains(syntax.Error(), "unexpected end") || int(syntax.Offset) >= len(content) && !bytes.HasSuffix(content, []byte("}")) {
		return errors.New("the file is cut short: copy or export it again")
	}
	before := content[:max(0, syntax.Offset-1)]
	line, column := 1+bytes.Count(before, []byte("\n")), len(before)-bytes.LastIndexByte(before, '\n')
	return fmt.Errorf("line %d, column %d is not valid JSON (%w): mend it, or export the map again", line, column, syntax)
}

func (e *export) checkCells() error {
	for i, c := range e.Pack.Cells {
		for _, other := range c.Neighbours {
			if !e.Pack.Cells.has(other) {
				return damaged("cell %d borders cell %d, which does not exist", i, other)
			}
		}
		for _, corner := range c.Corners {
			if !e.Pack.Vertices.has(corner) {
				return damaged("cell %d has vertex %d, which does not exist", i, corner)
			}
		}
		if c.isLand() && len(c.Corners) < 3 {
			return damaged("cell %d has no shape", i)
		}
	}
	return nil
}

func (c cell) isLand() bool { return c.Height >= chart.Shore }
