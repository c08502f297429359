package picture

import (
	"slices"
	"strings"

	"triban/campaign/view"
)

// recounted gives the moments that a battle's account has room for: the winner's first two, and the loser's first if it
// came before them. In a draw each side has one. A commander's fall is told apart from them.
func recounted(moments []view.Moment, winner view.Winner) (told []view.Moment) {
	victor, room := winner.Side(), [2]int{1, 1}
	won := victor == 0 || victor == 1
	if won {
		room[victor]++
	}
	for _, m := range moments {
		if m.Kind != view.FellMoment && (m.Side == 0 || m.Side == 1) && room[m.Side] > 0 && (!won || m.Side == victor || room[victor] == 2) {
			room[m.Side]--
			told = append(told, m)
		}
	}
	return told
}

// flankings are the ways to caption the commonest turning point.
var flankings = []string{
	"{unit} took {enemy} in the flank and routed them.",
	"{enemy} broke when {unit} struck their flank.",
	"{unit} turned the line, and {enemy} fled.",
	"The flank charge of {unit}, which routed {enemy}.",
}

// captionOf is a moment's sentence, with an article for each piece that is not a person.
func captionOf(m view.Moment, board *view.Board) string {
	unit, enemy := withArticle(m.Unit, board), withArticle(m.Enemy, board)
	text := m.Text
	switch names := []string{m.Unit, unit, m.Enemy, enemy}; {
	case m.Unit == "":
	case m.Enemy == "":
		text = strings.Replace(text, m.Unit, unit, 1)
	case m.Kind == view.FlankMoment:
		text = strings.NewReplacer("{unit}", unit, "{enemy}", enemy).Replace(flankings[m.Blow%len(flankings)])
	case len(m.Enemy) > len(m.Unit): // one name may begin the other
		text = strings.NewReplacer(slices.Concat(names[2:], names[:2])...).Replace(text)
	default:
		text = strings.NewReplacer(names...).Replace(text)
	}
	return capital(text)
}

func withArticle(name string, board *view.Board) string {
	at := slices.IndexFunc(board.Pieces, func(p view.Piece) bool { return p.Name == name })
	if at < 0 || isPerson(&board.Pieces[at]) || board.Pieces[at].Character != 0 || strings.HasPrefix(strings.ToLower(name), "the ") {
		return name
	}
	return "the " + name
}
