package ground

import (
	"triban/campaign/internal/field/internal/geom"
	"triban/campaign/internal/field/internal/rules"
	"triban/campaign/view"
	"triban/data"
)

const inch = geom.Inch

// stages sets the scene of each objective but a pitched battle.
var stages = map[view.Objective]func(*surveyor){
	view.Ford:         (*surveyor).ford,
	view.Pass:         (*surveyor).pass,
	view.Breakthrough: (*surveyor).breakthrough,
	view.Ambush:       (*surveyor).ambush,
	view.Relief:       (*surveyor).relief,
	view.Storm:        (*surveyor).storm,
	view.Plunder:      (*surveyor).plunder,
}

// focus picks a point near the middle of the table.
func (s *surveyor) focus() (x, y geom.Length) {
	middle := s.Table.Centre()
	return s.between(middle.X-6*inch, middle.X+6*inch), middle.Y
}

func (s *surveyor) prize(name string, place geom.Box) {
	s.Prize = &rules.Prize{Name: name, Box: place}
	s.taken = append(s.taken, place.Grown(-2*inch))
}

func (s *surveyor) decorate(name string, place geom.Box) {
	s.Features = append(s.Features, rules.Feature{Kind: data.Decorative, Name: name, Outline: place.Outline()})
}

func (s *surveyor) road(x geom.Length) { s.decorate("road", box(x-inch, 0, x+inch, s.Table.Max.Y)) }

func (s *surveyor) ford() {
	x, y := s.focus()
	s.road(x)
	for _, reach := range [][2]geom.Length{{x - 7*inch, 0}, {x + 7*inch, s.Table.Max.X}} {
		bend, end := y+s.between(-2*inch, inch), y+s.between(-2*inch, inch)
		middle, half := (reach[0]+reach[1])/2, 3*inch/2
		s.add(rules.Feature{Kind: data.Difficult, Name: "river", Outline: geom.Polygon{
			geom.Pt(reach[0], y-half), geom.Pt(middle, bend-half), geom.Pt(reach[1], end-half),
			geom.Pt(reach[1], end+half), geom.Pt(middle, bend+half), geom.Pt(reach[0], y+half),
		}})
	}
	s.prize("the ford", box(x-9*inch, y-3*inch, x+9*inch, y+7*inch))
}

func (s *surveyor) pass() {
	middle, width := s.Table.Centre(), s.Table.Max.X
	jut := width / 5 / inch * inch
	s.road(middle.X)
	for _, crag := range [][2]geom.Length{{0, jut}, {width, width - jut}} {
		edge, tip := crag[0], crag[1]
		s.add(rules.Feature{Kind: data.Blocking, Name: "crag", Height: 6, Outline: geom.Polygon{
			geom.Pt(edge, middle.Y-10*inch), geom.Pt((edge+2*tip)/3/inch*inch, middle.Y-s.between(5*inch, 7*inch)),
			geom.Pt(tip, middle.Y-2*inch), geom.Pt(tip, middle.Y+3*inch),
			geom.Pt((edge+tip)/2, middle.Y+s.between(6*inch, 8*inch)), geom.Pt(edge, middle.Y+10*inch),
		}})
	}
	for side := range s.Zones {
		s.Zones[side].Min.X, s.Zones[side].Max.X = jut-2*inch, width-jut+2*inch
	}
	s.prize("the pass", box(middle.X-10*inch, middle.Y-3*inch, middle.X+10*inch, middle.Y+7*inch))
}

func (s *surveyor) breakthrough() {
	const quota = 25
	x, y := s.focus()
	s.road(x)
	s.Prize = &rules.Prize{Name: "the way out", Box: box(0, y+8*inch, s.Table.Max.X, s.Table.Max.Y), Quota: quota}
}

func (s *surveyor) ambush() {
	width, y := s.Table.Max.X, s.Table.Centre().Y
	s.Zones[rules.Attacker] = box(0, y-15*inch, width, y-5*inch)
	s.Zones[rules.Defender].Min.Y = y + 9*inch
	s.decorate("road", box(0, y-9*inch, width, y-7*inch))
}

func (s *surveyor) relief() {
	x, y := s.focus()
	s.road(x)
	s.decorate("tents", box(x-8*inch, y+6*inch, x-2*inch, y+10*inch))
	s.decorate("tents", box(x+2*inch, y+7*inch, x+8*inch, y+11*inch))
	s.decorate("wall", box(x-12*inch, s.Table.Max.Y-inch, x+12*inch, s.Table.Max.Y))
	s.prize("the siege camp", box(x-11*inch, y+inch, x+11*inch, y+13*inch))
}

func (s *surveyor) storm() {
	const length = 12 * inch
	width, y := s.Table.Max.X, s.Zones[rules.Defender].Min.Y
	for left := geom.Length(0); left < width; left += length {
		s.add(rules.Feature{
			Kind: data.Obstacle, Name: "wall", Height: 1, Rampart: true,
			Outline: box(left, y-inch/2, min(left+length, width), y).Outline(),
		})
	}
	s.taken = append(s.taken, s.Zones[rules.Defender])
	s.decorate("houses", box(width/2-9*inch, s.Table.Max.Y-4*inch, width/2+9*inch, s.Table.Max.Y-inch))
	s.prize("the town", box(0, y-2*inch, width, s.Table.Max.Y))
}

func (s *surveyor) plunder() {
	x, y := s.focus()
	s.decorate("barn", box(x-5*inch, y+inch, x-inch, y+4*inch))
	s.decorate("barn", box(x+2*inch, y-inch, x+5*inch, y+3*inch))
	s.prize("the barns", box(x-8*inch, y-4*inch, x+8*inch, y+6*inch))
}
