// Package data holds what the game is made of, embedded: rule numbers, peoples
// and their armies, news, phrases, scenarios and the rules' text. It reads the
// player's own versions too. It knows nothing of play.
package data
