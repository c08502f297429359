package report

import (
	"fmt"
	"slices"

	"triban/campaign/view"
	"triban/cmd/triban/internal/page"
	"triban/save"
)

// A Stop is why `triban run` stopped.
type Stop string

// The reasons to stop.
const (
	Done        Stop = "done"
	AtBattle    Stop = "battle"
	NoBattle    Stop = "no-battle"
	Ended       Stop = "over"
	Interrupted Stop = "interrupted"
)

// A Run is what `triban run` did.
type Run struct {
	Played  int    `json:"played"`
	Stopped Stop   `json:"stopped"`
	Turn    int    `json:"turn"`
	Over    bool   `json:"over"`
	Digest  string `json:"digest"`
	// First is the first event that it brought about.
	First view.EventID `json:"-"`
}

// Ran tells the best of what happened in a run, and where it stopped.
func Ran(p *page.Page, run Run, now *Situation) {
	lines, left := highlights(now.News)
	news(p, now.World.Calendar, lines)
	if left > 0 {
		p.Gap()
		p.Linef("For %s, run: %s", page.Count(left, "more item")+" of news", now.command("log", fmt.Sprintf("--news --from %d", run.Turn-run.Played+1)))
	}
	w := &now.World
	p.Heading(fmt.Sprintf("Played %s. %s", page.Count(run.Played, "turn"), map[Stop]string{
		Done:     "It is now " + when(w) + ".",
		AtBattle: "A battle waits.",
		NoBattle: "No battle came in all that time. It is now " + when(w) + ".",
		Ended:    "The campaign has ended.",
	}[run.Stopped]))
	if run.Stopped == AtBattle || run.Stopped == Ended {
		Prompt(p, now)
	} else if realms := greatestFirst(w); len(realms) > 0 && realms[0].Size > 1 {
		p.Linef("Of %s the greatest is the %s, with %d of the %s.", page.Count(len(realms), "realm"), realms[0].Title, realms[0].Size, w.Words.Say(page.Count(len(w.Tribans), "Triban")))
	}
}

// highlights gives the news, or if there is much of it the last of the great events, and counts what it left out.
func highlights(all []view.Line) (lines []view.Line, left int) {
	const mostNews, mostGreat = 30, 8
	lines = slices.DeleteFunc(slices.Clone(all), func(line view.Line) bool { return !Newsworthy(line) })
	total := len(lines)
	if total > mostNews {
		lines = slices.DeleteFunc(lines, func(line view.Line) bool { return line.Weight < view.Great })
		lines = lines[max(0, len(lines)-mostGreat):]
	}
	return lines, total - len(lines)
}

// Branches lists the courses that a campaign has taken.
func Branches(p *page.Page, branches []save.Branch) {
	var t page.Table
	t.Row("Branch", "Turns played", "")
	for _, b := range branches {
		t.Row(b.ID, b.Turn, page.Join("; ", b.Name, only(b.Parent > 0, fmt.Sprintf("left branch %d after turn %d", b.Parent, b.From)), only(b.Current, "being played")))
	}
	p.Table(&t)
}
