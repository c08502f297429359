package data

import (
	"slices"
	"strings"
	"unicode"

	"triban/data/internal/sheet"
	"triban/data/internal/spell"

	"github.com/agnivade/levenshtein"
)

// terrainWords are what people write for each of mapTerrains.
var terrainWords = map[string]string{
	"plain":    "plain flat open clear grass grassland steppe prairie savanna savannah farm farmland field meadow pasture lowland valley tundra coast coastal island river city town urban",
	"wood":     "wood woodland wooded copse orchard grove scrub bush",
	"forest":   "forest forested jungle rainforest taiga",
	"hills":    "hill hilly highland upland down moor moorland heath foothill plateau rough broken badland",
	"marsh":    "marsh marshe marshy marshland swamp swampy bog fen fenland wetland mire delta",
	"mountain": "mountain mountainous mount mtn alp alpine peak glacier volcano volcanic",
	"desert":   "desert sand dune arid waste wasteland oasis",
}

// terrainIn knows the common words for each ground. Of two, as in "wooded hills", the last counts.
func terrainIn(r sheet.Row) string {
	given := r.Word("Terrain")
	for _, word := range slices.Backward(strings.FieldsFunc(given, func(c rune) bool { return !unicode.IsLetter(c) })) {
		for _, terrain := range mapTerrains {
			if words := strings.Fields(terrainWords[terrain]); slices.Contains(words, word) || slices.Contains(words, strings.TrimSuffix(word, "s")) {
				return terrain
			}
		}
	}
	switch likely, ok := spell.Likely(given, mapTerrains); {
	case given == "":
	case slices.Contains([]string{"sea", "ocean", "water", "lake"}, given):
		r.Fault("a Triban cannot be %s: remove its row, and join the shores under Sea lanes", given)
	case ok:
		r.Fault("there is no terrain %q: did you mean %q?", r.Text("Terrain"), likely)
	default:
		r.Fault("there is no terrain %.40q: choose one of %s", r.Text("Terrain"), strings.Join(mapTerrains, ", "))
	}
	return ""
}

// peopleWords are what people write for the built-in peoples.
var peopleWords = map[string]string{
	"dale":     "dales saxon angle english farmer lowland lowlander plain",
	"steppe":   "nomad horse horsemen mongol hun scythian tatar",
	"highland": "highlander hill hillmen mountain celt celtic scot gael",
	"forest":   "wood woodland forester finn",
	"coast":    "coastal sea seafarer viking norse norsemen islander",
	"desert":   "bedouin arab berber",
}

// remarkOnLikenesses tells of the peoples that were known by another word.
func (m *mapSheet) remarkOnLikenesses(peoples []People) {
	var told []string
	seen := map[string]bool{}
	for _, a := range m.areas {
		word := strings.TrimSuffix(spell.LabelKey(a.Folk), "s")
		if !seen[word] && slices.Contains(strings.Fields(peopleWords[a.People]), word) && findPeople(peoples, a.Folk) < 0 {
			seen[word], told = true, append(told, a.Folk+" as "+a.People)
		}
	}
	if told != nil {
		m.Remark("these are played as the built-in peoples most like them: %s", strings.Join(told, ", "))
	}
}

// peopleIn gives the key of the people that a row names, or else the name as written.
func peopleIn(r sheet.Row, peoples []People) string {
	given := strings.TrimPrefix(strings.TrimSuffix(r.Word("People"), "."), "the ")
	if given == "" {
		return ""
	}
	single := strings.TrimSuffix(given, "s")
	for _, words := range []func(People) []string{
		func(p People) []string { return []string{p.Key, p.Name, p.Adjective} },
		func(p People) []string { return strings.Fields(peopleWords[p.Key]) },
	} {
		for _, p := range peoples {
			if slices.ContainsFunc(words(p), func(word string) bool {
				return strings.TrimSuffix(strings.TrimPrefix(spell.NameKey(word), "the "), "s") == spell.NameKey(single)
			}) {
				return p.Key
			}
		}
	}
	for _, p := range peoples {
		if len(given) > 4 && len(given) < 2*len(p.Key) && levenshtein.ComputeDistance(given, p.Key) == 1 {
			r.Fault("there is no people %q: did you mean %q?", r.Text("People"), p.Key)
		}
	}
	return r.Text("People")
}
