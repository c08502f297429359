package realtable

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"

	"triban/campaign"
	"triban/campaign/view"
	"triban/save"
	"triban/tui/internal/session"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

func (b *briefing) enemyKeys() []ui.Key {
	switch {
	case b.Opponent == nil:
		return nil
	case b.Opponent.Sealed:
		return []ui.Key{{Press: "d", Label: "deployed", Help: "You have deployed: unseal the enemy's plan", Do: b.s.Ready(b.confirmDeployed)}}
	}
	return []ui.Key{{Press: "a", Label: "ask a wing", Help: "Throw for what an enemy wing does now", Do: b.s.Ready(b.askWing)}}
}

func (b *briefing) showEnemy() { b.tabs.At = enemyPage }

func (b *briefing) confirmDeployed() {
	unseal := func(args map[string]string) func() {
		return func() { b.note(view.Action{Option: view.Deployed, Args: args}, b.showEnemy) }
	}
	thrown := ui.NewMenu(b.s.App, "What did you throw?")
	for die := range 6 {
		thrown.Add(ui.Choice(fmt.Sprint(die+1), "", unseal(map[string]string{"die": fmt.Sprint(die + 1)})))
	}
	b.s.App.Open(ui.NewMenu(b.s.App, "Is your army on the table?",
		ui.Choice("Yes: unseal the plan", "", unseal(nil)),
		ui.Choice("Yes, and I threw for the plan on the sealed page", "", func() { b.s.App.Open(thrown) }),
		ui.Choice("Not yet", "", func() {})))
}

func (b *briefing) askWing() {
	menu := ui.NewMenu(b.s.App, "Which wing?")
	for _, wing := range b.Opponent.Plans[0].Wings {
		var keys []string
		for _, s := range wing.Stations {
			keys = append(keys, s.Key)
		}
		menu.Add(ui.Choice(wing.Name, text.Join(keys), func() { b.askStanding(wing) }))
	}
	b.s.App.Open(menu)
}

func (b *briefing) askStanding(wing view.Wing) {
	menu := ui.NewMenu(b.s.App, wing.Name+": how does it stand?")
	for _, reaction := range b.Opponent.Reactions {
		menu.Add(ui.Choice(reaction.Label, "", func() {
			b.note(view.Action{Option: view.AskWing, Args: map[string]string{"wing": wing.ID, "standing": reaction.ID}}, b.showEnemy)
		}))
	}
	b.s.App.Open(menu)
}

func (b *briefing) openPrint() {
	as := func(format save.BriefingFormat, sealed bool) func() {
		return func() {
			stem := strings.TrimSuffix(b.s.Path(), filepath.Ext(b.s.Path()))
			b.s.App.AskPath("Print the briefing", "Which file shall it go in?", fmt.Sprintf("%s-%v.%s", stem, b.Battle, format), nil,
				func(typed string) { b.write(ui.ExpandPath(typed), format, sealed, false) })
		}
	}
	menu := ui.NewMenu(b.s.App, "Print the briefing", ui.Choice("HTML, with the map", "Open it in a browser, and print from there.", as(save.BriefingHTML, false)))
	if b.Opponent != nil && b.Opponent.Sealed {
		menu.Add(ui.Choice("HTML, with the sealed page", "The enemy's plans and a reaction table, to keep face down.", as(save.BriefingHTML, true)))
	}
	menu.Add(ui.Choice("Markdown", "For a blog or a notebook.", as(save.BriefingMarkdown, false)))
	b.s.App.Open(menu)
}

