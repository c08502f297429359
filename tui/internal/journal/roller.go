package journal

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"triban/campaign/view"
	"triban/save"
	"triban/tui/internal/session"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

const usualDice = "2d6"

// roller is the dialog in which dice are thrown.
type roller struct {
	s *session.Session
	// fields are the dice and their purpose, and at is the one that has the keys.
	fields [2]*ui.Field
	at     int
	done   func()
	// thrown has the latest first.
	thrown []view.DiceRoll
}

// rollDice opens the dice roller. Done is called after each throw.
func rollDice(s *session.Session, done func()) {
	s.Ready(func() {
		r := &roller{s: s, fields: [2]*ui.Field{ui.BlankField(usualDice), ui.BlankField("what it decides, if you like")}, done: done}
		s.App.Open(r)
	})()
}

func (r *roller) Type(msg tea.KeyMsg) bool { return r.fields[r.at].Type(msg) }

func (r *roller) throw() {
	dice, purpose := cmp.Or(strings.TrimSpace(r.fields[0].Value()), usualDice), r.fields[1].Value()
	session.Use(r.s, func(file *save.Campaign) (view.DiceRoll, error) {
		_, roll, err := file.Roll(dice, purpose, "")
		return roll, err
	}, func(roll view.DiceRoll, err error) {
		if err != nil {
			r.s.App.Say(text.Fault(err))
			return
		}
		r.thrown = slices.Insert(r.thrown, 0, roll)
		r.done()
	})
}

var diceExamples = [][2]string{
	{"2d6+1, d100, d6x10", "add, subtract, multiply"},
	{"4d6kh3, 2d20kl1", "keep the highest or the lowest"},
	{"12d6>=4", "count the hits"},
	{"3d6!", "another die for each 6"},
	{"d66, 2dAv, 4dF", "tens and units; average; Fate"},
}

func (r *roller) Draw(f ui.Frame) {
	in := f.Window("Dice", min(f.W-6, 74), 12).Inset(2, 1)
	for i, label := range []string{"Throw", "For"} {
		if in.Print(0, i, text.Dim(label)); i == r.at {
			in.Print(6, i, text.Accent("›"))
		}
		r.fields[i].Draw(in.Part(8, i, in.W-8, 1), i == r.at)
	}
	in.Rule(3, "")
	if r.thrown == nil {
		for i, example := range diceExamples {
			in.Print(0, 5+i, text.Plain(text.Pad(example[0], 20)), text.Dim(example[1]))
		}
	}
	y := 5
	for i, roll := range r.thrown {
		total := text.Span{Text: " " + text.Pad(strconv.Itoa(roll.Total), max(len(strconv.Itoa(roll.Total)), 2)) + " ", Tone: text.DieTone}
		if i == 0 {
			y = in.Paragraphs(y, text.Line{total, text.Strong(" " + roll.Dice + " "), text.Plain(" " + roll.Working)})
		} else {
			in.Print(0, y+i-1, text.Plain(total.Text), text.Dim(" "+roll.Dice+"  "+roll.Working))
		}
	}
}

func (r *roller) Keys() []ui.Key {
	return []ui.Key{
		{Press: "enter", Label: "throw", Help: "Throw, and log it in the journal", Do: r.throw},
		{Press: "tab shift+tab up down", Label: "other line", Help: "Go between the dice and what they are for", Do: func() { r.at = 1 - r.at }},
		r.s.App.BackKey(),
	}
}
