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
