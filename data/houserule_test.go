package data_test

import (
	"fmt"
	"strings"
	"testing"

	"triban/data"
)

func wantRefusal(t *testing.T, err error, words ...string) {
	t.Helper()
	for _, word := range words {
		if err == nil || !strings.Contains(err.Error(), word) {
			t.Errorf("want a refusal with %q, and have: %v", word, err)
		}
	}
}

func TestEveryHouseRuleTakesItsRangeAndNoMore(t *testing.T) {
	defaults := data.DefaultScenario().Rules
	if err := defaults.Check(); err != nil {
		t.Fatal(err)
	}
	for i, rule := range defaults.List() {
		good, bad := strings.Fields(strings.NewReplacer(" to ", " ", " or ", " ", ",", "").Replace(rule.Allowed)), []string{"", "many", "1.5"}
		var least, most int
		if n, _ := fmt.Sscanf(rule.Allowed, "%d to %d", &least, &most); n == 2 {
			bad = append(bad, fmt.Sprint(least-1), fmt.Sprint(most+1))
		}
		if rule.Doc == "" || good[0] == good[1] {
			t.Errorf("%s has no meaning or no range", rule.Key)
		}
		rules := defaults
		for _, value := range bad {
			wantRefusal(t, rules.Set(rule.Key+"="+value), rule.Key, rule.Allowed)
		}
		if rules != defaults {
			t.Errorf("a refusal changed %s", rule.Key)
		}
		for _, value := range good {
			if err := rules.Set(rule.Key + "=" + value); err != nil || rules.List()[i].Value != value {
				t.Errorf("%s=%s gave %s, %v", rule.Key, value, rules.List()[i].Value, err)
			}
		}
	}
}

func TestAHouseRuleMayBeWrittenLoosely(t *testing.T) {
	rules := data.DefaultScenario().Rules
	for _, setting := range []string{" Empire.Link-Payment = FOUNDING ", "fog.enabled=off"} {
		if err := rules.Set(setting); err != nil {
			t.Error(err)
		}
	}
	if rules.Empire.LinkPayment != data.PayFounding || rules.Fog.Enabled {
		t.Errorf("got %+v and %+v", rules.Empire, rules.Fog)
	}
}

func TestAnUnknownHouseRuleIsRefusedWithHelp(t *testing.T) {
	rules := data.DefaultScenario().Rules
	wantRefusal(t, rules.Set("army.sise=3"), `"army.sise"`, "did you mean army.size?")
	wantRefusal(t, rules.Set("zzzzzzzzzzzz=3"), "triban rules --house")
	wantRefusal(t, rules.Set("army.size"), "KEY=VALUE")
}
