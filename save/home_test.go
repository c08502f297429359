package save_test

import (
	"os"
	"path/filepath"
	"reflect"
	"testing"
	"time"

	"triban/save"
)

func useHome(t *testing.T) string {
	t.Helper()
	home := filepath.Join(t.TempDir(), "not", "made")
	t.Setenv("TRIBAN_HOME", home)
	return home
}

func TestFreePathNeverGivesAUsedOne(t *testing.T) {
	home := useHome(t)
	for _, want := range []string{"the-long-war-1-2.triban", "the-long-war-1-2-2.triban", "the-long-war-1-2-3.triban"} {
		path, err := save.FreePath(`The "Long" War: 1/2?`)
		must(t, err)
		if path != filepath.Join(home, want) {
			t.Fatalf("the path is %s, want %s in %s", path, want, home)
		}
		write(t, path, nil)
	}
}

func TestRecentListsTheLastPlayedFirst(t *testing.T) {
	useHome(t)
	named := ruled
	named.Name = `<b>Wolf & "Blake" 東京`
	path, err := save.FreePath(named.Name)
	must(t, err)
	play(t, createAt(t, path, named), 1)
	elsewhere, lost := played(t, 2), played(t, 0)
	broken := write(t, filepath.Join(save.Folder(), "broken.triban"), nil)
	for age, path := range []string{elsewhere, path, broken, lost} {
		must(t, save.Remember(path))
		must(t, os.Chtimes(path, time.Time{}, time.Now().Add(-time.Duration(age)*time.Hour)))
	}
	must(t, os.Remove(lost))

	recent, err := save.Recent()
	must(t, err)
	if len(recent) != 3 {
		t.Fatalf("Recent gives %+v, want three", recent)
	}
	if got := recent[0]; got.Turn != 2 || got.Realm != "" || got.Err != nil {
		t.Errorf("the first is %+v, want the umpire's at turn 2", got)
	}
	if got := recent[1]; got.Name != named.Name || got.Realm == "" || got.Turn != 1 {
		t.Errorf("the second is %+v, want the ruler's at turn 1", got)
	}
	says(t, recent[2].Err, "empty")
}

func TestPreferencesAreKept(t *testing.T) {
	home := useHome(t)
	got, err := save.LoadPreferences()
	if err != nil || !reflect.DeepEqual(got, save.Preferences{}) {
		t.Fatalf("at first they are %+v, %v", got, err)
	}
	want := save.Preferences{HintsSeen: []string{"march"}, Screens: map[string]string{"layer": "trade"}}
	must(t, want.Store())
	if got, err = save.LoadPreferences(); err != nil || !reflect.DeepEqual(got, want) {
		t.Fatalf("they are %+v, %v; want %+v", got, err, want)
	}
	write(t, filepath.Join(home, "preferences.json"), []byte("{"))
	_, err = save.LoadPreferences()
	says(t, err, "preferences.json", "Delete it")
}
