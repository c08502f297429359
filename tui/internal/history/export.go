package history

import (
	"errors"
	"io/fs"
	"strings"

	"triban/campaign/view"
	"triban/save"
	"triban/tui/internal/session"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

// Export opens the form for an export.
func Export(s *session.Session) { exportAs(s, view.Telling{}) }

// exportAs opens the form with a voice and a side already chosen.
func exportAs(s *session.Session, how view.Telling) {
	session.Use(s, (*save.Campaign).NextInstalment, func(next int, _ error) { s.App.Open(newExportForm(s, how, next)) })
}

// postKey writes a finished battle as a blog post, beside the campaign.
func postKey(s *session.Session, record view.BattleRecord) ui.Key {
	return ui.Key{Press: "x", Label: "blog post", Help: "Write this battle as a post for a blog, with its maps and your notes and photos", Do: func() {
		id := record.Setup.ID
		export(s, save.ExportPath(s.Path(), save.HTML, id.String(), record.Setup.Place), save.ExportOptions{Battle: id}, func(bool) {})
	}}
}

// export asks before it replaces anything, and then says whether it wrote.
func export(s *session.Session, path string, o save.ExportOptions, ended func(wrote bool)) {
	s.App.Say("Writing " + path + "…")
	session.Use(s, func(file *save.Campaign) (save.Exported, error) { return file.Export(path, o) }, func(done save.Exported, err error) {
		s.App.Say("")
		ended(err == nil)
		switch {
		case errors.Is(err, fs.ErrExist) && !o.Force:
			o.Force = true
			s.App.Confirm("That file exists", strings.TrimSuffix(err.Error(), " Choose another name."), "Replace it", func() { export(s, path, o, ended) })
		case err != nil:
			s.App.Fail("Nothing was exported", err)
		default:
			s.App.Open(ui.NewMenu(s.App, "Exported", whereItWent(done)...))
		}
	})
}

func whereItWent(done save.Exported) []ui.Item {
	items := []ui.Item{ui.Words(text.Plain("It is in "), text.Strong(done.Path))}
	if done.Folder != "" {
		items = append(items, ui.Words(text.Plain("Its pictures are in "+done.Folder)))
	}
	for _, remark := range done.Remarks() {
		items = append(items, ui.Item{}, ui.Words(text.Dim(remark)))
	}
	return items
}
