//go:build unix

package main

import (
	"bytes"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/creack/pty"

	"triban/campaign/view"
	"triban/save"
)

var keptLong = flag.String("long", "", "the `file` in which BenchmarkLongCampaign keeps its campaign for the next run")

// BenchmarkLongCampaign plays the default world for 1,000 years, and times what a player then does with the real program.
func BenchmarkLongCampaign(b *testing.B) {
	b.Setenv("TRIBAN_HOME", b.TempDir())
	path := longCampaign(b)
	b.Run("play", func(b *testing.B) { benchmarkPlay(b, path) })
	for _, line := range []string{
		"status", "prompt", "recap", "log --from 2990", "log --news", "page r1", "search famine",
		"export -o last-years.html --from-year 990 --force", "export -o whole.html --force",
	} {
		b.Run(line, func(b *testing.B) { benchmarkCommands(b, path, line) })
	}
	for _, lines := range [][]string{{"note Remember"}, {"note Remember --on r1"}, {"run --turns 1", "undo"}, {"rewind --to 1500", "branch 1"}} {
		b.Run(strings.Join(lines, ", "), func(b *testing.B) { benchmarkCommands(b, copyOf(b, path), lines...) })
	}
	// This comes last, since a command's peak memory is never reported as less than that of the process that started it.
	b.Run("turn", func(b *testing.B) { benchmarkAgeing(b, path) })
}

// longCampaign stops one turn short, where the snapshot needs the most others to unpack it.
func longCampaign(b *testing.B) string {
	path := filepath.Join(b.TempDir(), "long.triban")
	if *keptLong != "" {
		path = *keptLong
	}
	if _, err := os.Stat(path); err != nil {
		runOn(b, path, "new --seed 1 --umpire")
		runOn(b, path, "run --turns 2999")
	}
	return path
}

// runOn runs a command line, with the campaign after its first word, and gives its peak memory in bytes.
func runOn(b *testing.B, path, line string) float64 {
	words := strings.Fields(line)
	command := exec.Command("triban", append([]string{words[0], path}, words[1:]...)...)
	var complaint bytes.Buffer
	command.Dir, command.Stderr = os.Getenv("TRIBAN_HOME"), &complaint
	if err := command.Run(); err != nil {
		b.Fatalf("%s: %v\n%s", line, err, &complaint)
	}
	peak := float64(command.ProcessState.SysUsage().(*syscall.Rusage).Maxrss)
	if runtime.GOOS == "darwin" {
		return peak
	}
	return peak * 1024
}

func benchmarkCommands(b *testing.B, path string, lines ...string) {
	var peak float64
	for b.Loop() {
		for _, line := range lines {
			peak = max(peak, runOn(b, path, line))
		}
	}
	b.ReportMetric(b.Elapsed().Seconds()/float64(b.N), "s")
	b.ReportMetric(peak/1e6, "peak-MB")
}

func copyOf(b *testing.B, path string) string {
	duplicate := filepath.Join(b.TempDir(), "copy.triban")
	if said, err := exec.Command("cp", path, duplicate).CombinedOutput(); err != nil {
		b.Fatalf("%v: %s", err, said)
	}
	syscall.Sync() // or the first commit would pay for the copying
	return duplicate
}

// benchmarkPlay starts the screens on a terminal. It times the frame that shows where things stand, and the end of the reading of history behind it.
func benchmarkPlay(b *testing.B, path string) {
	b.Setenv("TERM", "xterm-256color")
	b.Setenv("TRIBAN_THEME", "dark")
	var shown time.Duration
	for b.Loop() {
		command, start := exec.Command("triban", "play", path), time.Now()
		terminal, err := pty.StartWithSize(command, &pty.Winsize{Cols: 160, Rows: 50})
		if err != nil {
			b.Fatal(err)
		}
		giveUp := time.AfterFunc(time.Minute, func() { _ = command.Process.Kill() })
		seen := await(b, terminal, nil, recapShown)
		shown += time.Since(start)
		await(b, terminal, seen, historyRead)
		giveUp.Stop()
		_, _, _ = command.Process.Kill(), command.Wait(), terminal.Close()
	}
	b.ReportMetric(shown.Seconds()/float64(b.N), "s-to-recap")
	b.ReportMetric(b.Elapsed().Seconds()/float64(b.N), "s-to-history")
}

// The first is a recap's last section. Its title has the date only when history has been read.
var recapShown, historyRead = regexp.MustCompile(`The greatest realms`), regexp.MustCompile(`Where things stand[^\n]*, year \d`)

// await adds to what has been seen on a terminal, until that has some words.
func await(b *testing.B, terminal *os.File, seen []byte, words *regexp.Regexp) []byte {
	for chunk := make([]byte, 1<<16); !words.Match(seen); {
		n, err := terminal.Read(chunk)
		if seen = append(seen, chunk[:n]...); err != nil {
			b.Fatalf("%q was never shown: %v\n%s", words, err, seen)
		}
	}
	return seen
}

// benchmarkAgeing commits the 50 years around year 100 and the 50 after year 1,000, a turn of each at a time.
func benchmarkAgeing(b *testing.B, long string) {
	const turns = 50 * view.TurnsInYear
	young := filepath.Join(b.TempDir(), "young.triban")
	runOn(b, young, "new --seed 1 --umpire")
	runOn(b, young, "run --years 75")
	var spent [2]time.Duration
	var battles [2]int
	for b.Loop() {
		ages := [2]*save.Campaign{underWay(b, copyOf(b, young)), underWay(b, copyOf(b, long))}
		for turn := range 2 * turns {
			start := time.Now()
			battles[turn%2] += len(playTurn(b, ages[turn%2]).Battles)
			spent[turn%2] += time.Since(start)
		}
	}
	for i, year := range []string{"100", "1000"} {
		b.ReportMetric(spent[i].Seconds()*1000/float64(turns*b.N), "ms/turn-in-"+year)
		b.ReportMetric(float64(battles[i])/float64(turns*b.N), "battles/turn-in-"+year)
	}
	b.ReportMetric(float64(spent[1])/float64(spent[0]), "times")
}

// underWay opens a campaign and plays a turn, before which a long file is searched for damage.
func underWay(b *testing.B, path string) *save.Campaign {
	c, err := save.Open(path)
	if err != nil {
		b.Fatal(err)
	}
	b.Cleanup(func() { c.Close() })
	playTurn(b, c)
	return c
}

func playTurn(b *testing.B, c *save.Campaign) view.Change {
	change, err := c.Apply(view.Action{Option: view.PlayOut})
	if err != nil {
		b.Fatal(err)
	}
	return change
}
