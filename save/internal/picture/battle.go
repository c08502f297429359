package picture

import (
	"cmp"
	"fmt"
	"slices"

	"triban/campaign/view"
)

// A Plate is one picture of a battle. Its Title is drawn on it, and its Caption is not.
type Plate struct {
	Title, Caption string
	*Drawing
}

// A Sketch draws a plate, should it be wanted. It holds a board, which is far smaller than a replay or a drawing.
type Sketch func() Plate

func sketch(board *view.Board, setup view.Setup, s stage) Sketch {
	return func() Plate { return newTable(board, setup).plate(s) }
}

// Battle sketches the deployment, the greatest of the moments, and the end. It gives nothing for a battle that has no replay.
func Battle(record view.BattleRecord, moments []view.Moment) []Sketch {
	blows := record.Replay.Blows
	if len(blows) == 0 {
		return nil
	}
	opens := slices.IndexFunc(blows, func(b view.Blow) bool { return b.Turn != nil && b.Turn.Round > 0 })
	if opens < 0 {
		opens = len(blows)
	}
	board, opening := new(record.BoardAfter(opens)), stage{title: "Deployment", caption: "The two sides as they were drawn up.", opening: true}
	if len(board.Sides) > 2 {
		opening.caption = "The sides as they were drawn up."
	}
	sketches := []Sketch{sketch(board, record.Setup, opening)}
	if moment, ok := turningPoint(moments, record.Result.Winner, opens, len(blows)); ok {
		board = new(record.BoardAfter(opens))
		turning := stage{title: fmt.Sprintf("The turning point, in round %d", moment.Round), caption: captionOf(moment, board), tracks: follow(board, blows[opens:moment.Blow+1])}
		turning.focus, opens = focusOf(blows[moment.Blow]), moment.Blow+1
		sketches = append(sketches, sketch(board, record.Setup, turning))
	}
	board = new(record.BoardAfter(opens))
	end := stage{tracks: follow(board, blows[opens:]), caption: verdict(record)}
	end.title = "The end, after " + count(board.Round, "round")
	return append(sketches, sketch(board, record.Setup, end))
}

// Ground draws a board before anyone has deployed, for a battle that was fought on a real table.
func Ground(board view.Board, setup view.Setup) Plate {
	return newTable(&board, setup).plate(stage{title: "The ground", caption: "The ground, as it was given for the table.", opening: true})
}

// A stage is a point in a battle, and how the pieces came to it from the one before.
type stage struct {
	title, caption string
	opening        bool
	tracks         map[view.PieceID]*track
	focus          view.PieceID
}

// A track is where a piece has been.
type track struct {
	poses []view.Pose
	// lost is true if it has left the field on the way.
	lost bool
}

func (t *track) last() view.Pose { return t.poses[len(t.poses)-1] }

// follow plays blows on a board.
func follow(board *view.Board, blows []view.Blow) map[view.PieceID]*track {
	tracks := map[view.PieceID]*track{}
	note := func() {
		for i := range board.Pieces {
			switch p, t := &board.Pieces[i], tracks[board.Pieces[i].ID]; {
			case p.Presence != view.OnBoard:
				if t != nil {
					t.lost = true
				}
			case t == nil:
				tracks[p.ID] = &track{poses: []view.Pose{p.Pose}}
			case t.last() != p.Pose:
				t.poses, t.lost = append(t.poses, p.Pose), false
			}
		}
	}
	note()
	for i := range blows {
		if board.Show(blows[i]); blows[i].To != nil || blows[i].Raid != nil || i == len(blows)-1 {
			note()
		}
	}
	return tracks
}

// turningPoint prefers a moment that the chronicle recounts, then one that favoured the winner, then a dramatic one, then one near the middle.
func turningPoint(moments []view.Moment, winner view.Winner, opens, ends int) (view.Moment, bool) {
	last := ends - (ends-opens)/20 // a later one would only show the end again
	unfit := func(m view.Moment) bool { return m.Blow < opens || m.Blow >= last }
	if told := slices.DeleteFunc(recounted(moments, winner), unfit); len(told) > 0 {
		moments = told
	}
	moments = slices.DeleteFunc(slices.Clone(moments), unfit)
	if len(moments) == 0 {
		return view.Moment{}, false
	}
	drama := map[view.MomentKind]int{view.FellMoment: 30, view.BreachMoment: 30, view.RearMoment: 25, view.FlankMoment: 20, view.HeldMoment: -10}
	worth := func(m view.Moment) int {
		late := 100*(m.Blow-opens)/(ends-opens) - 50
		if m.Side == winner.Side() {
			return 60 + drama[m.Kind] - max(late, -late)
		}
		return drama[m.Kind] - max(late, -late)
	}
	return slices.MaxFunc(moments, func(a, b view.Moment) int { return worth(a) - worth(b) }), true
}

func focusOf(b view.Blow) view.PieceID { return cmp.Or(b.Target, b.Piece) }

func verdict(record view.BattleRecord) string {
	if side := record.Result.Winner.Side(); side >= 0 && side < len(record.Setup.Sides) {
		return "The day went to " + record.Setup.Sides[side].Name + "."
	}
	return "Neither side had won."
}
