package desk

import (
	"slices"

	"triban/campaign/view"
	"triban/save"
	"triban/tui/internal/describe"
	"triban/tui/internal/ui"
)

// A hint teaches one thing, the first time that it applies.
type hint struct {
	id      string
	applies func(*desk) bool
	words   string
}

var hints = []hint{
	{"orders", func(d *desk) bool { return d.ordering() && d.anyIdle() },
		"Each character takes one order a turn. Press enter to give one, or a to hear your advisers and their reasons."},
	{"end-turn", func(d *desk) bool { return d.ordering() && !d.anyIdle() },
		"Orders are drafts until you press n to end the turn. u takes one back. There is nothing to save: quit whenever you like."},
	{"faction", (*desk).plotting,
		"Win the crown by votes, or with the last heir alive. Enter orders a stack, a gives advice, and v shows how the war stands."},
	{"heirs", (*desk).plotting,
		"A house's senior heir is worth 20 votes: i shows where they are. Gather your nobles in one area, then besiege the heir's town."},
	{"intrigues", (*desk).plotting,
		"w passes cards and heirs between nobles, calls parliament and offers alliances. p gives three plans, and g plays on."},
	{"umpire", func(d *desk) bool { return d.umpiring() && !d.s.CrownOnly() },
		"As umpire you see everything. Space plays and pauses, and enter gives you the realm under the cursor to rule."},
	{"exile", func(d *desk) bool { return d.s.Prompt.Kind == view.AskExile },
		"Your heir lives. Press enter to work for a revolt at home, or s to take another realm."},
	{"news", func(d *desk) bool { return d.s.BetweenTurns() && d.s.World.Turn > 0 },
		"Press e for the news. Any line of it opens the dice, the rule and the cause behind it."},
	{"crown", func(d *desk) bool { return d.ordering() && d.s.Ruled().Rank == view.Lone },
		"Conquer one neighbour and you are a king. Point at one with the arrows to see your odds, then order a march on it."},
	{"kingdom", func(d *desk) bool { return d.ordering() && d.s.Ruled().Rank == view.Kingdom },
		"A kingdom throws for trade cards every five years. Take another kingdom's capital, and you have an empire."},
	{"unrest", func(d *desk) bool {
		return d.ordering() && slices.ContainsFunc(d.s.World.Tribans, func(t view.Triban) bool { return t.RevoltChance > 0 && d.s.Owns(t.Realm) })
	}, "Some of your land may revolt this winter. l shows the unrest layer; an order to govern brings it down."},
	{"play-on", func(d *desk) bool { return d.ordering() && d.s.World.Turn > 2 },
		"When little is happening, g plays on until something needs you."},
	{"lists", func(d *desk) bool { return d.s.BetweenTurns() && d.s.World.Turn > 3 && !d.s.CrownOnly() },
		"r, k, d and t list the realms, characters, diplomacy and trade. l changes the map's layer, and z shows all of it."},
	{"chronicle", func(d *desk) bool { return d.s.BetweenTurns() && d.s.World.Turn > 5 },
		"c tells the story so far, and x exports it. b goes back to any earlier turn."},
	{"journal", func(d *desk) bool { return d.s.BetweenTurns() && d.s.World.Turn > 6 },
		"j opens your journal, for notes, plans and photos. It has an oracle for what the rules leave open, and dice."},
}

func (d *desk) ordering() bool { return d.s.Prompt.Kind == view.AskOrders }

func (d *desk) anyIdle() bool {
	return slices.ContainsFunc(d.s.Ruled().Characters, func(c view.Character) bool { return describe.Idle(&c) })
}

// A tutor picks the hints, and remembers across campaigns which have been seen.
type tutor struct {
	prefs  save.Preferences
	loaded bool
	// showing is the hint that was last on screen.
	showing *hint
	// storing is true while a write is under way, and stale if another must follow it.
	storing, stale bool
}

func (t *tutor) load(app *ui.App) {
	// Preferences that cannot be read come as the defaults, which will do.
	ui.Work(app, save.LoadPreferences, func(prefs save.Preferences, _ error) { t.prefs, t.loaded = prefs, true })
}

func (t *tutor) hint(d *desk) *hint {
	t.showing = nil
	if !t.loaded || t.prefs.HintsOff || d.running || d.s.ReadOnly != nil {
		return nil
	}
	if at := slices.IndexFunc(hints, func(h hint) bool { return !slices.Contains(t.prefs.HintsSeen, h.id) && h.applies(d) }); at >= 0 {
		t.showing = &hints[at]
	}
	return t.showing
}

// advance retires the hint on screen once it has been acted on, or has stood for a turn.
func (t *tutor) advance(d *desk, turnEnded bool) {
	if t.showing != nil && (turnEnded || !t.showing.applies(d)) {
		t.prefs.HintsSeen, t.showing = append(slices.Clip(t.prefs.HintsSeen), t.showing.id), nil
		t.store(d.app)
	}
}

func (t *tutor) toggle(app *ui.App) {
	if t.prefs.HintsOff = !t.prefs.HintsOff; t.prefs.HintsOff {
		app.Say("The hints are off. H brings them back.")
	} else {
		t.prefs.HintsSeen = nil
	}
	t.store(app)
}

func (t *tutor) store(app *ui.App) {
	if t.stale = t.storing; t.stale {
		return
	}
	t.storing = true
	off, seen := t.prefs.HintsOff, t.prefs.HintsSeen
	// If they cannot be stored, the hints come again next time; that is no cause to stop play.
	ui.Work(app, func() (struct{}, error) { return struct{}{}, storeHints(off, seen) }, func(struct{}, error) {
		if t.storing = false; t.stale {
			t.store(app)
		}
	})
}

// storeHints leaves the other preferences as they now are, since another window may have changed them.
func storeHints(off bool, seen []string) error {
	prefs, _ := save.LoadPreferences() // those that cannot be read come as the defaults
	prefs.HintsOff, prefs.HintsSeen = off, seen
	return prefs.Store()
}
