package sonar

import (
	"image"
	"maps"
	"slices"
)

// Label is the pixels that show one rock.
type Label struct {
	ID    uint32 // as in rocks.csv
	Group int
	Class string // the label that the scene gives the rock or its group
	Size  Size
	Runs  []Run // from the top down, and from left to right

	endRow int // for a part of a label, the first row below the whole rock
}

// Size is a rock's, in metres, as in rocks.csv.
type Size struct{ Length, Width, Height, ExposedHeight float32 }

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
