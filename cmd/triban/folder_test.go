package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// A folder is where the program is run.
type folder struct {
	*testing.T
	path string
}

func (f folder) must(err error) {
	f.Helper()
	if err != nil {
		f.Fatal(err)
	}
}

func (f folder) file(name string) string { return filepath.Join(f.path, name) }

func (f folder) has(name string) bool {
	_, err := os.Stat(f.file(name))
	return err == nil
}

func (f folder) copy() folder {
	twin := folder{f.T, f.TempDir()}
	f.must(os.CopyFS(twin.path, os.DirFS(f.path)))
	return twin
}

func (f folder) command(line string) *exec.Cmd {
	command := exec.Command("triban", strings.Fields(line)...)
	command.Dir, command.Env = f.path, append(os.Environ(), "TRIBAN_HOME="+f.file("home"), "TRIBAN_THEME=dark", "TERM=xterm-256color")
	return command
}

func (f folder) triban(line string) string {
	f.Helper()
	command, complaint := f.command(line), new(strings.Builder)
	command.Stderr = complaint
	out, err := command.Output()
	if err != nil {
		f.Fatalf("triban %s: %v\n%s", line, err, complaint)
	}
	return string(out)
}
