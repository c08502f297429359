package data

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"unicode"
)

const (
	mostPeoples = 60
	mostMuster  = 12
)

var apostrophes = strings.NewReplacer("’", "'", "‘", "'")

// sameName does not mind letter case, or which way an apostrophe curls.
func sameName(a, b string) bool { return foldName(a) == foldName(b) }

func foldName(name string) string { return apostrophes.Replace(strings.ToLower(name)) }

// keyOf makes "west-saxons" of "West Saxons".
func keyOf(name string) string {
	return strings.Join(strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }), "-")
}

// findPeople gives the index of a people, by its key or else its name, or -1.
func findPeople(peoples []People, name string) int {
	if at := slices.IndexFunc(peoples, func(p People) bool { return p.Key == keyOf(name) }); at >= 0 {
		return at
	}
	return slices.IndexFunc(peoples, func(p People) bool { return sameName(p.Name, name) })
}

// people finds the people that a key names, or gives a fault and the first.
func (s *Scenario) people(t tomlTable, key, name string) int {
	at := findPeople(s.Peoples, name)
	if at < 0 {
		var keys []string
		for _, p := range s.Peoples {
			keys = append(keys, p.Key)
		}
		t.flaw(key, "there is no people %q: %s", name, suggest(name, keys))
	}
	return max(at, 0)
}

// readPeoples adds and changes peoples. Each has its army at the same index. It gives the built-in people that each new one is like.
func (s *Scenario) readPeoples(top tomlTable, tables []tomlTable, only bool) map[string]string {
	top.need("only_peoples", !only || len(tables) > 0, "only_peoples leaves the world empty: add a [[people]]")
	top.need("people", len(tables) <= mostPeoples, "there are %d peoples: the limit is %d", len(tables), mostPeoples)
	if len(tables) == 0 || top.spoilt("people") {
		return nil
	}
	s.Peoples, s.Armies = slices.Clone(s.Peoples), slices.Clone(s.Armies)
	var given []string
	models := map[string]string{}
	for _, t := range tables {
		people, army, model := s.readPeople(t)
		t.need("key", !slices.Contains(given, people.Key), "the people %q is given twice: give each a key of its own", people.Key)
		given = append(given, people.Key)
		if at := slices.IndexFunc(s.Peoples, func(p People) bool { return p.Key == people.Key }); at >= 0 {
			s.Peoples[at], s.Armies[at] = people, army
		} else {
			s.Peoples, s.Armies = append(s.Peoples, people), append(s.Armies, army)
			models[people.Key] = cmp.Or(models[model], model)
		}
	}
	if only {
		s.Peoples = slices.DeleteFunc(s.Peoples, func(p People) bool { return !slices.Contains(given, p.Key) })
		s.Armies = slices.DeleteFunc(s.Armies, func(a Army) bool { return !slices.Contains(given, a.People) })
	}
	return models
}

func (s *Scenario) readPeople(t tomlTable) (_ People, _ Army, like string) {
	var more struct {
		Like string `toml:"like"`
		Army any    `toml:"army"`
	}
	t.mendKeys(keysOf(&People{}, &more))
	key := keyOf(cmp.Or(t.peek("key"), t.peek("name")))
	t.need("name", key != "", "this people has no name: add a line that gives it")
	self := findPeople(s.Peoples, cmp.Or(t.peek("key"), t.peek("name")))
	model := max(self, 0)
	if t.has("like") {
		model = s.people(t, "like", t.peek("like"))
	}
	people, army := s.Peoples[model], s.Armies[model]
	if self >= 0 {
		key, people.Name, people.Adjective = s.Peoples[self].Key, s.Peoples[self].Name, s.Peoples[self].Adjective
	}
	if self < 0 || t.has("name") && !sameName(t.peek("name"), people.Name) {
		people.Name = cmp.Or(t.peek("name"), t.peek("key"))
		people.Adjective = people.Name
	}
	if t.has("endings") && t.has("stems") {
		people.Endings = nil
	}
	t.bind(&people, &more)
	t.need("name", people.Name != "", "this people has no name: add a line that gives it")
	for i, names := range [][]string{people.Men, people.Women, people.Houses, people.Stems} {
		list := [...]string{"men", "women", "houses", "stems"}[i]
		t.need(list, len(names) > 0 && !slices.Contains(names, ""), "%s needs one name at least, and none that is blank", t.path(list))
	}
	army = s.readArmy(t, more.Army, army)
	if people.Key, army.People = key, key; army.Owned != nil && army.Owned.People == "" {
		army.Owned.People = key
	}
	return people, army, s.Peoples[model].Key
}

