package rules

import (
	"slices"

	"triban/campaign/internal/sight"
	"triban/campaign/internal/state"
	"triban/campaign/view"
)

// An audience is who learns of an event (fog.reports).
type audience int

const (
	// secret is known to the realm that acts.
	secret audience = iota
	// factional is known only to the faction that acts.
	factional
	// parties is known to it and to the realm acted on.
	parties
	// local is known to them, and to all who see the place.
	local
	public
)

// log records an event, and gives its id.
func (e *Engine) log(to audience, event view.Event) view.EventID {
	e.Last.Event++
	event.ID, event.Turn = e.Last.Event, e.Now()
	known := append([]view.RealmID{event.Realm}, event.Known...)
	if to >= parties {
		known = append(known, event.Other)
	}
	if to == local {
		known = append(known, sight.Witnesses(e.State, event.Triban)...)
		if e.Exile != nil && slices.Contains(e.Exile.Homeland, event.Triban) {
			known = append(known, e.Exile.Realm)
		}
	}
	slices.Sort(known)
	event.Known = state.Without(slices.Compact(known), 0)
	if to == factional {
		event.Known = nil
	}
	if to == public || to == local && !e.Rules.Fog.Enabled {
		event.Public, event.Known = true, nil
	}
	e.change.Events = append(e.change.Events, event)
	e.raiseAlarm(&event)
	e.hand.Mark(int(event.ID))
	return event.ID
}

func (e *Engine) introduce(entry view.Entry) {
	entry.Turn = e.Now()
	e.change.Entries = append(e.change.Entries, entry)
}

// An alarm is an event at which playing on should stop.
type alarm struct {
	rule view.RuleID
	// outcomes narrows it, if there are any.
	outcomes []string
	// great is true when it is worth an umpire's notice too.
	great bool
	words string
}

// alarms are in rising order of importance.
var alarms = []alarm{
	{"time.five-years", nil, true, "The five-year reckoning has come."},
	{"character.succession", []string{"ruler"}, false, "There is a new ruler."},
	{"diplomacy.war", []string{"declared", "treachery", "joined", "drifted"}, false, "A war has begun."},
	{"battle.offer", []string{"withdrew", "sheltered"}, false, "Armies have met."},
	{"battle.result", nil, false, "There has been fighting."},
	{"war.siege", []string{"laid"}, false, "A siege has been laid."},
	{"army.march", []string{"horde"}, false, "An army has come from beyond the map."},
	{"unrest.revolt", []string{"revolt"}, false, "There has been a revolt."},
	{"war.conquest", nil, false, "A Triban has changed hands."},
	{"crown.battle", []string{"overwhelmed"}, false, "There has been fighting."},
	{"crown.heirs", nil, false, "An heir has changed hands, or died."},
	{"crown.coronation", nil, true, "A king has been crowned."},
	{"crown.dispute", []string{"disputed"}, true, "A succession is disputed."},
	{"crown.victory", nil, true, "A crown war has ended."},
	{"kingdom.formed", nil, true, "A kingdom has been founded."},
	{"empire.formed", nil, true, "An empire has been founded."},
	{"empire.falls", nil, true, "An empire has fallen."},
	{"time.end", []string{"exile", "restored", "won", "elapsed"}, true, "The campaign has come to a turning point."},
}

func (e *Engine) raiseAlarm(event *view.Event) {
	at := slices.IndexFunc(alarms, func(a alarm) bool {
		return a.rule == event.Rule && (a.outcomes == nil || slices.Contains(a.outcomes, event.Outcome))
	})
	if at < 0 {
		return
	}
	watching := alarms[at].great && (len(e.Player.Seats) == 0 || event.Realm == 0)
	if watching || e.Played(event.Realm) || e.Played(event.Other) || e.Leads(event.Faction) || e.Leads(event.Rival) {
		if at > slices.IndexFunc(alarms, func(a alarm) bool { return a.words == e.change.Needs }) {
			e.change.Needs = alarms[at].words
		}
	}
}
