package desk

import (
	"slices"

	"triban/campaign/view"
	"triban/tui/internal/describe"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

// openSeats lists the realms beside the map, to change who decides for one or for all.
func (d *desk) openSeats() {
	lands := landsByID(d.s.Snapshot)
	picks := []pick{{label: "Every realm", note: "Rule them all, or give them all up and watch as umpire", do: func() { d.openSeat("all", "Every realm", "") }}}
	if picks = append(picks, d.factionSeats()...); d.s.CrownOnly() {
		picks[0].label = "Every faction"
		d.openPicker(text.Line{text.Heading("Seats"), text.Dim(" Who decides for…")}, picks, 1, nil)
		return
	}
	for _, r := range d.s.ByMight() {
		label := r.Name
		if d.s.Owns(r.ID) {
			label += " (yours)"
		}
		picks = append(picks, pick{label: label, note: describe.Seat(r.Seat), places: lands[r.ID.String()],
			do: func() { d.openSeat(r.ID.String(), r.Title, r.Seat) }})
	}
	start := slices.IndexFunc(picks, func(p pick) bool { return slices.Contains(p.places, d.atlas.Cursor()) })
	d.openPicker(text.Line{text.Heading("Seats"), text.Dim(" Who decides for…")}, picks, start, nil)
}

func (d *desk) openSeat(realm, title string, now view.Seat) {
	menu := ui.NewMenu(d.app, title)
	for _, seat := range describe.Seats {
		item := ui.Choice(seat.Label, seat.Note, func() {
			d.app.BackTo(d)
			d.s.Draft(view.Action{Option: view.SetSeat, Args: map[string]string{"realm": realm, "seat": string(seat.Seat)}},
				func() { d.app.Say(title + ": " + seat.Label + ".") })
		})
		if seat.Seat == now {
			item.Right = text.Line{text.Good("as now")}
		}
		menu.Add(item)
	}
	d.app.Open(menu)
}

// takeOver offers the seats of the realm under the cursor.
func (d *desk) takeOver() {
	if d.s.WarAt(d.atlas.Cursor()) != nil {
		d.openSeats()
		return
	}
	r := d.s.Realm(d.s.Triban(d.atlas.Cursor()).Realm)
	d.openSeat(r.ID.String(), r.Title, r.Seat)
}
