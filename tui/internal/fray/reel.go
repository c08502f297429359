package fray

import (
	"slices"
	"time"

	"triban/campaign/view"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

// A Reel follows a battle's blows one by one.
type Reel struct {
	// From is the first blow that is news, and Shown how many the board has had.
	From, Shown int
	// Summed is true when the last blow has had its showing, and gives way to a summary.
	Summed bool

	battle  *Battle
	show    func()
	playing bool
	// wound counts the timers set, so that only the last one acts.
	wound int
}

// paces are the times for which a throw of the dice is shown. A move has a quarter as long.
var paces = []struct {
	name  string
	throw time.Duration
}{{"steady", 1400 * time.Millisecond}, {"fast", 400 * time.Millisecond}, {"slow", 3 * time.Second}}

// ended reports whether the last blow is shown.
func (r *Reel) ended() bool { return r.Shown == len(r.battle.Lines) }

// seek shows so many blows. One more than there are gives the summary.
func (r *Reel) seek(shown int) {
	r.Shown, r.Summed = min(max(shown, 0), len(r.battle.Lines)), shown > len(r.battle.Lines)
	r.show()
}

// extend takes in the blows that a watched battle has gained.
func (r *Reel) extend() {
	if r.playing {
		r.seek(r.Shown)
		r.Play()
	} else {
		r.seek(len(r.battle.Lines))
	}
}

// Play shows the next blow, and sets a timer for the one after.
func (r *Reel) Play() {
	r.playing = true
	r.wound++
	if r.ended() {
		r.runOut()
		return
	}
	r.seek(r.Shown + 1)
	pause, wound := paces[r.battle.pace].throw, r.wound
	if len(r.battle.Lines[r.Shown-1].Rolls) == 0 {
		pause /= 4
	}
	r.battle.App.After(pause, func() {
		switch {
		case wound != r.wound || !r.playing || r.battle.reel != r:
		case r.battle.App.Top() == ui.Screen(r.battle.stage) && r.battle.stage.Heeded():
			r.Play()
		default:
			r.playing = false
		}
	})
}

// runOut asks a watched battle for more. Any other waits for a key, so that none meant for the reel gives an order.
func (r *Reel) runOut() {
	if r.playing, r.Summed = r.battle.Watching(), true; r.playing {
		r.battle.Act(view.Action{Option: view.Next})
	}
}

// StopAt pauses after so many blows.
func (r *Reel) StopAt(shown int) {
	r.playing = false
	r.seek(shown)
}

func (r *Reel) skips() bool { return !r.ended() || r.playing && !r.battle.Watching() }

// onward skips to the last blow, and from there leaves the reel. A battle that has a report goes straight to it.
func (r *Reel) onward() {
	switch b := r.battle; {
	case b.Reported():
		b.Finish()
	case r.skips():
		r.StopAt(len(b.Lines) + 1)
	case b.Source == nil:
		b.App.Back()
	case b.Watching():
		r.send(view.Action{Option: view.Next})
	default:
		b.Decide()
	}
}

func (r *Reel) send(action view.Action) {
	r.playing = false
	r.battle.Act(action)
}

// Controls are the keys that play, pause and step, and study a piece.
func (r *Reel) Controls() []ui.Key {
	b := r.battle
	onward := ui.Key{Press: "enter", Label: "carry on", Help: "Skip to the last blow, and from there carry on", Do: r.onward}
	play := ui.Key{Press: "space", Label: "play", Help: "Play or pause", Do: r.Play}
	switch {
	case r.skips():
		onward.Label = "skip"
	case b.Watching():
		onward.Label = "next phase"
	default:
		play.Label, play.Do = "again", func() { r.seek(r.From); r.Play() }
	}
	if b.Reported() {
		onward.Label, onward.Help = "leave the field", "Go to the battle's report"
	}
	if r.playing {
		play.Label, play.Do = "pause", func() { r.playing = false }
	}
	return slices.Concat([]ui.Key{onward, play}, r.watchKeys(), []ui.Key{
		{Press: "left", Label: "back", Help: "One blow back", Do: func() { r.StopAt(r.Shown - 1) }},
		{Press: "right", Label: "on", Help: "One blow on", Do: func() { r.StopAt(r.Shown + 1) }},
		{Press: "up pgup", Do: func() { r.StopAt(TurnFrom(&b.Record, r.Shown, -1)) }},
		{Press: "down pgdown", Help: "One side's turn on; ↑ goes back, and home to the start", Do: func() { r.StopAt(TurnFrom(&b.Record, r.Shown, 1)) }},
		{Press: "home", Do: func() { r.StopAt(b.Deployed()) }},
		{Press: "end", Do: func() { r.StopAt(len(b.Lines) + 1) }},
		{Press: "f", Label: paces[b.pace].name, Help: "Change the pace", Do: func() { b.pace = (b.pace + 1) % len(paces) }},
	}, b.studyKeys())
}

func (r *Reel) watchKeys() []ui.Key {
	command, ok := r.battle.Prompt.Option(view.Command)
	if !ok {
		return nil
	}
	choose := func() {
		menu := ui.NewMenu(r.battle.App, command.Label)
		r.playing = false
		for _, side := range command.Args[0].Choices {
			menu.Add(ui.Choice(side.Label, text.Capital(side.Note), func() { r.send(Answer(view.Command, command.Args[0].Name, side.ID)) }))
		}
		r.battle.App.Open(menu)
	}
	return []ui.Key{
		{Press: "c", Label: "command", Help: "Take command of a side", Do: choose},
		{Press: "G", Label: "to the end", Help: "Skip to the end of the battle", Do: func() { r.send(view.Action{Option: view.HandBattle}) }},
	}
}
