package main

import (
	"flag"
	"os"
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
	for _, command := range rootCommand(&session{}).Commands() {
		if !strings.Contains(manual, "| `"+command.Name()+" ") {
			t.Errorf("docs/commands.md has no row for %s", command.Name())
		}
		command.Flags().VisitAll(func(f *pflag.Flag) {
			if !strings.Contains(manual, "--"+f.Name) && (f.Shorthand == "" || !strings.Contains(manual, " -"+f.Shorthand+" ")) {
				t.Errorf("docs/commands.md does not name %s --%s", command.Name(), f.Name)
			}
		})
	}
}
