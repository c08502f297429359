package store

import (
	"encoding/json"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"triban/campaign"
	"triban/campaign/view"
)

func readsAsTheStandardLibraryDoes[T any](t *testing.T, items []T) {
	t.Helper()
	texts, want := make([][]byte, len(items)), make([]T, len(items))
	for i := range items {
		var err error
		texts[i], err = json.Marshal(&items[i])
		must(t, err)
		must(t, json.Unmarshal(texts[i], &want[i]))
	}
	got, err := decodeEach[T](texts, "it")
	must(t, err)
	if len(got) == 0 || !reflect.DeepEqual(got, want) {
		t.Errorf("%d of %T are read otherwise", len(got), *new(T))
	}
}

func TestHistoryIsReadAsTheStandardLibraryReadsIt(t *testing.T) {
	g, all, err := campaign.New(campaign.Options{Seed: 1, Umpire: true})
	must(t, err)
	for range 8 * view.TurnsInYear {
		change, err := g.Apply(view.Action{Option: view.PlayOut})
		must(t, err)
		all.Events, all.Battles = append(all.Events, change.Events...), append(all.Battles, change.Battles...)
	}
	readsAsTheStandardLibraryDoes(t, all.Events)
	readsAsTheStandardLibraryDoes(t, all.Battles)
	readsAsTheStandardLibraryDoes(t, append(all.Entries, view.Entry{Name: "<Ŵ> \"&\" \\ \x01\u2028 🐎 \xff"}))
}

func TestOneDamagedTextAmongManyIsReported(t *testing.T) {
	texts := make([][]byte, 2000)
	for i := range texts {
		texts[i] = fmt.Appendf(nil, `{"id":%d}`, i)
	}
	for _, damaged := range []string{``, `{"id":1`, `{"id":"x"}`, `{"id":1}}`, `{"realm":"t3"}`, `{"realm":3}`, `{"rolls":[1,]}`, `[]`} {
		texts[1999] = []byte(damaged)
		if _, err := decodeEach[view.Event](texts, "an event"); err == nil || !strings.Contains(err.Error(), "an event cannot be read") {
			t.Errorf("%s gives %v", damaged, err)
		}
	}
}
