package main

import (
	"bytes"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"triban/data"
)

// A fileKind is something that `triban check` knows how to verify.
type fileKind string

const (
	campaignFile fileKind = "campaign"
	scenarioFile fileKind = "scenario"
	mapFile      fileKind = "map"
	armyFile     fileKind = "army list"
	battleFile   fileKind = "battle"
	formFile     fileKind = "result form"
)

// kindOf goes by what a file holds, and then by its extension. Anything unknown is taken for a campaign.
func kindOf(path string) fileKind {
	const longest = 16 << 20
	extension, start := strings.ToLower(filepath.Ext(path)), firstBytes(path)
	switch {
	case bytes.HasPrefix(start, []byte("SQLite format 3")) || extension == ".triban":
		return campaignFile
	case start == nil && slices.Contains(data.ScenarioNames(), strings.ToLower(path)):
		return scenarioFile
	case slices.Contains([]string{".json", ".gz", ".map", ".png", ".jpg", ".jpeg", ".xlsx", ".xls", ".ods"}, extension):
		return mapFile
	}
	var text []byte
	if start != nil {
		text, _ = data.ReadText(path, longest) // the check itself reports a file that cannot be read
	}
	switch {
	case extension == ".toml" || extension != ".csv" && tomlLine.Match(text):
		return kindOfTOML(text)
	case slices.Contains([]string{".csv", ".tsv", ".txt"}, extension):
		if data.IsArmySheet(path) {
			return armyFile
		}
		return mapFile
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

var (
	tomlLine  = regexp.MustCompile(`(?m)^\s*([\w.-]+\s*=|\[\[?[\w.]+\]\]?\s*$)`)
	formKey   = regexp.MustCompile(`(?im)^\s*(battle|winner|state)\s*=\s*[^\s{]`)
	battleKey = regexp.MustCompile(`(?im)^\s*(resolver\s*=|options\s*=\s*\[|\[\[\s*(unit|army|terrain|noble|band|settlement)\s*\]\])`)
)

func kindOfTOML(text []byte) fileKind {
	switch {
	case formKey.Match(text):
		return formFile
	case battleKey.Match(text):
		return battleFile
	}
	return scenarioFile
}
