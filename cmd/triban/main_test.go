package main

import (
	"encoding/json"
	"fmt"
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"triban": main})
}

// TestScripts runs the program as a process, from the scripts in testdata.
func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "testdata",
		Setup: func(env *testscript.Env) error {
			env.Setenv("TRIBAN_HOME", env.WorkDir+"/home")
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits, "take": take},
	})
}

// exits is `exits STATUS ARG...`: triban must end with that status, say why, and print nothing else.
func exits(ts *testscript.TestScript, _ bool, args []string) {
	err := ts.Exec("triban", args[1:]...)
	if got := fmt.Sprint(err); got != "exit status "+args[0] {
		ts.Fatalf("got %s, want exit status %s", got, args[0])
	}
	if ts.ReadFile("stdout") != "" || !strings.HasPrefix(ts.ReadFile("stderr"), "triban: ") {
		ts.Fatalf("a failure must write to standard error alone")
	}
}

// take is `take VARIABLE KEY...`: all of the last output must be JSON, and the
// variable is set to what the keys lead to in its first value.
func take(ts *testscript.TestScript, _ bool, args []string) {
	var values []any
	for line := range strings.Lines(ts.ReadFile("stdout")) {
		values = append(values, nil)
		ts.Check(json.Unmarshal([]byte(line), &values[len(values)-1]))
	}
	if len(values) == 0 {
		ts.Fatalf("there is no output")
	}
	value := values[0]
	for _, key := range args[1:] {
		if value = inside(value, key); value == nil {
			ts.Fatalf("there is no %s", key)
		}
	}
	ts.Setenv(args[0], fmt.Sprint(value))
}

func inside(value any, key string) any {
	if list, ok := value.([]any); ok {
		if at, err := strconv.Atoi(key); err == nil && at < len(list) {
			return list[at]
		}
	}
	object, _ := value.(map[string]any)
	return object[key]
}

func readFile(t *testing.T, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}
