package chronicle

import (
	"cmp"
	"fmt"
	"slices"
	"sort"

	"triban/campaign/internal/chronicle/internal/story"
	"triban/campaign/internal/state"
	"triban/campaign/view"
)

// Tell gives the chronicle. A span is told in the words that it has in the whole, so history is always read whole.
func (r *Reader) Tell(how view.Telling) (view.Chronicle, error) {
	source, err := r.source(how)
	if err != nil {
		return view.Chronicle{}, err
	}
	return story.Tell(source)
}

// A Register has a page for all that history and the present know of.
type Register = story.Register

// Register reads history for its pages. Now is the world under the same fog.
func (r *Reader) Register(now view.World) (*Register, error) {
	source, err := r.source(view.Telling{})
	if err != nil {
		return nil, err
	}
	return story.NewRegister(source, now)
}

func (r *Reader) source(how view.Telling) (story.Source, error) {
	phrases := r.setting.Scenario.VoicePhrases(string(cmp.Or(how.Voice, view.AnnalistVoice)))
	if phrases == nil {
		return story.Source{}, fmt.Errorf("there is no voice %q: choose %s or %s", how.Voice, view.AnnalistVoice, view.ReportVoice)
	}
	if err := r.readAll(); err != nil {
		return story.Source{}, err
	}
	if how.Side != 0 && r.names.RealmName(how.Side) == "" {
		return story.Source{}, fmt.Errorf("there has been no realm %s in this campaign", how.Side)
	}
	events, side, confided := r.fromSide(r.events, how.Side)
	if how.Span.To > 0 {
		events = events[:sort.Search(len(events), func(i int) bool { return view.DateOf(events[i].Turn).Year > view.DateOf(how.Span.To).Year })]
	}
	return story.Source{
		Title: r.title, Setting: r.setting, Calendar: r.setting.Calendar(), Words: r.words, Titles: r.titles, Names: r.names, Phrases: phrases, From: view.DateOf(how.Span.From).Year,
		Events: events, Side: side, Confided: confided, Action: r.action, ReadAhead: r.readAhead, News: r.news, Entry: r.entry, Weight: weightOf,
		Standings: func(turn []view.Event) []view.Standing { return r.standings(turn, side == nil, confided) },
	}, nil
}

func (r *Reader) readAll() error {
	if r.events == nil {
		events, err := r.history.Events(view.Span{})
		if err != nil {
			return err
		}
		r.events = events
	}
	r.names.ReadAll()
	return r.names.Err()
}

// fromSide narrows events to what both the player and a realm, if one is given, may know. Side are
// the realms from whose side they are then seen, and confided those of them whose secrets are left in.
func (r *Reader) fromSide(events []view.Event, realm view.RealmID) (known []view.Event, side, confided []view.RealmID) {
	own := lineage(events, r.own...)
	if !r.clear {
		events, side = knownTo(events, own), own
	}
	if realm != 0 {
		side = lineage(events, realm)
		events = knownTo(events, side)
	}
	return events, side, state.Filter(side, func(id view.RealmID) bool { return r.clear || slices.Contains(own, id) })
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
