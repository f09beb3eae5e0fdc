// Package discgrid finds which of a growing list of discs touch another. It bins them on a uniform
// grid, which is quicker to fill and to search than package boxtree, but must know their area and
// their number beforehand.
package discgrid

import (
	"math"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/internal/simd"
)

// Disc is measured from the south-west corner of the grid's area.
type Disc struct{ X, Y, Radius float32 }

// Grid is for one goroutine, and allocates only while its buffers grow.
type Grid struct {
	binsPerMetre float32
	cols, rows   int
	slack        float32 // covers the rounding of coordinates to float32
	discs        uint32
	firstRoom    int32 // of a bin
	bins         []bin
	// entries has a disc once for each bin that its square touches. Its tag is its index, times 4, plus the flags below.
	entries simd.Discs
}

// bin is a run of entries. When it is full, it moves to the end of the list with twice the room.
type bin struct{ first, length, room int32 }

// These mark an entry that is not in its disc's first column of bins, or first row.
const laterCol, laterRow = 1, 2

// Reset empties the grid, and fits it to about n discs of a typical diameter within an area. Discs
// beyond the area, or more of them, only make searches slower.
func (g *Grid) Reset(area core.Box, n int, diameter float64) {
	// A search pays more for each bin than for each entry, so a bin is several discs wide. Bins far
	// outnumber discs, since those may all lie in one corner.
	const binsPerDisc, wide = 8, 3
	longest, bins := max(area.Width(), area.Height()), float64(binsPerDisc*n+1)
	side := max(wide*diameter, math.Sqrt(area.Area()/bins), longest/bins)
	g.binsPerMetre, g.slack = float32(1/side), float32(longest/(1<<21))
	g.cols, g.rows = int(area.Width()/side)+1, int(area.Height()/side)+1
	// Roomy bins save moves where discs are dense, but waste memory where most bins hold only one or two.
	g.firstRoom = int32(min(4+8*n/(g.cols*g.rows), 48))
	g.resize(int(g.firstRoom) * min(g.cols*g.rows, n+n/2)) // about what the bins will take, which saves copying
	g.resize(0)
	g.discs, g.bins = 0, simd.Resize(g.bins, g.cols*g.rows)
	clear(g.bins)
}

// span gives the first and last of n bins that lie within a radius of a coordinate.
func (g *Grid) span(centre, radius float32, n int) (first, last int) {
	return min(max(int((centre-radius)*g.binsPerMetre), 0), n-1), min(max(int((centre+radius)*g.binsPerMetre), 0), n-1)
}

// Add appends a disc, whose index is the number of discs before it.
func (g *Grid) Add(d Disc) {
	d.Radius += g.slack
	firstCol, lastCol := g.span(d.X, d.Radius, g.cols)
	firstRow, lastRow := g.span(d.Y, d.Radius, g.rows)
	for row, rowTag := firstRow, g.discs<<2; row <= lastRow; row, rowTag = row+1, rowTag|laterRow {
		for col, tag := firstCol, rowTag; col <= lastCol; col, tag = col+1, tag|laterCol {
			b := &g.bins[row*g.cols+col]
			if b.length == b.room {
				g.enlarge(b)
			}
			e, at := &g.entries, b.first+b.length
			e.X[at], e.Y[at], e.Radius[at], e.Tag[at] = d.X, d.Y, d.Radius, tag
			b.length++
		}
	}
	g.discs++
}

func (g *Grid) enlarge(b *bin) {
	e, end := &g.entries, len(g.entries.X)
	b.room = max(2*b.room, g.firstRoom)
	g.resize(end + int(b.room))
	for from, to := b.first, end; from < b.first+b.length; from, to = from+1, to+1 {
		e.X[to], e.Y[to], e.Radius[to], e.Tag[to] = e.X[from], e.Y[from], e.Radius[from], e.Tag[from]
	}
	b.first = int32(end)
}

func (g *Grid) resize(n int) {
	e := &g.entries
	e.X, e.Y, e.Radius, e.Tag = simd.Resize(e.X, n), simd.Resize(e.Y, n), simd.Resize(e.Radius, n), simd.Resize(e.Tag, n)
}

// Search returns, in dst's storage, the indices of the discs that touch one.
func (g *Grid) Search(dst []uint32, d Disc) []uint32 { return g.SearchOthers(dst, d, math.MaxUint32) }

// SearchOthers is Search, but leaves out one index.
func (g *Grid) SearchOthers(dst []uint32, d Disc, own uint32) []uint32 {
	firstCol, lastCol := g.span(d.X, d.Radius, g.cols)
	firstRow, lastRow := g.span(d.Y, d.Radius, g.rows)
	dst, probe := dst[:0], simd.Probe{X: d.X, Y: d.Y, Radius: d.Radius, Own: own}
	// A disc counts only in the first of the bins that it shares with the search.
	for row, rowSeen := firstRow, uint32(0); row <= lastRow; row, rowSeen = row+1, laterRow {
		for col, seen := firstCol, rowSeen; col <= lastCol; col, seen = col+1, seen|laterCol {
			b, n := g.bins[row*g.cols+col], len(dst)
			dst, probe.Seen = simd.Resize(dst, n+int(b.length)), seen
			dst = dst[:n+simd.PackTouching(dst[n:], &g.entries, int(b.first), &probe)]
		}
	}
	return dst
}
