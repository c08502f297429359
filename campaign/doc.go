// Package campaign is the game: its rules, its battles, the computer's play and the chronicle.
// It holds a game in memory; package save keeps one in a file. The types that it shows and takes are in package view.
//
// Start with [New]. A [Game] rests at a [Game.Prompt], and [Game.Apply] answers that and plays on. [Game.View] is the
// world as the player knows it. The same options and actions give the same game on any machine.
//
// A game does not remember its past. Each action gives a change, and whoever keeps those offers them back as a
// [History], which [Game.Annals] turns into a log, a chronicle and pages. Such a keeper also has
// [Game.Setting], [Game.State] and [Restore] to put a game away, and [Game.Names] for the player's own names.
//
// A [Battle] is one outside any campaign, from [LoadBattle] or [NewBattle], and a [Fight] is one in progress.
//
// Later releases will add fields to the structs, so name the fields in a literal. History will gain no method.
package campaign
