package squares

import (
	"cmp"
	"image"
	"slices"
	"strings"

	"triban/campaign/view"
	"triban/data"
	"triban/tui/internal/canvas"
	"triban/tui/internal/livery"
	"triban/tui/internal/text"
)

// A cover is how one sort of ground looks. Its sign is two cells wide.
type cover struct {
	name, sign  string
	dark, light uint32
	basic       int
}

var (
	country = map[view.Going]cover{
		view.ClearGoing:     {"", "  ", 0x37492e, 0xc5d6a2, -1},
		view.HinderingGoing: {"hindering", "♣ ", 0x1c3820, 0x86ad70, 2},
		view.ShallowGoing:   {"shallows", "~ ", 0x37627a, 0xa9cfe3, 6},
		view.DeepGoing:      {"deep water", "≈≈", 0x1f3f6b, 0x6fa0d2, 4},
		view.WallGoing:      {"wall", "##", 0x66645f, 0x85827b, -1},
	}
	halls = map[view.Going]cover{
		view.ClearGoing:     {"", "  ", 0x4a443c, 0xddd5c4, -1},
		view.HinderingGoing: {"hindering", "% ", 0x38302a, 0xb9ab92, 3},
		view.ShallowGoing:   country[view.ShallowGoing],
		view.DeepGoing:      country[view.DeepGoing],
		view.WallGoing:      {"wall", "##", 0x161412, 0x6d675e, -1},
	}
	rarities = map[data.RarePiece]cover{
		data.Quicksand:     {"quicksand", "∴∵", 0x7a6636, 0xe6c878, 3},
		data.MistBank:      {"mist", "░░", 0x7d868a, 0xf4f6f7, 7},
		data.Vortex:        {"vortex", "@ ", 0x5b2f86, 0xc49be8, 5},
		data.SlaveMarket:   {"slave market", "⚖ ", 0x6e3d35, 0xdba99a, 1},
		data.FruitBasket:   {"fruit basket", "❦ ", 0xb5562e, 0xf2a56f, 9},
		data.TreasureChest: {"treasure chest", "▣ ", 0xc9a227, 0xf0cf4f, 11},
	}
	streets = cover{dark: 0x5c5142, light: 0xe8dcc0, basic: -1}
	// ramparts are the corners and sides of a town, a fort and a castle.
	ramparts = [...][]rune{[]rune("╭╮╰╯┄┆"), []rune("┏┓┗┛━┃"), []rune("╔╗╚╝═║")}
)

func coverOf(board *view.Board, going view.Going) cover {
	if board.Raid.Underground {
		return halls[going]
	}
	return country[going]
}

// RaritySign stands for a rare piece.
func RaritySign(kind data.RarePiece) string { return string([]rune(rarities[kind].sign + " ")[0]) }

// RarityName is a rare piece in words.
func RarityName(kind data.RarePiece) string { return rarities[kind].name }

// SettlementSign is a house, a tower or a mine's hammers.
func SettlementSign(s *view.Settlement) string {
	switch {
	case s.Mine:
		return "⚒"
	case s.Walls > 0:
		return "♜"
	}
	return "⌂"
}

// Legend gives the sign of each rare piece and each sort of ground on a board.
func Legend(board *view.Board) text.Line {
	var line text.Line
	add := func(c cover) {
		if name := text.Dim(" " + c.name + "  "); !slices.Contains(line, name) {
			line = append(line, text.Plain(string([]rune(c.sign + " ")[0])), name)
		}
	}
	for _, rarity := range board.Raid.Rarities {
		if rarity.At != 0 {
			add(rarities[rarity.Kind])
		}
	}
	for _, going := range []view.Going{view.HinderingGoing, view.ShallowGoing, view.DeepGoing, view.WallGoing} {
		if slices.ContainsFunc(board.Raid.Ground, func(row string) bool { return strings.ContainsRune(row, rune(going)) }) {
			add(coverOf(board, going))
		}
	}
	return line
}

// GroundAt names what lies on a square, such as "hindering ground, mist".
func GroundAt(board *view.Board, square view.Square) string {
	names := []string{board.Raid.Going(square).String()}
	if s := settlementAt(board, square); s != nil {
		names[0] = "the " + s.Kind() + " of " + s.Name
	}
	for _, rarity := range board.Raid.Rarities {
		if rarity.Covers(square) {
			names = append(names, RarityName(rarity.Kind))
		}
	}
	return text.Join(names)
}

func settlementAt(board *view.Board, square view.Square) *view.Settlement {
	for i := range board.Raid.Settlements {
		if s := &board.Raid.Settlements[i]; s.Covers(square) {
			return s
		}
	}
	return nil
}

