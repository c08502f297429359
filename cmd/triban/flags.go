package main

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"triban/campaign/view"
	"triban/cmd/triban/internal/page"
)

// A countFlag is a whole number with a least value.
type countFlag struct {
	value *int
	least int
}

func count(value *int, least int) pflag.Value { return countFlag{value: value, least: least} }

func (f countFlag) Type() string   { return "N" }
func (f countFlag) String() string { return strconv.Itoa(*f.value) }

func (f countFlag) Set(text string) error {
	const most = math.MaxInt32 / 4
	n, err := strconv.Atoi(text)
	switch {
	case n > most:
		return misusef("a number up to %d", most)
	case err != nil || n < f.least:
		return misusef("a whole number from %d up", f.least)
	}
	*f.value = n
	return nil
}

type seedFlag struct{ value *uint64 }

func (f seedFlag) Type() string   { return "N" }
func (f seedFlag) String() string { return strconv.FormatUint(*f.value, 10) }

func (f seedFlag) Set(text string) (err error) {
	if *f.value, err = strconv.ParseUint(text, 10, 64); err != nil {
		return misuse("a whole number from 0 up, of at most 19 digits")
	}
	return nil
}

// A wordFlag is one of a few words.
type wordFlag[W ~string] struct {
	value *W
	words []W
}

func addWordFlag[W ~string](command *cobra.Command, value *W, name, usage string, words ...W) {
	command.Flags().Var(wordFlag[W]{value: value, words: words}, name, usage+": "+page.Either(words))
	choices := page.Each(words, func(word W) string { return string(word) })
	_ = command.RegisterFlagCompletionFunc(name, offerWords(choices...)) // the flag exists
}

func (f wordFlag[W]) Type() string   { return "WORD" }
func (f wordFlag[W]) String() string { return string(*f.value) }

func (f wordFlag[W]) Set(text string) error {
	word := W(strings.ToLower(text))
	if !slices.Contains(f.words, word) {
		return misuse(page.Either(f.words))
	}
	*f.value = word
	return nil
}

// A yearFlag is a year's number in a calendar, which is below 0 before Christ.
type yearFlag struct{ value *int }

func (f yearFlag) Type() string   { return "N" }
func (f yearFlag) String() string { return strconv.Itoa(*f.value) }

func (f yearFlag) Set(text string) error {
	number, err := strconv.ParseInt(text, 10, 24)
	if err != nil || number == 0 {
		return misuse("the number of a year, such as 12")
	}
	*f.value = int(number)
	return nil
}

// A battleFlag is a battle's id, with or without its letter.
type battleFlag struct{ id *view.BattleID }

func (f battleFlag) Type() string   { return "ID" }
func (f battleFlag) String() string { return "" }

func (f battleFlag) Set(text string) error {
	if f.id.UnmarshalText([]byte("b"+strings.TrimPrefix(strings.ToLower(text), "b"))) != nil || *f.id == 0 {
		return misuse("a battle's id, such as b41")
	}
	return nil
}

// addSpanFlags adds --from and --to, which count turns in every command.
func addSpanFlags(command *cobra.Command, span *view.Span) {
	command.Flags().Var(count(&span.From, 0), "from", "start at this turn")
	command.Flags().Var(count(&span.To, 1), "to", "stop after this turn")
}

func checkSpan(span view.Span) error {
	if span.To > 0 && span.From > span.To {
		return misuse("--from is later than --to.")
	}
	return nil
}
