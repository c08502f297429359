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
	Weight int    `toml:"weight" json:"weight" range:"0,1000"`
	Text   string `toml:"text" json:"text"`
	// Where is the kind of Triban that it needs, Who the kind of character, and When the state of the realm.
	Where NewsPlace  `toml:"where" json:"where,omitzero" oneof:"capital,province,coast,river,high,wooded,centre,route,border,walled,unwalled,restless"`
	Who   NewsPerson `toml:"who" json:"who,omitzero" oneof:"ruler,successor,colleague,warrior,administrator,politician"`
	When  NewsTime   `toml:"when" json:"when,omitzero" oneof:"war,peace,crowned,rich"`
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
	Price  int        `toml:"price" json:"price,omitzero" range:"0,100"`
	Effect NewsEffect `toml:"effect" json:"effect,omitzero"`
	// Risk, if set, makes it a gamble: on that score or less Mishap happens in place of Effect.
	Risk       int        `toml:"risk" json:"risk,omitzero" range:"0,5"`
	Mishap     NewsEffect `toml:"mishap" json:"mishap,omitzero"`
	MishapText string     `toml:"mishap_text" json:"mishap_text,omitzero"`
	// Suits lists the traits that are drawn to it.
	Suits []string `toml:"suits" json:"suits,omitzero" oneof:"bold,cautious,greedy,generous,faithful,scheming,vengeful,forgiving,pious,cruel"`
}

// A NewsEffect is what news does. Each number is added.
type NewsEffect struct {
	Cards int `toml:"cards" json:"cards,omitzero" range:"-100,100"`

	// At the place. Walls is 1 to build them and -1 to throw them down.
	Unrest      int `toml:"unrest" json:"unrest,omitzero" range:"-20,20"`
	Blight      int `toml:"blight" json:"blight,omitzero" range:"-20,20"`
	Value       int `toml:"value" json:"value,omitzero" range:"-8,8"`
	Units       int `toml:"units" json:"units,omitzero" range:"-12,12"`
	Mercenaries int `toml:"mercenaries" json:"mercenaries,omitzero" range:"0,8"`
	Walls       int `toml:"walls" json:"walls,omitzero" range:"-1,1"`

	// Throughout the realm. Plague kills each character on that score or less.
	AllUnrest int `toml:"all_unrest" json:"all_unrest,omitzero" range:"-20,20"`
	AllBlight int `toml:"all_blight" json:"all_blight,omitzero" range:"-20,20"`
	Trains    int `toml:"trains" json:"trains,omitzero" range:"0,5"`
	Plague    int `toml:"plague" json:"plague,omitzero" range:"0,6"`

	// To the person.
	Points int  `toml:"points" json:"points,omitzero" range:"-24,24"`
	Dies   bool `toml:"dies" json:"dies,omitzero"`

	// Relation is with the neighbour: more is worse.
	Relation int `toml:"relation" json:"relation,omitzero" range:"-6,6"`
	// War has the realm declare war on the neighbour, if the rules let it.
	War bool `toml:"war" json:"war,omitzero"`

	// Horde brings an army from beyond the map, which attacks the place next turn.
	Horde *NewsHorde `toml:"horde" json:"horde,omitzero"`
}

// A NewsHorde is an army from beyond the map.
type NewsHorde struct {
	Name   string `toml:"name" json:"name"`
	People string `toml:"people" json:"people"`
	// More is how many more units it has than the value of the Triban that it falls on.
	More int `toml:"more" json:"more" range:"-8,12"`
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
