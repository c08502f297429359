package state

import (
	"iter"

	"triban/campaign/view"
	"triban/data"
	"triban/world"
)

// Public is what every realm may ask of the state: the map, borders, ranks,
// relations and routes, and sums on things that it has already been shown.
type Public interface {
	Setting() *Setting
	Numbers() *data.Rules
	Now() int
	Date() view.Date
	TurnsLeft() int
	YearsSince(turn int) int

	TribanCount() int
	Area(view.TribanID) *world.Area
	TribanName(view.TribanID) string
	Neighbours(view.TribanID) []view.TribanID
	Owner(view.TribanID) view.RealmID
	BySea(a, b view.TribanID) bool
	Hard(view.TribanID) bool
	Walled(view.TribanID) bool
	MilitiaCount(view.TribanID) int
	Touches(view.TribanID, view.RealmID) bool
	Around(start view.TribanID, steps int, open func(view.TribanID) bool) iter.Seq2[view.TribanID, int]
	Path(from, to view.TribanID, cost func(from, to view.TribanID) int) []view.TribanID
	TradePath(from, to view.TribanID) []view.TribanID
	MarchPath(realm view.RealmID, from, to view.TribanID) []view.TribanID

	Stands(view.RealmID) bool
	RealmName(view.RealmID) string
	Base(view.RealmID) view.Base
	Worth(view.RealmID) int
	Price(id view.RealmID, price int) int
	Safe(view.RealmID) bool
	Favour(view.RealmID) int
	Borders(a, b view.RealmID) bool
	Bordering(view.RealmID) []view.RealmID

	Relation(a, b view.RealmID) *Relation
	Ties(view.RealmID) []*Relation
	Score(a, b view.RealmID) int
	AtWar(a, b view.RealmID) bool
	Hostile(a, b view.RealmID) bool
	Enemies(view.RealmID) []view.RealmID
	Sworn(a, b view.RealmID) bool
	Consents(host, guest view.RealmID) bool
	Truce(a, b view.RealmID) bool
	Treacherous(a, b view.RealmID) bool
	Federation(view.FederationID) *Federation

	RoutesAt(view.TribanID) []*Route
	RoutesOf(view.RealmID) []*Route
	Joined(a, b view.TribanID) bool
	Shut(route *Route, look func(view.TribanID) *Triban) string

	Invaders(*Triban) []*Army
	Profile(Unit) *data.Profile
	Points([]Unit) int
	ShowUnit(Unit) view.Unit
	Hero(*Character) data.Profile
	Age(*Character) int
	Grade(*Character) view.Grade
	Able(*Character) bool
}
