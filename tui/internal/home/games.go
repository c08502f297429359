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
		f.game.Labels = append(f.game.Labels, g.label)
	}
	for _, size := range sizes {
		f.size.Labels = append(f.size.Labels, strconv.Itoa(size)+" Tribans")
	}
	f.size.At = slices.Index(sizes, 24)
	f.split.Labels = []string{"provinces", "states", "kingdoms"}
	f.cut.Labels = []string{"one Triban"}
	for _, provinces := range cuts[1:] {
		f.cut.Labels = append(f.cut.Labels, text.Count(provinces, "province"))
	}
	f.role.Labels = []string{"one realm", "several", "every realm", "umpire"}
	f.length.Labels = []string{"no end", "10 years", "25 years", "50 years", "100 years"}
	f.difficulty.Labels = []string{"easy", "normal", "hard"}
	f.crown.lay()
	f.adopt(&view.World{Goal: view.NoGoal, Difficulty: view.Normal})
}

// adopt sets the goal, length and difficulty to those of a scenario's world.
func (f *founding) adopt(w *view.World) {
	f.goal = ui.Setting{Labels: goalLabels[:len(goals)-1]}
	if w.Goal == view.GoalScenario {
		f.goal.Labels = goalLabels
	}
	if w.Goal != view.NoGoal {
		f.goal.At = slices.Index(goals, w.Goal)
	}
	if f.length.At, f.length.Labels[0] = 0, "no end"; w.Years > 0 {
		f.length.Labels[0] = text.Count(w.Years, "year")
	}
	f.difficulty.At = max(0, slices.Index(difficulties, w.Difficulty))
}

// rows are those that the chosen game needs. Each comes after any that decides whether it is there.
func (f *founding) rows() []ui.Row {
	rows := []ui.Row{f.game.Row("Game", games[f.game.At].help)}
	if f.game.At == ownScenario {
		rows = append(rows, ui.Row{Label: "File", Help: "The path of a scenario's .toml file.", Field: f.scenarioFile})
	}
	naming := []ui.Row{
		{Label: "Name", Help: "What the campaign and its chronicle are called.", Field: f.name},
		{Label: "Seed", Help: "The same seed always makes the same world, and the same dice. Ctrl+r draws another.", Field: f.seed},
	}
	if f.atWarForACrown() {
		return slices.Concat(rows, f.crownRows(), naming, []ui.Row{f.armyRow(), f.houseRow()})
	}
	return slices.Concat(rows, []ui.Row{
		{Label: "Realm", Help: "Turn through the realms, or click one on the map. Space marks several.", Value: f.realmNames(), Turn: f.turnRealm},
		f.role.Row("You play", "An umpire rules nothing and sees everything. You can change seats at any time."),
	}, naming, f.mapRows(), []ui.Row{
		f.goal.Row("Goal", "What you set out to win."),
		f.length.Row("Length", "When the campaign ends."),
		f.difficulty.Row("Difficulty", "How hard the world is on your realms."),
		f.armyRow(),
		f.houseRow(),
	})
}

func (f *founding) armyRow() ui.Row {
	return ui.Row{Label: "Armies", Field: f.armyFiles,
		Help: "A CSV of the figures you own: Name, Role, How many. Put ; between several, and dale= before one to make it that people's list."}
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

func (f *founding) mapRows() (rows []ui.Row) {
	switch f.game.At {
	case newWorld:
		rows = []ui.Row{{Label: "Size", Help: "Each Triban starts as a realm of its own. 24 makes a good campaign. A map file sets its own size.", Value: f.sizeInUse(), Turn: f.size.Turn}}
	case ownScenario:
	default:
		return nil
	}
	rows = append(rows, ui.Row{Label: "Map file", Field: f.mapFile,
		Help: "The path of your own map: a spreadsheet saved as CSV, a PNG with one colour to an area, or a Full export from Azgaar's generator."})
	if f.fromAzgaar() {
		rows = append(rows, f.split.Row("Split by", "Whether the provinces or the states become Tribans. With kingdoms, each state starts as a realm of its provinces."))
	}
	if f.mapPath() != "" {
		rows = append(rows, f.cut.Row("Each area", "A map of a few nations can have each cut into provinces, which start as a kingdom."))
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
	o := campaign.Options{Seed: seed, Scenario: games[f.game.At].scenario, Set: f.settings(), Armies: f.armies()}
	switch f.game.At {
	case newWorld:
		if o.Umpire = true; f.mapPath() == "" {
			o.Tribans = sizes[f.size.At]
		}
	case ownScenario:
		if o.Scenario = ui.ExpandPath(f.scenarioFile.Value()); o.Scenario == "" {
			return campaign.Options{}, errors.New("type the path of a scenario's file, in the row below Game")
		}
	default:
		return o, nil
	}
	if o.Map = f.mapPath(); o.Map != "" {
		o.Provinces = cuts[f.cut.At]
	}
	if f.fromAzgaar() {
		o.Level, o.Kingdoms = splits[f.split.At].Level, splits[f.split.At].Kingdoms
	}
	return o, nil
}
