package history

import (
	"fmt"
	"slices"
	"time"

	"triban/campaign"
	"triban/campaign/view"
	"triban/save"
	"triban/tui/internal/atlas"
	"triban/tui/internal/describe"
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
	// playing is true while the turns follow one another, and waiting between two of them.
	playing, waiting bool
	pace             int
}

type past struct {
	world view.World
	news  []view.Line
}

// paces are the steps by which the timeline plays.
var paces = []struct {
	name  string
	turns int
}{{"by turns", 1}, {"by years", view.TurnsInYear}, {"by five years", view.TurnsToReckoning}}

// OpenTimeline shows the map as it stood after any turn.
func OpenTimeline(s *session.Session) { openTimelineAt(s, s.World.Turn) }

func openTimelineAt(s *session.Session, turn int) {
	const short = 10 * view.TurnsInYear
	t := &timeline{s: s, atlas: atlas.Atlas{Sparse: true}}
	if s.World.Turn > short {
		t.pace = 1
	}
	t.atlas.Show(s.Land, s.World)
	t.atlas.VisitRealm(s.ByMight()[0].ID)
	s.App.Push(t)
	t.seek(turn)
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
			t.playing = false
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

// Attend sets the time of the next step, while the timeline plays.
func (t *timeline) Attend() {
	const pause = 400 * time.Millisecond
	if t.playing = t.playing && t.turn < t.s.World.Turn; !t.playing || t.reading || t.waiting {
		return
	}
	t.waiting = true
	t.s.App.After(pause, func() {
		if t.waiting = false; t.playing && t.s.App.Top() == ui.Screen(t) {
			t.seek(t.turn + paces[t.pace].turns)
		}
	})
}

// play starts or stops. From the latest turn it starts again at the first.
func (t *timeline) play() {
	if t.playing = !t.playing; t.playing && t.turn == t.s.World.Turn {
		t.seek(0)
	}
}

func readPast(file *save.Campaign, turn int) (past, error) {
	then, err := file.GameAt(turn)
	if err != nil {
		return past{}, err
	}
	p := past{world: then.View(false)}
	err = file.Read(func(g *campaign.Game, h campaign.History) error {
		var err error
		if turn > 0 {
			p.news, err = g.Annals(h, false).Lines(view.Span{From: turn, To: turn})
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
	const roomForRealms = 76
	status := text.Line{text.Plain(fmt.Sprintf("turn %d of %d", t.turn, t.s.World.Turn))}
	if t.playing {
		status = slices.Insert(status, 0, text.Accent("▶ "+paces[t.pace].name+"  "))
	}
	body := f.TitleBar(text.Line{text.Strong("Back in time · " + t.when())}, status...)
	top, foot := body.Above(body.H - max(4, body.H/7))
	if top.W >= roomForRealms {
		var panel ui.Frame
		top, panel = top.Beside(top.W - min(top.W*3/10+2, 38))
		t.drawRealms(panel.Inset(1, 0))
	}
	t.atlas.Draw(top)
	t.drawSlider(foot.Part(1, 0, foot.W-2, 1))
	for i, l := range Headlines(t.shown.news) {
		foot.Inset(1, 0).Print(0, i+1, Told(l)...)
	}
}

func (t *timeline) drawSlider(f ui.Frame) {
	calendar, last := t.s.World.Calendar, t.s.World.Turn
	from := f.Print(0, 0, text.Dim(text.Capital(calendar.Year(1))+" "))
	slider := f.Part(from, 0, f.PrintRight(0, text.Dim(" "+text.Capital(calendar.YearOf(last))))-from, 1)
	knob := t.turn * (slider.W - 1) / max(last, 1)
	slider.Rule(0, "")
	slider.Part(0, 0, knob, 1).Fill("━", f.Theme.Style(text.AccentTone))
	slider.Print(knob, 0, text.Heading("●"))
	slider.OnMouse(func(m ui.Mouse) {
		if m.Gesture == ui.Click || m.Gesture == ui.Drag {
			t.stopAt((m.X*last + slider.W/2) / max(slider.W-1, 1))
		}
	})
}

// drawRealms lists the realms of the turn shown, the greatest first.
func (t *timeline) drawRealms(f ui.Frame) {
	const barWidth, roomForTitles = 6, 34
	realms := slices.Clone(t.shown.world.Realms)
	slices.SortStableFunc(realms, func(a, b view.Realm) int { return b.Size - a.Size })
	f.Print(0, 0, text.Heading(text.Count(len(realms), "realm")))
	f.PrintRight(0, text.Dim(t.s.Worded("Tribans")))
	for i, r := range realms[:min(len(realms), f.H)] {
		row := f.Row(i + 1)
		bar := describe.Bar(r.Size, realms[0].Size, barWidth, text.RealmTone+text.Tone(r.Colour))
		row.PrintBoth(0, text.Line{text.Swatch(r.Colour), text.Plain(text.Either(f.W >= roomForTitles, r.Title, r.Name))}, append(bar, text.Plain(fmt.Sprintf("%4d", r.Size)))...)
		row.OnClick(func() { OpenPage(t.s, r.ID) })
	}
}

func (t *timeline) stopAt(turn int) {
	t.playing = false
	t.seek(turn)
}

func (t *timeline) Keys() []ui.Key {
	step := func(by int) func() { return func() { t.stopAt(t.turn + by) } }
	paused := func(do func()) func() { return func() { t.playing = false; do() } }
	play := ui.Key{Press: "space", Label: "play", Help: "Play the map through the years, or pause", Do: t.play}
	pace := ui.Key{Press: "f", Help: "Play by turns, by years or by five years", Do: func() {
		t.pace = (t.pace + 1) % len(paces)
		t.s.App.Say("It plays " + paces[t.pace].name + ".")
	}}
	if t.playing {
		play.Label, pace.Label = "pause", "pace"
	}
	return append([]ui.Key{
		{Press: "left", Label: "turn", Help: "A turn earlier; → is later", Do: step(-1)},
		{Press: "right", Do: step(1)},
		{Press: "up", Label: "year", Help: "A year earlier; ↓ is later", Do: step(-view.TurnsInYear)},
		{Press: "down", Do: step(view.TurnsInYear)},
		play, pace,
		{Press: "enter", Label: "rewind", Help: "Play on from this turn", Do: paused(t.s.Ready(t.confirm))},
		{Press: "o", Label: "branches", Help: "List, name and take up the courses that rewinds have left", Do: paused(func() { openBranches(t.s) })},
		t.s.App.BackKey(),
		{Press: "pgup", Label: "five years", Help: "Five years earlier; pgdn is later", Do: step(-view.TurnsToReckoning)},
		{Press: "pgdown", Do: step(view.TurnsToReckoning)},
		{Press: "home", Help: "The start; end is the latest turn", Do: step(-t.turn)},
		{Press: "end", Do: step(t.s.World.Turn)},
		{Press: "g", Help: "Go to a year", Do: paused(func() { askYear(t.s, func(year int) { t.seek(year * view.TurnsInYear) }) })},
		{Press: "e", Label: "news", Help: "All the news of this turn", Do: paused(func() { openNewsOf(t.s, t.turn) })},
		{Press: "c", Label: "chronicle", Help: "The chronicle of this year", Do: paused(func() { openChronicleAt(t.s, view.DateOf(t.turn).Year, "") })},
	}, t.atlas.Keys()...)
}
