package history

import (
	"fmt"
	"slices"
	"strconv"

	"triban/campaign"
	"triban/campaign/view"
	"triban/save"
	"triban/tui/internal/atlas"
	"triban/tui/internal/canvas"
	"triban/tui/internal/describe"
	"triban/tui/internal/session"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

type reckoning struct {
	ui.List
	s         *session.Session
	turn      int
	standings []view.Standing
	// then is the world as it stood, for the realms' colours and which were the player's.
	then  *view.World
	atlas atlas.Atlas
	// wide is the layout that the list was last made for.
	wide bool
}

// OpenReckoning shows the last five-year reckoning up to a turn, with its dice.
func OpenReckoning(s *session.Session, turn int) {
	if turn < view.TurnsToReckoning {
		s.App.Say("The first reckoning closes " + s.World.Calendar.YearOf(view.TurnsToReckoning) + s.Worded(". Kingdoms and empires then throw for trade cards."))
		return
	}
	r := &reckoning{s: s, then: s.World, atlas: atlas.Atlas{Sparse: true}}
	r.Moved = r.point
	r.load(turn-turn%view.TurnsToReckoning, func() { s.App.Push(r) })
}

func (r *reckoning) load(turn int, then func()) {
	if turn < view.TurnsToReckoning || turn > r.s.World.Turn {
		return
	}
	session.Look(r.s, func(_ *campaign.Game, a *campaign.Annals) ([]view.Standing, error) { return a.Standings(turn) },
		func(standings []view.Standing) {
			r.turn, r.standings = turn, standings
			r.list()
			r.Select(slices.IndexFunc(standings, func(st view.Standing) bool { return r.s.Owns(st.Realm) }))
			then()
			r.loadMap(turn)
		})
}

// loadMap leaves the map out if it cannot be read: the standings are whole without it.
func (r *reckoning) loadMap(turn int) {
	session.Use(r.s, func(file *save.Campaign) (past, error) { return readPast(file, turn) }, func(p past, err error) {
		if err == nil && turn == r.turn {
			r.then = &p.world
			r.atlas.Show(r.s.Land, r.then)
			r.list()
			r.point()
		}
	})
}

// point puts the map's cursor on the realm under the list's.
func (r *reckoning) point() {
	if len(r.standings) > 0 {
		r.atlas.VisitRealm(r.standings[r.Cursor()].Realm)
	}
}

func (r *reckoning) widths() (name, bar int) {
	if r.wide {
		return 34, 24
	}
	return 25, 8
}

func (r *reckoning) list() {
	items := make([]ui.Item, len(r.standings))
	for i, st := range r.standings {
		items[i] = ui.Item{Line: r.row(i, st), Right: text.Line{known(st.Income, "%+d"), known(st.Bank, "%d")}, Clip: true, Choose: func() {}}
	}
	r.Set(items...)
}

// known is a column's number, or blank for one that the fog hides.
func known(n *int, format string) text.Span {
	figure := ""
	if n != nil {
		figure = fmt.Sprintf(format, *n)
	}
	return text.Plain(fmt.Sprintf("%6s", figure))
}

func (r *reckoning) row(place int, st view.Standing) text.Line {
	nameWidth, barWidth := r.widths()
	name, colour := text.Plain(text.Pad(st.Title, nameWidth)), text.DimTone
	if realm, stands := r.then.Realm(st.Realm); stands {
		colour = text.RealmTone + text.Tone(realm.Colour)
	}
	if slices.Contains(r.then.Players, st.Realm) {
		name = text.Heading(text.Pad(text.Cut(st.Title, nameWidth-6)+" (you)", nameWidth))
	}
	bar := describe.Bar(st.Tribans, r.standings[0].Tribans, barWidth, colour)
	bar[1].Text = text.Pad("", text.Width(bar[1].Text)+1)
	row := append(text.Line{text.Dim(fmt.Sprintf("%3d ", place+1)), name, text.Plain(fmt.Sprintf("%4d ", st.Tribans))}, bar...)
	for _, die := range st.Dice {
		row = append(row, text.Dim("["), text.Heading(strconv.Itoa(die)), text.Dim("]"))
	}
	return row
}

func (r *reckoning) Draw(f ui.Frame) {
	if wide := f.W >= 120; wide != r.wide {
		r.wide = wide
		r.list()
	}
	title := "The five-year reckoning · " + r.s.World.Calendar.YearOf(r.turn)
	body := f.TitleBar(text.Line{text.Strong(title)}).Column(120)
	nameWidth, barWidth := r.widths()
	body.Print(5, 1, text.Dim(text.Pad("Realm", nameWidth+2)+text.Pad(r.s.Worded("Tribans"), barWidth+4)+"Dice"))
	body.Inset(1, 0).PrintRight(1, text.Dim("Trade  Bank"))
	rows := min(len(r.standings), body.H-3-dieHeight)
	r.List.Draw(body.Part(0, 2, body.W, rows))
	if len(r.standings) > 0 {
		body.Rule(rows+2, "")
		r.drawShare(body.Part(1, rows+3, body.W-2, body.H), r.standings[r.Cursor()])
	}
}

// drawShare tells what one realm earned. With room it has the dice at full size, and the map as it stood.
func (r *reckoning) drawShare(f ui.Frame, st view.Standing) {
	const leastMap = 12
	words := f
	if width := dieWidth * len(st.Dice); f.H >= dieHeight && width <= f.W/2 {
		drawDice(f, st.Dice)
		words = f.Part(width, 1, f.W, f.H)
	}
	words.Paragraphs(0, earnings(r.s.Snapshot, st), text.Line{text.Accent(describe.Goal(r.s.World))})
	if _, rest := f.Above(dieHeight + 1); rest.H >= leastMap {
		r.atlas.Draw(rest)
	}
}

// A die is seven pixels square, and has a gap after it.
const dieWidth, dieHeight = 9, 4

func drawDice(f ui.Frame, dice []int) {
	// Each face is three rows of three places for pips.
	faces := [...]int{1: 0o020, 2: 0o401, 3: 0o421, 4: 0o505, 5: 0o525, 6: 0o555}
	ivory := max(f.Theme.Pick(0xf0e8d4, 0x5a4326, 7), canvas.Basic(7))
	f.Part(0, 0, dieWidth*len(dice), dieHeight).Paint(func(x, y int) canvas.Colour {
		face := faces[min(max(dice[x/dieWidth], 0), len(faces)-1)]
		x, y = x%dieWidth, y-1
		if x > 6 || y < 0 || x%2 == 1 && y%2 == 1 && face>>(y/2*3+x/2)&1 == 1 {
			return 0
		}
		return ivory
	})
}

func earnings(s *session.Snapshot, st view.Standing) text.Line {
	thrown := 0
	for _, die := range st.Dice {
		thrown += die
	}
	words := s.Worded(" throws for " + text.Count(thrown, "card") + ".")
	switch {
	case st.Rank == view.Lone:
		words = s.Worded(" is a lone Triban, and throws no dice.")
	case len(st.Dice) == 0:
		words = " threw its dice out of your sight."
	}
	switch {
	case len(st.Sources) > 0:
		words += " Trade: " + describe.Sum(st.Sources) + "."
	case st.Income == nil && st.Bank == nil:
		words += " You have no word of its trade or its bank."
	case st.Income == nil:
		words += " You have no word of its trade."
	}
	return text.Line{text.Strong(st.Title), text.Plain(words)}
}

func (r *reckoning) Keys() []ui.Key {
	step := func(by int) func() { return func() { r.load(r.turn+by*view.TurnsToReckoning, func() {}) } }
	return append(r.List.Keys(""),
		ui.Key{Press: "enter space esc q", Label: "carry on", Help: "Go back", Do: r.s.App.Back},
		ui.Key{Press: "left", Label: "earlier", Help: "The reckoning before", Do: step(-1)},
		ui.Key{Press: "right", Label: "later", Help: "The reckoning after", Do: step(1)},
		ui.Key{Press: "R", Label: "the rule", Help: "The rule of the reckoning", Do: func() { OpenRule(r.s, "time.five-years") }})
}
