package campaign_test

import (
	"strings"
	"testing"

	"triban/campaign"
)

func TestAScenarioWithAMapRefusesAnother(t *testing.T) {
	for flag, o := range map[string]campaign.Options{
		"--tribans": {Scenario: "roses", Tribans: 12},
		"--map":     {Scenario: "roses", Map: "migran.json"},
	} {
		if _, _, err := campaign.New(o); err == nil || !strings.Contains(err.Error(), "leave out "+flag) {
			t.Errorf("with %s: %v", flag, err)
		}
	}
}
