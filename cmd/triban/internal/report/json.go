package report

import (
	"slices"

	"triban/campaign/view"
)

// filled makes a nil list empty, so that JSON has [] for it and not null.
func filled[T any](list *[]T) {
	if *list == nil {
		*list = []T{}
	}
}

// StatusJSON gives a world whose lists are never null.
func StatusJSON(w view.World) view.World {
	w.Tribans, w.Realms, w.Routes, w.Armies = slices.Clone(w.Tribans), slices.Clone(w.Realms), slices.Clone(w.Routes), slices.Clone(w.Armies)
	filled(&w.Players)
	filled(&w.Realms)
	filled(&w.Routes)
	filled(&w.Armies)
	filled(&w.Relations)
	filled(&w.Federations)
	for i := range w.Tribans {
		filled(&w.Tribans[i].Neighbours)
		filled(&w.Tribans[i].SeaLanes)
	}
	for i := range w.Realms {
		filled(&w.Realms[i].Kingdoms)
		filled(&w.Realms[i].Characters)
	}
	for i := range w.Routes {
		filled(&w.Routes[i].Via)
	}
	for i := range w.Armies {
		filled(&w.Armies[i].Units)
	}
	return w
}

// LinesJSON leaves out who else has heard of each event.
func LinesJSON(lines []view.Line) []view.Line {
	filled(&lines)
	for i := range lines {
		lines[i].Public, lines[i].Known = false, nil
	}
	return lines
}

// PromptJSON is a prompt with the advice for it.
type PromptJSON struct {
	view.Prompt
	Advice []view.Advice `json:"advice,omitzero"`
}

// StepJSON tells what an action brought about, and what waits now.
func StepJSON(now *Situation) any {
	return struct {
		Turn   int         `json:"turn"`
		Over   bool        `json:"over"`
		Digest string      `json:"digest"`
		Events []view.Line `json:"events"`
		Prompt view.Prompt `json:"prompt"`
	}{now.World.Turn, now.World.Over, now.World.Digest, LinesJSON(now.News), now.Prompt}
}
