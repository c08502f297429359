package data

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"triban/data/internal/spell"
	"triban/data/internal/tomlfile"
)

const (
	mostPeoples = 60
	mostMuster  = 12
)

// people finds the people that a key names, or gives a fault and the first.
func (s *Scenario) people(t tomlfile.Table, key, name string) int {
	at := findPeople(s.Peoples, name)
	if at < 0 {
		t.Flaw(key, "there is no people %q: %s", name, spell.Suggest(name, keysOf(s.Peoples)))
	}
	return max(at, 0)
}

// readPeoples adds and changes peoples. Each has its army at the same index. It gives the built-in people that each new one is like.
func (s *Scenario) readPeoples(top tomlfile.Table, tables []tomlfile.Table, only bool) map[string]string {
	top.Need("only_peoples", !only || len(tables) > 0, "only_peoples leaves the world empty: add a [[people]]")
	top.Need("people", len(tables) <= mostPeoples, "there are %d peoples: the limit is %d", len(tables), mostPeoples)
	if len(tables) == 0 || top.Spoilt("people") {
		return nil
	}
	s.Peoples, s.Armies = slices.Clone(s.Peoples), slices.Clone(s.Armies)
	var given []string
	models := map[string]string{}
	for _, t := range tables {
		people, army, model := s.readPeople(t)
		t.Need("key", !slices.Contains(given, people.Key), "the people %q is given twice: give each a key of its own", people.Key)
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

func (s *Scenario) readPeople(t tomlfile.Table) (_ People, _ Army, like string) {
	var more struct {
		Like string `toml:"like"`
		Army any    `toml:"army"`
	}
	t.MendKeys(tomlfile.KeysOf(&People{}, &more))
	key := spell.Key(cmp.Or(t.Peek("key"), t.Peek("name")))
	t.Need("name", key != "", "this people has no name: add a line that gives it")
	self := findPeople(s.Peoples, cmp.Or(t.Peek("key"), t.Peek("name")))
	model := max(self, 0)
	if t.Has("like") {
		model = s.people(t, "like", t.Peek("like"))
	}
	people, army := s.Peoples[model], s.Armies[model]
	if self >= 0 {
		key, people.Name, people.Adjective = s.Peoples[self].Key, s.Peoples[self].Name, s.Peoples[self].Adjective
	}
	if self < 0 || t.Has("name") && !spell.Same(t.Peek("name"), people.Name) {
		people.Name = cmp.Or(t.Peek("name"), t.Peek("key"))
		people.Adjective = people.Name
	}
	if t.Has("endings") && t.Has("stems") {
		people.Endings = nil
	}
	t.Bind(&people, &more)
	t.Need("name", people.Name != "", "this people has no name: add a line that gives it")
	for i, names := range [][]string{people.Men, people.Women, people.Houses, people.Stems} {
		list := [...]string{"men", "women", "houses", "stems"}[i]
		t.Need(list, len(names) > 0 && !slices.Contains(names, ""), "%s needs one name at least, and none that is blank", t.Path(list))
	}
	army = s.readArmy(t, more.Army, army)
	if people.Key, army.People = key, key; army.Owned != nil && army.Owned.People == "" {
		army.Owned.People = key
	}
	return people, army, s.Peoples[model].Key
}

// readArmy takes the name of a people whose list is borrowed, that of a spreadsheet, or a table of changes to the list.
func (s *Scenario) readArmy(people tomlfile.Table, given any, army Army) Army {
	values, isTable := given.(map[string]any)
	if name, isName := given.(string); isName && filepath.Ext(name) != "" {
		return s.armyOfFile(people, name, army)
	} else if isName {
		return s.Armies[s.people(people, "army", people.Peek("army"))]
	} else if !isTable {
		if given != nil {
			people.Mistyped("army", "the key of another people, the name of a spreadsheet, or a [people.army] table", given)
		}
		return army
	}
	var list struct {
		Style     *string          `toml:"style"`
		Muster    []tomlfile.Table `toml:"muster"`
		Militia   *tomlfile.Table  `toml:"militia"`
		Mercenary *tomlfile.Table  `toml:"mercenary"`
		Hero      *tomlfile.Table  `toml:"hero"`
	}
	t := people.Under("army")
	t.Values = values
	t.Bind(&list)
	known := slices.Concat([]Army{army}, s.Armies)
	t.Need("muster", !t.Has("muster") || len(list.Muster) > 0 && len(list.Muster) <= mostMuster, "a muster has 1 to %d units, not %d", mostMuster, len(list.Muster))
	if t.Has("muster") && !t.Spoilt("muster") {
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
func (s *Scenario) armyOfFile(people tomlfile.Table, name string, usual Army) Army {
	path := filepath.FromSlash(strings.ReplaceAll(name, `\`, "/"))
	if !filepath.IsAbs(path) {
		path = filepath.Join(filepath.Dir(people.Source()), path)
	}
	armies, remarks, err := ReadArmies(path)
	at := slices.IndexFunc(armies, func(a OwnedArmy) bool {
		return len(armies) == 1 || spell.Same(a.Name, people.Peek("name")) || spell.Same(a.Name, people.Peek("key"))
	})
	if s.Remarks = append(s.Remarks, remarks...); err == nil && at < 0 {
		err = fmt.Errorf("%s has no army that is named for this people: give its name in the Army column", path)
	}
	if err == nil {
		usual, err = armies[at].list(usual)
	}
	people.Need("army", err == nil, "%v", err)
	return usual
}

// changeProfile changes a profile, or the one that it is like. One that gives its type is given in full.
func changeProfile(t *tomlfile.Table, p Profile, armies []Army) Profile {
	if t == nil {
		return p
	}
	var more struct {
		Like  string `toml:"like"`
		Nerve string `toml:"nerve"`
	}
	t.MendKeys(tomlfile.KeysOf(&p, &more))
	before, hero := t.Faults(), p.Type == Hero
	switch {
	case t.Has("like"):
		p = troopsLike(*t, armies)
	case t.Has("type") || p.Type == "":
		p = Profile{}
		t.Needs("name", "type", "speed", "defence", "attacks", "points")
		t.Need("nerve", t.Has("nerve") || t.Has("rout"), `this unit has no nerve: give one such as nerve = "14/16"`)
	}
	if t.Bind(&p, &more); more.Nerve != "" {
		var err error
		p.Waver, p.Rout, err = ParseNerve(more.Nerve)
		t.Need("nerve", err == nil, "%v", err)
	}
	if t.Faults() > before {
		return p
	}
	p.Type = UnitType(strings.ReplaceAll(string(p.Type), " ", "-"))
	for _, fault := range p.Faults() {
		t.Flaw(fault.Key, "%s", fault.Problem)
	}
	t.Need("name", p.Name != "", "this unit has no name: give it one")
	t.Need("points", p.Points > 0, "a unit of a campaign must be worth some points")
	t.Need("type", hero == (p.Type == Hero), "an army's hero must be of the type hero, and none of its other units may be")
	return p
}

// troopsLike finds the troops that a table is like, by their name or their role, in the first army that has them.
func troopsLike(t tomlfile.Table, armies []Army) Profile {
	var names []string
	like := t.Peek("like")
	for _, army := range armies {
		for _, p := range slices.Concat(army.Muster, []Profile{army.Militia, army.Mercenary, army.Hero}) {
			if spell.Same(p.Name, like) || like != "" && spell.Same(string(p.Role), like) {
				return p
			}
			names = append(names, p.Name, string(p.Role))
		}
	}
	t.Flaw("like", "no army has troops called %q: %s", like, spell.Suggest(like, names))
	return Profile{}
}
