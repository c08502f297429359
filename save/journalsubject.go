package save

import (
	"cmp"
	"slices"
	"strings"

	"triban/campaign/view"
	"triban/save/internal/seek"
	"triban/save/internal/store"
)

// place sets what a note is about, and moors it to the least of history that says which thing and which turn those are.
func (c *Campaign) place(n *store.Note, ref view.Ref, turn int) error {
	finished := c.store.Turn()
	if turn < 0 || turn > finished+1 {
		return refuse("%s has no turn %d. Give one from 1 to %d, which is in progress.", c.name, turn, finished+1)
	}
	about, err := c.subject(view.Ref(strings.ToLower(string(ref))))
	if err != nil {
		return err
	}
	if n.Kind == view.ReportNote || n.Kind == view.PassageNote {
		n.Kind, n.Passage, n.Answer, n.Rolls, n.Hidden = view.PlainNote, "", "", nil, false
	}
	if about.Kind == view.BattlePage {
		turn = cmp.Or(turn, about.From)
	}
	n.Subject, n.About, n.Turn = about.Ref, about.Title, cmp.Or(turn, finished+1)
	if about.result != 0 && n.Turn <= about.From {
		n.Mooring, err = c.store.MoorAt(about.result)
	} else {
		n.Mooring, err = c.store.MoorAfter(max(min(n.Turn, finished), about.From))
	}
	return err
}

// sameSubject gives the subject of a note that is astray, unless that is now something else or nothing.
func (c *Campaign) sameSubject(n view.Note) view.Ref {
	now, err := c.subject(n.Subject)
	if err != nil || n.About != "" && now.Title != n.About || now.From > n.Turn {
		return ""
	}
	return n.Subject
}

// A subject is something that a note can be about. A finished battle has the event of its result.
type subject struct {
	view.Heading
	result view.EventID
}

func battleOf(ref view.Ref) (id view.BattleID, ok bool) {
	ok = id.UnmarshalText([]byte(ref)) == nil
	return id, ok
}

func tribanOf(ref view.Ref) (id view.TribanID, ok bool) {
	ok = id.UnmarshalText([]byte(ref)) == nil && id > 0
	return id, ok
}

func battleHeading(setup view.Setup, turn int) view.Heading {
	title := "Battle of "
	if setup.Objective == view.Plunder {
		title = "Raid on "
	}
	return view.Heading{Ref: view.Ref(setup.ID.String()), Kind: view.BattlePage, Title: title + setup.Place, From: turn}
}

// subject finds something that the player knows of.
func (c *Campaign) subject(ref view.Ref) (subject, error) {
	if ref == "" {
		return subject{}, nil
	}
	if id, ok := battleOf(ref); ok {
		annals := c.game.Annals(c.history(), false)
		if record, ok, err := annals.Battle(id); err != nil {
			return subject{}, err
		} else if ok {
			heading := battleHeading(record.Setup, record.Turn)
			if slices.ContainsFunc(c.renames, func(r view.Rename) bool { return r.ID == ref }) {
				var page view.Page
				page, _, err = annals.Page(ref)
				heading.Title = cmp.Or(page.Title, heading.Title)
			}
			return subject{heading, record.Event}, err
		}
	}
	if id, ok := tribanOf(ref); ok && int(id) <= len(c.game.Map().Areas) {
		return subject{Heading: view.Heading{Ref: view.Ref(id.String()), Kind: view.TribanPage, Title: c.game.Map().Areas[id-1].Name, From: 1}}, nil
	}
	known, err := c.subjects()
	if at := slices.IndexFunc(known, func(h view.Heading) bool { return h.Ref == ref }); at >= 0 {
		return subject{Heading: known[at]}, nil
	}
	return subject{}, cmp.Or(err, refuse("%s has no %q that you know of. A subject is an id such as t3, r3, c7, u17 or b41.", c.name, ref))
}

// Subjects lists what the player knows of and can write a note on, if its title has all of some words, as Search takes them.
func (c *Campaign) Subjects(words string) (known []view.Heading, err error) {
	err = c.view(func() error {
		known, err = c.subjects()
		return err
	})
	query := seek.For(words)
	return slices.DeleteFunc(known, func(h view.Heading) bool { return !query.In(h.Title) }), err
}

func (c *Campaign) subjects() (known []view.Heading, err error) {
	world := c.game.View(false)
	for _, id := range world.Pending {
		if encounter, ok := c.game.Encounter(id); ok {
			known = append(known, battleHeading(encounter.Setup, world.Turn+1))
		}
	}
	index, err := c.index()
	return append(known, index...), err
}
