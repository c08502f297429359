package data

import (
	"bytes"
	"embed"
	"sync"

	"github.com/pelletier/go-toml/v2"
)

// peopleKeys are those of the built-in peoples, each of which has a file in peoples and in armies.
var peopleKeys = []string{"dale", "steppe", "highland", "forest", "coast", "desert"}

// decodeBuiltIn panics, as a fault in a built-in file is a fault in the build.
func decodeBuiltIn(name string, text []byte, into any) {
	if err := toml.NewDecoder(bytes.NewReader(text)).DisallowUnknownFields().Decode(into); err != nil {
		panic("data: " + name + ": " + err.Error())
	}
}

// builtIn decodes an embedded file when it is first wanted.
func builtIn[T any](name string, text []byte) func() T {
	return sync.OnceValue(func() (value T) {
		decodeBuiltIn(name, text, &value)
		return value
	})
}

// ofEachPeople decodes the file that each built-in people has in a folder.
func ofEachPeople[T any](files embed.FS, folder string) func() []T {
	return sync.OnceValue(func() []T {
		all := make([]T, len(peopleKeys))
		for i, key := range peopleKeys {
			name := folder + "/" + key + ".toml"
			text, err := files.ReadFile(name)
			if err != nil {
				panic(err)
			}
			decodeBuiltIn(name, text, &all[i])
		}
		return all
	})
}
