package store

import (
	"encoding/json"
	"runtime"

	quick "github.com/segmentio/encoding/json"
	"golang.org/x/sync/errgroup"
)

// decode reads what encoding/json wrote. That package reads it too slowly for a whole history,
// but has the last word on whatever the quicker one refuses.
func decode[T any](facts []byte, into *T, what string) error {
	if quick.Unmarshal(facts, into) == nil {
		return nil
	}
	*into = *new(T)
	if err := json.Unmarshal(facts, into); err != nil {
		return Damaged("%s cannot be read (%v)", what, err)
	}
	return nil
}

// decodeEach shares many texts out among the cores.
func decodeEach[T any](texts [][]byte, what string) ([]T, error) {
	const batch = 512
	if len(texts) == 0 {
		return nil, nil
	}
	items := make([]T, len(texts))
	var decoders errgroup.Group
	decoders.SetLimit(runtime.GOMAXPROCS(0))
	for first := 0; first < len(texts); first += batch {
		decoders.Go(func() (err error) {
			for i := first; i < min(first+batch, len(texts)) && err == nil; i++ {
				err = decode(texts[i], &items[i], what)
			}
			return err
		})
	}
	if err := decoders.Wait(); err != nil {
		return nil, err
	}
	return items, nil
}
