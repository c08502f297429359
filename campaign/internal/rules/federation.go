package rules

import (
	"fmt"
	"slices"

	"triban/campaign/internal/ruler"
	"triban/campaign/internal/sight"
	"triban/campaign/internal/state"
	"triban/campaign/internal/words"
	"triban/campaign/view"
)

// federate joins two realms, of which at most one is federated already (federation.formed).
func (e *Engine) federate(a, b *state.Realm, cause view.EventID) {
	if b.Federation != 0 {
		a, b = b, a
	}
	f := e.Federation(a.Federation)
	event := view.Event{Rule: "federation.terms", Outcome: "joined", Realm: b.ID, Other: a.ID, Cause: cause}
	if f == nil {
		e.Last.Federation++
		f = &state.Federation{ID: e.Last.Federation, Name: e.Words().Say("League of ") + e.TribanName(a.Capital()), Leader: a.ID, Members: []view.RealmID{a.ID}, Since: e.Now()}
		a.Federation, a.Federated, e.Federations = f.ID, e.Now(), append(e.Federations, f)
		e.introduce(view.Entry{ID: f.ID.String(), Name: f.Name})
		event = view.Event{Rule: "federation.formed", Realm: a.ID, Other: b.ID, Cause: cause}
	}
	b.Federation, b.Federated, f.Members, event.Federation = f.ID, e.Now(), append(f.Members, b.ID), f.ID
	e.log(public, event)
}

// rally brings the fellow members of an attacked realm into its war, if they are in contact with the attacker.
func (e *Engine) rally(attacked *state.Realm, attacker view.RealmID, cause view.EventID) {
	f := e.Federation(attacked.Federation)
	if f == nil {
		return
	}
	for _, member := range f.Members {
		if e.Relation(member, attacker) != nil && !e.AtWar(member, attacker) && !e.Safe(member) {
			e.openWar(view.Event{Rule: "diplomacy.war", Outcome: "joined", Realm: member, Other: attacker, Federation: f.ID, Cause: cause})
		}
	}
}

// leave takes a realm out of its federation by its own choice.
func (e *Engine) leave(r *state.Realm) {
	f := e.Federation(r.Federation)
	if f == nil {
		return
	}
	event := view.Event{Rule: "federation.terms", Outcome: "left", Realm: r.ID, Federation: f.ID}
	if leaves, reason := ruler.Leaves(e.sight(r)); leaves && e.Seat(r.ID) != view.ByPlayer {
		event.Reason = &reason
	}
	cause := e.log(public, event)
	for _, member := range state.Without(f.Members, r.ID) {
		e.shift(member, r.ID, e.Rules.Federation.Leaving, cause)
		e.remember(e.Realm(member), state.Betrayed, r.ID, cause)
	}
	e.unfederate(r, cause)
}

// unfederate strikes a realm from its federation, which ends when one member is left.
func (e *Engine) unfederate(r *state.Realm, cause view.EventID) {
	f := e.Federation(r.Federation)
	if f == nil {
		return
	}
	r.Federation, r.Federated, f.Members = 0, 0, state.Without(f.Members, r.ID)
	if f.Leader == r.ID {
		f.Leader = f.Members[0]
	}
	if len(f.Members) == 1 {
		last := e.Realm(f.Leader)
		last.Federation, last.Federated, e.Federations = 0, 0, state.Without(e.Federations, f)
		e.log(public, view.Event{Rule: "federation.terms", Outcome: "dissolved", Realm: last.ID, Federation: f.ID, Cause: cause})
	}
}

// convene queues a federation's five-yearly election (federation.terms).
func (e *Engine) convene(f *state.Federation) {
	for _, member := range f.Members {
		e.then(state.Step{Kind: voteStep, Realm: member})
	}
	e.then(state.Step{Kind: electStep, Realm: f.Leader})
}

func (e *Engine) askVote(step state.Step) pause {
	f := e.Federation(e.Realm(step.Realm).Federation)
	if f == nil {
		return nil
	}
	q := e.ask(step.Realm, "federation.terms", "The %s elects its leader. Who has your vote?", f.Name)
	for _, id := range f.Members {
		option := view.Option{ID: id.String(), Label: e.Realm(id).Title(), Note: fmt.Sprintf("Strength %d. A merger is made under the leader", e.Worth(id))}
		q.offer(option, func(*view.Reason) { f.Votes = append(f.Votes, id) })
	}
	q.choose = func(s *sight.Sight) (string, view.Reason) {
		id, reason := ruler.Elects(s, f.Members)
		return id.String(), reason
	}
	return q
}

