package main

import (
	"bytes"
	"cmp"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/spf13/cobra"

	"triban/campaign"
	"triban/cmd/triban/internal/page"
	"triban/data"
	"triban/save"
	"triban/world"
)

// A fileKind is something that `triban check` knows how to verify.
type fileKind string

const (
	campaignFile fileKind = "campaign"
	scenarioFile fileKind = "scenario"
	mapFile      fileKind = "map"
	battleFile   fileKind = "battle"
)

func checkCommand(s *session) *cobra.Command {
	var level world.Level
	command := &cobra.Command{
		Use:   "check FILE",
		Short: "Verify a campaign, scenario, map or battle file",
		Args:  takes(0, "a file to verify"),
		RunE: s.does(func(_ *cobra.Command, args []string) error {
			path, kind := args[0], kindOf(args[0])
			detail, err := check(path, kind, cmp.Or(level, world.ByProvince))
			if err != nil {
				return err
			}
			return s.show(map[string]any{"path": path, "kind": kind, "ok": true}, func(p *page.Page) {
				p.Linef("%s is a sound %s%s.", path, kind, detail)
			})
		}),
	}
	addLevelFlag(command, &level)
	return command
}

func check(path string, kind fileKind, level world.Level) (detail string, err error) {
	switch kind {
	case scenarioFile:
		return "", campaign.CheckScenario(path)
	case battleFile:
		_, err := campaign.LoadBattle(path)
		return "", err
	case mapFile:
		m, err := world.Load(path, level, data.Peoples())
		if err != nil {
			return "", err
		}
		return " of " + page.Count(len(m.Areas), "Triban"), nil
	}
	return "", save.Check(path)
}

// kindOf goes by a file's first bytes and then its extension. Anything unknown is taken for a campaign.
func kindOf(path string) fileKind {
	if bytes.HasPrefix(firstBytes(path), []byte("SQLite format 3")) {
		return campaignFile
	}
	switch strings.ToLower(filepath.Ext(path)) {
	case ".json", ".gz", ".map", ".csv":
		return mapFile
	case ".toml":
		return kindOfTOML(path)
	}
	return campaignFile
}

func firstBytes(path string) []byte {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return nil
	}
	file, err := os.Open(path)
	if err != nil {
		return nil
	}
	defer file.Close()
	start, _ := io.ReadAll(io.LimitReader(file, 16)) // the check itself reports a file that cannot be read
	return start
}

var battleKey = regexp.MustCompile(`(?im)^\s*(resolver\s*=|\[\[\s*(unit|terrain|noble)\s*\]\])`)

func kindOfTOML(path string) fileKind {
	const longest = 16 << 20
	if text, err := data.ReadText(path, longest); err == nil && battleKey.Match(text) {
		return battleFile
	}
	return scenarioFile
}
