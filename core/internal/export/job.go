package export

import (
	"image"
	"math"
	"slices"

	"github.com/clast-rocks/clast/core/field"
	"github.com/clast-rocks/clast/core/internal/forecast"
	"github.com/clast-rocks/clast/core/internal/lattice"
	"github.com/clast-rocks/clast/core/internal/place"
	"github.com/clast-rocks/clast/core/scene"
	"github.com/clast-rocks/clast/internal/exact"
	"github.com/clast-rocks/clast/internal/geo"
	"github.com/clast-rocks/clast/internal/input"
	"github.com/clast-rocks/clast/mesh/meshfile"
	"github.com/clast-rocks/clast/raster"
)

// Options say how files are written. run.FieldOptions documents them.
type Options struct {
	Compression raster.Compression
	Overviews   bool
	MeshCut     bool
	MeshMinSize float64
	Frame       meshfile.Frame
	BedMeshCell float64

	MovableBelow  float64 `json:",omitzero"`
	BedScatterers bool    `json:",omitzero"`
}

// Check refuses options that make no sense.
func (o Options) Check() error {
	isLength := func(v float64) bool { return 0 <= v && v <= 1e6 }
	switch {
	case o.Compression > raster.Uncompressed || o.Frame > meshfile.YUp:
		return input.Errorf("unknown compression or frame: use the constants of packages raster and meshfile")
	case !isLength(o.MeshMinSize):
		return input.Errorf("FieldOptions.MeshMinSize is %g: give a length in metres, or 0 for every rock", o.MeshMinSize)
	case !isLength(o.BedMeshCell):
		return input.Errorf("FieldOptions.BedMeshCell is %g: give a spacing in metres", o.BedMeshCell)
	case !(0 <= o.MovableBelow && o.MovableBelow <= 1e12):
		return input.Errorf("FieldOptions.MovableBelow is %g: give a mass in kilograms, up to 1e12", o.MovableBelow)
	}
	return nil
}

// Job is what sinks know of a run. It is stored with every shard, as JSON, so that merging needs
// neither the scene file nor its inputs. The names of its fields are thus a part of the shard format.
type Job struct {
	Options
	// Scene lacks its inputs: its paths are bare names, and a listed group's list is empty.
	Scene *scene.Scene
	// Window is the part of the scene's grid that is written. Tiles start at its corner.
	Window image.Rectangle
	// Own is the part of it that no adjacent window has. Meshes and worlds hold the rocks whose centres lie there.
	Own image.Rectangle
	// Map is the window's grid in the coordinates of CRS, which need not be the scene's metres.
	Map raster.Grid
	CRS geo.CRS
	// Origin is the point that mesh coordinates are measured from.
	Origin [3]float64
	// Expected describes the rocks of each group in the window.
	Expected []place.Expected

	// FirstColumnsOnly says that the rows of rocks.csv end at body_seed, as in the shards of format 1.
	FirstColumnsOnly bool `json:",omitzero"`
	// FirstMeshes says that meshes are as in those shards too: the bed's ends with the window, and GLB has no normals.
	FirstMeshes bool `json:",omitzero"`

	// The rest is not stored, and so is missing when shards are merged. Whole is the scene with its inputs. Field,
	// and ToCRS from the scene's metres, are for encoders.
	ToCRS geo.Transform `json:"-"`
	Whole *scene.Scene  `json:"-"`
	Field *field.Field  `json:"-"`
}

// Total is what to expect of all groups in the window, as if they did not overlap.
func (j *Job) Total() (total place.Expected) {
	for _, p := range j.Expected {
		total = place.Expected{Rocks: total.Rocks + p.Rocks, Length: total.Length + p.Length, Square: total.Square + p.Square, Covered: total.Covered + p.Covered}
	}
	return total
}

// Cells is the number of cells in the window.
func (j *Job) Cells() int64 { return int64(j.Window.Dx()) * int64(j.Window.Dy()) }

// area is the window's, in square metres.
func (j *Job) area() float64 { return float64(j.Cells()) * j.Scene.Cell * j.Scene.Cell }

// Tiles is the number of tiles in the window.
func (j *Job) Tiles() int { return j.tiles().Len() }

// Tile gives the cells of a tile. Tiles go in rows from the north-west.
func (j *Job) Tile(i int) image.Rectangle { return j.tiles().At(i) }

func (j *Job) tiles() lattice.Tiles { return lattice.Tiles{Cells: j.Window, Side: field.TileSize} }

// cover is the expected share of cells that rocks own.
func (j *Job) cover() float64 {
	bare := 1.0
	for _, p := range j.Expected {
		if j.Scene.Contact == scene.Solid { // crowded rocks spread before they pile
			p.Covered = min(float64(1.4*p.Covered), float64(place.Footprint*p.Square))
		}
		bare *= max(1-p.Covered/j.area(), 0)
	}
	return 1 - float64(bare)
}

// Pits is what to expect of the scour in the window.
func (j *Job) Pits() forecast.Pits {
	return forecast.PitsOn(j.Scene, j.Expected, j.area())
}

// VariedCells is the number of cells, padding included, in the tiles whose heights are not all the same.
func (j *Job) VariedCells() float64 {
	const tileCells = field.TileSize * field.TileSize
	tiles := float64(j.Tiles())
	if !j.LevelBed() {
		return float64(tiles * tileCells)
	}
	marks := j.Total().Rocks + (j.Total().Square+j.Pits().Area)/(j.Scene.Cell*j.Scene.Cell*tileCells)
	return float64(-tiles * tileCells * exact.Expm1(-marks/tiles))
}

// edgeShare is about the share of a rock's pixels, of some size, at which a row enters it.
func (j *Job) edgeShare(pixel float64) float64 {
	rocks := j.Total()
	return min(pixel*rocks.Length/max(place.Footprint*rocks.Square, math.SmallestNonzeroFloat64), 1)
}

// LevelBed reports whether the bed has one height everywhere, before any scour.
func (j *Job) LevelBed() bool {
	b := j.Scene.Bed
	return b.File == "" && b.Slope == 0 && !j.roughBed()
}

// roughBed reports whether the scene puts relief, ripples or roughness on its plane or its survey.
func (j *Job) roughBed() bool {
	rough := func(p scene.Patch) bool { return p.Ripples.Height > 0 || p.Roughness > 0 }
	return j.Scene.Bed.Relief > 0 || j.Scene.Bed.Ripples.Height > 0 || slices.ContainsFunc(j.Scene.Patches, rough)
}

// depth is about the furthest that the bed can lie from the origin. No shard sees all of a bed file, so
// that is taken to be as deep as any sea.
func (j *Job) depth() float64 {
	bed, extent := j.Scene.Bed, j.Scene.Extent
	if bed.File != "" {
		return 11_000
	}
	sin, cos := exact.SincosDeg(bed.Slope)
	return math.Abs(bed.Z-j.Origin[2]) + float64(sin/cos*exact.Hypot(extent.Width(), extent.Height())/2) + float64(4*bed.Relief)
}
