// Package skirmish sets up a single battle outside any campaign, and keeps it
// until it has been fought to its end.
package skirmish

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"slices"
	"sync"
	"sync/atomic"

	"triban/campaign"
	"triban/campaign/view"
	"triban/save"
	"triban/tui/internal/battlefield"
	"triban/tui/internal/fray"
	"triban/tui/internal/ui"
)

// Terms are all that decides how a single battle begins.
type Terms struct {
	// File is a battle file. Without one the armies are mustered from their peoples' lists.
	File      string         `json:"file,omitzero"`
	Peoples   [2]string      `json:"peoples,omitzero"`
	Units     [2]int         `json:"units,omitzero"`
	Terrain   string         `json:"terrain,omitzero"`
	Objective view.Objective `json:"objective,omitzero"`
	Seed      uint64         `json:"seed"`
	// Generals has "" for a side that the player commands. The last stands for any further sides.
	Generals []view.General `json:"generals"`
	// Raid takes the place of Peoples, Units and Objective.
	Raid *RaidTerms `json:"raid,omitzero"`
}

func (t Terms) start() (*campaign.Fight, error) {
	battle, err := t.battle()
	if err != nil {
		return nil, err
	}
	return battle.Play(t.Seed, t.Generals)
}

func (t Terms) battle() (*campaign.Battle, error) {
	if t.File != "" {
		return campaign.LoadBattle(t.File)
	}
	setup, err := t.setup()
	if err != nil {
		return nil, err
	}
	return campaign.NewBattle(setup)
}

func (t Terms) setup() (view.Setup, error) {
	if t.Raid != nil {
		return campaign.RaidSetup(t.Raid.Peoples, t.Terrain, t.Raid.RaidSetup)
	}
	return campaign.SkirmishSetup(t.Peoples, t.Units, t.Terrain, t.Objective)
}

// A Bout is a single battle as it is kept: its terms, and every action since.
type Bout struct {
	Terms   Terms         `json:"terms"`
	Actions []view.Action `json:"actions"`
}

// keptAs is the bout's name among the preferences.
const keptAs = "single-battle"

// Unfinished gives the battle that was left in the middle, or nil.
func Unfinished() *Bout {
	prefs, err := save.LoadPreferences()
	var bout Bout
	if err != nil || json.Unmarshal([]byte(prefs.Screens[keptAs]), &bout) != nil || len(bout.Actions) == 0 {
		return nil
	}
	return &bout
}

// OfFile is the bout of a battle file: the unfinished one if it has the same terms, and otherwise a new one.
func OfFile(path string, seed uint64, generals []view.General) Bout {
	if whole, err := filepath.Abs(path); err == nil {
		path = whole
	}
	terms := Terms{File: path, Seed: seed, Generals: generals}
	if kept := Unfinished(); kept != nil && kept.Terms.File == path && kept.Terms.Seed == seed && slices.Equal(kept.Terms.Generals, generals) {
		if _, err := kept.restore(); err == nil {
			return *kept
		}
	}
	return Bout{Terms: terms}
}

func (b Bout) restore() (*campaign.Fight, error) {
	fight, err := b.Terms.start()
	for i := 0; err == nil && i < len(b.Actions); i++ {
		if _, err = fight.Apply(b.Actions[i]); err != nil {
			err = fmt.Errorf("the battle's armies or rules have changed since it was left, and order %d no longer fits: %w", i+1, err)
		}
	}
	return fight, err
}

// Open shows the battle. One with no side for the player is fought at once, and watched.
func (b Bout) Open(app *ui.App) error {
	fight, err := b.restore()
	switch {
	case err != nil:
		return err
	case !slices.Contains(b.Terms.Generals, ""):
		battlefield.Replay(app, fight.Record(), 0)
	default:
		k := &keeper{app: app, bout: b, fight: fight}
		battlefield.Open(app, k, k.position())
	}
	return nil
}

// A keeper is the source of a single battle. It writes the bout down after every action.
type keeper struct {
	app     *ui.App
	bout    Bout
	fight   *campaign.Fight
	changed bool
	warned  bool

	// unwritten is the bout's newest text, until it has been written away from the keys.
	unwritten atomic.Pointer[string]
	writing   sync.Mutex
}

func (k *keeper) position() fray.Position {
	return fray.Position{Fight: k.fight, Prompt: k.fight.Prompt(), CanUndo: k.fight.CanUndo()}
}

func (k *keeper) Act(action view.Action) {
	_, err := k.fight.Apply(action)
	k.keep(append(slices.Clip(k.bout.Actions), action), err)
}

func (k *keeper) Undo() { k.keep(k.bout.Actions[:max(len(k.bout.Actions)-1, 0)], k.fight.Undo()) }

func (k *keeper) keep(actions []view.Action, refusal error) {
	if refusal != nil {
		k.app.Say(refusal.Error())
		return
	}
	k.bout.Actions, k.changed = actions, true
	var text []byte
	if !k.fight.Over() {
		// Strings and numbers always have a JSON form.
		text, _ = json.Marshal(k.bout)
	}
	k.unwritten.Store(new(string(text)))
	ui.Work(k.app, func() (struct{}, error) { return struct{}{}, k.write() }, func(_ struct{}, err error) {
		if err != nil && !k.warned {
			k.warned = true
			k.app.Fail("The battle can go on, but is not being saved", err)
		}
	})
}

func (k *keeper) write() error {
	k.writing.Lock()
	defer k.writing.Unlock()
	text := k.unwritten.Swap(nil)
	if text == nil {
		return nil
	}
	prefs, err := save.LoadPreferences()
	if err != nil {
		return err
	}
	if prefs.Screens == nil {
		prefs.Screens = map[string]string{}
	}
	if prefs.Screens[keptAs] = *text; *text == "" {
		delete(prefs.Screens, keptAs)
	}
	return prefs.Store()
}

func (k *keeper) Attend(show func(fray.Position)) {
	if k.changed {
		k.changed = false
		show(k.position())
	}
}

func (k *keeper) Busy() bool    { return k.changed }
func (k *keeper) Reports() bool { return false }
func (k *keeper) Finish()       { k.app.Back() }

// Close writes whatever the last action's work has not yet written. There is no screen left to tell of a failure.
func (k *keeper) Close() { _ = k.write() }
