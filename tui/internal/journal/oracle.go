package journal

import (
	"fmt"
	"slices"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"triban/campaign"
	"triban/campaign/view"
	"triban/save"
	"triban/tui/internal/session"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

// oracle is the dialog in which questions are asked, one after another.
type oracle struct {
	s        *session.Session
	question *ui.Field
	how      view.Question
	done     func()
	// asked is the last question, and omen its answer.
	asked string
	omen  view.Omen
	busy  bool
}

// askOracle opens the oracle. Done is called after each answer.
func askOracle(s *session.Session, done func()) {
	s.Ready(func() {
		o := &oracle{s: s, question: ui.BlankField("A question that can be answered with yes or no"), how: view.Question{Chance: 50}, done: done}
		s.App.Open(o)
	})()
}

func (o *oracle) Type(msg tea.KeyMsg) bool { return o.question.Type(msg) }

func (o *oracle) ask() {
	question, how := strings.TrimSpace(o.question.Value()), o.how
	if question == "" || o.busy {
		return
	}
	o.busy = true
	session.Use(o.s, func(file *save.Campaign) (view.Omen, error) {
		_, omen, err := file.Ask(question, how)
		return omen, err
	}, func(omen view.Omen, err error) {
		if o.busy = false; err != nil {
			o.s.App.Fail("The oracle is silent", err)
			return
		}
		if o.asked, o.omen = question, omen; strings.TrimSpace(o.question.Value()) == question {
			o.question.Set("")
		}
		o.done()
	})
}

// shift goes to the next odds that have a word, up or down.
func (o *oracle) shift(by int) {
	words := campaign.Likelihoods()
	if by < 0 {
		slices.Reverse(words)
	}
	if at := slices.IndexFunc(words, func(l view.Likelihood) bool { return (l.Chance-o.how.Chance)*by > 0 }); at >= 0 {
		o.how.Chance = words[at].Chance
	}
}

func (o *oracle) odds() text.Line {
	const cells = 20
	filled := (o.how.Chance*cells + 50) / 100
	line := text.Line{text.Dim("A yes is  "), text.Accent(strings.Repeat("━", filled)), text.Dim(strings.Repeat("─", cells-filled)), text.Strong(fmt.Sprintf(" %3d%% ", o.how.Chance))}
	for _, l := range campaign.Likelihoods() {
		if l.Chance == o.how.Chance {
			line = append(line, text.Plain(l.Word))
		}
	}
	return line
}

func (o *oracle) Draw(f ui.Frame) {
	in := f.Window("The oracle", min(f.W-6, 74), 13).Inset(2, 1)
	o.question.DrawPrompt(in)
	if in.Print(0, 2, o.odds()...); o.how.Twist {
		in.Print(10, 3, text.Accent("with a twist, whatever the throw"))
	}
	in.Rule(4, "")
	if o.asked == "" {
		in.Paragraphs(6, text.Line{text.Dim("An answer may come with a twist from this world's people and places, to make of what you will. It goes in the journal, and changes nothing in the campaign.")})
		return
	}
	in.Print(0, 5, text.Dim(o.asked))
	verdict := text.Bad
	if o.omen.Yes {
		verdict = text.Good
	}
	in.Print(0, 7, verdict(text.Capital(o.omen.Verdict)+text.Either(strings.Contains(o.omen.Verdict, ","), "…", ".")))
	in.PrintRight(7, text.Dim(fmt.Sprintf("chance %d%%, threw ", o.omen.Chance)), text.Span{Text: fmt.Sprintf(" %d ", o.omen.Throw), Tone: text.DieTone})
	in.Paragraphs(8, text.Line{text.Strong(o.omen.Twist)})
}

func (o *oracle) Keys() []ui.Key {
	nudge := func(by int) func() { return func() { o.how.Chance = min(max((o.how.Chance+2)/5*5+by, 0), 100) } }
	return []ui.Key{
		{Press: "enter", Label: "ask", Help: "Ask", Do: o.ask},
		{Press: "up", Label: "likelier", Help: "Make a yes likelier", Do: func() { o.shift(1) }},
		{Press: "down", Label: "less likely", Help: "Make a yes less likely", Do: func() { o.shift(-1) }},
		{Press: "pgup", Help: "Add 5% to the chance; pgdn takes it off", Do: nudge(5)},
		{Press: "pgdown", Do: nudge(-5)},
		{Press: "tab", Label: "twist", Help: "Have a twist whatever the throw", Do: func() { o.how.Twist = !o.how.Twist }},
		{Press: "ctrl+r", Help: "Bring back the last question, to ask it again", Do: func() { o.question.Set(o.asked) }},
		o.s.App.BackKey(),
	}
}
