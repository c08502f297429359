package home

import (
	"errors"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"triban/campaign"
	"triban/campaign/view"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
	"triban/world"
)

// A game is what the form's first row chooses: a scenario, or none.
type game struct{ label, scenario, help string }

const (
	newWorld = iota
	theRoses
	firstCrown
	heptarchy
	ownScenario
)

var games = []game{
	newWorld:    {"a new world", "", "Build a realm in a made world, or on a map of your own. → offers the scenarios."},
	theRoses:    {"the Roses", "roses", "Fight the Wars of the Roses for the crown of England, in 15 turns."},
	firstCrown:  {"First Crown", "first-crown", "Eight Tribans on one island. Conquer a second for a crown, and keep it: about an evening's play."},
	heptarchy:   {"the Heptarchy", "heptarchy", "Britain in 550: Angles, Saxons, Britons, Picts and Scots. Rule a quarter of the island to win."},
	ownScenario: {"your scenario", "", "A scenario from a file of your own. The command triban scenario writes out one to start from."},
}

// The values that the form offers.
var (
	sizes        = []int{6, 8, 12, 16, 24, 36, 50, 75, 100, 150, 240, 500, world.MaxAreas}
	splits       = []world.Import{{}, {Level: world.ByState}, {Kingdoms: true}}
	cuts         = []int{0, 2, 3, 4, 5, 6, 8, 10, 12, 16, 24}
	goals        = []view.Goal{view.GoalEmpire, view.GoalShare, view.GoalBank, view.NoGoal, view.GoalCrown, view.GoalScenario}
	goalLabels   = []string{"an empire", "much of the map", "a rich bank", "none", "a crown", "the scenario's"}
	lengths      = []int{0, 10, 25, 50, 100}
	difficulties = []view.Difficulty{view.Easy, view.Normal, view.Hard}
)

// lay gives each setting its choices.
func (f *founding) lay() {
	for _, g := range games {
		f.game.labels = append(f.game.labels, g.label)
	}
	for _, size := range sizes {
		f.size.labels = append(f.size.labels, strconv.Itoa(size)+" Tribans")
	}
	f.size.at = slices.Index(sizes, 24)
	f.split.labels = []string{"provinces", "states", "kingdoms"}
	f.cut.labels = []string{"one Triban"}
	for _, provinces := range cuts[1:] {
		f.cut.labels = append(f.cut.labels, text.Count(provinces, "province"))
	}
	f.role.labels = []string{"one realm", "several", "every realm", "umpire"}
	f.length.labels = []string{"no end", "10 years", "25 years", "50 years", "100 years"}
	f.difficulty.labels = []string{"easy", "normal", "hard"}
	f.crown.lay()
	f.adopt(&view.World{Goal: view.NoGoal, Difficulty: view.Normal})
}

// adopt sets the goal, length and difficulty to those of a scenario's world.
func (f *founding) adopt(w *view.World) {
	f.goal = setting{labels: goalLabels[:len(goals)-1]}
	if w.Goal == view.GoalScenario {
		f.goal.labels = goalLabels
	}
	if w.Goal != view.NoGoal {
		f.goal.at = slices.Index(goals, w.Goal)
	}
	if f.length.at, f.length.labels[0] = 0, "no end"; w.Years > 0 {
		f.length.labels[0] = text.Count(w.Years, "year")
	}
	f.difficulty.at = max(0, slices.Index(difficulties, w.Difficulty))
}

