package view

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"triban/data"
)

// Measure is what a real table is measured in.
type Measure string

// The measures.
const (
	Inches      Measure = "inches"
	Centimetres Measure = "cm"
	BaseWidths  Measure = "bases"
)

// A Kit is the player's real table, and what there is to put on it.
type Kit struct {
	// Width and Depth are in Measure. With none, each battle has the table that suits it.
	Width   int     `json:"width,omitzero"`
	Depth   int     `json:"depth,omitzero"`
	Measure Measure `json:"measure,omitzero"`
	// Base is the width of a base, in millimetres.
	Base int `json:"base,omitzero"`
	// Units is the most on a side, or with Exact the very number. 0 is the campaign's own.
	Units int  `json:"units,omitzero"`
	Exact bool `json:"exact,omitzero"`
	// Terrain counts the pieces owned, by kind. Nil is whatever a battle needs.
	Terrain map[string]int `json:"terrain,omitzero"`
	// Armies are the player's own figures.
	Armies []data.OwnedArmy `json:"armies,omitzero"`
}

// A Briefing is all that is needed to fight a battle on a real table. Its text is
// plain: whoever shows it must escape it. The attacker has the south edge, where y is 0.
type Briefing struct {
	Battle BattleID `json:"battle"`
	Title  string   `json:"title"`
	// Dateline gives the season, the year and the country.
	Dateline  string   `json:"dateline"`
	Story     []string `json:"story"`
	Stakes    string   `json:"stakes"`
	Objective []string `json:"objective"`
	Weather   string   `json:"weather"`

	Kit Kit `json:"kit"`
	// Board is the ground at the size of the player's table, with nobody on it.
	Board Board `json:"board"`
	Gauge Gauge `json:"gauge"`
	// Layout says how large the table is, and where each side deploys.
	Layout  []string   `json:"layout"`
	Terrain []Landmark `json:"terrain"`

	Armies [2]Host `json:"armies"`
	// Scaling says how the armies were fitted to the table, if they were.
	Scaling []string `json:"scaling,omitzero"`
	// Afterwards says what to note for the result.
	Afterwards []string `json:"afterwards"`
	// Opponent is nil when the player has both sides.
	Opponent *Opponent `json:"opponent,omitzero"`
	// In a raid, Plan is the ground in rows of letters, and Sheets are its settlements, and then its warriors, options and cards.
	Plan   []string `json:"plan,omitzero"`
	Sheets []Sheet  `json:"sheets,omitzero"`
	// Form is a draw with no losses, and Draft the same with what the player has entered so far.
	Form  Form `json:"form"`
	Draft Form `json:"draft"`
}

// OnHexes reports whether it is of a lore battle. Then both armies stand on the Board, every Key is a hex,
// a Landmark's Size lists its hexes, and there is no weather, kit, scaling or opponent.
func (b *Briefing) OnHexes() bool { return b.Board.Grid == HexGrid }

// OnSquares reports whether it is of a raid by its own rules. Then both bands stand on the Board, every Key is a square,
// and there is no weather, kit, scaling or opponent.
func (b *Briefing) OnSquares() bool { return b.Board.Grid == SquareGrid }

// A Sheet is some paragraphs and a table, whose first row is its head. Either may be empty.
type Sheet struct {
	Title string     `json:"title"`
	Text  []string   `json:"text,omitzero"`
	Rows  [][]string `json:"rows,omitzero"`
}

// Fates are those that its form allows a character.
func (b *Briefing) Fates() []Fate {
	if b.OnHexes() {
		return []Fate{Unhurt, Captured, Killed}
	}
	return []Fate{Unhurt, Wounded, Captured, Killed}
}

// A Gauge marks off a table's edges: a mark every Step of the player's measure, which is Every on the board.
type Gauge struct {
	Step  int    `json:"step"`
	Every Length `json:"every"`
	// Name is "inches", "centimetres" or "base widths".
	Name string `json:"name"`
}

// A Landmark is a piece of terrain, measured for laying out.
type Landmark struct {
	// Key is its letter on the map, which goes At.
	Key  string `json:"key"`
	At   Point  `json:"at"`
	Name string `json:"name"`
	// Size is across by deep. West and South are from those edges to its middle.
	Size   string `json:"size"`
	West   string `json:"west"`
	South  string `json:"south"`
	Effect string `json:"effect"`
}