func (b *briefing) write(path string, format save.BriefingFormat, sealed, force bool) {
	read(b, func(g *campaign.Game, h campaign.History) (view.Briefing, error) {
		return g.Briefing(h, campaign.BriefingOptions{SealedPage: sealed})
	}, func(printed view.Briefing) {
		session.Use(b.s, func(*save.Campaign) (string, error) {
			return path, save.ExportBriefing(path, &printed, format, force)
		}, func(_ string, err error) {
			switch {
			case errors.Is(err, fs.ErrExist):
				b.s.App.Confirm("That file is already there", path, "Replace it", func() { b.write(path, format, sealed, true) })
			case err != nil:
				b.s.App.Fail("It was not written", err)
			default:
				b.s.App.Say("Wrote " + path)
			}
		})
	})
}

// openKit lists the player's table. Each change is kept at once, and the briefing refitted.
func (b *briefing) openKit() { b.openKitAt(0) }

func (b *briefing) openKitAt(row int) {
	now, app := b.Kit.Args(), b.s.App
	menu := ui.NewMenu(app, "Your table")
	add := func(label, value string, change func(set func(name, value string))) {
		row := menu.Len()
		menu.Add(ui.Item{Line: text.Line{text.Plain(text.Pad(label, 15)), text.Strong(value)}, Hang: 15, Choose: func() {
			change(func(name, value string) {
				b.note(view.Action{Option: view.SetKit, Args: map[string]string{name: value}}, func() { b.openKitAt(row) })
			})
		}})
	}
	typed := func(label, name, question string) {
		shown := now[name]
		if shown == "0" {
			shown = "the campaign's own"
		}
		add(label, shown, func(set func(name, value string)) {
			start := now[name]
			if start == "any" || start == "0" {
				start = ""
			}
			app.Ask(label, question, start, func(value string) { set(name, cmp.Or(strings.TrimSpace(value), now[name])) })
		})
	}
	stepped := func(label, name string, next map[string]string) {
		add(label, now[name], func(set func(name, value string)) { set(name, next[now[name]]) })
	}
	stepped("Measured in", "measure", map[string]string{"inches": "cm", "cm": "bases", "bases": "inches"})
	if b.Kit.Measure == view.BaseWidths {
		typed("Base, in mm", "base", "How wide is a base, in millimetres?")
	}
	typed("Size", "size", "Width and depth in "+b.Gauge.Name+", such as 48x36. With any, each battle has the table that suits it.")
	typed("Units a side", "units", "How many? 6 and 12 are common. With 0, the armies are the campaign's own.")
	stepped("Most or exact", "count", map[string]string{"most": "exact", "exact": "most"})
	option, _ := b.s.Prompt.Option(view.SetKit)
	typed("Terrain", "terrain", option.Args[len(option.Args)-1].Label+". For example: 2 woods, 1 hill, 3 hedges.")
	add("Figures", b.Kit.Owned(), func(func(name, value string)) { b.askFigures("") })
	menu.Add(ui.Item{}, ui.Words(text.Dim("It is kept for every battle of this campaign.")))
	menu.Select(row)
	app.Open(menu)
}

// askFigures takes the spreadsheets of what the player owns.
func (b *briefing) askFigures(typed string) {
	const question = "The spreadsheet of what you own, with the columns Name, Role and How many. For several, put ; between them. Nothing means no figures."
	b.s.App.AskPath("Figures", question, typed, ui.SheetEndings, func(typed string) {
		var paths, remarks []string
		for path := range strings.SplitSeq(typed, ";") {
			if strings.TrimSpace(path) != "" {
				paths = append(paths, ui.ExpandPath(path))
			}
		}
		session.Use(b.s, func(*save.Campaign) (action view.Action, err error) {
			action, remarks, err = campaign.OwnFigures(paths...)
			return action, err
		}, func(action view.Action, err error) {
			if err != nil {
				b.askFigures(typed)
				b.s.App.Fail("The figures could not be read", err)
				return
			}
			b.note(action, func() {
				if b.tabs.At = armiesPage; remarks != nil {
					b.s.App.Open(ui.NewMenu(b.s.App, "Your figures", ui.Plain(append([]string{"Read: " + b.Kit.Owned() + "."}, remarks...)...)...))
				}
			})
		})
	})
}
