package main

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"triban/campaign/view"
	"triban/cmd/triban/internal/page"
	"triban/cmd/triban/internal/report"
	"triban/save"
)

// A journalQuery is the flags of `triban journal`: those that narrow the list, and those that change an entry.
type journalQuery struct {
	on                      string
	span                    view.Span
	plans, passages, struck bool

	turn                                    int
	edit, plan, done, keep, strike, restore bool
	attach                                  []string
	detach                                  []int
	given                                   func(flag string) bool
}

var changesNote = []string{"edit", "turn", "photo", "detach", "plan", "done", "keep", "strike", "restore"}

func journalCommand(s *session) *cobra.Command {
	var q journalQuery
	command := &cobra.Command{
		Use:   "journal FILE [N [TEXT | -]]",
		Short: "Read the journal, or change an entry",
		Long:  "List the journal, or show entry N. With new text, or a flag that changes it,\nchange that entry.",
		Example: `  triban journal saga.triban --plans
  triban journal saga.triban 12 --edit
  triban journal saga.triban 12 --photo table.jpg --on b41
  triban journal saga.triban 12 --strike`,
		Args: takes(2, aCampaign),
		PreRunE: func(command *cobra.Command, _ []string) error {
			return cmp.Or(checkSpan(q.span), oneOf(command, false, "strike", "restore"))
		},
		RunE: func(command *cobra.Command, args []string) error { return s.journal(&q, command, args) },
	}
	flags := command.Flags()
	flags.SortFlags, q.given = false, flags.Changed
	flags.StringVar(&q.on, "on", "", "only the entries on this `NAME` or id; with N, make that its subject")
	addSpanFlags(command, &q.span)
	flags.BoolVar(&q.plans, "plans", false, "only the plans that are not done")
	flags.BoolVar(&q.passages, "passages", false, "list your rewritten passages instead")
	flags.BoolVar(&q.struck, "struck", false, "list what has been struck out instead")
	flags.BoolVar(&q.edit, "edit", false, editUsage)
	flags.Var(count(&q.turn, 1), "turn", "move it to this turn")
	flags.StringArrayVar(&q.attach, "photo", nil, photoUsage)
	flags.IntSliceVar(&q.detach, "detach", nil, "delete its photo of this `NUMBER`")
	flags.BoolVar(&q.plan, "plan", false, "make it a plan; --plan=false makes it a note")
	flags.BoolVar(&q.done, "done", false, "mark a plan as done; --done=false opens it again")
	flags.BoolVar(&q.keep, "keep", false, "bring an entry that is astray into the present course of events")
	flags.BoolVar(&q.strike, "strike", false, "take it out of the journal and the exports")
	flags.BoolVar(&q.restore, "restore", false, "put back one that was struck out")
	return command
}

func (s *session) journal(q *journalQuery, command *cobra.Command, args []string) error {
	change := slices.IndexFunc(changesNote, q.given)
	if len(args) == 1 {
		if change >= 0 {
			return misusef("--%s needs the number of an entry, after the file.", changesNote[change])
		}
		return s.reads(func(c *save.Campaign, _ []string) error { return s.listNotes(c, q) })(command, args)
	}
	id, err := strconv.Atoi(args[1])
	if err != nil {
		return misusef("%q is not the number of an entry. To write a new one, use triban note.", args[1])
	}
	open, use := s.reads, func(c *save.Campaign, note view.Note) error { return s.showNotes(c, note, note) }
	if change >= 0 || q.given("on") || len(args) > 2 {
		open, use = s.plays, func(c *save.Campaign, note view.Note) error { return s.reviseNote(c, note, q, args[2:]) }
	}
	return open(func(c *save.Campaign, _ []string) error {
		note, err := noteNumbered(c, view.NoteID(id))
		if err != nil {
			return err
		}
		return use(c, note)
	})(command, args)
}

func noteNumbered(c *save.Campaign, id view.NoteID) (view.Note, error) {
	for _, list := range []func() ([]view.Note, error){c.Notes, c.Rewritten, c.Struck} {
		notes, err := list()
		if err != nil {
			return view.Note{}, err
		}
		if at := slices.IndexFunc(notes, func(n view.Note) bool { return n.ID == id }); at >= 0 {
			return notes[at], nil
		}
	}
	return view.Note{}, refusef("the journal of %s has no entry %d. To list them, leave out the number.", c.Path(), id)
}

func (s *session) listNotes(c *save.Campaign, q *journalQuery) error {
	list := c.Notes
	if q.struck {
		list = c.Struck
	} else if q.passages {
		list = c.Rewritten
	}
	notes, err := list()
	subject, unknown := subjectNamed(c, q.on)
	if err := cmp.Or(err, unknown); err != nil {
		return err
	}
	notes = slices.DeleteFunc(append([]view.Note{}, notes...), func(n view.Note) bool {
		return subject != "" && n.Subject != subject || n.Turn < q.span.From || q.span.To > 0 && n.Turn > q.span.To ||
			q.plans && (n.Kind != view.PlanNote || n.Done)
	})
	return s.showNotes(c, map[string]any{"notes": notes}, notes...)
}

func (s *session) showNotes(c *save.Campaign, result any, notes ...view.Note) error {
	calendar, err := calendarOf(c)
	if err != nil {
		return err
	}
	return s.show(result, func(p *page.Page) { report.Journal(p, notes, calendar, c.Path()) })
}

func (s *session) reviseNote(c *save.Campaign, note view.Note, q *journalQuery, words []string) error {
	r, err := q.revision(c)
	if err != nil {
		return err
	}
	how := "Changed"
	if q.strike {
		how = "Struck out, until you --restore it"
	}
	keep := func(text string) error {
		r.Text = &text
		note, err := c.Revise(note.ID, r)
		if err != nil {
			return err
		}
		return s.tellOfNote(c, how, note)
	}
	if len(words) == 0 && !q.edit {
		return keep(note.Text)
	}
	return withText(c, cmp.Or(strings.Join(words, ""), note.Text), q.edit, keep)
}

func (q *journalQuery) revision(c *save.Campaign) (r save.Revision, err error) {
	r.Attach = q.attach
	for _, id := range q.detach {
		r.Detach = append(r.Detach, view.PhotoID(id))
	}
	r.Plan, r.Done, r.Turn = ifGiven(q.given("plan"), q.plan), ifGiven(q.given("done"), q.done), ifGiven(q.given("turn"), q.turn)
	r.Struck, r.Keep = ifGiven(q.strike || q.restore, q.strike), q.keep
	if q.given("on") {
		subject, err := subjectNamed(c, q.on)
		r.Subject = &subject
		return r, err
	}
	return r, nil
}

func ifGiven[T any](given bool, value T) *T {
	if given {
		return &value
	}
	return nil
}
