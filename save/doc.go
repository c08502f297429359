// Package save keeps one campaign in one SQLite file, with its journal, and exports its history.
//
// Start with [Create] or [Open]. [Campaign.Apply] answers the game's prompt and commits, so there is never
// anything to save, and [Campaign.Read] lends the game and its history to look at. [Campaign.Undo],
// [Campaign.Rewind] and [Campaign.Switch] go back. [Campaign.Write] adds to the journal, which none of them
// touches, and [Campaign.Export] writes a page, a book, a map or the data.
//
// Errors are sentences for the player, and name the file. A method that fails has changed nothing.
//
// Later releases will add fields to the structs, and values to the lists of constants. Name the
// fields in a literal, and give each switch a default.
package save
