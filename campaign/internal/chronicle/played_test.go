package chronicle_test

import (
	"slices"
	"sync"
	"testing"

	"triban/campaign"
	"triban/campaign/internal/chronicle"
	"triban/campaign/internal/sample"
	"triban/campaign/internal/state"
	"triban/campaign/view"
)

// A played campaign is a state, and the history that led to it.
type played struct {
	state   *state.State
	game    *campaign.Game
	events  []view.Event
	entries []view.Entry
	battles map[view.BattleID]view.BattleRecord
	// earlier is the campaign as it stood after a few of its turns.
	earlier []played
}

func (p *played) Events(span view.Span) ([]view.Event, error) {
	return state.Filter(p.events, func(e view.Event) bool { return e.Turn >= span.From && (span.To == 0 || e.Turn <= span.To) }), nil
}

func (p *played) Event(id view.EventID) (view.Event, bool, error) {
	at, ok := slices.BinarySearchFunc(p.events, id, func(e view.Event, id view.EventID) int { return int(e.ID - id) })
	if !ok {
		return view.Event{}, false, nil
	}
	return p.events[at], true, nil
}

func (p *played) Entries() ([]view.Entry, error) { return slices.Clone(p.entries), nil }

func (p *played) Battle(id view.BattleID) (view.BattleRecord, bool, error) {
	record, ok := p.battles[id]
	return record, ok, nil
}

func (p *played) add(change view.Change) {
	p.events, p.entries = append(p.events, change.Events...), append(p.entries, change.Entries...)
	for _, record := range change.Battles {
		p.battles[record.Setup.ID] = record
	}
}

func (p *played) reader(all bool) *chronicle.Reader {
	return chronicle.NewReader(p.state, p, all, campaign.Moments)
}

func (p *played) annals(all bool) *campaign.Annals { return p.game.Annals(p, all) }

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func play(o campaign.Options, years int) *played {
	p := &played{battles: map[view.BattleID]view.BattleRecord{}}
	g, change, err := campaign.New(o)
	p.add(must(change, err))
	setting := must(state.DecodeSetting(must(g.Setting())))
	for g.Turn() < years*view.TurnsInYear && !g.Over() {
		p.add(must(g.Apply(view.Action{Option: view.PlayOut})))
		if slices.Contains([]int{1, 20, 45, 61}, g.Turn()) {
			p.state = must(state.Decode(setting, must(g.State())))
			p.earlier = append(p.earlier, *p)
		}
	}
	p.game, p.state = g, must(state.Decode(setting, must(g.State())))
	return p
}

// The campaigns that the tests share.
var (
	century = sync.OnceValue(func() *played { return play(campaign.Options{Seed: 1, Umpire: true}, 100) })
	// umpired is the century in a full run, and otherwise the start of it.
	umpired = sync.OnceValue(func() *played {
		if sample.Of(false, true) {
			return century()
		}
		return play(campaign.Options{Seed: 1, Umpire: true}, 21)
	})
	ruled = sync.OnceValue(func() *played { return play(campaign.Options{Seed: 2, Years: 30}, 30) })
)

func eachCampaign(t *testing.T, test func(*testing.T, *played)) {
	t.Run("an umpire's campaign", func(t *testing.T) { test(t, umpired()) })
	t.Run("a ruler's thirty years", func(t *testing.T) { test(t, ruled()) })
}
