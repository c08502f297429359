// Package story tells a campaign's events as history. It reads them once, in
// order, and never looks past the turn in hand, so what it has written of one
// turn stays the same however the campaign goes on.
//
// For each event a teller first brings its ledger of realms, people and places up to date, and then
// calls the function that tellers has for the event's rule. That decides whether the event matters, and
// if so has it said in a thread: one matter of the year's annal, such as a war. A sentence is a phrase of
// the voice, filled from a cast of facts. The pages are written afterwards, by a Register, from the ledger.
package story

import (
	"triban/campaign/internal/chronicle/internal/names"
	"triban/campaign/internal/chronicle/internal/phrase"
	"triban/campaign/internal/state"
	"triban/campaign/view"
)

// A Source is all that a teller is told.
type Source struct {
	Title    string
	Setting  *state.Setting
	Calendar view.Calendar
	Words    view.Words
	// Titles are the player's own names for wars and battles.
	Titles  map[view.Ref]string
	Names   *names.Book
	Phrases map[string][]string
	// Fog is true if the rules hide what a realm does not see.
	Fog bool
	// From is the first year to be given.
	From int
	// Events are those that may be known, oldest first.
	Events []view.Event
	// Viewpoints are the sides from which they are told, in order. There is at least one.
	Viewpoints []Viewpoint

	Action func(view.BattleID) (*Action, error)
	// ReadAhead readies many actions sooner than asking for each would.
	ReadAhead func([]view.BattleID) error
	// Entry is an event's own sentence, for the lists of a page.
	Entry     func(*view.Event) string
	Weight    func(*view.Event) view.Weight
	News      func(*view.Event) string
	Standings func(turn []view.Event, all bool, confided []view.RealmID) []view.Standing
}

// A teller goes through history once, and writes as it goes.
type teller struct {
	Source
	sides
	ledger
	wars
	ages
	chapter chapter
	voice   *phrase.Voice
	annal   *annal
	turn    turn
	// nameUses counts the uses of each name of a war, a battle or an age.
	nameUses map[string]int
	// leaguesTold are the federations that the reader has heard of, and ranksWon the crowns that have been made, and by whom.
	leaguesTold map[view.FederationID]bool
	ranksWon    map[rankWon]bool
	passageIDs  map[string]bool
	// lastTold gives the year in which each sort of small affair was last told.
	lastTold map[string]int
	// disputes are the crown wars in progress, and scenario is the outbreak of one with which the campaign began.
	disputes map[view.RealmID]*dispute
	scenario *view.Event
	// ancient is true if the world began with crowns in it.
	ancient bool
	// undated is true on a page, whose sentences give no season.
	undated bool
	err     error
}

// A Reading is all that was learned in telling a chronicle. It can be made into one Register.
type Reading struct{ teller *teller }

// Tell writes the chronicle.
func Tell(s Source) (view.Chronicle, *Reading, error) {
	t := newTeller(s)
	c, err := t.tell()
	return c, &Reading{t}, err
}

func newTeller(s Source) *teller {
	return &teller{Source: s, sides: sides{Viewpoint: s.Viewpoints[0], ahead: s.Viewpoints[1:], unseen: map[view.RealmID]bool{}},
		ledger: newLedger(s.Names), wars: newWars(), voice: phrase.NewVoice(s.Phrases),
		passageIDs: map[string]bool{}, nameUses: map[string]int{}, leaguesTold: map[view.FederationID]bool{}, ranksWon: map[rankWon]bool{},
		lastTold: map[string]int{}, disputes: map[view.RealmID]*dispute{}}
}

func (t *teller) tell() (view.Chronicle, error) {
	founding, events := splitFounding(t.Events)
	for i := range founding {
		t.record(&founding[i])
	}
	c := view.Chronicle{Title: t.text(t.title()), Calendar: t.Calendar, Opening: t.opening(founding)}
	for len(events) > 0 && t.err == nil {
		var year view.Year
		if year, events = t.tellYear(events); year.Year >= t.From && len(year.Passages) > 0 {
			c.Years = append(c.Years, year)
		}
	}
	if t.From > 1 {
		c.Opening = nil
	}
	if len(t.Events) > 0 {
		t.turnTo(t.Events[len(t.Events)-1].ID + 1)
	}
	c.Closing = t.closing()
	return c, t.err
}

