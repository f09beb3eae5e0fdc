package scour

import (
	"image"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/internal/anchor"
	"github.com/clast-rocks/clast/internal/simd"
)

// samples are the places at which the bed is scoured.
type samples interface {
	// near gives those that may be within a distance of a pit's outline once that is moved by (x, y), and
	// the index of the first. It gives nil if there are none.
	near(p *pit, x, y, distance float32) (at *simd.Offsets, first int)
}

// points are samples round a centre.
type points struct {
	x, y    float64
	area    core.Box
	offsets simd.Offsets
}

func (s *points) reset(x, y float64, dx, dy []float32, area core.Box) {
	s.x, s.y, s.area = x, y, area
	s.offsets = simd.Offsets{ColX: dx, ColY: dy, RowX: simd.Resize(s.offsets.RowX, 1), RowY: simd.Resize(s.offsets.RowY, 1)}
}

func (s *points) near(p *pit, x, y, distance float32) (*simd.Offsets, int) {
	if !core.Around(p.x+float64(x), p.y+float64(y), p.radius+float64(slack*distance)).Touches(s.area) {
		return nil, 0
	}
	s.offsets.RowX[0], s.offsets.RowY[0] = float32(s.x-p.x), float32(s.y-p.y)
	return &s.offsets, 0
}

// cells are samples at the centres of a rectangle of a grid's cells.
type cells struct {
	grid     *anchor.Grid
	bounds   image.Rectangle
	perMetre float64
	offsets  simd.Offsets
}

func (s *cells) reset(grid *anchor.Grid, bounds image.Rectangle, stride int) {
	s.grid, s.bounds, s.perMetre, s.offsets.Stride = grid, bounds, grid.CellsIn(1), stride
}

func (s *cells) near(p *pit, x, y, distance float32) (*simd.Offsets, int) {
	grid, o := s.grid, &s.offsets
	moved, reach := grid.At(p.x+float64(x), p.y+float64(y)), float64(s.perMetre*(p.radius+float64(slack*distance)))
	part := moved.Covered(reach, reach).Intersect(s.bounds)
	if part.Empty() {
		return nil, 0
	}
	centre := grid.At(p.x, p.y)
	first, corner := part.Min.Sub(centre.Cell), part.Min.Sub(s.bounds.Min)
	o.ColX, o.ColY = simd.Resize(o.ColX, part.Dx()), simd.Resize(o.ColY, part.Dx())
	for i := range o.ColX {
		cols := float64(first.X + i)
		o.ColX[i], o.ColY[i] = float32(cols*grid.ColX), float32(cols*grid.ColY)
	}
	o.RowX, o.RowY = simd.Resize(o.RowX, part.Dy()), simd.Resize(o.RowY, part.Dy())
	for k := range o.RowX {
		o.RowX[k], o.RowY[k] = grid.ToCentre(&centre, 0, first.Y+k)
	}
	return o, corner.Y*o.Stride + corner.X
}
