package main

import (
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"triban/campaign/view"
	"triban/data"
)

// addCompletions tells the shells what each argument and flag can be. A flag that is one of a few words has done so already.
func addCompletions(root *cobra.Command) {
	root.CompletionOptions.SetDefaultShellCompDirective(cobra.ShellCompDirectiveNoFileComp)
	arguments, flags := argumentCompletions(), flagCompletions()
	var visit func(*cobra.Command)
	visit = func(command *cobra.Command) {
		name := strings.TrimPrefix(command.CommandPath(), root.Name()+" ")
		command.ValidArgsFunction = arguments[name]
		if command.ValidArgsFunction == nil && strings.Contains(command.Use, " FILE") {
			command.ValidArgsFunction = inOrder(offerCampaigns)
		}
		command.Flags().VisitAll(func(flag *pflag.Flag) {
			for _, key := range []string{name + " --" + flag.Name, "--" + flag.Name} {
				if offer, ok := flags[key]; ok {
					_ = command.RegisterFlagCompletionFunc(flag.Name, offer) // the first to be given stands
				}
			}
		})
		for _, below := range command.Commands() {
			visit(below)
		}
	}
	visit(root)
}

var offerCampaigns = offerFiles("triban")

// argumentCompletions is for the commands that take something other than a campaign's file and free text.
func argumentCompletions() map[string]cobra.CompletionFunc {
	return map[string]cobra.CompletionFunc{
		"prompt":        inOrder(offerCampaigns, offerOptions(promptOptions)),
		"do":            afterCampaign(offerOptions(promptOptions)),
		"edit":          afterCampaign(offerOptions(penOptions)),
		"set":           afterCampaign(offerSettings),
		"page":          inOrder(offerCampaigns, offerPages("")),
		"rename":        inOrder(offerCampaigns, offerPages("")),
		"branch":        inOrder(offerCampaigns, offerBranches),
		"battle result": inOrder(offerCampaigns, offerFiles("toml")),
		"battle ask":    inOrder(offerCampaigns, offerWords("left", "centre", "right"), offerStandings),
		"check":         inOrder(offerAnyFile),
		"fight":         inOrder(offerFiles("toml")),
		"scenario":      inOrder(offerWords(data.ScenarioNames()...)),
		"rules":         inOrder(offerRules),
	}
}

// flagCompletions is keyed by a flag, or by a command and its flag.
func flagCompletions() map[string]cobra.CompletionFunc {
	return map[string]cobra.CompletionFunc{
		"--scenario":    offerScenarios,
		"--set":         offerSettings,
		"--map":         offerFiles("csv", "tsv", "txt", "png", "json", "gz"),
		"--army":        offerFiles("csv", "tsv", "txt"),
		"--photo":       offerFiles("jpg", "jpeg", "png", "gif", "webp"),
		"--output":      offerAnyFile,
		"--on":          offerPages(""),
		"--branch":      offerBranches,
		"--rule":        offerRules,
		"--part":        offerWords(data.ScenarioParts()...),
		"--kind":        offerWords(view.PageKinds()...),
		"--generals":    offerGenerals,
		"fight --side":  offerWords("attacker", "defender", "both", "none", "all"),
		"export --side": offerPages(view.RealmPage),

		"export --battle": offerPages(view.BattlePage),
		"log --battle":    offerPages(view.BattlePage),
	}
}

// afterCampaign offers campaigns for the first argument, and leaves the others to rest.
func afterCampaign(rest cobra.CompletionFunc) cobra.CompletionFunc {
	return func(command *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
		if len(args) == 0 {
			return offerCampaigns(command, args, typed)
		}
		return rest(command, args, typed)
	}
}

// inOrder gives each argument its own offer.
func inOrder(offers ...cobra.CompletionFunc) cobra.CompletionFunc {
	return func(command *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
		if len(args) >= len(offers) {
			return nil, cobra.ShellCompDirectiveNoFileComp
		}
		return offers[len(args)](command, args, typed)
	}
}