// rows are those that the chosen game needs. Each comes after any that decides whether it is there.
func (f *founding) rows() []row {
	rows := []row{f.game.row("Game", games[f.game.at].help)}
	if f.game.at == ownScenario {
		rows = append(rows, row{label: "File", help: "The path of a scenario's .toml file.", field: f.scenarioFile})
	}
	naming := []row{
		{label: "Name", help: "What the campaign and its chronicle are called.", field: f.name},
		{label: "Seed", help: "The same seed always makes the same world, and the same dice. Ctrl+r draws another.", field: f.seed},
	}
	if f.atWarForACrown() {
		return slices.Concat(rows, f.crownRows(), naming, []row{f.armyRow(), f.houseRow()})
	}
	return slices.Concat(rows, []row{
		{label: "Realm", help: "Turn through the realms, or click one on the map. Space marks several.", value: f.realmNames, turn: f.turnRealm},
		f.role.row("You play", "An umpire rules nothing and sees everything. You can change seats at any time."),
	}, naming, f.mapRows(), []row{
		f.goal.row("Goal", "What you set out to win."),
		f.length.row("Length", "When the campaign ends."),
		f.difficulty.row("Difficulty", "How hard the world is on your realms."),
		f.armyRow(),
		f.houseRow(),
	})
}

func (f *founding) armyRow() row {
	return row{label: "Armies", field: f.armyFiles,
		help: "A CSV of the figures you own: Name, Role, How many. Put ; between several, and dale= before one to make it that people's list."}
}

// armies are the row's files, each with its people if it has one.
func (f *founding) armies() (armies []string) {
	for given := range strings.SplitSeq(f.armyFiles.Value(), ";") {
		people, path, named := strings.Cut(given, "=")
		switch {
		case named && !strings.ContainsAny(people, `/\"'`):
			armies = append(armies, strings.TrimSpace(people)+"="+ui.ExpandPath(path))
		case strings.TrimSpace(given) != "":
			armies = append(armies, ui.ExpandPath(given))
		}
	}
	return armies
}

func (f *founding) mapRows() (rows []row) {
	switch f.game.at {
	case newWorld:
		rows = []row{{label: "Size", help: "Each Triban starts as a realm of its own. 24 makes a good campaign. A map file sets its own size.", value: f.sizeInUse, turn: f.size.turn}}
	case ownScenario:
	default:
		return nil
	}
	rows = append(rows, row{label: "Map file", field: f.mapFile,
		help: "The path of your own map: a spreadsheet saved as CSV, a PNG with one colour to an area, or a Full export from Azgaar's generator."})
	if f.fromAzgaar() {
		rows = append(rows, f.split.row("Split by", "Whether the provinces or the states become Tribans. With kingdoms, each state starts as a realm of its provinces."))
	}
	if f.mapPath() != "" {
		rows = append(rows, f.cut.row("Each area", "A map of a few nations can have each cut into provinces, which start as a kingdom."))
	}
	return rows
}

func (f *founding) mapPath() string { return ui.ExpandPath(f.mapFile.Value()) }

func (f *founding) fromAzgaar() bool {
	return slices.Contains([]string{".json", ".gz"}, strings.ToLower(filepath.Ext(f.mapPath())))
}

// land is those options that decide what the world looks like.
func (f *founding) land() (campaign.Options, error) {
	seed, err := strconv.ParseUint(strings.TrimSpace(f.seed.Value()), 10, 64)
	if err != nil {
		return campaign.Options{}, errors.New("the seed must be a whole number, such as 42")
	}
	o := campaign.Options{Seed: seed, Scenario: games[f.game.at].scenario, Set: f.settings(), Armies: f.armies()}
	switch f.game.at {
	case newWorld:
		if o.Umpire = true; f.mapPath() == "" {
			o.Tribans = sizes[f.size.at]
		}
	case ownScenario:
		if o.Scenario = ui.ExpandPath(f.scenarioFile.Value()); o.Scenario == "" {
			return campaign.Options{}, errors.New("type the path of a scenario's file, in the row below Game")
		}
	default:
		return o, nil
	}
	if o.Map = f.mapPath(); o.Map != "" {
		o.Provinces = cuts[f.cut.at]
	}
	if f.fromAzgaar() {
		o.Level, o.Kingdoms = splits[f.split.at].Level, splits[f.split.at].Kingdoms
	}
	return o, nil
}
