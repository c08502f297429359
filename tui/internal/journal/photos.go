package journal

import (
	"cmp"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"triban/save"
	"triban/tui/internal/session"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

// isPicture goes by a file's name, and takes in formats that will be refused with advice.
func isPicture(name string) bool {
	return slices.Contains([]string{".jpg", ".jpeg", ".png", ".gif", ".webp", ".heic", ".heif", ".avif"}, strings.ToLower(filepath.Ext(name)))
}

var (
	shellWord = regexp.MustCompile(`(?:'[^']*'|"[^"]*"|\\.|[^\s'"\\])+`)
	quoting   = regexp.MustCompile(`'([^']*)'|"([^"]*)"|\\(.)`)
)

// dropped gives the pictures that a paste names, if it is nothing but their paths, as terminals write those of dropped files.
func dropped(pasted string) []string {
	const longest = 1 << 14
	if len(pasted) > longest {
		return nil
	}
	words := shellWord.FindAllString(filepath.ToSlash(pasted), -1) // on Windows a backslash escapes nothing
	for i, word := range words {
		words[i] = quoting.ReplaceAllString(word, "$1$2$3")
	}
	for _, paths := range [][]string{strings.Split(strings.TrimSpace(strings.ReplaceAll(pasted, "\r", "\n")), "\n"), words} {
		for i := range paths {
			paths[i] = pictureAt(paths[i])
		}
		if len(paths) > 0 && !slices.Contains(paths, "") {
			return paths
		}
	}
	return nil
}

// pictureAt gives the whole path of a picture that is there, or nothing. A name with no folder may be only a word.
func pictureAt(typed string) string {
	path := ui.ExpandPath(typed)
	if address, err := url.Parse(path); err == nil && address.Scheme == "file" {
		path = address.Path
		if drive := strings.TrimPrefix(path, "/"); filepath.VolumeName(drive) != "" {
			path = drive
		}
	}
	if info, err := os.Stat(path); err != nil || info.IsDir() || !isPicture(path) || filepath.Base(path) == path {
		return ""
	}
	whole, _ := filepath.Abs(path) // without a working folder it was not found
	return whole
}

// A picker is a finder of pictures. What is typed is a folder, and then part of a name in it.
type picker struct {
	*ui.Finder
	app    *ui.App
	picked func(paths []string)
}

// lastFolder is where a photo was last picked.
var lastFolder string

func pickPhotos(s *session.Session, picked func(paths []string)) {
	p := &picker{ui.NewFinder(s.App, "Attach a photo", ""), s.App, picked}
	p.Find = p.entries
	beside, _ := filepath.Abs(filepath.Dir(s.Path())) // failing that, the list says so
	p.enter(cmp.Or(lastFolder, startingFolder(beside)))
	s.App.Open(p)
}

// startingFolder is the one that the program was started in, if a picture is there. Otherwise it is
// the campaign's own, unless that is the home screen's, where no photo will be.
func startingFolder(beside string) string {
	here, _ := os.Getwd() // with none, there is nothing to list
	if found, _ := listFolder(here, ""); len(found) > 0 && !found[0].IsDir() {
		return here
	}
	if beside != filepath.Clean(save.Folder()) {
		return beside
	}
	home, _ := os.UserHomeDir() // with none, the list starts at the root
	if _, err := os.Stat(filepath.Join(home, "Pictures")); err == nil {
		return filepath.Join(home, "Pictures")
	}
	return home
}

func (p *picker) enter(folder string) {
	p.Seek(strings.TrimSuffix(folder, string(filepath.Separator)) + string(filepath.Separator))
}

func (p *picker) Type(msg tea.KeyMsg) bool {
	if len(msg.Runes) > 1 {
		if paths := dropped(string(msg.Runes)); paths != nil {
			p.app.Closing(func() { p.picked(paths) })()
			return true
		}
	}
	if msg.Paste && filepath.IsAbs(ui.ExpandPath(string(msg.Runes))) {
		p.Seek(ui.ExpandPath(string(msg.Runes)))
		return true
	}
	return p.Finder.Type(msg)
}

// entries lists a folder's pictures, the newest first, and then its folders.
func (p *picker) entries(typed string) (items []ui.Item) {
	folder, part := filepath.Split(typed)
	folder, _ = filepath.Abs(ui.ExpandPath(folder)) // failing that, it cannot be read
	found, err := listFolder(folder, part)
	if err != nil {
		return []ui.Item{ui.Words(text.Dim("There is no such folder, or it cannot be read."))}
	}
	for _, info := range found {
		path := filepath.Join(folder, info.Name())
		item := ui.Item{Line: text.Line{text.Plain(info.Name() + string(filepath.Separator))}, Clip: true, Choose: func() { p.enter(path) }}
		if !info.IsDir() {
			item.Line, item.Right = text.Line{text.Strong(info.Name())}, text.Line{text.Dim(fmt.Sprintf("%s %5.1f MB", info.ModTime().Format("2 Jan 2006"), float64(info.Size())/1e6))}
			item.Choose = p.app.Closing(func() { lastFolder = folder; p.picked([]string{path}) })
		}
		items = append(items, item)
	}
	if len(found) == 0 {
		items = append(items, ui.Words(text.Dim("No picture is here. Type a path, or drop a file on this window.")))
	}
	if above := filepath.Dir(folder); above != folder && (part == "" || part == "..") {
		up := ui.Item{Line: text.Line{text.Plain(".."), text.Dim("  the folder above")}, Choose: func() { p.enter(above) }}
		folders := slices.IndexFunc(found, fs.FileInfo.IsDir)
		if folders < 0 {
			folders = len(items)
		}
		items = slices.Insert(items, folders, up)
	}
	return items
}

func listFolder(folder, part string) ([]fs.FileInfo, error) {
	entries, err := os.ReadDir(folder)
	var pictures, folders []fs.FileInfo
	for _, entry := range entries {
		name := entry.Name()
		if !text.HasAll(name, part) || strings.HasPrefix(name, ".") && !strings.HasPrefix(part, ".") || entry.Type().IsRegular() && !isPicture(name) && name != part {
			continue
		}
		switch info, err := os.Stat(filepath.Join(folder, name)); {
		case err != nil:
		case info.IsDir():
			folders = append(folders, info)
		case isPicture(name) || name == part:
			pictures = append(pictures, info)
		}
	}
	slices.SortStableFunc(pictures, func(a, b fs.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	return append(pictures, folders...), err
}
