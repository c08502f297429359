package state

import (
	"cmp"
	"slices"

	"triban/campaign/view"
)

// The scores of diplomacy.score.
const (
	StrongAlly = iota
	GoodAlly
	FairAlly
	Neutral
	Cool
	Unfriendly
	Provocative
	War
)

var scoreWords = [...]string{"strong ally", "good ally", "fair ally", "neutral", "neutral", "unfriendly", "provocative", "war"}

// ScoreWord is "strong ally" to "war".
func ScoreWord(score int) string { return scoreWords[score] }

// A Relation is how two realms in contact stand. A is the lower id.
type Relation struct {
	A     view.RealmID `json:"a"`
	B     view.RealmID `json:"b"`
	Score int          `json:"score"`
	// Since is the turn in which the war began, and Cause the event that began it.
	Since      int          `json:"since,omitzero"`
	Cause      view.EventID `json:"cause,omitzero"`
	TruceUntil int          `json:"truce_until,omitzero"`
	Married    bool         `json:"married,omitzero"`
	// Treated is the last turn in which either put an offer or a demand to the other.
	Treated int `json:"treated,omitzero"`
}

// Other gives the realm of the pair that is not id.
func (r *Relation) Other(id view.RealmID) view.RealmID { return r.A + r.B - id }

// A Federation is realms sworn to defend each other.
type Federation struct {
	ID      view.FederationID `json:"id"`
	Name    string            `json:"name"`
	Leader  view.RealmID      `json:"leader"`
	Members []view.RealmID    `json:"members"`
	Since   int               `json:"since"`
	// Votes are those cast so far in an election, or on a merger.
	Votes []view.RealmID `json:"votes,omitzero"`
}

// Relation finds how two realms stand, or gives nil if they are not in contact.
func (s *State) Relation(a, b view.RealmID) *Relation {
	if r := s.Realm(a); r != nil {
		for _, relation := range r.ties {
			if relation.Other(a) == b {
				return relation
			}
		}
	}
	return nil
}

func byPair(x, y *Relation) int { return cmp.Or(int(x.A-y.A), int(x.B-y.B)) }

// Ties are a realm's relations, in the order of the others' ids. The list must not be changed.
func (s *State) Ties(id view.RealmID) []*Relation { return s.Realm(id).ties }

func (s *State) AddRelation(a, b view.RealmID, score int) *Relation {
	relation := &Relation{A: min(a, b), B: max(a, b), Score: score}
	s.Relations = insertRelation(s.Relations, relation)
	s.tie(relation)
	return relation
}

func (s *State) tie(relation *Relation) {
	for _, r := range []*Realm{s.Realm(relation.A), s.Realm(relation.B)} {
		r.ties = insertRelation(slices.Clone(r.ties), relation)
	}
}

func insertRelation(list []*Relation, relation *Relation) []*Relation {
	at, _ := slices.BinarySearchFunc(list, relation, byPair)
	return slices.Insert(list, at, relation)
}

func (s *State) RemoveRelation(relation *Relation) {
	at, _ := slices.BinarySearchFunc(s.Relations, relation, byPair)
	if s.Relations = slices.Delete(s.Relations, at, at+1); len(s.Relations) == 0 {
		s.Relations = nil
	}
	for _, r := range []*Realm{s.Realm(relation.A), s.Realm(relation.B)} {
		r.ties = Without(r.ties, relation)
	}
}

// Score is that of a relation. Realms out of contact are cool.
func (s *State) Score(a, b view.RealmID) int {
	if relation := s.Relation(a, b); relation != nil {
		return relation.Score
	}
	return Cool
}

func (s *State) AtWar(a, b view.RealmID) bool { return a != b && s.Score(a, b) == War }

// Hostile reports whether two sides fight when they meet. A horde, realm 0, fights everyone.
func (s *State) Hostile(a, b view.RealmID) bool {
	return a != b && (a == 0 || b == 0 || s.AtWar(a, b))
}

// Enemies are the realms with which one is at war.
func (s *State) Enemies(id view.RealmID) []view.RealmID {
	var enemies []view.RealmID
	for _, relation := range s.Ties(id) {
		if relation.Score == War {
			enemies = append(enemies, relation.Other(id))
		}
	}
	return enemies
}

// Sworn reports whether two realms are of one federation.
func (s *State) Sworn(a, b view.RealmID) bool {
	f := s.Realm(a).Federation
	return f != 0 && f == s.Realm(b).Federation
}

// Consents reports whether a host lets a realm's armies through (army.march).
func (s *State) Consents(host, guest view.RealmID) bool {
	return host == guest || s.Score(host, guest) <= FairAlly || s.Sworn(host, guest)
}

// Truce reports whether a peace between two realms still holds.
func (s *State) Truce(a, b view.RealmID) bool {
	relation := s.Relation(a, b)
	return relation != nil && relation.TruceUntil >= s.Now()
}

// Treacherous reports whether a war between two realms would be treachery (diplomacy.war).
func (s *State) Treacherous(a, b view.RealmID) bool {
	return s.Score(a, b) <= s.Rules.Diplomacy.Trust || s.Truce(a, b)
}

// Borders reports whether two realms are neighbours.
func (s *State) Borders(a, b view.RealmID) bool {
	if s.Realm(a).Size() > s.Realm(b).Size() {
		a, b = b, a
	}
	return slices.ContainsFunc(s.Realm(a).Tribans(), func(id view.TribanID) bool { return s.Touches(id, b) })
}

// Bordering gives the realms in contact with one that are its neighbours, in the order of their ids.
func (s *State) Bordering(id view.RealmID) []view.RealmID {
	var near []view.RealmID
	for _, relation := range s.Ties(id) {
		if other := relation.Other(id); s.Borders(id, other) {
			near = append(near, other)
		}
	}
	return near
}

// Touches reports whether a Triban has a neighbour in a realm.
func (s *State) Touches(id view.TribanID, realm view.RealmID) bool {
	return slices.ContainsFunc(s.Neighbours(id), func(n view.TribanID) bool { return s.Owner(n) == realm })
}

// Federation finds a federation, or gives nil.
func (s *State) Federation(id view.FederationID) *Federation {
	if at := slices.IndexFunc(s.Federations, func(f *Federation) bool { return f.ID == id }); at >= 0 {
		return s.Federations[at]
	}
	return nil
}
