// Package markdown writes a chronicle as Markdown.
package markdown

import (
	"bufio"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"triban/campaign/view"
)

// mostStandings keeps a reckoning's table short in a world of many realms.
const mostStandings = 12

// Write writes a chronicle, with a chapter for each age and a section for each year.
func Write(to io.Writer, c view.Chronicle) error {
	w := bufio.NewWriter(to)
	fmt.Fprintf(w, "# %s\n", Literal(c.Title))
	writePassages(w, c.Opening)
	for _, year := range c.Years {
		writeYear(w, year)
	}
	if len(c.Closing) > 0 {
		fmt.Fprint(w, "\n## How things stand\n")
		writePassages(w, c.Closing)
	}
	return w.Flush()
}

func writeYear(w io.Writer, year view.Year) {
	if year.Age != "" {
		fmt.Fprintf(w, "\n# %s\n", Literal(year.Age))
	}
	heading := fmt.Sprintf("Year %d", year.Year)
	if year.Heading != "" {
		heading += ": " + year.Heading
	}
	fmt.Fprintf(w, "\n## %s\n", Literal(heading))
	writePassages(w, year.Passages)
	if len(year.Standings) > 0 {
		writeStandings(w, year.Standings)
	}
}

func writePassages(w io.Writer, passages []view.Passage) {
	for _, passage := range passages {
		fmt.Fprintf(w, "\n%s\n", Literal(passage.Text))
	}
}

// writeStandings names the greatest realms, and any other whose bank is known to a player under fog.
func writeStandings(w io.Writer, standings []view.Standing) {
	fogged := slices.ContainsFunc(standings, func(s view.Standing) bool { return s.Bank == nil })
	fmt.Fprint(w, "\n| The five-year reckoning | Tribans | Dice | From trade | Trade cards held |\n|:--|--:|:--|--:|--:|\n")
	others, theirTribans := 0, 0
	for i, s := range standings {
		if i < mostStandings || len(standings) == mostStandings+1 || fogged && s.Bank != nil {
			fmt.Fprintf(w, "| %s | %d | %s | %s | %s |\n", Literal(s.Title), s.Tribans, dice(s.Dice), known(s.Income), known(s.Bank))
		} else {
			others, theirTribans = others+1, theirTribans+s.Tribans
		}
	}
	if others > 0 {
		fmt.Fprintf(w, "| Lesser realms (%d) | %d | | | |\n", others, theirTribans)
	}
}

func dice(throws []int) string {
	faces := make([]string, len(throws))
	for i, face := range throws {
		faces[i] = strconv.Itoa(face)
	}
	return strings.Join(faces, ", ")
}

func known(n *int) string {
	if n == nil {
		return "?"
	}
	return strconv.Itoa(*n)
}
