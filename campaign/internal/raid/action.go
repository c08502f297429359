package raid

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"triban/campaign/internal/battle"
	"triban/campaign/internal/raid/internal/rules"
	"triban/campaign/view"
	"triban/data"
)

// The names of arguments.
const (
	unitArg    = "unit"
	targetArg  = "target"
	toArg      = "to"
	facingArg  = "facing"
	withArg    = "with"
	sectionArg = "section"
	byArg      = "by"
	wayArg     = "way"
	cardArg    = "card"
	warriorArg = "warrior"
	atArg      = "at"
)

type deed = battle.Deed[rules.Order]

func (f *fight) Read(action view.Action) (deed, error) {
	if action.Option == view.Accept {
		return deed{Order: new(f.Proposal(view.BestGeneral))}, nil
	}
	o := rules.Order{Kind: action.Option}
	for _, name := range slices.Sorted(maps.Keys(action.Args)) {
		if err := f.readArg(&o, name, strings.ToLower(strings.TrimSpace(action.Args[name]))); err != nil {
			return deed{}, err
		}
	}
	f.complete(&o, action.Args)
	understood := deed{Order: &o}
	if o.Kind == view.Select {
		understood.Instead = f.Select(o.Piece).Instead
	}
	return understood, battle.Barred(f.name(o.Piece), f.check(o))
}

func (f *fight) check(o rules.Order) rules.Bar {
	switch {
	case o.Acts() && o.Piece == 0:
		return "no figure is left to act"
	case o.Kind == view.Select:
		return f.Battle.Ready(f.Battle.Figure(o.Piece))
	case o.Kind == view.HireFigure && o.At == 0:
		return cmp.Or(f.Battle.ForHire(o.Hire), "no settlement of yours can take it")
	}
	return f.Battle.Check(o)
}

// complete fills in what an action leaves out: the current figure, the first settlement that will do, and the best sections.
func (f *fight) complete(o *rules.Order, given map[string]string) {
	b := f.Battle
	if o.Piece == 0 && (o.Acts() || o.Kind == view.SellCaptive) {
		if figure := f.current(); figure != nil {
			o.Piece = figure.Piece
		}
	}
	for at := 1; o.Kind == view.HireFigure && o.At == 0 && at <= len(b.Settlements); at++ {
		if b.Check(rules.Order{Kind: o.Kind, Hire: o.Hire, At: at}) == "" {
			o.At = at
		}
	}
	if o.Piece == 0 || o.Target == 0 || !isAttack(o.Kind) {
		return
	}
	best, try := -1, *o
	for try.By = range b.Figure(o.Piece).Sections() {
		for try.On = range b.Figure(o.Target).Sections() {
			if given[byArg] != "" && try.By != o.By || given[sectionArg] != "" && try.On != o.On || b.Check(try) != "" {
				continue
			}
			if aim := b.Aim(try); aim.Chance()*aim.Damage > best {
				*o, best = try, aim.Chance()*aim.Damage
			}
		}
	}
}

func isAttack(kind string) bool {
	return kind == view.Strike || kind == view.Shoot || kind == view.Charge || kind == view.TakeCaptive
}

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

func (f *fight) ActionOf(o rules.Order) view.Action {
	b, args := f.Battle, map[string]string{}
	set := func(name string, applies bool, value func() string) {
		if applies && slices.ContainsFunc(argsOf(o.Kind), func(arg view.Arg) bool { return arg.Name == name }) {
			args[name] = value()
		}
	}
	number := func(n int) func() string { return func() string { return strconv.Itoa(n) } }
	chariot := func(id view.PieceID) bool { return id != 0 && b.Figure(id).IsChariot() }
	set(unitArg, o.Piece != 0, number(int(o.Piece)))
	set(targetArg, o.Target != 0, number(int(o.Target)))
	set(toArg, o.To != 0, o.To.String)
	set(facingArg, o.Faces, o.Facing.String)
	set(withArg, o.With[0] != 0, func() string { return joinIDs(o.With.List()) })
	set(sectionArg, chariot(o.Target) || o.Kind == view.CounterAttack, o.On.String)
	set(byArg, chariot(o.Piece), o.By.String)
	set(wayArg, o.Way != "", func() string { return string(o.Way) })
	set(cardArg, o.Card != 0, func() string { return f.cardID(o.Card) })
	set(warriorArg, o.Hire != 0, func() string { return f.typeID(o.Hire) })
	set(atArg, o.At != 0, number(o.At))
	return view.Action{Option: o.Kind, Args: args}
}

func joinIDs(ids []view.PieceID) string {
	numbers := make([]string, len(ids))
	for i, id := range ids {
		numbers[i] = strconv.Itoa(int(id))
	}
	return strings.Join(numbers, ",")
}
