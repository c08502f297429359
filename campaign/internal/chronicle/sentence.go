package chronicle

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"triban/campaign/internal/chronicle/internal/names"
	"triban/campaign/internal/chronicle/internal/phrase"
	"triban/campaign/internal/orders"
	"triban/campaign/internal/state"
	"triban/campaign/internal/words"
	"triban/campaign/view"
	"triban/data"
)

// sentence puts an event into words, and reports whether it had a phrase and every fact for it.
func (r *Reader) sentence(e *view.Event) (text string, weight view.Weight, whole bool) {
	text, whole = r.word(e, func(field string) string { return r.fact(e, field) })
	return phrase.Plain(text), weightOf(e), whole
}

// entry is an event's sentence for a page: with its names marked, and without the throws that it can spare.
func (r *Reader) entry(e *view.Event) string {
	text, _ := r.word(e, func(field string) string {
		if field == "throw" || field == "parts" {
			return ""
		}
		return r.fact(e, field)
	})
	return text
}

func (r *Reader) word(e *view.Event, facts phrase.Facts) (text string, whole bool) {
	w, ok := wordingOf(e)
	if !ok {
		return strings.TrimSpace(string(e.Rule)+" "+e.Outcome) + ".", false
	}
	if own, ok := r.setting.Scenario.EventPhrase(string(w.rule), w.outcome); ok {
		w.phrase = own
	}
	text, whole = phrase.Fill(w.phrase, facts)
	return phrase.InWords(r.words, e.Rule, phrase.Capital(text)), whole
}

// weightOf makes less of a colleague's death than of a ruler's, and of a campaign's first routes than of later ones.
func weightOf(e *view.Event) view.Weight {
	switch {
	case e.Rule == "character.death" && e.Outcome == "age" && e.Detail == string(view.Colleague):
		return view.Minor
	case e.Rule == "trade.routes" && e.Turn == 1 && e.Cause == 0 && e.Order == "":
		return view.Bookkeeping
	}
	w, _ := wordingOf(e)
	return w.weight
}

func count(e *view.Event) int {
	if e.Count == nil {
		return 0
	}
	return *e.Count
}

// fact gives the words of one field of a phrase, or nothing.
func (r *Reader) fact(e *view.Event, field string) string {
	switch field {
	case "realm":
		return r.names.Realm(e.Realm)
	case "other":
		if e.Other == 0 && e.Rule == "battle.offer" {
			return phrase.InSentence(e.Detail)
		}
		return r.names.Realm(e.Other)
	case "holder":
		if r.names.RealmName(e.Other) != r.names.TribanName(e.Triban) {
			return r.names.Realm(e.Other)
		}
		return ""
	case "payee":
		if e.Detail == string(data.PayEmpire) {
			return r.names.Realm(e.Other)
		}
		return r.names.Realm(e.Realm)
	case "title":
		if rank := view.Rank(e.Detail); rank != view.Lone {
			return "the " + names.Title(r.names.Realm(e.Realm), rank)
		}
		return r.names.Realm(e.Realm)
	case "triban":
		return r.names.Triban(e.Triban)
	case "second":
		return r.names.Triban(e.Second)
	case "character":
		return r.names.Character(e.Character)
	case "subject":
		return r.names.Character(e.Subject)
	case "federation":
		return r.names.Federation(e.Federation)
	case "faction":
		return r.names.FactionTitle(e.Faction)
	case "rival":
		return r.names.FactionTitle(e.Rival)
	case "character.faction", "character.rival", "subject.faction", "subject.rival":
		who, party, _ := strings.Cut(field, ".")
		return partisan(r.fact(e, who), r.fact(e, party))
	case "he", "him", "his":
		return phrase.Pronoun(field, names.Entry(r.names, e.Character).Female)
	case "news":
		return strings.TrimSuffix(r.news(e), ".")
	}
	return cmp.Or(detail(e, field), figure(e, field))
}

