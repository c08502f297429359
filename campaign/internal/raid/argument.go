package raid

import (
	"slices"
	"strconv"
	"strings"

	"triban/campaign/internal/battle"
	"triban/campaign/internal/raid/internal/rules"
	"triban/campaign/view"
	"triban/data"
)

func (f *fight) readArg(o *rules.Order, name, value string) (err error) {
	switch name {
	case unitArg:
		o.Piece, err = f.pieceCalled(value)
	case targetArg:
		o.Target, err = f.pieceCalled(value)
	case withArg:
		o.With, err = f.matesCalled(value)
	case toArg:
		if err = o.To.UnmarshalText([]byte(value)); err != nil {
			err = battle.Refuse("%s.", err)
		}
	case facingArg:
		if o.Facing, o.Faces = view.BearingCalled(value); !o.Faces {
			err = battle.Refuse("%q is not a facing: give n, ne, e, se, s, sw, w or nw.", value)
		}
	case sectionArg:
		o.On, err = sectionCalled(value)
	case byArg:
		o.By, err = sectionCalled(value)
	case wayArg:
		if o.Way = view.Way(value); !slices.Contains(ways, o.Way) {
			err = battle.Refuse("%q is not a step: give forward, forward-left, forward-right, left, right or stop.", value)
		}
	default:
		err = f.readName(o, name, value)
	}
	return err
}

var ways = append(rules.Ways[:], view.StopWay)

// readName reads a card, a kind of figure or a settlement.
func (f *fight) readName(o *rules.Order, name, value string) error {
	b := f.Battle
	switch name {
	case cardArg:
		for _, c := range b.Own().Hand {
			if f.cardID(c) == battle.Slug(value) {
				o.Card = c
				return nil
			}
		}
		return battle.Refuse("There is no card %q in your hand.", value)
	case warriorArg:
		for _, id := range f.hirelings() {
			if f.typeID(id) == battle.Slug(value) {
				o.Hire = id
				return nil
			}
		}
		return battle.Refuse("Nothing called %q is for hire in this raid.", value)
	}
	for _, town := range b.Settlements {
		if strconv.Itoa(town.Number) == value || strings.EqualFold(town.Name, value) {
			o.At = town.Number
			return nil
		}
	}
	return battle.Refuse("%q is not a settlement: give its name, or a number from 1 to %d.", value, len(b.Settlements))
}

// pieceCalled takes a piece's number, or a square that it stands on.
func (f *fight) pieceCalled(value string) (view.PieceID, error) {
	var s view.Square
	if s.UnmarshalText([]byte(value)) == nil && f.Battle.FigureAt(s) != nil {
		return f.Battle.FigureAt(s).Piece, nil
	}
	if n, err := strconv.Atoi(value); err == nil && f.Battle.Figure(view.PieceID(n)) != nil {
		return view.PieceID(n), nil
	}
	return 0, battle.Refuse("%q is not a piece: give a number from 1 to %d, or its square.", value, len(f.Battle.Figures))
}

func (f *fight) matesCalled(value string) (mates rules.Mates, err error) {
	for i, number := range strings.Split(value, ",") {
		if most := f.Battle.Rules.Formation; i+1 == most {
			return mates, battle.Refuse("A formation has %d figures at most.", most)
		}
		if mates[i], err = f.pieceCalled(strings.TrimSpace(number)); err != nil {
			return mates, err
		}
	}
	return mates, nil
}

func sectionCalled(value string) (view.ChariotSection, error) {
	for s := range view.RearSection + 1 {
		if s.String() == value {
			return s, nil
		}
	}
	return 0, battle.Refuse("%q is not a section: give front, left, right or rear.", value)
}

// cardID is a card's slug, with its number if an earlier card has the same.
func (f *fight) cardID(c rules.Card) string {
	return distinct(f.Battle.Cards[:c], func(card *data.RaidCard) string { return card.Name })
}

func (f *fight) typeID(id rules.TypeID) string {
	return distinct(f.Battle.Types[:id], func(t *rules.Type) string { return t.Name })
}

// distinct gives the slug of the last of a list.
func distinct[Item any](list []Item, name func(*Item) string) string {
	id := battle.Slug(name(&list[len(list)-1]))
	for i := range len(list) - 1 {
		if battle.Slug(name(&list[i])) == id {
			return id + "-" + strconv.Itoa(len(list))
		}
	}
	return id
}
