package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/signal"
	"syscall"

	"github.com/charmbracelet/x/term"
	"github.com/spf13/cobra"

	"triban/campaign"
	"triban/campaign/view"
	"triban/cmd/triban/internal/page"
	"triban/save"
)

// A session is one run of one command.
type session struct {
	out  *page.Page
	json bool
	// begun is false while an error can only be one of usage.
	begun bool
}

type work func(command *cobra.Command, args []string) error

// does marks the point at which the command line has been understood.
func (s *session) does(w work) work {
	return func(command *cobra.Command, args []string) error {
		s.begun = true
		return w(command, args)
	}
}

// reads opens the campaign that the first argument names, for reading.
func (s *session) reads(w func(c *save.Campaign, args []string) error) work {
	return s.opens(save.OpenToRead, w)
}

// plays opens the campaign that the first argument names, for play.
func (s *session) plays(w func(c *save.Campaign, args []string) error) work {
	return s.opens(save.Open, w)
}

func (s *session) opens(open func(string) (*save.Campaign, error), w func(*save.Campaign, []string) error) work {
	return s.does(func(_ *cobra.Command, args []string) error {
		c, err := open(args[0])
		if err != nil {
			return err
		}
		return errors.Join(w(c, args[1:]), c.Close())
	})
}

// show prints a result as JSON, or else for people.
func (s *session) show(result any, forPeople func(*page.Page)) error {
	if s.json {
		return s.out.JSON(result)
	}
	forPeople(s.out)
	return nil
}

// showEach is show for a list whose JSON has an item on each line.
func showEach[T any](s *session, items []T, forPeople func(*page.Page)) error {
	if !s.json {
		forPeople(s.out)
		return nil
	}
	for i := range items {
		if err := s.out.JSON(&items[i]); err != nil {
			return err
		}
	}
	return nil
}

// look takes something from a campaign. Printing waits until afterwards, so that
// a slow reader of the output never holds up a player of the file.
func look[T any](c *save.Campaign, take func(*campaign.Game, campaign.History) (T, error)) (taken T, err error) {
	err = c.Read(func(g *campaign.Game, h campaign.History) error {
		taken, err = take(g, h)
		return err
	})
	return taken, err
}

// consult takes something from a campaign's annals.
func consult[T any](c *save.Campaign, all bool, take func(*campaign.Annals) (T, error)) (T, error) {
	return look(c, func(g *campaign.Game, h campaign.History) (T, error) { return take(g.Annals(h, all)) })
}

// fromGame takes something that cannot fail from a campaign's game.
func fromGame[T any](c *save.Campaign, take func(*campaign.Game) T) (T, error) {
	return look(c, func(g *campaign.Game, _ campaign.History) (T, error) { return take(g), nil })
}

func calendarOf(c *save.Campaign) (view.Calendar, error) {
	return fromGame(c, (*campaign.Game).Calendar)
}

func refusef(format string, args ...any) error { return view.Refusal(fmt.Sprintf(format, args...)) }

// offerForce adds the remedy to a refusal to replace a file.
func offerForce(path string, err error) error {
	if errors.Is(err, fs.ErrExist) {
		return refusef("%s already exists. Choose another name, or add --force to replace it.", path)
	}
	return err
}

// interruptible turns the first Ctrl-C into the end of a context. A second ends the program.
func interruptible() (context.Context, context.CancelFunc) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop)
	return ctx, stop
}

// withBar runs long work that Ctrl-C may stop, with a progress bar if there is a terminal to show it.
func withBar[T any](noun string, long func(ctx context.Context, progress func(done, of int)) (T, error)) (T, error) {
	ctx, stop := interruptible()
	defer stop()
	bar := &page.Bar{Noun: noun}
	if term.IsTerminal(os.Stderr.Fd()) {
		bar.Out = os.Stderr
	}
	defer bar.Clear()
	result, err := long(ctx, bar.Show)
	if errors.Is(err, context.Canceled) {
		err = refusef("Interrupted.")
	}
	return result, err
}

// widthOf gives the width at which to wrap, or 0 for a file or a pipe.
func widthOf(file *os.File) int {
	const widest = 110
	width, _, err := term.GetSize(file.Fd())
	if err != nil {
		return 0
	}
	return min(width, widest)
}
