package save_test

import (
	"errors"
	"reflect"
	"testing"

	"github.com/google/go-cmp/cmp"

	"triban/campaign/view"
	"triban/save"
)

func TestKeptAnnalsTellTheSameHistoryUntilTheCampaignMovesOn(t *testing.T) {
	c := create(t, ruled)
	play(t, c, 7)
	_, err := c.Rename("t1", "Ur")
	must(t, err)
	for _, all := range []bool{false, true} {
		want, err := c.Chronicle(view.Telling{}, all)
		must(t, err)
		kept, err := c.AnnalsBy(3*ruled.Tribans, all)
		must(t, err)
		got, err := kept.Tell(view.Telling{})
		if must(t, err); !cmp.Equal(want, got) {
			t.Error(cmp.Diff(want, got))
		}
	}
	kept, err := c.Annals(false)
	must(t, err)
	must(t, c.Rewind(3))
	if _, err = kept.Recap(); !errors.Is(err, save.ErrMovedOn) {
		t.Errorf("after a rewind the annals gave %v", err)
	}
}

func TestNothingThatIsRememberedOutlivesAChange(t *testing.T) {
	c := create(t, small)
	watcher, err := save.OpenToRead(c.Path())
	must(t, err)
	defer watcher.Close()
	reading := func(c *save.Campaign) []any {
		chronicle, err := c.Chronicle(view.Telling{}, false)
		must(t, err)
		subjects, err := c.Subjects("")
		must(t, err)
		return []any{chronicle, subjects, now(t, c)}
	}
	for i, change := range []func() error{
		func() error { play(t, c, 3); return nil },
		func() error { _, err := c.Rename("t1", "Ur"); return err },
		func() error { _, err := c.Undo(); return err },
		func() error { return c.Rewind(0) },
		func() error { return c.Switch(1) },
		func() error { reading(c)[0].(view.Chronicle).Opening[0].Text = "spoilt"; return nil },
	} {
		must(t, change())
		fresh, err := save.OpenToRead(c.Path())
		must(t, err)
		if want := reading(fresh); !reflect.DeepEqual(reading(c), want) || !reflect.DeepEqual(reading(watcher), want) {
			t.Errorf("after change %d the history is not that in the file", i)
		}
		must(t, fresh.Close())
	}
}
