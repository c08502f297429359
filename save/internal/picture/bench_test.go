package picture

import (
	"fmt"
	"io"
	"testing"
)

// BenchmarkMap traces a map and puts out one turn of it.
func BenchmarkMap(b *testing.B) {
	for _, size := range []int{24, 1000} {
		m := generated(b, 1, size)
		f := divided(m, 1, 3)
		b.Run(fmt.Sprint("svg/", size), func(b *testing.B) {
			for b.Loop() {
				b.ReportMetric(float64(len(atlasOf(m).Map(f).SVG()))/1000, "kB")
			}
		})
		b.Run(fmt.Sprint("png/", size), func(b *testing.B) {
			for b.Loop() {
				must(b, atlasOf(m).Map(f).PNG(io.Discard, 0))
			}
		})
	}
}
