package state

import (
	"cmp"

	"triban/campaign/view"
)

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
	rise("blight", t.Blight > 0)
	rise("far from the capital", !within(p, t.ID, r.Capital(), Far(p)-1))
	rise("foreign rule", t.Taken > 0 && p.YearsSince(t.Taken) < rules.ForeignYears)
	rise("a year of defeat", r.Counsel.Fortune < 0)
	rise("too few hands", r.Size()*scale(p) > rules.Span*len(r.Characters)*p.TribanCount())
	rise("no rival to fear", 100*r.Size() > rules.Supreme*p.TribanCount())
	return outlook
}

// scale is the size of map for which distance and hands are stated. Both grow with the map, so that
// a realm can hold a like share of any.
func scale(p Public) int { return cmp.Or(p.Numbers().Unrest.Scale, p.TribanCount()) }

// Far is how many steps from the capital unrest rises on this map: the stated number, by the root of its size, to the nearest.
func Far(p Public) int {
	stated, far := p.Numbers().Unrest.Far, 1
	for (2*far+1)*(2*far+1)*scale(p) <= 4*stated*stated*p.TribanCount() {
		far++
	}
	return far
}

func within(p Public, from, to view.TribanID, steps int) bool {
	for id := range p.Around(from, steps, nil) {
		if id == to {
			return true
		}
	}
	return false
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
