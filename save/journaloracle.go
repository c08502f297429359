package save

import (
	"fmt"
	"regexp"
	"strings"

	"triban/campaign/view"
	"triban/save/internal/store"
)

// Ask puts a question to the oracle, and writes it in the journal with its answer. Asking again throws again.
func (c *Campaign) Ask(question string, how view.Question) (note view.Note, omen view.Omen, err error) {
	switch {
	case strings.TrimSpace(question) == "":
		return note, omen, refuse("The oracle needs a question, which can be answered with yes or no.")
	case how.Chance < 0 || how.Chance > 100:
		return note, omen, refuse("A chance is from 0 to 100 percent, not %d.", how.Chance)
	}
	note, err = c.logThrow(view.OracleNote, question, how.Subject, func(n *store.Note, id view.NoteID) error {
		how.Subject = n.Subject
		omen = c.game.Ask(how, id)
		n.Answer, n.Rolls = omenInWords(omen), []int{omen.Throw}
		return nil
	})
	return note, omen, err
}

func omenInWords(omen view.Omen) string {
	verdict, stop := strings.ToUpper(omen.Verdict[:1])+omen.Verdict[1:], "."
	if strings.Contains(verdict, ",") {
		stop = "…"
	}
	return strings.Join(strings.Fields(fmt.Sprintf("%s%s %s (Chance %d%%, threw %d.)", verdict, stop, omen.Twist, omen.Chance, omen.Throw)), " ")
}

var (
	wordsAfterDice = regexp.MustCompile(`^(.*?\S)\s+(\pL{2,}(?:[\s'’,.:?!-].*)?)$`)
	// arithmetic is words that were meant to change a throw, which is better refused than made without them.
	arithmetic = regexp.MustCompile(`(?i)^(plus|minus|times|keep|drop|[kd][hl]|dav|df)\b`)
)

// Roll throws dice such as "2d6+1", and writes the throw in the journal with its purpose, if it has one.
// Words after the dice are part of the purpose.
func (c *Campaign) Roll(dice, purpose string, subject view.Ref) (note view.Note, cast view.DiceRoll, err error) {
	if found := wordsAfterDice.FindStringSubmatch(dice); found != nil && !arithmetic.MatchString(found[2]) {
		dice, purpose = found[1], strings.Trim(found[2]+": "+purpose, ": ")
	}
	note, err = c.logThrow(view.RollNote, purpose, subject, func(n *store.Note, id view.NoteID) error {
		cast, err = c.game.Roll(dice, id)
		n.Answer, n.Rolls = fmt.Sprintf("%s: %s = %d", cast.Dice, cast.Working, cast.Total), cast.Rolls
		return err
	})
	return note, cast, err
}

func (c *Campaign) logThrow(kind view.NoteKind, text string, subject view.Ref, throw func(*store.Note, view.NoteID) error) (note view.Note, err error) {
	err = c.update(func() error {
		n := store.Note{Note: view.Note{Kind: kind}}
		if err := c.revise(&n, Revision{Text: &text, Subject: &subject}); err != nil {
			return err
		}
		id, err := c.store.NextNote()
		if err != nil {
			return err
		}
		if err := throw(&n, id); err != nil {
			return err
		}
		note, err = c.keep(n, nil, nil)
		return err
	})
	return note, err
}
