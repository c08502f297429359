package story

import "triban/campaign/view"

// noteThrow keeps an event's dice for the margin, if the voice puts them there.
func (t *teller) noteThrow(e *view.Event) {
	if key := "dice." + string(e.Rule); len(e.Rolls) > 0 && t.Phrases[key] != nil {
		throws := &t.annal.throws
		again := len(throws.events) > 0 && t.event(throws.events[len(throws.events)-1]).Rule == e.Rule
		if item := t.wording(e, t.castOf(e).with(cast{"outcome": e.Outcome, "need": e.Need, "again": again}), key); item != "" {
			throws.items, throws.events = append(throws.items, item), append(throws.events, e.ID)
		}
	}
}

// tellDice puts the year's throws in its margin.
func (t *teller) tellDice() {
	if throws := &t.annal.throws; len(throws.items) > 0 {
		th := t.thread("dice", 0)
		if th.last, throws.key = true, "dice"; t.tellList(th, throws, cast{}) {
			th.passages[0].Aside = true
		}
	}
}
