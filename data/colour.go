package data

// ColourNames names the colours that realms share, in the order of their numbers.
func ColourNames() []string {
	return []string{"red", "blue", "yellow", "green", "purple", "orange", "teal", "pink", "olive", "indigo", "brown", "sky"}
}
