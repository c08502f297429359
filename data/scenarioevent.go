package data

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"triban/data/internal/spell"
	"triban/data/internal/tomlfile"
)

// eventFile is what an [[event]] may say besides the fields of News.
type eventFile struct {
	Remove     bool             `toml:"remove"`
	Year       any              `toml:"year"`
	Season     string           `toml:"season"`
	Realm      tomlfile.Mention `toml:"realm"`
	Triban     tomlfile.Mention `toml:"triban"`
	Other      tomlfile.Mention `toml:"other"`
	Everywhere bool             `toml:"everywhere"`

	key  string
	turn int
}

const (
	mostEvents   = 1000
	usualWeight  = 5
	turnsInYear  = 3
	mostChoices  = 9
	longestYears = 10_000
)

// readEvents adds, changes and removes chance events, and sets some for a date.
func (s *Scenario) readEvents(tables []tomlfile.Table, only bool) {
	if len(tables) > mostEvents {
		s.start.top.Flaw("event", "there are %d events: the limit is %d", len(tables), mostEvents)
		return
	}
	s.News = slices.Clone(s.News)
	given := map[string]bool{}
	for _, t := range tables {
		if t.Values != nil {
			given[s.readEvent(t, given)] = true
		}
	}
	if only {
		s.News = slices.DeleteFunc(s.News, func(n News) bool { return !given[n.Key] })
	}
}

func (s *Scenario) readEvent(t tomlfile.Table, given map[string]bool) (key string) {
	var more eventFile
	t.MendKeys(tomlfile.KeysOf(&News{}, &more))
	key = spell.Key(cmp.Or(t.Peek("key"), t.Peek("title")))
	at := slices.IndexFunc(s.News, func(n News) bool { return n.Key == key })
	if at >= 0 && !t.Has("key") {
		t.Need("title", !given[key], "another event has this title: give each a key of its own")
	}
	var news News
	if at >= 0 && t.Has("key") {
		news = s.News[at]
	} else if !t.Has("year") {
		news.Weight = usualWeight
	}
	if t.Has("effect") {
		news.Effect = NewsEffect{}
	}
	t.Bind(&news, &more)
	news.Key, news.Neighbour = key, news.Neighbour || more.Other.Name != ""
	switch {
	case at < 0 && t.Has("key") && (more.Remove || !t.Has("text") && !t.Has("title")):
		t.Flaw("key", "there is no event %q to change: %s", key, spell.Suggest(key, s.eventKeys()))
		return key
	case more.Remove && at >= 0:
		t.Need("remove", !given[key], "the event %q is used above, and cannot be removed: give it weight = 0", key)
		s.News = slices.Delete(s.News, at, at+1)
		return key
	case at < 0:
		s.News, at = append(s.News, news), len(s.News)
	}
	s.auditEvent(t, &news)
	s.News[at], more.key = news, key
	s.date(t, more)
	return key
}

func (s *Scenario) eventKeys() []string {
	var keys []string
	for _, news := range s.News {
		keys = append(keys, news.Key)
	}
	return keys
}

// date keeps an event for its turn, if it has one.
func (s *Scenario) date(t tomlfile.Table, e eventFile) {
	if !t.Has("year") {
		for _, key := range []string{"season", "realm", "triban", "other", "everywhere"} {
			t.Need(key, !t.Has(key) || t.Spoilt("year"), "only an event that is set for a date has a %s: give it a year", key)
		}
		return
	}
	t.Need("everywhere", !e.Everywhere || e.Realm.Name+e.Triban.Name+e.Other.Name == "", "an event that happens everywhere names no realm or Triban: keep one")
	t.Need("year", s.Crown == nil, "a scenario that is one crown war has no dated events: take out the year")
	e.turn = (s.Calendar.count(t, "year", e.Year)-1)*turnsInYear + 1 + s.Calendar.season(t, e.Season)
	s.start.dated = append(s.start.dated, e)
}

func (s *Scenario) auditEvent(t tomlfile.Table, news *News) {
	t.Need("title", news.Title != "" && news.Key != "", "this event has no title: add a line that gives it")
	t.Need("text", news.Text != "", "this event has no text: add a line that tells it")
	t.Need("choice", len(news.Choices) <= mostChoices, "an event has at most %d choices", mostChoices)
	news.auditText(t, "text", news.Text)
	if t.Has("effect") || t.Has("neighbour") {
		s.auditEffect(t, "effect", news, &news.Effect)
	}
	news.Choices = slices.Clone(news.Choices)
	keys := map[string]bool{"": true}
	for i := range news.Choices {
		c, at := &news.Choices[i], t.Entry("choice", i)
		c.Key, c.Text = spell.Key(cmp.Or(c.Key, c.Label)), cmp.Or(c.Text, c.Label)
		at.Need("label", c.Label != "", "this choice has no label: add a line that gives it")
		at.Need("key", c.Label == "" || !keys[c.Key] && !slices.Contains(generalOptions, c.Key), "this choice needs a key of its own, and not %q", c.Key)
		at.Need("price", i > 0 || c.Price == 0, "the first choice must be free, for a realm with no cards: put a free one first")
		at.Need("risk", c.Risk > 0 || c.Mishap == NewsEffect{} && c.MishapText == "", "a mishap needs a risk, from 1 to 5")
		at.Need("effect", news.Effect.Horde == nil || c.Effect.Horde == nil && c.Mishap.Horde == nil, "one event brings one horde at most")
		news.auditText(at, "label", c.Label)
		news.auditText(at, "text", c.Text)
		news.auditText(at, "mishap_text", c.MishapText)
		if t.Has("choice") || t.Has("neighbour") {
			s.auditEffect(at, "effect", news, &c.Effect)
			s.auditEffect(at, "mishap", news, &c.Mishap)
		}
		keys[c.Key] = true
	}
}

// generalOptions end every prompt, so no choice may be called as one is.
var generalOptions = []string{"computer", "play-out", "seat", "habits", "follow"}

var phraseField = regexp.MustCompile(`\{\??([^{}]*)\}`)

func (n *News) auditText(t tomlfile.Table, key, text string) {
	fields := []string{"realm", "triban", "character", "he", "him", "his", "other"}
	for _, found := range phraseField.FindAllStringSubmatch(text, -1) {
		t.Need(key, slices.Contains(fields, found[1]), "an event has no field {%s}: %s", found[1], spell.Suggest(found[1], fields))
		t.Need(key, found[1] != "other" || n.Neighbour, "{other} needs a second realm: add neighbour = true")
	}
	t.Need(key, !strings.ContainsAny(phraseField.ReplaceAllString(text, ""), "{}"), "a brace is not closed: write a field as {realm}")
}

func (s *Scenario) auditEffect(t tomlfile.Table, key string, news *News, effect *NewsEffect) {
	t.Need(key, news.Neighbour || effect.Relation == 0 && !effect.War, "a relation or a war needs a second realm: add neighbour = true")
	if effect.Horde == nil {
		return
	}
	horde := *effect.Horde
	t.Need(key+".horde", horde.Name != "", `a horde needs a name, such as "the Danes"`)
	if horde.People != "" {
		horde.People = s.Peoples[s.people(t, key+".horde.people", horde.People)].Key
	}
	effect.Horde = &horde
}
