package data

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"triban/data/internal/spell"
	"triban/data/internal/tomlfile"
)

// A Calendar is how a scenario writes its dates.
type Calendar struct {
	// First is the number of the first year, and is below 0 before the era. With 0, years are just counted.
	First int `json:"first,omitzero"`
	// Era follows a year's number, and Before that of a year below 0.
	Era    string `json:"era,omitzero" toml:"era"`
	Before string `json:"before,omitzero" toml:"before"`
	// Seasons are the names of a year's three turns.
	Seasons [turnsInYear]string `json:"seasons,omitzero" toml:"seasons"`
}

func (s *Scenario) readCalendar(t *tomlfile.Table) {
	if t == nil {
		return
	}
	var more struct {
		First any `toml:"first_year"`
	}
	if t.Bind(&more, &s.Calendar); more.First != nil {
		s.Calendar.First = s.Calendar.number(*t, "first_year", more.First)
	}
}

var writtenYear = regexp.MustCompile(`^(\D*?) ?(-?\d{1,5}) ?(\D*)$`)

// number reads 550, -264, "264 BC" or "AD 43". It gives 0 after a fault.
func (c Calendar) number(t tomlfile.Table, key string, given any) int {
	plain := func(era string) string { return strings.ReplaceAll(spell.Tidy(era), ".", "") }
	if part := writtenYear.FindStringSubmatch(strings.TrimSpace(fmt.Sprint(given))); part != nil {
		n, _ := strconv.Atoi(part[2])
		switch era := plain(part[1] + part[3]); {
		case n == 0:
		case slices.Contains([]string{"", "ad", "ce", "year", plain(c.Era)}, era):
			return n
		case n > 0 && slices.Contains([]string{"bc", "bce", plain(c.Before)}, era):
			return -n
		}
	}
	t.Mistyped(key, `a year other than 0, such as 550 or "264 BC"`, given)
	return 0
}

// count reads a year of the calendar as a year of the campaign, from 1.
func (c Calendar) count(t tomlfile.Table, key string, given any) int {
	number, first := c.number(t, key, given), cmp.Or(c.First, 1)
	year := number - first + 1
	if first < 0 && number > 0 {
		year--
	}
	t.Need(key, year >= 1 && year <= longestYears || t.Top().Spoilt("calendar.first_year"),
		"the year %v is outside the campaign, which begins in %d: correct it, or first_year in [calendar]", given, first)
	return year
}

// season gives a season's place in the year, from 0.
func (c Calendar) season(t tomlfile.Table, name string) int {
	names := slices.Concat([]string{"spring", "summer", "autumn"}, c.Seasons[:])
	if name == "" {
		return 0
	}
	at := slices.IndexFunc(names, func(season string) bool { return spell.Same(season, name) })
	if at < 0 {
		t.Mistyped("season", spell.Alternatives(name, slices.DeleteFunc(names, func(season string) bool { return season == "" })), name)
	}
	return max(at, 0) % turnsInYear
}
