package story

import (
	"cmp"
	"slices"

	"triban/campaign/view"
)

// A turn is the events in hand.
type turn struct {
	events []view.Event
	// effects gives those of them that each event caused.
	effects map[view.EventID][]*view.Event
	// threads gives the thread in which each is told, or in which its cause is.
	threads map[view.EventID]*thread
	// foretold are those that were told with the battle that led to them.
	foretold map[view.EventID]bool
	winter   bool
}

// event finds an event, or gives nil if it is not known.
func (t *teller) event(id view.EventID) *view.Event {
	if at, ok := slices.BinarySearchFunc(t.Events, id, func(e view.Event, id view.EventID) int { return int(e.ID - id) }); ok {
		return &t.Events[at]
	}
	return nil
}

// sequel finds the first event that another led to in this turn, at any remove, and that passes a test.
func (t *teller) sequel(e *view.Event, test func(*view.Event) bool) *view.Event {
	for _, effect := range t.turn.effects[e.ID] {
		if test(effect) {
			return effect
		}
		if found := t.sequel(effect, test); found != nil {
			return found
		}
	}
	return nil
}

// sequels gives all that an event led to in this turn, at any remove, and that passes a test.
func (t *teller) sequels(e *view.Event, test func(*view.Event) bool) (found []*view.Event) {
	for _, effect := range t.turn.effects[e.ID] {
		if test(effect) {
			found = append(found, effect)
		}
		found = append(found, t.sequels(effect, test)...)
	}
	return found
}

// later reports whether anything after an event in this turn passes a test.
func (t *teller) later(e *view.Event, test func(*view.Event) bool) bool {
	for i := len(t.turn.events) - 1; i >= 0 && t.turn.events[i].ID > e.ID; i-- {
		if test(&t.turn.events[i]) {
			return true
		}
	}
	return false
}

func ofRule(rules ...view.RuleID) func(*view.Event) bool {
	return func(e *view.Event) bool { return slices.Contains(rules, e.Rule) }
}

func is(e *view.Event, rule view.RuleID, outcomes ...string) bool {
	return e != nil && e.Rule == rule && (outcomes == nil || slices.Contains(outcomes, e.Outcome))
}

func yearOf(e *view.Event) int { return view.DateOf(e.Turn).Year }

func count(e *view.Event) int {
	if e == nil || e.Count == nil {
		return 0
	}
	return *e.Count
}

// turnOf is 0 for no event.
func turnOf(e *view.Event) int { return cmp.Or(e, &view.Event{}).Turn }

func points(e *view.Event, side int) int {
	if side >= len(e.Points) {
		return 0
	}
	return e.Points[side]
}

// fatal reports whether an event is the death of its character.
func fatal(e *view.Event) bool {
	return is(e, "character.death", "battle", "age", "plague", "mishap", "executed", "sudden") || is(e, "crown.battle", "slain", "executed") ||
		is(e, "crown.heirs", "slain", "executed", "plague") || is(e, "crown.events", "plague-death")
}

func subjection(e *view.Event) bool {
	return e.Rule == "empire.formed" || is(e, "realm.rank", "subject")
}

// momentous reports whether an event is of the greatest weight.
func (t *teller) momentous(e *view.Event) bool { return t.Weight(e) == view.Great }
