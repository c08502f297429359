//go:build unix

package main

import (
	"bytes"
	"database/sql"
	"encoding/json"
	"fmt"
	"image"
	"image/png"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/creack/pty"
)

var full = os.Getenv("TRIBAN_FULL") == "1"

// An errand is some work that the program is killed at.
type errand struct {
	name string
	// kills is its share of the 200.
	kills int
	// setUp follows the making of a campaign, and work is the command that is killed. With keys, that runs in a terminal.
	setUp []string
	work  string
	keys  []string
	// playsTurns is true of work that `run` could finish. Any other is done again if it was lost.
	playsTurns bool
	// turns are played to reach the end: more than the work plays, or after it.
	turns int
}

var errands = []errand{
	{name: "run", kills: 100, work: "run a.triban --turns 16", playsTurns: true, turns: 17},
	{name: "do", kills: 20, setUp: []string{"run a.triban --turns 2"}, work: "do a.triban play-out", playsTurns: true, turns: 2},
	{name: "note", kills: 20, work: "note a.triban Tonight --photo photo.png", turns: 1},
	{name: "rewind", kills: 20, setUp: []string{"run a.triban --turns 4"}, work: "rewind a.triban --to 2", turns: 3},
	{name: "result", kills: 20, setUp: []string{"run a.triban --until battle", "battle brief a.triban -o form.toml"}, work: "battle result a.triban form.toml", turns: 2},
	{name: "screens", kills: 20, work: "play a.triban", keys: slices.Repeat([]string{"n"}, 6), playsTurns: true, turns: 7},
}

// A standing is how far a campaign has got.
type standing struct {
	Turn   int
	Digest string
	// Rows counts those of each table that an errand adds to.
	Rows string
}

func (f folder) standing() (s standing) {
	f.Helper()
	f.must(json.Unmarshal([]byte(f.triban("status a.triban --json")), &s))
	db, err := sql.Open("sqlite", f.file("a.triban"))
	f.must(err)
	defer db.Close()
	f.must(db.QueryRow(`SELECT (SELECT count(*) FROM history) || ' events, ' || (SELECT count(*) FROM branches) || ' branches, ' ||
		(SELECT count(*) FROM notes) || ' notes, ' || (SELECT total(length(image)) FROM photos) || ' bytes of photos'`).Scan(&s.Rows))
	return s
}

// prepare gives the folder in which an errand begins.
func (e errand) prepare(t *testing.T) folder {
	f := folder{t, t.TempDir()}
	f.triban("new a.triban --seed 7 --tribans 6 --umpire")
	for _, line := range e.setUp {
		f.triban(line)
	}
	if strings.Contains(e.work, "photo.png") {
		// It is larger than SQLite's cache, so part of it reaches the file long before the commit.
		var photo bytes.Buffer
		f.must((&png.Encoder{CompressionLevel: png.NoCompression}).Encode(&photo, image.NewGray(image.Rect(0, 0, 2000, 2000))))
		f.must(os.WriteFile(f.file("photo.png"), photo.Bytes(), 0o666))
	}
	return f
}

// A victim is the program at work.
type victim struct {
	folder
	process *os.Process
	ended   chan struct{}
}

func (e errand) begin(f folder) victim {
	command := f.command(e.work)
	v := victim{folder: f, ended: make(chan struct{})}
	if e.keys == nil {
		f.must(command.Start())
	} else {
		terminal, err := pty.StartWithSize(command, &pty.Winsize{Rows: 24, Cols: 80})
		f.must(err)
		go v.press(terminal, e.keys)
	}
	v.process = command.Process
	go func() {
		_ = command.Wait() // it is meant to die
		close(v.ended)
	}()
	return v
}

// press begins once the screen has been drawn, and quits after the last key.
func (v victim) press(terminal *os.File, keys []string) {
	defer terminal.Close()
	_, _ = io.CopyN(io.Discard, terminal, 1000) // a dead program shows in its campaign
	go func() { _, _ = io.Copy(io.Discard, terminal) }()
	for _, key := range append(slices.Clone(keys), "\x03") {
		time.Sleep(80 * time.Millisecond)
		_, _ = terminal.WriteString(key)
	}
	<-v.ended
}

