package data

import (
	_ "embed"
	"sync"
)

// News is one kind of chance event (news.event). In its texts {realm} is the
// realm, {triban} the place, {character} the person and {other} the neighbour.
type News struct {
	Key   string `toml:"key" json:"key"`
	Title string `toml:"title" json:"title"`
	// Weight is how often it comes, against the others.
	Weight int    `toml:"weight" json:"weight"`
	Text   string `toml:"text" json:"text"`
	// Where is the kind of Triban that it needs, Who the kind of character, and When the state of the realm.
	Where NewsPlace  `toml:"where" json:"where,omitzero"`
	Who   NewsPerson `toml:"who" json:"who,omitzero"`
	When  NewsTime   `toml:"when" json:"when,omitzero"`
	// Neighbour is true when it needs a neighbouring realm at peace.
	Neighbour bool         `toml:"neighbour" json:"neighbour,omitzero"`
	Effect    NewsEffect   `toml:"effect" json:"effect,omitzero"`
	Choices   []NewsChoice `toml:"choice" json:"choices,omitzero"`
}

// NewsPlace is a kind of Triban: "capital", "province" (any but the capital),
// "coast", "river", "high", "wooded", "centre", "route", "border", "walled",
// "unwalled" or "restless". Empty is any.
type NewsPlace string

// NewsPerson is a role or a type of character. Empty is the ruler.
type NewsPerson string

// NewsTime is a state of a realm: "war", "peace", "crowned" (a kingdom or an
// empire) or "rich". Empty is any.
type NewsTime string

// A NewsChoice is one answer to news. The first of a kind costs nothing.
type NewsChoice struct {
	Key   string `toml:"key" json:"key"`
	Label string `toml:"label" json:"label"`
	// Text tells what was done.
	Text string `toml:"text" json:"text"`
	// Price is in cards, and rises with the realm's size.
	Price  int        `toml:"price" json:"price,omitzero"`
	Effect NewsEffect `toml:"effect" json:"effect,omitzero"`
	// Risk, if set, makes it a gamble: on that score or less Mishap happens in place of Effect.
	Risk       int        `toml:"risk" json:"risk,omitzero"`
	Mishap     NewsEffect `toml:"mishap" json:"mishap,omitzero"`
	MishapText string     `toml:"mishap_text" json:"mishap_text,omitzero"`
	// Suits lists the traits that are drawn to it.
	Suits []string `toml:"suits" json:"suits,omitzero"`
}

// A NewsEffect is what news does. Each number is added.
type NewsEffect struct {
	Cards int `toml:"cards" json:"cards,omitzero"`

	// At the place. Walls is 1 to build them and -1 to throw them down.
	Unrest      int `toml:"unrest" json:"unrest,omitzero"`
	Blight      int `toml:"blight" json:"blight,omitzero"`
	Value       int `toml:"value" json:"value,omitzero"`
	Units       int `toml:"units" json:"units,omitzero"`
	Mercenaries int `toml:"mercenaries" json:"mercenaries,omitzero"`
	Walls       int `toml:"walls" json:"walls,omitzero"`

	// Throughout the realm. Plague kills each character on that score or less.
	AllUnrest int `toml:"all_unrest" json:"all_unrest,omitzero"`
	AllBlight int `toml:"all_blight" json:"all_blight,omitzero"`
	Trains    int `toml:"trains" json:"trains,omitzero"`
	Plague    int `toml:"plague" json:"plague,omitzero"`

	// To the person.
	Points int  `toml:"points" json:"points,omitzero"`
	Dies   bool `toml:"dies" json:"dies,omitzero"`

	// Relation is with the neighbour: more is worse.
	Relation int `toml:"relation" json:"relation,omitzero"`

	// Horde brings an army from beyond the map, which attacks the place next turn.
	Horde *NewsHorde `toml:"horde" json:"horde,omitzero"`
}

// A NewsHorde is an army from beyond the map.
type NewsHorde struct {
	Name   string `toml:"name" json:"name"`
	People string `toml:"people" json:"people"`
	// More is how many more units it has than the value of the Triban that it falls on.
	More int `toml:"more" json:"more"`
	// Settles is true when it keeps what it wins, and false when it only plunders.
	Settles bool `toml:"settles" json:"settles,omitzero"`
}

//go:embed news.toml
var newsText []byte

var builtInNews = sync.OnceValue(func() []News {
	var file struct {
		News []News `toml:"news"`
	}
	decodeBuiltIn("news.toml", newsText, &file)
	return file.News
})
