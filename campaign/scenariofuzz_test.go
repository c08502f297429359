package campaign_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"triban/campaign"
	"triban/campaign/internal/sample"
	"triban/campaign/view"
)

// survives plays a scenario that loads, and wants a whole world that can be stored, shown and told after every turn.
func survives(t *testing.T, text string, seed uint64, turns int) error {
	t.Helper()
	g, founding, err := campaign.New(campaign.Options{Scenario: scenarioFile(t, text), Seed: seed, Umpire: seed%2 == 0})
	if err != nil {
		return err
	}
	h := &record{events: founding.Events, entries: founding.Entries}
	for g.Turn() < turns && err == nil {
		if err = g.Check(); err != nil {
			break
		}
		if g.Prompt(); seed%2 == 1 {
			g.Advice()
		}
		action := view.Action{Option: view.PlayOut}
		if g.Over() {
			action.Option = view.CarryOn
		}
		var change view.Change
		change, err = g.Apply(action)
		h.add(change)
	}
	if err == nil {
		_, err = campaign.Restore(stored(t, g))
	}
	if err != nil {
		t.Fatalf("seed %d, turn %d: %v\n%s", seed, g.Turn(), err, text)
	}
	g.View(false)
	h.chronicle(t, g)
	return nil
}

func FuzzScenario(f *testing.F) {
	for seed := range uint64(2) {
		f.Add(anyScenario(seed), seed)
	}
	f.Add("[[realm]]\nname = “A”\ntribans = [\"t1\",\n[[event]]\nyear = 'x'\n[map]", uint64(0))
	f.Fuzz(func(t *testing.T, text string, seed uint64) {
		if strings.Contains(strings.ToLower(text), "file") || len(text) > 1<<16 {
			t.Skip("it may name another file")
		}
		if err := survives(t, text, seed, 3); err != nil && !strings.Contains(err.Error(), "mine.toml") {
			t.Errorf("the refusal does not name the file: %v", err)
		}
	})
}

func TestFullNoScenarioThatLoadsBreaksTheEngine(t *testing.T) {
	for seed := range sample.Of[uint64](3, 150) {
		text := anyScenario(seed)
		if seed%3 == 2 {
			text = anyCrownWar(seed)
		}
		if err := survives(t, text, seed, 9); err != nil {
			t.Fatalf("seed %d: %v\n%s", seed, err, text)
		}
	}
}

// A scribe writes sound scenarios at random, with their numbers at the limits.
type scribe struct {
	*rand.Rand
	strings.Builder
}

func (s *scribe) linef(format string, args ...any) { fmt.Fprintf(s, format+"\n", args...) }

func (s *scribe) one(words string) string {
	all := strings.Fields(words)
	return all[s.IntN(len(all))]
}

// some writes each key, with one of its values, or leaves it out.
func (s *scribe) some(separator string, keys ...string) string {
	var pairs []string
	for _, key := range keys {
		if name, values, _ := strings.Cut(key, " "); s.IntN(3) == 0 {
			pairs = append(pairs, name+" = "+s.one(values))
		}
	}
	return strings.Join(pairs, separator)
}

func (s *scribe) effect(horde bool) string {
	keys := []string{"cards -100 100", "unrest -20 20", "blight -20 20", "value -8 8", "units -12 12", "mercenaries 8", "walls -1 1",
		"all_unrest -20 20", "all_blight -20 3 20", "trains 5", "plague 1 6", "points -24 24", "dies true", "relation -6 6", "war true"}
	if horde {
		keys = append(keys, `horde {name="them",more=-8} {name="them",more=12,settles=true}`)
	}
	return "{ " + s.some(", ", keys...) + " }"
}

func (s *scribe) troops() string {
	return `{ like = "` + s.one("spears archers Riders Levy") + `", ` +
		s.some(", ", "speed 0 30", "attacks 0 100", "points 1 10000", `nerve "-/1" "99/99"`, "melee 0 2", "defence 2 6", `special ["fly"] ["reload","indirect"] []`) + " }"
}

