package table

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"triban/campaign/internal/lore"
	"triban/campaign/internal/words"
	"triban/campaign/view"
	"triban/data"
)

// onHexes reports whether a battle is a lore battle, which is neither scaled nor given an opponent.
func onHexes(setup view.Setup) bool { return setup.Resolver == view.LoreResolver }

// briefHexes sets out a lore battle, with both armies drawn up.
func (b *Battle) briefHexes(past Past) (view.Briefing, error) {
	fight, err := lore.Resolver{}.Start(b.Setup, b.Rules)
	if err != nil {
		return view.Briefing{}, err
	}
	for fight.Board().Phase == view.CouncilPhase {
		fight.Play(view.BestGeneral)
	}
	board := fight.Board()
	for side := range board.Sides {
		board.Sides[side].Hand = nil
	}
	brief := b.heading(b.Roster(), past)
	brief.Story, brief.Board, brief.Terrain = past.feud(b.Setup), board, b.hexTerrain(board)
	brief.Layout = []string{
		"Nine rows of 13 and 12 hexes, lettered from the attacker's edge and numbered from his left.",
		"Each unit, noble and heir is listed with the hex on which it starts.",
	}
	brief.Afterwards = []string{
		"A unit ends fresh, battered (it has lost figures), routed or destroyed. Nobles muster afresh for each battle, so this is for the record.",
		"Each noble and heir ends unhurt, captured or killed. The winner's captives are set free, and the loser's other nobles throw to escape.",
	}
	sheets := lore.Sheets(b.Setup, b.Rules)
	for side := range brief.Armies {
		brief.Armies[side] = b.hexHost(side, sheets[side], &board)
	}
	b.dress(&brief, b.Setup)
	brief.Objective = []string{
		fmt.Sprintf("%s needs %s to win, and %s needs %d. Each enemy unit destroyed is a flag, and so is each enemy noble killed; heirs and prisoners are not.",
			sheets[0].Name, words.Count(sheets[0].FlagsToWin, "flag"), sheets[1].Name, sheets[1].FlagsToWin),
		fmt.Sprintf("Toss for who begins. Night falls after %d turns each: then the greater share of its flags wins, and equal shares are a draw.", b.Rules.Lore.Turns),
	}
	return brief, nil
}

// hexTerrain lists the hexes of each kind of terrain, as a landmark's Size.
func (b *Battle) hexTerrain(board view.Board) []view.Landmark {
	numbers := b.Rules.Lore
	cover := fmt.Sprintf("A unit stops on entering. At most %d dice, into it or out of it.", numbers.CoverDice)
	var landmarks []view.Landmark
	for _, kind := range [][2]string{
		{"wood", cover + " Blocks shooting."},
		{"hill", fmt.Sprintf("At most %d dice from it, and %d against it from below. Blocks shooting.", numbers.DownhillDice, numbers.UphillDice)},
		{"river", "Nobody may enter."}, {"ford", cover},
	} {
		var hexes []string
		for _, feature := range board.Features {
			if top, bottom := feature.Outline[0], feature.Outline[len(feature.Outline)/2]; feature.Name == kind[0] {
				hexes = append(hexes, view.HexAt(view.Point{(top[0] + bottom[0]) / 2, (top[1] + bottom[1]) / 2}).String())
			}
		}
		if hexes != nil {
			landmarks = append(landmarks, view.Landmark{Name: words.Capital(kind[0]), Size: strings.Join(hexes, " "), Effect: kind[1]})
		}
	}
	return landmarks
}

// startOf finds a piece, and gives its hex as its key. One that must wait for room has none.
func startOf(board *view.Board, match func(view.Piece) bool) (view.Piece, string) {
	piece := board.Pieces[slices.IndexFunc(board.Pieces, match)]
	return piece, cmp.Or(piece.Hex().String(), "–")
}

func (b *Battle) hexHost(side int, sheet view.SideSheet, board *view.Board) view.Host {
	s := b.Setup.Sides[side]
	h := view.Host{Name: s.Name, Yours: b.Taken[side], Summary: fmt.Sprintf("%s · %s · %s to win",
		[...]string{"attacking from the south", "defending the north"}[side], words.Count(sheet.Units, "unit"), words.Count(sheet.FlagsToWin, "flag"))}
	h.Council = council(sheet)
	h.Hand = words.Count(sheet.Commands, "command card")
	if sheet.Lore > 0 {
		h.Hand += fmt.Sprintf(", %s and %d lore", words.Count(sheet.Lore, "lore card"), sheet.Lore)
	}
	for _, n := range s.Nobles {
		h.Nobles = append(h.Nobles, retinue(n, sheet, board)...)
	}
	for _, unit := range s.Units {
		piece, key := startOf(board, func(p view.Piece) bool { return p.Unit == unit.ID })
		c := view.Company{ID: unit.ID.String(), Key: key, Name: unit.Name, Role: string(piece.Arm), Weight: string(piece.Colour),
			Strength: words.Count(piece.Figures, "figure"), Profile: fmt.Sprintf("move %d, dice %d", unit.Profile.Speed, unit.Profile.Attacks), Note: string(unit.Service)}
		if reach := map[data.LoreArm]int{data.BowArm: b.Rules.Lore.BowRange, data.CrossbowArm: b.Rules.Lore.CrossbowRange}[piece.Arm]; reach > 0 {
			c.Profile += fmt.Sprintf(", range %d", reach)
		}
		if piece.Hex() == 0 {
			c.Note = strings.TrimPrefix(c.Note+"; comes on at the back when there is room", "; ")
		}
		h.Units = append(h.Units, c)
	}
	return h
}

func council(sheet view.SideSheet) string {
	var members []string
	for i, level := range []int{sheet.Council.Cleric, sheet.Council.Rogue, sheet.Council.Warrior, sheet.Council.Wizard} {
		if level > 0 {
			members = append(members, fmt.Sprintf("%s of level %d", [...]string{"a cleric", "a rogue", "a warrior", "a wizard"}[i], level))
		}
	}
	return cmp.Or(words.List(members), "empty")
}

// retinue gives a noble, and then the heirs in his care.
func retinue(n view.Noble, sheet view.SideSheet, board *view.Board) []view.Captain {
	captain := func(id view.CharacterID, name string, about ...string) view.Captain {
		_, key := startOf(board, func(p view.Piece) bool { return p.Character == id })
		return view.Captain{ID: id, Key: key, Name: name, About: strings.Join(about, ", ")}
	}
	about := []string{"noble"}
	if n.Name == sheet.Commander {
		about = []string{"commander"}
	}
	if n.Leader {
		about = append(about, "leader of a faction")
	}
	people := []view.Captain{captain(n.ID, n.Name, about...)}
	var cards []string
	for _, card := range n.Cards {
		cards = append(cards, card.Name)
	}
	people[0].Profile = strings.Join(cards, ", ")
	for _, heir := range n.Heirs {
		people = append(people, captain(heir.ID, heir.Name, map[bool]string{true: "crowned "}[heir.Crowned]+"heir of "+heir.House, "with "+n.Name))
	}
	return people
}
