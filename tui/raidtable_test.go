package tui

import (
	"testing"

	"triban/campaign/view"
)

func TestARaidIsTakenToTheTableAndReported(t *testing.T) {
	o := small("r1")
	o.Set = append(o.Set, "diplomacy.feuds=false", "play.boldness=-50")
	p := sit(t, o, 0)
	p.Press("1")
	p.Choose("Raid")
	p.Press("enter", "n")
	for _, prompt := p.saved(); prompt.Kind != view.AskBattle; _, prompt = p.saved() {
		p.Press("enter")
	}
	p.Choose("Take it to the table")
	p.Sees("It will wait for you here")
	p.Press("2")
	p.Sees("Settlements", "Gold a turn")
	p.Press("3")
	p.Sees("captain", "click by")
	p.Press("r", "enter")
	p.Misses("ends with 0 gold")
	p.Press("esc", "right", "down", "enter")
	p.Type("80")
	p.Press("enter", "up", "up", "enter")
	p.Sees("ends with 80 gold and 1 settlement", "carries off")
}
