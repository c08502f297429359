package home

import (
	"cmp"
	"math/rand/v2"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"triban/campaign"
	"triban/campaign/view"
	"triban/save"
	"triban/tui/internal/atlas"
	"triban/tui/internal/session"
	"triban/tui/internal/ui"
)

// A founding is the form for a new campaign, beside a preview of its world.
type founding struct {
	home                              *home
	name, seed, mapFile, scenarioFile *ui.Field
	armyFiles                         *ui.Field
	game, size, split, cut, role      ui.Setting
	goal, length, difficulty          ui.Setting
	crown                             crownForm
	form                              ui.Form
	atlas                             atlas.Atlas
	// realms are the player's. With none, the one under the map's cursor is.
	realms []view.RealmID

	// set has the house rules that the player has changed, and rules all of them as they stand.
	set   []string
	rules []view.HouseRule

	// previewed is the world that preview shows, or that fault is about.
	previewed  campaign.Options
	preview    *session.Snapshot
	scenario   string // that of the preview
	fault      error
	previewing bool
	// impatient is true when the player has asked to begin before the preview was ready.
	impatient bool
}

func (h *home) create() { h.found(newWorld) }

// found opens the form on one of the games.
func (h *home) found(game int) {
	f := &founding{home: h, name: ui.NewField(""), seed: ui.NewField(""), scenarioFile: ui.NewPathField("", ".toml"),
		mapFile: ui.NewPathField("none", append([]string{".png", ".json", ".gz"}, ui.SheetEndings...)...), armyFiles: ui.NewPathField("none", ui.SheetEndings...)}
	if f.form.Rows, f.game.At = f.rows, game; game == newWorld {
		f.form.At = 1
	}
	f.lay()
	f.reseed()
	h.app.Push(f)
}

func (f *founding) reseed() { f.seed.Set(strconv.Itoa(1 + rand.IntN(99999))) }

// Attend keeps the preview up with the form, making one world at a time.
func (f *founding) Attend() {
	land, err := f.land()
	switch {
	case f.previewing:
	case err != nil:
		f.previewed, f.fault, f.impatient = land, err, false
	case !reflect.DeepEqual(land, f.previewed):
		f.previewing = true
		ui.Work(f.home.app, func() (surveyed, error) { return survey(land) }, func(s surveyed, err error) {
			f.previewed, f.fault, f.previewing = land, err, false
			if err == nil && slices.Equal(land.Set, f.settings()) {
				f.rules = s.rules
			}
			if err == nil {
				f.show(s.Snapshot, land.Scenario)
			}
		})
	case f.impatient:
		f.begin()
	}
}

type surveyed struct {
	*session.Snapshot
	rules []view.HouseRule
}

func survey(land campaign.Options) (surveyed, error) {
	game, _, err := campaign.New(land)
	if err != nil {
		return surveyed{}, err
	}
	w := game.View(true)
	return surveyed{&session.Snapshot{Land: game.Map(), World: &w}, game.HouseRules()}, nil
}

// show takes a scenario's own realm, goal and difficulty when it is first seen.
func (f *founding) show(s *session.Snapshot, scenario string) {
	fresh, kept := scenario != f.scenario, f.atlas.Cursor()
	same := f.preview != nil && f.preview.World.Seed == s.World.Seed && reflect.DeepEqual(f.preview.Land.Areas, s.Land.Areas)
	marked := f.realms
	f.preview, f.scenario, f.realms, f.name.Blank = s, scenario, nil, s.World.Name
	f.atlas.Show(s.Land, s.World)
	switch players := s.World.Players; {
	case !fresh && same:
		f.realms = marked
		f.atlas.Visit(kept)
	case !fresh && games[f.game.At].scenario != "":
		f.atlas.Visit(kept)
	case len(players) == 0:
		f.atlas.Visit(promising(s))
	default:
		f.atlas.VisitRealm(players[0])
		if len(players) > 1 {
			f.realms = slices.Clone(players)
		}
	}
	if fresh {
		f.adopt(s.World)
		f.role.At, f.crown.led = roleOf(s, scenario), 0
	}
	f.crown.led = min(f.crown.led, len(f.parties()))
	f.visitFaction()
}

func roleOf(s *session.Snapshot, scenario string) int {
	switch players := len(s.World.Players); {
	case players > 1:
		return asSeveral
	case players == 0 && scenario != "" && !s.CrownOnly():
		return asUmpire
	}
	return asOne
}

// promising is a Triban for a newcomer: one with a war to fight, and the better of it.
func promising(s *session.Snapshot) view.TribanID {
	edge := map[view.RealmID]int{}
	for _, r := range s.World.Relations {
		if lead := s.Realm(r.A).Strength - s.Realm(r.B).Strength; r.War {
			edge[r.A], edge[r.B] = 1+lead, 1-lead
		}
	}
	return slices.MaxFunc(s.World.Tribans, func(a, b view.Triban) int {
		return cmp.Or(edge[a.Realm]-edge[b.Realm], a.Value-b.Value)
	}).ID
}

// pointed is the realm under the map's cursor.
func (f *founding) pointed() view.RealmID { return f.preview.Triban(f.atlas.Cursor()).Realm }

// players are the realms that the form gives the player.
func (f *founding) players() []view.RealmID {
	switch {
	case f.preview == nil || f.role.At == asUmpire || f.preview.CrownOnly():
		return nil
	case f.role.At == asAll:
		var all []view.RealmID
		for i := range f.preview.World.Realms {
			all = append(all, f.preview.World.Realms[i].ID)
		}
		return all
	case f.role.At == asSeveral && len(f.realms) > 0:
		return f.realms
	}
	return []view.RealmID{f.pointed()}
}

// mark adds the realm under the cursor to the player's, or takes it away.
func (f *founding) mark() {
	if f.preview == nil || f.atWarForACrown() {
		return
	}
	f.role.At = asSeveral
	if at := slices.Index(f.realms, f.pointed()); at >= 0 {
		f.realms = slices.Delete(f.realms, at, at+1)
	} else {
		f.realms = append(f.realms, f.pointed())
	}
}

func (f *founding) begin() {
	o, err := f.land()
	if f.impatient = err == nil && !reflect.DeepEqual(o, f.previewed); f.impatient {
		return
	}
	if err = cmp.Or(err, f.fault); err != nil {
		f.home.app.Fail("The campaign cannot begin", err)
		return
	}
	o.Name, o.Umpire = cmp.Or(strings.TrimSpace(f.name.Value()), f.name.Blank), f.role.At == asUmpire
	o.Years, o.Difficulty = lengths[f.length.At], difficulties[f.difficulty.At]
	if !o.Umpire || o.Scenario != "" && goals[f.goal.At] == view.NoGoal {
		o.Goal = goals[f.goal.At]
	}
	for _, id := range f.players() {
		o.Realms = append(o.Realms, id.String())
	}
	if f.atWarForACrown() {
		o.Years, o.Goal, o.Difficulty = 0, "", ""
		f.seatFaction(&o)
	}
	f.home.start("The campaign cannot begin", func() (*save.Campaign, error) {
		path, err := save.FreePath(o.Name)
		if err != nil {
			return nil, err
		}
		return save.Create(path, o, false)
	}, f.preview.Land.Paints)
}

// The player's roles.
const (
	asOne = iota
	asSeveral
	asAll
	asUmpire
)