func anyScenario(seed uint64) string {
	s := &scribe{Rand: rand.New(rand.NewPCG(seed, 1))}
	s.linef("tribans = 8\n%s", s.some("\n", "only_peoples true", "only_events true", `centres ["t1"] ["t1","t2","t3","t4","t5","t6","t7","t8"]`, `player "A" "t8"`))
	s.linef("[[people]]\nname = \"Folk\"\n%s", s.some("\n", `men ["Al"]`, `women ["Bo"]`, `houses ["Ha"]`, `stems ["X"]`, `endings {any=[]}`, "warmth 0 100"))
	s.linef("[people.army]\nmuster = [%s, %s]\nmilitia = %s\nhero = { %s }", s.troops(), s.troops(), s.troops(), s.some(", ", "attacks 0 100", `nerve "99/99"`, "points 10000", "speed 0"))
	s.linef("[[realm]]\nname = \"A\"\ntribans = [\"t1\", \"t5\"]\n%s", s.some("\n", "cards 0 1000", `base "raider" "trader"`, `cities ["t5"]`, `colour "red"`))
	s.linef("[[realm]]\nname = \"B\"\ntribans = [\"t2\", \"t3\", \"t4\"]\n%s", s.some("\n", `overlord "A"`, `capital "t4"`, `walls ["t2","t3"]`))
	for _, realm := range []string{"A", "t6"} {
		s.linef("[[character]]\nrealm = %q\n%s", realm, s.some("\n", `name "Al"`, "age 1 100", "points 1 48", `role "colleague" "ruler"`, `type "politician"`, `traits ["cruel"]`))
	}
	s.linef("[[war]]\nbetween = [\"A\", \"t6\"]\n[[relation]]\nbetween = [\"A\", \"t7\"]\n%s", s.some("\n", "score 0 6", "married true", "peace_years 100"))
	s.linef("[[federation]]\nmembers = [\"t6\", \"t7\", \"t8\"]")
	s.linef("[victory]\n%s", s.some("\n", `hold ["t2"]`, `outlive ["t6"]`, "survive 1", "years 2", `needs "any"`, `goal "empire"`))
	for i := range 3 {
		s.linef("[[event]]\ntitle = \"E%d\"\ntext = \"{character} and {other}.\"\nneighbour = true\neffect = %s", i, s.effect(i == 0))
		s.linef("%s", s.some("\n", "weight 0 1000", `who "successor" "warrior"`, `where "province" "border"`))
		s.linef("year = %d\nseason = %q\n%s", 1+s.IntN(2), s.one("spring summer autumn"), s.one(`everywhere=true realm="A" triban="t3" other="t6"`))
		s.linef(`choice = [{ label = "a", effect = %s }, { label = "b", price = 1, risk = 3, mishap = %s }]`, s.effect(i > 0), s.effect(i > 0))
	}
	s.linef("[raid]\n%s", s.some("\n", "only_conquest true", "only_rare true", "historical true", `conquest [{name="Z",suit="chance",effect="mishap",amount=50,copies=50}]`,
		`warrior [{name="Ceorl",points=1},{name="Thane",points=99,range=24}]`))
	s.linef("[rules]\n%s", s.some("\n", "news.per_decade 30", "crown.dispute 6", "crown.least_realm 2", "federation.merge_years 0", "unrest.most 0 20"))
	return s.String()
}

func anyCrownWar(seed uint64) string {
	s := &scribe{Rand: rand.New(rand.NewPCG(seed, 2))}
	s.linef(`[map]
name = "Isle"
size = [30, 20]
area = [{ name = "A", at = [8, 10] }, { name = "B", at = [22, 10] }]
[rules.crown]
factions = 2
%s
[crown]
realm = "Isle"
capital = "A"
place = [{ name = "P", area = "A", kind = %q }, { name = "Q", area = "B", kind = "castle", cathedral = %s }]
heir = [{ name = "H", house = "X", place = "P", crowned = %s }, { name = "I", house = "Y", place = "Q", crowned = %s }]`,
		s.some("\n", "dealt 10 100", "events 6", "overwhelm 20"), s.one("town castle city"), s.one("true false"), s.one("true false"), s.one("true false"))
	for i := range 2 + s.IntN(6) {
		kind := s.one("noble title office clergy town mercenary ship")
		if i < 2 {
			kind = "noble"
		}
		s.linef("[[crown.card]]\nname = \"C%d\"\nkind = %q\nplace = %q\n%s", i, kind, s.one("P Q"), s.some("\n", "troops 10 10000", "lords 10000", "copies 2 20", `ground ["A"]`, "bonus 10000"))
	}
	s.linef("[lore]\nonly_commands = true\ncommand = [{ name = \"Go\", copies = 26, %s }]", s.some(", ", "units 1 12", "dice 2", `troops "horse" "missiles"`))
	s.linef("[[lore.card]]\nname = \"Doom\"\nclass = \"rogue\"\ncost = 0\npower = [3, 3]\neffect = %q", s.one("smite scare heal drain fury haste command ward courage hamper"))
	return s.String()
}