// A Host is one side's order of battle.
type Host struct {
	Name string `json:"name"`
	// Summary says its part, its edge and its size.
	Summary string `json:"summary"`
	Yours   bool   `json:"yours"`
	// Figures names the player's army that stands for it, if there is one.
	Figures string `json:"figures,omitzero"`
	// Commander is nil if no character leads.
	Commander *Captain  `json:"commander,omitzero"`
	Units     []Company `json:"units"`

	// The rest is of a lore battle. Nobles has each noble, followed by the heirs in his care.
	Nobles []Captain `json:"nobles,omitzero"`
	// Council and Hand say in words who sits on its War Council, and what cards it starts with.
	Council string `json:"council,omitzero"`
	Hand    string `json:"hand,omitzero"`

	// Warriors are those that start a raid. They have no place on the form.
	Warriors []Company `json:"warriors,omitzero"`
}

// Band sets out a side of a raid as a table, whose first row is its head.
func (h Host) Band() [][]string {
	rows := [][]string{{"Square", "Figure", "Dial: speed, attack, defence and damage, click by click"}}
	if c := h.Commander; c != nil {
		rows = append(rows, []string{c.Key, c.Name + ", captain", c.Profile + " (" + c.About + ")"})
	}
	for _, w := range h.Warriors {
		if rows = append(rows, []string{w.Key, w.Name, w.Profile}); w.Role == "captain" {
			rows[len(rows)-1][1] += ", captain"
		}
	}
	return rows
}

// People gives those who have a fate on the form, in its order.
func (h Host) People() []Captain {
	if h.Commander != nil {
		return []Captain{*h.Commander}
	}
	return h.Nobles
}

// A Captain is a commander on a real table.
type Captain struct {
	ID   CharacterID `json:"id"`
	Key  string      `json:"key"`
	Name string      `json:"name"`
	// About gives the ability, the traits and the record.
	About   string `json:"about"`
	Profile string `json:"profile"`
	// Figures names the player's own that stand for him, if any do.
	Figures string `json:"figures,omitzero"`
}

// Called is his name, with that of his figure.
func (c Captain) Called() string { return withFigures(c.Name, c.Figures) }

// Called is its name, with that of its figures.
func (c Company) Called() string { return withFigures(c.Name, c.Figures) }

func withFigures(name, figures string) string {
	if figures == "" {
		return name
	}
	return name + " = your " + figures
}

// A Company is a unit on a real table. It stands for a unit of the campaign, for several, or for part of one.
type Company struct {
	// ID is "u17", "u17+u18" or "u17a", and Key is its mark on a map.
	ID       string `json:"id"`
	Key      string `json:"key"`
	Name     string `json:"name"`
	Role     string `json:"role"`
	Weight   string `json:"weight"`
	Quality  string `json:"quality"`
	Strength string `json:"strength"`
	// Profile gives its values in the campaign's own field rules, and Special its special rules.
	Profile string `json:"profile"`
	Special string `json:"special,omitzero"`
	// Note gives its service, its honours, and the other units that it stands for.
	Note string `json:"note,omitzero"`
	// Figures names the player's own that stand for it, if any do.
	Figures string `json:"figures,omitzero"`
}

// An Opponent is the programmed general of the side that is not the player's.
type Opponent struct {
	Side int    `json:"side"`
	Name string `json:"name"`
	// Sealed is true until the player has deployed. Then Plans has only the one that he follows.
	// Before, it is empty, or for a sealed page has all three, with nothing to tell which is his.
	Sealed bool     `json:"sealed"`
	Plans  []Scheme `json:"plans,omitzero"`
	// Bands head the columns of Reactions: the scores of a D6 plus a wing's sway.
	Bands     []string   `json:"bands"`
	Reactions []Reaction `json:"reactions"`
	Answers   []Answer   `json:"answers,omitzero"`
}

// A Scheme is a general's plan, set out for a real table.
type Scheme struct {
	Name string `json:"name"`
	Text string `json:"text"`
	Why  string `json:"why"`
	// Faces are the scores on a D6 that choose it, such as "1–3".
	Faces string `json:"faces"`
	// Pieces are his units where they deploy, each named by its key.
	Pieces []Piece `json:"pieces"`
	Wings  []Wing  `json:"wings"`
	Duties []Duty  `json:"duties"`
}

