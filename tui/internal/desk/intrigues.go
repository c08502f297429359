package desk

import (
	"cmp"
	"slices"

	"triban/campaign/view"
	"triban/data"
	"triban/tui/internal/atlas"
	"triban/tui/internal/describe"
	"triban/tui/internal/text"
)

var intrigues = []string{view.GiveCard, view.Escort, view.CallParliament, view.Ally, view.Part, view.Execute, view.Undraft}

// intrigueTitles head the list for an option's argument.
var intrigueTitles = map[string]string{
	view.GiveCard + " card": "Give which card?", view.GiveCard + " noble": "Give it to whom?",
	view.Escort + " heir": "Hand on which heir?", view.Escort + " noble": "Who keeps the heir?",
	view.Execute + " heir": "Execute which heir?", view.CallParliament + " summon": "Summon which rival?", view.Ally + " faction": "Ally with whom?",
}

// openIntrigues lists what a faction can do besides moving its nobles.
func (d *desk) openIntrigues() {
	var open, barred []pick
	for _, id := range intrigues {
		option, ok := d.s.Prompt.Option(id)
		if !ok {
			continue
		}
		r := request{option: option, title: option.Label, dress: d.dressIntrigue, send: d.intrigue}
		if at := slices.IndexFunc(d.s.Advice, func(a view.Advice) bool { return a.Action.Option == id }); at >= 0 {
			r.advice = d.s.Advice[at]
		}
		p := pick{label: option.Label, note: option.Note, barred: option.Barred, advised: r.advice.Label != "", do: func() { d.ask(r) }}
		if p.barred == "" {
			open = append(open, p)
		} else {
			barred = append(barred, p)
		}
	}
	d.openPicker(text.Line{text.Heading("Acts of the faction")}, append(open, headed("Not now", barred)...), 0, nil)
}

// intrigue says what was done at once. A draft shows in the panel.
func (d *desk) intrigue(action view.Action) {
	d.s.Draft(action, func() {
		if to := d.noble(func(n view.Noble) bool { return n.ID.String() == action.Args["noble"] }); to.ID != 0 {
			d.app.Say(to.Name + " now has " + text.Dotted(text.Count(to.Troops, "troop"), describe.HeirNames(to.Heirs)) + ".")
		}
	})
}

// dressIntrigue says what each list is for, and shows its cards, nobles and factions as the map does.
func (d *desk) dressIntrigue(r request, arg view.Arg, picks []pick) (string, []pick) {
	keeper := d.keeper(r)
	for i := range picks {
		p := &picks[i]
		switch arg.Name {
		case "card":
			n := d.noble(func(n view.Noble) bool {
				return slices.ContainsFunc(n.Cards, named(p.label)) && p.note == "with "+n.Name
			})
			if at := slices.IndexFunc(n.Cards, named(p.label)); at >= 0 {
				p.note += "; " + describe.Card(n.Cards[at])
			}
		case "noble", "summon":
			n := d.noble(func(n view.Noble) bool { return n.Name == p.label })
			p.sign, p.places = describe.Livery(d.s.Faction(n.Faction), atlas.ArmySign+" "), []view.TribanID{n.At}
			if n.ID == keeper.ID {
				p.barred = "he has it already"
			} else if r.option.ID == view.Escort && n.At != keeper.At {
				p.barred = "he is not with " + keeper.Name
			}
		case "faction":
			_, war := d.s.Led()
			if at := slices.IndexFunc(war.Factions, func(f view.Faction) bool { return f.Name == p.label }); at >= 0 {
				p.sign = text.Swatch(war.Factions[at].Colour)
			}
		}
	}
	slices.SortStableFunc(picks, func(a, b pick) int { return min(len(a.barred), 1) - min(len(b.barred), 1) })
	return cmp.Or(intrigueTitles[r.option.ID+" "+arg.Name], r.title), picks
}

func named(name string) func(data.CrownCard) bool {
	return func(c data.CrownCard) bool { return c.Name == name }
}

// keeper is the noble who has the card or the heir that a request has named so far.
func (d *desk) keeper(r request) view.Noble {
	for _, arg := range r.option.Args {
		for _, choice := range arg.Choices {
			if r.given[arg.Name] == choice.ID {
				return d.noble(func(n view.Noble) bool {
					return choice.Note == "with "+n.Name || slices.ContainsFunc(n.Heirs, func(h view.Heir) bool { return h.ID.String() == choice.ID })
				})
			}
		}
	}
	return view.Noble{}
}
