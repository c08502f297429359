package campaign

import (
	"encoding/json"

	"triban/campaign/internal/rules"
	"triban/campaign/internal/state"
	"triban/campaign/view"
	"triban/world"
)

// A Game is a campaign in progress, resting at a prompt. It is not safe for concurrent use.
type Game struct {
	engine *rules.Engine
}

// Restore opens a game from what Setting and State gave. It replays no rule.
func Restore(settingText, stateText []byte) (*Game, error) {
	setting, err := state.DecodeSetting(settingText)
	if err != nil {
		return nil, err
	}
	return resume(setting, stateText)
}

func resume(setting *state.Setting, text []byte) (*Game, error) {
	s, err := state.Decode(setting, text)
	if err != nil {
		return nil, err
	}
	engine, err := rules.Resume(s)
	if err != nil {
		return nil, err
	}
	return &Game{engine}, nil
}

// Setting gives the scenario and the map as they were at the start, in a private form, for Restore.
func (g *Game) Setting() ([]byte, error) { return g.engine.Charted().Encode() }

// State gives all that does change. Its form is private, but every later release will restore it.
func (g *Game) State() ([]byte, error) { return json.Marshal(g.engine.State) }

// WithState opens another state of the same campaign.
func (g *Game) WithState(state []byte) (*Game, error) { return resume(g.engine.Charted(), state) }

// Calendar writes the campaign's dates.
func (g *Game) Calendar() view.Calendar { return g.engine.Setting().Calendar() }

// Turn counts finished turns.
func (g *Game) Turn() int { return g.engine.Turn }

// Over reports whether the goal has been reached, or the years are up.
func (g *Game) Over() bool { return g.engine.Ending != "" }

// Digest is a hash of the state. The same seed and choices give the same digest on any machine.
func (g *Game) Digest() string { return g.engine.Digest() }

// Check reports every way in which the world does not hold together.
func (g *Game) Check() error { return g.engine.Check() }

// Map has the player's names and the umpire's changes. It is shared, and must not be changed.
func (g *Game) Map() *world.Map { return g.engine.Setting().Map }

// View is the world as the player knows it. With all, the fog is lifted.
func (g *Game) View(all bool) view.World { return g.speaker().world(g.engine.View(all)) }

// Prompt is the decision that the game waits for.
func (g *Game) Prompt() view.Prompt { return g.speaker().prompt(g.engine.Prompt()) }

// Apply answers the prompt, and plays on to the next or to the end of the turn.
// A view.Refusal changes nothing. After any other error the game must be restored.
func (g *Game) Apply(action view.Action) (view.Change, error) {
	change, err := g.engine.Apply(action)
	if change.Needs != "" || err != nil {
		s := g.speaker()
		s.say(&change.Needs)
		err = s.refusal(err)
	}
	return change, err
}

// Advice is what the computer would answer, and why. At an orders prompt it has
// a line for each character to whom the player has given no order this turn.
func (g *Game) Advice() []view.Advice { return g.asked().advice(g.engine.Advice()) }

// Plans are the three sets of orders proposed at an orders prompt.
func (g *Game) Plans() []view.Plan { return g.asked().plans(g.engine.Plans()) }

// Encounter tells of a battle that has been set up and not yet applied, if the player may know of it.
func (g *Game) Encounter(id view.BattleID) (view.Encounter, bool) {
	encounter, ok := g.engine.ShowEncounter(id)
	g.speaker().say(&encounter.Why, &encounter.Stakes)
	return encounter, ok
}

// Fight gives a copy of the battle that the player is commanding or watching, to
// draw and study. Moves are made through the game's Apply.
func (g *Game) Fight() (*Fight, bool) {
	encounter, fight := g.engine.OnScreen()
	if encounter == nil {
		return nil, false
	}
	return &Fight{setup: encounter.Setup, fight: fight, generals: make([]view.General, len(encounter.Forces)), watched: encounter.Commanded == [2]bool{}}, true
}

// Ground gives the table, weather and pieces of a battle of this campaign, pending or past, before anyone has deployed.
func (g *Game) Ground(setup view.Setup) (view.Board, bool) {
	fight, err := g.engine.ResolverOf(setup).Start(setup, g.engine.Numbers())
	if err != nil {
		return view.Board{}, false
	}
	return fight.Board(), true
}
