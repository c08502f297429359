package view

import "fmt"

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
