package data

import (
	"cmp"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"triban/data/internal/sheet"
	"triban/data/internal/spell"
)

const (
	mostOwnedRows = 500
	mostOwned     = 9999
)

var armyColumns = []sheet.Column{
	{Name: "Name", Also: []string{"Unit", "Unit name", "Troops", "Description"}, Needed: true},
	{Name: "Role", Also: []string{"Troop type", "Unit type", "Kind", "Class"}},
	{Name: "How many", Also: []string{"Count", "Number", "Qty", "Quantity", "Units", "Bases", "Elements", "Stands", "Owned", "Amount"}},
	{Name: "Figures", Also: []string{"Models", "Miniatures", "Minis", "Figs"}}, {Name: "Per unit", Also: []string{"Figures per unit", "Unit size"}},
	{Name: "Army", Also: []string{"Side", "Faction", "People", "Nation"}},
	{Name: "Type"}, {Name: "Size"}, {Name: "Speed", Also: []string{"Sp", "Move"}}, {Name: "Melee", Also: []string{"Me"}}, {Name: "Ranged", Also: []string{"Ra"}},
	{Name: "Defence", Also: []string{"De", "Defense"}}, {Name: "Attacks", Also: []string{"Att", "At"}}, {Name: "Nerve", Also: []string{"Ne"}},
	{Name: "Points", Also: []string{"Pts", "Cost"}}, {Name: "Special", Also: []string{"Specials", "Special rules"}, List: true},
}

// ReadArmies reads a spreadsheet of one army or several: a list with full profiles, or just what the player owns. An error
// gives every fault with its line. The remarks tell of what was passed over or assumed, and must be shown.
func ReadArmies(path string) (armies []OwnedArmy, remarks []string, err error) {
	s, err := sheet.Read(path, armyColumns)
	switch {
	case err != nil:
		return nil, nil, err
	case isMapSheet(path, s):
		return nil, nil, fmt.Errorf("%s is a map, not a list of troops: give it as the map", path)
	case len(s.Rows) > mostOwnedRows:
		return nil, nil, fmt.Errorf("%s has %d rows, and an army list may have %d: split it", path, len(s.Rows), mostOwnedRows)
	case !s.Has("Name"):
		return nil, nil, s.Err()
	case len(s.Rows) == 0:
		s.Fault("there is no row below the headings: add one for each kind of troops")
	}
	name := strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
	for _, row := range s.Rows {
		if name = cmp.Or(row.Text("Army"), name); slices.Contains([]string{"total", "totals", "sum"}, sheet.HeadingKey(row.Text("Name"))) {
			row.Remark(sheet.TotalRemark)
			continue
		}
		at := slices.IndexFunc(armies, func(a OwnedArmy) bool { return spell.LabelKey(a.Name) == spell.LabelKey(name) })
		if at < 0 {
			at, armies = len(armies), append(armies, OwnedArmy{Name: name})
		}
		if troops, ok := (armyRow{row}).troops(); ok {
			armies[at].Troops = append(armies[at].Troops, troops)
		}
	}
	s.RemarkOnSlips("Army", func(string) bool { return false })
	remarkOnCounts(s)
	return slices.DeleteFunc(armies, func(a OwnedArmy) bool { return a.Troops == nil }), s.Remarks, s.Err()
}

// IsArmySheet reports whether a spreadsheet's headings are those of an army, and not of a map.
func IsArmySheet(path string) bool {
	s, err := sheet.Read(path, armyColumns)
	return err == nil && slices.ContainsFunc([]string{"Role", "How many", "Figures", "Speed", "Melee", "Nerve"}, s.Has) && !isMapSheet(path, s)
}

// isMapSheet reports whether a sheet that was read as an army has more of a map's headings.
func isMapSheet(path string, army *sheet.Sheet) bool {
	s, err := sheet.Read(path, mapColumns)
	return err == nil && s.Rating > army.Rating
}

// remarkOnCounts tells of a count so large that it is probably of figures.
func remarkOnCounts(s *sheet.Sheet) {
	const many = 16
	for _, r := range s.Rows {
		if n, err := strconv.Atoi(r.Word("How many")); err == nil && n >= many && !s.Has("Figures") && r.Word("Per unit") == "" {
			r.Remark("%d is taken for so many units or bases: if you counted single figures, head the column Figures", n)
			return
		}
	}
}

// An armyRow is one kind of troops.
type armyRow struct{ sheet.Row }

var countWords = regexp.MustCompile(`^[x×]? ?(\d+) ?(?:[x×]|units?|bases?|stands?|elements?|(fig|model|mini|men)[a-z]*)?\.?$`)

// howMany also reads "x3", "3 units" and "24 figures".
func (r armyRow) howMany() (n int, ofFigures, given bool) {
	if parts := countWords.FindStringSubmatch(r.Word("How many")); parts != nil {
		if n, err := strconv.Atoi(parts[1]); err == nil && n <= mostOwned {
			return n, parts[2] != "", true
		}
	}
	n, given = r.Whole("How many", 0, mostOwned)
	return n, false, given
}

