package field

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"triban/campaign/internal/battle"
	"triban/campaign/internal/field/internal/geom"
	"triban/campaign/internal/field/internal/ground"
	"triban/campaign/internal/field/internal/rules"
	"triban/campaign/internal/words"
	"triban/campaign/view"
	"triban/data"
)

// A single is a battle outside a campaign.
type single struct {
	setup   view.Setup
	numbers data.FieldRules
	// table is nil if each seed draws its own.
	table   *rules.Ground
	weather view.Weather
	placed  []placing
}

// A placing is where a line of a file puts a unit.
type placing struct {
	piece view.PieceID
	pose  geom.Pose
	line  int
}

// NewSingle makes a battle on ground that is drawn from the seed.
func NewSingle(setup view.Setup) (battle.Single, error) {
	setup.Resolver = view.FieldResolver
	return &single{setup: setup, numbers: data.DefaultFieldRules()}, CheckSetup(setup)
}

// FromFile makes the battle of a file, and refuses what cannot stand on a table.
func FromFile(path string, file data.BattleFile) (battle.Single, error) {
	s := &single{numbers: data.DefaultFieldRules(), weather: view.Weather(file.Weather), setup: view.Setup{
		Resolver: view.FieldResolver, Terrain: file.Ground, Objective: view.Objective(file.Objective),
		Sides: []view.Side{{Name: "Side 1"}, {Name: "Side 2"}},
	}}
	for _, army := range file.Armies {
		s.setup.Sides[army.Side] = Side(army.List, cmp.Or(army.Name, words.Capital(army.List.People)), army.Units)
	}
	s.enlist(file.Units)
	Number(&s.setup)
	if file.Ground != "" {
		return s, nil
	}
	return s, errors.Join(s.layTable(path, file), s.checkPlaces(path))
}

func (s *single) enlist(units []data.BattleUnit) {
	before := 0
	for i := range s.setup.Sides {
		side := &s.setup.Sides[i]
		for _, unit := range units {
			if unit.Side != i {
				continue
			}
			side.Units = append(side.Units, view.Unit{Name: unit.Profile.Name, Profile: unit.Profile})
			if unit.At != nil {
				pose := geom.Pose{At: measure(*unit.At), Facing: geom.Angle(math.Round(unit.Facing * float64(geom.Degree)))}
				s.placed = append(s.placed, placing{view.PieceID(before + len(side.Units)), pose, unit.Line})
			}
		}
		if before = len(side.Units); side.Commander != nil {
			before++
		}
	}
}

func measure(inches [2]float64) geom.Point {
	return geom.Pt(geom.Length(math.Round(inches[0]*float64(geom.Inch))), geom.Length(math.Round(inches[1]*float64(geom.Inch))))
}

func (s *single) layTable(path string, file data.BattleFile) error {
	size := measure(file.Table)
	s.table = new(ground.Bare(size.X, size.Y, &s.numbers))
	var faults []error
	for _, piece := range file.Terrain {
		feature := rules.Feature{Kind: piece.Kind, Name: piece.Name, Height: piece.Height}
		for _, corner := range piece.Outline {
			feature.Outline = append(feature.Outline, measure(corner))
		}
		if feature.Outline.Tangled() || feature.Outline.Area() == 0 {
			faults = append(faults, fmt.Errorf("%s, line %d: the outline crosses itself or encloses nothing: list its corners in order round it", path, piece.Line))
		}
		s.table.Features = append(s.table.Features, feature)
	}
	return errors.Join(faults...)
}

// checkPlaces refuses bases that overlap. Those that are only too close are shuffled when the battle opens.
func (s *single) checkPlaces(path string) error {
	const leeway = geom.Inch / 20
	f := s.lay(0)
	var faults []error
	for i, place := range s.placed {
		base := &f.Battle.Unit(place.piece).Rect
		under := slices.IndexFunc(s.placed[:i], func(other placing) bool { return base.Gap(&f.Battle.Unit(other.piece).Rect) < -leeway })
		if under >= 0 {
			other := s.placed[under]
			faults = append(faults, fmt.Errorf("%s, line %d: %s overlaps %s, of line %d: move one of them",
				path, place.line, f.Roll[place.piece-1].Name, f.Roll[other.piece-1].Name, other.line))
		}
	}
	return errors.Join(faults...)
}

// Setup implements battle.Single.
func (s *single) Setup(seed uint64) view.Setup { return battle.Seeded(s.setup, seed) }

// lay gives the battle before it opens, with the units that the file places.
func (s *single) lay(seed uint64) *fight {
	setup := s.Setup(seed)
	var table rules.Ground
	if s.table == nil {
		table = ground.Lay(&setup, &s.numbers)
	} else {
		table = *s.table
		table.Features = slices.Clone(table.Features)
	}
	table.Weather = cmp.Or(s.weather, table.Weather)
	f := muster(setup, s.numbers, table)
	for _, place := range s.placed {
		f.Battle.Deploy(f.Battle.Unit(place.piece), place.pose)
	}
	return f
}

// Start opens the fight.
func (s *single) Start(seed uint64) battle.Fight {
	f := s.lay(seed)
	f.Battle.Open()
	return f
}

// Inspect measures the units where the file puts them, and the rest where the general would.
func (s *single) Inspect(uint64) view.Inspection {
	f := s.lay(0)
	b := f.Battle
	for _, u := range b.Units {
		if b.Active = u.Side; u.Presence == view.Undeployed {
			if order := f.staff.Decide(view.BestGeneral, u); order.Kind == rules.Deploy {
				b.Deploy(u, order.Pose)
			}
		}
	}
	inspection, units := view.Inspection{Pairs: []view.Pair{}}, slices.Concat(b.Army(rules.Attacker), b.Army(rules.Defender))
	for _, u := range units {
		for _, t := range units {
			if u != t {
				inspection.Pairs = append(inspection.Pairs, f.pair(u, t))
			}
		}
	}
	return inspection
}

func (f *fight) pair(u, t *rules.Unit) view.Pair {
	const places = 10_000
	return view.Pair{
		From: f.Roll[u.ID-1].Name, To: f.Roll[t.ID-1].Name, Sees: f.Battle.Sees(u, t), Arc: arcHolding(u, t),
		Distance: float64((u.Rect.Distance(&t.Rect)*places+geom.Inch/2)/geom.Inch) / places,
	}
}
