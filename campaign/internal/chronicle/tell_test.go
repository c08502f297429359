package chronicle_test

import (
	"fmt"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"triban/campaign"
	"triban/campaign/internal/chronicle/internal/phrase"
	"triban/campaign/internal/sample"
	"triban/campaign/internal/state"
	"triban/campaign/view"
)

var (
	voices = []view.Voice{view.AnnalistVoice, view.ReportVoice}
	// wide is a world too large for every war to be told. It stops between reckonings.
	wide = sync.OnceValue(func() *played { return play(campaign.Options{Seed: 3, Umpire: true, Tribans: 60}, 14) })
)

func passages(c view.Chronicle) []view.Passage {
	all := slices.Clone(c.Opening)
	for _, year := range c.Years {
		all = append(all, year.Passages...)
	}
	return append(all, c.Closing...)
}

func eachTelling(t *testing.T, test func(*testing.T, *played, view.Chronicle)) {
	for name, p := range map[string]*played{"umpired": umpired(), "ruled": ruled(), "wide": wide(), "roses": roses()} {
		for _, voice := range voices {
			t.Run(name+"/"+string(voice), func(t *testing.T) { test(t, p, must(p.reader(false).Tell(view.Telling{Voice: voice}))) })
		}
	}
}

func TestFullPassagesAreWellFormed(t *testing.T) {
	eachTelling(t, func(t *testing.T, _ *played, c view.Chronicle) {
		if c.Title == "" || len(c.Opening) != 3 || len(c.Years) == 0 || len(c.Closing) == 0 {
			t.Fatalf("%q has %d opening passages, %d years and %d closing", c.Title, len(c.Opening), len(c.Years), len(c.Closing))
		}
		seen := map[string]bool{"": true}
		for _, p := range passages(c) {
			if found := flaw.FindString(p.Text); found != "" || seen[p.ID] {
				t.Errorf("passage %q has the flaw %q, or a used id: %s", p.ID, found, p.Text)
			}
			seen[p.ID] = true
		}
	})
}

func TestFullCrownsAndTheirDiceAreAlwaysTold(t *testing.T) {
	always := []view.RuleID{"kingdom.formed", "kingdom.city", "kingdom.falls", "kingdom.seize-centre", "kingdom.trade-cards",
		"empire.formed", "empire.falls", "empire.trade-cards"}
	eachTelling(t, func(t *testing.T, p *played, c view.Chronicle) {
		told := tellings(c)
		for _, e := range p.events {
			text := told[e.ID]
			if strings.HasSuffix(string(e.Rule), ".trade-cards") {
				text = tabledDice(c, &e)
			}
			if p != roses() && slices.Contains(always, e.Rule) && (text == "" || !strings.Contains(text, phrase.Dice(e.Rolls))) {
				t.Errorf("%s (event %d, dice %v) is told as %q", e.Rule, e.ID, e.Rolls, text)
			}
		}
		if len(told) > len(p.events)/5 {
			t.Errorf("%d events of %d are told", len(told), len(p.events))
		}
	})
}

// tabledDice are those that the table of an event's reckoning has for its realm.
func tabledDice(c view.Chronicle, e *view.Event) string {
	for _, year := range c.Years {
		for _, s := range year.Standings {
			if year.Year == view.DateOf(e.Turn).Year && s.Realm == e.Realm {
				return phrase.Dice(s.Dice)
			}
		}
	}
	return ""
}

// A sentence's shape is what is left without its names, numbers and seasons.
var (
	sentenceEnd = regexp.MustCompile(`\."? `)
	particulars = regexp.MustCompile(`\b[A-Z][\w'-]*|\d+|\b(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|\w+ty|spring|summer|autumn|winter|of|the|in|that|s?he|his|her|him)\b|[^\w]`)
)

func TestFullNoSentenceFillsACentury(t *testing.T) {
	sample.OnlyFull(t)
	const mostPercent = 3
	for _, voice := range voices {
		lengths, total := map[string]int{}, 0
		for _, p := range passages(must(century().reader(false).Tell(view.Telling{Voice: voice}))) {
			for _, sentence := range sentenceEnd.Split(p.Text, -1) {
				lengths[strings.Join(strings.Fields(particulars.ReplaceAllString(sentence, " ")), " ")] += len(sentence)
				total += len(sentence)
			}
		}
		commonest := slices.MaxFunc(slices.Sorted(maps.Keys(lengths)), func(a, b string) int { return lengths[a] - lengths[b] })
		t.Logf("%s: %q is %.1f%% of %d characters", voice, commonest, 100*float64(lengths[commonest])/float64(total), total)
		if 100*lengths[commonest] > mostPercent*total {
			t.Errorf("in the %s's voice %q is over %d%% of the text", voice, commonest, mostPercent)
		}
	}
}

