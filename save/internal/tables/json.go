package tables

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"io"
	"strings"

	"triban/campaign/view"
	"triban/world"
)

// format rises only if a field is taken away, or changes its meaning.
const format = 1

type turns struct {
	From int `json:"from"`
	To   int `json:"to"`
}

type sheet struct {
	Name   string `json:"name"`
	Width  int    `json:"width"`
	Height int    `json:"height"`
}

type triban struct {
	ID         view.TribanID   `json:"id"`
	Name       string          `json:"name"`
	People     string          `json:"people"`
	Terrain    world.Terrain   `json:"terrain"`
	Value      int             `json:"value"`
	X          int             `json:"x"`
	Y          int             `json:"y"`
	Coastal    bool            `json:"coastal"`
	River      bool            `json:"river"`
	Neighbours []view.TribanID `json:"neighbours"`
	SeaLanes   []view.TribanID `json:"sea_lanes"`
}

func (h *History) tribans() []triban {
	tribans := make([]triban, len(h.World.Tribans))
	for i := range tribans {
		t, a := &h.World.Tribans[i], &h.Map.Areas[i]
		tribans[i] = triban{t.ID, a.Name, a.People, a.Terrain, t.Value, a.Seat.X, a.Seat.Y, a.Coastal, a.River,
			append([]view.TribanID{}, t.Neighbours...), append([]view.TribanID{}, t.SeaLanes...)}
	}
	return tribans
}

// JSON writes one object. Each item of its lists has a line to itself.
func JSON(w io.Writer, h *History) error {
	o := &object{out: bufio.NewWriter(w), before: "{\n"}
	o.field("format", format)
	o.field("name", h.World.Name)
	o.field("calendar", h.World.Calendar)
	o.field("span", turns{max(h.Span.From, 1), min(cmp.Or(h.Span.To, h.World.Turn), h.World.Turn)})
	o.field("fog", h.World.Fog)
	o.field("map", sheet{h.Map.Name, h.Map.Width, h.Map.Height})
	list[triban](o, "tribans")(h.tribans(), nil)
	list[subject](o, "realms")(h.subjects(view.RealmPage))
	list[subject](o, "characters")(h.subjects(view.CharacterPage))
	list[subject](o, "federations")(h.subjects(view.FederationPage))
	list[subject](o, "wars")(h.subjects(view.WarPage))
	lines, err := h.Annals.Lines(h.Span)
	list[view.Line](o, "events")(lines, err)
	list[battle](o, "battles")(h.battles(lines))
	chronicle, err := h.chronicle()
	o.field("chronicle", chronicle)
	list[view.Note](o, "notes")(h.notes())
	list[view.Frame](o, "frames")(h.Frames(1))
	o.put("\n}\n")
	return cmp.Or(err, o.err, o.out.Flush())
}

// An object is JSON being written. It keeps the first error.
type object struct {
	out     *bufio.Writer
	before  string
	scratch bytes.Buffer
	err     error
}

func (o *object) put(text string) {
	_, _ = o.out.WriteString(text) // Flush gives the error
}

func (o *object) name(name string) {
	o.put(o.before + `"` + name + `": `)
	o.before = ",\n"
}

func (o *object) value(value any) {
	o.scratch.Reset()
	encoder := json.NewEncoder(&o.scratch)
	encoder.SetEscapeHTML(false)
	o.err = cmp.Or(o.err, encoder.Encode(value))
	o.put(strings.TrimSpace(o.scratch.String()))
}

func (o *object) field(name string, value any) {
	o.name(name)
	o.value(value)
}

// list gives a function that writes a field from what a lookup returns.
func list[T any](o *object, name string) func([]T, error) {
	return func(items []T, err error) {
		o.err = cmp.Or(o.err, err)
		o.name(name)
		o.put("[")
		for i := range items {
			if i > 0 {
				o.put(",")
			}
			o.put("\n")
			o.value(&items[i])
		}
		o.put("]")
	}
}
