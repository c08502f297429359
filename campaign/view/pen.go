package view

// The umpire's edits. Game.Pen offers them, with their arguments, and Apply takes them at any prompt that does not bar them.
const (
	EditHolder    = "edit.give"
	EditWar       = "edit.war"
	EditPeace     = "edit.peace"
	EditRelation  = "edit.relation"
	EditBorder    = "edit.border"
	EditTerrain   = "edit.terrain"
	EditLand      = "edit.land"
	EditColour    = "edit.colour"
	EditCards     = "edit.cards"
	AddUnits      = "edit.add-units"
	RemoveUnit    = "edit.remove-unit"
	AddCharacter  = "edit.add-character"
	EditCharacter = "edit.character"
	DropCharacter = "edit.remove-character"
	EditSide      = "edit.side"
	EditRule      = "edit.rule"
	// EditDice is an action done again with other dice. Game.Rethrow makes it.
	EditDice = "edit.dice"
)

// PenRule is the rule of the event that logs each edit.
const PenRule RuleID = "umpire.pen"

// A Rename is a name that the player has given.
type Rename struct {
	// ID is a Ref, or WholeCampaign.
	ID Ref `json:"id"`
	// Was is what bore that id when it was renamed: after a rewind, another may.
	Was  string `json:"was"`
	Name string `json:"name"`
}

// WholeCampaign stands for the campaign itself, in a Rename.
const WholeCampaign Ref = "campaign"
