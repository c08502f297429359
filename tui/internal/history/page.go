package history

import (
	"cmp"
	"fmt"
	"slices"

	"triban/campaign"
	"triban/campaign/view"
	"triban/save"
	"triban/tui/internal/atlas"
	"triban/tui/internal/battlefield"
	"triban/tui/internal/journal"
	"triban/tui/internal/pen"
	"triban/tui/internal/session"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

// An article is a page, with the record and the place of a battle.
type article struct {
	view.Page
	known  bool
	record *view.BattleRecord
	field  view.TribanID
}

// page is the screen of one realm, character, unit, war, battle, Triban or federation.
type page struct {
	ui.List
	article
	s      *session.Session
	ref    view.Ref
	read   edition
	places []view.TribanID
	atlas  atlas.Atlas
}

// OpenPage shows all that is known of something, by its id.
func OpenPage(s *session.Session, id fmt.Stringer) {
	p := &page{s: s, ref: view.Ref(id.String())}
	p.Set(readingItem)
	s.App.Push(p)
}

// Attend reads the page, and again when a name or a note has changed.
func (p *page) Attend() {
	if !p.read.renew(p.s) {
		return
	}
	session.Consult(p.s, func(a *campaign.Annals) (article, error) { return readArticle(a, p.ref) }, func(found article, err error) {
		if err != nil {
			p.Set(ui.Words(text.Bad(text.Fault(err))))
			return
		}
		session.Use(p.s, (*save.Campaign).Notes, func(notes []view.Note, err error) {
			if p.show(found, view.NotesOn(notes, p.ref)); err != nil {
				p.s.App.Fail("Your notes could not be read", err)
			}
		})
	})
}

func readArticle(annals *campaign.Annals, ref view.Ref) (a article, err error) {
	var id view.BattleID
	if a.Page, a.known, err = annals.Page(ref); err != nil || a.Kind != view.BattlePage || id.UnmarshalText([]byte(ref)) != nil {
		return a, err
	}
	record, known, err := annals.Battle(id)
	if err != nil || !known {
		return a, err
	}
	result, _, err := annals.Line(record.Event)
	a.record, a.field = &record, result.Triban
	return a, err
}

func (p *page) show(a article, notes []view.Note) {
	if p.article = a; !a.known {
		p.Set(ui.Words(text.Plain("Too little of that has reached you to fill a page.")))
		return
	}
	p.places = placesOf(p.s.World, a)
	light(&p.atlas, p.s, p.places)
	head := []ui.Item{ui.Words(text.Strong(text.Capital(a.Summary))), {}}
	if a.Summary == "" || a.Kind == view.BattlePage { // a battle's facts say the same
		head = nil
	}
	p.Set(slices.Concat(head, factItems(p.s, a.Facts, p.ref), ui.Section("Your notes", journal.Items(p.s, notes, p.s.Wrote)),
		sectionItems(p.s, a.WithRulers(p.s.World.Calendar), p.ref))...)
}

// light shows some places on a small map, or with none the whole world.
func light(a *atlas.Atlas, s *session.Session, places []view.TribanID) {
	a.Show(s.Land, s.World)
	a.Lit, a.Picked = nil, func(id view.TribanID) { OpenPage(s, id) }
	if len(places) == 0 {
		return
	}
	a.Lit = map[view.TribanID]bool{}
	for _, id := range places {
		a.Lit[id] = true
	}
	const takenInAtAGlance = 50
	if a.Visit(places[0]); len(s.World.Tribans) > takenInAtAGlance {
		a.Approach()
	}
}

// drawBeside draws a column of reading, and a map if there is room for both.
func drawBeside(body ui.Frame, list *ui.List, a *atlas.Atlas) {
	const roomForMap = 120
	if body.W >= roomForMap {
		var small ui.Frame
		body, small = body.Beside(min(max(body.W*11/20, 78), ui.Readable))
		a.Draw(small)
	}
	_, body = body.Above(1)
	list.Draw(body.Inset(1, 0).Column(ui.Readable))
}

func (p *page) Draw(f ui.Frame) {
	drawBeside(f.TitleBar(text.Line{text.Strong(text.Capital(p.Title))}, text.Plain(kindName(p.s, p.Kind))), &p.List, &p.atlas)
}

func (p *page) Keys() []ui.Key {
	keys := slices.Concat(p.List.Keys("open"), p.LinkKeys(), []ui.Key{{Press: "esc q backspace", Label: "back", Help: "Go back", Do: p.s.App.Back}})
	if !p.known {
		return append(keys, lookupKeys(p.s)...)
	}
	if p.record != nil && len(p.record.Replay.Blows) > 0 {
		keys = append(keys, ui.Key{Press: "r", Label: "replay", Help: "See the battle again, a blow at a time", Do: func() { battlefield.Replay(p.s.App, *p.record, len(p.record.Replay.Blows)) }})
	}
	keys = append(keys, journal.NoteKey(p.s, p.ref, p.Title, p.s.Wrote),
		ui.Key{Press: "m", Label: "map", Help: "Close the pages, and show this on the map", Do: p.showOnMap},
		ui.Key{Press: "N", Label: "rename", Help: "Rename it, through all of history", Do: p.s.Ready(p.rename)},
		ui.Key{Press: "c", Label: "chronicle", Help: "The chronicle of the year in which it began", Do: func() { openChronicleAt(p.s, view.DateOf(p.From).Year, "") }})
	if p.record != nil {
		keys = append(keys, ui.Key{Press: "b", Label: "report", Help: "The battle's report, with its picture and its dice", Do: func() { OpenBattle(p.s, p.record.Setup.ID) }}, postKey(p.s, *p.record))
	}
	return append(keys, lookupKeys(p.s)...)
}

// rename starts from the bare name, since a page's title may have a rank and an epithet too.
func (p *page) rename() {
	session.Use(p.s, func(file *save.Campaign) (name string, err error) {
		err = file.Read(func(_ *campaign.Game, h campaign.History) error {
			entries, err := h.Entries()
			for _, entry := range entries {
				if entry.ID == string(p.ref) {
					name = entry.Name
				}
			}
			return err
		})
		return name, err
	}, func(name string, _ error) {
		if p.s.App.Top() == ui.Screen(p) {
			pen.Rename(p.s, p.ref, cmp.Or(name, p.Title), nil)
		}
	})
}

func (p *page) showOnMap() {
	if len(p.places) == 0 {
		p.s.App.Say("It has no place on the map.")
		return
	}
	p.s.Return()
	p.s.Visit(p.places[0])
}
