package main

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"triban/cmd/triban/internal/page"
	"triban/cmd/triban/internal/report"
	"triban/save"
)

func branchCommand(s *session) *cobra.Command {
	var name string
	command := &cobra.Command{
		Use:   "branch FILE [N | NAME]",
		Short: "List, name or switch branches",
		Long:  "List the branches that rewinding has made, or take one up where it was left.\nWith --name, name that branch, or else the one being played, and stay where you are.",
		Example: `  triban branch saga.triban --name "If Varn had held"
  triban branch saga.triban 1
  triban branch saga.triban "If Varn had held"`,
		Args: takes(1, aCampaign),
	}
	command.RunE = func(command *cobra.Command, args []string) error {
		naming := command.Flags().Changed("name")
		if len(args) == 1 && !naming {
			return s.reads(s.listBranches)(command, args)
		}
		return s.plays(func(c *save.Campaign, args []string) error {
			branch, err := branchCalled(c, args)
			switch {
			case err != nil:
				return err
			case !naming:
				return s.takeUp(c, branch)
			}
			if err := c.NameBranch(branch, name); err != nil {
				return err
			}
			return s.listBranches(c, nil)
		})(command, args)
	}
	command.Flags().StringVar(&name, "name", "", "give it this `NAME`; an empty one removes its name")
	return command
}

// branchCalled finds a branch by its number or its name, or with neither the one being played.
func branchCalled(c *save.Campaign, args []string) (int, error) {
	branches, err := c.Branches()
	if err != nil {
		return 0, err
	}
	wanted := strings.TrimSpace(strings.Join(args, ""))
	at := slices.IndexFunc(branches, func(b save.Branch) bool {
		return len(args) == 0 && b.Current || strconv.Itoa(b.ID) == wanted || b.Name != "" && strings.EqualFold(b.Name, wanted)
	})
	if at < 0 {
		return 0, refusef("%s has no branch %q. To list them, give the file alone.", c.Path(), wanted)
	}
	return branches[at].ID, nil
}

func (s *session) takeUp(c *save.Campaign, branch int) error {
	if err := c.Switch(branch); err != nil {
		return err
	}
	return s.moved(c, fmt.Sprintf("Now on branch %d.", branch))
}

func (s *session) listBranches(c *save.Campaign, _ []string) error {
	branches, err := c.Branches()
	if err != nil {
		return err
	}
	return s.show(map[string]any{"branches": branches}, func(p *page.Page) { report.Branches(p, branches) })
}
