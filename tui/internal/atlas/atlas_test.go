package atlas

import (
	"slices"
	"strings"
	"testing"

	tea "github.com/charmbracelet/bubbletea"

	"triban/campaign/view"
	"triban/data"
	"triban/tui/internal/canvas"
	"triban/tui/internal/ui"
	"triban/tui/internal/uitest"
	"triban/world"
)

type screen struct{ *Atlas }

func (s screen) Keys() []ui.Key { return append(s.Atlas.Keys(), s.CursorKeys()...) }

func show(t *testing.T, seed uint64, tribans int) (*Atlas, *uitest.Player) {
	land, err := world.Generate(seed, tribans, data.Peoples())
	if err != nil {
		t.Fatal(err)
	}
	w, a := &view.World{}, &Atlas{}
	for i, area := range land.Areas {
		w.Tribans = append(w.Tribans, view.Triban{ID: view.TribanID(i + 1), Name: area.Name, Realm: view.RealmID(i + 1)})
		w.Realms = append(w.Realms, view.Realm{ID: view.RealmID(i + 1), Capital: view.TribanID(i + 1)})
	}
	a.Show(land, w)
	app := ui.NewApp(ui.NewTheme(canvas.TrueColour, false))
	app.Push(screen{a})
	return a, uitest.New(t, app, 80, 24)
}

func TestTheArrowsReachEveryTriban(t *testing.T) {
	for seed := range uint64(4) {
		a, _ := show(t, seed, 24)
		reached := map[view.TribanID]bool{1: true}
		for queue := []view.TribanID{1}; len(queue) > 0; queue = queue[1:] {
			for _, key := range a.CursorKeys() {
				a.Visit(queue[0])
				if key.Do(); !reached[a.Cursor()] {
					reached[a.Cursor()], queue = true, append(queue, a.Cursor())
				}
			}
		}
		if len(reached) != 24 {
			t.Errorf("seed %d: the arrows reach %d Tribans", seed, len(reached))
		}
	}
}

func TestTheCursorStaysInSightAtEveryZoom(t *testing.T) {
	a, p := show(t, 1, 150)
	for range 6 {
		for _, key := range []string{"+", "right", "right", "down", "left", "up", "up"} {
			p.Press(key)
			p.Sees(a.world.Tribans[a.Cursor()-1].Name)
		}
	}
}

func TestTheMouseZoomsAndPans(t *testing.T) {
	a, p := show(t, 1, 150)
	for range 4 {
		p.Send(tea.MouseMsg{X: 40, Y: 12, Button: tea.MouseButtonWheelUp})
	}
	x, y := a.mapPixel(40, 24)
	p.Send(tea.MouseMsg{X: 40, Y: 12, Button: tea.MouseButtonLeft})
	p.Send(tea.MouseMsg{X: 50, Y: 10, Button: tea.MouseButtonLeft, Action: tea.MouseActionMotion})
	if nx, ny := a.mapPixel(50, 20); nx != x || ny != y {
		t.Errorf("the land under the mouse went from %d,%d to %d,%d", x, y, nx, ny)
	}
}

func TestFromAfarANameByTheCoastHidesNoLand(t *testing.T) {
	a, p := show(t, 1, 150)
	west := slices.MinFunc(a.world.Tribans, func(x, y view.Triban) int { return int(a.seat(x.ID).x - a.seat(y.ID).x) })
	a.Visit(west.ID)
	if p.Sees(west.Name, "•"); strings.Index(p.Screen(), west.Name) > strings.Index(p.Screen(), "•") {
		t.Errorf("%s is not named in the western sea:\n%s", west.Name, p.Screen())
	}
}
