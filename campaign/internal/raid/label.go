package raid

import (
	"fmt"
	"strings"

	"triban/campaign/internal/battle"
	"triban/campaign/internal/raid/internal/rules"
	"triban/campaign/internal/words"
	"triban/campaign/view"
)

var compass = [8]string{"north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"}

func (f *fight) name(id view.PieceID) string {
	return battle.Distinct(len(f.Battle.Figures), id, func(i int) string { return f.Battle.Figures[i].Name })
}

// part names a figure, or a section of a chariot.
func (f *fight) part(id view.PieceID, s view.ChariotSection) string {
	if f.Battle.Figure(id).IsChariot() {
		return "the " + s.String() + " of " + f.name(id)
	}
	return f.name(id)
}

var verbs = map[string]string{
	view.Strike: "attacks", view.Shoot: "shoots at", view.Charge: "charges", view.TakeCaptive: "tries to capture",
	view.HealFriend: "heals", view.BoardChariot: "boards",
}

var stepWords = map[view.Way]string{
	view.ForwardWay: "goes forward", view.ForwardLeftWay: "veers left", view.ForwardRightWay: "veers right",
	view.LeftWay: "turns left", view.RightWay: "turns right", view.StopWay: "stops",
}

// Label says what an order is.
func (f *fight) Label(o rules.Order) string {
	b := f.Battle
	switch question, _ := b.Asks(); {
	case o.Acts():
		return words.Capital(f.deedLabel(o))
	case o.Kind == view.HireFigure:
		return fmt.Sprintf("Hire %s at %s for %d gold", b.Type(o.Hire).Name, b.Settlement(o.At).Name, b.Price(b.Type(o.Hire)))
	case o.Kind == view.RaiseWalls:
		town := b.Settlement(o.At)
		return fmt.Sprintf("Make %s a %s for %d gold", town.Name, []string{"fort", "castle"}[min(town.Walls, 1)], b.WallPrice(town))
	case o.Kind == view.PlayCommand:
		return "Play " + b.Card(o.Card).Name
	case o.Kind == view.SellCaptive:
		captive := b.Rider(b.Figure(o.Piece))
		return fmt.Sprintf("Sell %s for %d gold", f.name(captive.Piece), captive.Points)
	case o.Kind == view.CounterAttack:
		return "Strike back at " + f.part(b.Drive.Chariot, o.On)
	case o.Kind == view.PutDown:
		return "Put " + f.name(b.Thrown) + " at " + f.place(o.To)
	case o.Kind == view.EndPhase || o.Kind == view.Halt:
		return declining[question]
	}
	return forms[o.Kind].label
}

func (f *fight) deedLabel(o rules.Order) string {
	who := f.name(o.Piece)
	if mates := o.With.List(); len(mates) > 0 {
		who += fmt.Sprintf(", with %d more,", len(mates))
	}
	switch o.Kind {
	case view.MoveTo:
		return who + " moves to " + f.place(o.To)
	case view.Face:
		return who + " faces " + compass[o.Facing]
	case view.SetDown:
		return who + " gets down at " + f.place(o.To)
	case view.StepChariot:
		return who + " " + stepWords[o.Way]
	case view.BoardChariot:
		return who + " boards " + f.name(o.Target)
	}
	if f.Battle.Figure(o.Piece).IsChariot() {
		who = f.part(o.Piece, o.By)
	}
	return who + " " + verbs[o.Kind] + " " + f.part(o.Target, o.On)
}

// place names a square, and the settlement that it is in.
func (f *fight) place(s view.Square) string {
	if town := f.Battle.SettlementAt(s); town != nil {
		return s.String() + ", in " + town.Name
	}
	return s.String()
}

