package world_test

import (
	"fmt"
	"os"
	"path/filepath"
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

func BenchmarkLoad(b *testing.B) {
	paths := []string{shire, marches}
	if folder := os.Getenv("TRIBAN_SAMPLES"); folder != "" {
		paths = append(paths, filepath.Join(folder, "chaile-full.json.gz"), filepath.Join(folder, "ancient-world.csv"))
	}
	for _, path := range paths {
		b.Run(filepath.Base(path), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				load(b, path, world.ByProvince)
			}
		})
	}
}

func BenchmarkUnmarshal(b *testing.B) {
	for _, areas := range []int{24, 1000} {
		b.Run(fmt.Sprint(areas), func(b *testing.B) {
			stored := store(b, generate(b, 1, areas))
			for b.Loop() {
				if err := new(world.Map).UnmarshalBinary(stored); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(float64(len(stored)), "stored-B")
		})
	}
}

func BenchmarkDraw(b *testing.B) {
	roses := scenario(b, "roses")
	b.ReportAllocs()
	for b.Loop() {
		draw(b, roses)
	}
}

// BenchmarkSheet lays out the largest sheets that have no positions.
func BenchmarkSheet(b *testing.B) {
	names, bordered := "Name\n", "Name,Neighbours\n"
	m := generate(b, 1, world.MaxAreas)
	for _, area := range m.Areas {
		names, bordered = names+area.Name+"\n", bordered+area.Name+","
		for _, next := range area.Neighbours {
			bordered += m.Areas[next].Name + ";"
		}
		bordered += "\n"
	}
	for i, text := range []string{names, bordered} {
		path := filepath.Join(b.TempDir(), "map.csv")
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			b.Fatal(err)
		}
		b.Run([]string{"names", "neighbours"}[i], func(b *testing.B) {
			var laid *world.Map
			for b.Loop() {
				laid = load(b, path, world.ByProvince)
			}
			undrawn, _ := mismatches(laid)
			b.ReportMetric(float64(undrawn), "undrawn")
		})
	}
}
