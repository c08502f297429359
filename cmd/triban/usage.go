package main

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strconv"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"triban/cmd/triban/internal/page"
)

// A misuse is a command line that makes no sense.
type misuse string

func (m misuse) Error() string { return string(m) }

func misusef(format string, args ...any) error { return misuse(fmt.Sprintf(format, args...)) }

func noCommand(root *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	hint := page.Suggest(args[0], page.Each(root.Commands(), (*cobra.Command).Name))
	if info, err := os.Stat(args[0]); err == nil && !info.IsDir() {
		hint = " To open that file, run: triban play " + page.Quote(args[0])
	}
	return misusef("there is no command %q.%s", args[0], hint)
}

// takes checks a command's arguments: those needed, by name, and up to so many more.
func takes(more int, needed ...string) cobra.PositionalArgs {
	return func(command *cobra.Command, args []string) error {
		if len(args) < len(needed) {
			return misusef("%s needs %s.", command.Name(), needed[len(args)])
		}
		if extra := args[len(needed):]; len(extra) > more {
			hint := "A name with spaces needs quotes."
			if _, err := strconv.Atoi(extra[more]); err == nil {
				hint = "A number needs a flag before it, to say what it is."
			}
			return misusef("%s does not expect %q. %s", command.Name(), extra[more], hint)
		}
		return nil
	}
}

const aCampaign = "a campaign's file"

// oneOf checks that no two of some flags are given, and if needed that one is.
func oneOf(command *cobra.Command, needed bool, names ...string) error {
	given := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return !command.Flags().Changed(name) })
	if len(given) > 1 {
		return misusef("--%s and --%s do not go together. Give one of them.", given[0], given[1])
	}
	if needed && len(given) == 0 {
		return misusef("%s needs %s.", command.Name(), page.Either(page.Each(names, func(name string) string { return "--" + name })))
	}
	return nil
}

func explainFlag(command *cobra.Command, err error) error {
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok && unknown.GetSpecifiedShortnames() == "" {
		var names []string
		command.Flags().VisitAll(func(flag *pflag.Flag) { names = append(names, "--"+flag.Name) })
		name := "--" + unknown.GetSpecifiedName()
		return misusef("%s has no flag %s.%s", command.Name(), name, page.Suggest(name, names))
	}
	if invalid, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		if wanted, ok := errors.AsType[misuse](err); ok {
			return misusef("--%s takes %s, not %q.", invalid.GetFlag().Name, wanted, invalid.GetValue())
		}
	}
	return err
}
