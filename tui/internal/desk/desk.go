// Package desk is the campaign screen: the map, the orders, and the questions
// that a campaign puts to the player.
package desk

import (
	"cmp"
	"slices"
	"time"

	"triban/campaign/view"
	"triban/tui/internal/atlas"
	"triban/tui/internal/describe"
	"triban/tui/internal/history"
	"triban/tui/internal/session"
	"triban/tui/internal/ui"
)

// Presenters open the screen for a kind of prompt. A kind with none is shown as a plain question.
type Presenters map[view.PromptKind]func(*session.Session)

type desk struct {
	app        *ui.App
	s          *session.Session
	presenters Presenters
	atlas      atlas.Atlas
	tutor      tutor
	headlines  []view.Line
	// chosen is the index of the character whose order is next.
	chosen  int
	retinue retinue
	// heeded is the snapshot that came of taking all the advice, or a plan.
	heeded *session.Snapshot
	// running is true while turns follow one another unasked, and due when the next may start.
	running, due bool
	// runningFrom is the kind of prompt that running answers. Any other stops it.
	runningFrom view.PromptKind
	pace        int
	// agenda is what will be shown, in order, whenever the desk has the keys.
	agenda []func()
	// unasked is true when the prompt has still to be presented, after the agenda.
	unasked bool
	// heard is the last event that the player has had the chance to read, and
	// faced the battles that were put to the player and are not yet reported.
	heard view.EventID
	faced []view.BattleID
}

// paces are the pauses between an umpire's turns.
var paces = []struct {
	name  string
	pause time.Duration
}{{"steady", 700 * time.Millisecond}, {"fast", 60 * time.Millisecond}, {"slow", 2 * time.Second}}

// takenInAtAGlance is the most Tribans of a world that an umpire first sees whole.
const takenInAtAGlance = 50

// Open shows a campaign. Leaving the screen closes the session.
func Open(s *session.Session, presenters Presenters) {
	d := &desk{app: s.App, s: s, presenters: presenters, heard: alreadyHeard(s.Snapshot)}
	s.Changed, s.Return = d.changed, func() { d.app.BackTo(d) }
	s.Visit = d.atlas.Visit
	d.refresh()
	d.atlas.Visit(cmp.Or(d.home(), s.ByMight()[0].Capital))
	if d.home() != 0 || len(s.World.Tribans) > takenInAtAGlance {
		d.atlas.Approach()
	}
	if s.CrownOnly() {
		d.atlas.Survey()
	}
	d.chooseIdle()
	d.tutor.load(d.app)
	d.app.Push(d)
	if s.World.Turn > 0 {
		history.OpenRecap(s)
	}
	if s.ReadOnly != nil {
		d.app.Fail("This campaign can only be read", s.ReadOnly)
	} else {
		d.unasked = true
	}
}

// home is the chosen stack's area, the player's capital, an exile's homeland, or 0 for an umpire.
func (d *desk) home() view.TribanID {
	if stacks := d.stacks(); len(stacks) > 0 && (d.plotting() || d.s.CrownOnly()) {
		return stacks[d.chosenStack()].Chief().At
	}
	if exile := d.s.World.Exile; exile != nil && len(exile.Homeland) > 0 {
		return exile.Homeland[0]
	}
	return d.s.Ruled().Capital
}

func (d *desk) refresh() {
	d.atlas.Show(d.s.Land, d.s.World)
	d.headlines = history.Headlines(d.s.News)
}

// alreadyHeard is the last event of a campaign that is being opened, leaving out a half-played turn's.
func alreadyHeard(s *session.Snapshot) view.EventID {
	if at := slices.IndexFunc(s.News, func(l view.Line) bool { return l.Turn > s.World.Turn }); at >= 0 && !s.BetweenTurns() {
		return lastEvent(s.News[:at])
	}
	return lastEvent(s.News)
}

func lastEvent(lines []view.Line) view.EventID {
	if len(lines) == 0 {
		return 0
	}
	return lines[len(lines)-1].ID
}

func (d *desk) Leave() {
	// Every action was committed as it was taken, so a failure to close loses nothing.
	_ = d.s.Close()
}

// Attend brings up what has been waiting, or else plays the next turn.
func (d *desk) Attend() {
	free := func() bool { return !d.s.Busy() && !d.s.Looking() && d.app.Top() == ui.Screen(d) }
	for free() && len(d.agenda) > 0 {
		next := d.agenda[0]
		d.agenda = d.agenda[1:]
		next()
	}
	if free() && d.unasked {
		d.present()
	}
	if free() && d.running && d.due {
		d.due = false
		d.s.Play(view.Action{Option: d.onward()})
	}
}

