package skirmish

import (
	"slices"
	"strconv"

	"triban/campaign/view"
	"triban/data"
	"triban/tui/internal/livery"
	"triban/tui/internal/ui"
)

// RaidTerms are those of a raid by itself.
type RaidTerms struct {
	Peoples []string `json:"peoples"`
	view.RaidSetup
}

// raidPlan is the part of the form that sets up a raid.
type raidPlan struct {
	sides   int
	peoples [4]string
	leaders [4]string
	options []string
	ground  string
	rounds  string
}

// The values that a raid's form offers.
const you, underground, noLimit, on, off = "you", "underground", "no limit", "in play", "–"

var (
	leaders = []string{you, "the best general", "a simple general", "a random general"}
	lengths = []string{"6", "12", "20", "30", "50", noLimit}
	// optionHelp has a name and a sentence for each option.
	optionHelp = map[data.RaidOption][2]string{
		data.MinesOption:     {"Mines", "A few settlements are mines, which pay more gold but raise no warriors."},
		data.BeastOption:     {"The beast", "A great beast stands in the way. Any side may move it, and one card sends it wild."},
		data.RareCardsOption: {"Rare cards", "A second deck brings quicksand, mist, the vortex, the slave market, fruit and treasure."},
		data.CatapultOption:  {"Catapult", "There is one catapult for hire. Nothing blocks its shot, but any warrior can smash it."},
		data.ChariotsOption:  {"Chariots", "The war wagon and the ram chariot are for hire: four dials each, and room for a passenger."},
	}
)

func raiders() []string {
	var keys []string
	for _, faction := range data.Raids().Factions {
		keys = append(keys, faction.People)
	}
	return keys
}

// OpenRaidForm shows the form for a raid by itself. Replaces says that there is an unfinished battle.
func OpenRaidForm(app *ui.App, replaces bool) {
	r := &raidPlan{sides: 2, ground: terrains[0], rounds: "20", options: slices.Repeat([]string{on}, len(data.RaidOptions()))}
	for side := range r.peoples {
		r.peoples[side], r.leaders[side] = raiders()[side%len(raiders())], leaders[min(side, 1)]
	}
	open(app, r, Terms{}, replaces)
}

func (r *raidPlan) title() string { return "A raid" }

func (r *raidPlan) settle(t *Terms) {
	t.Raid, t.Generals, t.Terrain = &RaidTerms{Peoples: slices.Clone(r.peoples[:r.sides])}, nil, r.ground
	for _, leader := range r.leaders[:r.sides] {
		t.Generals = append(t.Generals, append([]view.General{""}, generals...)[slices.Index(leaders, leader)])
	}
	for i, option := range data.RaidOptions() {
		if r.options[i] == on {
			t.Raid.Options = append(t.Raid.Options, option)
		}
	}
	if t.Raid.Underground = r.ground == underground; t.Raid.Underground {
		t.Terrain = "mountain"
	}
	// No limit is no number, and so 0.
	t.Raid.Rounds, _ = strconv.Atoi(r.rounds)
}

func (r *raidPlan) rows(f *form) []ui.Row {
	rows := []ui.Row{among("Sides", &r.sides, []int{2, 3, 4}, f.board.Aim)}
	for side := range r.sides {
		rows = append(rows,
			among(livery.Sign(side)+" People", &r.peoples[side], raiders(), "Each people has its own warriors, and hires them in its own settlements."),
			among("  led by", &r.leaders[side], leaders, "You may lead any of the sides, or none and watch. A general proposes each of your orders."))
	}
	for i, option := range data.RaidOptions() {
		rows = append(rows, among(optionHelp[option][0], &r.options[i], []string{on, off}, optionHelp[option][1]))
	}
	return append(rows,
		among("Ground", &r.ground, append(slices.Clone(terrains), underground), "Open country of some kind, or chambers and halls underground."),
		among("Rounds", &r.rounds, lengths, "When the rounds run out, gold and settlements decide it. A campaign's raid has 12."),
		f.seedRow())
}
