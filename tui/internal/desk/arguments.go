package desk

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"triban/campaign/view"
	"triban/tui/internal/atlas"
	"triban/tui/internal/describe"
	"triban/tui/internal/session"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

// A dial is an optional count, set along with a target.
type dial struct {
	view.Arg
	value int
	// all, unless 0, is the value that sets no limit.
	all int
}

func (d *dial) turn(by int) { d.value = min(max(d.value+by, d.Min), cmp.Or(d.all, d.Max)) }

func (d *dial) unlimited() bool { return d.all > 0 && d.value == d.all }

func (d *dial) line() text.Line {
	value := strconv.Itoa(d.value)
	if d.unlimited() {
		value = "all"
	}
	return append(ui.Dial(value), text.Dim(" "+cmp.Or(d.Label, d.Name)))
}

// A request is an option on its way to being an action.
type request struct {
	option view.Option
	title  string
	// advice, if it is for this option, is where each list starts.
	advice view.Advice
	given  map[string]string
	send   func(view.Action)
	// dress, if set, gives the title and the rows of an argument's list from the plain ones.
	dress func(request, view.Arg, []pick) (string, []pick)
}

// ask puts each argument that the option needs to the player, and then sends the action.
func (d *desk) ask(r request) {
	at := slices.IndexFunc(r.option.Args, func(a view.Arg) bool {
		_, given := r.given[a.Name]
		return !given && (!a.Optional || len(a.Choices) > 0)
	})
	if at < 0 {
		d.app.BackTo(d)
		r.send(view.Action{Option: r.option.ID, Args: r.given})
		return
	}
	arg, dials := r.option.Args[at], r.dials(d.s.Ruled().Strength)
	answer := func(value string) { d.ask(r.with(arg.Name, value, dials)) }
	if len(arg.Choices) == 0 {
		d.app.Ask(r.title, cmp.Or(arg.Label, text.Capital(arg.Name)), "", answer)
		return
	}
	title, picks := r.title, d.choices(r, arg, answer)
	if r.dress != nil {
		title, picks = r.dress(r, arg, picks)
	}
	d.openPicker(text.Line{text.Heading(title)}, picks, d.startOf(picks), dials)
}

func (r request) dials(strength int) []*dial {
	var dials []*dial
	for _, arg := range r.option.Args {
		if _, given := r.given[arg.Name]; !given && arg.Optional && arg.Kind == view.ArgCount && arg.Max > arg.Min {
			// A march starts with all that can go, and whatever costs cards with the least.
			all := 0
			if r.option.Order == view.March {
				all = min(max(strength, arg.Min+1), arg.Max)
			}
			dials = append(dials, &dial{arg, cmp.Or(all, arg.Min), all})
		}
	}
	return dials
}

func (r request) with(name, value string, dials []*dial) request {
	given := map[string]string{name: value}
	maps.Copy(given, r.given)
	for _, dial := range dials {
		given[dial.Name] = strconv.Itoa(dial.value)
		if dial.unlimited() {
			given[dial.Name] = strconv.Itoa(dial.Max)
		}
	}
	r.given = given
	return r
}

// choices lists an argument's values, the open ones first, and among realms the neighbours.
func (d *desk) choices(r request, arg view.Arg, answer func(string)) []pick {
	var open, distant, barred []pick
	lands, enemies := landsByID(d.s.Snapshot), atlas.Enemies(d.s.World, d.s.Ruled().ID)
	for _, choice := range arg.Choices {
		p := pick{label: choice.Label, note: choice.Note, barred: choice.Barred, places: lands[choice.ID], do: func() { answer(choice.ID) },
			advised: r.advice.Action.Option == r.option.ID && r.advice.Action.Args[arg.Name] == choice.ID}
		if choice.Triban != 0 {
			p.places = []view.TribanID{choice.Triban}
		}
		p.hostile = len(p.places) > 0 && enemies[d.s.Triban(p.places[0]).Realm]
		foreign := arg.Kind == view.ArgRealm && len(p.places) > 0
		if foreign {
			p.standing = describe.Toward(d.s.Snapshot, d.s.Triban(p.places[0]).Realm)
		}
		switch {
		case p.barred != "":
			barred = append(barred, p)
		case foreign && !slices.ContainsFunc(p.places, d.borders):
			distant = append(distant, p)
		default:
			open = append(open, p)
		}
	}
	return slices.Concat(open, distant, barred)
}

// borders reports whether a Triban lies next to the ruled realm.
func (d *desk) borders(id view.TribanID) bool {
	own := d.s.Ruled().ID
	return slices.ContainsFunc(d.s.Triban(id).Neighbours, func(next view.TribanID) bool { return d.s.Triban(next).Realm == own })
}

// landsByID gives the Tribans that each Triban's or realm's id stands for, a capital first.
func landsByID(s *session.Snapshot) map[string][]view.TribanID {
	lands := map[string][]view.TribanID{}
	for i := range s.World.Realms {
		lands[s.World.Realms[i].ID.String()] = []view.TribanID{s.World.Realms[i].Capital}
	}
	for i := range s.World.Tribans {
		t := &s.World.Tribans[i]
		lands[t.ID.String()] = []view.TribanID{t.ID}
		if realm := t.Realm.String(); s.Realm(t.Realm).Capital != t.ID {
			lands[realm] = append(lands[realm], t.ID)
		}
	}
	return lands
}

// startOf is the row that the player has pointed at on the map, or else the one advised.
func (d *desk) startOf(picks []pick) int {
	cursor := d.atlas.Cursor()
	if cursor != d.home() {
		if at := slices.IndexFunc(picks, func(p pick) bool { return p.barred == "" && slices.Contains(p.places, cursor) }); at >= 0 {
			return at
		}
	}
	return slices.IndexFunc(picks, func(p pick) bool { return p.advised })
}

// summary tells of a Triban in one row.
func summary(s *session.Snapshot, id view.TribanID) text.Line {
	var line text.Line
	for i, part := range describe.Triban(s, id) {
		if i > 0 {
			line = append(line, text.Dim(" · "))
		}
		line = append(line, part...)
	}
	return line
}

// sentence gives words a capital and a full stop.
func sentence(words string) string {
	if words == "" || strings.ContainsAny(words[len(words)-1:], ".?!") {
		return text.Capital(words)
	}
	return text.Capital(words) + "."
}
