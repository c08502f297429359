package main

import (
	"github.com/spf13/cobra"

	"triban/cmd/triban/internal/page"
	"triban/save"
)

func renameCommand(s *session) *cobra.Command {
	return &cobra.Command{
		Use:   "rename FILE ID NAME",
		Short: "Rename a Triban, realm, character or unit",
		Long: "Rename a Triban, realm, character, unit, federation, faction, war or battle, by its id or\n" +
			"its name, or with the id \"campaign\" the whole. The name holds through all of history, and no\n" +
			"undo or rewind takes it away. Realms and units that are named after a Triban follow it,\n" +
			"as do the labels of your notes and the passages that you have rewritten.",
		Example: "  triban rename saga.triban t3 Wessex\n  triban rename saga.triban c7 \"Osric the Red\"",
		Args:    takes(0, aCampaign, "the id of what to rename, such as t3", "the new name"),
		RunE: s.plays(func(c *save.Campaign, args []string) error {
			done, err := c.Rename(args[0], args[1])
			if err != nil {
				return err
			}
			return s.show(done, func(p *page.Page) {
				p.Linef("%s is now called %s.", done.ID, done.Name)
				for _, remark := range done.Remarks() {
					p.Linef("%s", remark)
				}
			})
		}),
	}
}
