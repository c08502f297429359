package main

import (
	"flag"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

var recordPromises = flag.Bool("record-promises", false, "add the new names, keys and flags to "+promisesFile)

// promisesFile lists what every later release must keep. A line may be added to it, and never taken out.
const promisesFile = "testdata/promises.list"

func TestPromisesAreKept(t *testing.T) {
	made := slices.Concat(commandPromises(rootCommand(&session{})), goPromises(t), jsonPromises(t))
	slices.Sort(made)
	made = slices.Compact(made)

	text, err := os.ReadFile(promisesFile)
	if err != nil && !*recordPromises {
		t.Fatal(err)
	}
	listed := strings.FieldsFunc(string(text), func(r rune) bool { return r == '\n' || r == '\r' })
	if broken := missingFrom(made, listed); broken != nil {
		t.Errorf("these have been removed or changed, and people rely on them. Put them back:\n%s", strings.Join(broken, "\n"))
	}
	switch added := missingFrom(listed, made); {
	case added == nil || t.Failed():
	case *recordPromises:
		if err := os.WriteFile(promisesFile, []byte(strings.Join(made, "\n")+"\n"), 0o666); err != nil {
			t.Fatal(err)
		}
	default:
		t.Errorf("these are new. If they are to be kept for ever, run: go test ./cmd/triban -run Promises -record-promises\n%s", strings.Join(added, "\n"))
	}
}

func missingFrom(have, wanted []string) (missing []string) {
	has := map[string]bool{}
	for _, line := range have {
		has[line] = true
	}
	for _, line := range wanted {
		if !has[line] {
			missing = append(missing, line)
		}
	}
	return missing
}

// commandPromises lists a command, its flags with the words that they take, and the commands under it.
func commandPromises(command *cobra.Command) []string {
	path := command.CommandPath()
	lines := []string{path}
	command.LocalFlags().VisitAll(func(f *pflag.Flag) {
		line := path + " --" + f.Name
		if f.NoOptDefVal == "" {
			line += " VALUE"
		}
		if lines = append(lines, line); f.Shorthand != "" {
			lines = append(lines, path+" -"+f.Shorthand+" is --"+f.Name)
		}
		if f.Value.Type() == "WORD" {
			// A word flag refuses with "a, b or c".
			for word := range strings.SplitSeq(strings.Replace(f.Value.Set("?").Error(), " or ", ", ", 1), ", ") {
				lines = append(lines, path+" --"+f.Name+"="+word)
			}
		}
	})
	for _, under := range command.Commands() {
		lines = append(lines, commandPromises(under)...)
	}
	return lines
}
