package world

import (
	"iter"
	"math"
	"slices"

	"github.com/clast-rocks/clast/core/internal/lattice"
	"github.com/clast-rocks/clast/internal/space"
	"github.com/clast-rocks/clast/mesh"
)

// Bed is heights at equal distances, in rows from the north-west. Nodata is NaN.
type Bed struct {
	Cols, Rows               int
	West, South, East, North float64 // of the outermost heights
	Heights                  []float32
	Material                 int
	// LoadMesh gives the same surface as triangles, with holes for nodata.
	LoadMesh func(dst *mesh.Mesh) error
}

// HasHoleNear reports whether any triangle is missing from the square within reach of a point.
func (b *Bed) HasHoleNear(x, y, reach float64) bool {
	// span gives the range of the heights that enclose the square along one side.
	span := func(at, side float64, heights int) (first, end int) {
		last := float64(heights - 1)
		index := func(v float64) float64 { return min(max(v/side*last, 0), last) }
		return int(index(at - reach)), int(math.Ceil(index(at+reach))) + 1
	}
	left, right := span(x-b.West, b.East-b.West, b.Cols)
	top, bottom := span(b.North-y, b.North-b.South, b.Rows)
	for row := top; row < bottom; row++ {
		if slices.ContainsFunc(b.Heights[row*b.Cols:][left:right], func(z float32) bool { return math.IsNaN(float64(z)) }) {
			return true
		}
	}
	return false
}

// plane gives the corners of a bed that has no holes, and is a plane but for rounding. Its heights were rounded before
// originZ was taken from them.
func (b *Bed) plane(originZ float64) (corners [4]space.Vec, ok bool) {
	northWest, northEast, southWest := float64(b.Heights[0]), float64(b.Heights[b.Cols-1]), float64(b.Heights[(b.Rows-1)*b.Cols])
	eastward, southward := northEast-northWest, southWest-northWest
	const least, threeRoundings = 1e-5, 3.0 / (1 << 23)
	tolerance := max(least, threeRoundings*(math.Abs(originZ+northWest)+math.Abs(eastward)+math.Abs(southward)))
	perCol, perRow := eastward/float64(b.Cols-1), southward/float64(b.Rows-1)
	for row := range b.Rows {
		west := northWest + float64(perRow*float64(row))
		for col, z := range b.Heights[row*b.Cols:][:b.Cols] {
			if !(math.Abs(float64(z)-west-float64(perCol*float64(col))) <= tolerance) {
				return corners, false
			}
		}
	}
	return [4]space.Vec{
		{X: b.West, Y: b.North, Z: northWest}, {X: b.East, Y: b.North, Z: northEast},
		{X: b.West, Y: b.South, Z: southWest}, {X: b.East, Y: b.South, Z: southWest + eastward},
	}, true
}

// thinned gives the bed with fewer heights, at most so far apart, that lies within a tolerance of every one of its own.
// It is nil if there is none, as for any bed with holes.
func (b *Bed) thinned(widest, tolerance float64) *Bed {
	spacing := max((b.East-b.West)/float64(b.Cols-1), (b.North-b.South)/float64(b.Rows-1))
	for step := lattice.Step(widest, spacing); step > 1; step = step * 3 / 4 {
		thin := *b
		thin.Cols, thin.Rows = lattice.Posts(b.Cols, step), lattice.Posts(b.Rows, step)
		thin.Heights = make([]float32, thin.Cols*thin.Rows)
		for i, z := range b.sampledLike(&thin) {
			thin.Heights[i] = z
		}
		if thin.follows(b, tolerance) {
			return &thin
		}
	}
	return nil
}

func (b *Bed) follows(other *Bed, tolerance float64) bool {
	for i, z := range b.sampledLike(other) {
		if !(math.Abs(float64(z-other.Heights[i])) <= tolerance) {
			return false
		}
	}
	return true
}

// sampledLike interpolates the bed at each height of another on the same ground, and yields that one's index too.
func (b *Bed) sampledLike(other *Bed) iter.Seq2[int, float32] {
	locate := func(i, heights, own int) (before int, share float32) {
		at := lattice.Evenly(i, heights, own)
		before = min(int(at), own-2)
		return before, float32(at - float64(before))
	}
	between := func(from, to, share float32) float32 { return from + float32(share*(to-from)) }
	return func(yield func(int, float32) bool) {
		for row := range other.Rows {
			top, down := locate(row, other.Rows, b.Rows)
			north, south := b.Heights[top*b.Cols:], b.Heights[(top+1)*b.Cols:]
			for col := range other.Cols {
				left, across := locate(col, other.Cols, b.Cols)
				if !yield(row*other.Cols+col, between(between(north[left], north[left+1], across), between(south[left], south[left+1], across), down)) {
					return
				}
			}
		}
	}
}
