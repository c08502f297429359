package main

import (
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/charmbracelet/x/term"
	"github.com/spf13/cobra"

	"triban/campaign/view"
	"triban/cmd/triban/internal/page"
	"triban/cmd/triban/internal/report"
	"triban/data"
	"triban/save"
	"triban/tui"
)

const (
	onUsage    = "what it is about: the `NAME` or id of a Triban, realm, character, unit, war or battle"
	photoUsage = "attach the picture at this `PATH` (JPEG, PNG, GIF or WebP); may be repeated"
	editUsage  = "write it in $VISUAL or $EDITOR"
)

func noteCommand(s *session) *cobra.Command {
	var w save.Writing
	var on string
	var edit bool
	command := &cobra.Command{
		Use:   "note FILE [TEXT | -]",
		Short: "Write in the journal",
		Long:  "Write a note in the journal, in Markdown. With - it is read from standard input,\nand with no text it opens your editor. No undo or rewind removes a note.",
		Example: `  triban note saga.triban "The ford held, just." --on b41 --photo table.jpg
  triban note saga.triban "Take Varn before winter" --plan
  triban note saga.triban - < report.md`,
		Args: takes(1, aCampaign),
		PreRunE: func(_ *cobra.Command, args []string) error {
			if len(args) == 1 && !edit && w.Photos == nil && !term.IsTerminal(os.Stdin.Fd()) {
				return misuse("note needs its text, or - to read that from standard input, or --edit.")
			}
			return nil
		},
		RunE: s.plays(func(c *save.Campaign, args []string) (err error) {
			if w.Subject, err = subjectNamed(c, on); err != nil {
				return err
			}
			return withText(c, strings.Join(args, ""), edit || len(args) == 0 && w.Photos == nil, func(text string) error {
				w.Text = text
				note, err := c.Write(w)
				if err != nil {
					return err
				}
				return s.tellOfNote(c, "Written", note)
			})
		}),
	}
	flags := command.Flags()
	flags.SortFlags = false
	flags.StringArrayVar(&w.Photos, "photo", nil, photoUsage)
	flags.StringVar(&on, "on", "", onUsage)
	flags.Var(count(&w.Turn, 1), "turn", "the turn that it is about (default: the one in progress, or the battle's)")
	flags.BoolVar(&w.Plan, "plan", false, "make it a plan, which is shown on coming back until it is done")
	flags.BoolVar(&edit, "edit", false, editUsage)
	return command
}

// withText hands keep the player's words: those given, or for "-" those on standard input, and edited first if asked.
func withText(c *save.Campaign, text string, edit bool, keep func(string) error) error {
	if err := c.ReadOnly(); err != nil {
		return refusef("%v Nothing was saved.", err)
	}
	if text == "-" {
		raw, err := io.ReadAll(io.LimitReader(os.Stdin, save.NoteLimit))
		if err == nil && len(raw) < save.NoteLimit {
			raw, err = data.DecodeText(raw)
		}
		if err != nil {
			return fmt.Errorf("standard input cannot be read: %w", err)
		}
		text = string(raw)
	}
	if edit {
		return tui.Edit(text, keep)
	}
	return keep(text)
}

// shieldText stops a last argument such as "- first point" from being taken for a flag.
func shieldText(args []string) []string {
	if len(args) < 3 || !slices.Contains([]string{"note", "ask", "roll", "journal", "passage", "search"}, args[0]) || slices.Contains(args, "--") {
		return args
	}
	at := slices.IndexFunc(args, func(arg string) bool {
		name, _, _ := strings.Cut(arg, "=")
		return strings.HasPrefix(arg, "-") && strings.ContainsAny(name, " \n")
	})
	if at < 0 {
		return args
	}
	return slices.Concat(args[:at], args[at+1:], []string{"--", args[at]})
}

func (s *session) tellOfNote(c *save.Campaign, how string, note view.Note) error {
	calendar, err := calendarOf(c)
	if err != nil {
		return err
	}
	return s.show(note, func(p *page.Page) { p.Linef("%s: %s.", how, report.NoteTitle(note, calendar)) })
}
