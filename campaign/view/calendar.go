package view

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// The calendar (time.turn, time.five-years).
const (
	TurnsInYear      = 3
	TurnsToReckoning = 15
)

// Season is one of a year's three turns.
type Season string

// The seasons. Winter is no turn: it is reckoned at the end of autumn.
const (
	Spring Season = "spring"
	Summer Season = "summer"
	Autumn Season = "autumn"
)

// A Date is a season of a year. Years count from 1.
type Date struct {
	Year   int    `json:"year"`
	Season Season `json:"season"`
}

// DateOf gives the date of a turn. Turn 1 is the spring of year 1.
func DateOf(turn int) Date {
	past := max(turn-1, 0)
	seasons := [TurnsInYear]Season{Spring, Summer, Autumn}
	return Date{Year: past/TurnsInYear + 1, Season: seasons[past%TurnsInYear]}
}

// String gives "summer, year 12".
func (d Date) String() string { return fmt.Sprintf("%s, year %d", d.Season, d.Year) }

// A Calendar is how a scenario writes its dates. Everywhere else years count from 1. The zero value writes "summer, year 12".
type Calendar struct {
	// First is the number of year 1, and is below 0 before Christ. With 0, years are written "year 12".
	First int `json:"first,omitzero"`
	// Era follows a year's number, and Before that of a year below 0.
	Era    string `json:"era,omitzero"`
	Before string `json:"before,omitzero"`
	// Seasons are the names of a year's three turns.
	Seasons [TurnsInYear]string `json:"seasons,omitzero"`
}

// Number gives a year's number in the calendar, which has no year 0.
func (c Calendar) Number(year int) int {
	if c.First == 0 {
		return year
	}
	number := c.First + year - 1
	switch {
	case c.First < 0 && number >= 0:
		number++
	case c.First > 0 && number <= 0:
		number--
	}
	return number
}

// YearNumbered is the reverse of Number. It is below 1 for a year before the campaign.
func (c Calendar) YearNumbered(number int) int {
	switch {
	case c.First == 0:
		return number
	case c.First < 0 && number > 0:
		number--
	case c.First > 0 && number < 0:
		number++
	}
	return number - c.First + 1
}

// Year gives "year 12", "561" or "259 BC".
func (c Calendar) Year(year int) string {
	switch number := c.Number(year); {
	case c.First == 0 && c.Era == "":
		return fmt.Sprintf("year %d", year)
	case number < 0:
		return fmt.Sprintf("%d %s", -number, cmp.Or(c.Before, "BC"))
	default:
		return strings.TrimSpace(fmt.Sprintf("%d %s", number, c.Era))
	}
}

// YearOf gives the year of a turn, as Year writes it.
func (c Calendar) YearOf(turn int) string { return c.Year(DateOf(turn).Year) }

// Season gives a season's name.
func (c Calendar) Season(season Season) string {
	if at := slices.Index([]Season{Spring, Summer, Autumn}, season); at >= 0 && c.Seasons[at] != "" {
		return c.Seasons[at]
	}
	return string(season)
}

// Date gives the date of a turn: "summer, year 12" or "summer, 561".
func (c Calendar) Date(turn int) string {
	date := DateOf(turn)
	return c.Season(date.Season) + ", " + c.Year(date.Year)
}
