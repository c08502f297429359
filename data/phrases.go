package data

import (
	"embed"
	"io/fs"
	"maps"
	"sync"
)

//go:embed phrases/events.toml
var eventPhrasesText []byte

var builtInEventPhrases = builtIn[map[string]map[string][]string]("events.toml", eventPhrasesText)

// EventPhrases gives the weight and the sentence of each kind of event, by rule
// and outcome. They are shared, and must not be changed.
func EventPhrases() map[string]map[string][]string { return builtInEventPhrases() }

//go:embed phrases/annalist*.toml phrases/report*.toml phrases/names.toml
var voiceFiles embed.FS

var builtInVoices = sync.OnceValue(func() map[string]map[string][]string {
	voices := map[string]map[string][]string{}
	for _, voice := range []string{"annalist", "report"} {
		phrases := map[string][]string{}
		parts, _ := fs.Glob(voiceFiles, "phrases/"+voice+"-*.toml")
		for _, name := range append([]string{"phrases/names.toml", "phrases/" + voice + ".toml"}, parts...) {
			text, _ := voiceFiles.ReadFile(name) // it is embedded
			var file map[string][]string
			decodeBuiltIn(name, text, &file)
			maps.Copy(phrases, file)
		}
		voices[voice] = phrases
	}
	return voices
})

// voicePhrases gives the ways in which a voice of the chronicle can say each
// thing, or nil if there is no such voice. They are shared, and must not be changed.
func voicePhrases(voice string) map[string][]string { return builtInVoices()[voice] }
