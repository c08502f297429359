package grid

// Queue gives back pixels lowest rank first. Ranks are small and not negative.
type Queue struct {
	newest  []int32 // for each rank, one more than the index of its newest entry
	entries []entry
	lowest  int
}

type entry struct{ at, older int32 }

func NewQueue(room int) *Queue { return &Queue{entries: make([]entry, 0, room)} }

// reset reuses the room of a queue that has been emptied.
func (q *Queue) reset() { q.entries = q.entries[:0] }

func (q *Queue) Push(at, rank int) {
	if rank >= len(q.newest) {
		q.newest = append(q.newest, make([]int32, rank+256-len(q.newest))...)
	}
	q.entries = append(q.entries, entry{int32(at), q.newest[rank]})
	q.newest[rank] = int32(len(q.entries))
	q.lowest = min(q.lowest, rank)
}

func (q *Queue) Pop() (at, rank int, ok bool) {
	for ; q.lowest < len(q.newest); q.lowest++ {
		if i := q.newest[q.lowest]; i > 0 {
			e := q.entries[i-1]
			q.newest[q.lowest] = e.older
			return int(e.at), q.lowest, true
		}
	}
	return 0, 0, false
}
