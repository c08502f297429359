package data

// FieldRules are the numbers of a field battle: the house rules under "field.".
type FieldRules struct {
	Turns int `toml:"turns" json:"turns" range:"1,20" doc:"Turns that each side plays"`
}

// DefaultFieldRules are the numbers as the rules give them.
func DefaultFieldRules() FieldRules { return FieldRules{Turns: 6} }
