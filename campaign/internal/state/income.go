package state

import "triban/campaign/view"

// Income is what trade earns a realm at a reckoning (trade.income). It learns of each Triban from look.
func Income(p Public, r *Realm, look func(view.TribanID) *Triban) []view.Modifier {
	var routes, centres, allies int
	for _, route := range p.RoutesOf(r.ID) {
		if p.Shut(route, look) == "" {
			routes++
		}
	}
	for _, id := range r.Tribans() {
		if look(id).Centre {
			centres++
		}
	}
	for _, relation := range p.Ties(r.ID) {
		if relation.Score == StrongAlly {
			allies++
		}
	}
	rules := p.Numbers().Trade
	return Filter([]view.Modifier{
		{Name: "open routes", Value: routes * rules.RouteIncome},
		{Name: "centres", Value: centres * rules.CentreIncome},
		{Name: "strong allies", Value: allies * rules.AllyIncome},
	}, func(m view.Modifier) bool { return m.Value > 0 })
}
