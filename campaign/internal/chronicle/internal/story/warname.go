package story

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"triban/campaign/internal/chronicle/internal/phrase"
	"triban/campaign/view"
)

func (w *war) ref() view.Ref { return view.Ref("w" + strconv.Itoa(int(w.outbreak.ID))) }

// titled marks the name of a war or a battle with its page. The player's own name for it comes first.
func (t *teller) titled(ref view.Ref, name string) string {
	return phrase.Link(ref, cmp.Or(strings.TrimPrefix(phrase.InSentence(phrase.Literal(t.Titles[ref])), "the "), name))
}

// definite is "the War of Varn", but "Asena's War".
func definite(title string) string {
	if first, _, _ := strings.Cut(phrase.Plain(title), " "); strings.HasSuffix(first, "'s") || strings.HasSuffix(first, "’s") {
		return title
	}
	return "the " + title
}

func (t *teller) entitle(w *war, name string) {
	w.title = t.titled(w.ref(), name)
	w.name = definite(w.title)
}

// christen names a war, once, for its cause, its prize, or the place where it has been fought.
func (t *teller) christen(w *war, at view.TribanID) string {
	if w.name != "" {
		return w.name
	}
	first := w.outbreak
	c := t.castOf(first).with(cast{"wide": w.wide, "field": t.Names.Triban(cmp.Or(w.contested, at))})
	c["great"] = w.wide && first.Outcome == "rebellion" && t.due("a great rebellion", 40)
	keys := []string{"war.name"}
	if first.Reason != nil {
		c["prize"], keys = t.Names.Triban(first.Reason.Triban), slices.Insert(keys, 0, "war.name."+string(first.Reason.Motive))
	}
	if first.Outcome != "treachery" || t.due("a war named for treachery", 30) {
		keys = slices.Insert(keys, 0, "war.name."+first.Outcome)
	}
	t.entitle(w, t.numbered(t.wording(first, c, keys...)))
	return w.name
}

// christenYearsWars names those that deserve it, and have outlasted the year.
func (t *teller) christenYearsWars() {
	for _, th := range t.annal.threads {
		if w := th.war; w != nil && w.deserving && w.name == "" && w.end == nil && t.turn.winter {
			t.christen(w, th.place)
			w.unheralded = true
		}
	}
}

// warName is a war's title. One that never earned a name is called after those who began it.
func (t *teller) warName(w *war) string {
	if e := w.outbreak; w.title == "" {
		return t.titled(w.ref(), t.aside().wording(e, t.castOf(e), "war.plain."+string(e.Rule), "war.plain."+e.Outcome, "war.plain"))
	}
	return w.title
}

// namedWars gives a realm's hard wars since a turn, or with no realm everyone's, the hardest fought first.
func (t *teller) namedWars(id view.RealmID, since int) (wars []*war) {
	const hard = 4
	for _, w := range slices.Backward(t.waged) {
		if w.outbreak.Turn < since {
			break
		}
		if w.name != "" && len(w.fights) >= hard && (id == 0 || slices.Contains(w.sides[0], id) || slices.Contains(w.sides[1], id)) {
			wars = append(wars, w)
		}
	}
	slices.SortStableFunc(wars, func(a, b *war) int { return len(b.fights) - len(a.fights) })
	return wars
}

// numbered makes "Second War of Varn" of a name that has been used once.
func (t *teller) numbered(name string) string {
	name = phrase.Plain(name)
	if t.nameUses[name]++; t.nameUses[name] > 1 && name != "" {
		if owner, rest, ok := strings.Cut(name, "'s "); ok && !strings.Contains(owner, " ") {
			return owner + "'s " + phrase.Capital(phrase.Ordinal(t.nameUses[name])) + " " + rest
		}
		return phrase.Capital(phrase.Ordinal(t.nameUses[name])) + " " + name
	}
	return name
}
