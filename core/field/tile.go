package field

import (
	"image"
	"math"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/internal/heightfield"
	"github.com/clast-rocks/clast/core/scene"
	"github.com/clast-rocks/clast/internal/input"
	"github.com/clast-rocks/clast/mesh"
	"github.com/clast-rocks/clast/raster"
)

// TileSize is the most cells along a tile's side, and the stride of its layers.
const TileSize = heightfield.TileSize

// Request asks for one tile. Only what it asks for is computed. What a callback is given is valid
// until it returns, and an error from it ends the tile.
type Request struct {
	// Grid may be turned or mirrored. The zero value is the scene's own.
	Grid raster.Grid
	// Cells is the tile, and Window the part of the grid that it is a tile of, or all if it is empty. A
	// rock that reaches the window is listed by the one tile that holds its centre, or the nearest cell
	// to that.
	Window, Cells image.Rectangle

	Rasters bool // fill Tile.Height and Tile.ID
	Bed     bool // fill Tile.Bed

	// Rocks is given the rocks that the tile lists.
	Rocks func(*core.Rocks) error
	// Volumes fills their Volume.
	Volumes bool
	// Mesh is given the mesh of each listed rock that is at least MeshMinSize long. With MeshCut, that
	// is only the part above the rock's bed plane, and a rock with none has no mesh.
	Mesh        func(id uint32, m *mesh.Mesh) error
	MeshCut     bool
	MeshMinSize float64
	// BedMeshStep, if not 0, lowers each cut until it is nowhere above a mesh of the bed whose vertices are
	// the centres of every so many cells of the grid.
	BedMeshStep int
	// Scatterers is given the scatterers that fall in the tile and within the scene's extent. They are the
	// rocks', and with BedScatterers the bed's too.
	Scatterers    func([]Scatterer) error
	BedScatterers bool

	// Interrupted, if not nil, is asked between batches whether to stop.
	Interrupted func() error
	// Stage, if not nil, is told which part of the work begins, by the name that --timings prints.
	Stage func(name string)
}

// complete fills in what a request leaves out, and refuses one that cannot be drawn.
func (r *Request) complete(s *scene.Scene) error {
	if r.Cells.Empty() || r.Cells.Dx() > TileSize || r.Cells.Dy() > TileSize {
		return input.Errorf("a tile of %d × %d cells cannot be drawn: give Cells 1 to %d a side", r.Cells.Dx(), r.Cells.Dy(), TileSize)
	}
	if r.Grid == (raster.Grid{}) {
		r.Grid = s.Grid()
	}
	if col, row := r.Grid.Locate(0, 0); math.IsNaN(col+row) || math.IsInf(col+row, 0) {
		return input.Errorf("the grid %+v does not lie on the ground: give it a finite origin, and two steps that are not parallel", r.Grid)
	}
	if r.Window.Empty() {
		r.Window = r.Grid.Cells()
	}
	return nil
}

// Tile has layers of cells, in rows TileSize apart. Heights are NaN where the bed has no data.
type Tile struct {
	Cells  image.Rectangle
	Height []float32
	ID     []uint32  // of the rock that owns each cell, or 0
	Bed    []float32 // scoured, without rocks

	Bare     bool    // no rock owns a cell
	Cover    []int64 // the cells that each group's rocks own
	WithData int64   // the cells with data

	// LeftOut counts, by group, the tile's solid rocks that found no place, if Rocks was asked for.
	LeftOut []int64
}
