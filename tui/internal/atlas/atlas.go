// Package atlas draws the campaign map, and moves about it.
package atlas

import (
	"math"
	"slices"

	"triban/campaign/view"
	"triban/tui/internal/ui"
	"triban/world"
)

// An Atlas is a view of the map: a layer, a part of the land, and a cursor.
type Atlas struct {
	Layer Layer
	// Lit, if not nil, holds the Tribans that can be chosen. The rest are faded.
	Lit map[view.TribanID]bool
	// Picked, if set, takes a click on a Triban in place of the cursor.
	Picked func(view.TribanID)
	// Paints, if set, has a colour for each Triban, as 0xRRGGBB, in place of the layer's.
	Paints []uint32
	// Sparse names only the chief capitals, until there is ample room for the rest.
	Sparse bool

	land   *world.Map
	world  *view.World
	cursor view.TribanID
	camera
	grabbed ui.Mouse
}

// Show sets what is drawn. The view stays where it was if the land is the same.
func (a *Atlas) Show(land *world.Map, w *view.World) {
	if land != a.land && !sameGround(land, a.land) {
		a.camera = newCamera(land)
	}
	a.land, a.world = land, w
	if _, ok := w.Triban(a.cursor); !ok {
		a.cursor = 1
	}
}

// sameGround reports whether two maps differ only by renames and the umpire's edits, so that the camera may stay.
func sameGround(a, b *world.Map) bool {
	return b != nil && a.Width == b.Width && a.Height == b.Height && slices.EqualFunc(a.Areas, b.Areas, func(x, y world.Area) bool { return x.Seat == y.Seat })
}

// Cursor is the Triban under the cursor.
func (a *Atlas) Cursor() view.TribanID { return a.cursor }

// Visit puts the cursor on a Triban, and brings it into sight.
func (a *Atlas) Visit(id view.TribanID) {
	if _, ok := a.world.Triban(id); ok {
		a.cursor, a.follow = id, true
	}
}

// VisitRealm puts the cursor on a realm's capital, if the map shows that realm.
func (a *Atlas) VisitRealm(id view.RealmID) {
	if a.world == nil {
		return
	}
	if realm, ok := a.world.Realm(id); ok {
		a.Visit(realm.Capital)
	}
}

// Approach looks closely enough at the cursor for names to be read, but keeps its neighbours in sight.
func (a *Atlas) Approach() {
	a.centre, a.scale, a.reach = a.seat(a.cursor), a.breadth/comfortable, point{}
	t, _ := a.world.Triban(a.cursor)
	for _, id := range t.Neighbours {
		seat := a.seat(id)
		a.reach = point{max(a.reach.x, math.Abs(seat.x-a.centre.x)), max(a.reach.y, math.Abs(seat.y-a.centre.y))}
	}
}

// viewer is the realm whose enemies are marked: the player's, or for anyone
// with more or fewer than one, that under the cursor.
func (a *Atlas) viewer() view.RealmID {
	if len(a.world.Players) == 1 {
		return a.world.Players[0]
	}
	return a.world.Tribans[a.cursor-1].Realm
}

func (a *Atlas) seat(id view.TribanID) point {
	seat := a.land.Areas[id-1].Seat
	return point{float64(seat.X), float64(seat.Y)}
}

// toward finds the nearest Triban that lies in a direction from the cursor,
// among those lit if any are.
func (a *Atlas) toward(dx, dy float64) (view.TribanID, bool) {
	from, best, least := a.seat(a.cursor), view.TribanID(0), math.Inf(1)
	for i := range a.world.Tribans {
		id := view.TribanID(i + 1)
		to := a.seat(id)
		along := (to.x-from.x)*dx + (to.y-from.y)*dy
		across := math.Abs((to.x-from.x)*dy - (to.y-from.y)*dx)
		if along <= 0 || a.Lit != nil && !a.Lit[id] || a.Lit == nil && across > 2*along {
			continue
		}
		if cost := along + 1.6*across; cost < least {
			best, least = id, cost
		}
	}
	return best, best != 0
}

func (a *Atlas) pick(id view.TribanID) {
	if a.Picked != nil {
		a.Picked(id)
		return
	}
	a.Visit(id)
}

// CursorKeys move the cursor from Triban to Triban.
func (a *Atlas) CursorKeys() []ui.Key {
	return ui.ArrowKeys("", "Move the cursor over the map, with any arrow", func(right, up int) {
		if id, ok := a.toward(float64(right), float64(-up)); ok {
			a.pick(id)
		}
	})
}

// Keys pan, zoom and change the layer.
func (a *Atlas) Keys() []ui.Key {
	return append(ui.ArrowKeys("shift+", "Pan the map, or drag it with the mouse", func(right, up int) {
		a.pan(float64(right*a.w)/4, float64(-up*a.h)/4)
	}),
		ui.Key{Press: "l", Label: "layer", Help: "Next layer: political, terrain, trade, unrest", Do: func() { a.Layer = (a.Layer + 1) % layers }},
		ui.Key{Press: "z", Label: "zoom", Help: "The whole map, or close to the cursor", Do: a.toggleWhole},
		ui.Key{Press: "+ =", Help: "Zoom in, or turn the wheel", Do: func() { a.centre = a.seat(a.cursor); a.zoom(1 / zoomStep) }},
		ui.Key{Press: "- _", Help: "Zoom out", Do: func() { a.zoom(zoomStep) }},
	)
}

func (a *Atlas) toggleWhole() {
	if a.scale < a.whole() {
		a.scale = math.Inf(1)
		return
	}
	a.Approach()
	a.scale = min(a.scale, a.whole()/zoomStep)
}

func (a *Atlas) answer(m ui.Mouse) {
	switch m.Gesture {
	case ui.Click:
		a.grabbed = m
		if area := a.land.At(a.mapPixel(m.X, 2*m.Y+1)).Area; area >= 0 {
			a.pick(view.TribanID(area + 1))
			a.follow = false
		}
	case ui.Drag:
		a.pan(float64(a.grabbed.X-m.X), 2*float64(a.grabbed.Y-m.Y))
		a.grabbed = m
	case ui.WheelUp:
		a.zoomAt(m.X, 2*m.Y, 1/zoomStep)
	case ui.WheelDown:
		a.zoomAt(m.X, 2*m.Y, zoomStep)
	}
}

// Draw shows the map in all of the frame.
func (a *Atlas) Draw(f ui.Frame) {
	if a.land == nil || f.W == 0 || f.H == 0 {
		return
	}
	a.frame(f.W, 2*f.H, a.seat(a.cursor))
	s := newSheet(a, f)
	s.paintGround()
	s.drawWays()
	s.drawLabels()
	f.OnMouse(a.answer)
}
