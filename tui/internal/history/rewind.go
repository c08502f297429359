package history

import (
	"fmt"
	"slices"

	"triban/campaign"
	"triban/campaign/view"
	"triban/save"
	"triban/tui/internal/atlas"
	"triban/tui/internal/session"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

// timeline is the screen that steps the map through the turns, and rewinds to one.
type timeline struct {
	s     *session.Session
	atlas atlas.Atlas
	// turn is the one wanted, and shown the one last read.
	turn    int
	shown   past
	reading bool
}

type past struct {
	world view.World
	news  []view.Line
}

// OpenTimeline shows the map as it stood after any turn.
func OpenTimeline(s *session.Session) {
	t := &timeline{s: s}
	t.atlas.Show(s.Land, s.World)
	t.atlas.VisitRealm(s.ByMight()[0].ID)
	s.App.Push(t)
	t.seek(s.World.Turn)
}

// seek reads one turn at a time, so a held key skips those in between.
func (t *timeline) seek(turn int) {
	t.turn = min(max(turn, 0), t.s.World.Turn)
	if t.reading {
		return
	}
	t.reading, turn = true, t.turn
	session.Use(t.s, func(file *save.Campaign) (past, error) { return readPast(file, turn) }, func(p past, err error) {
		if t.reading = false; err != nil {
			t.s.App.Fail("That turn could not be read", err)
			return
		}
		t.shown = p
		t.atlas.Show(t.s.Land, &p.world)
		if t.turn != turn {
			t.seek(t.turn)
		}
	})
}

func readPast(file *save.Campaign, turn int) (past, error) {
	then, err := file.GameAt(turn)
	if err != nil {
		return past{}, err
	}
	p := past{world: then.View(false)}
	err = file.Read(func(g *campaign.Game, h campaign.History) error {
		annals, err := g.Annals(h, false)
		if err == nil && turn > 0 {
			p.news, err = annals.Lines(view.Span{From: turn, To: turn})
		}
		return err
	})
	return p, err
}

func (t *timeline) when() string {
	if t.turn == 0 {
		return "the start of the campaign"
	}
	return "the end of " + t.s.World.Calendar.Date(t.turn)
}

func (t *timeline) Draw(f ui.Frame) {
	body := f.TitleBar(text.Line{text.Strong("Back in time · " + t.when())}, text.Plain(fmt.Sprintf("turn %d of %d", t.turn, t.s.World.Turn)))
	top, foot := body.Above(body.H - max(4, body.H/7))
	t.atlas.Draw(top)
	slider := foot.Part(1, 0, foot.W-2, 1)
	slider.Rule(0, "")
	slider.Print(t.turn*(slider.W-1)/max(t.s.World.Turn, 1), 0, text.Heading("●"))
	slider.OnMouse(func(m ui.Mouse) { t.seek((m.X*t.s.World.Turn + slider.W/2) / slider.W) })
	for i, l := range Headlines(t.shown.news) {
		foot.Inset(1, 0).Print(0, i+1, Told(l)...)
	}
}

func (t *timeline) Keys() []ui.Key {
	step := func(by int) func() { return func() { t.seek(t.turn + by) } }
	return append([]ui.Key{
		{Press: "left", Label: "earlier", Help: "A turn earlier", Do: step(-1)},
		{Press: "right", Label: "later", Help: "A turn later", Do: step(1)},
		{Press: "up pgup", Label: "five years", Help: "Five years earlier; ↓ is later", Do: step(-view.TurnsToReckoning)},
		{Press: "down pgdown", Do: step(view.TurnsToReckoning)},
		{Press: "home", Help: "The start; end is the latest turn", Do: step(-t.turn)},
		{Press: "end", Do: step(t.s.World.Turn)},
		{Press: "enter", Label: "rewind", Help: "Play on from this turn", Do: t.s.Ready(t.confirm)},
		{Press: "o", Label: "branches", Help: "Take up a course of the campaign that a rewind left behind", Do: t.s.Ready(t.openBranches)},
		t.s.App.BackKey(),
	}, t.atlas.Keys()...)
}

func (t *timeline) confirm() {
	app, when := t.s.App, t.when()
	app.Confirm("Rewind", "Go back to "+when+"? What followed is kept as a branch, which b and then o will bring back.", "Rewind", func() {
		app.Back()
		t.s.Rewind(t.turn, func() { app.Say("Rewound to " + when + ".") })
	})
}

func (t *timeline) openBranches() {
	app := t.s.App
	session.Use(t.s, (*save.Campaign).Branches, func(branches []save.Branch, err error) {
		switch {
		case err != nil:
			app.Fail("The branches could not be read", err)
		case app.Top() != ui.Screen(t):
		case len(branches) < 2:
			app.Say("There is no other branch. Each rewind leaves one.")
		default:
			menu := ui.NewMenu(app, "Take up a branch")
			for _, branch := range slices.Backward(branches) {
				menu.Add(t.branchItem(branch))
			}
			app.Open(menu)
		}
	})
}

func (t *timeline) branchItem(b save.Branch) ui.Item {
	origin := "The campaign's first course."
	if b.Parent != 0 {
		origin = fmt.Sprintf("It parted from branch %d in %s.", b.Parent, t.s.World.Calendar.Date(b.From+1))
	}
	item := ui.Choice(fmt.Sprintf("Branch %d · %s", b.ID, t.s.Date(b.Turn+1)), origin, func() {
		t.s.App.Back()
		t.s.Switch(b.ID, func() { t.s.App.Say(fmt.Sprintf("You are on branch %d.", b.ID)) })
	})
	if b.Current {
		item.Right, item.Choose = text.Line{text.Good("you are here")}, nil
	}
	return item
}
