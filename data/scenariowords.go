package data

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"triban/data/internal/spell"
	"triban/data/internal/tomlfile"
)

// periodWords are those of the game's that a scenario may replace.
var periodWords = []string{
	"king", "queen", "emperor", "empress", "kingdom", "empire", "imperial", "triban",
	"trade card", "federation", "league", "city", "warrior", "administrator", "politician",
}

// readWords takes a word, or a word and its plural.
func (s *Scenario) readWords(t *tomlfile.Table) {
	if t == nil {
		return
	}
	t.MendKeys(periodWords)
	s.Words = map[string][2]string{}
	for _, key := range periodWords {
		var forms []string
		if !t.Take(key, &forms, "") {
			continue
		}
		if len(forms) == 1 {
			forms = append(forms, plural(forms[0]))
		}
		if len(forms) != 2 || slices.Contains(forms, "") {
			t.Flaw(key, `%s takes a word, or a word and its plural, as in ["penny", "pence"]`, t.Path(key))
			continue
		}
		s.Words[key] = [2]string(forms)
	}
}

var (
	endsInY    = regexp.MustCompile(`[^aeiou]y$`)
	endsInHiss = regexp.MustCompile(`(s|x|z|sh|[^r]ch)$`)
)

// plural is by the rules of English: "satrapies", and "talents of silver".
func plural(word string) string {
	if head, tail, ok := strings.Cut(word, " of "); ok {
		return plural(head) + " of " + tail
	}
	switch {
	case endsInY.MatchString(word):
		return strings.TrimSuffix(word, "y") + "ies"
	case endsInHiss.MatchString(word):
		return word + "es"
	}
	return word + "s"
}

// VoicePhrases gives the ways in which a voice of the chronicle can say each thing in this scenario, or nil if there is no such voice.
func (s *Scenario) VoicePhrases(voice string) map[string][]string {
	phrases := voicePhrases(voice)
	if phrases != nil && len(s.Phrases[voice]) > 0 {
		phrases = maps.Clone(phrases)
		maps.Copy(phrases, s.Phrases[voice])
	}
	return phrases
}

// EventPhrase gives the scenario's own sentence for a kind of event, if it has one.
func (s *Scenario) EventPhrase(rule, outcome string) (string, bool) {
	if own := s.Phrases["events"]; own != nil && own[eventPhraseKey(rule, outcome)] != nil {
		return own[eventPhraseKey(rule, outcome)][0], true
	}
	return "", false
}

// eventPhraseKey is "realm.start.raider", or for an event with no outcome its rule.
func eventPhraseKey(rule, outcome string) string {
	return strings.ToLower(strings.TrimSuffix(rule+"."+strings.TrimLeft(outcome, "-."), "."))
}

func eventSentences() map[string][]string {
	sentences := map[string][]string{}
	for rule, outcomes := range EventPhrases() {
		for outcome, row := range outcomes {
			sentences[eventPhraseKey(rule, outcome)] = row[1:2]
		}
	}
	return sentences
}

func (s *Scenario) readPhrases(t *tomlfile.Table) {
	if t == nil {
		return
	}
	var parts struct {
		Names    *tomlfile.Table `toml:"names"`
		Annalist *tomlfile.Table `toml:"annalist"`
		Report   *tomlfile.Table `toml:"report"`
		Events   *tomlfile.Table `toml:"events"`
	}
	t.Bind(&parts)
	voices := map[string][]string{}
	for _, voice := range []string{"annalist", "report"} {
		for key, phrases := range voicePhrases(voice) {
			voices[key] = slices.Concat(voices[key], phrases)
		}
	}
	annalist := readPhrasebook(parts.Names, voices, false)
	report := maps.Clone(annalist)
	maps.Copy(annalist, readPhrasebook(parts.Annalist, voices, false))
	maps.Copy(report, readPhrasebook(parts.Report, voices, false))
	s.Phrases = map[string]map[string][]string{"annalist": annalist, "report": report, "events": readPhrasebook(parts.Events, eventSentences(), true)}
}

// readPhrasebook reads the phrases that replace built-in ones. With single, a key has just one.
func readPhrasebook(t *tomlfile.Table, usual map[string][]string, single bool) map[string][]string {
	book := map[string][]string{}
	if t == nil {
		return book
	}
	keys := slices.Sorted(maps.Keys(usual))
	flat := *t
	flat.Values = flatten("", t.Values, map[string]any{})
	for _, given := range slices.Sorted(maps.Keys(flat.Values)) {
		if t.Hopeless() {
			break
		}
		var phrases []string
		key := given
		if flat.Take(given, &phrases, `long:"true"`); usual[key] == nil {
			flat.Among(given, &key, keys, "the key of a phrase (`triban scenario --part phrases` lists them)")
		}
		flat.Need(given, len(phrases) > 0 && !slices.Contains(phrases, ""), "%s has nothing to say: give it a phrase", flat.Path(given))
		flat.Need(given, !single || len(phrases) == 1, "an event has one sentence, not a list")
		if flat.Spoilt(given) {
			continue
		}
		fields := fieldsIn(usual[key])
		for _, phrase := range phrases {
			auditPhrase(flat, given, phrase, fields)
		}
		book[key] = phrases
	}
	return book
}

// flatten joins dotted keys again, so that they need no quotes.
func flatten(prefix string, values, flat map[string]any) map[string]any {
	for key, value := range values {
		if inner, ok := value.(map[string]any); ok {
			flatten(prefix+key+".", inner, flat)
		} else {
			flat[prefix+key] = value
		}
	}
	return flat
}

// fieldsIn gives the fields that some phrases use, each without what follows its first dot.
func fieldsIn(phrases []string) []string {
	var fields []string
	for _, found := range phraseField.FindAllStringSubmatch(strings.Join(phrases, " "), -1) {
		root, _, _ := strings.Cut(found[1], ".")
		fields = append(fields, root)
	}
	slices.Sort(fields)
	return slices.Compact(fields)
}

var phraseChoice = regexp.MustCompile(`\[[^\[\]]*\]`)

// auditPhrase allows only the fields that the built-in phrases use, since no others are sure to be known.
func auditPhrase(t tomlfile.Table, key, phrase string, fields []string) {
	bare := phraseChoice.ReplaceAllString(phraseField.ReplaceAllString(phrase, ""), "")
	t.Need(key, !strings.ContainsAny(bare, "{}[]"), "%s has a bracket that is not closed, or one within another", t.Path(key))
	for _, field := range fieldsIn([]string{phrase}) {
		switch {
		case len(fields) == 0:
			t.Flaw(key, "%s has no fields: take out {%s}", t.Path(key), field)
		case !slices.Contains(fields, field):
			t.Flaw(key, "%s has no field {%s}: %s", t.Path(key), field, spell.Suggest(field, fields))
		}
	}
}
