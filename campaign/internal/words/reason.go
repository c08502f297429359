package words

import (
	"triban/campaign/view"
	"triban/data"
)

// Names gives the names of ids, from the state or from history.
type Names interface {
	RealmName(view.RealmID) string
	TribanName(view.TribanID) string
	CharacterName(view.CharacterID) string
}

// Why puts the computer's reason into a sentence or two.
func Why(reason *view.Reason, names Names) string {
	if reason == nil {
		return ""
	}
	phrases := data.Reasons()
	phrase := phrases.Motives[string(reason.Motive)]
	if reason.Trait != "" && names.CharacterName(reason.Character) != "" {
		phrase += " " + phrases.Traits[string(reason.Trait)]
	}
	return Fill(phrase, func(field string) string {
		switch field {
		case "realm":
			if name := names.RealmName(reason.Realm); name != "" {
				return name
			}
			return "the enemy"
		case "name":
			return reason.Name
		case "triban":
			return names.TribanName(reason.Triban)
		case "character":
			return names.CharacterName(reason.Character)
		}
		return InTen(reason.Chance)
	})
}
