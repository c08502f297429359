package data

import (
	"cmp"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

const (
	mostOwnedRows = 500
	mostOwned     = 9999
)

var armyColumns = []sheetColumn{
	{name: "Name", also: []string{"Unit", "Unit name", "Troops", "Description"}, needed: true},
	{name: "Role", also: []string{"Troop type", "Unit type", "Kind", "Class"}},
	{name: "How many", also: []string{"Count", "Number", "Qty", "Quantity", "Units", "Bases", "Elements", "Stands", "Owned", "Amount"}},
	{name: "Figures", also: []string{"Models", "Miniatures", "Minis", "Figs"}}, {name: "Per unit", also: []string{"Figures per unit", "Unit size"}},
	{name: "Army", also: []string{"Side", "Faction", "People", "Nation"}},
	{name: "Type"}, {name: "Size"}, {name: "Speed", also: []string{"Sp", "Move"}}, {name: "Melee", also: []string{"Me"}}, {name: "Ranged", also: []string{"Ra"}},
	{name: "Defence", also: []string{"De", "Defense"}}, {name: "Attacks", also: []string{"Att", "At"}}, {name: "Nerve", also: []string{"Ne"}},
	{name: "Points", also: []string{"Pts", "Cost"}}, {name: "Special", also: []string{"Specials", "Special rules"}, list: true},
}

// ReadArmies reads a spreadsheet of one army or several: a list with full profiles, or just what the player owns. An error
// gives every fault with its line. The remarks tell of what was passed over or assumed, and must be shown.
func ReadArmies(path string) (armies []OwnedArmy, remarks []string, err error) {
	s, err := readSheet(path, armyColumns)
	switch {
	case err != nil:
		return nil, nil, err
	case isMapSheet(path, s):
		return nil, nil, fmt.Errorf("%s is a map, not a list of troops: give it as the map", path)
	case len(s.rows) > mostOwnedRows:
		return nil, nil, fmt.Errorf("%s has %d rows, and an army list may have %d: split it", path, len(s.rows), mostOwnedRows)
	case !s.has("Name"):
		return nil, nil, s.err()
	case len(s.rows) == 0:
		s.faultAt(s.header, "there is no row below the headings: add one for each kind of troops")
	}
	name := strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
	for _, row := range s.rows {
		if name = cmp.Or(row.text("Army"), name); slices.Contains([]string{"total", "totals", "sum"}, headingKey(row.text("Name"))) {
			s.remarkAt(row.line, totalRemark)
			continue
		}
		at := slices.IndexFunc(armies, func(a OwnedArmy) bool { return labelKey(a.Name) == labelKey(name) })
		if at < 0 {
			at, armies = len(armies), append(armies, OwnedArmy{Name: name})
		}
		if troops, ok := row.troops(); ok {
			armies[at].Troops = append(armies[at].Troops, troops)
		}
	}
	s.remarkOnSlips("Army", func(string) bool { return false })
	s.remarkOnCounts()
	return slices.DeleteFunc(armies, func(a OwnedArmy) bool { return a.Troops == nil }), s.remarks, s.err()
}

// IsArmySheet reports whether a spreadsheet's headings are those of an army, and not of a map.
func IsArmySheet(path string) bool {
	s, err := readSheet(path, armyColumns)
	return err == nil && slices.ContainsFunc([]string{"Role", "How many", "Figures", "Speed", "Melee", "Nerve"}, s.has) && !isMapSheet(path, s)
}

// isMapSheet reports whether a sheet that was read as an army has more of a map's headings.
func isMapSheet(path string, army *sheet) bool {
	s, err := readSheet(path, mapColumns)
	return err == nil && s.rating > army.rating
}

// remarkOnCounts tells of a count so large that it is probably of figures.
func (s *sheet) remarkOnCounts() {
	const many = 16
	for _, r := range s.rows {
		if n, err := strconv.Atoi(r.word("How many")); err == nil && n >= many && !s.has("Figures") && r.word("Per unit") == "" {
			s.remarkAt(r.line, "%d is taken for so many units or bases: if you counted single figures, head the column Figures", n)
			return
		}
	}
}

var countWords = regexp.MustCompile(`^[x×]? ?(\d+) ?(?:[x×]|units?|bases?|stands?|elements?|(fig|model|mini|men)[a-z]*)?\.?$`)

// howMany also reads "x3", "3 units" and "24 figures".
func (r sheetRow) howMany() (n int, ofFigures, given bool) {
	if parts := countWords.FindStringSubmatch(r.word("How many")); parts != nil {
		if n, err := strconv.Atoi(parts[1]); err == nil && n <= mostOwned {
			return n, parts[2] != "", true
		}
	}
	n, given = r.whole("How many", 0, mostOwned)
	return n, false, given
}

// troops gives false for a row that is at fault, or of which the player has none.
func (r sheetRow) troops() (t OwnedTroops, ok bool) {
	const longestName = 100
	before := len(r.sheet.faults)
	if name := r.text("Name"); name == "" || len([]rune(name)) > longestName {
		r.fault("these troops need a name, of at most %d characters", longestName)
		return t, false
	}
	if t.Profile, ok = r.model(); ok {
		r.changeProfile(&t.Profile)
	}
	units, ofFigures, counted := r.howMany()
	figures, byFigure := r.whole("Figures", 0, mostOwned)
	each, sized := r.whole("Per unit", 1, mostOwned)
	switch {
	case ofFigures || counted && sized && !byFigure:
		t.Units = inUnits(units, cmp.Or(each, usualFigures[t.Profile.Type], 1))
	case counted:
		t.Units = units
	case byFigure:
		t.Units = inUnits(figures, cmp.Or(each, usualFigures[t.Profile.Type], 1))
	case r.sheet.has("How many") || r.sheet.has("Figures"):
		t.Units = 1
	}
	return t, len(r.sheet.faults) == before && (t.Units > 0 || !counted && !byFigure)
}

// usualFigures make a unit, if the sheet counts figures and does not say.
var usualFigures = map[UnitType]int{Infantry: 12, Cavalry: 6, LargeInfantry: 3, LargeCavalry: 3}

// inUnits lets too few figures make one thin unit.
func inUnits(figures, each int) int { return max(figures/each, min(figures, 1)) }

// model gives the built-in troops that a row is most like.
func (r sheetRow) model() (Profile, bool) {
	role, known := r.role()
	if !known {
		return Profile{}, false
	}
	p := builtInWithRole(role)
	if kind := r.unitType(); r.word("Nerve") == "" && (kind == Cavalry && p.Type == Infantry || kind == Infantry && p.Type == Cavalry) {
		if role, _ = roleOf(string(kind)); kind == Cavalry && p.Ranged > 0 {
			role = "light horse"
		}
		p = builtInWithRole(role)
	}
	p.Name, p.Fantastic = r.text("Name"), false
	return p, true
}

func (r sheetRow) unitType() UnitType { return UnitType(strings.ReplaceAll(r.word("Type"), " ", "-")) }

// role goes by the Role, or by a Type that says more than a profile's does. Failing those it goes by the name.
func (r sheetRow) role() (TroopRole, bool) {
	given := r.word("Role")
	plainType := slices.Contains([]UnitType{"", Infantry, Cavalry, LargeInfantry, LargeCavalry, WarEngine, Monster, Hero}, r.unitType())
	if given == "" && !plainType {
		given = r.word("Type")
	}
	role, known := roleOf(given)
	if meant, slip := mendRole(given); slip {
		r.fault("%.40q is no role that triban knows: did you mean %q?", given, meant)
		return "", false
	} else if !known && r.word("Role") != "" && r.word("Type") == "" {
		r.fault("%.40q is no role that triban knows: %s", r.text("Role"), suggestRole(given))
		return "", false
	}
	for _, column := range []string{"Name", "Type"} {
		if !known {
			role, known = roleOf(r.text(column))
		}
	}
	switch {
	case !known && given != "":
		r.fault("%.40q is no role that triban knows: %s", given, suggestRole(given))
	case !known:
		r.fault("what sort of troops are %.40q? Give a Role: %s", r.text("Name"), suggestRole(""))
	}
	return role, known
}

// changeProfile takes whatever values the row gives. With a type and a nerve it is a profile in full, and owes its model nothing.
func (r sheetRow) changeProfile(p *Profile) {
	model, before := *p, len(r.sheet.faults)
	kind := r.unitType()
	if r.word("Nerve") != "" && kind != "" {
		*p = Profile{Name: p.Name, Role: p.Role, Type: kind, Speed: p.Speed, Defence: p.Defence, Attacks: p.Attacks, Points: p.Points}
		if kind == model.Type {
			p.Size, p.Mount = model.Size, model.Mount
		}
	}
	p.Size = cmp.Or(UnitSize(r.word("Size")), p.Size)
	for i, value := range []*int{&p.Speed, &p.Melee, &p.Ranged, &p.Defence, &p.Attacks, &p.Points} {
		if n, given := r.whole([...]string{"Speed", "Melee", "Ranged", "Defence", "Attacks", "Points"}[i], 0, mostOwned); given {
			*value = n
		}
	}
	r.readNerve(p)
	if specials := r.list("Special", nil); specials != nil {
		p.Special = nil
		for _, special := range specials {
			p.Special = append(p.Special, Special(strings.Join(strings.Fields(strings.NewReplacer("(", " ", ")", " ").Replace(strings.ToLower(special))), " ")))
		}
	}
	if len(r.sheet.faults) == before {
		r.checkProfile(p, &model)
	}
}

func (r sheetRow) readNerve(p *Profile) {
	if r.word("Nerve") == "" {
		return
	}
	var err error
	if p.Waver, p.Rout, err = ParseNerve(r.text("Nerve")); err != nil {
		r.fault("%v. If your spreadsheet has made a date of it, set the column to text", err)
	}
}

func (r sheetRow) checkProfile(p, model *Profile) {
	for _, fault := range p.Faults() {
		r.fault("%s", fault.Problem)
	}
	altered := p.Speed != model.Speed || p.Melee != model.Melee || p.Defence != model.Defence || p.Attacks != model.Attacks || p.Rout != model.Rout
	switch {
	case p.Points == 0:
		r.fault("a unit must be worth some points: give more than 0, or leave Points empty")
	case altered && r.word("Points") == "":
		r.sheet.remarkAt(r.line, "%s have no Points, and count as %d, as other %s do", p.Name, p.Points, p.Role)
	}
}
