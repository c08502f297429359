package dice

// A Script is a Source whose dice a test has chosen, rule by rule. When a rule's
// dice run out, the seed takes over.
type Script struct {
	Seed  Seed
	rolls map[string]*[]int
}

// Add queues dice for a rule.
func (s *Script) Add(rule string, rolls ...int) *Script {
	if s.rolls == nil {
		s.rolls = map[string]*[]int{}
	}
	if s.rolls[rule] == nil {
		s.rolls[rule] = new([]int)
	}
	*s.rolls[rule] = append(*s.rolls[rule], rolls...)
	return s
}

// Left counts the dice queued for a rule and not yet thrown.
func (s *Script) Left(rule string) int {
	if s.rolls[rule] == nil {
		return 0
	}
	return len(*s.rolls[rule])
}

// For implements Source.
func (s *Script) For(turn int, rule string, subject ...int) Dice {
	d := s.Seed.For(turn, rule, subject...)
	d.script = s.rolls[rule]
	return d
}
