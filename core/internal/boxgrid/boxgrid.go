// Package boxgrid finds which of a growing list of boxes touch an area. It bins them on a uniform
// grid, which is quicker to fill and to refill than package boxtree, but must know their area and
// their number beforehand.
package boxgrid

import (
	"math"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/internal/simd"
)

// Grid is for one goroutine, and allocates only while its buffers grow.
type Grid struct {
	boxes []core.Box

	x, y, binsPerMetre float64
	cols, rows         int
	last               []int32 // each bin's last entry, or 0
	entries            []entry // the first is unused
}

type entry struct {
	box, previous int32
	// firstCol and firstRow are those of the box's south-western bin.
	firstCol, firstRow int32
}

// Reset empties the grid, and fits it to about n boxes of a typical side within an area. Boxes beyond
// the area, or more of them, only make searches slower.
func (g *Grid) Reset(area core.Box, n int, side float64) {
	// Bins smaller than the boxes would hold each many times, and more bins than boxes would be empty.
	side = max(2*side, math.Sqrt(area.Area()/float64(n+1)), max(area.Width(), area.Height())/float64(n+1))
	g.x, g.y, g.binsPerMetre = area.XMin, area.YMin, 1/side
	g.cols, g.rows = int(area.Width()/side)+1, int(area.Height()/side)+1
	g.boxes, g.entries, g.last = g.boxes[:0], append(g.entries[:0], entry{}), simd.Resize(g.last, g.cols*g.rows)
	clear(g.last)
}

func (g *Grid) bins(b core.Box) (firstCol, firstRow, lastCol, lastRow int) {
	bin := func(metres float64, bins int) int { return min(max(int(metres*g.binsPerMetre), 0), bins-1) }
	return bin(b.XMin-g.x, g.cols), bin(b.YMin-g.y, g.rows), bin(b.XMax-g.x, g.cols), bin(b.YMax-g.y, g.rows)
}

// Add appends a box, whose index is the number of boxes before it.
func (g *Grid) Add(b core.Box) {
	firstCol, firstRow, lastCol, lastRow := g.bins(b)
	for row := firstRow; row <= lastRow; row++ {
		for bin := row*g.cols + firstCol; bin <= row*g.cols+lastCol; bin++ {
			g.entries = append(g.entries, entry{int32(len(g.boxes)), g.last[bin], int32(firstCol), int32(firstRow)})
			g.last[bin] = int32(len(g.entries) - 1)
		}
	}
	g.boxes = append(g.boxes, b)
}

// Box is the one with an index.
func (g *Grid) Box(i int) core.Box { return g.boxes[i] }

// Search returns, in dst's storage and in no set order, the indices of the boxes that touch an area.
func (g *Grid) Search(dst []int32, area core.Box) []int32 {
	dst = dst[:0]
	firstCol, firstRow, lastCol, lastRow := g.bins(area)
	for row := firstRow; row <= lastRow; row++ {
		for col := firstCol; col <= lastCol; col++ {
			for i := g.last[row*g.cols+col]; i != 0; i = g.entries[i].previous {
				// A box counts only in the first of the bins that it shares with the area.
				e := &g.entries[i]
				if max(int(e.firstCol), firstCol) == col && max(int(e.firstRow), firstRow) == row && g.boxes[e.box].Touches(area) {
					dst = append(dst, e.box)
				}
			}
		}
	}
	return dst
}
