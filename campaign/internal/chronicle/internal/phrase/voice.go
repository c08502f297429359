package phrase

import (
	"hash/fnv"
)

// A Voice has several ways to say each thing, and avoids those that it used last.
type Voice struct {
	phrases map[string][]string
	// said counts the uses of each key, and last gives that count at each phrase's latest use.
	said map[string]int
	last map[string]int
}

func NewVoice(phrases map[string][]string) *Voice {
	return &Voice{phrases, map[string]int{}, map[string]int{}}
}

// Choose gives a phrase that has all its facts, from the first key that has one, or nothing.
// It tries not to begin as the sentence before did. The choice depends only on the seed and on the choices before it.
func (v *Voice) Choose(seed int, before string, facts Facts, keys ...string) string {
	for _, key := range keys {
		if phrase := v.choose(seed, before, facts, key); phrase != "" {
			v.said[key]++
			v.last[phrase] = v.said[key]
			return phrase
		}
	}
	return ""
}

func (v *Voice) choose(seed int, before string, facts Facts, key string) (stalest string) {
	phrases := v.phrases[key]
	hash := fnv.New32a()
	hash.Write(append([]byte{byte(seed), byte(seed >> 8), byte(seed >> 16)}, key...))
	start := int(hash.Sum32() >> 8)
	for i := range phrases {
		phrase := phrases[(start+i)%len(phrases)]
		text, whole := Fill(phrase, facts)
		if !whole {
			continue
		}
		if fresh := v.last[phrase] == 0 || v.said[key]-v.last[phrase] >= len(phrases)*2/3; fresh && (before == "" || opening(text) != opening(before)) {
			return phrase
		}
		if stalest == "" || v.last[phrase] < v.last[stalest] {
			stalest = phrase
		}
	}
	return stalest
}
