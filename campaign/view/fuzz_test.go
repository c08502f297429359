package view_test

import (
	"encoding"
	"reflect"
	"testing"

	"triban/campaign/view"
)

func FuzzIDsAndPlaces(f *testing.F) {
	for _, seed := range []string{"t3", "R12", "c0", "u99999999999", "b+1", "f2", "p1", "e7", " 12, 7", "163a", ""} {
		f.Add([]byte(seed))
	}
	type text interface {
		encoding.TextMarshaler
		encoding.TextUnmarshaler
	}
	blanks := func() []text {
		return []text{new(view.TribanID), new(view.RealmID), new(view.CharacterID), new(view.UnitID), new(view.BattleID),
			new(view.FederationID), new(view.FactionID), new(view.Hex), new(view.Square), new(view.Pips)}
	}
	f.Fuzz(func(t *testing.T, typed []byte) {
		again := blanks()
		for i, value := range blanks() {
			if value.UnmarshalText(typed) != nil {
				continue
			}
			written, _ := value.MarshalText()
			if err := again[i].UnmarshalText(written); err != nil || !reflect.DeepEqual(value, again[i]) {
				t.Errorf("the %T is written as %q, and read back as %v: %v", value, written, again[i], err)
			}
		}
	})
}