// onward is the option that plays a turn with no more asked of the player.
func (d *desk) onward() string {
	if d.offers(view.PlayOn) {
		return view.PlayOn
	}
	return view.EndTurn
}

func (d *desk) offers(option string) bool {
	o, ok := d.s.Prompt.Option(option)
	return ok && o.Barred == ""
}

func (d *desk) umpiring() bool {
	return d.s.Prompt.Kind == view.AskWatch && len(d.s.World.Players) == 0
}

func (d *desk) changed(before *session.Snapshot, change view.Change) {
	now := d.s.Snapshot
	if now == before {
		d.running = false
		return
	}
	d.refresh()
	d.tutor.advance(d, change.TurnEnded)
	if now.Prompt.Kind == view.AskMove && before.Prompt.Kind == view.AskMove && now.Prompt.Battle == before.Prompt.Battle {
		d.unasked = false
		return
	}
	if now.SameQuestion(before) && len(change.Events) == 0 {
		d.chosen = min(d.chosen, max(len(now.Ruled().Characters)-1, 0))
		return
	}
	d.chosen, d.retinue.chosen, d.heard = 0, 0, min(d.heard, lastEvent(now.News))
	d.chooseIdle()
	if now.Ruled().ID != before.Ruled().ID || change.TurnEnded && !d.running {
		d.atlas.Visit(d.home())
	}
	if before.Ruled().ID == 0 && now.Ruled().ID != 0 {
		d.atlas.Approach()
	}
	reckoned := change.TurnEnded && now.World.Turn%view.TurnsToReckoning == 0 && !before.CrownOnly()
	d.runOn(change, reckoned)
	d.setAgenda(before, change, reckoned)
}

// runOn stops playing on if something needs the player, and otherwise sets the time of the next turn.
func (d *desk) runOn(change view.Change, reckoned bool) {
	if !d.running {
		return
	}
	if d.s.Prompt.Kind != d.runningFrom || !d.umpiring() && (change.Needs != "" || reckoned) {
		d.running = false
		d.app.Say(change.Needs)
		return
	}
	pause, asked := paces[1].pause, d.s.Snapshot
	if d.umpiring() {
		pause = paces[d.pace].pause
	}
	d.app.After(pause, func() { d.due = d.due || d.s.Snapshot == asked && !d.s.Busy() })
}

func (d *desk) setAgenda(before *session.Snapshot, change view.Change, reckoned bool) {
	if before.Prompt.Battle != 0 {
		d.faced = append(d.faced, before.Prompt.Battle)
	}
	for _, battle := range change.Battles {
		if id := battle.Setup.ID; slices.Contains(d.faced, id) {
			d.agenda = append(d.agenda, func() { history.OpenBattle(d.s, id) })
		}
	}
	if change.TurnEnded {
		d.faced = nil
		if !d.running {
			d.agenda = append(d.agenda, d.announce, func() { d.herald(before) })
		}
		if reckoned && !d.running {
			d.agenda = append(d.agenda, func() { history.OpenReckoning(d.s, d.s.World.Turn) })
		}
	}
	d.unasked = true
}

// announce stops the player for the turn's news only if it touches them.
func (d *desk) announce() {
	fresh := slices.DeleteFunc(slices.Clone(d.s.News), func(l view.Line) bool { return l.ID <= d.heard || l.Turn != d.s.World.Turn })
	d.heard = max(d.heard, lastEvent(fresh))
	if slices.ContainsFunc(fresh, func(l view.Line) bool { return l.Own && l.Weight >= view.Notable }) {
		history.Announce(d.s, fresh)
	}
}

// present opens the prompt, unless it is one that the desk itself answers.
func (d *desk) present() {
	p := d.s.Prompt
	if d.unasked = false; d.s.BetweenTurns() {
		return
	}
	d.atlas.Visit(p.Triban)
	if open, ok := d.presenters[p.Kind]; ok {
		open(d.s)
	} else if p.Kind == view.AskOver {
		d.openEnding()
	} else {
		d.openQuestion()
	}
}

// chooseIdle moves on to the next character who has no order, if there is one.
func (d *desk) chooseIdle() {
	if d.plotting() {
		d.chooseIdleStack()
		return
	}
	court := d.s.Ruled().Characters
	for i := range court {
		if at := (d.chosen + i) % len(court); describe.Idle(&court[at]) {
			d.chosen = at
			return
		}
	}
}
