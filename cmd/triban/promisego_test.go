package main

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"os"
	"path"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// eachSource parses the Go files, tests apart, of each folder that is wanted.
func eachSource(t *testing.T, wanted func(folder string) bool, visit func(folder string, file *ast.File)) {
	t.Helper()
	for _, layer := range layers {
		err := fs.WalkDir(os.DirFS("../.."), layer, func(name string, _ fs.DirEntry, err error) error {
			if err != nil || path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go") || !wanted(path.Dir(name)) {
				return err
			}
			file, err := parser.ParseFile(token.NewFileSet(), "../../"+name, nil, parser.SkipObjectResolution)
			if err == nil {
				visit(path.Dir(name), file)
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
}

// goPromises lists what can be imported. It refuses a variable, an alias, and any mention of an internal package.
func goPromises(t *testing.T) (lines []string) {
	public := func(folder string) bool { return !within(folder, "cmd") && !strings.Contains(folder, "/internal") }
	eachSource(t, public, func(folder string, file *ast.File) {
		forbidden := `^var |^type \w+ = `
		for _, spec := range file.Imports {
			if imported, _ := strconv.Unquote(spec.Path.Value); strings.Contains(imported, "/internal/") {
				forbidden += `|[^\w."]` + path.Base(imported) + `\.[A-Z]`
			}
		}
		for _, line := range exportsOf(file) {
			if lines = append(lines, folder+": "+line); regexp.MustCompile(forbidden).MatchString(line) {
				t.Errorf("%s must not export a variable, an alias or an internal type: %s", folder, line)
			}
		}
	})
	return lines
}

func exportsOf(file *ast.File) (lines []string) {
	for _, decl := range file.Decls {
		switch decl := decl.(type) {
		case *ast.FuncDecl:
			lines = append(lines, exportedFunc(decl)...)
		case *ast.GenDecl:
			lines = append(lines, exportedValues(decl)...)
			for _, spec := range decl.Specs {
				if spec, ok := spec.(*ast.TypeSpec); ok && spec.Name.IsExported() {
					lines = append(lines, exportedType(spec)...)
				}
			}
		}
	}
	return lines
}

func exportedFunc(f *ast.FuncDecl) []string {
	name, receiver := f.Name.Name, ""
	if f.Recv != nil {
		receiver = written(f.Recv.List[0].Type)
		name = "(" + receiver + ") " + name
	}
	if !f.Name.IsExported() || receiver != "" && !ast.IsExported(strings.TrimPrefix(receiver, "*")) {
		return nil
	}
	return []string{"func " + name + strings.TrimPrefix(written(f.Type), "func")}
}

// exportedValues gives a constant of an iota its place in the list.
func exportedValues(decl *ast.GenDecl) (lines []string) {
	var given *ast.ValueSpec
	for place, spec := range decl.Specs {
		spec, ok := spec.(*ast.ValueSpec)
		if !ok {
			return nil
		}
		if given == nil || spec.Values != nil || decl.Tok == token.VAR {
			given = spec
		}
		for i, name := range spec.Names {
			line := fmt.Sprint(decl.Tok, " ", name)
			if given.Type != nil {
				line += " " + written(given.Type)
			}
			if i < len(given.Values) {
				line += " = " + strings.ReplaceAll(written(given.Values[i]), "iota", strconv.Itoa(place))
			}
			if name.IsExported() {
				lines = append(lines, line)
			}
		}
	}
	return lines
}

// exportedType gives each field of a struct a line, so that one may be added. An interface is one line, so that it cannot grow.
func exportedType(spec *ast.TypeSpec) []string {
	name := spec.Name.Name
	if spec.Assign.IsValid() {
		return []string{"type " + name + " = " + written(spec.Type)}
	}
	if _, ok := spec.Type.(*ast.StructType); !ok {
		return []string{"type " + name + " " + written(spec.Type)}
	}
	lines := []string{"type " + name + " struct"}
	for _, field := range spec.Type.(*ast.StructType).Fields.List {
		about := written(field.Type) + keyOf(field, "json") + keyOf(field, "toml")
		if field.Names == nil {
			lines = append(lines, "type "+name+" embeds "+about)
		}
		for _, own := range field.Names {
			if own.IsExported() {
				lines = append(lines, "type "+name+" has "+own.Name+" "+about)
			}
		}
	}
	return lines
}

func keyOf(field *ast.Field, format string) string {
	if field.Tag == nil {
		return ""
	}
	if key := reflect.StructTag(strings.Trim(field.Tag.Value, "`")).Get(format); key != "" && key != "-" {
		return " " + format + ":" + key
	}
	return ""
}

// written leaves out the names of parameters and results, which may change.
func written(expression ast.Expr) string {
	ast.Inspect(expression, func(node ast.Node) bool {
		if f, ok := node.(*ast.FuncType); ok {
			f.Params, f.Results = unnamed(f.Params), unnamed(f.Results)
		}
		return true
	})
	return types.ExprString(expression)
}

func unnamed(named *ast.FieldList) *ast.FieldList {
	if named == nil {
		return nil
	}
	list := &ast.FieldList{}
	for _, field := range named.List {
		list.List = append(list.List, slices.Repeat([]*ast.Field{{Type: field.Type}}, max(len(field.Names), 1))...)
	}
	return list
}

// jsonPromises lists the keys that the commands and the JSON export add to those of the public types.
func jsonPromises(t *testing.T) (lines []string) {
	printing := func(folder string) bool { return within(folder, "cmd") || folder == "save/internal/tables" }
	eachSource(t, printing, func(folder string, file *ast.File) {
		printer := layers[layerOf(folder)] + ": prints"
		for node := range ast.Preorder(file) {
			switch node := node.(type) {
			case *ast.Field:
				if key, _, _ := strings.Cut(keyOf(node, "json"), ","); key != "" {
					lines = append(lines, printer+key)
				}
			case *ast.CompositeLit:
				for _, entry := range node.Elts {
					if pair, ok := entry.(*ast.KeyValueExpr); ok && node.Type != nil && written(node.Type) == "map[string]any" {
						lines = append(lines, printer+" json:"+strings.Trim(written(pair.Key), `"`))
					}
				}
			}
		}
	})
	return lines
}
