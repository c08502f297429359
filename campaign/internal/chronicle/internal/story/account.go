package story

import (
	"strings"

	"triban/campaign/internal/chronicle/internal/phrase"
	"triban/campaign/view"
)

// account tells a battle from its meeting, through its turning points, to its end.
func (t *teller) account(th *thread, e *view.Event, c cast, action *Action) {
	sides := action.setup.Sides
	c.with(cast{"units": len(sides[0].Units), "facing": len(sides[1].Units), "unequal": len(sides[0].Units) != len(sides[1].Units), "terrain": action.setup.Terrain})
	if e.Realm == 0 {
		t.say(th, e, c, "meeting.horde", "meeting")
	} else {
		t.say(th, e, c, "meeting."+string(action.setup.Objective), "meeting")
	}
	switch {
	case c["greatest"] == true && t.due("the greatest battle", 10):
		t.say(th, e, c, "meeting.greatest")
	case c["meetings"] != nil:
		t.say(th, e, c, "meeting.rivals")
	}
	c["yet"] = t.turningPoints(th, e, c, action)
	t.say(th, e, c, battleKeys("outcome", e, c)...)
	th.illustrate(e)
}

// turningPoints tells the moments of a battle: the victor's two, and one of the beaten side's before the last of them.
// It reports whether the last that it told went against the result.
func (t *teller) turningPoints(th *thread, e *view.Event, c cast, action *Action) (against bool) {
	victor, drawn := victorSide(e), e.Outcome == string(view.Drawn)
	hosts, room := [2]host{c["attacker"].(host), c["defender"].(host)}, [2]int{1, 1}
	if !drawn {
		room[victor]++
	}
	var told []view.Moment
	for _, m := range action.moments {
		if m.Kind == view.FellMoment {
			t.felledBy[m.Character], _ = t.piece(action, m.Side, m.Unit)
			continue
		}
		if m.Side < 0 || m.Side > 1 || room[m.Side] == 0 || m.Side != victor && room[victor] < 2 && !drawn {
			continue
		}
		if t.say(th, e, t.momentCast(action, m, hosts, told), "moment."+string(m.Kind)) {
			room[m.Side]--
			told, against = append(told, m), m.Side != victor
		}
	}
	return against
}

// momentCast gives a turning point's facts. Whose is the unit with its captain's name, wherever the side is not yet plain.
func (t *teller) momentCast(action *Action, m view.Moment, hosts [2]host, told []view.Moment) cast {
	const onset = 2
	doer, own := t.piece(action, m.Side, m.Unit)
	enemy, commander := t.piece(action, 1-m.Side, m.Enemy)
	same, whose, sent := told != nil && told[len(told)-1].Side == m.Side, doer, doer
	if side := hosts[m.Side]; !own && doer != "" && side.leader.id != 0 {
		if sent = side.leader.form("his", nil) + " " + ownUnit(doer, side); !same {
			whose = side.leader.name + "'s " + ownUnit(doer, side)
		}
	}
	if horde := hosts[m.Side].horde; horde != "" && !own && !same && doer != "" {
		whose = doer + " of " + horde
	}
	if foe := hosts[1-m.Side]; same && !commander && enemy != "" && foe.leader.id != 0 {
		enemy = foe.leader.name + "'s " + ownUnit(enemy, foe)
	}
	if same && !own && doer != "" && told[len(told)-1].Unit == m.Unit {
		whose = "the same " + ownUnit(doer, hosts[m.Side])
	}
	return cast{"unit": doer, "sent": sent, "whose": whose, "enemy": enemy, "side": hosts[m.Side], "foe": hosts[1-m.Side], "own": own, "troops": !commander,
		"yet": told != nil && !same, "then": same, "early": told == nil && m.Round <= onset, "late": told == nil && m.Round > 2*onset, "round": m.Round,
		"veteran": action.veteran(m), "attacking": m.Side == 0, "objective": string(action.setup.Objective)}
}

// ownUnit is "Second Spears" for "the Second Varn Spears" in the army of Varn. Troops from elsewhere keep the name of their home.
func ownUnit(piece string, of host) string {
	piece = strings.TrimPrefix(piece, "the ")
	name, mentions := phrase.Resolve(piece)
	before, troops, found := strings.Cut(" "+name, " "+phrase.Plain(of.realm.name)+" ")
	if !found || of.realm.name == "" || strings.Count(before, " ") > 1 {
		return piece
	}
	if name = strings.TrimSpace(before + " " + troops); len(mentions) == 1 {
		return phrase.Link(mentions[0].Ref, name)
	}
	return name
}

// quote gives the player's own account of a battle a passage to itself.
func (t *teller) quote(th *thread, e *view.Event, report string) {
	if report = strings.TrimSpace(report); report != "" {
		kind := th.kind
		th.kind, th.fresh = "report", true
		t.annal.add(th, e.ID, phrase.Literal(report))
		th.illustrate(e)
		th.kind, th.fresh = kind, true
	}
}
