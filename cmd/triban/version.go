package main

import (
	"cmp"
	"fmt"
	"runtime/debug"

	"github.com/spf13/cobra"

	"triban/cmd/triban/internal/page"
	"triban/save"
)

// version is the release's number. The archives are named by it.
const version = "1.0.0"

// A build says which program this is.
type build struct {
	Version string `json:"version"`
	// Commit is known only if it was built in a clone, and Modified says that the clone had other changes.
	Commit     string `json:"commit,omitzero"`
	Modified   bool   `json:"modified,omitzero"`
	SaveFormat int    `json:"save_format"`
}

// addVersion adds --version, which unlike Cobra's own obeys --json.
func addVersion(root *cobra.Command, s *session) {
	asked := root.Flags().BoolP("version", "v", false, "print the version")
	home := root.RunE
	root.RunE = func(command *cobra.Command, args []string) error {
		if !*asked {
			return home(command, args)
		}
		info, _ := debug.ReadBuildInfo()
		b := buildOf(cmp.Or(info, &debug.BuildInfo{}).Settings)
		return s.show(b, func(p *page.Page) { p.Linef("%s", b) })
	}
}

func buildOf(settings []debug.BuildSetting) build {
	b := build{Version: version, SaveFormat: save.SchemaVersion()}
	for _, setting := range settings {
		switch setting.Key {
		case "vcs.revision":
			b.Commit = setting.Value
		case "vcs.modified":
			b.Modified = setting.Value == "true"
		}
	}
	return b
}

func (b build) String() string {
	from := ""
	switch {
	case b.Modified:
		from = fmt.Sprintf("commit %.12s with changes, ", b.Commit)
	case b.Commit != "":
		from = fmt.Sprintf("commit %.12s, ", b.Commit)
	}
	return fmt.Sprintf("triban %s (%ssave format %d)", b.Version, from, b.SaveFormat)
}
