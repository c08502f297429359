package main

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"triban/campaign"
	"triban/campaign/view"
	"triban/cmd/triban/internal/page"
	"triban/data"
	"triban/save"
)

// An offer gathers the completions of what has been typed.
type offer struct {
	typed string
	words []string
	// open means that they end in "=", so that no space should follow.
	open bool
}

// plainWord keeps a campaign's own text off the command line, where a shell might obey it.
var plainWord = regexp.MustCompile(`^[\pL\pN_.,=+-]+$`)

func (o *offer) add(word, meaning string) {
	if strings.HasPrefix(word, o.typed) && plainWord.MatchString(word) {
		o.words = append(o.words, strings.TrimSuffix(word+"\t"+page.Clean(meaning), "\t"))
		o.open = strings.HasSuffix(word, "=")
	}
}

func offering(gather func(o *offer, command *cobra.Command, args []string)) cobra.CompletionFunc {
	return func(command *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
		o := offer{typed: typed}
		if gather(&o, command, args); o.open {
			return o.words, cobra.ShellCompDirectiveNoFileComp | cobra.ShellCompDirectiveNoSpace
		}
		return o.words, cobra.ShellCompDirectiveNoFileComp
	}
}

// offeringFrom reads the campaign that the first argument names. One that cannot be read offers nothing.
func offeringFrom(gather func(o *offer, c *save.Campaign, args []string)) cobra.CompletionFunc {
	return offering(func(o *offer, _ *cobra.Command, args []string) {
		if len(args) == 0 {
			return
		}
		if c, err := save.OpenToRead(args[0]); err == nil {
			defer c.Close()
			gather(o, c, args[1:])
		}
	})
}

func offerWords[W ~string](words ...W) cobra.CompletionFunc {
	return offering(func(o *offer, _ *cobra.Command, _ []string) {
		for _, word := range words {
			o.add(string(word), "")
		}
	})
}

func offerFiles(extensions ...string) cobra.CompletionFunc {
	return cobra.FixedCompletions(extensions, cobra.ShellCompDirectiveFilterFileExt)
}

var (
	offerAnyFile   = cobra.FixedCompletions(nil, cobra.ShellCompDirectiveDefault)
	offerStandings = offerWords("clear", "facing", "winning", "locked", "losing", "flanked")
)

// offerScenarios turns to files when no built-in name fits.
func offerScenarios(command *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
	if names, directive := offerWords(data.ScenarioNames()...)(command, args, typed); len(names) > 0 {
		return names, directive
	}
	return offerFiles("toml")(command, args, typed)
}

var offerGenerals = offering(func(o *offer, _ *cobra.Command, _ []string) {
	before := o.typed[:strings.LastIndex(o.typed, ",")+1]
	for _, general := range []view.General{view.RandomGeneral, view.SimpleGeneral, view.BestGeneral} {
		o.add(before+string(general), "")
	}
})

var offerRules = offering(func(o *offer, command *cobra.Command, _ []string) {
	if command.Flags().Changed("house") {
		for _, rule := range campaign.HouseRules() {
			o.add(rule.Key, rule.Doc)
		}
		return
	}
	for _, rule := range campaign.Rules() {
		o.add(string(rule.ID), rule.Title)
	}
})

// offerSettings completes a house rule's key, and then its value if that is one of a few words.
var offerSettings = offering(func(o *offer, _ *cobra.Command, _ []string) {
	key, _, keyed := strings.Cut(o.typed, "=")
	for _, rule := range campaign.HouseRules() {
		switch {
		case !keyed:
			o.add(rule.Key+"=", rule.Doc)
		case rule.Key == key && strings.Contains(rule.Allowed, " or "):
			for word := range strings.SplitSeq(strings.ReplaceAll(rule.Allowed, " or ", ", "), ", ") {
				o.add(key+"="+word, "")
			}
		}
	}
})

var offerBranches = offeringFrom(func(o *offer, c *save.Campaign, _ []string) {
	branches, _ := c.Branches()
	for _, branch := range branches {
		o.add(strconv.Itoa(branch.ID), branch.Name)
	}
})

// offerPages gives the ids of the pages of one kind, or of all, that the player knows of.
func offerPages(only view.PageKind) cobra.CompletionFunc {
	return offeringFrom(func(o *offer, c *save.Campaign, _ []string) {
		index, _ := consult(c, false, func(a *campaign.Annals) ([]view.Heading, error) { return indexOf(a, only) })
		for _, heading := range index {
			o.add(string(heading.Ref), heading.Title)
		}
	})
}

func promptOptions(c *save.Campaign) ([]view.Option, error) {
	return look(c, func(g *campaign.Game, _ campaign.History) ([]view.Option, error) { return g.Prompt().Options, nil })
}

func penOptions(c *save.Campaign) ([]view.Option, error) { return penOf(c) }

// offerOptions completes an open option, and after it the option's arguments.
func offerOptions(list func(*save.Campaign) ([]view.Option, error)) cobra.CompletionFunc {
	return offeringFrom(func(o *offer, c *save.Campaign, args []string) {
		options, _ := list(c)
		for _, option := range options {
			switch {
			case option.Barred != "":
			case len(args) == 0:
				o.add(option.ID, option.Label)
			case option.ID == args[0]:
				o.addArguments(option.Args, args[1:])
			}
		}
	})
}

func (o *offer) addArguments(args []view.Arg, given []string) {
	for _, arg := range args {
		key := arg.Name + "="
		switch {
		case slices.ContainsFunc(given, func(word string) bool { return strings.HasPrefix(word, key) }):
		case !strings.HasPrefix(o.typed, key):
			o.add(key, arg.Label)
		default:
			for _, choice := range arg.Choices {
				if choice.Barred == "" {
					o.add(key+choice.ID, choice.Label)
				}
			}
		}
	}
}
