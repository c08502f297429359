package ui

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"triban/tui/internal/text"
)

// ExpandPath reads a path as a shell would have: in quotes, or starting with ~.
func ExpandPath(typed string) string {
	path := strings.TrimSpace(typed)
	if n := len(path); n > 1 && path[0] == path[n-1] && strings.ContainsAny(path[:1], `"'`) {
		path = path[1 : n-1]
	}
	if home, err := os.UserHomeDir(); err == nil && strings.HasPrefix(filepath.ToSlash(path), "~/") {
		return filepath.Join(home, path[2:])
	}
	return path
}

// SheetEndings are those of a spreadsheet that is saved as text.
var SheetEndings = []string{".csv", ".tsv", ".txt"}

// NewPathField makes an empty field in which tab completes the names of folders, and of files with some endings.
func NewPathField(blank string, endings ...string) *Field {
	f := BlankField(blank)
	f.paths, f.endings = true, endings
	return f
}

// A completion is the ways in which a path could go on.
type completion struct {
	// part is the name so far, and names are those that start with it. A folder's ends with a separator.
	part  string
	names []string
}

// completionOf completes what is typed or, in a list such as "a.csv; dale=b", its last path.
func completionOf(typed string, endings []string) completion {
	for _, path := range []string{typed, typed[strings.LastIndexAny(typed, ";=")+1:]} {
		folder, part := filepath.Split(strings.TrimLeft(path, ` "'`))
		if folder+part == "" {
			break
		}
		names := namesIn(cmp.Or(ExpandPath(folder), "."), part, endings)
		if slices.Contains(names, part) {
			break
		}
		if names != nil {
			return completion{part, names}
		}
	}
	return completion{}
}

func namesIn(folder, part string, endings []string) (names []string) {
	entries, _ := os.ReadDir(folder) // one that cannot be read offers nothing
	for _, entry := range entries {
		name := entry.Name()
		if !strings.HasPrefix(strings.ToLower(name), strings.ToLower(part)) || name[0] == '.' && part == "" {
			continue
		}
		if isFolder(folder, entry) {
			names = append(names, name+string(filepath.Separator))
		} else if slices.Contains(endings, strings.ToLower(filepath.Ext(name))) {
			names = append(names, name)
		}
	}
	return names
}

func isFolder(within string, entry os.DirEntry) bool {
	if entry.Type()&os.ModeSymlink == 0 {
		return entry.IsDir()
	}
	info, err := os.Stat(filepath.Join(within, entry.Name()))
	return err == nil && info.IsDir()
}

// next is what tab makes of the part: as much as all the names share or, if that is no more, the first of them.
func (c completion) next() []rune {
	shared := []rune(c.names[0])
	for _, name := range c.names[1:] {
		for !strings.HasPrefix(name, string(shared)) {
			shared = shared[:len(shared)-1]
		}
	}
	if len(shared) > len([]rune(c.part)) {
		return shared
	}
	return []rune(c.names[0])
}

// Offers names what tab could complete the path to, or is nil.
func (f *Field) Offers() text.Line {
	const most = 20
	if f.ahead.names == nil {
		return nil
	}
	return text.Line{text.Heading("tab "), text.Dim("completes: "), text.Plain(strings.Join(f.ahead.names[:min(len(f.ahead.names), most)], "  "))}
}
