package battlefield

var fieldSigns = [][2]string{
	{"A a", "The attacker's units have capitals, and the defender's small letters."},
	{"★ ☆", "The attacker's commander, and the defender's."},
	{"B↑3!", "A unit, the way it faces, its damage, and ! if it wavers."},
	{"42%", "The chance of routing that target."},
	{"+3", "Damage taken in the turn shown."},
	{"×", "Where a unit was routed."},
	{"⚑", "Ground that is worth points, in the colour of its holder."},
	{"Lines", "Those from a unit's corners part its four arcs."},
	{"Fans", "The reach of its charge and of its shot. The one that counts in this phase is shaded."},
}

var hexSigns = [][2]string{
	{"A a", "An attacker's unit, and a defender's."},
	{"★ ♚", "A noble, and an heir. The defender's are ☆ and ♔."},
	{"Rh3", "Three figures of red horse. Green, Blue, Red; foot, horse, archers, x for crossbows, monster."},
	{"◂ • ×", "The piece in the panel, one that can act, and a target."},
	{"e7 e7!", "A hex that it can reach, and one from which it can attack."},
	{"⡇", "The lines between the left, the centre and the right."},
	{"Odds", "The figures that an attack kills on average, and its chances to wipe the unit out and to drive it back."},
	{"Dice", "The target's colour hits, and so do swords in melee. A flag drives it back. Lore hits if a noble leads the attack, and otherwise is kept."},
	{"Bold", "It ignores a flag and battles back. Two friends beside it, or its commander, make it so."},
	{"Ground", "Woods and fords stop a move and allow 2 dice. Hills allow 3 from above and 2 from below. Rivers cannot be crossed."},
}
