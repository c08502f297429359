package save

import (
	"io"
	"io/fs"
	"path/filepath"
	"strings"

	"triban/campaign"
	"triban/campaign/view"
	"triban/save/internal/disk"
	"triban/save/internal/markdown"
	"triban/save/internal/store"
)

// ExportOptions adjusts an export.
type ExportOptions struct {
	// All lifts the fog, and Force replaces a file.
	All, Force bool
	// Telling picks the voice, the side and the years.
	Telling view.Telling
}

// Export writes the history in the format that the path's extension names. It
// never replaces a campaign. If another file is there and Force is not set, the
// error matches fs.ErrExist.
func (c *Campaign) Export(path string, o ExportOptions) error {
	if store.Identify(path) == nil {
		return disk.Faultf(fs.ErrInvalid, "%s is a campaign, and an export never replaces one. Choose another name.", path)
	}
	if extension := strings.ToLower(filepath.Ext(path)); extension != ".md" && extension != ".markdown" {
		return disk.Faultf(fs.ErrInvalid, "%s does not name a format that Triban writes. End the name with .md, for Markdown.", path)
	}
	target, err := disk.Aim(path, o.Force)
	if err != nil {
		return err
	}
	chronicle, err := c.chronicle(o)
	if err != nil {
		return err
	}
	return target.Write(func(w io.Writer) error { return markdown.Write(w, chronicle) })
}

func (c *Campaign) chronicle(o ExportOptions) (chronicle view.Chronicle, err error) {
	err = c.Read(func(g *campaign.Game, h campaign.History) error {
		annals, err := g.Annals(h, o.All)
		if err == nil {
			chronicle, err = annals.Tell(o.Telling)
		}
		return err
	})
	return chronicle, err
}
