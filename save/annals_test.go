package save_test

import (
	"errors"
	"path/filepath"
	"testing"

	"github.com/google/go-cmp/cmp"

	"triban/campaign"
	"triban/campaign/view"
	"triban/save"
)

func TestKeptAnnalsTellTheSameHistoryUntilTheCampaignMovesOn(t *testing.T) {
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	c, err := save.Create(filepath.Join(t.TempDir(), "a.triban"), campaign.Options{Seed: 7, Tribans: 6, Realms: []string{"r1"}}, false)
	check(err)
	defer c.Close()
	for range 7 {
		_, err = c.Apply(view.Action{Option: view.PlayOut})
		check(err)
	}
	_, err = c.Rename("t1", "Ur")
	check(err)
	for _, all := range []bool{false, true} {
		want, err := c.Chronicle(view.Telling{}, all)
		check(err)
		kept, err := c.Annals(all)
		check(err)
		got, err := kept.Tell(view.Telling{})
		if check(err); !cmp.Equal(want, got) {
			t.Error(cmp.Diff(want, got))
		}
	}
	kept, err := c.Annals(false)
	check(err)
	check(c.Rewind(3))
	if _, err = kept.Recap(); !errors.Is(err, save.ErrMovedOn) {
		t.Errorf("after a rewind the annals gave %v", err)
	}
}
