package skirmish

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"

	"triban/campaign/view"
	"triban/data"
	"triban/tui/internal/livery"
	"triban/tui/internal/tabletop"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

// form is the screen on which a single battle is set up, beside its ground and armies.
type form struct {
	ui.Form
	app   *ui.App
	terms Terms
	plan  plan
	board view.Board
	fault error
	// replaces is true if there is an unfinished battle that this one will take the place of.
	replaces bool
}

// A plan is the part of the form that belongs to one kind of battle.
type plan interface {
	title() string
	// settle puts into the terms what the rows do not set themselves.
	settle(*Terms)
	rows(*form) []ui.Row
}

// fieldPlan sets up a field battle, or takes a battle file of any kind.
type fieldPlan struct {
	// seat and enemy become the terms' generals.
	seat  string
	enemy view.General
}

// The values that the form offers.
var (
	terrains   = []string{"plain", "wood", "forest", "hills", "marsh", "mountain", "desert"}
	objectives = []view.Objective{view.Pitched, view.Ford, view.Pass, view.Breakthrough, view.Ambush, view.Relief, view.Storm, view.Plunder}
	sizes      = []int{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16}
	seats      = []string{"the attacker", "the defender", "both sides", "neither: watch"}
	generals   = []view.General{view.BestGeneral, view.SimpleGeneral, view.RandomGeneral}
)

func peoples() []string {
	var names []string
	for _, army := range data.Armies() {
		names = append(names, army.People)
	}
	return names
}

// OpenForm shows the form for a new single battle. Replaces says that there is an unfinished one.
func OpenForm(app *ui.App, replaces bool) {
	const usual = 6
	terms := Terms{Peoples: [2]string(peoples()), Units: [2]int{usual, usual}, Terrain: terrains[0], Objective: objectives[0]}
	open(app, &fieldPlan{seats[0], generals[0]}, terms, replaces)
}

func open(app *ui.App, p plan, terms Terms, replaces bool) {
	f := &form{app: app, plan: p, terms: terms, replaces: replaces}
	f.Rows, f.Changed = func() []ui.Row { return p.rows(f) }, f.refresh
	f.reseed(0)
	f.refresh()
	app.Push(f)
}

func among[T comparable](label string, value *T, values []T, help string) ui.Row {
	return ui.Row{Label: label, Value: fmt.Sprint(*value), Help: help, Turn: func(by int) {
		*value = values[ui.Turn(slices.Index(values, *value), by, len(values))]
	}}
}

func (f *form) reseed(int) { f.terms.Seed = 1 + rand.Uint64N(99999) }

func (f *form) seedRow() ui.Row {
	return ui.Row{Label: "Seed", Value: fmt.Sprint(f.terms.Seed), Help: "Another seed gives other ground and other dice.", Turn: f.reseed}
}

const fileRow = "Battle file"

func (p *fieldPlan) title() string { return "A single battle" }

func (p *fieldPlan) settle(t *Terms) {
	t.Generals = [...][]view.General{{"", p.enemy}, {p.enemy, ""}, {"", ""}, {p.enemy, p.enemy}}[slices.Index(seats, p.seat)]
}

func (p *fieldPlan) rows(f *form) []ui.Row {
	t := &f.terms
	rows := []ui.Row{among("You command", &p.seat, seats, "The side whose orders you give. A general proposes each of them.")}
	if t.File == "" {
		for side, label := range []string{"Attacker", "Defender"} {
			rows = append(rows, among(label, &t.Peoples[side], peoples(), "Each people has an army list of its own."),
				among("  units", &t.Units[side], sizes, "How many units, besides the commander. Six a side make a short battle."))
		}
		rows = append(rows, among("Terrain", &t.Terrain, terrains, "The country from which the ground is drawn."),
			among("Objective", &t.Objective, objectives, f.board.Aim))
	}
	return append(rows, among("General", &p.enemy, generals, "The computer's skill: its best, a simple one who goes straight at you, or one who acts at random."),
		f.seedRow(),
		ui.Row{Label: fileRow, Value: fileName(t.File), Help: "A file with your own armies and ground, as triban fight takes.", Turn: func(int) { f.askFile() }})
}

func fileName(file string) string {
	if file == "" {
		return "none"
	}
	return filepath.Base(file)
}

// refresh makes the battle that the form describes, to show its ground.
func (f *form) refresh() {
	f.plan.settle(&f.terms)
	unplayed := f.terms
	unplayed.Generals, f.board = []view.General{"", ""}, view.Board{}
	fight, err := unplayed.start()
	if f.fault = err; err == nil {
		f.board = fight.Board()
	}
}

func (f *form) askFile() {
	f.app.AskPath("A battle file", "The path of a battle file, or nothing for the army lists:", f.terms.File, []string{".toml"}, func(path string) {
		if f.terms.File = ui.ExpandPath(path); f.terms.File != "" {
			whole, _ := filepath.Abs(f.terms.File)
			f.terms.File = cmp.Or(whole, f.terms.File)
		}
		f.refresh()
		f.At = 0
	})
}

func (f *form) begin() {
	if f.fault != nil {
		f.app.Fail("The battle cannot begin", f.fault)
		return
	}
	f.app.Back()
	if err := (Bout{Terms: f.terms}).Open(f.app); err != nil {
		f.app.Fail("The battle cannot begin", err)
	}
}

func (f *form) Keys() []ui.Key {
	begin := ui.Key{Press: "enter", Label: "begin", Help: "Begin the battle", Do: f.begin}
	if f.Row().Label == fileRow {
		begin = ui.Key{Press: "enter", Label: "choose a file", Help: "Choose a battle file", Do: f.askFile}
	}
	return slices.Concat([]ui.Key{begin}, f.Form.Keys(), []ui.Key{f.app.BackKey()})
}

func (f *form) Draw(frame ui.Frame) {
	body := frame.TitleBar(text.Line{text.Strong(f.plan.title())},
		text.Accent(text.Either(f.replaces, "Its first order replaces your unfinished battle  ", "")), text.Plain(string(f.board.Weather)))
	top, foot := body.Above(body.H - 3)
	left, ground := top.Beside(min(max(top.W*3/10, 32), 44))
	_, armies := f.Form.Draw(left, 0).Above(1)
	if f.board.Grid != view.SquareGrid {
		f.drawArmies(armies.Inset(1, 0))
	}
	foot.Rule(0, "")
	foot.Inset(1, 0).Paragraphs(1, f.Help())
	if f.fault != nil {
		ground.Inset(1, 1).Paragraphs(0, text.Line{text.Bad(f.fault.Error())})
		return
	}
	picture, legend := ground.Above(min(tabletop.Rows(f.board, ground.W), ground.H-1))
	tabletop.Draw(picture, f.board)
	legend.Print(1, 0, tabletop.Legend(f.board)...)
}

func (f *form) drawArmies(frame ui.Frame) {
	y := 0
	for index, side := range f.board.Sides {
		frame.Print(0, y, livery.Swatch(f.board.Grid, index), text.Strong(side.Name), text.Dim(" "+text.Count(side.Points, "point")))
		var kinds []string
		for _, piece := range f.board.Pieces {
			if piece.Side == index && piece.Character == 0 {
				kinds = append(kinds, cmp.Or(piece.Profile.Name, piece.Name))
			}
		}
		list := frame.Part(0, y+1, frame.W, frame.H/2-1)
		y += 1 + min(list.Paragraphs(0, text.Line{text.Dim(text.Join(kinds))})+1, list.H)
	}
}
