package main

import (
	"os"

	"github.com/charmbracelet/x/term"
	"github.com/spf13/cobra"

	"triban/tui"
)

func playCommand(s *session) *cobra.Command {
	return &cobra.Command{
		Use:   "play FILE",
		Short: "Open a campaign on screen",
		Args:  takes(0, aCampaign),
		RunE:  s.does(func(_ *cobra.Command, args []string) error { return screens(args[0]) }),
	}
}

func screens(path string) error {
	if !term.IsTerminal(os.Stdin.Fd()) || !term.IsTerminal(os.Stdout.Fd()) {
		return refusef("the screens need a terminal, and there is none here. " +
			"Start Triban in one, or play with the commands new, prompt, do and run (see triban --help).")
	}
	return tui.Run(path)
}