// crudely strikes out capitalised words and digits, and parts what is left at its full stops.
func crudely(c view.Chronicle) []string {
	text := wholeText(c)
	for _, year := range c.Years {
		for _, s := range year.Standings {
			text += fmt.Sprintln(s.Title, s.Tribans, s.Dice)
		}
	}
	return strings.Split(regexp.MustCompile(`\b[A-Z][\w']*|\d+`).ReplaceAllString(text, ""), ".")
}

func TestFullNoSentenceIsCommonByACrudeCount(t *testing.T) {
	sample.OnlyFull(t)
	const mostPercent = 3
	for _, how := range []view.Telling{{}, {Voice: view.ReportVoice}, {Side: 5}, {Voice: view.ReportVoice, Side: 5}} {
		counts, sentences := map[string]int{}, crudely(must(century().reader(false).Tell(how)))
		for _, sentence := range sentences {
			counts[strings.Join(strings.Fields(sentence), " ")]++
		}
		commonest := slices.MaxFunc(slices.Sorted(maps.Keys(counts)), func(a, b string) int { return counts[a] - counts[b] })
		t.Logf("%+v: %q is %.1f%% of %d sentences", how, commonest, 100*float64(counts[commonest])/float64(len(sentences)), len(sentences))
		if 100*counts[commonest] > mostPercent*len(sentences) {
			t.Errorf("told as %+v, %q is over %d%% of the sentences", how, commonest, mostPercent)
		}
	}
}

func TestFullChaptersAndRisings(t *testing.T) {
	sample.OnlyFull(t)
	p := century()
	c := must(p.reader(false).Tell(view.Telling{}))
	chapters := state.Filter(c.Years, func(y view.Year) bool { return y.Chapter != "" })
	if len(chapters) < 8 || len(chapters) > 25 || c.Years[0].Chapter == "" {
		t.Errorf("a century has %d chapters, and the first year has %q", len(chapters), c.Years[0].Chapter)
	}
	for i, year := range chapters[1:] {
		if year.Age == "" && year.Year-chapters[i].Year < 5 {
			t.Errorf("%q lasts only from year %d to %d", chapters[i].Chapter, chapters[i].Year, year.Year)
		}
	}
	risings, alone := len(state.Filter(p.events, func(e view.Event) bool { return e.Outcome == "revolt" && e.Rule == "unrest.revolt" })), 0
	for _, passage := range passages(c) {
		if strings.HasPrefix(passage.ID, "revolt-") {
			alone++
		}
	}
	if 2*alone > risings {
		t.Errorf("%d risings have %d passages", risings, alone)
	}
}

func TestThePlayersNamesForWarsAndBattlesAreUsed(t *testing.T) {
	p := *wide()
	s := *p.state
	fought := p.events[slices.IndexFunc(p.events, func(e view.Event) bool {
		return e.Rule == "battle.result" && e.Order != view.Raid && e.Other != 0 && e.Realm != 0
	})]
	feud := p.events[slices.IndexFunc(p.events, func(e view.Event) bool {
		return e.Rule == "diplomacy.feud" && (e.Realm == fought.Realm || e.Other == fought.Realm)
	})]
	p.state, s.Titles = &s, map[view.Ref]string{view.Ref(fought.Battle.String()): "The Red {Ford}", view.Ref(fmt.Sprint("w", feud.ID)): "Ur's Folly"}
	text := wholeText(must(p.reader(false).Tell(view.Telling{})))
	if !strings.Contains(text, "as the Red {Ford}.") || !strings.Contains(text, "Ur's Folly") || strings.Contains(text, "the Ur's") {
		t.Errorf("the names are not used:\n%.3000s", text)
	}
}

