package briefing

import (
	"fmt"

	"triban/campaign/view"
)

// What both formats say.
const (
	profileKey = "Strength has the usual number of figures in brackets. The profile is for Triban's own rules: speed, melee, ranged, defence, attacks, nerve."
	faceDown   = "Keep this page face down until you have deployed. Then throw a D6, and read only that plan."
	howToAsk   = "Whenever you are in doubt, throw a D6 for the wing and add its sway, which comes from the general's traits and plan."
)

func yours(army view.Host) string {
	if army.Yours {
		return " (yours)"
	}
	return ""
}

func stillSealed(o *view.Opponent) string {
	return "The plan of " + o.Name + " is sealed until you have deployed."
}

func planName(o *view.Opponent, plan view.Scheme) string {
	if o.Sealed {
		return "On " + plan.Faces + ": " + plan.Name
	}
	return plan.Name
}

func sway(wing view.Wing) string { return fmt.Sprintf("sway %+d", wing.Sway) }

// crowded reports whether the orders of battle need smaller type to keep to their page.
func crowded(b *view.Briefing) bool {
	const roomFor = 24
	return len(b.Form.Units) > roomFor
}