// elect counts the votes; the stronger wins a tie. Lone Tribans of long standing then vote on a merger.
func (e *Engine) elect(step state.Step) {
	f := e.Federation(e.Realm(step.Realm).Federation)
	if f == nil {
		return
	}
	votes := func(id view.RealmID) int { return len(f.Votes) - len(state.Without(f.Votes, id)) }
	f.Leader = slices.MaxFunc(f.Members, func(a, b view.RealmID) int {
		if votes(a) != votes(b) {
			return votes(a) - votes(b)
		}
		return e.Worth(a) - e.Worth(b)
	})
	cause := e.log(public, view.Event{Rule: "federation.terms", Outcome: "elected", Realm: f.Leader, Federation: f.ID, Count: new(votes(f.Leader))})
	f.Votes = nil
	if voters := e.mergeable(f); len(voters) > 1 {
		for _, id := range voters {
			e.then(state.Step{Kind: mergeVoteStep, Realm: id, Other: voters[0], Cause: cause})
		}
		e.then(state.Step{Kind: mergeStep, Realm: voters[0], Cause: cause})
	}
}

// mergeable gives the lone members who have been federated long enough, the leader first.
func (e *Engine) mergeable(f *state.Federation) []view.RealmID {
	members := append([]view.RealmID{f.Leader}, state.Without(f.Members, f.Leader)...)
	return state.Filter(members, func(id view.RealmID) bool {
		r := e.Realm(id)
		return r.Rank() == view.Lone && e.YearsSince(r.Federated) >= e.Rules.Federation.MergeYears
	})
}

func (e *Engine) askMerge(step state.Step) pause {
	f := e.Federation(e.Realm(step.Realm).Federation)
	if f == nil {
		return nil
	}
	vote := func(outcome string, reason *view.Reason) {
		e.log(parties, view.Event{Rule: "federation.terms", Outcome: outcome, Realm: step.Realm, Other: step.Other, Federation: f.ID, Reason: reason, Cause: step.Cause})
	}
	q := e.ask(step.Realm, "federation.terms", "After %s, the lone Tribans of the %s may merge into one kingdom under %s. How do you vote?",
		words.Count(e.YearsSince(e.Realm(step.Realm).Federated), "year"), f.Name, e.RealmName(step.Other))
	q.offer(view.Option{ID: "stay", Label: "Stay as we are"}, func(reason *view.Reason) { vote("against", reason) })
	q.offer(view.Option{ID: "merge", Label: "Merge", Note: "You go on as the ruler of the new kingdom"}, func(reason *view.Reason) {
		f.Votes = append(f.Votes, step.Realm)
		vote("for", reason)
	})
	return q.yesOrNo("merge", "stay", func(s *sight.Sight) (bool, view.Reason) { return ruler.Merges(s, step.Other) })
}

// merge makes one kingdom of those who voted for it, if the realm that was to lead it did.
func (e *Engine) merge(step state.Step) {
	r := e.Realm(step.Realm)
	f := e.Federation(r.Federation)
	if f == nil {
		return
	}
	willing := f.Votes
	if f.Votes = nil; len(willing) < 2 || willing[0] != r.ID {
		return
	}
	r.Founder = e.Base(r.ID)
	for _, id := range willing[1:] {
		other := e.Realm(id)
		cause := e.log(public, view.Event{Rule: "federation.terms", Outcome: "merged", Realm: r.ID, Other: id, Triban: other.Capital(), Federation: f.ID, Cause: step.Cause})
		if e.Played(id) && !e.Played(r.ID) {
			e.SetSeat(r.ID, e.Seat(id))
		}
		e.SetSeat(id, view.ByComputer)
		r.Cards += other.Cards
		r.Lands[0].Add(other.Capital())
		e.Triban(other.Capital()).Realm = r.ID
		e.fall(other, cause)
	}
	e.crown(r, nil, e.log(public, view.Event{Rule: "realm.rank", Outcome: "merged", Realm: r.ID, Triban: r.Capital(), Character: r.Ruler().ID, Cause: step.Cause}))
}
