package save_test

import (
	"flag"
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

var (
	defaultWorld = campaign.Options{Seed: 1, Umpire: true}
	longYears    = flag.Int("years", 300, "the length of BenchmarkOpenLong's campaign")
)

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

// BenchmarkOpenLong opens a long campaign at the turn whose snapshot needs the most others to unpack.
func BenchmarkOpenLong(b *testing.B) {
	c := create(b, defaultWorld)
	play(b, c, *longYears*view.TurnsInYear-1)
	must(b, c.Close())
	for b.Loop() {
		opened, err := save.Open(c.Path())
		must(b, err)
		must(b, opened.Close())
	}
	reportFile(b, c.Path())
}
