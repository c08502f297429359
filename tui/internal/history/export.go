package history

import (
	"errors"
	"io/fs"
	"path/filepath"
	"strings"
	"unicode"

	"triban/campaign/view"
	"triban/save"
	"triban/tui/internal/session"
	"triban/tui/internal/ui"
)

// Export asks where to write the chronicle, and writes it.
func Export(s *session.Session) { exportAs(s, view.Telling{}) }

// exportAs offers each telling a name of its own, beside the campaign.
func exportAs(s *session.Session, how view.Telling) {
	path := strings.TrimSuffix(s.Path(), filepath.Ext(s.Path()))
	if how.Side != 0 {
		path += "-" + strings.Join(strings.FieldsFunc(strings.ToLower(s.Realm(how.Side).Name), func(r rune) bool { return !unicode.IsLetter(r) }), "-")
	}
	if how.Voice != "" {
		path += "-" + string(how.Voice)
	}
	askPath(s, path+".md", how)
}

func askPath(s *session.Session, path string, how view.Telling) {
	s.App.Ask("Export the chronicle", "Write it as Markdown to this file:", path, func(path string) {
		export(s, ui.ExpandPath(path), save.ExportOptions{Telling: how})
	})
}

func export(s *session.Session, path string, o save.ExportOptions) {
	session.Use(s, func(file *save.Campaign) (struct{}, error) { return struct{}{}, file.Export(path, o) },
		func(_ struct{}, err error) {
			switch {
			case errors.Is(err, fs.ErrExist) && !o.Force:
				s.App.Confirm("That file exists", path+" is there already.", "Replace it",
					func() { export(s, path, save.ExportOptions{Force: true, Telling: o.Telling}) })
			case err != nil:
				askPath(s, path, o.Telling)
				s.App.Fail("Nothing was exported", err)
			default:
				s.App.Say("The chronicle is in " + path)
			}
		})
}
