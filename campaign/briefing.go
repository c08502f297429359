package campaign

import (
	"fmt"
	"slices"

	"triban/campaign/internal/state"
	"triban/campaign/internal/table"
	"triban/campaign/internal/words"
	"triban/campaign/view"
	"triban/data"
)

// BriefingOptions choose a briefing.
type BriefingOptions struct {
	// Battle is 0 for the first that is pending.
	Battle view.BattleID
	// Side is attacker, defender or both. Empty is the side that the player has taken, or would.
	Side string
	// SealedPage asks for the opponent's three plans while he is still sealed.
	SealedPage bool
}

// Kit is the player's real table.
func (g *Game) Kit() view.Kit { return g.engine.Player.Kit }

// Briefing sets out a pending battle for the player's real table. It changes nothing.
func (g *Game) Briefing(h History, o BriefingOptions) (view.Briefing, error) {
	const rememberedYears = 25
	encounter, err := g.pendingBattle(h, o.Battle)
	if err != nil {
		return view.Briefing{}, err
	}
	annals := g.Annals(h, false)
	past := g.engine.PastOf(encounter)
	if past.Lines, err = annals.Lines(view.Span{From: max(past.Now-rememberedYears*view.TurnsInYear, 0)}); err != nil {
		return view.Briefing{}, err
	}
	s := g.speaker()
	s.say(&past.Why)
	past.Memories = s.lines(past.Memories)
	briefing, err := g.engine.Tabled(encounter, o.Side).Brief(past, o.SealedPage)
	briefing.Stakes = g.engine.Stakes(encounter)
	s.say(&briefing.Stakes)
	return briefing, err
}

// pendingBattle finds a battle that waits, or says what has become of it.
func (g *Game) pendingBattle(h History, id view.BattleID) (*state.Encounter, error) {
	pending := g.engine.Pending()
	if at := slices.IndexFunc(pending, func(e *state.Encounter) bool { return id == 0 || e.Setup.ID == id }); at >= 0 {
		return pending[at], nil
	}
	waiting := "No battle is waiting."
	if len(pending) > 0 {
		var names []string
		for _, e := range pending {
			names = append(names, fmt.Sprintf("%v (%s)", e.Setup.ID, e.Setup.Place))
		}
		waiting = "Waiting now: " + words.List(names) + "."
	}
	if id == 0 {
		return nil, view.Refusal(waiting)
	}
	_, fought, err := h.Battle(id)
	if err != nil {
		return nil, err
	}
	if e := g.engine.Encounter(id); fought || e != nil && e.Result != nil {
		return nil, view.Refusal(fmt.Sprintf("The battle %v already has its result; to change it, undo or rewind. %s", id, waiting))
	}
	return nil, view.Refusal(fmt.Sprintf("The battle %v is not waiting for a result. %s", id, waiting))
}

// ReadForm reads a result form, and checks it against its battle. An error names the file and the line.
func (g *Game) ReadForm(h History, path string) (view.Form, error) {
	written, err := data.ReadResultForm(path)
	if err != nil {
		return view.Form{}, err
	}
	var id view.BattleID
	if id.UnmarshalText([]byte(written.Battle)) != nil || id == 0 {
		return view.Form{}, fmt.Errorf("%s, line %d: %q is not a battle's id, which looks like b41: put it back as it was printed", path, written.Lines["battle"], written.Battle)
	}
	encounter, err := g.pendingBattle(h, id)
	if err != nil {
		return view.Form{}, fmt.Errorf("%s, line %d: %w", path, written.Lines["battle"], err)
	}
	roster, ok := table.Muster(encounter.Setup, written.Scale)
	if !ok {
		return view.Form{}, fmt.Errorf("%s, line %d: the battle %v cannot have that scale: put it back as it was printed", path, written.Lines["scale"], id)
	}
	return roster.Read(path, written)
}
