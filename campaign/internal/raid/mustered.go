package raid

import (
	"slices"

	"triban/campaign/view"
	"triban/data"
)

// Mustered gives the board once each side's general has hired its first warriors, and before any turn.
func (r Resolver) Mustered(setup view.Setup, all *data.Rules) (view.Board, error) {
	if err := r.Check(setup); err != nil {
		return view.Board{}, err
	}
	return open(&setup, r.start(&setup, all, nil)).mustered(setup), nil
}

func (f *fight) mustered(setup view.Setup) view.Board {
	for f.Battle.Round == 0 {
		f.Play(view.BestGeneral)
	}
	record := view.BattleRecord{Setup: setup, Replay: f.Replay()}
	return record.BoardAfter(slices.IndexFunc(record.Replay.Blows, func(b view.Blow) bool { return b.Outcome == "first" }))
}
