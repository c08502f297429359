package main

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"triban/campaign/view"
	"triban/save"
)

func rethrowCommand(s *session) *cobra.Command {
	var numbers []int
	return &cobra.Command{
		Use:   "rethrow FILE EVENT [DIE...]",
		Short: "Throw an event's dice again, or enter real ones",
		Long: "Throw an event's dice again, or give the faces of your own. The action that threw them\n" +
			"is done again, and any later ones are taken back. The event of a battle's result has it\n" +
			"fought again. `triban log` numbers the events, and `triban undo` restores the first dice.",
		Example: "  triban rethrow saga.triban 812\n  triban rethrow saga.triban 812 6 5",
		Args:    takes(math.MaxInt, aCampaign, "an event's number"),
		PreRunE: func(_ *cobra.Command, args []string) error {
			for _, word := range strings.Fields(strings.ReplaceAll(strings.Join(args[1:], " "), ",", " ")) {
				n, err := strconv.Atoi(word)
				if err != nil {
					return misusef("%q is not a number.", word)
				}
				numbers = append(numbers, n)
			}
			if len(numbers) == 0 {
				return misuse("rethrow needs an event's number.")
			}
			return nil
		},
		RunE: s.plays(func(c *save.Campaign, _ []string) error {
			change, err := c.Rethrow(view.EventID(numbers[0]), slices.Clip(numbers[1:]))
			if err != nil {
				return err
			}
			return s.edited(c, change)
		}),
	}
}
