package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"triban/campaign"
	"triban/cmd/triban/internal/page"
	"triban/data"
	"triban/save"
	"triban/world"
)

// A verdict is what `triban check` says of a sound file.
type verdict struct {
	Path    string   `json:"path"`
	Kind    fileKind `json:"kind"`
	OK      bool     `json:"ok"`
	Remarks []string `json:"remarks,omitzero"`

	detail string
}

func checkCommand(s *session) *cobra.Command {
	var o campaign.Options
	command := &cobra.Command{
		Use:   "check FILE",
		Short: "Verify a campaign, scenario, map, army, battle or result form",
		Long:  "Say what kind of file this is, and give all its faults at once, each with its line.",
		Example: `  triban check saga.triban
  triban check mine.toml --map britain.csv
  triban check britain.csv --scenario mine.toml`,
		Args: takes(0, "a file to verify"),
		RunE: s.does(func(_ *cobra.Command, args []string) error {
			v := verdict{Path: args[0], Kind: kindOf(args[0]), OK: true}
			if err := v.check(o); err != nil {
				return v.refuse(err)
			}
			return s.show(v, func(p *page.Page) {
				for line := range strings.Lines(fmt.Sprintf("%s is a sound %s%s.", v.Path, v.Kind, v.detail)) {
					p.Linef("%s", strings.TrimSpace(line))
				}
				remark(p, v.Remarks)
			})
		}),
	}
	command.Flags().StringVar(&o.Scenario, "scenario", "", "check a map with the peoples and realms of this scenario's `NAME` or file")
	command.Flags().StringVar(&o.Map, "map", "", "check a scenario on this map `FILE`")
	addImportFlags(command, &o)
	return command
}

func remark(p *page.Page, remarks []string) {
	for _, text := range remarks {
		p.Hang("Note: ", text)
	}
}

func (v *verdict) check(o campaign.Options) (err error) {
	switch v.Kind {
	case scenarioFile:
		o.Scenario = v.Path
		err = v.begin(o)
	case mapFile:
		o.Map = v.Path
		err = v.begin(o)
	case armyFile:
		err = v.readArmies()
	case battleFile:
		err = v.readBattle()
	case formFile:
		_, err = data.ReadResultForm(v.Path)
	default:
		err = save.Check(v.Path)
	}
	return err
}

func (v *verdict) readBattle() error {
	if file, err := data.ReadBattle(v.Path); err == nil && file.Raid != nil {
		v.Remarks = file.Raid.Remarks
	}
	_, err := campaign.LoadBattle(v.Path)
	return err
}

// readArmies says what each row was taken for.
func (v *verdict) readArmies() error {
	armies, remarks, err := data.ReadArmies(v.Path)
	v.Remarks = remarks
	for _, army := range armies {
		v.detail += ".\n" + army.Name + ": " + strings.Join(page.Each(army.Troops, func(t data.OwnedTroops) string {
			return fmt.Sprintf("%s%s (%s, %d points)", strings.TrimPrefix(fmt.Sprint(t.Units, " "), "0 "), t.Profile.Name, t.Profile.Role, t.Profile.Points)
		}), "; ")
	}
	return err
}

// begin makes a campaign and throws it away, so that what passes here passes `triban new`.
func (v *verdict) begin(o campaign.Options) error {
	o.Seed = 1
	game, _, err := campaign.New(o)
	if err != nil {
		return err
	}
	w := game.View(true)
	v.detail, v.Remarks = " of "+page.Count(len(w.Tribans), "Triban"), game.Map().Remarks
	if len(w.Realms) < len(w.Tribans) {
		v.detail += " in " + page.Count(len(w.Realms), "realm")
	}
	if v.Kind == mapFile {
		v.detail += realmsMade(game.Map())
	}
	return nil
}

// realmsMade lists the realms that a map names, so that a slip in one shows.
func realmsMade(m *world.Map) string {
	const most = 40
	var names []string
	sizes := map[string]int{}
	for _, area := range m.Areas {
		if sizes[area.Realm]++; area.Realm != "" && sizes[area.Realm] == 1 {
			names = append(names, area.Realm)
		}
	}
	if len(names) == 0 || len(names) > most {
		return ""
	}
	return ".\nIts realms: " + strings.Join(page.Each(names, func(name string) string { return fmt.Sprintf("%s (%d)", name, sizes[name]) }), "; ")
}

// refuse adds what the file was taken for to faults that are in its lines.
func (v *verdict) refuse(err error) error {
	if v.Kind == campaignFile || !strings.Contains(err.Error(), ", line ") {
		return err
	}
	return refusef("%v\n%s is not a sound %s.", err, v.Path, v.Kind)
}
