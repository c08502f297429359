// Package campaign is the game: its rules, its battles, the computer's play and
// the chronicle. A Game offers a prompt, and applying an option moves it on.
package campaign

import (
	"context"
	"errors"

	"triban/campaign/view"
	"triban/world"
)

var errPending = errors.New("the engine is not built yet")

type Game struct{}
type Annals struct{}

func New(Options) (*Game, view.Change, error)                  { return nil, view.Change{}, errPending }
func Restore(setting, state []byte) (*Game, error)             { return nil, errPending }
func (g *Game) Setting() ([]byte, error)                       { return nil, errPending }
func (g *Game) State() ([]byte, error)                         { return nil, errPending }
func (g *Game) WithState([]byte) (*Game, error)                { return nil, errPending }
func (g *Game) Turn() int                                      { return 0 }
func (g *Game) Over() bool                                     { return false }
func (g *Game) Digest() string                                 { return "" }
func (g *Game) Check() error                                   { return errPending }
func (g *Game) Map() *world.Map                                { return nil }
func (g *Game) View(all bool) view.World                       { return view.World{} }
func (g *Game) Prompt() view.Prompt                            { return view.Prompt{} }
func (g *Game) Apply(view.Action) (view.Change, error)         { return view.Change{}, errPending }
func (g *Game) Advice() []view.Advice                          { return nil }
func (g *Game) Plans() []view.Plan                             { return nil }
func (g *Game) Encounter(view.BattleID) (view.Encounter, bool) { return view.Encounter{}, false }
func (g *Game) Rules() []view.Rule                             { return nil }
func Rules() []view.Rule                                       { return nil }
func RulesManual() string                                      { return "" }
func HouseRules() []view.HouseRule                             { return nil }
func CheckScenario(path string) error                          { return errPending }
func Simulate(ctx context.Context, o Options, seeds, years int, progress func(done, of int)) (view.Survey, error) {
	return view.Survey{}, errPending
}
func (g *Game) Annals(h History, all bool) (*Annals, error)  { return nil, errPending }
func (a *Annals) Lines(view.Span) ([]view.Line, error)       { return nil, errPending }
func (a *Annals) Line(view.EventID) (view.Line, bool, error) { return view.Line{}, false, errPending }
func (a *Annals) Battle(view.BattleID) (view.BattleRecord, bool, error) {
	return view.BattleRecord{}, false, errPending
}
func (a *Annals) Standings(turn int) ([]view.Standing, error) { return nil, errPending }
func (a *Annals) Chronicle() (view.Chronicle, error)          { return view.Chronicle{}, errPending }
