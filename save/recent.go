package save

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"triban/campaign"
	"triban/campaign/view"
	"triban/save/internal/disk"
)

const (
	recentFile     = "recent.json"
	mostRemembered = 30
)

// A Summary is a campaign as a list shows it.
type Summary struct {
	Path string
	Name string
	// Realm is the title of the player's first realm, or their exiled heir; empty for an umpire.
	Realm string
	// Turn counts finished turns.
	Turn     int
	Calendar view.Calendar
	Over     bool
	Played   time.Time
	// Err says why it cannot be opened.
	Err error
}

// Recent lists the campaigns in Folder and those remembered, last played first.
// With an error it still gives all that it could find.
func Recent() ([]Summary, error) {
	paths, err := knownPaths()
	var summaries []Summary
	for _, path := range paths {
		if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() {
			summaries = append(summaries, summarise(path, info.ModTime()))
		}
	}
	slices.SortStableFunc(summaries, func(a, b Summary) int { return b.Played.Compare(a.Played) })
	return summaries, err
}

func knownPaths() ([]string, error) {
	paths, _ := readHomeFile[[]string](recentFile) // a spoilt list is made anew by Remember
	files, err := os.ReadDir(Folder())
	for _, file := range files {
		if strings.EqualFold(filepath.Ext(file.Name()), extension) {
			if path, err := disk.Resolve(filepath.Join(Folder(), file.Name())); err == nil && !slices.Contains(paths, path) {
				paths = append(paths, path)
			}
		}
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return paths, disk.Faultf(err, "the folder %s cannot be read: %s.", Folder(), disk.Reason(err))
	}
	return paths, nil
}

func summarise(path string, played time.Time) Summary {
	s := Summary{Path: path, Name: filepath.Base(path), Played: played}
	c, err := openToRead(path, 0)
	if err != nil {
		s.Err = err
		return s
	}
	defer c.Close()
	s.Err = c.Read(func(g *campaign.Game, _ campaign.History) error {
		world := g.View(false)
		s.Name, s.Turn, s.Calendar, s.Over = world.Name, world.Turn, world.Calendar, world.Over
		if len(world.Players) > 0 {
			if realm, ok := world.Realm(world.Players[0]); ok {
				s.Realm = realm.Title
			}
		} else if exile := world.Exile; exile != nil {
			s.Realm = exile.Heir.Name + " of " + exile.Realm + ", in exile"
		}
		return nil
	})
	return s
}

// Remember adds a campaign to those that Recent lists.
func Remember(path string) error {
	path, err := disk.Resolve(path)
	if err != nil {
		return err
	}
	paths, _ := readHomeFile[[]string](recentFile) // a spoilt list is made anew
	if len(paths) > 0 && paths[0] == path {
		return nil
	}
	paths = slices.Insert(slices.DeleteFunc(paths, func(p string) bool { return p == path }), 0, path)
	return writeHomeFile(recentFile, paths[:min(len(paths), mostRemembered)])
}