// await reports whether a file appears before the program ends.
func (v victim) await(name string) bool {
	for !v.has(name) {
		select {
		case <-v.ended:
			return false
		default:
			time.Sleep(20 * time.Microsecond)
		}
	}
	return true
}

// kill strikes at a random moment of the work or, if aimed, in the next commit after it. The lock that is left shows that
// the program had the campaign open, and the journal that it was writing.
func (v victim) kill(work time.Duration, aimed bool) (atWork, writing bool) {
	if v.await("a.triban-lock") {
		time.Sleep(rand.N(work))
		if aimed && v.await("a.triban-journal") {
			time.Sleep(rand.N(500 * time.Microsecond))
		}
	}
	_ = v.process.Kill() // it may have ended
	<-v.ended
	return v.has("a.triban-lock"), v.has("a.triban-journal")
}

// unkilled gives the time for which the work has the campaign open, and every standing that is whole, in order.
func (e errand) unkilled(start folder) (work time.Duration, whole []standing) {
	done := e.begin(start.copy())
	done.await("a.triban-lock")
	began := time.Now()
	<-done.ended
	work, whole = time.Since(began), []standing{start.standing()}
	if done.standing() == whole[0] {
		start.Fatal("the work changes nothing")
	}
	f := start.copy()
	if !e.playsTurns {
		f, whole = done.folder, append(whole, done.standing())
	}
	for last := whole[len(whole)-1].Turn + e.turns; whole[len(whole)-1].Turn < last; whole = append(whole, f.standing()) {
		f.triban("run a.triban --turns 1")
	}
	return work, whole
}

// survive wants a killed campaign to be sound, to stand at a whole action, and to play on to the same end.
func (e errand) survive(f folder, whole []standing) {
	f.triban("check a.triban")
	found, end := f.standing(), whole[len(whole)-1]
	if !slices.Contains(whole, found) {
		f.Fatalf("it stands at %+v, which is none of %+v", found, whole)
	}
	if !e.playsTurns && found == whole[0] {
		f.triban(e.work)
		found = f.standing()
	}
	f.triban(fmt.Sprint("run a.triban --turns ", end.Turn-found.Turn))
	if found = f.standing(); found != end || f.has("a.triban-lock") || f.has("a.triban-journal") {
		f.Fatalf("it plays on to %+v and not to %+v, or leaves a file behind", found, end)
	}
}

// suffer goes on until the errand has had its kills. One that comes after the work is checked, but does not count.
func (e errand) suffer(t *testing.T) {
	start := e.prepare(t)
	work, whole := e.unkilled(start)
	var tries, landed, inCommit int
	for ; landed < e.kills; tries++ {
		if tries > 20*e.kills {
			t.Fatalf("only %d of %d kills came in time", landed, tries)
		}
		v := e.begin(start.copy())
		atWork, writing := v.kill(work, landed%2 == 1)
		e.survive(v.folder, whole)
		v.must(os.RemoveAll(v.path))
		if !atWork {
			work = work*9/10 + 1
			continue
		}
		if landed++; writing {
			inCommit++
		}
	}
	t.Logf("%d kills in mid-work, %d of them in a commit; %d more came too late", landed, inCommit, tries-landed)
	if full && inCommit == 0 {
		t.Error("no kill came in a commit")
	}
}

func TestFullKillingTheProgramLosesNothing(t *testing.T) {
	chosen := []errand{{name: "run", kills: 2, work: "run a.triban --turns 1", playsTurns: true, turns: 2}}
	if full {
		chosen = errands
		built := t.TempDir()
		if out, err := exec.Command("go", "build", "-o", filepath.Join(built, "triban")).CombinedOutput(); err != nil {
			t.Fatalf("%v\n%s", err, out)
		}
		t.Setenv("PATH", built+":"+os.Getenv("PATH"))
	}
	for _, e := range chosen {
		t.Run(e.name, e.suffer)
	}
}
