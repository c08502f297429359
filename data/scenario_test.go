package data_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"triban/data"
)

func loadScenarioText(t *testing.T, text string) (data.Scenario, error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "mine.toml")
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
	return data.LoadScenario(path)
}

func TestAScenarioChangesOnlyWhatItNames(t *testing.T) {
	const text = "tribans = 9\n\n[rules.army]\nsize = 7\n\n[rules.empire]\nlink_payment = \"Empire\"\n"
	before := data.DefaultScenario().Rules
	want := before
	want.Army.Size, want.Empire.LinkPayment = 7, data.PayEmpire
	for _, variant := range []string{text, "\uFEFF" + strings.ReplaceAll(text, "\n", "\r\n")} {
		s, err := loadScenarioText(t, variant)
		if err != nil || s.Tribans != 9 || s.Rules != want {
			t.Errorf("%q gave %d Tribans, %+v, %v", variant, s.Tribans, s.Rules, err)
		}
	}
	if data.DefaultScenario().Rules != before {
		t.Error("loading a scenario changed the default")
	}
}

func TestABadScenarioIsRefusedWithItsLine(t *testing.T) {
	for text, words := range map[string][]string{
		"tribans = 9\n[rules.army]\nsise = 7":                {"line 3", "rules.army.sise", "did you mean rules.army.size?"},
		"\n[rules.armey]\nsize = 7":                          {"line 2", "did you mean rules.army"},
		"[rules.army]\n\n\nsize = 99":                        {"line 4", "army.size", "1 to 16", "99"},
		"[rules]\nfog.enabled = true\narmy.size = 0":         {"line 3", "army.size"},
		"[rules.empire]\nlink_payment = \"nobody\"":          {"line 2", "trader, empire or founding"},
		"[rules.army]\nsize = 99\n[rules.order]\nneed = 99 ": {"line 2", "line 4"},
		"[rules.army]\nsize = \"twelve\"":                    {"line 2"},
		"tribans = 9\ntribans 10":                            {"line 2"},
	} {
		_, err := loadScenarioText(t, text)
		wantRefusal(t, err, append(words, "mine.toml")...)
	}
}

func TestScenariosAreFoundByName(t *testing.T) {
	if s, err := data.LoadScenario("Default"); err != nil || s.Rules != data.DefaultScenario().Rules {
		t.Errorf("the default scenario gave %v", err)
	}
	_, err := data.LoadScenario("defualt")
	wantRefusal(t, err, `"defualt"`, "default")
	_, err = data.LoadScenario(filepath.Join(t.TempDir(), "gone.toml"))
	wantRefusal(t, err, "gone.toml")
}
