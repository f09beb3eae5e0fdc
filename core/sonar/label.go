package sonar

import (
	"image"
	"maps"
	"slices"

	"github.com/clast-rocks/clast/core/internal/place"
)

// Label is the pixels that show one rock.
type Label struct {
	ID    uint32 // as in rocks.csv
	Group int
	Class string // the label that the scene gives the rock or its group
	Runs  []Run  // from the top down, and from left to right

	endRow int // for a part of a label, the first row below the whole rock
}

// Run is the pixels of a row from one column up to another, all of the class Highlight or Shadow.
type Run struct {
	Row, From, To int32
	Class         uint8
}

// Bounds gives the boxes round the label's highlight and its shadow. One of them may be empty.
func (l *Label) Bounds() (highlight, shadow image.Rectangle) {
	for _, r := range l.Runs {
		box := &highlight
		if r.Class == Shadow {
			box = &shadow
		}
		if box.Max.X == 0 {
			box.Min = image.Pt(int(r.From), int(r.Row))
		}
		box.Min.X, box.Max.X, box.Max.Y = min(box.Min.X, int(r.From)), max(box.Max.X, int(r.To)), int(r.Row)+1
	}
	return highlight, shadow
}

// Joiner puts together the labels of rocks that cross from one strip into the next. It holds only
// those that are still open. Its zero value is ready.
type Joiner struct{ open map[uint32]Label }

// Add takes a copy of a strip's parts, and gives the labels that are whole by its bottom row. It
// must be given every strip, in order.
func (j *Joiner) Add(parts []Label, bottom int) (whole []Label) {
	if j.open == nil {
		j.open = map[uint32]Label{}
	}
	for _, part := range parts {
		part.Runs = append(j.open[part.ID].Runs, part.Runs...)
		j.open[part.ID] = part
	}
	for _, id := range slices.Sorted(maps.Keys(j.open)) {
		if l := j.open[id]; l.endRow <= bottom {
			whole = append(whole, l)
			delete(j.open, id)
		}
	}
	return whole
}

type ownedRun struct {
	Run
	owner uint32 // the index of its label
}

// labeller sorts a strip's runs by rock.
type labeller struct {
	top, bottom, rows int
	crossing          map[uint32]int // the end row of each rock that reaches into another strip
	index             map[uint32]uint32
	recent            [1 << 10]struct{ id, index uint32 } // a cache of index, since most rocks were in the last row
	ids               []uint32
	counts            []int
	runs              []ownedRun
	sorted            []Run
}

func (l *labeller) reset(top, bottom, rows int) {
	if l.index == nil {
		l.crossing, l.index = map[uint32]int{}, map[uint32]uint32{}
	}
	clear(l.crossing)
	clear(l.index)
	clear(l.recent[:])
	l.top, l.bottom, l.rows, l.ids, l.counts, l.runs = top, bottom, rows, l.ids[:0], l.counts[:0], l.runs[:0]
}

// expect notes the rows that a rock may show in, which are those that it stands on.
func (l *labeller) expect(id uint32, cells image.Rectangle) {
	if end := min(cells.Max.Y, l.rows); max(cells.Min.Y, 0) < l.top || end > l.bottom {
		l.crossing[id] = end
	}
}

func (l *labeller) add(id uint32, r Run) {
	recent := &l.recent[id*0x9e3779b9>>22]
	if recent.id != id {
		i, known := l.index[id]
		if !known {
			i = uint32(len(l.ids))
			l.index[id], l.ids, l.counts = i, append(l.ids, id), append(l.counts, 0)
		}
		recent.id, recent.index = id, i
	}
	l.counts[recent.index]++
	l.runs = append(l.runs, ownedRun{r, recent.index})
}

// finish appends the strip's labels and parts.
func (l *labeller) finish(groups *place.Groups, labels, parts []Label) (_, _ []Label) {
	l.sorted = slices.Grow(l.sorted[:0], len(l.runs))[:len(l.runs)]
	at := 0
	for i, id := range l.ids {
		end := at + l.counts[i]
		label := Label{ID: id, Runs: l.sorted[at:end:end], endRow: l.crossing[id]}
		label.Group, _ = groups.Identify(id)
		label.Class, _ = groups.Traits(id)
		if label.endRow == 0 {
			labels = append(labels, label)
		} else {
			parts = append(parts, label)
		}
		l.counts[i], at = at, end // from here on, where its next run goes
	}
	for _, r := range l.runs {
		l.sorted[l.counts[r.owner]] = r.Run
		l.counts[r.owner]++
	}
	return labels, parts
}
