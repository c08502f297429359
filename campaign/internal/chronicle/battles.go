package chronicle

import (
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"triban/campaign/internal/chronicle/internal/story"
	"triban/campaign/view"
)

// ReadBattles is campaign.Annals.ReadBattles.
func (r *Reader) ReadBattles(span view.Span, look func(view.BattleRecord, []view.Moment)) error {
	if err := r.readAll(); err != nil {
		return err
	}
	var ids []view.BattleID
	for i := range r.events {
		if e := &r.events[i]; e.Rule == "battle.result" && e.Turn >= span.From && (span.To == 0 || e.Turn <= span.To) && r.knows(e) {
			ids = append(ids, e.Battle)
		}
	}
	return r.readActions(ids, look)
}

func (r *Reader) readAhead(ids []view.BattleID) error { return r.readActions(ids, nil) }

// action reads a battle once, and keeps all of it but the replay.
func (r *Reader) action(id view.BattleID) (*story.Action, error) {
	if r.actions[id] == nil {
		action, err := r.readAction(id, nil)
		if err != nil {
			return &story.Action{}, err
		}
		r.actions[id] = action
	}
	return r.actions[id], nil
}

// readActions reads side by side those battles that have not been read.
func (r *Reader) readActions(ids []view.BattleID, look func(view.BattleRecord, []view.Moment)) error {
	ids = slices.DeleteFunc(slices.Clone(ids), func(id view.BattleID) bool { return r.actions[id] != nil })
	actions := make([]*story.Action, len(ids))
	var readers errgroup.Group
	readers.SetLimit(runtime.GOMAXPROCS(0))
	for i, id := range ids {
		readers.Go(func() (err error) {
			actions[i], err = r.readAction(id, look)
			return err
		})
	}
	err := readers.Wait()
	for i, id := range ids {
		r.actions[id] = actions[i]
	}
	return err
}

func (r *Reader) readAction(id view.BattleID, look func(view.BattleRecord, []view.Moment)) (*story.Action, error) {
	record, found, err := r.history.Battle(id)
	if err != nil {
		return nil, err
	}
	var moments []view.Moment
	if len(record.Replay.Blows) > 0 {
		moments = r.moments(record)
	}
	if found && look != nil {
		look(record, moments)
	}
	return story.ActionOf(&record, moments), nil
}
