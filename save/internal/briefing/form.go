// Package briefing writes a battle's briefing and its result form.
package briefing

import (
	"fmt"
	"io"
	"strings"
	"unicode"

	"triban/campaign/view"
)

// Form writes the result form as TOML: a draw with no losses.
func Form(w io.Writer, b *view.Briefing) error {
	var out strings.Builder
	line := func(setting, comment string) { fmt.Fprintf(&out, "%-25s # %s\n", setting, oneLine(comment)) }
	line(fmt.Sprintf("battle = %q", b.Battle), b.Title+". "+b.Dateline)
	if scale := b.Form.Scale; scale != [2]int{} {
		line(fmt.Sprintf("scale = [%d, %d]", scale[0], scale[1]), "units on the table; leave this as it is")
	}
	line(fmt.Sprintf("winner = %q", b.Form.Winner), fmt.Sprintf("attacker (%s), defender (%s), draw", b.Armies[0].Name, b.Armies[1].Name))
	if raid := b.Form.Raid; raid != nil {
		line(fmt.Sprintf("gold = [%d, %d]", raid.Gold[0], raid.Gold[1]), "at the end: the attacker's, then the defender's")
		line(fmt.Sprintf("settlements = [%d, %d]", raid.Settlements[0], raid.Settlements[1]), "how many each then holds")
	}
	line(`report = ""`, "your own account; for several lines, put ''' before and after")
	for _, army := range b.Armies {
		if !b.OnSquares() {
			fmt.Fprintf(&out, "\n# %s %s\n", oneLine(army.Name), army.Summary)
		}
		for _, unit := range army.Units {
			out.WriteString("\n[[unit]]\n")
			line(fmt.Sprintf("id = %q", unit.ID), unit.Key+" "+unit.Called())
			line(fmt.Sprintf("state = %q", view.Fresh), "fresh, battered, routed, destroyed")
		}
	}
	var fates []string
	for _, fate := range b.Fates() {
		fates = append(fates, string(fate))
	}
	for _, army := range b.Armies {
		for _, c := range army.People() {
			out.WriteString("\n[[character]]\n")
			whose := " of " + army.Name
			if b.OnHexes() {
				whose = ", " + c.About + " (for " + army.Name + ")"
			}
			line(fmt.Sprintf("id = %q", c.ID), c.Name+whose)
			line(fmt.Sprintf("state = %q", view.Unhurt), strings.Join(fates, ", "))
		}
	}
	_, err := io.WriteString(w, out.String())
	return err
}

// oneLine keeps a name from ending a comment, or from driving a terminal.
func oneLine(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text)
}
