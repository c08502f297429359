package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"triban/campaign"
	"triban/campaign/view"
	"triban/cmd/triban/internal/page"
	"triban/save"
)

// subjectNamed finds the one thing that the player knows by an id or a name. No name is no subject.
func subjectNamed(c *save.Campaign, name string) (view.Ref, error) {
	if name = strings.TrimSpace(name); name == "" || looksLikeID(name) {
		return view.Ref(strings.ToLower(name)), nil
	}
	known, err := c.Subjects(name)
	exact := slices.DeleteFunc(slices.Clone(known), func(h view.Heading) bool { return !strings.EqualFold(h.Title, name) })
	if len(exact) > 0 {
		known = exact
	}
	// A realm is called after its first Triban, and the bare name means the place.
	if places := slices.DeleteFunc(exact, func(h view.Heading) bool { return h.Kind != view.TribanPage }); len(places) == 1 {
		known = places
	}
	switch {
	case err != nil || len(known) == 0:
		return "", cmp.Or(err, refusef("you know of nothing called %q in %s. Give a name, or an id such as t3, r3, c7, u17 or b41.", name, c.Path()))
	case len(known) == 1:
		return known[0].Ref, nil
	}
	const most = 8
	choices := page.Each(known[:min(len(known), most)], func(h view.Heading) string {
		return fmt.Sprintf("%s is %s", h.Ref, page.Join(": ", h.Title, h.Summary))
	})
	return "", refusef("%q could be any of %d things. Give its id.\n%s", name, len(known), strings.Join(choices, "\n"))
}

func looksLikeID(name string) bool {
	return len(name) > 1 && strings.ContainsAny(name[:1], "trcubfwTRCUBFW") && strings.Trim(name[1:], "0123456789") == ""
}

// findPage takes an id, or else a whole title, or else part of one.
func findPage(a *campaign.Annals, sought string, only view.PageKind, path string) (view.Page, error) {
	lower := strings.ToLower(strings.TrimSpace(sought))
	if found, ok, err := a.Page(view.Ref(lower)); ok || err != nil {
		return found, err
	}
	index, err := indexOf(a, only)
	if err != nil {
		return view.Page{}, err
	}
	named := slices.DeleteFunc(index, func(h view.Heading) bool { return lower == "" || !strings.Contains(strings.ToLower(h.Title), lower) })
	if exact := slices.DeleteFunc(slices.Clone(named), func(h view.Heading) bool { return strings.ToLower(h.Title) != lower }); len(exact) > 0 {
		named = exact
	}
	switch len(named) {
	case 0:
		return view.Page{}, refusef("%s has no page %q that you know of. For the index, run: triban page %s", path, sought, page.Quote(path))
	case 1:
		found, _, err := a.Page(named[0].Ref)
		return found, err
	}
	return view.Page{}, ambiguous(sought, named, only)
}

func ambiguous(sought string, named []view.Heading, only view.PageKind) error {
	const most = 12
	advice := "Give an id."
	if only == "" {
		advice = "Give an id, or add --kind."
	}
	lines := []string{fmt.Sprintf("%q could be any of %d pages. %s", sought, len(named), advice)}
	for _, h := range named[:min(len(named), most)] {
		lines = append(lines, page.Clean(fmt.Sprintf("%s: %s", h.Ref, page.Join(". ", h.Title, h.Summary))))
	}
	return refusef("%s", strings.Join(lines, "\n"))
}