// A Duty is a task in a plan, and the keys of the units that have it.
type Duty struct {
	Keys string `json:"keys"`
	Task string `json:"task"`
}

// A Wing is a third of an army under a plan.
type Wing struct {
	// ID is "left", "centre" or "right", as the general sees it. Name adds the compass.
	ID   string `json:"id"`
	Name string `json:"name"`
	// Sway is added to its reaction throws, and is the sum of Modifiers.
	Sway      int        `json:"sway"`
	Modifiers []Modifier `json:"modifiers,omitzero"`
	Stations  []Station  `json:"stations"`
}

// A Station is where a unit deploys.
type Station struct {
	Key   string `json:"key"`
	Name  string `json:"name"`
	West  string `json:"west"`
	South string `json:"south"`
}

// A Reaction is a row of the reaction table: how a wing stands, and its order for each band.
type Reaction struct {
	ID     string   `json:"id"`
	Label  string   `json:"label"`
	Orders []string `json:"orders"`
}

// An Answer is what a wing did when the player asked.
type Answer struct {
	Wing      string     `json:"wing"`
	Standing  string     `json:"standing"`
	Roll      int        `json:"roll"`
	Modifiers []Modifier `json:"modifiers,omitzero"`
	// Throw gives the sum in words, and Order what comes of it.
	Throw string `json:"throw"`
	Order string `json:"order"`
}

// A Form is a result as the player gives it, by the units that were on the table.
type Form struct {
	Battle BattleID `json:"battle"`
	// Scale counts each side's units on the table, if they were not the campaign's own.
	Scale      [2]int            `json:"scale,omitzero"`
	Winner     Winner            `json:"winner"`
	Units      []CompanyResult   `json:"units"`
	Characters []CharacterResult `json:"characters"`
	// Raid is nil but for a raid by its own rules.
	Raid   *RaidResult `json:"raid,omitzero"`
	Report string      `json:"report,omitzero"`
}

// A CompanyResult is one unit's line of a form.
type CompanyResult struct {
	ID    string    `json:"id"`
	State UnitState `json:"state"`
}

// Consequences are what would follow from a form.
type Consequences struct {
	// Action gives the result to the campaign.
	Action  Action `json:"-"`
	Verdict string `json:"verdict"`
	// Losses has a sentence or two for each side.
	Losses []string `json:"losses"`
	Lines  []Line   `json:"events"`
	// Next is the question that the player would then be asked, if it comes of this battle.
	Next string `json:"next,omitzero"`
}

// Owned says in words which armies it has: "Romans (12 units), Gauls (14 units)", or "none".
func (k Kit) Owned() string {
	var armies []string
	for _, army := range k.Armies {
		units := 0
		for _, troops := range army.Troops {
			units += troops.Units
		}
		armies = append(armies, fmt.Sprintf("%s (%d units)", army.Name, units))
	}
	return cmp.Or(strings.ReplaceAll(strings.Join(armies, ", "), "(1 units)", "(1 unit)"), "none")
}

// Args gives a kit as the arguments of SetKit that would make it, but for its figures.
func (k Kit) Args() map[string]string {
	const usualBase = 40
	args := map[string]string{
		"size": "any", "measure": string(cmp.Or(k.Measure, Inches)), "base": strconv.Itoa(cmp.Or(k.Base, usualBase)),
		"units": strconv.Itoa(k.Units), "count": "most", "terrain": "any",
	}
	if k.Width > 0 {
		args["size"] = fmt.Sprintf("%dx%d", k.Width, k.Depth)
	}
	if k.Exact {
		args["count"] = "exact"
	}
	var owned []string
	for _, stock := range data.Table().Terrain {
		if n := k.Terrain[stock.Kind]; n == 1 {
			owned = append(owned, "1 "+stock.Kind)
		} else if n > 1 {
			owned = append(owned, strconv.Itoa(n)+" "+stock.Plural)
		}
	}
	if k.Terrain != nil {
		args["terrain"] = cmp.Or(strings.Join(owned, ", "), "none")
	}
	return args
}
