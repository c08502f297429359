// Package tomlfile reads a TOML file that a person wrote. It goes key by key and forgives what it can,
// so that all the file's faults can be given at once, each with its line.
package tomlfile

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"triban/data/internal/spell"
	"triban/data/internal/textfile"
)

// A file is what all the tables of one file share. Its maps are by the path of a key, such as "unit.2.speed".
type file struct {
	faults textfile.Faults
	lines  map[string]int
	spoilt map[string]bool
	// kind is what the file is, such as "a raid", and loneKeys are those that stand above every heading.
	kind     string
	loneKeys []string
	garbled  bool
}

// A Table is the top of a file, or one table in it. The zero Table belongs to no file, and can only Fork.
type Table struct {
	file   *file
	prefix string
	// Values has its keys in lower case. It is nil for a table that is only a place to put faults.
	Values map[string]any
}

func newFile(path string) Table {
	f := &file{faults: textfile.Faults{Path: path}, lines: map[string]int{}, spoilt: map[string]bool{}, kind: "the file"}
	return Table{file: f, Values: map[string]any{}}
}

// Describe says what the file is, such as "a raid", and which of its keys stand above every heading.
func (t Table) Describe(kind string, loneKeys ...string) {
	t.file.kind, t.file.loneKeys = kind, loneKeys
}

// Fork gives the top of a copy of the file, whose further faults are its own.
func (t Table) Fork() Table {
	if t.file == nil {
		return newFile("")
	}
	f := *t.file
	f.faults, f.spoilt = f.faults.Clone(), maps.Clone(f.spoilt)
	return Table{file: &f}
}

// Top is the place of the whole file, Under that of a key's table, and Entry that of one in a key's list.
func (t Table) Top() Table                    { return Table{file: t.file} }
func (t Table) Under(key string) Table        { return Table{file: t.file, prefix: t.prefix + key + "."} }
func (t Table) Entry(key string, i int) Table { return t.Under(key + "." + strconv.Itoa(i)) }

// Source is the file's path, or "" for the zero Table.
func (t Table) Source() string {
	if t.file == nil {
		return ""
	}
	return t.file.faults.Path
}

func (t Table) Has(key string) bool {
	_, has := t.Values[key]
	return has
}

// Written reports whether the file has a key, even in a table that is only a place.
func (t Table) Written(key string) bool { return t.file.lines[t.prefix+key] > 0 }

// Line gives the line of a key, or else of the table.
func (t Table) Line(key string) int {
	path := t.prefix + key
	for t.file.lines[path] == 0 && path != "" {
		path = path[:max(strings.LastIndexByte(path, '.'), 0)]
	}
	return cmp.Or(t.file.lines[path], 1)
}

// Path is a key as the file's headings spell it: "realm.capital".
func (t Table) Path(key string) string {
	isIndex := func(part string) bool { return strings.Trim(part, "0123456789") == "" }
	return spell.Printable(cmp.Or(strings.Join(slices.DeleteFunc(strings.Split(t.prefix+key, "."), isIndex), "."), key))
}
