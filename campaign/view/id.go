package view

import (
	"fmt"
	"strconv"
)

// Ids count from 1, and 0 is none. As text each is a letter and its number.
type (
	// TribanID is "t3". Triban n is area n-1 of the map.
	TribanID int
	// RealmID is "r3".
	RealmID int
	// CharacterID is "c7".
	CharacterID int
	// UnitID is "u17".
	UnitID int
	// BattleID is "b41".
	BattleID int
	// FederationID is "f2".
	FederationID int
	// FactionID is "p2", a party to a crown war.
	FactionID int
	// EventID is a bare number, rising through a campaign.
	EventID int
)

// RuleID names a rule, such as "kingdom.city".
type RuleID string

// String gives "t3".
func (id TribanID) String() string { return "t" + strconv.Itoa(int(id)) }

// MarshalText writes "t3".
func (id TribanID) MarshalText() ([]byte, error) { return []byte(id.String()), nil }

// UnmarshalText reads "t3".
func (id *TribanID) UnmarshalText(text []byte) error { return parseID(id, text, 't', "Triban") }

// String gives "r3".
func (id RealmID) String() string { return "r" + strconv.Itoa(int(id)) }

// MarshalText writes "r3".
func (id RealmID) MarshalText() ([]byte, error) { return []byte(id.String()), nil }

// UnmarshalText reads "r3".
func (id *RealmID) UnmarshalText(text []byte) error { return parseID(id, text, 'r', "realm") }

// String gives "c7".
func (id CharacterID) String() string { return "c" + strconv.Itoa(int(id)) }

// MarshalText writes "c7".
func (id CharacterID) MarshalText() ([]byte, error) { return []byte(id.String()), nil }

// UnmarshalText reads "c7".
func (id *CharacterID) UnmarshalText(text []byte) error { return parseID(id, text, 'c', "character") }

// String gives "u17".
func (id UnitID) String() string { return "u" + strconv.Itoa(int(id)) }

// MarshalText writes "u17".
func (id UnitID) MarshalText() ([]byte, error) { return []byte(id.String()), nil }

// UnmarshalText reads "u17".
func (id *UnitID) UnmarshalText(text []byte) error { return parseID(id, text, 'u', "unit") }

// String gives "b41".
func (id BattleID) String() string { return "b" + strconv.Itoa(int(id)) }

// MarshalText writes "b41".
func (id BattleID) MarshalText() ([]byte, error) { return []byte(id.String()), nil }

// UnmarshalText reads "b41".
func (id *BattleID) UnmarshalText(text []byte) error { return parseID(id, text, 'b', "battle") }

// String gives "f2".
func (id FederationID) String() string { return "f" + strconv.Itoa(int(id)) }

// MarshalText writes "f2".
func (id FederationID) MarshalText() ([]byte, error) { return []byte(id.String()), nil }

// UnmarshalText reads "f2".
func (id *FederationID) UnmarshalText(text []byte) error { return parseID(id, text, 'f', "federation") }

// String gives "p2".
func (id FactionID) String() string { return "p" + strconv.Itoa(int(id)) }

// MarshalText writes "p2".
func (id FactionID) MarshalText() ([]byte, error) { return []byte(id.String()), nil }

// UnmarshalText reads "p2".
func (id *FactionID) UnmarshalText(text []byte) error { return parseID(id, text, 'p', "faction") }

func parseID[ID ~int](id *ID, text []byte, letter byte, noun string) error {
	const lowerCase = 0x20
	if len(text) > 1 && text[0]|lowerCase == letter {
		if n, err := strconv.ParseUint(string(text[1:]), 10, 31); err == nil {
			*id = ID(n)
			return nil
		}
	}
	return fmt.Errorf("%q is not a %s id, which looks like %c3", text, noun, letter)
}