// outlook gives the odds, the price and the risks of an order that is possible.
func (f *fight) outlook(o rules.Order) string {
	b := f.Battle
	var parts []string
	switch {
	case o.Kind == view.HireFigure:
		return describeType(b.Type(o.Hire))
	case o.Kind == view.PlayCommand && b.Wasted(o.Card):
		return "It would be wasted: even so, you could buy nothing that it helps with. " + CardText(b.Card(o.Card))
	case o.Kind == view.PlayCommand:
		return CardText(b.Card(o.Card))
	case o.Kind == view.RaiseWalls:
		return fmt.Sprintf("Its occupants would have +%d defence.", (b.Settlement(o.At).Walls+2)*b.Rules.Shelter)
	case o.Kind == view.CounterAttack:
		return f.odds(b.Riposte(o.On))
	case !o.Acts():
		return ""
	case isAttack(o.Kind):
		parts = append(parts, f.odds(o, b.Aim(o)))
	case o.Kind == view.HealFriend:
		parts = append(parts, "Restores "+words.Count(min(b.Rules.Healing, b.Figure(o.Target).Clicks[0]), "click")+".")
	case o.Kind == view.StepChariot && o.Way != view.StopWay:
		chariot := b.Figure(o.Piece)
		parts = append(parts, "Costs "+words.Count(b.StepCost(chariot, chariot.Berth(), o.Way), "speed point")+".")
	}
	return strings.Join(append(parts, f.risks(o)...), " ")
}

func percent(aim *rules.Aim) int { return (aim.Chance()*100 + 18) / 36 }

func (f *fight) odds(o rules.Order, aim rules.Aim) string {
	if aim.Need == 0 {
		return "Destroys it, with no throw."
	}
	gain := words.Count(aim.Damage, "click")
	switch {
	case o.Kind == view.TakeCaptive:
		gain = "a captive"
	case f.Battle.Figure(o.Piece).Kind == view.CatapultPiece:
		gain = fmt.Sprintf("1D6 − %d clicks", f.Battle.Rules.CatapultLess)
	}
	var helps, hinders []view.Modifier
	for _, m := range aim.Modifiers() {
		if m.Value < 0 {
			hinders = append(hinders, view.Modifier{Name: m.Name, Value: -m.Value})
		} else if m.Name != "attack" {
			helps = append(helps, m)
		}
	}
	return fmt.Sprintf("%d+ on 2D6, %d%%, for %s: attack %d%s against defence %d%s.",
		aim.Need, percent(&aim), gain, aim.Attack, battle.Modifiers(helps), aim.Defence, battle.Modifiers(hinders))
}

func (f *fight) risks(o rules.Order) (risks []string) {
	b, figure := f.Battle, f.Battle.Figure(o.Piece)
	add := func(applies bool, format string, args ...any) {
		if applies {
			risks = append(risks, fmt.Sprintf(format, args...))
		}
	}
	moves := o.Kind == view.MoveTo || o.Kind == view.Charge || o.Kind == view.StepChariot && o.Way != view.StopWay
	for _, id := range append(o.With.List(), o.Piece) {
		add(b.Figure(id).Tokens > 0, "Pushing costs %s %s.", f.name(id), words.Count(b.Rules.Push, "click"))
	}
	if moves {
		add(b.Mired(figure), "Quicksand holds it on %d or less.", max(b.Rules.Stuck, b.Rules.Sinks))
		add(!figure.IsChariot() && b.Holder(figure) != nil, "It needs %d+ to break away.", b.Rules.Breakaway)
		add(figure.IsChariot() && b.Tied(figure), "It needs %d+ to break away.", b.Rules.ChariotHeld+1)
		add(b.Marked(o.To, rules.Vortex), "The vortex swallows it on %d or less.", b.Rules.Vortex)
		town := b.SettlementAt(figure.At)
		add(town != nil && figure.IsWarrior() && town.Holder == figure.Side && o.To != 0 && !town.Covers(o.To) && b.Garrison(town)[figure.Side] == 1,
			"It leaves its settlement empty.")
	}
	return risks
}
