package story

import (
	"strings"

	"triban/campaign/internal/chronicle/internal/phrase"
	"triban/campaign/view"
)

// introduced is a name at its first use, with a realm or a faction unless the sentence has that already.
func (p *person) introduced(sentence string) string {
	name, of := p.inFull(), p.realm.name
	if p.partisan {
		name, of = p.name, p.party
	}
	if strings.Contains(phrase.Plain(sentence), phrase.Plain(of)) {
		return name
	}
	return name + " of " + of
}

// inFull is "Queen Asena II", or "Asena the Hammer".
func (p *person) inFull() string {
	name, reigns := p.name, p.realm.ruler == p
	switch {
	case p.epithet != "":
		return name + " " + p.epithet
	case reigns && p.numeral > 1:
		name += " " + phrase.Roman(p.numeral)
	}
	if reigns && p.realm.rank != view.Lone {
		return phrase.Capital(p.titleAt(p.realm.rank)) + " " + name
	}
	return name
}

// titleAt is "queen", "emperor", or for a lone Triban "ruler".
func (p *person) titleAt(rank view.Rank) string {
	if rank == view.Lone {
		return "ruler"
	}
	return phrase.Pronoun(either(rank == view.Empire, "emperor", "king"), p.Female)
}

// asNow is a person who will keep the title and the epithet of this moment.
func (p *person) asNow() *person {
	then, in := *p, *p.realm
	if then.realm = &in; in.ruler == p {
		in.ruler = &then
	}
	return &then
}

// style is a name with its highest title and its epithet.
func (p *person) style() string {
	if n := len(p.reigns); n > 0 {
		return p.reigns[n-1].style()
	}
	if p.epithet != "" {
		return p.name + " " + p.epithet
	}
	return p.name
}

// style is "Queen Asena II the Bold".
func (r *reign) style() string {
	name := r.ruler.name
	if r.numeral > 1 {
		name += " " + phrase.Roman(r.numeral)
	}
	if title := r.title(); r.rank != view.Lone {
		name = phrase.Capital(title) + " " + name
	}
	if r.ruler.epithet != "" {
		name += " " + r.ruler.epithet
	}
	return name
}

func (r *reign) title() string { return r.ruler.titleAt(r.rank) }

func bareName(p *person) string { return p.name }

// styled gives a bare name to one already met in a thread, and no realm to one of the great who was named lately.
// Namesakes are always told apart.
func (t *teller) styled(th *thread, p *person, sentence string) string {
	for other := range th.met {
		if other != p && other.Name == p.Name && other.realm != p.realm {
			return p.introduced("")
		}
	}
	switch famous := p.epithet != "" || p.realm.ruler == p && p.realm.rank != view.Lone; {
	case th.met[p]:
		return p.name
	case famous && !p.partisan && !t.undated && p.named >= t.year-1 && p.named > 0:
		return p.inFull()
	}
	return p.introduced(sentence)
}
