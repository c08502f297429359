package fray

import (
	"slices"
	"time"

	"triban/campaign/view"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

// A Stage is the screen on which a reel is shown.
type Stage interface {
	// Show puts up the board as it stood after the blows that the reel has shown.
	Show()
	OpensTurn(blow int) bool
	// Deployed is the number of blows that setting up took.
	Deployed() int
	// Heeded is false while something else has the player's attention.
	Heeded() bool
	// Decide turns to the battle as it now stands.
	Decide()
}

// A Reel follows a battle's blows one by one.
type Reel struct {
	// From is the first blow that is news, and Shown how many the board has had.
	From, Shown int
	// Summed is true when the last blow has had its showing, and gives way to a summary.
	Summed bool

	battle  *Battle
	stage   Stage
	playing bool
	// wound counts the timers set, so that only the last one acts.
	wound int
}

// paces are the times for which a throw of the dice is shown. A move has a quarter as long.
var paces = []struct {
	name  string
	throw time.Duration
}{{"steady", 1400 * time.Millisecond}, {"fast", 400 * time.Millisecond}, {"slow", 3 * time.Second}}

// NewReel makes a reel whose news starts at a blow.
func (b *Battle) NewReel(stage Stage, from int) Reel {
	return Reel{battle: b, stage: stage, From: from}
}

// Ended reports whether the last blow is shown.
func (r *Reel) Ended() bool { return r.Shown == len(r.battle.Lines) }

// Seek shows so many blows. One more than there are gives the summary.
func (r *Reel) Seek(shown int) {
	r.Shown, r.Summed = min(max(shown, 0), len(r.battle.Lines)), shown > len(r.battle.Lines)
	r.stage.Show()
}

// Extend takes in the blows that a watched battle has gained.
func (r *Reel) Extend() {
	if r.playing {
		r.Seek(r.Shown)
		r.Play()
	} else {
		r.Seek(len(r.battle.Lines))
	}
}

// Play shows the next blow, and sets a timer for the one after.
func (r *Reel) Play() {
	r.playing = true
	r.wound++
	if r.Ended() {
		r.runOut()
		return
	}
	r.Seek(r.Shown + 1)
	pause, wound := paces[r.battle.pace].throw, r.wound
	if len(r.battle.Lines[r.Shown-1].Rolls) == 0 {
		pause /= 4
	}
	r.battle.App.After(pause, func() {
		switch {
		case wound != r.wound || !r.playing:
		case r.stage.Heeded():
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
	r.Seek(shown)
}

// turnBy moves to the end of the side's turn before or after the one shown.
func (r *Reel) turnBy(step int) {
	at := r.Shown + step
	for at > 0 && at < len(r.battle.Lines) && !r.stage.OpensTurn(at) {
		at += step
	}
	r.StopAt(at)
}

func (r *Reel) skips() bool { return !r.Ended() || r.playing && !r.battle.Watching() }

// onward skips to the last blow, and from there leaves the reel.
func (r *Reel) onward() {
	switch b := r.battle; {
	case r.skips():
		r.StopAt(len(b.Lines) + 1)
	case b.Source == nil:
		b.App.Back()
	case b.Watching():
		r.send(view.Action{Option: view.Next})
	case b.Reported():
		b.Finish()
	default:
		r.stage.Decide()
	}
}

func (r *Reel) send(action view.Action) {
	r.playing = false
	r.battle.Act(action)
}

// Controls are the keys that play, pause and step.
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
		play.Label, play.Do = "again", func() { r.Seek(r.From); r.Play() }
		if b.Reported() {
			onward.Label = "leave the field"
		}
	}
	if r.playing {
		play.Label, play.Do = "pause", func() { r.playing = false }
	}
	return slices.Concat([]ui.Key{onward, play}, r.watchKeys(), []ui.Key{
		{Press: "left", Label: "back", Help: "One blow back", Do: func() { r.StopAt(r.Shown - 1) }},
		{Press: "right", Label: "on", Help: "One blow on", Do: func() { r.StopAt(r.Shown + 1) }},
		{Press: "up pgup", Do: func() { r.turnBy(-1) }},
		{Press: "down pgdown", Help: "One side's turn on; ↑ goes back, and home to the start", Do: func() { r.turnBy(1) }},
		{Press: "home", Do: func() { r.StopAt(r.stage.Deployed()) }},
		{Press: "end", Do: func() { r.StopAt(len(b.Lines) + 1) }},
		{Press: "f", Label: paces[b.pace].name, Help: "Change the pace", Do: func() { b.pace = (b.pace + 1) % len(paces) }},
	})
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
