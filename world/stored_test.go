package world_test

import (
	"slices"
	"strings"
	"testing"

	"triban/world"
)

func TestAStoredMapComesBackWhole(t *testing.T) {
	for _, m := range []*world.Map{generate(t, 9, 24), generate(t, 9, 260), load(t, shire, world.ByState)} {
		stored := store(t, m)
		var back world.Map
		if err := back.UnmarshalBinary(stored); err != nil {
			t.Fatal(err)
		}
		if fingerprint(&back) != fingerprint(m) || !slices.Equal(store(t, &back), stored) {
			t.Errorf("%s changed in storage", m.Name)
		}
		if len(stored) > m.Width*m.Height {
			t.Errorf("%s takes %d bytes, more than one a pixel", m.Name, len(stored))
		}
	}
}

// Saves hold this form, so the file must never be made again.
func TestTheFirstStoredFormStillOpens(t *testing.T) {
	var m world.Map
	if err := m.UnmarshalBinary(read(t, "testdata/version1.bin")); err != nil {
		t.Fatal(err)
	}
	checkSound(t, &m)
	if got, want := fingerprint(&m), "ground 0b26730e, areas 96d90056"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestDamageIsRefusedAndChangesNothing(t *testing.T) {
	m := load(t, shire, world.ByProvince)
	stored, before := store(t, m), fingerprint(m)
	for at := range stored {
		flipped := slices.Clone(stored)
		flipped[at] ^= 1 << (at % 8)
		for _, damaged := range [][]byte{flipped, stored[:at]} {
			if err := m.UnmarshalBinary(damaged); err == nil || !strings.Contains(err.Error(), "damaged") {
				t.Fatalf("damage at byte %d: %v", at, err)
			}
		}
	}
	if fingerprint(m) != before {
		t.Error("a refusal changed the map")
	}
}

func TestAnUnsoundMapIsNotStored(t *testing.T) {
	for want, spoil := range map[string]func(*world.Map){
		"one-sided":            func(m *world.Map) { m.Areas[0].Neighbours = m.Areas[0].Neighbours[1:] },
		"impossible neighbour": func(m *world.Map) { m.Areas[0].Neighbours = []int{99} },
		"cannot be called":     func(m *world.Map) { m.Areas[1].Name = "ASH" },
		"its name is":          func(m *world.Map) { m.Name = "\x1b[2J" },
		"seat outside":         func(m *world.Map) { m.Areas[0].Seat = m.Areas[1].Seat },
		"value of 9":           func(m *world.Map) { m.Areas[0].Value = 9 },
		"no terrain":           func(m *world.Map) { m.Areas[0].Terrain = "lava" },
		"no people":            func(m *world.Map) { m.Areas[0].People = "" },
		"size of its frame":    func(m *world.Map) { m.Width++ },
		"is impossible":        func(m *world.Map) { m.Areas = m.Areas[:3] },
		"0 areas":              func(m *world.Map) { *m = world.Map{} },
		"cannot be reached": func(m *world.Map) {
			for i := range m.Areas {
				m.Areas[i].Neighbours, m.Areas[i].SeaLanes = nil, nil
			}
		},
	} {
		m := load(t, shire, world.ByProvince)
		spoil(m)
		if _, err := m.MarshalBinary(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
