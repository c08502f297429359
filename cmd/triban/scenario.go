package main

import (
	"strings"

	"github.com/spf13/cobra"

	"triban/cmd/triban/internal/page"
	"triban/data"
	"triban/save"
)

func scenarioCommand(s *session) *cobra.Command {
	var part, output string
	var force bool
	command := &cobra.Command{
		Use:   "scenario [NAME]",
		Short: "List the built-in scenarios, or write out a copy to start from",
		Long:  "List the built-in scenarios, or write out one with an example of every part in comments.",
		Example: `  triban scenario
  triban scenario default -o mine.toml
  triban scenario --part events`,
		Args: takes(1),
		RunE: s.does(func(_ *cobra.Command, args []string) error {
			var text string
			var err error
			switch {
			case len(args) > 0 && part != "":
				return misuse("--part is the same for every scenario. Give a name, or --part.")
			case len(args) > 0:
				text, err = data.ScenarioCopy(args[0])
			case part != "":
				text, err = data.ScenarioPart(part)
			case output != "":
				return misuse("-o needs the name of a scenario to copy, such as default.")
			default:
				return s.listScenarios()
			}
			if err != nil {
				return err
			}
			return s.writeScenario(text, output, force)
		}),
	}
	flags := command.Flags()
	flags.SortFlags = false
	flags.StringVarP(&output, "output", "o", "", "write to this `PATH`, and not to the screen")
	flags.StringVar(&part, "part", "", "write out one built-in `PART`: "+strings.Join(data.ScenarioParts(), ", "))
	flags.BoolVar(&force, "force", false, "replace the file if it exists")
	return command
}

func (s *session) listScenarios() error {
	var list []map[string]any
	var t page.Table
	for _, name := range data.ScenarioNames() {
		scenario, err := data.LoadScenario(name)
		if err != nil {
			return err
		}
		list = append(list, map[string]any{"name": name, "description": scenario.Description})
		t.Row(name, scenario.Description)
	}
	return s.show(map[string]any{"scenarios": list}, func(p *page.Page) {
		p.Table(&t)
		p.Gap()
		p.Linef("To play one: triban new saga.triban --scenario NAME")
		p.Linef("To make it your own: triban scenario NAME -o mine.toml")
	})
}

func (s *session) writeScenario(text, path string, force bool) error {
	if path == "" {
		return s.show(map[string]any{"text": text}, func(p *page.Page) { p.Verbatim(text) })
	}
	if err := save.WriteText(path, text, force); err != nil {
		return offerForce(path, err)
	}
	return s.show(map[string]any{"path": path}, func(p *page.Page) {
		p.Linef("Wrote %s. To play it: triban new saga.triban --scenario %s", path, page.Quote(path))
	})
}
