package main

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// layers are the folders that hold Go. Each may import only those before it.
var layers = []string{"data", "world", "campaign", "save", "tui", "cmd/triban"}

// confined says which layers may use a library, tests apart.
var confined = map[string][]string{
	"database/sql":                       {"save"},
	"modernc.org":                        {"save"},
	"github.com/charmbracelet/bubbletea": {"tui"},
	"github.com/charmbracelet/bubbles":   {"tui"},
	"github.com/charmbracelet/lipgloss":  {"tui"},
	"time":                               {"save", "tui", "cmd/triban"},
}

func within(name, folder string) bool { return strings.HasPrefix(name+"/", folder+"/") }

func layerOf(name string) int {
	return slices.IndexFunc(layers, func(layer string) bool { return within(name, layer) })
}

func TestImportsPointOneWay(t *testing.T) {
	module, files := os.DirFS("../.."), 0
	err := fs.WalkDir(module, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && name != "." && (strings.HasPrefix(entry.Name(), ".") || entry.Name() == "testdata"):
			return fs.SkipDir
		case path.Ext(name) == ".go":
			files++
			checkImports(t, name)
		}
		return nil
	})
	if err != nil || files < len(layers) {
		t.Fatalf("read %d files: %v", files, err)
	}
}

func checkImports(t *testing.T, name string) {
	layer := layerOf(name)
	if layer < 0 {
		t.Errorf("%s is outside %v", name, layers)
		return
	}
	file, err := parser.ParseFile(token.NewFileSet(), "../../"+name, nil, parser.ImportsOnly)
	if err != nil {
		t.Fatal(err)
	}
	for _, spec := range file.Imports {
		imported, _ := strconv.Unquote(spec.Path.Value) // it has been parsed
		if own, ok := strings.CutPrefix(imported, "triban/"); ok && layerOf(own) > layer {
			t.Errorf("%s imports %s, a later layer", name, imported)
		}
		for library, users := range confined {
			if within(imported, library) && !slices.Contains(users, layers[layer]) && !strings.HasSuffix(name, "_test.go") {
				t.Errorf("%s imports %s, which is only for %v", name, imported, users)
			}
		}
	}
}
