package save

import (
	"io"
	"io/fs"

	"triban/campaign/view"
	"triban/save/internal/briefing"
	"triban/save/internal/disk"
)

// BriefingFormat is a way to write a briefing. Each is named for its file extension.
type BriefingFormat string

// The formats. The last is the result form.
const (
	BriefingMarkdown BriefingFormat = "md"
	BriefingHTML     BriefingFormat = "html"
	BriefingForm     BriefingFormat = "toml"
)

// WriteBriefing writes a briefing, or its result form.
func WriteBriefing(w io.Writer, b *view.Briefing, format BriefingFormat) error {
	switch format {
	case BriefingMarkdown:
		return briefing.Markdown(w, b)
	case BriefingHTML:
		return briefing.HTML(w, b)
	case BriefingForm:
		return briefing.Form(w, b)
	}
	return disk.Faultf(fs.ErrInvalid, "A briefing cannot be written as %q. End its name with .html or .md, or with .toml for the result form.", format)
}

// ExportBriefing is WriteBriefing to a file. It never replaces a campaign. If
// another file is there and force is not set, the error matches fs.ErrExist.
func ExportBriefing(path string, b *view.Briefing, format BriefingFormat, force bool) error {
	target, err := aim(path, force)
	if err != nil {
		return err
	}
	return target.Write(func(w io.Writer) error { return WriteBriefing(w, b, format) })
}