// readArmy takes the name of a people whose list is borrowed, that of a spreadsheet, or a table of changes to the list.
func (s *Scenario) readArmy(people tomlTable, given any, army Army) Army {
	values, isTable := given.(map[string]any)
	if name, isName := given.(string); isName && filepath.Ext(name) != "" {
		return s.armyOfFile(people, name, army)
	} else if isName {
		return s.Armies[s.people(people, "army", people.peek("army"))]
	} else if !isTable {
		if given != nil {
			people.mistyped("army", "the key of another people, the name of a spreadsheet, or a [people.army] table", given)
		}
		return army
	}
	var list struct {
		Style     *string     `toml:"style"`
		Muster    []tomlTable `toml:"muster"`
		Militia   *tomlTable  `toml:"militia"`
		Mercenary *tomlTable  `toml:"mercenary"`
		Hero      *tomlTable  `toml:"hero"`
	}
	t := tomlTable{people.file, people.prefix + "army.", values}
	t.bind(&list)
	known := slices.Concat([]Army{army}, s.Armies)
	t.need("muster", !t.has("muster") || len(list.Muster) > 0 && len(list.Muster) <= mostMuster, "a muster has 1 to %d units, not %d", mostMuster, len(list.Muster))
	if t.has("muster") && !t.spoilt("muster") {
		army.Muster, army.Style = nil, ""
		for _, unit := range list.Muster {
			army.Muster = append(army.Muster, changeProfile(&unit, Profile{}, known))
		}
	}
	if list.Style != nil {
		army.Style = *list.Style
	}
	army.Militia, army.Mercenary = changeProfile(list.Militia, army.Militia, known), changeProfile(list.Mercenary, army.Mercenary, known)
	army.Hero = changeProfile(list.Hero, army.Hero, known)
	return army
}

// armyOfFile reads a spreadsheet beside the scenario. Of several armies in it, a people takes the one of its name.
func (s *Scenario) armyOfFile(people tomlTable, name string, usual Army) Army {
	path := filepath.FromSlash(strings.ReplaceAll(name, `\`, "/"))
	if !filepath.IsAbs(path) {
		path = filepath.Join(filepath.Dir(people.file.path), path)
	}
	armies, remarks, err := ReadArmies(path)
	at := slices.IndexFunc(armies, func(a OwnedArmy) bool {
		return len(armies) == 1 || sameName(a.Name, people.peek("name")) || sameName(a.Name, people.peek("key"))
	})
	if s.Remarks = append(s.Remarks, remarks...); err == nil && at < 0 {
		err = fmt.Errorf("%s has no army that is named for this people: give its name in the Army column", path)
	}
	if err == nil {
		usual, err = armies[at].List(usual)
	}
	people.need("army", err == nil, "%v", err)
	return usual
}

// changeProfile changes a profile, or the one that it is like. One that gives its type is given in full.
func changeProfile(t *tomlTable, p Profile, armies []Army) Profile {
	if t == nil {
		return p
	}
	var more struct {
		Like  string `toml:"like"`
		Nerve string `toml:"nerve"`
	}
	t.mendKeys(keysOf(&p, &more))
	before, hero := len(t.file.faults), p.Type == Hero
	switch {
	case t.has("like"):
		p = troopsLike(*t, armies)
	case t.has("type") || p.Type == "":
		p = Profile{}
		t.needs("name", "type", "speed", "defence", "attacks", "points")
		t.need("nerve", t.has("nerve") || t.has("rout"), `this unit has no nerve: give one such as nerve = "14/16"`)
	}
	if t.bind(&p, &more); more.Nerve != "" {
		var err error
		p.Waver, p.Rout, err = ParseNerve(more.Nerve)
		t.need("nerve", err == nil, "%v", err)
	}
	if len(t.file.faults) > before {
		return p
	}
	p.Type = UnitType(strings.ReplaceAll(string(p.Type), " ", "-"))
	for _, fault := range p.Faults() {
		t.flaw(fault.Key, "%s", fault.Problem)
	}
	t.need("name", p.Name != "", "this unit has no name: give it one")
	t.need("points", p.Points > 0, "a unit of a campaign must be worth some points")
	t.need("type", hero == (p.Type == Hero), "an army's hero must be of the type hero, and none of its other units may be")
	return p
}

// troopsLike finds the troops that a table is like, by their name or their role, in the first army that has them.
func troopsLike(t tomlTable, armies []Army) Profile {
	var names []string
	like := t.peek("like")
	for _, army := range armies {
		for _, p := range slices.Concat(army.Muster, []Profile{army.Militia, army.Mercenary, army.Hero}) {
			if sameName(p.Name, like) || like != "" && sameName(string(p.Role), like) {
				return p
			}
			names = append(names, p.Name, string(p.Role))
		}
	}
	t.flaw("like", "no army has troops called %q: %s", like, suggest(like, names))
	return Profile{}
}
