package desk

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"triban/campaign/view"
	"triban/tui/internal/atlas"
	"triban/tui/internal/describe"
	"triban/tui/internal/text"
)

// openErrands lists the chosen stack's orders.
func (d *desk) openErrands() {
	stacks := d.stacks()
	if len(stacks) == 0 {
		d.app.Say("You have no noble left. End the turn, and you will draw one.")
		return
	}
	stack := stacks[d.chosenStack()]
	var picks, alone []pick
	advice := d.stackAdvice(stack)
	if advice.Character != 0 {
		picks = append(picks, pick{label: "Take the advice", below: advice.Label, note: advice.Why, do: func() { d.app.BackTo(d); d.draft(advice.Action) }})
	}
	picks = append(picks, d.errands(stack.Chief(), stack.Name(), "stack", advice)...)
	for _, n := range stack.Nobles {
		if len(stack.Nobles) > 1 {
			alone = append(alone, pick{label: n.Name, standing: text.Dim(strconv.Itoa(n.Troops) + atlas.HeirSigns(n.Heirs...)), note: "Give him an order of his own",
				do: func() {
					d.openPicker(text.Line{text.Heading(n.Name + " alone")}, d.errands(&n, n.Name, "alone", view.Advice{}), 0, nil)
				}})
		}
	}
	d.openPicker(text.Line{text.Heading(stack.Name()), text.Dim(" " + stack.Badge())}, append(picks, headed("Or one alone", alone)...), 0, nil)
}

// errands are a noble's orders, for his stack or for him alone. A free move is spent with a dial.
func (d *desk) errands(n *view.Noble, name, with string, advice view.Advice) (picks []pick) {
	if _, verb, ok := strings.Cut(advice.Action.Option, "."); ok {
		advice.Action.Option = n.ID.String() + "." + verb
	}
	for _, option := range d.optionsOf(n.ID) {
		r := request{option: option, title: name + ": " + option.Label, advice: advice, dress: d.dressTargets, send: func(a view.Action) { d.sendErrand(n.At, a) }}
		r.option.Args = slices.Clone(option.Args)
		for i, arg := range option.Args {
			switch arg.Name {
			case "with":
				r.given = map[string]string{arg.Name: with}
			case "haste":
				r.option.Args[i] = view.Arg{Name: arg.Name, Kind: view.ArgCount, Optional: true, Max: 1, Label: "free moves to spend"}
			}
		}
		picks = append(picks, pick{label: option.Label, note: cmp.Or(option.Note, "Remain in "+d.s.Triban(n.At).Name), barred: option.Barred, do: func() { d.ask(r) }})
	}
	return picks
}

func (d *desk) sendErrand(from view.TribanID, action view.Action) {
	if spent, ok := action.Args["haste"]; ok {
		action.Args["haste"] = map[string]string{"0": "no", "1": "yes"}[spent]
	}
	if d.retinue.staying == nil {
		d.retinue.staying = map[view.TribanID]int{}
	}
	d.retinue.staying[from] = 0
	if action.Args["target"] == "" {
		d.retinue.staying[from] = d.s.World.Turn + 1
	}
	d.draft(action)
}

// What a target's note says of the way there, and of the odds.
var (
	journey = regexp.MustCompile(`^\d+ turns?`)
	troops  = regexp.MustCompile(`(\d+) troops to your (\d+)`)
)

// dressTargets marks each target with its holder, its heirs, its troops and its distance, and puts last those that are too strong.
func (d *desk) dressTargets(r request, _ view.Arg, picks []pick) (string, []pick) {
	var within, strong, barred []pick
	for _, p := range picks {
		sign, heirs := d.target(r.option.Order, p.label)
		p.sign, p.hostile, p.standing = sign, false, text.Dim(journey.FindString(p.note))
		if found := troops.FindStringSubmatch(p.note); found != nil {
			p.standing.Text = found[1] + " · " + p.standing.Text
		}
		if len(heirs) > 0 {
			p.label += " " + atlas.HeirSigns(heirs...)
		}
		switch {
		case p.barred != "":
			barred = append(barred, p)
		case outnumbered(p.note):
			strong = append(strong, p)
		default:
			within = append(within, p)
		}
	}
	return r.title, slices.Concat(within, headed("Stronger than you", strong), headed("Out of reach", barred))
}

func outnumbered(note string) bool {
	found := troops.FindStringSubmatch(note)
	if found == nil {
		return false
	}
	theirs, _ := strconv.Atoi(found[1])
	ours, _ := strconv.Atoi(found[2])
	return theirs > ours
}

// target finds the noble or the place of that name, and gives its sign and its heirs.
func (d *desk) target(order view.OrderKind, name string) (text.Span, []view.Heir) {
	_, war := d.s.Led()
	if order == view.MoveNoble || war == nil {
		return text.Span{}, nil
	}
	if at := slices.IndexFunc(war.Places, func(p view.Place) bool { return p.Name == name }); at >= 0 && order != view.PursueNoble {
		return describe.Livery(d.s.Faction(war.Places[at].Holder), atlas.PlaceSign(war.Places[at].Kind)+" "), atlas.Waiting(war, name)
	}
	n := d.noble(func(n view.Noble) bool { return n.Name == name })
	return describe.Livery(d.s.Faction(n.Faction), atlas.ArmySign+" "), n.Heirs
}

// noble finds one in the player's war, or gives one with id 0.
func (d *desk) noble(is func(view.Noble) bool) view.Noble {
	if _, war := d.s.Led(); war != nil {
		for _, f := range war.Factions {
			if at := slices.IndexFunc(f.Nobles, is); at >= 0 {
				return f.Nobles[at]
			}
		}
	}
	return view.Noble{}
}
