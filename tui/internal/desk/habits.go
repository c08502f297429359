package desk

import (
	"fmt"
	"slices"
	"strconv"

	"triban/campaign/view"
	"triban/tui/internal/session"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

// habits is the dialog of standing choices: which battles are put to the player.
type habits struct {
	ui.List
	s *session.Session
	// turns has, for each row that can be changed, how to change it by a step.
	turns  map[int]func(step int)
	listed *session.Snapshot
}

func habitsKey(s *session.Session) ui.Key {
	return ui.Key{Press: "B", Help: "Battle habits: which battles you are asked about", Do: s.Ready(func() {
		h := &habits{s: s}
		h.Attend()
		s.App.Open(h)
	})}
}

// Attend lists the choices again once one has been saved.
func (h *habits) Attend() {
	if h.listed == h.s.Snapshot {
		return
	}
	h.listed, h.turns = h.s.Snapshot, map[int]func(int){}
	now := h.s.World.Habits
	items := []ui.Item{ui.Title("Leave to the computer")}
	add := func(label text.Line, value string, turn func(step int)) {
		h.turns[len(items)] = func(step int) { h.s.Ready(func() { turn(step) })() }
		choose := h.turns[len(items)]
		items = append(items, ui.Item{Line: label, Right: ui.Dial(value), Clip: true, Choose: func() { choose(1) }})
	}
	add(text.Line{text.Plain("Small battles")}, smallWords(now.Small), func(step int) { h.set("small", stepped(smallSides, h.s.World.Habits.Small, step)) })
	add(text.Line{text.Plain("Lopsided battles")}, lopsidedWords(now.Lopsided), func(step int) { h.set("lopsided", stepped(lopsidedOdds, h.s.World.Habits.Lopsided, step)) })
	add(text.Line{text.Plain("Raids")}, text.Either(now.Raids, "none", "all"), func(int) { h.set("raids", text.Either(h.s.World.Habits.Raids, "no", "yes")) })
	items = append(items, ui.Item{}, ui.Words(text.Heading("Follow other realms "), text.Dim("to be asked about their battles too")))
	add(text.Line{text.Plain("Every realm")}, text.Either(h.followsAll(), "yes", "no"), func(int) { h.follow("all", !h.followsAll()) })
	for _, realm := range h.s.ByMight() {
		if !h.s.Owns(realm.ID) {
			add(text.Line{text.Swatch(realm.Colour), text.Plain(realm.Title)}, text.Either(h.follows(realm.ID), "yes", "no"),
				func(int) { h.follow(realm.ID.String(), !h.follows(realm.ID)) })
		}
	}
	h.Set(items...)
}

// The values that the dialog steps through.
var (
	smallSides   = []int{0, 2, 3, 4, 5, 6, 8, 10}
	lopsidedOdds = []int{0, 125, 150, 200, 300}
)

// stepped gives the value after or before one, which need not be among them.
func stepped(values []int, now, step int) string {
	at, found := slices.BinarySearch(values, now)
	if !found && step > 0 {
		step--
	}
	return strconv.Itoa(values[ui.Turn(at, step, len(values))])
}

func smallWords(units int) string {
	return text.Either(units <= 1, "none", fmt.Sprintf("under %d units a side", units))
}

func lopsidedWords(percent int) string {
	return text.Either(percent == 0, "none", fmt.Sprintf("%g to 1 or more", float64(percent)/100))
}

func (h *habits) follows(id view.RealmID) bool { return slices.Contains(h.s.World.Followed, id) }

func (h *habits) followsAll() bool {
	return len(h.s.World.Followed) > 0 && !slices.ContainsFunc(h.s.ByMight(), func(r *view.Realm) bool { return !h.s.Owns(r.ID) && !h.follows(r.ID) })
}

func (h *habits) set(name, value string) {
	h.s.Draft(view.Action{Option: view.SetHabits, Args: map[string]string{name: value}}, nil)
}

func (h *habits) follow(realm string, on bool) {
	h.s.Draft(view.Action{Option: view.Follow, Args: map[string]string{"realm": realm, "follow": text.Either(on, "yes", "no")}}, nil)
}

func (h *habits) Draw(f ui.Frame) { h.DrawWindow(f, "Battle habits") }

func (h *habits) Keys() []ui.Key {
	return append(h.List.Keys("change"),
		ui.Key{Press: "right space", Do: func() { h.turns[h.Cursor()](1) }},
		ui.Key{Press: "left", Help: "Change it the other way", Do: func() { h.turns[h.Cursor()](-1) }},
		h.s.App.BackKey())
}
