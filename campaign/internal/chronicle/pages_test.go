package chronicle_test

import (
	"reflect"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"triban/campaign"
	"triban/campaign/internal/sample"
	"triban/campaign/view"
)

// A book is every page of a campaign.
type book struct {
	*played
	index []view.Heading
	pages map[view.Ref]view.Page
}

func readPages(p *played, a *campaign.Annals) book {
	b := book{p, must(a.Index()), map[view.Ref]view.Page{}}
	for _, h := range b.index {
		if page, ok, err := a.Page(h.Ref); must(ok, err) {
			b.pages[h.Ref] = page
		}
	}
	return b
}

var books = sync.OnceValue(func() map[string]book {
	all := map[string]book{}
	for name, p := range map[string]*played{"umpired": umpired(), "ruled": ruled(), "roses": roses()} {
		all[name] = readPages(p, p.annals(false))
	}
	return all
})

func eachBook(t *testing.T, test func(*testing.T, book)) {
	for name, b := range books() {
		t.Run(name, func(t *testing.T) { test(t, b) })
	}
}

// texts gives a page's paragraphs as facts with no label, and then its facts and lists.
func texts(page view.Page) (prose, lines []view.Fact) {
	lines = slices.Clone(page.Facts)
	for _, section := range page.Sections {
		for _, p := range section.Passages {
			prose = append(prose, view.Fact{Text: p.Text, Mentions: p.Mentions})
		}
		lines = append(lines, section.List...)
	}
	return prose, lines
}

var ordinal = regexp.MustCompile(`^(Second|Third|Fourth|\d+\w\w) `)

func TestFullEveryMentionIsTheNameOfAPage(t *testing.T) {
	eachBook(t, func(t *testing.T, b book) {
		var all []view.Fact
		for _, how := range []view.Telling{{}, {Voice: view.ReportVoice, Side: 1}} {
			for _, p := range passages(must(b.reader(false).Tell(how))) {
				all = append(all, view.Fact{Text: p.Text, Mentions: p.Mentions})
			}
		}
		for _, page := range b.pages {
			prose, lines := texts(page)
			all = append(append(all, prose...), lines...)
		}
		prose, lines := texts(must(b.annals(false).Recap()))
		kinds := map[view.PageKind]bool{}
		for _, text := range slices.Concat(all, prose, lines) {
			end := 0
			for _, m := range text.Mentions {
				page, ok := b.pages[m.Ref]
				name := text.Text[m.From:m.To]
				if page.Kind == view.UnitPage {
					name = ordinal.ReplaceAllString(name, "") // "Asena's Second Spears" are the Second Varn Spears
				}
				if !ok || m.From < end || !strings.Contains(page.Title, name) && (page.Kind == view.TribanPage || page.Kind == view.UnitPage || page.Kind == view.BattlePage) {
					t.Fatalf("%q leads to %s, %q, in: %s", name, m.Ref, page.Title, text.Text)
				}
				end, kinds[page.Kind] = m.To, true
			}
		}
		if sample.Of(false, true) && b.played == century() && len(kinds) != 7 {
			t.Errorf("only %v are mentioned", kinds)
		}
	})
}

func TestFullPagesAreWellFormed(t *testing.T) {
	eachBook(t, func(t *testing.T, b book) {
		for _, h := range b.index {
			page := b.pages[h.Ref]
			prose, lines := texts(page)
			if page.Heading != h || h.Title == "" || h.Summary == "" || h.To != 0 && h.To < h.From || len(lines) == 0 {
				t.Fatalf("%+v has the page %+v", h, page)
			}
			for _, p := range prose {
				if found := flaw.FindString(p.Text); found != "" {
					t.Errorf("%s has the flaw %q: %s", h.Ref, found, p.Text)
				}
			}
			for _, line := range lines {
				if strings.ContainsAny(line.Text, "{}[]|\uFFFD") || strings.Contains(line.Text, "  ") || strings.HasSuffix(line.Text, " ") {
					t.Errorf("%s has the line %q", h.Ref, line.Text)
				}
			}
		}
	})
}

func TestFullPagesAgreeWithThePresent(t *testing.T) { eachBook(t, checkAgainstThePresent) }

func checkAgainstThePresent(t *testing.T, b book) {
	now := b.game.View(true)
	for _, at := range now.Tribans {
		holders := b.pages[view.Ref(at.ID.String())].Sections[0].List
		if last := holders[len(holders)-1]; string(last.Mentions[0].Ref) != at.Realm.String() {
			t.Errorf("%s is held by %s, and its page says %q", at.Name, at.Realm, last.Text)
		}
	}
	for _, r := range now.Realms {
		reigns := b.pages[view.Ref(r.ID.String())].Reigns
		for i, reign := range reigns {
			if last := i == len(reigns)-1; last && !r.CrownWar && (reign.Ruler != r.Characters[0].ID || reign.To != 0) || !last && (reign.End == "" || reign.To > reigns[i+1].From) {
				t.Errorf("reign %d of %s is %+v", i, r.Name, reign)
			}
		}
	}
}

