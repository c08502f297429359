package main

import (
	"slices"
	"testing"

	"triban/campaign/view"
)

func TestThePlayerTakesTheSidesOfARaidThatAreNamed(t *testing.T) {
	const g = view.SimpleGeneral
	for named, want := range map[string][]view.General{
		"": {"", g, g}, "defender": {g, "", g}, "1, 3": {"", g, ""}, "all": {"", "", ""}, "none": {g, g, g}, "4": nil, "0": nil, "1,": nil, "both": nil,
	} {
		if got, known := seat(named, []view.General{g, g, g}); known != (want != nil) || known && !slices.Equal(got, want) {
			t.Errorf("--side %q gave %q, %v", named, got, known)
		}
	}
}
