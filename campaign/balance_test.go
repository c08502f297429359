package campaign_test

import (
	"testing"

	"triban/campaign"
	"triban/campaign/internal/sample"
	"triban/campaign/view"
)

type band struct{ least, most int }

func within(t *testing.T, wanted map[string]band, got map[string]int) {
	t.Helper()
	for name, want := range wanted {
		if value, measured := got[name]; !measured || value < want.least || value > want.most {
			t.Errorf("%s: %d, want %d to %d", name, value, want.least, want.most)
		}
	}
}

func TestFullTheWorldLives(t *testing.T) {
	sample.OnlyFull(t)
	survey, err := campaign.Simulate(t.Context(), campaign.Options{Seed: 1}, 50, 100, nil)
	if err != nil {
		t.Fatal(err)
	}
	got := map[string]int{}
	for _, mark := range survey.Marks {
		got[mark.Name] = 100 * mark.Worlds / survey.Seeds
	}
	for _, figure := range survey.Figures {
		got[figure.Name] = figure.Value
	}
	t.Log(survey.Marks, survey.Figures)
	within(t, map[string]band{
		"The first kingdom forms by year 5": {90, 100},
		"An empire forms by year 30":        {90, 100},
		"Some realm holds half the map":     {60, 100},
		"An empire falls":                   {70, 100},
		"No realm holds over three quarters for over 30 years, and three stand at the end": {80, 100},
		"Every decade has a battle and a change of borders":                                {90, 100},
		"There is a federation":                        {70, 100},
		"There is a crown war":                         {70, 100},
		"A trader links to an imperial capital":        {70, 100},
		"The largest realm at the end is trader-based": {25, 75},
		"Field battles within 3 to 2 on points":        {60, 100},
		"Realms that see a battle by turn 3":           {80, 100},
		"Realms gone by year 3":                        {0, 2},
		"Cards in the richest bank at the end":         {0, 59},
	}, got)
}

func TestFullTheComputerRulesTwiceAsWellAsNobodyOrChance(t *testing.T) {
	sample.OnlyFull(t)
	ways := compare(t, campaign.Options{Seed: 1}, 48, 30, "advice", "idle", "random")
	t.Log(ways)
	if ways["advice"].TribanYears < 2*max(ways["idle"].TribanYears, ways["random"].TribanYears) {
		t.Errorf("the ways fared %v", ways)
	}
}

func TestFullOnEasyTheAdviceUsuallyFoundsAKingdom(t *testing.T) {
	sample.OnlyFull(t)
	const seeds = 48
	crowned := compare(t, campaign.Options{Seed: 1, Difficulty: view.Easy}, seeds, 15, "advice")["advice"].Crowned
	if t.Log(crowned); 2*crowned <= seeds {
		t.Errorf("only %d of %d were crowned", crowned, seeds)
	}
}
