package save_test

import (
	"fmt"
	"os"
	"path/filepath"

	"triban/campaign"
	"triban/campaign/view"
	"triban/save"
)

// A campaign is played for two turns, taken back one, and written up.
func Example() {
	check := func(err error) {
		if err != nil {
			panic(err)
		}
	}
	folder, err := os.MkdirTemp("", "triban")
	check(err)
	defer os.RemoveAll(folder)

	c, err := save.Create(filepath.Join(folder, "saga.triban"), campaign.Options{Seed: 7, Tribans: 6, Umpire: true}, false)
	check(err)
	defer c.Close()
	for range 2 {
		_, err := c.Apply(view.Action{Option: view.PlayOut})
		check(err)
	}
	check(c.Rewind(1))
	check(c.Read(func(g *campaign.Game, _ campaign.History) error {
		fmt.Println("after turn", g.Turn())
		return nil
	}))

	done, err := c.Export(filepath.Join(folder, "saga.html"), save.ExportOptions{})
	check(err)
	fmt.Println("wrote", filepath.Base(done.Path))
	// Output:
	// after turn 1
	// wrote saga.html
}