func TestPagesKeepTheFog(t *testing.T) {
	p := play(campaign.Options{Seed: 2, Realms: []string{"r1"}}, 3)
	fogged, lifted := readPages(p, p.annals(false)), readPages(p, p.annals(true))
	a := p.annals(false)
	hidden := map[view.PageKind]int{}
	for _, h := range lifted.index {
		if _, ok, _ := a.Page(h.Ref); h.Kind == view.BattlePage && ok != (fogged.pages[h.Ref].Ref != "") {
			t.Errorf("%s has a page that is not in the index", h.Ref)
		}
		if fogged.pages[h.Ref].Ref == "" {
			hidden[h.Kind]++
		}
	}
	if hidden[view.BattlePage] == 0 || hidden[view.UnitPage] == 0 || hidden[view.CharacterPage] == 0 || hidden[view.RealmPage] != 0 {
		t.Errorf("the fog hides %v", hidden)
	}
	for id, record := range p.battles {
		if result, _, _ := p.Event(record.Event); result.KnownTo(1) != (fogged.pages[view.Ref(id.String())].Ref != "") {
			t.Errorf("battle %s is known: %t", id, result.KnownTo(1))
		}
	}
}

func TestAPageReadsTheSameAlone(t *testing.T) {
	b := books()["ruled"]
	for i := 0; i < len(b.index); i += len(b.index) / 8 {
		if alone, _, _ := b.annals(false).Page(b.index[i].Ref); !reflect.DeepEqual(alone, b.pages[alone.Ref]) {
			t.Errorf("%s reads differently alone", b.index[i].Ref)
		}
	}
	a := b.annals(false)
	for _, ref := range []view.Ref{"", "r", "r0", "c0", "t0", "t999", "b99999", "w2", "x1", "r01", "r-1", "u0"} {
		if _, ok, err := a.Page(ref); ok || err != nil {
			t.Errorf("%q has a page: %v", ref, err)
		}
	}
}

func TestTheRecapHasThePlayersRealmWarAndDecision(t *testing.T) {
	p := play(campaign.Options{Seed: 2}, 0)
	now, recap := p.game.View(false), must(p.annals(false).Recap())
	own := now.Players[0]
	war := now.Relations[slices.IndexFunc(now.Relations, func(r view.Relation) bool { return r.War && (r.A == own || r.B == own) })]
	if string(recap.Facts[0].Mentions[0].Ref) != own.String() || recap.Sections[0].List[0].Text != p.game.Prompt().Question {
		t.Errorf("the recap begins %+v, %+v", recap.Facts, recap.Sections[0])
	}
	first := recap.Sections[1].List[0]
	for _, id := range []view.RealmID{war.A, war.B} {
		if !slices.ContainsFunc(first.Mentions, func(m view.Mention) bool { return string(m.Ref) == id.String() }) {
			t.Errorf("the first war, %q, is not that of %s", first.Text, id)
		}
	}
}

func benchmarkPages(b *testing.B, p *played) {
	for b.Loop() {
		a := p.annals(false)
		must(a.Tell(view.Telling{}))
		b.ReportMetric(float64(len(readPages(p, a).index)), "pages")
	}
}

func BenchmarkCenturyOfPages(b *testing.B) { benchmarkPages(b, century()) }

func BenchmarkTenCenturiesOfPages(b *testing.B) {
	benchmarkPages(b, play(campaign.Options{Seed: 1, Umpire: true}, 1000))
}

func TestFullRealmsAndWarsEndWhenTheyDid(t *testing.T) {
	eachBook(t, func(t *testing.T, b book) {
		last := map[view.Ref]int{}
		for _, e := range b.events {
			if e.Rule == "time.end" && e.Outcome == "standing" {
				last[view.Ref(e.Realm.String())] = e.Turn
			} else if merged := view.Ref(e.Other.String()); e.Rule == "federation.terms" && e.Outcome == "merged" && last[merged] == e.Turn {
				last[merged]-- // the vote follows the standings of its turn
			}
		}
		now, fighting := b.game.View(true), false
		for _, h := range b.index {
			stands := slices.ContainsFunc(now.Realms, func(r view.Realm) bool { return r.ID.String() == string(h.Ref) })
			if h.Kind == view.RealmPage && (stands != (h.To == 0) || !stands && (h.To <= last[h.Ref] || h.To > max(last[h.Ref], h.From)+view.TurnsToReckoning)) {
				t.Errorf("%s was last reckoned in turn %d, and ends in turn %d", h.Title, last[h.Ref], h.To)
			}
			fighting = fighting || h.Kind == view.WarPage && h.To == 0
		}
		if want := len(now.CrownWars) > 0 || slices.ContainsFunc(now.Relations, func(r view.Relation) bool { return r.War }); fighting != want {
			t.Errorf("a war goes on: %t, not %t", fighting, want)
		}
	})
}

func TestPagesReadTheSameAfterTheChronicle(t *testing.T) {
	for _, name := range []string{"umpired", "ruled"} {
		b := books()[name]
		a := b.annals(false)
		must(a.Tell(view.Telling{Span: view.Span{From: 7}}))
		if index := must(a.Index()); !reflect.DeepEqual(index, b.index) {
			t.Errorf("the index of the %s campaign is changed by telling its chronicle first", name)
		}
	}
}
