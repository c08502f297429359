package main

import (
	"cmp"
	"flag"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/spf13/pflag"

	"triban/campaign"
)

var updateRules = flag.Bool("update-rules", false, "write docs/rules.md afresh")

func TestTheRulesPageIsTheEmbeddedText(t *testing.T) {
	const path = "../../docs/rules.md"
	if *updateRules {
		if err := os.WriteFile(path, []byte(campaign.RulesManual()), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	if strings.ReplaceAll(readFile(t, path), "\r\n", "\n") != campaign.RulesManual() {
		t.Error("docs/rules.md is out of date. Run: go test ./cmd/triban -run RulesPage -update-rules")
	}
}

func TestTheManualNamesEveryCommandAndFlag(t *testing.T) {
	manual := readFile(t, "../../docs/commands.md")
	ownPage := map[string]string{"export": readFile(t, "../../docs/exports.md"), "battle": readFile(t, "../../docs/table.md")}
	for _, command := range rootCommand(&session{}).Commands() {
		if !strings.Contains(manual, "| `"+command.Name()+" ") {
			t.Errorf("docs/commands.md has no row for %s", command.Name())
		}
		text := cmp.Or(ownPage[command.Name()], manual)
		for _, c := range append(command.Commands(), command) {
			c.Flags().VisitAll(func(f *pflag.Flag) {
				if !strings.Contains(text, "--"+f.Name) && (f.Shorthand == "" || !strings.Contains(text, " -"+f.Shorthand+" ")) {
					t.Errorf("the manual does not name %s --%s", c.CommandPath(), f.Name)
				}
			})
		}
	}
}

func TestTheManualsExamplesUseRealCommandsAndFlags(t *testing.T) {
	example := regexp.MustCompile("(?m)(?:^|`)triban ([a-z][^`#\n]*)")
	pages, _ := filepath.Glob("../../docs/*.md")
	root := rootCommand(&session{})
	root.InitDefaultCompletionCmd()
	for _, path := range append(pages, "../../README.md") {
		text := strings.Join(code.FindAllString(readFile(t, path), -1), "\n")
		for _, found := range example.FindAllStringSubmatch(text, -1) {
			command, words, err := root.Find(strings.Fields(found[1]))
			if err != nil || command == root {
				t.Errorf("%s: there is no command for %s", path, found[0])
				continue
			}
			for _, word := range words {
				if name, isFlag := strings.CutPrefix(word, "--"); isFlag && command.Flag(strings.Split(name, "=")[0]) == nil {
					t.Errorf("%s: %s has no flag %s", path, command.CommandPath(), word)
				}
			}
		}
	}
}
