package world_test

import (
	"fmt"
	"testing"

	"triban/data"
	"triban/world"
)

func BenchmarkGenerate(b *testing.B) {
	for _, areas := range []int{24, 200, 1000} {
		b.Run(fmt.Sprint(areas), func(b *testing.B) {
			b.ReportAllocs()
			for seed := uint64(0); b.Loop(); seed++ {
				if _, err := world.Generate(seed, areas, data.Peoples()); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