// ground gives the sign and the look of a square with nothing standing on it.
func (p *Picture) ground(square view.Square) (string, canvas.Style) {
	theme, look, faint := p.f.Theme, coverOf(p.board, p.board.Raid.Going(square)), true
	settlement := settlementAt(p.board, square)
	if settlement != nil {
		look = streets
		look.sign = text.Either(p.Zoom == Whole, SettlementSign(settlement)+" ", "  ")
	}
	for _, rarity := range p.board.Raid.Rarities {
		if rarity.Bearer == 0 && rarity.Covers(square) {
			look, faint, settlement = rarities[rarity.Kind], rarity.Kind == data.MistBank, nil
		}
	}
	weight, contrast := canvas.Bold, 80
	if faint {
		weight, contrast = canvas.Faint, 33
	}
	colour := theme.Pick(look.dark, look.light, look.basic)
	if !theme.Rich() {
		return look.sign, canvas.Style{Fg: colour, Attr: weight}
	}
	if look == halls[view.WallGoing] {
		return "  ", canvas.Style{Bg: colour}
	}
	if x, y := square.Place(); settlement != nil && settlement.Holder != view.NoSide {
		colour = colour.Mix(livery.Colour(theme, p.board, settlement.Holder), 28)
	} else if (x+y)%2 == 0 && p.Zoom != Whole && settlement == nil {
		colour = colour.Mix(colour.Ink(), 3)
	}
	if wash, ok := p.washes[square]; ok {
		colour = colour.Mix(p.colour(wash.ink), wash.strength)
	}
	return look.sign, canvas.Style{Fg: colour.Mix(colour.Ink(), contrast), Bg: colour}
}

func (p *Picture) layGround() {
	for y := range p.f.H {
		for x := range p.f.W {
			if square := p.under(x, 2*y); square != 0 {
				p.f.Part(x, y, 1, 1).Fill(p.groundCell(square, image.Pt(x, y)))
			}
		}
	}
}

func (p *Picture) groundCell(square view.Square, at image.Point) (string, canvas.Style) {
	sign, style := p.ground(square)
	within := at.Sub(p.Cell(square))
	glyph := string([]rune(sign + "  ")[(within.X+within.Y)%2])
	if p.Zoom == Whole && p.f.Theme.Rich() {
		_, below := p.ground(cmp.Or(p.under(at.X, 2*at.Y+1), square))
		return "▀", canvas.Style{Fg: style.Bg, Bg: below.Bg}
	}
	if lower := p.under(at.X, 2*at.Y+1); p.Zoom == Whole && glyph == " " && lower != 0 {
		sign, style = p.ground(lower)
		glyph = string([]rune(sign + " ")[0])
	}
	if wash, ok := p.washes[square]; ok && within == (image.Point{X: min(int(p.Zoom), 1)}) {
		return wash.sign, canvas.Style{Fg: p.colour(wash.ink).Mix(style.Bg, 45), Bg: style.Bg}
	}
	return glyph, style
}

// layWalls rings a settlement, more heavily for each of its works, with its sign, number and holder within.
func (p *Picture) layWalls(s *view.Settlement) {
	ink := canvas.Style{Fg: p.f.Theme.Pick(0xcfc4a8, 0x5a4d35, -1)}
	if s.Holder != view.NoSide {
		ink.Fg = p.colour(livery.SideInk(s.Holder))
	}
	if p.Zoom == Whole {
		p.write(p.Cell(s.At), SettlementSign(s), ink)
		return
	}
	line, size := ramparts[min(max(s.Walls, 0), len(ramparts)-1)], p.Zoom.cell().Mul(3)
	corner, side := p.Cell(s.At).Sub(p.Zoom.cell()), strings.Repeat(string(line[4]), size.X-2)
	p.write(corner, string(line[0])+side+string(line[1]), ink)
	p.write(corner.Add(image.Pt(0, size.Y-1)), string(line[2])+side+string(line[3]), ink)
	for y := 1; y < size.Y-1; y++ {
		p.write(corner.Add(image.Pt(0, y)), string(line[5]), ink)
		p.write(corner.Add(image.Pt(size.X-1, y)), string(line[5]), ink)
	}
	ink.Attr = canvas.Bold
	p.write(corner.Add(image.Pt(size.X/2-1, (size.Y-1)/2)), SettlementSign(s), ink)
}

// nameSettlement writes the holder and the name below a settlement, or above it, if the ground there is free.
func (p *Picture) nameSettlement(s *view.Settlement) {
	name, ink := text.Cut(s.Name, 16), canvas.Style{Fg: p.f.Theme.Pick(0xe4dcc6, 0x3d3524, -1)}
	if s.Holder != view.NoSide {
		name, ink.Fg = livery.Sign(s.Holder)+name, p.colour(livery.SideInk(s.Holder))
	}
	if s.Walls > 0 {
		// Figures may hide all of the wall itself.
		wall := string(ramparts[min(s.Walls, len(ramparts)-1)][4])
		name = wall + name + wall
	}
	cell := p.Zoom.cell()
	at := p.Cell(s.At).Add(image.Pt(cell.X/2-(text.Width(name)+1)/2, 0))
	if at.In(image.Rect(-cell.X, 0, p.f.W, p.f.H)) {
		at.X = min(max(at.X, p.origin.X, 0), min(p.origin.X+p.span.X, p.f.W)-text.Width(name))
		p.label(name, ink, at.Add(image.Pt(0, 2*cell.Y)), at.Sub(image.Pt(0, cell.Y+1)))
	}
}
