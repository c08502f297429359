package story

import (
	"slices"

	"triban/campaign/internal/chronicle/internal/phrase"
	"triban/campaign/view"
)

// A scene is who and what were in a raid's turning point.
type scene struct {
	doer, enemy figure
	// settlement is the name of one that was taken, and gold what a chest held.
	settlement string
	gold       int
}

// A figure is one warrior, captain or machine of a raid.
type figure struct {
	kind      view.PieceKind
	warrior   string
	chief     bool
	character view.CharacterID
}

// scenesOf reads the figures of a raid's moments from its last board, which has all that ever entered.
func scenesOf(record *view.BattleRecord, moments []view.Moment) []scene {
	board := record.BoardAfter(len(record.Replay.Blows))
	find := func(name string, ofSide func(int) bool) (f figure) {
		if at := slices.IndexFunc(board.Pieces, func(p view.Piece) bool { return p.Name == name && (ofSide(p.Side) || p.Side < 0) }); at >= 0 {
			p := &board.Pieces[at]
			if f = (figure{kind: p.Kind, chief: p.Chief, character: p.Character}); p.Warrior != nil {
				f.warrior = p.Warrior.Name
			}
		}
		return f
	}
	return listOf(moments, func(m view.Moment) scene {
		blow := &record.Replay.Blows[m.Blow]
		s := scene{doer: find(m.Unit, func(side int) bool { return side == m.Side }), enemy: find(m.Enemy, func(side int) bool { return side != m.Side }), gold: blow.Count}
		if raid := blow.Raid; raid != nil && raid.Settlement >= 1 && raid.Settlement <= len(board.Raid.Settlements) {
			s.settlement = board.Raid.Settlements[raid.Settlement-1].Name
		}
		return s
	})
}

// striking reports whether a moment is more than what every raid has: a warrior's fall, or a settlement taken.
func striking(m view.Moment) bool {
	return m.Kind != view.BrokeMoment && m.Kind != view.VolleyMoment && m.Kind != view.CaptiveMoment && m.Kind != view.PrizeMoment
}

// figureName is a captain's name, "the beast", or "a stalker of Varn".
func (t *teller) figureName(f figure, of host) string {
	switch {
	case f.character != 0:
		return t.person(f.character).name
	case f.chief:
		return t.wording(&view.Event{}, cast{"realm": of.realm}, "raid.headman")
	case f.kind == view.WarriorPiece && f.warrior != "":
		return t.wording(&view.Event{}, cast{"realm": of.realm, "warrior": phrase.Indefinite(f.warrior)}, "raid.warrior")
	}
	return t.wording(&view.Event{}, cast{"realm": of.realm}, "raid."+string(f.kind))
}

// tellForay tells a raid from its turning points, of which it has room for some, the striking ones first.
func (t *teller) tellForay(th *thread, f *fight, c cast, room int) {
	e, action := f.result, t.actionOf(f.result)
	t.say(th, e, c.with(cast{"loot": f.loot, "underground": action.setup.Raid.Underground, "terrain": action.setup.Terrain}), "foray")
	plain, last := room-len(slices.DeleteFunc(slices.Clone(action.moments), func(m view.Moment) bool { return !striking(m) })), -1
	turned := false
	for i, m := range action.moments {
		if m.Side < 0 || m.Side > 1 || !striking(m) && plain <= 0 {
			continue
		}
		if !striking(m) {
			plain--
		}
		s, side, foe := action.scenes[i], f.hosts[m.Side], f.hosts[1-m.Side]
		turned = !turned && last >= 0 && last != m.Side
		facts := cast{"unit": t.figureName(s.doer, side), "enemy": t.figureName(s.enemy, foe), "realm": side.realm, "raiders": m.Side == 0,
			"settlement": s.settlement, "gold": s.gold, "yet": turned, "then": last == m.Side}
		if t.say(th, e, facts, "foray."+string(m.Kind)) {
			last = m.Side
		}
	}
	if result := action.result.Raid; result != nil && len(result.Gold) > 1 {
		c.with(cast{"gold": result.Gold[0], "kept": result.Gold[1], "settlements": result.Settlements[0], "held": result.Settlements[1]})
	}
	t.say(th, e, c.with(cast{"yet": last >= 0 && last != victorSide(e)}), "foray."+e.Outcome)
	th.illustrate(e)
}