// troops gives false for a row that is at fault, or of which the player has none.
func (r armyRow) troops() (t OwnedTroops, ok bool) {
	const longestName = 100
	before := r.Sheet.Count()
	if name := r.Text("Name"); name == "" || len([]rune(name)) > longestName {
		r.Fault("these troops need a name, of at most %d characters", longestName)
		return t, false
	}
	if t.Profile, ok = r.model(); ok {
		r.changeProfile(&t.Profile)
	}
	units, ofFigures, counted := r.howMany()
	figures, byFigure := r.Whole("Figures", 0, mostOwned)
	each, sized := r.Whole("Per unit", 1, mostOwned)
	switch unknown := cmp.Or(r.Text("How many"), r.Text("Figures")); {
	case ofFigures || counted && sized && !byFigure:
		t.Units = inUnits(units, cmp.Or(each, usualFigures[t.Profile.Type], 1))
	case counted:
		t.Units = units
	case byFigure:
		t.Units = inUnits(figures, cmp.Or(each, usualFigures[t.Profile.Type], 1))
	case unknown != "":
		r.Fault("%.40q does not say how many you have: give a number, or 0 for none", unknown)
	case r.Sheet.Has("How many") || r.Sheet.Has("Figures"):
		t.Units = 1
	}
	return t, r.Sheet.Count() == before && (t.Units > 0 || !counted && !byFigure)
}

// usualFigures make a unit, if the sheet counts figures and does not say.
var usualFigures = map[UnitType]int{Infantry: 12, Cavalry: 6, LargeInfantry: 3, LargeCavalry: 3}

// inUnits lets too few figures make one thin unit.
func inUnits(figures, each int) int { return max(figures/each, min(figures, 1)) }

// model gives the built-in troops that a row is most like.
func (r armyRow) model() (Profile, bool) {
	role, known := r.role()
	if !known {
		return Profile{}, false
	}
	p := builtInWithRole(role)
	if kind := r.unitType(); r.Word("Nerve") == "" && (kind == Cavalry && p.Type == Infantry || kind == Infantry && p.Type == Cavalry) {
		if role, _ = roleOf(string(kind)); kind == Cavalry && p.Ranged > 0 {
			role = "light horse"
		}
		p = builtInWithRole(role)
	}
	p.Name, p.Fantastic = r.Text("Name"), false
	return p, true
}

func (r armyRow) unitType() UnitType { return UnitType(strings.ReplaceAll(r.Word("Type"), " ", "-")) }

// role goes by the Role, or by a Type that says more than a profile's does. Failing those it goes by the name.
func (r armyRow) role() (TroopRole, bool) {
	given := r.Word("Role")
	plainType := r.unitType() == "" || slices.Contains(unitTypes, r.unitType())
	if given == "" && !plainType {
		given = r.Word("Type")
	}
	role, known := roleOf(given)
	if meant, slip := mendRole(given); slip {
		r.Fault("%.40q is no role that triban knows: did you mean %q?", given, meant)
		return "", false
	} else if !known && r.Word("Role") != "" && r.Word("Type") == "" {
		r.Fault("%.40q is no role that triban knows: %s", r.Text("Role"), suggestRole(given))
		return "", false
	}
	for _, column := range []string{"Name", "Type"} {
		if !known {
			role, known = roleOf(r.Text(column))
		}
	}
	switch {
	case !known && given != "":
		r.Fault("%.40q is no role that triban knows: %s", given, suggestRole(given))
	case !known:
		r.Fault("what sort of troops are %.40q? Give a Role: %s", r.Text("Name"), suggestRole(""))
	}
	return role, known
}

// changeProfile takes whatever values the row gives. With a type and a nerve it is a profile in full, and owes its model nothing.
func (r armyRow) changeProfile(p *Profile) {
	model, before := *p, r.Sheet.Count()
	kind := r.unitType()
	if r.Word("Nerve") != "" && kind != "" {
		*p = Profile{Name: p.Name, Role: p.Role, Type: kind, Speed: p.Speed, Defence: p.Defence, Attacks: p.Attacks, Points: p.Points}
		if kind == model.Type {
			p.Size, p.Mount = model.Size, model.Mount
		}
	}
	p.Size = cmp.Or(UnitSize(r.Word("Size")), p.Size)
	for i, value := range []*int{&p.Speed, &p.Melee, &p.Ranged, &p.Defence, &p.Attacks, &p.Points} {
		if n, given := r.Whole([...]string{"Speed", "Melee", "Ranged", "Defence", "Attacks", "Points"}[i], 0, mostOwned); given {
			*value = n
		}
	}
	r.readNerve(p)
	if specials := r.List("Special", nil); specials != nil {
		p.Special = nil
		for _, special := range specials {
			p.Special = append(p.Special, Special(strings.Join(strings.Fields(strings.NewReplacer("(", " ", ")", " ").Replace(strings.ToLower(special))), " ")))
		}
	}
	if r.Sheet.Count() == before {
		r.checkProfile(p, &model)
	}
}

func (r armyRow) readNerve(p *Profile) {
	if r.Word("Nerve") == "" {
		return
	}
	var err error
	if p.Waver, p.Rout, err = ParseNerve(r.Text("Nerve")); err != nil {
		r.Fault("%v. If your spreadsheet has made a date of it, set the column to text", err)
	}
}

func (r armyRow) checkProfile(p, model *Profile) {
	for _, fault := range p.Faults() {
		r.Fault("%s", fault.Problem)
	}
	altered := p.Speed != model.Speed || p.Melee != model.Melee || p.Defence != model.Defence || p.Attacks != model.Attacks || p.Rout != model.Rout
	switch {
	case p.Points == 0:
		r.Fault("a unit must be worth some points: give more than 0, or leave Points empty")
	case altered && r.Word("Points") == "":
		r.Remark("%s have no Points, and count as %d, as other %s do", p.Name, p.Points, p.Role)
	}
}
