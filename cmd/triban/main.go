// Triban is a solo campaign engine for play-by-turn strategy.
package main

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"triban/cmd/triban/internal/page"
	"triban/cmd/triban/internal/quiet"
)

// The exit statuses other than 0.
const (
	exitFailed = 1
	exitUsage  = 2
)

func main() {
	quiet.End()
	os.Exit(execute(os.Args[1:]))
}

func execute(args []string) int {
	s := &session{out: page.New(os.Stdout, widthOf(os.Stdout))}
	root := rootCommand(s)
	root.SetArgs(shieldText(args))
	command, err := root.ExecuteC()
	if unsent := s.out.Flush(); err == nil && unsent != nil {
		err = fmt.Errorf("the output could not be written: %w", unsent)
	}
	if err == nil {
		return 0
	}
	errs := page.New(os.Stderr, widthOf(os.Stderr))
	defer errs.Flush()
	for line := range strings.Lines(err.Error()) {
		errs.Linef("triban: %s", strings.TrimSpace(line))
	}
	if _, misused := errors.AsType[misuse](err); s.begun && !misused {
		return exitFailed
	}
	if command.HasParent() {
		errs.Linef("Usage: %s", command.UseLine())
	}
	errs.Linef("For more, run: %s --help", command.CommandPath())
	return exitUsage
}

func rootCommand(s *session) *cobra.Command {
	root := &cobra.Command{
		Use:   "triban",
		Short: "A solo campaign engine for play-by-turn strategy",
		Long: `Triban is a solo campaign engine for play-by-turn strategy. Rule one small
people, win a kingdom and then an empire, and keep the history.

With no command it opens the home screen. A campaign is one file, saved at
every action.`,
		Example: `  triban
  triban new saga.triban --umpire
  triban run saga.triban --years 100
  triban export saga.triban -o saga.md`,
		Args:          noCommand,
		RunE:          s.does(func(*cobra.Command, []string) error { return screens("") }),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.PersistentFlags().BoolVar(&s.json, "json", false, "print only JSON")
	root.SetFlagErrorFunc(explainFlag)
	cobra.EnableCommandSorting = false
	cobra.MousetrapHelpText = "" // a double click opens the home screen
	addGroup(root, "Play", playCommand(s), newCommand(s), runCommand(s), promptCommand(s), doCommand(s), battleCommand(s), undoCommand(s), rewindCommand(s), branchCommand(s))
	addGroup(root, "Read", statusCommand(s), recapCommand(s), pageCommand(s), logCommand(s), searchCommand(s), exportCommand(s), checkCommand(s), scenarioCommand(s), rulesCommand(s))
	addGroup(root, "Write", noteCommand(s), askCommand(s), rollCommand(s), journalCommand(s), passageCommand(s))
	addGroup(root, "Umpire", editCommand(s), setCommand(s), rethrowCommand(s), renameCommand(s))
	addGroup(root, "Study", fightCommand(s), oddsCommand(s), simulateCommand(s))
	addVersion(root, s)
	addCompletions(root)
	return root
}

func addGroup(root *cobra.Command, title string, commands ...*cobra.Command) {
	root.AddGroup(&cobra.Group{ID: title, Title: title + ":"})
	for _, command := range commands {
		command.GroupID = title
		root.AddCommand(command)
	}
}
