package chronicle

import "triban/campaign/view"

// Sentence gives an event's words, and whether it had a phrase and every fact for it.
func (r *Reader) Sentence(e view.Event) (string, bool) {
	text, _, whole := r.sentence(&e)
	return text, whole
}
