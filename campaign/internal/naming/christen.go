package naming

import (
	"encoding"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"triban/campaign/internal/state"
	"triban/campaign/view"
	"triban/data"
)

const longestName = 200

func refuse(format string, args ...any) error { return view.Refusal(fmt.Sprintf(format, args...)) }

// Check refuses what cannot be a name.
func Check(name string) error {
	switch {
	case strings.TrimSpace(name) == "":
		return refuse("A name cannot be empty.")
	case utf8.RuneCountInString(name) > longestName:
		return refuse("A name may have at most %d characters.", longestName)
	case !utf8.ValidString(name) || strings.ContainsFunc(name, unicode.IsControl):
		return refuse("The name %q holds a control character. Use only text, on one line.", name)
	}
	return nil
}

// Christen gives the rename that calls something by a new name, or refuses. What is an id, or a living name
// that nothing else has. History must be as it was recorded.
func Christen(s *state.State, h History, what, name string) (view.Rename, error) {
	known := &register{State: s, history: h}
	rename := view.Rename{ID: view.Ref(strings.ToLower(strings.TrimSpace(what))), Name: strings.TrimSpace(name)}
	if err := Check(rename.Name); err != nil {
		return rename, err
	}
	was, found, err := known.identity(rename.ID)
	if err == nil && !found {
		if rename.ID, err = known.byName(what); err == nil {
			was, _, err = known.identity(rename.ID)
		}
	}
	if rename.Was = was; err != nil {
		return rename, err
	}
	if other := namesake(s, rename); other != nil {
		return rename, refuse("%v is already called %s. Choose another name, or rename that one first.", other, rename.Name)
	}
	return rename, nil
}

// namesake is another Triban that has a Triban's new name, or another realm that has a realm's, or nil.
func namesake(s *state.State, rename view.Rename) fmt.Stringer {
	triban, realm := idOf[view.TribanID](rename.ID), idOf[view.RealmID](rename.ID)
	for i := range s.Tribans {
		if other := s.Tribans[i].ID; triban != 0 && other != triban && strings.EqualFold(s.TribanName(other), rename.Name) {
			return other
		}
	}
	for _, other := range s.Realms {
		if s.Stands(realm) && other.ID != realm && strings.EqualFold(other.Name, rename.Name) {
			return other.ID
		}
	}
	return nil
}

// A register tells what bears an id.
type register struct {
	*state.State
	history History
	entries map[view.Ref]string
}

// identity gives words that tell the bearer of an id from another that might bear it after a rewind.
func (r *register) identity(id view.Ref) (was string, found bool, err error) {
	number, _ := strconv.Atoi(strings.TrimPrefix(string(id), "w"))
	switch triban, unit, battle := idOf[view.TribanID](id), idOf[view.UnitID](id), idOf[view.BattleID](id); {
	case id == view.WholeCampaign:
		return "", true, nil
	case triban != 0 && ref(triban) == id && int(triban) <= len(r.Tribans):
		return r.TribanName(triban), true, nil
	case unit != 0:
		for u := range r.EachUnit() {
			if u.ID == unit {
				return r.Profile(*u).Name, true, nil
			}
		}
		return "", false, nil
	case battle != 0 && ref(battle) == id:
		record, found, err := r.history.Battle(battle)
		return fmt.Sprint(record.Turn, " ", record.Triban), found, err
	case id == warOf(view.EventID(number)):
		e, found, err := r.history.Event(view.EventID(number))
		return fmt.Sprint(e.Turn, " ", e.Realm, " ", e.Other), found && slices.Contains(warRules, e.Rule), err
	}
	if r.entries == nil {
		entries, err := r.history.Entries()
		if r.entries = map[view.Ref]string{}; err != nil {
			return "", false, err
		}
		for _, entry := range slices.Backward(entries) {
			r.entries[view.Ref(entry.ID)] = entry.Name
		}
	}
	was, found = r.entries[id]
	return was, found, nil
}

// warRules are those of the events that begin a war.
var warRules = []view.RuleID{"diplomacy.war", "diplomacy.feud", "crown.dispute"}

// byName finds a Triban, or else a realm, character or unit of the living world.
func (r *register) byName(name string) (view.Ref, error) {
	var all []string
	var found []view.Ref
	try := func(id fmt.Stringer, called string) {
		if all = append(all, called); strings.EqualFold(called, strings.TrimSpace(name)) {
			found = append(found, ref(id))
		}
	}
	for i := range r.Tribans {
		try(r.Tribans[i].ID, r.TribanName(r.Tribans[i].ID))
	}
	if len(found) == 1 {
		return found[0], nil
	}
	for _, realm := range r.Realms {
		try(realm.ID, realm.Name)
		for _, c := range realm.Characters {
			try(c.ID, c.Name)
		}
	}
	for u := range r.EachUnit() {
		try(u.ID, r.UnitName(*u))
	}
	likely, near := data.Likely(name, all)
	switch {
	case len(found) == 1:
		return found[0], nil
	case len(found) > 1:
		return "", refuse("%d things are called %s. Give the id of one: %s.", len(found), name, strings.Trim(fmt.Sprint(found), "[]"))
	case near && !strings.ContainsAny(name, "0123456789"):
		return "", refuse("Nothing is called %q. Did you mean %s?", name, likely)
	}
	return "", refuse("Nothing has the id or name %q. Give one such as t3, r3, c7 or u17, as the status shows them.", name)
}

func ref(id fmt.Stringer) view.Ref { return view.Ref(id.String()) }

func warOf(began view.EventID) view.Ref { return view.Ref("w" + strconv.Itoa(int(began))) }

// idOf gives 0 for a ref of another kind.
func idOf[ID any, Text interface {
	*ID
	encoding.TextUnmarshaler
}](ref view.Ref) (id ID) {
	_ = Text(&id).UnmarshalText([]byte(ref))
	return id
}
