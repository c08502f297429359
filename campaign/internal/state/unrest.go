package state

import "triban/campaign/view"

// Seated reports whether a Triban is a capital of the ruler's own, where unrest is always 0.
func (r *Realm) Seated(id view.TribanID) bool { return id == r.Capital() || id == r.Lands[0].Capital }

// Outlook gives the winter's changes to the unrest of one of a realm's own Tribans (unrest.grows).
func Outlook(p Public, r *Realm, t *Triban) []view.Modifier {
	if r.Seated(t.ID) {
		return nil
	}
	rules := p.Numbers().Unrest
	outlook := []view.Modifier{{Name: "time", Value: -rules.Calming}}
	rise := func(name string, applies bool) {
		if applies {
			outlook = append(outlook, view.Modifier{Name: name, Value: rules.Grievance})
		}
	}
	far := true
	for id := range p.Around(t.ID, rules.Far-1, nil) {
		far = far && id != r.Capital()
	}
	rise("blight", t.Blight > 0)
	rise("far from the capital", far)
	rise("foreign rule", t.Taken > 0 && p.YearsSince(t.Taken) < rules.ForeignYears)
	rise("a battle lost", r.Counsel.Defeated > 0 && view.DateOf(r.Counsel.Defeated).Year == p.Date().Year)
	rise("too few hands", r.Size() > rules.Span*len(r.Characters))
	return outlook
}

// Sum adds up modifiers.
func Sum(modifiers []view.Modifier) int {
	total := 0
	for _, m := range modifiers {
		total += m.Value
	}
	return total
}

// Cowed reports whether a Triban was taken this year, and so cannot rise this winter (unrest.revolt).
func Cowed(p Public, t *Triban) bool {
	return t.Taken > 0 && view.DateOf(t.Taken).Year == p.Date().Year
}

// RevoltChance is the percent chance that a Triban with so much unrest rises (unrest.revolt).
func RevoltChance(p Public, unrest int) int {
	rules, rises := p.Numbers().Unrest, 0
	for throw := range 36 {
		if throw/6+throw%6+2+rules.RevoltBonus < min(unrest, rules.Most) {
			rises++
		}
	}
	return (rises*100 + 18) / 36
}
