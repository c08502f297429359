// Package data holds what the game is made of, and reads the player's own versions of it. It knows nothing of play.
//
// Start with [LoadScenario]. A [Scenario] has the [Rules], the peoples with their armies, the news and
// perhaps a [Map]; [Scenario.Open] sets it on a world. The other built-in things are [Armies], [Peoples], [Lore], [Raids],
// [Table], [RuleTexts] and the phrases. Where a result is said to be shared, copy it before changing it.
//
// [ReadArmies], [ReadBattle], [ReadMapSheet] and [ReadResultForm] read the other files that a player writes.
// All the readers forgive the way in which a file was saved, and give every fault at once, a line each,
// with the file's name and the line. Remarks tell what was assumed or passed over, and must be shown.
//
// Later releases will add fields to the structs, and values to the lists of constants. Name the
// fields in a literal, and give each switch a default.
package data
