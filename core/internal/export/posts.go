package export

import (
	"context"
	"image"
	"io"
	"math"
	"slices"
	"sort"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/field"
	"github.com/clast-rocks/clast/core/internal/lattice"
	"github.com/clast-rocks/clast/internal/exact"
	"github.com/clast-rocks/clast/internal/input"
	"github.com/clast-rocks/clast/internal/mem"
)

const (
	defaultPosts = 1 << 20
	maxPostsSide = 100_000 // of which a batch holds two rows
	// postSpool has the heights of each tile's posts, row by row.
	postSpool = 1

	coarserBed = "FieldOptions.Window or a larger FieldOptions.BedMeshCell"
)

// postGrid is where a surface has its vertices, which surveyors call posts. It runs from the first of the job's
// Own cells to the cell after their last, where the next window's begins. So the surfaces of two windows join.
type postGrid struct {
	job        *Job
	layer      layer
	cols, rows posts
}

// posts are those along one side.
type posts struct {
	at    []float64 // in cells from the centre of the window's first
	cells int       // of the window
}

// spacing lays posts from one cell of the scene's grid to another, at most step cells apart.
type spacing func(first, last, step int) []float64

// onCells puts them on the centres of every step-th cell of the grid, and of the first and the last.
func onCells(first, last, step int) []float64 {
	at := lattice.AppendAround([]float64{}, first, last+1, step, last+1)
	at[0] = float64(first)
	return slices.Compact(at)
}

// evenly puts them at equal distances, as a height field needs.
func evenly(first, last, step int) []float64 {
	at, cells := []float64{float64(first)}, last-first+1
	for i, posts := 1, lattice.Posts(cells, step); i < posts; i++ {
		at = append(at, float64(first)+lattice.Evenly(i, posts, cells))
	}
	return at
}

// postStep is the cells from one post to the next: those of BedMeshCell, or else enough to leave about so many posts.
func (j *Job) postStep(posts float64) int {
	if j.BedMeshCell > 0 {
		return lattice.Step(j.BedMeshCell, j.Scene.Cell)
	}
	return max(int(math.Ceil(math.Sqrt(float64(j.Cells())/posts))), exact.CeilDiv(max(j.Window.Dx(), j.Window.Dy()), maxPostsSide-2))
}

// BedMeshStep is the cells from one vertex of the bed's mesh to the next.
func (j *Job) BedMeshStep() int { return max(j.postStep(defaultPosts), 1) }

func (j *Job) newPostGrid(l layer, lay spacing, step int) (*postGrid, error) {
	if step == 0 {
		return nil, input.Errorf("FieldOptions.BedMeshCell is %g, finer than the cells of %g m: raise it, or lower scene.Options.Cell", j.BedMeshCell, j.Scene.Cell)
	}
	span, corner := image.Rectangle{j.Own.Min, j.Own.Max.Add(image.Pt(1, 1))}.Intersect(j.Scene.Grid().Cells()), j.Window.Min
	if j.FirstMeshes {
		span, corner = image.Rectangle{Max: j.Window.Size()}, image.Point{}
	}
	if side := lattice.Posts(max(span.Dx(), span.Dy()), step); side > maxPostsSide {
		return nil, input.Errorf("the bed's mesh would have %d vertices along a side, over the limit of %d: use %s", side, maxPostsSide, coarserBed)
	}
	side := func(first, end, corner, cells int) posts {
		p := posts{lay(first, end-1, step), cells}
		for i := range p.at {
			p.at[i] -= float64(corner)
		}
		return p
	}
	return &postGrid{j, l, side(span.Min.X, span.Max.X, corner.X, j.Window.Dx()), side(span.Min.Y, span.Max.Y, corner.Y, j.Window.Dy())}, nil
}

func (g *postGrid) count() int { return len(g.cols.at) * len(g.rows.at) }

// needArea refuses a grid that is a mere line.
func (g *postGrid) needArea(name string) error {
	if min(len(g.cols.at), len(g.rows.at)) < 2 {
		return input.Errorf("%s needs at least two cells each way: widen the extent or FieldOptions.Window, or lower scene.Options.Cell", name)
	}
	return nil
}

// place is that of a post on the ground.
func (g *postGrid) place(col, row int) (x, y float64) {
	corner := g.job.Window.Min
	return g.job.Scene.Grid().World(float64(corner.X)+g.cols.at[col]+0.5, float64(corner.Y)+g.rows.at[row]+0.5)
}

// ground is the box round the posts.
func (g *postGrid) ground() (b core.Box) {
	b.XMin, b.YMax = g.place(0, 0)
	b.XMax, b.YMin = g.place(len(g.cols.at)-1, len(g.rows.at)-1)
	return b
}

// cell is the last of the window's whose centre is not past a post.
func (p posts) cell(i int) int { return min(int(p.at[i]), p.cells-1) }

// inTile gives the range of the posts in the same row or column of tiles as a cell.
func (p posts) inTile(cell int) (first, end int) {
	from := func(cell int) int { return sort.Search(len(p.at), func(i int) bool { return p.cell(i) >= cell }) }
	start := cell / field.TileSize * field.TileSize
	return from(start), from(start + field.TileSize)
}

// newSpooler gives the function with which one worker spools the heights of its tiles' posts.
func (g *postGrid) newSpooler(ctx context.Context) func(*Chunk, *field.Tile) error {
	wide := wideTile{layer: g.layer, field: g.job.Field, interrupted: ctx.Err}
	return func(out *Chunk, t *field.Tile) error {
		corner := t.Cells.Min.Sub(g.job.Window.Min)
		left, right := g.cols.inTile(corner.X)
		top, bottom := g.rows.inTile(corner.Y)
		if left == right || top == bottom {
			return nil
		}
		last := image.Pt(int(math.Ceil(g.cols.at[right-1])), int(math.Ceil(g.rows.at[bottom-1])))
		if err := wide.load(t, last.Add(g.job.Window.Min)); err != nil {
			return err
		}
		for _, row := range g.rows.at[top:bottom] {
			heights := mem.View[float32](mem.Extend(&out.Streams[postSpool], 4*(right-left)))
			for i, col := range g.cols.at[left:right] {
				heights[i] = wide.at(col-float64(corner.X), row-float64(corner.Y))
			}
		}
		return nil
	}
}

// readRow gathers the heights of a row of posts from the tiles that it crosses.
func (g *postGrid) readRow(heights []float32, spool io.ReaderAt, row int) error {
	top, bottom := g.rows.inTile(g.rows.cell(row))
	for col := 0; col < len(heights); {
		left, right := g.cols.inTile(g.cols.cell(col))
		at := top*len(heights) + (bottom-top)*left + (row-top)*(right-left)
		if _, err := spool.ReadAt(mem.View[byte](heights[left:right]), 4*int64(at)); err != nil {
			return err
		}
		col = right
	}
	return nil
}
