package generated

import (
	"github.com/viterin/vek/vek32"

	"github.com/clast-rocks/clast/internal/exact"
	"github.com/clast-rocks/clast/internal/simd"
	"github.com/clast-rocks/clast/raster"
)

// sharpestEdge is the least width of a patch's edge, as a share of its scale.
const sharpestEdge = 0.02

// coverRows are a patch's cover of bare ground on the two rows that the one at hand lies between.
type coverRows struct{ before, behind []float32 }

// interpolateCover is findCover for the next row of a grid. The rows that it works from are multiples
// of a step, so the result does not depend on which row was the first.
func (s *Sampler) interpolateCover(g raster.Grid, row int, first bool) {
	const longestStep = 8
	n, rowWidth := s.points.n, exact.Hypot(g.RowX, g.RowY)
	bare := vek32.Repeat_Into(s.bottoms[0].cover, 1, n)
	for i := len(s.bottoms) - 1; i > 0; i-- {
		find := func(cover, bare []float32, row int) []float32 {
			x, y := g.World(0, float64(row)+0.5)
			cover = simd.Resize(cover, n)
			s.coverPatch(cover, bare, i, x, y)
			return cover
		}
		t, step := &s.bottoms[i], int(min(sharpestEdge*s.bed.bottoms[i].scale/rowWidth, longestStep))
		if step < 2 {
			find(t.cover, bare, row)
			continue
		}
		past, rows := (row%step+step)%step, &t.between
		if first {
			rows.behind = find(rows.behind, s.allBare(), row-past)
		}
		if first || past == 0 {
			rows.before, rows.behind = rows.behind, find(rows.before, s.allBare(), row-past+step)
		}
		simd.CoverBetween(t.cover, bare, rows.before, rows.behind, float32(past)/float32(step))
	}
}

func (s *Sampler) allBare() []float32 {
	s.ones = simd.Resize(s.ones, s.points.n)
	return vek32.Repeat_Into(s.ones, 1, s.points.n)
}
