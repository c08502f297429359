// Package chronicle puts history into words, as far as the player may know it:
// a line for each event, and the whole campaign as a chronicle.
package chronicle

import (
	"slices"

	"triban/campaign/internal/chronicle/internal/names"
	"triban/campaign/internal/chronicle/internal/story"
	"triban/campaign/internal/state"
	"triban/campaign/internal/words"
	"triban/campaign/view"
)

// History is campaign.History.
type History interface {
	Events(view.Span) ([]view.Event, error)
	Event(view.EventID) (view.Event, bool, error)
	Entries() ([]view.Entry, error)
	Battle(view.BattleID) (view.BattleRecord, bool, error)
}

// A Reader reads a history through the player's fog.
type Reader struct {
	history History
	moments func(view.BattleRecord) []view.Moment
	setting *state.Setting
	names   *names.Book
	title   string
	titles  map[view.Ref]string
	words   view.Words
	// events holds every event, once they have been read, and actions each battle that has been.
	events  []view.Event
	actions map[view.BattleID]*story.Action
	// reading is the last that would serve for the pages, until they take it.
	reading *story.Reading
	// own are the player's realms, and clear is true when there is no fog.
	own   []view.RealmID
	clear bool
	// foggy is true if the rules have fog, whoever reads.
	foggy bool
	// stints are the sides that the player has had.
	stints []state.Stint
	// leads and confides report whether a faction is the player's, and whether its secrets may be shown.
	leads, confides func(view.FactionID) bool
}

// NewReader reads the history that led to a state. With all, or for an umpire, the fog is lifted.
// Moments finds the turning points of a battle.
func NewReader(s *state.State, h History, all bool, moments func(view.BattleRecord) []view.Moment) *Reader {
	own := s.Side()
	return &Reader{history: h, moments: moments, setting: s.Setting(), names: names.Open(s, h.Entries), title: s.Player.Campaign, titles: s.Titles, words: s.Words(), own: own, stints: stintsOf(s, all), clear: all || len(own) == 0, foggy: s.Rules.Fog.Enabled,
		actions: map[view.BattleID]*story.Action{}, leads: s.Leads, confides: func(id view.FactionID) bool { return all || s.InCounsel(id) }}
}

func (r *Reader) knows(e *view.Event) bool {
	if e.Faction != 0 && !e.Public {
		return r.confides(e.Faction)
	}
	return r.clear || e.KnownTo(r.own...) || e.KnownTo(r.sideAt(e)...)
}

// owns reports whether a realm is the player's, or was at the time of an event.
func (r *Reader) owns(e *view.Event, id view.RealmID) bool {
	return slices.Contains(r.own, id) || slices.Contains(r.sideAt(e), id)
}

// Lines gives the known events of a span, with their words.
func (r *Reader) Lines(span view.Span) ([]view.Line, error) {
	events, err := r.history.Events(span)
	if err != nil {
		return nil, err
	}
	var lines []view.Line
	known := make(map[view.EventID]bool, len(events))
	for i := range events {
		if known[events[i].ID] = r.knows(&events[i]); known[events[i].ID] {
			line, err := r.line(events[i], known)
			if err != nil {
				return nil, err
			}
			lines = append(lines, line)
		}
	}
	return lines, nil
}

// Line gives one event, if it is known.
func (r *Reader) Line(id view.EventID) (view.Line, bool, error) {
	event, ok, err := r.history.Event(id)
	if err != nil || !ok || !r.knows(&event) {
		return view.Line{}, false, err
	}
	line, err := r.line(event, map[view.EventID]bool{})
	return line, err == nil, err
}

func (r *Reader) line(event view.Event, known map[view.EventID]bool) (view.Line, error) {
	if err := r.fog(&event, known); err != nil {
		return view.Line{}, err
	}
	line := view.Line{Event: event, Why: r.words.SayOf(event.Rule, words.Why(event.Reason, r.names)), Own: r.owns(&event, event.Realm) || r.owns(&event, event.Other) || r.leads(event.Faction) || r.leads(event.Rival)}
	line.Text, line.Weight, _ = r.sentence(&event)
	return line, r.names.Err()
}

// fog strikes from a known event what the player cannot know of it.
func (r *Reader) fog(e *view.Event, known map[view.EventID]bool) (err error) {
	if e.Faction != 0 && !r.confides(e.Faction) {
		e.Reason = nil
	}
	if r.clear {
		return nil
	}
	e.Known = state.Filter(e.Known, func(id view.RealmID) bool { return r.owns(e, id) })
	if e.Cause, err = r.ifKnown(e.Cause, known); err != nil || e.Reason == nil {
		return err
	}
	if !r.owns(e, e.Realm) {
		e.Reason = nil
		return nil
	}
	e.Reason = new(*e.Reason)
	e.Reason.Cause, err = r.ifKnown(e.Reason.Cause, known)
	return err
}

// ifKnown gives back the id of a known event, and otherwise 0. Known holds those looked up already.
func (r *Reader) ifKnown(id view.EventID, known map[view.EventID]bool) (view.EventID, error) {
	if _, seen := known[id]; !seen && id != 0 {
		event, ok, err := r.history.Event(id)
		if err != nil {
			return 0, err
		}
		known[id] = ok && r.knows(&event)
	}
	if known[id] {
		return id, nil
	}
	return 0, nil
}

// Battle gives a finished battle whose result is known.
func (r *Reader) Battle(id view.BattleID) (view.BattleRecord, bool, error) {
	record, ok, err := r.history.Battle(id)
	if err != nil || !ok || r.clear {
		return record, ok, err
	}
	if result, err := r.ifKnown(record.Event, map[view.EventID]bool{}); result == 0 {
		return view.BattleRecord{}, false, err
	}
	return record, true, nil
}
