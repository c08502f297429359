//go:build race && unix

package main

import (
	"io"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/creack/pty"
)

// These run the program as it is built for the test, so a race ends it with the detector's report.

func TestRaceInTheCommands(t *testing.T) {
	f := folder{t, t.TempDir()}
	for _, line := range []string{
		"new a.triban --seed 7 --umpire",
		"run a.triban --turns 16",
		"note a.triban Tonight",
		"export a.triban -o a.html",
		"export a.triban -o a.epub",
		"export a.triban -o a.md",
		"export a.triban -o a.gif",
		"export a.triban -o a.json",
		"page a.triban",
		"check a.triban",
		"run a.triban --until battle",
		"battle brief a.triban",
		"new roses.triban --seed 1 --scenario roses --umpire",
		"run roses.triban --turns 6",
		"export roses.triban -o roses.html",
		"simulate --seeds 3 --years 3 --tribans 12",
	} {
		f.triban(line)
	}
	for _, battle := range []string{"hedge", "towton", "raid"} {
		folder{t, "../../docs/battles"}.triban("fight " + battle + ".toml --repeat 6")
	}
}

// The screens' own tests do their slow work in turn. Here it runs beside the keys, as it does for a player.
func TestRaceOnTheScreens(t *testing.T) {
	for name, seat := range map[string]string{"ruler": "", "umpire": "--umpire", "roses": "--scenario roses"} {
		t.Run(name, func(t *testing.T) {
			f := folder{t, t.TempDir()}
			f.triban("new a.triban --seed 7 " + seat)
			f.triban("run a.triban --turns 3")
			f.triban("run a.triban --until battle")
			f.mash(400)
			f.triban("check a.triban")
		})
	}
}

// mash presses keys that start slow work, and others while it goes on. None writes a file or opens an editor.
func (f folder) mash(keys int) {
	command, report := f.command("play a.triban"), new(strings.Builder)
	command.Stderr = report
	terminal, err := pty.StartWithSize(command, &pty.Winsize{Rows: 30, Cols: 100})
	f.must(err)
	defer terminal.Close()
	_, err = io.CopyN(io.Discard, terminal, 1000)
	f.must(err)
	go func() { _, _ = io.Copy(io.Discard, terminal) }()
	choices, dice := append(strings.Split("nnnggaceybWPIr", ""), "\r", "\r", "\x1b", "\x1b[B", "\x1b[C"), rand.New(rand.NewPCG(1, 1))
	for range keys {
		time.Sleep(time.Duration(dice.IntN(120)) * time.Millisecond)
		_, _ = terminal.WriteString(choices[dice.IntN(len(choices))]) // Wait tells of a death
	}
	time.Sleep(time.Second)
	_, _ = terminal.WriteString("\x03")
	defer time.AfterFunc(2*time.Minute, func() { _ = command.Process.Kill() }).Stop()
	if err := command.Wait(); err != nil {
		f.Fatalf("%v\n%s", err, report)
	}
}
