package lattice

import (
	"image"
	"iter"

	"github.com/clast-rocks/clast/internal/exact"
)

// Tiles are squares of Side cells that cover a rectangle, in rows from its corner. Its edges cut the last ones.
type Tiles struct {
	Cells image.Rectangle
	Side  int
}

// Len is their number.
func (t Tiles) Len() int { return t.across() * exact.CeilDiv(t.Cells.Dy(), t.Side) }

func (t Tiles) across() int { return exact.CeilDiv(t.Cells.Dx(), t.Side) }

// At gives the cells of one.
func (t Tiles) At(i int) image.Rectangle {
	across := t.across()
	corner := t.Cells.Min.Add(image.Pt(i%across, i/across).Mul(t.Side))
	return image.Rect(0, 0, t.Side, t.Side).Add(corner).Intersect(t.Cells)
}

// All yields the cells of each.
func (t Tiles) All() iter.Seq[image.Rectangle] {
	return func(yield func(image.Rectangle) bool) {
		for i := range t.Len() {
			if !yield(t.At(i)) {
				return
			}
		}
	}
}
