package sonar

import (
	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/scene"
	"github.com/clast-rocks/clast/raster"
)

// swath is one side of a pass. Its columns lead away from the track.
type swath struct {
	grid, fine raster.Grid // of its pixels, and of its samples
	blind      int
	// Its pixels take the image's columns from left on, in reverse if it is mirrored.
	left     int
	mirrored bool
}

// swaths gives the pass's one or two sides.
func (p *Pass) swaths() []swath {
	if p.Side != scene.Both {
		return []swath{p.newSwath(p.outward, 0, p.mirrored)}
	}
	left, right := p.outward, p.outward
	if left.ColX, left.ColY = 0-left.ColX, 0-left.ColY; p.mirrored {
		left, right = right, left
	}
	return []swath{p.newSwath(left, 0, true), p.newSwath(right, left.Cols, false)}
}

func (p *Pass) newSwath(g raster.Grid, left int, mirrored bool) swath {
	fine, k := g, float64(max(p.fineness, 1))
	fine.ColX, fine.ColY, fine.RowX, fine.RowY = g.ColX/k, g.ColY/k, g.RowX/k, g.RowY/k
	fine.Cols, fine.Rows = g.Cols*p.fineness, g.Rows*p.fineness
	return swath{g, fine, p.blind, left, mirrored}
}

// inImage gives the image's columns for some of the swath's.
func (s *swath) inImage(cols span) span {
	if s.mirrored {
		cols = span{s.grid.Cols - cols.to, s.grid.Cols - cols.from}
	}
	return span{s.left + cols.from, s.left + cols.to}
}

// pixelsIn is the pixels of a row that lie in a box.
func (s *swath) pixelsIn(box core.Box, row int) span {
	return spanIn(box, &s.grid, row, span{min(s.blind, s.grid.Cols), s.grid.Cols})
}

// rowsOn gives the rows from the first to the last that has a pixel in a box.
func (s *swath) rowsOn(box core.Box) (first, end int) {
	for end = s.grid.Rows; end > 0 && s.pixelsIn(box, end-1).len() == 0; {
		end--
	}
	for first < end && s.pixelsIn(box, first).len() == 0 {
		first++
	}
	return first, end
}
