package pen

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"triban/campaign/view"
	"triban/save"
	"triban/tui/internal/session"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

// HasDice reports whether an event is one that could be thrown again.
func HasDice(line view.Line) bool {
	return line.Rule != view.PenRule && (len(line.Rolls) > 0 || line.Rule == "battle.result")
}

// shown is "3 5 1".
func shown(rolls []int) string { return strings.Trim(fmt.Sprint(rolls), "[]") }

// openThrows lists the throws of the last turn and this one, the latest first.
func openThrows(s *session.Session) {
	var throws []view.Choice
	for i, line := range slices.Backward(s.News) {
		if HasDice(line) && line.Turn >= s.World.Turn && s.World.Turn+line.Turn > 1 {
			throws = append(throws, view.Choice{ID: strconv.Itoa(i), Label: cmp.Or(shown(line.Rolls), "battle") + " · " + line.Text})
		}
	}
	if throws == nil {
		s.App.Say("You know of no throw in the last turn.")
		return
	}
	news := s.News
	choose(s.App, "Which throw?", throws, func(id string) {
		at, _ := strconv.Atoi(id)
		Rethrow(s, news[at], func() {})
	})
}

// Rethrow offers to throw an event's dice again, or to take real ones, and calls done once that has been done.
func Rethrow(s *session.Session, line view.Line, done func()) {
	throw := func(faces []int) {
		write(s, func(file *save.Campaign) (view.Change, error) { return file.Rethrow(line.ID, faces) }, done)
	}
	session.Use(s, func(file *save.Campaign) (int, error) {
		later, _ := file.CanRethrow(line.ID)
		return later, nil
	}, func(later int, _ error) {
		warning := "All that followed from it is played again."
		if later > 0 {
			warning += " The " + text.Count(later, "action") + " that you have taken since will be undone."
		}
		menu := ui.NewMenu(s.App, "Throw again", ui.Words(text.Strong(line.Text)), ui.Words(text.Dim(warning)), ui.Item{})
		if len(line.Rolls) == 0 {
			menu.Add(ui.Choice("Fight it again", "", func() { throw(nil) }))
		} else {
			menu.Add(ui.Choice("Throw again", "", func() { throw(nil) }),
				ui.Choice("Enter your own dice", "", func() { askFaces(s.App, line.Rolls, "", throw) }))
		}
		s.App.Open(menu)
	})
}

func askFaces(app *ui.App, thrown []int, typed string, throw func([]int)) {
	dice, ask := len(thrown), "The die showed %s. Throw it yourself, and type what it shows."
	if dice > 1 {
		ask = "The dice showed %s. Throw as many yourself, and type what each shows, with spaces between."
	}
	app.Ask("Your own dice", fmt.Sprintf(ask, shown(thrown)), typed, func(typed string) {
		var faces []int
		for _, word := range strings.FieldsFunc(typed, func(r rune) bool { return !unicode.IsDigit(r) }) {
			face, _ := strconv.Atoi(word)
			faces = append(faces, face)
		}
		if len(faces) != dice {
			askFaces(app, thrown, typed, throw)
			app.Say("That is " + text.Count(len(faces), "number") + ", and there must be " + strconv.Itoa(dice) + ".")
			return
		}
		throw(faces)
	})
}
