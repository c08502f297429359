package data

// PlayRules are the switches that set a campaign's character.
type PlayRules struct {
	Raids      bool `toml:"raids" json:"raids" doc:"Whether there are raids"`
	CrownWars  bool `toml:"crown_wars" json:"crown_wars" doc:"Whether a succession may be disputed in a crown war"`
	Historical bool `toml:"historical" json:"historical" doc:"Whether monsters, magic and the beast are left out"`
	Boldness   int  `toml:"boldness" json:"boldness" range:"-50,50" doc:"The computer's boldness: points off the odds it wants for war"`
}

// ResolverRules say which rules fight each kind of battle.
type ResolverRules struct {
	War   string `toml:"war" json:"war" oneof:"field,lore" doc:"The rules for the battles of a war, but for assaults"`
	Crown string `toml:"crown" json:"crown" oneof:"lore,field" doc:"The rules for the battles of a crown war"`
	Raid  string `toml:"raid" json:"raid" oneof:"raid,field" doc:"The rules for a raid"`
}
