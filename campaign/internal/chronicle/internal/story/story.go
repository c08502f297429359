// Package story tells a campaign's events as history. It reads them once, in
// order, and never looks past the turn in hand, so what it has written of one
// turn stays the same however the campaign goes on.
package story

import (
	"slices"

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

type teller struct {
	Source
	sides
	ledger
	wars
	ages
	chapter chapter
	voice   *phrase.Voice
	page    *page
	turn    turn
	// titles counts the uses of each name of a war, a battle or an age.
	titles map[string]int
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

// A turn is the events in hand.
type turn struct {
	events []view.Event
	// effects gives those of them that each event caused.
	effects map[view.EventID][]*view.Event
	// threads gives the thread in which each is told, or in which its cause is.
	threads map[view.EventID]*thread
	// foretold are those that were told with the battle that led to them.
	foretold map[view.EventID]bool
	winter   bool
}

// Tell writes the chronicle.
func Tell(s Source) (view.Chronicle, error) { return newTeller(s).tell() }

func newTeller(s Source) *teller {
	return &teller{Source: s, sides: sides{Viewpoint: s.Viewpoints[0], ahead: s.Viewpoints[1:], unseen: map[view.RealmID]bool{}},
		ledger: newLedger(s.Names), wars: newWars(), voice: phrase.NewVoice(s.Phrases),
		titles: map[string]int{}, lastTold: map[string]int{}, disputes: map[view.RealmID]*dispute{}}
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

// splitFounding parts the events that set the world up from those of play.
func splitFounding(events []view.Event) (founding, play []view.Event) {
	rules := []view.RuleID{"trade.start", "realm.start", "diplomacy.feud"}
	if len(events) > 0 && events[0].Rule == "crown.dispute" {
		end := 1 + len(raisings(events, &events[0]))
		return events[:end], events[end:]
	}
	end, started := 0, view.RealmID(0)
	for i := 0; i < len(events) && events[i].Turn <= 1; i++ {
		e := &events[i]
		if e.Rule == "realm.start" {
			started = e.Realm
		}
		sworn := e.Cause == 0 && (e.Rule == "federation.formed" || is(e, "federation.terms", "joined"))
		if slices.Contains(rules, e.Rule) || sworn || e.Rule == "character.three" && e.Realm == started {
			end = i + 1
		}
	}
	return events[:end], events[end:]
}

// tellYear tells the first year of some events, and gives back the rest.
func (t *teller) tellYear(events []view.Event) (view.Year, []view.Event) {
	t.year = yearOf(&events[0])
	t.page = &page{Year: view.Year{Year: t.year}, byKey: map[string]*thread{}}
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
	return t.finishPage(), events
}

func (t *teller) tellTurn(events []view.Event) {
	t.turn = turn{events: events, effects: map[view.EventID][]*view.Event{}, threads: map[view.EventID]*thread{}, foretold: map[view.EventID]bool{}}
	t.page.stage = stage(1 + (events[0].Turn-1)%view.TurnsInYear)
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
	"realm.rank":             (*teller).crown,
	"kingdom.formed":         (*teller).crown,
	"kingdom.raider-founder": (*teller).crown,
	"kingdom.city":           (*teller).crown,
	"kingdom.seize-centre":   (*teller).crown,
	"kingdom.falls":          (*teller).crown,
	"kingdom.successor":      (*teller).heir,
	"empire.formed":          (*teller).crown,
	"empire.capital":         (*teller).crown,
	"empire.inherit":         (*teller).inheritance,
	"empire.falls":           (*teller).crown,
	"empire.trade-link":      (*teller).link,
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
	t.turn.winter, t.page.stage = true, winter
}

func yearOf(e *view.Event) int { return view.DateOf(e.Turn).Year }

func count(e *view.Event) int {
	if e == nil || e.Count == nil {
		return 0
	}
	return *e.Count
}

// event finds an event, or gives nil if it is not known.
func (t *teller) event(id view.EventID) *view.Event {
	if at, ok := slices.BinarySearchFunc(t.Events, id, func(e view.Event, id view.EventID) int { return int(e.ID - id) }); ok {
		return &t.Events[at]
	}
	return nil
}

// sequel finds the first event that another led to in this turn, at any remove, and that passes a test.
func (t *teller) sequel(e *view.Event, test func(*view.Event) bool) *view.Event {
	for _, effect := range t.turn.effects[e.ID] {
		if test(effect) {
			return effect
		}
		if found := t.sequel(effect, test); found != nil {
			return found
		}
	}
	return nil
}

// later reports whether anything after an event in this turn passes a test.
func (t *teller) later(e *view.Event, test func(*view.Event) bool) bool {
	for i := len(t.turn.events) - 1; i >= 0 && t.turn.events[i].ID > e.ID; i-- {
		if test(&t.turn.events[i]) {
			return true
		}
	}
	return false
}

func ofRule(rules ...view.RuleID) func(*view.Event) bool {
	return func(e *view.Event) bool { return slices.Contains(rules, e.Rule) }
}

func is(e *view.Event, rule view.RuleID, outcomes ...string) bool {
	return e != nil && e.Rule == rule && (outcomes == nil || slices.Contains(outcomes, e.Outcome))
}
