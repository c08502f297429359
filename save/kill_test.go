package save_test

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"triban/save"
)

const victimVariable = "TRIBAN_TEST_VICTIM"

func TestMain(m *testing.M) {
	if path := os.Getenv(victimVariable); path != "" {
		fmt.Println(playUntilKilled(path))
		os.Exit(1)
	}
	os.Exit(m.Run())
}

func playUntilKilled(path string) error {
	c, err := save.Open(path)
	for turns := 0; err == nil && turns < 300; turns++ {
		if _, err = c.Apply(playOut); err == nil {
			fmt.Println("saved")
		}
	}
	return err
}

// killAfter lets another process save a turn, and kills it a little later.
func killAfter(t *testing.T, path string, delay time.Duration) {
	t.Helper()
	victim := exec.Command(os.Args[0])
	victim.Env = append(os.Environ(), victimVariable+"="+path)
	out, err := victim.StdoutPipe()
	must(t, err)
	must(t, victim.Start())
	line, _ := bufio.NewReader(out).ReadString('\n')
	time.Sleep(delay)
	_ = victim.Process.Kill()
	_ = victim.Wait()
	if line != "saved\n" {
		t.Fatalf("the player said %q", line)
	}
}

func TestKillingThePlayerLosesNoWholeAction(t *testing.T) {
	const kills = 10
	path := played(t, 0)
	for i := range kills {
		killAfter(t, path, time.Duration(i)*900*time.Microsecond)
	}
	must(t, save.Check(path))
	c := open(t, path)
	play(t, c, 1)
	got := now(t, c)
	if got.Turn <= kills {
		t.Errorf("only %d turns are left, of at least %d that were saved", got.Turn, kills+1)
	}
	same(t, now(t, open(t, played(t, got.Turn))), got)
	must(t, c.Close())
	holdsOnly(t, filepath.Dir(path), filepath.Base(path))
}