// partisan is "Roos of the Percy faction", but only "Percy" for the noble who gave it his name.
func partisan(name, faction string) string {
	if name == "" || faction == "the "+phrase.Plain(name)+" faction" {
		return name
	}
	return name + " of " + faction
}

// news gives the scenario's words for a chance event, or for the answer to one.
func (r *Reader) news(e *view.Event) string {
	news, ok := r.setting.News(e.Outcome)
	if !ok {
		return ""
	}
	text := cmp.Or(news.Text, news.Title)
	for _, choice := range news.Choices {
		if choice.Key == e.Detail {
			if text = cmp.Or(choice.Text, choice.Label); len(e.Rolls) > 0 && e.Rolls[0] < e.Need {
				text = cmp.Or(choice.MishapText, text)
			}
		}
	}
	return words.Fill(text, func(field string) string {
		if field == "news" {
			return ""
		}
		return r.fact(e, field)
	})
}

var (
	roles     = map[view.Role]string{view.Ruler: "ruler of", view.Successor: "heir to", view.Colleague: "of the court of"}
	relations = [...]string{"strong allies", "good allies", "fair allies", "neutral", "neutral", "unfriendly", "on the brink of war", "at war"}
	goals     = map[view.Goal]string{
		view.GoalCrown: "won a crown", view.GoalEmpire: "founded an empire", view.GoalShare: "won the share of the land that was sought", view.GoalBank: "filled the bank",
		view.GoalScenario: "done all that was asked",
	}
)

// detail gives the fields that need no names.
func detail(e *view.Event, field string) string {
	switch field {
	case "detail":
		return e.Detail
	case "horde":
		return phrase.InSentence(e.Detail)
	case "role":
		return roles[view.Role(e.Detail)]
	case "goal":
		return goals[view.Goal(e.Detail)]
	case "order":
		if spec, ok := orders.SpecOf(e.Order); ok {
			return strings.ToLower(spec.Label)
		}
	case "relation", "peaceful":
		if score := count(e); score >= 0 && score < len(relations) && (field == "relation" || score < state.War) {
			return relations[score]
		}
	case "parts":
		var parts []string
		for _, m := range e.Modifiers {
			parts = append(parts, fmt.Sprintf("%s %+d", m.Name, m.Value))
		}
		return strings.Join(parts, ", ")
	}
	return ""
}

var nouns = map[string]string{"units": "unit", "cards": "card", "tribans": "Triban", "votes": "vote", "years": "year", "turns": "turn", "score": "point"}

// figure gives the dice and the counts. After "some" a count must be over 0, and after "several" over 1.
func figure(e *view.Event, field string) string {
	least, noun, _ := strings.Cut(field, ".")
	switch {
	case field == "rolls":
		return phrase.Dice(e.Rolls)
	case field == "need":
		return strconv.Itoa(e.Need)
	case field == "throw" && len(e.Rolls) > 0:
		return fmt.Sprintf("threw %s; needed %d", phrase.Dice(e.Rolls), e.Need)
	case field == "points" && len(e.Points) == 2 && e.Resolver == view.RaidResolver:
		return fmt.Sprintf("purses of %d gold and %d", e.Points[0], e.Points[1])
	case field == "points" && e.Resolver == view.TableResolver && e.Order == view.Raid:
		return "" // the event does not say whether they were points or gold
	case field == "points" && len(e.Points) == 2:
		return fmt.Sprintf("%d points attacking %d", e.Points[0], e.Points[1])
	case field == "troops" && len(e.Points) == 2:
		return fmt.Sprintf("%d troops against %d", e.Points[0], e.Points[1])
	case e.Count == nil, least == "some" && *e.Count < 1, least == "several" && *e.Count < 2:
		return ""
	case field == "count" || field == "some":
		return strconv.Itoa(*e.Count)
	case nouns[cmp.Or(noun, field)] != "":
		return words.Count(*e.Count, nouns[cmp.Or(noun, field)])
	}
	return ""
}
