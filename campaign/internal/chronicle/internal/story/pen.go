package story

import "triban/campaign/view"

// pen tells of land that the umpire moved. History has the change, and no cause for it.
func (t *teller) pen(e *view.Event) {
	if e.Outcome == "given" || e.Outcome == "freed" {
		t.say(t.join(e, t.thread("crown", e.Realm)), e, t.castOf(e).with(cast{"foreign": t.foreign(e)}), "pen."+e.Outcome)
	}
}
