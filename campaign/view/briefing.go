package view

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
	// Specials explains each special rule that the armies have.
	Specials []string `json:"specials,omitzero"`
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
