package battlefield

import (
	"triban/campaign"
	"triban/campaign/view"
	"triban/save"
	"triban/tui/internal/fray"
	"triban/tui/internal/session"
)

// fought is a battle of a campaign, where every order is saved as it is given.
type fought struct {
	s *session.Session
	// read is the snapshot whose battle is on screen, or on its way there.
	read    *session.Snapshot
	reading bool
}

// Present shows the battle that a campaign's prompt is inside.
func Present(s *session.Session) {
	session.Look(s, func(g *campaign.Game, _ *campaign.Annals) (*campaign.Fight, error) {
		fight, _ := g.Fight()
		return fight, nil
	}, func(fight *campaign.Fight) {
		if fight != nil {
			Open(s.App, &fought{s: s, read: s.Snapshot}, fray.Position{Fight: fight, Prompt: s.Prompt, CanUndo: s.CanUndo})
		}
	})
}

func (f *fought) Act(action view.Action) { f.s.Draft(action, nil) }
func (f *fought) Undo()                  { f.s.Undo() }
func (f *fought) Reports() bool          { return true }
func (f *fought) Close()                 {}
func (f *fought) Busy() bool             { return f.s.Busy() || f.reading || f.read != f.s.Snapshot }

func (f *fought) Finish() {
	f.s.App.Back()
	f.s.Play(view.Action{Option: view.Done})
}

func (f *fought) Attend(show func(fray.Position)) {
	now := f.s.Snapshot
	if now == f.read || f.reading {
		return
	}
	if now.Prompt.Kind != view.AskMove {
		f.s.App.GiveWay()
		return
	}
	f.read, f.reading = now, true
	session.Use(f.s, func(file *save.Campaign) (fight *campaign.Fight, err error) {
		err = file.Read(func(g *campaign.Game, _ campaign.History) error {
			fight, _ = g.Fight()
			return nil
		})
		return fight, err
	}, func(fight *campaign.Fight, err error) {
		if f.reading = false; err != nil {
			f.s.App.Fail("The battle could not be read", err)
		} else if fight != nil {
			show(fray.Position{Fight: fight, Prompt: now.Prompt, CanUndo: now.CanUndo})
		}
	})
}