func TestFullWordingStaysPut(t *testing.T) {
	eachCampaign(t, func(t *testing.T, p *played) {
		whole := must(p.reader(false).Tell(view.Telling{}))
		later := map[string]string{}
		for _, passage := range passages(whole) {
			later[passage.ID] = passage.Text
		}
		for _, earlier := range p.earlier {
			c := must(earlier.reader(false).Tell(view.Telling{}))
			c.Closing = nil
			for _, passage := range passages(c) {
				// A list of a year's lesser events, or of its dice, is one sentence, which grows until the year ends.
				growing := (strings.HasPrefix(passage.ID, "elsewhere") || passage.Aside) && slices.ContainsFunc(c.Years[len(c.Years)-1].Passages, func(last view.Passage) bool { return last.ID == passage.ID })
				if !growing && !strings.HasPrefix(later[passage.ID], passage.Text) {
					t.Errorf("after turn %d %s was\n%s\nand later\n%s", earlier.state.Turn, passage.ID, passage.Text, later[passage.ID])
				}
			}
		}
		span := must(p.reader(false).Tell(view.Telling{Span: view.Span{From: 29, To: 44}}))
		if want := state.Filter(whole.Years, func(y view.Year) bool { return y.Year >= 10 && y.Year <= 15 }); !reflect.DeepEqual(span.Years, want) {
			t.Error("years 10 to 15 read differently as a span")
		}
	})
}

func TestFullASideKeepsItsFog(t *testing.T) {
	const side = view.RealmID(5)
	check := func(p *played, how view.Telling, knowers ...[]view.RealmID) {
		t.Helper()
		for _, passage := range passages(must(p.reader(false).Tell(how))) {
			for _, id := range passage.Events {
				e, _, _ := p.Event(id)
				if slices.ContainsFunc(knowers, func(realms []view.RealmID) bool { return !e.KnownTo(realms...) }) {
					t.Errorf("%s tells the secret event %d: %s", passage.ID, id, passage.Text)
				}
			}
		}
	}
	check(umpired(), view.Telling{Side: side}, []view.RealmID{side})
	young := play(campaign.Options{Seed: 2, Realms: []string{"r1"}}, 3)
	check(young, view.Telling{}, []view.RealmID{1})
	check(young, view.Telling{Side: side}, []view.RealmID{1}, []view.RealmID{side})
}

func TestSizesAreTrueBetweenReckonings(t *testing.T) {
	p := wide()
	closing := must(p.reader(false).Tell(view.Telling{Voice: view.ReportVoice})).Closing[0].Text
	largest := slices.MaxFunc(p.state.Realms, func(a, b *state.Realm) int { return a.Size() - b.Size() })
	for _, want := range []string{
		fmt.Sprintf("has %s realms", phrase.Number(len(p.state.Realms))),
		fmt.Sprintf("%s has %s Tribans", largest.Title(), phrase.Number(largest.Size())),
	} {
		if !strings.Contains(closing, want) {
			t.Errorf("%q is not in %q", want, closing)
		}
	}
}

func TestThePlayersReportIsQuotedAsWritten(t *testing.T) {
	const report = "My {pikes} held [just]."
	p := *wide()
	p.events, p.battles = slices.Clone(p.events), maps.Clone(p.battles)
	var want []string
	for i := range p.events {
		if e := &p.events[i]; e.Rule == "battle.result" && view.DateOf(e.Turn).Year == 8 {
			record := p.battles[e.Battle]
			e.Resolver, record.Replay, record.Result.Report = view.TableResolver, view.Replay{}, report
			p.battles[e.Battle], want = record, append(want, fmt.Sprint("report-", e.ID))
		}
	}
	var got []string
	for _, passage := range passages(must(p.reader(false).Tell(view.Telling{}))) {
		if passage.Text == report {
			got = append(got, passage.ID)
		}
	}
	slices.Sort(got)
	if slices.Sort(want); len(want) == 0 || !slices.Equal(got, want) {
		t.Errorf("the reports quoted are %v, not %v", got, want)
	}
}

func TestTellRefusesWhatItCannotTell(t *testing.T) {
	for want, how := range map[string]view.Telling{`no voice "bard"`: {Voice: "bard"}, "no realm r9999": {Side: 9999}} {
		if _, err := wide().reader(false).Tell(how); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v gives %v", how, err)
		}
	}
}

func BenchmarkCentury(b *testing.B) {
	p := century()
	for b.Loop() {
		must(p.reader(false).Tell(view.Telling{}))
	}
}
