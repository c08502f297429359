package chronicle

import (
	"cmp"
	"fmt"
	"slices"

	"triban/campaign/internal/chronicle/internal/story"
	"triban/campaign/view"
	"triban/data"
)

// Tell gives the chronicle. A span is told in the words that it has in the whole, so history is always read from its start.
func (r *Reader) Tell(how view.Telling) (view.Chronicle, error) {
	phrases := data.VoicePhrases(string(cmp.Or(how.Voice, view.AnnalistVoice)))
	if phrases == nil {
		return view.Chronicle{}, fmt.Errorf("there is no voice %q: choose %s or %s", how.Voice, view.AnnalistVoice, view.ReportVoice)
	}
	var span view.Span
	if how.Span.To > 0 {
		span.To = view.DateOf(how.Span.To).Year * view.TurnsInYear
	}
	events, err := r.history.Events(span)
	if r.names.ReadAll(); cmp.Or(err, r.names.Err()) != nil {
		return view.Chronicle{}, cmp.Or(err, r.names.Err())
	}
	var side []view.RealmID
	if !r.clear {
		side = lineage(events, r.own...)
		events = knownTo(events, side)
	}
	if how.Side != 0 {
		if r.names.RealmName(how.Side) == "" {
			return view.Chronicle{}, fmt.Errorf("there has been no realm %s in this campaign", how.Side)
		}
		side = lineage(events, how.Side)
		events = knownTo(events, side)
	}
	confided := slices.DeleteFunc(slices.Clone(side), func(id view.RealmID) bool { return !r.clear && !slices.Contains(lineage(events, r.own...), id) })
	return story.Tell(story.Source{
		Title: r.title, Setting: r.setting, Names: r.names, Phrases: phrases, From: view.DateOf(how.Span.From).Year,
		Events: events, Side: side, Confided: confided, Battle: r.history.Battle, News: r.news,
		Standings: func(turn []view.Event) []view.Standing { return r.standings(turn, side == nil, confided) },
	})
}

// lineage gives some realms, and those whose exiled heirs founded them.
func lineage(events []view.Event, realms ...view.RealmID) []view.RealmID {
	realms = slices.Clone(realms)
	for i := range slices.Backward(events) {
		if e := &events[i]; e.Rule == "time.end" && e.Outcome == "restored" && slices.Contains(realms, e.Realm) {
			realms = append(realms, e.Other)
		}
	}
	return realms
}

// knownTo keeps the events that some realms learned of, with the reasons of theirs alone.
func knownTo(events []view.Event, realms []view.RealmID) []view.Event {
	var known []view.Event
	for _, e := range events {
		if !slices.Contains(realms, e.Realm) {
			e.Reason = nil
		}
		if e.KnownTo(realms...) {
			known = append(known, e)
		}
	}
	return known
}
