package tui

import (
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"triban/campaign"
	"triban/tui/internal/canvas"
)

func TestTheScreensKeepAScenariosCalendarAndWords(t *testing.T) {
	const text = `tribans = 6
player = "Kent"
calendar.first_year = 550
words = { triban = "shire", kingdom = "earldom", trade_card = ["penny", "pence"] }
realm = [{ name = "Kent", tribans = ["t1", "t2", "t3"] }]
rules.diplomacy.feuds = false`
	scenario := filepath.Join(t.TempDir(), "kent.toml")
	must(t, os.WriteFile(scenario, []byte(text), 0o666))
	p := sitAt(t, create(t, campaign.Options{Seed: 1, Scenario: scenario}, 1), canvas.TrueColour, 130, 44)
	p.carryOn()
	p.Sees("Earldom of Kent", "Summer, 550", "pence")
	ours := regexp.MustCompile(`.{0,30}\b(Tribans?|[Kk]ingdoms?|cards?|[Yy]ear \d)\b.{0,30}`)
	for _, key := range []string{"", "r", "k", "d", "t", "b", "c", "L", "?", "enter"} {
		if key != "" {
			p.Press(key)
		}
		if left := ours.FindAllString(p.Screen(), -1); left != nil {
			t.Errorf("after %q the screen has %q", key, left)
		}
		if key != "" {
			p.Press("esc")
		}
	}
}
