package campaign_test

import (
	"fmt"
	"log"

	"triban/campaign"
	"triban/campaign/view"
)

// The computer plays the first year, for the player's realm too.
func Example() {
	game, _, err := campaign.New(campaign.Options{Seed: 7, Tribans: 6, Realms: []string{"r1"}})
	if err != nil {
		log.Fatal(err)
	}
	prompt := game.Prompt()
	fmt.Println(prompt.Who, "is asked for", prompt.Kind)

	for game.Turn() < view.TurnsInYear {
		if _, err := game.Apply(view.Action{Option: view.PlayOut}); err != nil {
			log.Fatal(err)
		}
	}
	world := game.View(false)
	fmt.Println(world.Today())
	// Output:
	// r1 is asked for orders
	// spring, year 2
}

func ExampleAttackOdds() {
	odds, err := campaign.AttackOdds(view.Attack{Attacks: 12, Hit: 4, Defence: 4, Nerve: "14/16"})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%.1f damage, and it routs %.0f%% of the time\n", odds.MeanDamage, 100*odds.Rout)
	// Output: 3.0 damage, and it routs 3% of the time
}
