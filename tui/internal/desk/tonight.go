package desk

import (
	"fmt"

	"triban/campaign/view"
	"triban/tui/internal/describe"
	"triban/tui/internal/session"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

// patience is how many years are played in search of a battle.
const patience = 10

// search is the dialog that plays on, turn after turn, to a close battle.
type search struct {
	s     *session.Session
	start *session.Snapshot
	// asked is the snapshot from which the last turn was played.
	asked   *session.Snapshot
	stopped bool
}

func tonightKey(s *session.Session) ui.Key {
	begin := func() { s.App.Open(&search{s: s, start: s.Snapshot}) }
	return ui.Key{Press: "T", Label: "find a battle", Help: "Find tonight's battle: play on to a close one", Do: s.Ready(func() {
		switch led, _ := s.Led(); {
		case !s.BetweenTurns():
			s.App.Say("Answer the question that waits first: press enter.")
		case len(s.World.Players) == 0 && led.ID == 0:
			begin()
		default:
			s.App.Confirm("Find tonight's battle", fmt.Sprintf("The years run on, for %d at most, until your realms or those you follow come to a close battle. "+
				"Meanwhile the computer rules your realms, and fights their other battles. You can rewind afterwards.", patience), "Play on", begin)
		}
	})}
}

func (f *search) played() int { return f.s.World.Turn - f.start.World.Turn }

// Attend plays the next turn, or ends the search.
func (f *search) Attend() {
	if f.s.Busy() {
		return
	}
	app := f.s.App
	switch {
	case f.stopped || !f.s.BetweenTurns() || f.asked == f.s.Snapshot:
		app.GiveWay()
	case len(f.s.World.Players) < len(f.start.World.Players):
		app.Back()
		app.Tell("No battle found", "The search has stopped, because a realm of yours has fallen. Press b on the map to rewind.")
	case f.played() >= patience*view.TurnsInYear:
		app.Back()
		app.Tell("No battle found", f.why())
	default:
		f.asked = f.s.Snapshot
		f.s.Play(view.Action{Option: view.PlayOut, Args: map[string]string{"until": "close"}})
	}
}

func (f *search) why() string {
	whose := "Your realms and those you follow"
	if len(f.s.World.Players) == 0 {
		whose = text.Either(len(f.s.World.Followed) == 0, "The realms", "The realms that you follow")
	}
	return fmt.Sprintf("%s fought no battle in %d years that was both close and large enough for a table. "+
		"Press T to go on looking, or B to follow other realms.", whose, patience)
}

func (f *search) Draw(frame ui.Frame) {
	in := frame.Window("Finding tonight's battle", 48, 5).Inset(2, 1)
	in.Print(0, 0, text.Strong(text.Capital(f.s.World.Today())))
	in.PrintRight(0, text.Dim(fmt.Sprintf("%d of %d years", f.played()/view.TurnsInYear, patience)))
	in.Print(0, 2, describe.Bar(f.played(), patience*view.TurnsInYear, in.W, text.AccentTone)...)
}

func (f *search) Keys() []ui.Key {
	return []ui.Key{{Press: "esc q space", Label: "stop", Help: "Stop after this turn", Do: func() { f.stopped = true }}}
}
