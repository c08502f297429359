package azgaar

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"strconv"
)

// export is as much of the file as triban reads.
type export struct {
	Info struct {
		MapName text `json:"mapName"`
	} `json:"info"`
	Pack struct {
		Cells     list[cell]     `json:"cells"`
		Vertices  list[vertex]   `json:"vertices"`
		States    list[division] `json:"states"`
		Provinces list[division] `json:"provinces"`
		Cultures  list[culture]  `json:"cultures"`
		Rivers    list[river]    `json:"rivers"`
		Burgs     list[burg]     `json:"burgs"`
		Biomes    list[biome]    `json:"biomes"`
	} `json:"pack"`
	// Older versions keep the biomes here.
	BiomesData struct {
		Name list[text] `json:"name"`
	} `json:"biomesData"`
}

type cell struct {
	Neighbours []whole       `json:"c"`
	Corners    []whole       `json:"v"`
	At         [2]hundredths `json:"p"`
	Height     whole         `json:"h"`
	Biome      whole         `json:"biome"`
	Flux       whole         `json:"fl"`
	Population hundredths    `json:"pop"`
	Culture    whole         `json:"culture"`
	State      whole         `json:"state"`
	Province   whole         `json:"province"`
}

type vertex struct {
	At [2]hundredths `json:"p"`
}

// division is a state or a province.
type division struct {
	Name     text `json:"name"`
	FullName text `json:"fullName"`
	Removed  flag `json:"removed"`
}

type culture struct {
	Name text `json:"name"`
	Type text `json:"type"`
}

type river struct {
	Cells []whole `json:"cells"`
}

type burg struct {
	Cell       whole      `json:"cell"`
	Population hundredths `json:"population"`
	Removed    flag       `json:"removed"`
}

type biome struct {
	Name text `json:"name"`
}

// A list may hold placeholders, which are read as empty items.
type list[T any] []T

// The generator makes at most 100,000 cells, and about twice as many vertices.
const (
	mostItems   = 500_000
	largestItem = 4 << 20
)

var errTooDetailed = errors.New("the map is too detailed: the limit is 500,000 items in a list, and 4 MB in an item")

func (l *list[T]) UnmarshalJSON(raw []byte) error {
	if raw[0] != '[' {
		return nil
	}
	items := json.NewDecoder(bytes.NewReader(raw))
	if _, err := items.Token(); err != nil {
		return err
	}
	for *l = nil; items.More(); {
		var item T
		start := items.InputOffset()
		err := items.Decode(&item)
		if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && wrong.Field != "" {
			return damaged("%q in item %d of a list cannot be a JSON %s", wrong.Field, len(*l), wrong.Value)
		} else if err != nil && !ok {
			return err
		}
		if *l = append(*l, item); len(*l) > mostItems || items.InputOffset()-start > largestItem {
			return errTooDetailed
		}
	}
	return nil
}

// at returns an empty item where there is none.
func (l list[T]) at(i whole) (item T) {
	if l.has(i) {
		return l[i]
	}
	return item
}

func (l list[T]) has(i whole) bool { return i >= 0 && int(i) < len(l) }

// Numbers may be written as strings, or as null for none.
type (
	whole      int32
	hundredths int32
)

func (w *whole) UnmarshalJSON(raw []byte) error {
	n, err := scaled(raw, 1)
	*w = whole(n)
	return err
}

func (h *hundredths) UnmarshalJSON(raw []byte) error {
	n, err := scaled(raw, 100)
	*h = hundredths(n)
	return err
}

// scaled is the only use of floats. One product, rounded by itself, is the same on every processor.
func scaled(raw []byte, scale float64) (int32, error) {
	digits := string(bytes.Trim(raw, `" `))
	if digits == "" || digits == "null" {
		return 0, nil
	}
	n, err := strconv.ParseFloat(digits, 64)
	if err != nil || math.IsNaN(n) {
		return 0, damaged("%.40q stands where a number should", digits)
	}
	return int32(min(max(math.Round(float64(n*scale)), -1e9), 1e9)), nil
}

// text is a string, or a number that stands for one.
type text string

func (t *text) UnmarshalJSON(raw []byte) error {
	switch {
	case raw[0] == '"':
		return json.Unmarshal(raw, (*string)(t))
	case raw[0] == '-' || raw[0] >= '0' && raw[0] <= '9':
		*t = text(raw)
	}
	return nil
}

type flag bool

func (f *flag) UnmarshalJSON(raw []byte) error {
	word := bytes.Trim(raw, `"`)
	*f = flag(bytes.EqualFold(word, []byte("true")) || string(word) == "1")
	return nil
}

func damaged(format string, details ...any) error {
	return fmt.Errorf("the map is damaged: %s; export it again", fmt.Sprintf(format, details...))
}
