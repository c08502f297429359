package chronicle

import (
	"cmp"
	"fmt"
	"sort"
	"strings"

	"triban/campaign/internal/chronicle/internal/story"
	"triban/campaign/internal/state"
	"triban/campaign/view"
)

// Tell gives the chronicle. A span is told in the words that it has in the whole, so history is always read whole.
func (r *Reader) Tell(how view.Telling) (view.Chronicle, error) {
	source, err := r.source(how, r.stints)
	if err != nil {
		return view.Chronicle{}, err
	}
	c, reading, err := story.Tell(source)
	if err == nil && r.suitsPages(how) {
		r.reading = reading
	}
	return c, err
}

// A Register has a page for all that history and the present know of.
type Register = story.Register

// Register reads history for its pages, unless Tell has just done so in the same way. Now is the world under the same fog.
func (r *Reader) Register(now view.World) (*Register, error) {
	reading := r.reading
	if r.reading = nil; reading == nil {
		source, err := r.source(view.Telling{}, r.pageStints())
		if err != nil {
			return nil, err
		}
		if _, reading, err = story.Tell(source); err != nil {
			return nil, err
		}
	}
	return reading.Register(now), nil
}

// suitsPages reports whether a telling reads history just as the pages do.
func (r *Reader) suitsPages(how view.Telling) bool {
	sameSides := !r.clear || len(r.stints) == 1 && len(r.stints[0].Realms) == 0
	return sameSides && cmp.Or(how.Voice, view.AnnalistVoice) == view.AnnalistVoice && how.Side == 0 && how.Span.To == 0
}

// pageStints are the sides from which pages are written.
func (r *Reader) pageStints() []state.Stint {
	if r.clear {
		return []state.Stint{{}}
	}
	return r.stints
}

// Glance is campaign.Annals.Glance.
func (r *Reader) Glance(now view.World, prompt view.Prompt, encounter func(view.BattleID) (view.Encounter, bool)) (view.Page, error) {
	// The larger a world, the fewer turns it takes to fill a page with news.
	const tribanTurns = 360
	turns := max(tribanTurns/len(now.Tribans), 1)
	events, err := r.history.Events(view.Span{From: max(now.Turn+1-turns, 0)})
	if err != nil {
		return view.Page{}, err
	}
	events, sides := fromSides(events, r.pageStints())
	page, err := story.Glance(r.sourceOf(events, sides[len(sides)-1:], view.Telling{}), now, prompt, encounter)
	return page, cmp.Or(err, r.names.Err())
}

func (r *Reader) source(how view.Telling, stints []state.Stint) (story.Source, error) {
	if r.phrases(how.Voice) == nil {
		return story.Source{}, fmt.Errorf("there is no voice %q: choose %s or %s", how.Voice, view.AnnalistVoice, view.ReportVoice)
	}
	if err := r.readAll(); err != nil {
		return story.Source{}, err
	}
	if how.Side != 0 && r.names.RealmName(how.Side) == "" {
		return story.Source{}, fmt.Errorf("there has been no realm %s in this campaign", how.Side)
	}
	var events []view.Event
	var sides []story.Viewpoint
	if how.Side != 0 {
		events, sides = r.fromRealm(how.Side)
	} else {
		events, sides = fromSides(r.events, stints)
	}
	if how.Span.To > 0 {
		events = events[:sort.Search(len(events), func(i int) bool { return view.DateOf(events[i].Turn).Year > view.DateOf(how.Span.To).Year })]
	}
	return r.sourceOf(events, sides, how), nil
}

func (r *Reader) phrases(voice view.Voice) map[string][]string {
	phrases := r.setting.Scenario.VoicePhrases(string(cmp.Or(voice, view.AnnalistVoice)))
	if _, own := r.words.Own["trade card"]; own && phrases != nil {
		return inCards(phrases)
	}
	return phrases
}

func (r *Reader) sourceOf(events []view.Event, sides []story.Viewpoint, how view.Telling) story.Source {
	return story.Source{
		Title: r.title, Setting: r.setting, Calendar: r.setting.Calendar(), Words: r.words, Titles: r.titles, Names: r.names, Phrases: r.phrases(how.Voice), From: view.DateOf(how.Span.From).Year,
		Events: events, Viewpoints: sides, Action: r.action, ReadAhead: r.readAhead, News: r.news, Entry: r.entry, Weight: weightOf,
		Standings: r.standings, Fog: r.foggy,
	}
}

// inCards has a voice count trade cards in place of its talents, so that the scenario's own word for them is used.
func inCards(phrases map[string][]string) map[string][]string {
	changed := make(map[string][]string, len(phrases))
	for key, ways := range phrases {
		for _, way := range ways {
			changed[key] = append(changed[key], strings.ReplaceAll(way, ".talent}", ".card}"))
		}
	}
	return changed
}

func (r *Reader) readAll() error {
	if r.events == nil {
		events, err := r.history.Events(view.Span{})
		if err != nil {
			return err
		}
		r.events = events
	}
	r.names.ReadAll()
	return r.names.Err()
}