// tellYear tells the first year of some events, and gives back the rest.
func (t *teller) tellYear(events []view.Event) (view.Year, []view.Event) {
	t.year = yearOf(&events[0])
	t.annal = &annal{Year: view.Year{Year: t.year}, byKey: map[string]*thread{}, ids: t.passageIDs}
	t.findGreat()
	t.openAge()
	for len(events) > 0 && yearOf(&events[0]) == t.year {
		end := 1
		for end < len(events) && events[end].Turn == events[0].Turn {
			end++
		}
		t.tellTurn(events[:end])
		events = events[end:]
	}
	return t.finishAnnal(), events
}

func (t *teller) tellTurn(events []view.Event) {
	t.turn = turn{events: events, effects: map[view.EventID][]*view.Event{}, threads: map[view.EventID]*thread{}, foretold: map[view.EventID]bool{}}
	t.annal.stage = stage(1 + (events[0].Turn-1)%view.TurnsInYear)
	for i := range events {
		if e := &events[i]; e.Cause != 0 {
			t.turn.effects[e.Cause] = append(t.turn.effects[e.Cause], e)
		}
	}
	for i := range events {
		e := &events[i]
		if th := t.turn.threads[e.Cause]; th != nil {
			t.turn.threads[e.ID] = th
		}
		t.changeSides(e)
		t.record(e)
		if e.Rule == "battle.result" {
			t.noteFight(e)
		}
		if t.noteThrow(e); ofDispute(e) {
			t.crownWar(e)
		} else if tell := tellers[e.Rule]; tell != nil {
			tell(t, e)
		}
	}
	t.closeWars()
	t.reckon()
}

// tellers has what tells each rule's events. The rest do not matter to history.
var tellers = map[view.RuleID]func(*teller, *view.Event){
	"time.turn":              (*teller).winter,
	view.PenRule:             (*teller).pen,
	"time.end":               (*teller).fate,
	"diplomacy.war":          (*teller).warOrPeace,
	"diplomacy.score":        (*teller).treaty,
	"federation.formed":      (*teller).league,
	"federation.terms":       (*teller).league,
	"army.march":             (*teller).march,
	"battle.offer":           (*teller).refusal,
	"battle.result":          (*teller).battle,
	"raid.stakes":            (*teller).sack,
	"war.siege":              (*teller).siege,
	"war.homage":             (*teller).homage,
	"war.conquest":           (*teller).conquest,
	"conquest.characters":    (*teller).annexation,
	"unrest.revolt":          (*teller).revolt,
	"unrest.grows":           (*teller).plot,
	"realm.rank":             (*teller).rankChange,
	"kingdom.formed":         (*teller).rankChange,
	"kingdom.raider-founder": (*teller).rankChange,
	"kingdom.city":           (*teller).rankChange,
	"kingdom.seize-centre":   (*teller).rankChange,
	"kingdom.falls":          (*teller).rankChange,
	"kingdom.successor":      (*teller).heir,
	"empire.formed":          (*teller).rankChange,
	"empire.capital":         (*teller).rankChange,
	"empire.inherit":         (*teller).inheritance,
	"empire.falls":           (*teller).rankChange,
	"empire.trade-link":      (*teller).tradeLink,
	"trade.spend":            (*teller).works,
	"trade.routes":           (*teller).works,
	"character.death":        (*teller).death,
	"character.succession":   (*teller).succession,
	"news.event":             (*teller).news,
}

func (t *teller) winter(e *view.Event) {
	t.closeWars()
	for _, f := range t.open {
		t.tellStalemate(f.war, e)
	}
	t.turn.winter, t.annal.stage = true, winter
}
