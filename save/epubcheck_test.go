package save_test

import (
	"os"
	"os/exec"
	"strings"
	"testing"

	"triban/save"
	"triban/save/internal/book/booktest"
)

// epubcheck finds the checker. Debian's command is a jar, which not every kernel can run.
func epubcheck(t *testing.T, args ...string) *exec.Cmd {
	if os.Getenv("TRIBAN_FULL") != "1" {
		t.Skip("epubcheck is slow to start: set TRIBAN_FULL=1")
	}
	const jar = "/usr/share/java/epubcheck.jar"
	if _, err := os.Stat(jar); err == nil {
		if java, err := exec.LookPath("java"); err == nil {
			return exec.CommandContext(t.Context(), java, append([]string{"-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-jar", jar}, args...)...)
		}
	}
	command, err := exec.LookPath("epubcheck")
	if err != nil {
		t.Skip("epubcheck is not installed")
	}
	return exec.CommandContext(t.Context(), command, args...)
}

func TestFullEpubcheckFindsNothing(t *testing.T) {
	check := epubcheck(t, "--failonwarnings", "--locale", "en")
	c, _ := booktest.Campaign(t, 6)
	check.Args = append(check.Args, booktest.Export(t, c, "saga.epub", save.ExportOptions{}))
	if said, err := check.CombinedOutput(); err != nil || !strings.Contains(string(said), "No errors or warnings") {
		t.Errorf("epubcheck ended with %v, and said:\n%s", err, said)
	}
}
