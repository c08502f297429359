package campaign_test

import (
	"encoding/base64"
	"encoding/json"
	"regexp"
	"slices"
	"testing"

	"triban/campaign"
	"triban/campaign/view"
)

// shownAndPlayed may meet an error in a game that was restored from damage, but never a panic.
func shownAndPlayed(g *campaign.Game, err error) {
	if err != nil {
		return
	}
	_, _, _, _ = g.Check(), g.View(false), g.Prompt(), g.Advice()
	if fight, begun := g.Fight(); begun {
		_, _ = fight.Board(), fight.Lines()
	}
	_, _ = g.Apply(view.Action{Option: view.PlayOut})
}

// documents makes each pause's document when it is first wanted.
func documents(of func(*testing.T, *pause) []byte) func(*testing.T, *pause) document {
	made := map[*pause]document{}
	return func(t *testing.T, p *pause) document {
		if made[p].text == nil {
			made[p] = documentOf(of(t, p))
		}
		return made[p]
	}
}

func FuzzStoredState(f *testing.F) {
	f.Add(uint8(onTable), uint16(900), uint16(1), "")
	state := documents(func(_ *testing.T, p *pause) []byte { return p.state })
	f.Fuzz(func(t *testing.T, at uint8, which, how uint16, text string) {
		p := pauseAt(t, int(at)%pauseKinds)
		shownAndPlayed(p.game.WithState(state(t, p).damaged(t, which, how, text)))
	})
}

func FuzzStoredSetting(f *testing.F) {
	f.Add(false, uint16(90), uint16(1), "")
	setting := documents(func(t *testing.T, p *pause) []byte {
		setting, _ := stored(t, p.game)
		return setting
	})
	f.Fuzz(func(t *testing.T, crown bool, which, how uint16, text string) {
		p := pauseAt(t, map[bool]int{false: atOrders, true: inCrownWar}[crown])
		shownAndPlayed(campaign.Restore(setting(t, p).damaged(t, which, how, text), p.state))
	})
}

var storedFight = regexp.MustCompile(`"fight":"([^"]+)"`)

func FuzzStoredFight(f *testing.F) {
	for resolver := range uint8(3) {
		f.Add(resolver, uint16(70), uint16(9), "")
	}
	fight := documents(func(t *testing.T, p *pause) []byte {
		text, err := base64.StdEncoding.DecodeString(string(storedFight.FindSubmatch(p.state)[1]))
		if err != nil {
			t.Fatal(err)
		}
		return text
	})
	f.Fuzz(func(t *testing.T, resolver uint8, which, how uint16, text string) {
		p := pauseAt(t, onScreen+int(resolver%3))
		at, damaged := storedFight.FindSubmatchIndex(p.state), fight(t, p).damaged(t, which, how, text)
		shownAndPlayed(p.game.WithState(slices.Concat(p.state[:at[2]], base64.StdEncoding.AppendEncode(nil, damaged), p.state[at[3]:])))
	})
}

func FuzzStoredBattle(f *testing.F) {
	f.Add(uint8(0), uint16(300), uint16(5), "")
	finished := documents(func(t *testing.T, p *pause) []byte {
		p = p.copy(t)
		id := p.game.Prompt().Battle
		p.do(t, view.Action{Option: view.PlayOut})
		record, _, _ := p.past.Battle(id)
		text, _ := json.Marshal(record)
		return text
	})
	f.Fuzz(func(t *testing.T, resolver uint8, which, how uint16, text string) {
		var record view.BattleRecord
		if json.Unmarshal(finished(t, pauseAt(t, onScreen+int(resolver%3))).damaged(t, which, how, text), &record) != nil {
			return
		}
		_, _, _ = campaign.BattleLines(record), campaign.Moments(record), record.BoardAfter(len(record.Replay.Blows))
	})
}
