package battlefield

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"triban/campaign/view"
	"triban/tui/internal/fray"
	"triban/tui/internal/livery"
	"triban/tui/internal/tabletop"
	"triban/tui/internal/text"
)

func (o *order) mark(p *tabletop.Picture) view.PieceID {
	switch {
	case o.Studied != o.actor:
		o.markStudy(p)
	case o.draft != nil && o.moves() && o.preview.Target == 0 && o.preview.After != nil:
		p.Arcs(o.preview.After)
	case o.own != nil:
		p.Arcs(o.own)
		o.markOdds(p, o.openings())
	}
	o.markPreview(p)
	return o.Studied
}

// openings are the actor's attacks in this phase.
func (o *order) openings() []view.Opening {
	switch {
	case o.own == nil:
	case o.offers(view.Charge):
		return o.own.Charges
	case o.offers(view.Shoot):
		return o.own.Shots
	}
	return nil
}

func (s *screen) markStudy(p *tabletop.Picture) {
	switch {
	case s.Study == nil:
	case s.hexed():
		markSteps(p, s.Study.Steps)
		s.markTargets(p, attacks(s.Study))
	default:
		p.Arcs(s.Study)
		s.markOdds(p, s.Study.Charges)
	}
}

// markOdds writes the chance of a rout beside each open target.
func (s *screen) markOdds(p *tabletop.Picture, openings []view.Opening) {
	for _, opening := range open(openings) {
		target := s.Board.Piece(opening.Target)
		p.Note(tabletop.Offset(target.Pose, 0, -target.Depth/2-s.lens.Across()), fray.Percent(opening.Odds.Rout), livery.ChosenInk)
	}
}

func open(openings []view.Opening) []view.Opening {
	return slices.DeleteFunc(slices.Clone(openings), func(o view.Opening) bool { return o.Barred != "" })
}

func (o *order) markPreview(p *tabletop.Picture) {
	path, barred, ink := o.preview.Path, o.preview.Barred != "", livery.ChosenInk
	if barred {
		ink = livery.BadInk
	}
	for i := 1; i < len(path) && o.piece().Presence == view.OnBoard; i++ {
		p.Line(path[i-1].At, path[i].At, ink, tabletop.Solid)
	}
	if o.moves() {
		p.Ghost(o.piece(), o.end(), barred)
	} else if target := o.Board.Piece(o.preview.Target); target != nil {
		p.Line(o.piece().Pose.At, target.Pose.At, ink, tabletop.Solid)
	}
	switch d := o.draft; {
	case d == nil:
	case d.option == view.Batter:
		p.Outline(o.Board.Features[d.target-1].Outline, ink, tabletop.Solid)
		p.Line(o.piece().Pose.At, o.Board.Features[d.target-1].Outline[0], ink, tabletop.Solid)
	case d.option == view.MoveTo && !tabletop.Covers(o.piece(), o.end(), d.goal.At, 0):
		p.Note(d.goal.At, "+", livery.PlainInk)
	}
}

func (o *order) strip() []text.Line {
	lines := []text.Line{o.headline()}
	switch opening, attacks := o.opening(o.preview.Target); {
	case o.preview.Barred != "":
		lines = append(lines, text.Line{text.Bad(o.preview.Barred)})
	case attacks:
		lines = append(lines, text.Line{text.Plain(opening.Text)})
	case o.draft != nil && o.draft.option == view.Batter:
		lines = append(lines, text.Line{text.Plain(o.wallNote())})
	}
	if opening, ok := o.opening(o.Studied); ok && opening.Barred != "" {
		lines = append(lines, text.Line{text.Dim("No " + o.attack() + " at "), o.Badge(o.Studied), text.Dim("· " + opening.Barred)})
	}
	if o.draft == nil {
		lines = append(lines, text.Line{text.Dim(o.proposal.Why)})
	}
	return append(lines, o.outlook(), o.lastThrow(), o.hint())
}

func (o *order) headline() text.Line {
	line := text.Line{o.Badge(o.actor), text.Strong(o.piece().Name + ": ")}
	if o.preview.Barred != "" {
		option, _ := o.asked.Option(o.action().Option)
		return append(line, text.Bad("× "+option.Label))
	}
	if o.Board.Phase == view.MeleePhase {
		line = append(line, text.Plain("regrouping. "))
	}
	line = append(line, text.Heading(o.preview.Label))
	if o.draft == nil {
		line = append(line, text.Dim(" · proposed"))
	}
	return line
}

func (o *order) opening(target view.PieceID) (view.Opening, bool) {
	openings := o.openings()
	if at := slices.IndexFunc(openings, func(opening view.Opening) bool { return opening.Target == target }); at >= 0 {
		return openings[at], true
	}
	return view.Opening{}, false
}

func (o *order) wallNote() string {
	batter, _ := o.asked.Option(view.Batter)
	for _, wall := range batter.Args[0].Choices {
		if wall.ID == strconv.Itoa(o.draft.target) {
			return wall.Note
		}
	}
	return ""
}

// outlook says what could charge the actor where the order leaves it, and what it could shoot from there.
func (o *order) outlook() text.Line {
	after := o.preview.After
	switch {
	case o.Board.Phase == view.DeployPhase:
		return text.Line{text.Plain(o.Board.Aim)}
	case after == nil || o.preview.Target != 0 || o.Board.Phase == view.ShootPhase:
		return nil
	}
	where := text.Dim("There: ")
	if !o.moves() {
		where = text.Dim("Where it stands: ")
	}
	line := text.Line{where, text.Plain("no enemy can charge it")}
	if len(after.Threats) > 0 {
		line = text.Line{where, text.Bad("open to a charge by ")}
		for _, threat := range after.Threats {
			line = append(line, o.Badge(threat.From), text.Plain(fmt.Sprintf("(%s, rout %s) ", arcName(threat.Arc), fray.Percent(threat.Odds.Rout))))
		}
	}
	if shots := open(after.Shots); len(shots) > 0 && o.Board.Phase == view.MovePhase {
		line[len(line)-1].Text = strings.TrimSpace(line[len(line)-1].Text) + "; it can shoot "
		for _, shot := range shots {
			line = append(line, o.Badge(shot.Target))
		}
	}
	return line
}

func arcName(arc view.Arc) string {
	if arc == view.Left || arc == view.Right {
		return "flank"
	}
	return string(arc)
}

// lastThrow gives the dice of the order before, which had no showing of their own.
func (o *order) lastThrow() text.Line {
	last := o.LastDeed(len(o.Lines))
	if o.draft != nil || last < 0 || o.Lines[last].Side != o.Board.Active+1 || len(o.Lines[last].Rolls) == 0 || o.Lines[last].Rule == view.NerveRule {
		return nil
	}
	return slices.Concat(o.told(last, byTag), text.Line{text.Plain(" ")}, o.diceLine(last))
}

// hint names the keys that shape the order in hand.
func (o *order) hint() text.Line {
	var words string
	switch d := o.draft; {
	case d == nil:
	case d.aimed():
		words = "Arrows or a click choose another target."
	case d.placed():
		words = "Arrows move it, and [ ] or the wheel turn it. On " + tabletop.GroundAt(&o.Board, o.end().At) + "."
	case d.option == view.Sidestep:
		words = "← and → set the distance."
	case d.measured():
		words = fmt.Sprintf("Leg %d: ↑ ↓ distance, up to %s in all; ← → pivot; space for the next leg.", d.leg+1, inches(d.reach))
	case d.option == view.Face:
		words = "← and → turn 15°, and { } 1°; or click where it should look."
	}
	return text.Line{text.Dim(words)}
}
