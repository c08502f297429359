package main

import (
	"cmp"
	"errors"
	"io/fs"
	"strings"

	"github.com/spf13/cobra"

	"triban/campaign"
	"triban/campaign/view"
	"triban/cmd/triban/internal/page"
	"triban/save"
)

const exportHelp = `Write the campaign's history, its map or its data. The extension picks the format:

  .html        one page with the chronicle, the journal, a map with a slider, and an index
  .epub        a book
  .md          Markdown, with its pictures in a folder beside it
  .png, .svg   the map after a turn
  .gif         the map through the years
  .json, .csv  the data`

// An exporting is the command line of an export.
type exporting struct {
	save.ExportOptions
	path, side string
	// fromYear and toYear are as the campaign's calendar numbers them, and 0 if they are not given.
	fromYear, toYear, turn int
}

func exportCommand(s *session) *cobra.Command {
	var e exporting
	command := &cobra.Command{
		Use:   "export FILE -o PATH",
		Short: "Write the campaign's history, map or data",
		Long:  exportHelp,
		Example: `  triban export saga.triban -o saga.html
  triban export saga.triban -o lately.html --post --since-last
  triban export saga.triban -o ford.html --battle b41
  triban export saga.triban -o war.md --voice report --side r3 --from-year 12
  triban export saga.triban -o map.png --turn 30`,
		Args:    takes(0, aCampaign),
		PreRunE: func(command *cobra.Command, _ []string) error { return e.read(command) },
		RunE:    s.reads(func(c *save.Campaign, _ []string) error { return e.run(s, c) }),
	}
	e.addFlags(command)
	return command
}

func (e *exporting) addFlags(command *cobra.Command) {
	flags := command.Flags()
	flags.SortFlags = false
	flags.StringVarP(&e.path, "output", "o", "", "the `PATH` to write")
	flags.BoolVar(&e.All, "all", false, liftFog)
	addWordFlag(command, &e.Telling.Voice, "voice", "how it is told (default annalist)", view.AnnalistVoice, view.ReportVoice)
	flags.StringVar(&e.side, "side", "", "tell it from the side of this `REALM`: an id or a name")
	flags.Var(yearFlag{&e.fromYear}, "from-year", "start at this year")
	flags.Var(yearFlag{&e.toYear}, "to-year", "stop after this year")
	addSpanFlags(command, &e.Telling.Span)
	flags.BoolVar(&e.SinceLast, "since-last", false, "start where the last export of the history ended")
	flags.BoolVar(&e.Draft, "draft", false, "write it to proofread: --since-last will not count it")
	flags.Var(count(&e.turn, 0), "turn", "draw the map after this turn; 0 is the start")
	flags.Var(battleFlag{&e.Battle}, "battle", "write the battle of this `ID` as a post, or draw it")
	flags.BoolVar(&e.Post, "post", false, "write plain HTML, or bare Markdown, to paste into a blog")
	flags.StringVar(&e.Title, "title", "", "give the history or the post this `TITLE`")
	flags.StringVar(&e.Author, "author", "", "put this `NAME` to it")
	flags.BoolVar(&e.NoNotes, "no-notes", false, "leave out the journal")
	addWordFlag(command, &e.Table, "table", "what a .csv file holds (default events)", save.Tables()...)
	flags.BoolVar(&e.Force, "force", false, "replace the file and its pictures if they exist")
}

func (e *exporting) read(command *cobra.Command) error {
	if command.Flags().Changed("turn") {
		e.Turn = &e.turn
	}
	switch {
	case e.fromYear != 0 && e.toYear != 0 && e.fromYear > e.toYear:
		return misuse("--from-year is later than --to-year.")
	case looksLikeID(e.side) && (e.Telling.Side.UnmarshalText([]byte(strings.ToLower(e.side))) != nil || e.Telling.Side == 0):
		return misusef("--side takes a realm's name or its id, such as r3, not %q.", e.side)
	}
	return cmp.Or(oneOf(command, true, "output"), checkSpan(e.Telling.Span),
		oneOf(command, false, "from-year", "from", "since-last", "turn", "battle"),
		oneOf(command, false, "to-year", "to", "turn", "battle"))
}

func (e *exporting) run(s *session, c *save.Campaign) error {
	_, stop := interruptible() // so that Ctrl-C leaves no half-made file
	defer stop()
	if err := c.Read(func(g *campaign.Game, _ campaign.History) error { return e.yearsToTurns(g.Calendar()) }); err != nil {
		return err
	}
	if err := e.findSide(c); err != nil {
		return err
	}
	done, err := c.Export(e.path, e.ExportOptions)
	if errors.Is(err, fs.ErrExist) {
		return refusef("%s, or add --force to replace it.", strings.TrimSuffix(err.Error(), "."))
	} else if err != nil {
		return err
	}
	return s.show(done, func(p *page.Page) {
		if done.Folder == "" {
			p.Linef("Wrote %s.", done.Path)
		} else {
			p.Linef("Wrote %s, and its pictures in %s.", done.Path, done.Folder)
		}
		for _, remark := range done.Remarks() {
			p.Linef("%s", remark)
		}
	})
}

// findSide reads a side that was given by name.
func (e *exporting) findSide(c *save.Campaign) error {
	if e.side == "" || e.Telling.Side != 0 {
		return nil
	}
	realm, err := consult(c, e.All, func(a *campaign.Annals) (view.Page, error) { return findPage(a, e.side, view.RealmPage, c.Path()) })
	if err != nil {
		return err
	}
	return e.Telling.Side.UnmarshalText([]byte(realm.Ref))
}

func (e *exporting) yearsToTurns(calendar view.Calendar) error {
	for _, number := range []int{e.fromYear, e.toYear} {
		if number != 0 && calendar.YearNumbered(number) < 1 {
			return refusef("This campaign begins in %s, and %d is before that.", calendar.Year(1), number)
		}
	}
	if e.fromYear != 0 {
		e.Telling.Span.From = (calendar.YearNumbered(e.fromYear)-1)*view.TurnsInYear + 1
	}
	if e.toYear != 0 {
		e.Telling.Span.To = calendar.YearNumbered(e.toYear) * view.TurnsInYear
	}
	return nil
}
