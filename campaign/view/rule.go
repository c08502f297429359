package view

// A Rule is one rule as the players' text gives it.
type Rule struct {
	ID      RuleID `json:"id"`
	Section string `json:"section"`
	Title   string `json:"title"`
	// Text is Markdown.
	Text string `json:"text"`
}

// A HouseRule is one number or choice of the rules that a player may set.
type HouseRule struct {
	Key   string `json:"key"`
	Value string `json:"value"`
	// Allowed is "0 to 12", or the words that it takes.
	Allowed string `json:"allowed"`
	Doc     string `json:"doc"`
}
