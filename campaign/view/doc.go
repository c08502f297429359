// Package view holds the plain types that a game shows and takes. It has no rules: package campaign
// fills these in, and nothing here can change a game. Their JSON is what the commands print.
//
//	To play         Prompt, Option, Action, Refusal, Advice
//	The world       World, Triban, Realm, Character, CrownWar, Frame, Calendar
//	What happened   Change, Event, Line, Chronicle, Page
//	Any battle      Setup, Result, Board, Piece, Study, Blow, BattleRecord
//	Its grids       Hex for a lore battle, and Square for a raid
//	A real table    Kit, Briefing, Form
//	The journal     Note, Question, Omen
//
// The untyped string constants are the ids of options, for [Action.Option]; their comments give the
// arguments. The constants that end in Rule are those of a [Blow], with its outcomes. All text is plain
// unless it is said to be Markdown, and whoever shows it must escape it.
//
// Later releases will add fields to the structs, and values to the lists of constants. Name the
// fields in a literal, and give each switch a default.
package view
