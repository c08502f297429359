package sample

import (
	"sync"

	"triban/data"
)

// Roses gives the deck and the heirs of 1455. They are shared, and must not be changed.
var Roses = sync.OnceValue(func() *data.Crown {
	roses, err := data.LoadScenario("roses")
	if err != nil {
		panic(err)
	}
	return roses.Crown
})
