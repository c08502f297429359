package chronicle_test

import (
	"errors"
	"maps"
	"reflect"
	"sync"
	"testing"

	"triban/campaign/view"
)

// A tally counts battles, from any goroutine.
type tally struct {
	sync.Mutex
	times map[view.BattleID]int
}

func (t *tally) add(id view.BattleID) {
	t.Lock()
	defer t.Unlock()
	t.times[id]++
}

// A watched history counts the readings of its battles, and cannot read one of them.
type watched struct {
	*played
	read    tally
	damaged view.BattleID
}

var errDamaged = errors.New("damaged")

func watch(p *played, damaged view.BattleID) *watched {
	return &watched{played: p, read: tally{times: map[view.BattleID]int{}}, damaged: damaged}
}

func (w *watched) Battle(id view.BattleID) (view.BattleRecord, bool, error) {
	if w.read.add(id); id == w.damaged {
		return view.BattleRecord{}, false, errDamaged
	}
	return w.played.Battle(id)
}

func TestReadingAheadShowsTheKnownBattlesOfASpanAndReadsNoneTwice(t *testing.T) {
	shown := 0
	for _, name := range []string{"ruled", "roses"} {
		shown += readAhead(t, books()[name], view.Span{From: 4, To: 85})
	}
	if shown == 0 {
		t.Error("no campaign has a battle in the span")
	}
}

func readAhead(t *testing.T, b book, span view.Span) int {
	t.Helper()
	known := map[view.BattleID]int{}
	for id, record := range b.battles {
		if _, ok, err := b.reader(false).Battle(id); must(ok, err) && record.Turn >= span.From && record.Turn <= span.To {
			known[id] = 1
		}
	}
	h, shown := watch(b.played, 0), tally{times: map[view.BattleID]int{}}
	annals := b.game.Annals(h, false)
	for range 2 {
		must(0, annals.ReadBattles(span, func(record view.BattleRecord, _ []view.Moment) { shown.add(record.Setup.ID) }))
	}
	if !maps.Equal(shown.times, known) {
		t.Errorf("it showed %v, and the player knows of %v", shown.times, known)
	}
	if !reflect.DeepEqual(readPages(b.played, annals).pages, b.pages) {
		t.Error("reading ahead changed the pages")
	}
	for id, times := range h.read.times {
		if times > 1 {
			t.Errorf("%s was read %d times", id, times)
		}
	}
	return len(known)
}

func TestReadingAheadReportsADamagedBattle(t *testing.T) {
	p := ruled()
	if err := p.game.Annals(watch(p, 2), true).ReadBattles(view.Span{}, nil); !errors.Is(err, errDamaged) {
		t.Errorf("the error is %v", err)
	}
}
