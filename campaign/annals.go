package campaign

import (
	"triban/campaign/internal/chronicle"
	"triban/campaign/view"
)

// Annals are a campaign's history as the player may know it. They are not safe for concurrent use,
// and must not be kept across a change of the game.
type Annals struct {
	reader *chronicle.Reader
	game   *Game
	all    bool
	// register is made when a page is first asked for.
	register *chronicle.Register
}

// Annals reads a history through the player's fog. With all, the fog is lifted.
func (g *Game) Annals(h History, all bool) *Annals {
	return &Annals{reader: chronicle.NewReader(g.engine.State, h, all, Moments), game: g, all: all}
}

// Lines gives the known events of a span of turns, with their words.
func (a *Annals) Lines(span view.Span) ([]view.Line, error) { return a.reader.Lines(span) }

// Line gives one event, if it is known.
func (a *Annals) Line(id view.EventID) (view.Line, bool, error) { return a.reader.Line(id) }

// Battle gives a finished battle, if its result is known.
func (a *Annals) Battle(id view.BattleID) (view.BattleRecord, bool, error) {
	return a.reader.Battle(id)
}

// ReadBattles reads ahead, on every core, the known battles of a span, for a caller that will want all their pages.
// Each that had not been read is shown to look, if that is not nil, with its turning points. Calls of look run side by side, and must change neither.
func (a *Annals) ReadBattles(span view.Span, look func(view.BattleRecord, []view.Moment)) error {
	return a.reader.ReadBattles(span, look)
}

// Standings are those of the five-year reckoning that closed a turn.
func (a *Annals) Standings(turn int) ([]view.Standing, error) { return a.reader.Standings(turn) }

// Tell gives the campaign as a chronicle: in a voice, from a side, or for a span of years.
func (a *Annals) Tell(how view.Telling) (view.Chronicle, error) { return a.reader.Tell(how) }

// Index lists every page: by kind, and within a kind the oldest first.
func (a *Annals) Index() ([]view.Heading, error) {
	if err := a.openRegister(); err != nil {
		return nil, err
	}
	return a.register.Index()
}

// Page gives all that is known of something, if anything is. The first page costs a reading of history, and the rest little.
func (a *Annals) Page(ref view.Ref) (view.Page, bool, error) {
	if err := a.openRegister(); err != nil {
		return view.Page{}, false, err
	}
	return a.register.Page(ref)
}

// Recap says where things stand: the player's realms, what is waiting, the wars, and what has happened lately.
func (a *Annals) Recap() (view.Page, error) {
	if err := a.openRegister(); err != nil {
		return view.Page{}, err
	}
	return a.register.Recap(a.game.Prompt(), a.game.Encounter)
}

// Glance is a Recap that reads only the last few years, however long the campaign.
// Until history has been read for a page, its rulers have no numerals or epithets, and its wars no names.
func (a *Annals) Glance() (view.Page, error) {
	if a.register != nil {
		return a.Recap()
	}
	return a.reader.Glance(a.game.View(a.all), a.game.Prompt(), a.game.Encounter)
}

func (a *Annals) openRegister() (err error) {
	if a.register == nil {
		a.register, err = a.reader.Register(a.game.View(a.all))
	}
	return err
}
