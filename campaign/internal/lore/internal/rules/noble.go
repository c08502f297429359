package rules

import (
	"slices"

	"triban/campaign/view"
)

// imperil throws for each person with a unit, who dies if every die shows lore (noble.risk, noble.unit-lost).
func (b *Battle) imperil(u *Piece, rule view.RuleID, dice int) {
	for _, p := range b.People(u.Side, u.At) {
		throw, faces := b.throw(rule, dice)
		blow := view.Blow{Rule: rule, Outcome: string(view.Unhurt), Piece: p.ID, Target: u.ID, Throws: []view.Throw{throw}}
		if faces[LoreFace] < dice {
			b.log(blow)
			continue
		}
		blow.Outcome = string(view.Killed)
		b.lose(p, view.Killed, blow)
	}
}

// lose takes a person off the field. Only a noble who is killed is a flag (lore.victory).
func (b *Battle) lose(p *Piece, fate view.Fate, blow view.Blow) {
	b.remove(p)
	p.Fate, blow.Piece, blow.Gone, blow.Fate = fate, p.ID, true, fate
	b.log(blow)
	if p.Kind != view.NoblePiece {
		return
	}
	b.Fleeing = slices.DeleteFunc(b.Fleeing, func(id view.PieceID) bool { return id == p.ID })
	if fate == view.Killed {
		b.award(p)
	}
	b.mourn(p)
}

// wards gives the heirs whom a noble escorts: his own, and if he is the first noble there any whose own is elsewhere.
func (b *Battle) wards(noble *Piece) []*Piece {
	people := b.People(noble.Side, noble.At)
	first := slices.IndexFunc(people, func(p *Piece) bool { return p.Kind == view.NoblePiece })
	var wards []*Piece
	for _, p := range people {
		if lord := b.Piece(p.Lord); p.Kind == view.HeirPiece && (lord == noble || people[first] == noble && !slices.Contains(people, lord)) {
			wards = append(wards, p)
		}
	}
	return wards
}

// strand sees to those whose unit is gone: nobles may fall back, and an heir with none surrenders (heir.escort).
func (b *Battle) strand(side int, h Hex) {
	for _, p := range b.People(side, h) {
		if p.Kind == view.NoblePiece {
			b.Fleeing = append(b.Fleeing, p.ID)
		} else if b.nobles[side][h] == 0 {
			b.lose(p, view.Captured, view.Blow{Rule: view.EscortRule, Outcome: "surrendered"})
		}
	}
}

// capture makes each enemy noble in the hex that a unit has entered throw for himself (noble.capture).
func (b *Battle) capture(u *Piece) {
	for _, p := range b.People(1-u.Side, u.At) {
		if p.Kind != view.NoblePiece {
			continue
		}
		wards := b.wards(p)
		blow := view.Blow{Rule: view.CaptureRule, Outcome: string(view.Captured), Piece: p.ID, Target: u.ID}
		if Rank(p.Side, p.At) > 0 {
			throw, faces := b.throw(view.CaptureRule, 1)
			if blow.Throws = []view.Throw{throw}; faces[FlagFace] > 0 {
				b.escape(p, wards, blow)
				continue
			}
		}
		b.lose(p, view.Captured, blow)
		for _, heir := range wards {
			b.lose(heir, view.Captured, view.Blow{Rule: view.EscortRule, Outcome: string(view.Captured), Target: p.ID})
		}
	}
}

// escape leaves a noble to fall back. With nowhere to go he quits the field, and is safe.
func (b *Battle) escape(p *Piece, wards []*Piece, blow view.Blow) {
	blow.Outcome = "escaped"
	b.log(blow)
	if len(b.Refuges(p)) == 1 {
		for _, fugitive := range append([]*Piece{p}, wards...) {
			b.lose(fugitive, view.Unhurt, view.Blow{Rule: view.FlightRule, Outcome: "fled"})
		}
	} else if !slices.Contains(b.Fleeing, p.ID) {
		b.Fleeing = append(b.Fleeing, p.ID)
	}
}

// ride moves a noble by himself, or with his heirs.
func (b *Battle) ride(noble *Piece, to Hex, rule view.RuleID, outcome string, leaveHeirs bool) {
	wards, from := b.wards(noble), noble.At
	b.log(view.Blow{Rule: rule, Outcome: outcome, Piece: noble.ID, To: b.put(noble, to), Count: Distance(from, to)})
	if leaveHeirs {
		return
	}
	for _, heir := range wards {
		heir.Lord = noble.ID
		b.log(view.Blow{Rule: view.EscortRule, Outcome: "followed", Piece: heir.ID, Target: noble.ID, To: b.put(heir, to)})
	}
}
