package table

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"triban/campaign/internal/words"
	"triban/campaign/view"
)

// Past is what the player may know of how a battle came about.
type Past struct {
	Calendar view.Calendar
	// Now is the turn in progress, and Triban where the armies meet.
	Now    int
	Triban view.TribanID
	// Lines are the known events of recent years, oldest first.
	Lines []view.Line
	// War is the turn in which the sides went to war, and Outbreak the event, if there is a war.
	War      int
	Outbreak view.EventID
	// Memories are the commanders' own, of the enemy. Why says how the armies came to meet.
	Memories []string
	Why      string
	Grades   [2]view.Grade
}

// workings are the dice and points in an event's line, which are no part of a story.
var workings = regexp.MustCompile(` \((?:threw |\d+ (?:points|troops) )[^()]*\)`)

// story tells the war's beginning, the weightiest of what has passed between the sides, and today.
func (p Past) story(setup view.Setup) []string {
	var told []string
	turn, lines := 0, p.landmarks(setup)
	if p.War > 0 && !slices.ContainsFunc(lines, func(l view.Line) bool { return l.ID == p.Outbreak }) {
		told = append(told, fmt.Sprintf("%s and %s have been at war since %s.", setup.Sides[0].Name, setup.Sides[1].Name, p.Calendar.Date(p.War)))
	}
	for _, line := range lines {
		text := workings.ReplaceAllString(line.Text, "")
		if line.ID == p.Outbreak && line.Why != "" {
			text += " " + words.Capital(strings.TrimSuffix(line.Why, ".")) + "."
		}
		if line.Turn == turn {
			told[len(told)-1] += " " + text
			continue
		}
		turn, told = line.Turn, append(told, words.Capital(p.Calendar.Date(line.Turn))+": "+text)
	}
	return append(append(told, p.Memories...), "Today: "+p.Why)
}

// landmarks picks the outbreak, its cause, and the few events that matter most, the latest first among equals.
func (p Past) landmarks(setup view.Setup) []view.Line {
	const most = 5
	a, b := setup.Sides[0].Realm, setup.Sides[1].Realm
	var cause view.EventID
	if at := slices.IndexFunc(p.Lines, func(l view.Line) bool { return l.ID == p.Outbreak }); at >= 0 {
		if cause = p.Lines[at].Cause; p.Lines[at].Reason != nil {
			cause = cmp.Or(p.Lines[at].Reason.Cause, cause)
		}
	}
	worth := func(l view.Line) int {
		between, fought := l.Realm == a && l.Other == b || l.Realm == b && l.Other == a, l.Rule == "battle.result" && l.Order != view.Raid
		switch {
		case l.ID == p.Outbreak || l.ID == cause && l.Weight > view.Bookkeeping:
			return 4
		case between && (fought || l.Weight == view.Great):
			return 3
		case between && l.Weight == view.Notable && a != 0 && l.Rule != "army.march":
			return 2
		case fought && l.Triban == p.Triban:
			return 1
		}
		return 0
	}
	lines := slices.DeleteFunc(slices.Clone(p.Lines), func(l view.Line) bool { return worth(l) == 0 })
	slices.SortFunc(lines, func(l, m view.Line) int { return cmp.Or(cmp.Compare(worth(m), worth(l)), cmp.Compare(m.ID, l.ID)) })
	lines = lines[:min(len(lines), most)]
	slices.SortFunc(lines, func(l, m view.Line) int { return cmp.Compare(l.ID, m.ID) })
	return lines
}

// record counts a commander's known battles.
func (p Past) record(id view.CharacterID) string {
	fought, won := 0, 0
	for _, l := range p.Lines {
		if l.Rule != "battle.result" || l.Order == view.Raid || l.Character != id && l.Subject != id {
			continue
		}
		if fought++; l.Outcome == string(view.AttackerWon) && l.Character == id || l.Outcome == string(view.DefenderWon) && l.Subject == id {
			won++
		}
	}
	if fought == 0 {
		return "no known battles"
	}
	return fmt.Sprintf("has won %d of %s", won, words.Count(fought, "battle"))
}

// feud tells the last few things that a crown war has done to the two sides, and today.
func (p Past) feud(setup view.Setup) []string {
	const most = 5
	parties := []view.FactionID{setup.Sides[0].Faction, setup.Sides[1].Faction}
	var told []string
	for _, l := range p.Lines {
		own, between := slices.Contains(parties, l.Faction), slices.Contains(parties, l.Faction) && slices.Contains(parties, l.Rival)
		if own && (l.Rule == "crown.heirs" || l.Rule == "crown.coronation" || l.Outcome == "dealt") || between && l.Weight >= view.Notable && l.Outcome != "captured" {
			told = append(told, words.Capital(p.Calendar.Date(l.Turn))+": "+workings.ReplaceAllString(l.Text, ""))
		}
	}
	return append(told[max(len(told)-most, 0):], "Today: "+p.Why)
}
