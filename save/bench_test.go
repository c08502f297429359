package save_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"testing"
	"time"

	"triban/campaign"
	"triban/campaign/view"
	"triban/save"
)

const (
	century  = 100 * view.TurnsInYear
	megabyte = 1e6
)

var defaultWorld = campaign.Options{Seed: 1, Umpire: true}

// BenchmarkCentury plays the default world with every battle fought and every turn committed.
func BenchmarkCentury(b *testing.B) {
	var c *save.Campaign
	for b.Loop() {
		c = create(b, defaultWorld)
		play(b, c, century)
		must(b, c.Close())
	}
	each := b.Elapsed() / time.Duration(b.N)
	b.ReportMetric(each.Seconds(), "s/century")
	b.ReportMetric(float64(each)/float64(bareCommits(b, century)), "x-300-commits")
	reportFile(b, c.Path())
	reportPeakMemory(b)
}

// BenchmarkExport writes a century of the default world.
func BenchmarkExport(b *testing.B) {
	c := create(b, defaultWorld)
	play(b, c, century)
	for _, name := range []string{"century.html", "century.epub", "century.md"} {
		b.Run(name, func(b *testing.B) {
			path := filepath.Join(b.TempDir(), name)
			for b.Loop() {
				must(b, export(c, path, save.ExportOptions{Force: true}))
			}
			reportFile(b, path)
			reportPeakMemory(b)
		})
	}
}

func bareCommits(b *testing.B, commits int) time.Duration {
	db := database(b, filepath.Join(b.TempDir(), "bare"))
	execute(b, db, "PRAGMA synchronous = FULL; CREATE TABLE turns (n)")
	start := time.Now()
	for range commits {
		execute(b, db, "INSERT INTO turns VALUES (1)")
	}
	return time.Since(start)
}

func reportFile(b *testing.B, path string) {
	info, err := os.Stat(path)
	must(b, err)
	b.ReportMetric(float64(info.Size())/megabyte, "file-MB")
}

// reportPeakMemory gives the process's peak resident size, where the system tells it.
func reportPeakMemory(b *testing.B) {
	status, _ := os.ReadFile("/proc/self/status")
	if peak := regexp.MustCompile(`VmHWM:\s*(\d+) kB`).FindSubmatch(status); peak != nil {
		kilobytes, err := strconv.Atoi(string(peak[1]))
		must(b, err)
		b.ReportMetric(float64(kilobytes<<10)/megabyte, "peak-MB")
	}
}

// BenchmarkTurnsBySize commits the first 30 years of a world of 240 Tribans, and of ten worlds of 24.
func BenchmarkTurnsBySize(b *testing.B) {
	const turns, smallWorlds = 30 * view.TurnsInYear, 10
	var small, large time.Duration
	for b.Loop() {
		for seed := range uint64(smallWorlds) {
			small += timePlay(b, campaign.Options{Seed: seed + 1, Tribans: 24, Umpire: true}, turns) / smallWorlds
		}
		large += timePlay(b, campaign.Options{Seed: 1, Tribans: 240, Umpire: true}, turns)
	}
	b.ReportMetric(small.Seconds()*1000/float64(turns*b.N), "ms/turn-of-24")
	b.ReportMetric(large.Seconds()*1000/float64(turns*b.N), "ms/turn-of-240")
	b.ReportMetric(float64(large)/float64(small), "times")
}

func timePlay(b *testing.B, o campaign.Options, turns int) time.Duration {
	c := create(b, o)
	defer c.Close()
	start := time.Now()
	play(b, c, turns)
	return time.Since(start)
}
