// Package nearby gives the posed rocks near a tile. Rasters, meshes, scatterers, the rock table and
// sonar images all start from them.
//
// [Finder.Each] streams the rocks a batch at a time, since a tile of coarse cells may have millions.
// [Finder.Gather] keeps them in a [Set], for work in which a rock must see its neighbours.
package nearby

import (
	"cmp"
	"image"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/internal/anchor"
	"github.com/clast-rocks/clast/core/internal/body"
	"github.com/clast-rocks/clast/core/internal/place"
	"github.com/clast-rocks/clast/core/internal/plan"
	"github.com/clast-rocks/clast/core/internal/scour"
	"github.com/clast-rocks/clast/core/internal/seat"
	"github.com/clast-rocks/clast/core/internal/settle"
	"github.com/clast-rocks/clast/internal/simd"
)

// Query says which rocks to find.
type Query struct {
	Grid anchor.Grid
	// Cells is the tile, and Window the part of the grid that it is a tile of.
	Window, Cells image.Rectangle
	// Margin is how far from the tile, in metres, a rock still counts as near.
	Margin float64

	// Interrupted, if not nil, is asked between batches whether to stop.
	Interrupted func() error
	// Stage, if not nil, is told which part of the work begins.
	Stage func(name string)
}

// Box is the box round the tile.
func (q *Query) Box() core.Box { return core.GroundOf(q.Grid.Grid, q.Cells) }

// Enter reports that a stage of the work begins.
func (q *Query) Enter(stage string) {
	if q.Stage != nil {
		q.Stage(stage)
	}
}

// Batch is posed rocks of one group and shape, of which those in Near matter to the tile.
type Batch struct {
	*body.Batch
	Near []Rock
}

// Rock is where one rock of a batch lies on the grid.
type Rock struct {
	Index  int // in the batch's columns
	Centre anchor.Point
	// Covered is the cells that it may own, in this tile or any other.
	Covered image.Rectangle
	// Reported says that this tile puts the rock in tables and meshes. Of a window's tiles, that is
	// the one with the rock's centre or, if the rock only reaches into the window, with the nearest cell.
	Reported bool
}

// Finder finds rocks, for one goroutine. It allocates only while its buffers grow.
type Finder struct {
	plan       *plan.Plan
	placer     *place.Placer
	seater     *seat.Seater
	settler    *settle.Settler // nil if rocks overlap
	listed     []int           // the groups that it leaves to the placer
	batch      Batch
	cols, rows []float32 // how far each rock of the batch reaches
}

// NewFinder gives a finder with buffers of its own.
func NewFinder(p *plan.Plan) *Finder {
	f := &Finder{plan: p, placer: p.Groups().NewPlacer(), seater: p.NewSeater()}
	if layout := p.Layout(); layout != nil {
		f.settler, f.listed = layout.NewSettler(f.seater), layout.Listed()
	}
	return f
}

// Ground reads the bed that the rocks are seated on. The finder's goroutine may use it at any time.
func (f *Finder) Ground() *scour.Ground { return f.seater.Ground }

// Each hands use the rocks near a tile, in an order that does not depend on the tile. A batch is valid until use returns.
func (f *Finder) Each(q *Query, use func(*Batch) error) error { return f.each(q, q.Box(), use) }

// each is Each for a part of the tile's ground. It may also give a few rocks that are not near that part.
func (f *Finder) each(q *Query, part core.Box, use func(*Batch) error) error {
	area := part.Grow(q.Margin)
	f.Ground().Expect(area, f.plan.Groups().Reach())
	seatAndUse := func(rocks *body.Batch) error {
		if q.Interrupted != nil && q.Interrupted() != nil {
			return q.Interrupted()
		}
		q.Enter("seat")
		if err := f.seater.Seat(rocks); err != nil {
			return err
		}
		if f.locate(q, rocks); len(f.batch.Near) == 0 {
			return nil
		}
		return use(&f.batch)
	}
	window := core.GroundOf(q.Grid.Grid, q.Window)
	q.Enter("place")
	groups := f.listed
	if f.settler == nil {
		groups = f.placer.GroupsOn(area, window)
	}
	for _, group := range groups {
		for rocks := range f.placer.Rocks(group, area) {
			if err := seatAndUse(rocks); err != nil {
				return err
			}
			q.Enter("place")
		}
	}
	if f.settler == nil {
		return f.plan.Groups().Err()
	}
	q.Enter("settle")
	err := f.settler.Each(area, window, q.Interrupted, func(rocks *body.Batch) error {
		defer q.Enter("settle")
		return seatAndUse(rocks)
	})
	return cmp.Or(err, f.plan.Groups().Err())
}

// CountLeftOut adds, by group, the solid rocks that were drawn in a tile's cells and found no place.
func (f *Finder) CountLeftOut(counts []int64, q *Query) error {
	if f.settler == nil {
		return nil
	}
	// A rock on the extent's edge may lie just beyond the grid.
	grid := q.Grid.Cells()
	return f.settler.EachLeftOut(q.Box().Grow(0.001), q.Interrupted, func(l *settle.LeftOut) {
		if nearestIn(grid, q.Grid.At(l.X, l.Y).Cell).In(q.Cells) {
			counts[l.Group] += l.Rocks
		}
	})
}

func nearestIn(cells image.Rectangle, to image.Point) image.Point {
	return image.Pt(min(max(to.X, cells.Min.X), cells.Max.X-1), min(max(to.Y, cells.Min.Y), cells.Max.Y-1))
}

// locate picks the rocks of a seated batch that are near the tile, and lays them on its grid.
func (f *Finder) locate(q *Query, rocks *body.Batch) {
	g, margin, near, n := &q.Grid, q.Grid.CellsIn(q.Margin), simd.Resize(f.batch.Near, rocks.Len()), 0
	f.cols, f.rows = rocks.Bounds(f.cols, g.ColPerX, g.ColPerY), rocks.Bounds(f.rows, g.RowPerX, g.RowPerY)
	for i, x := range rocks.X {
		// The rock is filled in where it will lie, since a processor stalls when it copies what was just written in parts.
		r, cols, rows := &near[n], float64(f.cols[i]), float64(f.rows[i])
		r.Index, r.Centre = i, g.At(x, rocks.Y[i])
		r.Covered, r.Reported = r.Centre.Covered(cols, rows), r.Centre.Cell.In(q.Cells)
		if seat.Rejected(rocks, i) || !r.Reported && !r.Centre.Touched(cols+margin, rows+margin).Overlaps(q.Cells) {
			continue
		}
		if home := nearestIn(q.Window, r.Centre.Cell); home != r.Centre.Cell {
			r.Reported = home.In(q.Cells) && home.In(r.Centre.Touched(cols, rows))
		}
		n++
	}
	f.batch = Batch{rocks, near[:n]}
}
