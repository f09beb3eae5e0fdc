package run

import (
	"context"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/bed"
	"github.com/clast-rocks/clast/core/internal/export"
	"github.com/clast-rocks/clast/core/internal/fieldfiles"
	"github.com/clast-rocks/clast/core/internal/merge"
	"github.com/clast-rocks/clast/core/internal/shard"
	"github.com/clast-rocks/clast/core/internal/workspace"
	"github.com/clast-rocks/clast/core/manifest"
	"github.com/clast-rocks/clast/core/scene"
	"github.com/clast-rocks/clast/mesh/meshfile"
	"github.com/clast-rocks/clast/raster"
)

// FieldOptions describe a field. The zero value writes the built-in scene's default files to "out".
type FieldOptions struct {
	Scene *scene.Scene
	// Bed, if not nil, gives the heights of the ground in place of the scene's bed. A stopped run
	// then starts afresh, since nothing says that the next call has the same ground.
	Bed bed.Bed
	// Write names the files, from [FileNames].
	Write []string
	// Window, if not nil, is the part of the scene to write. It snaps outward to whole cells.
	Window *core.Box
	// Shard, if not zero, computes one share of the tiles, for [Merge] to join with the others.
	Shard Shard

	Compression raster.Compression
	// Overviews adds reduced copies to each GeoTIFF, with which a GIS opens a huge one at once.
	Overviews bool
	// MeshCut cuts the buried part off each rock's mesh, and MeshMinSize leaves out shorter rocks.
	MeshCut     bool
	MeshMinSize float64
	// Frame is the axes of OBJ, PLY and STL files.
	Frame meshfile.Frame
	// BedMeshCell is the spacing of the bed's mesh in metres, or 0 for one that suits the window.
	BedMeshCell float64
	// MovableBelow frees the rocks of a world that weigh less than so many kilograms and are not buried.
	// Write must then name a world.
	MovableBelow float64
	// BedScatterers adds the bed to scatterers.npy, with a rock_id of 0.
	BedScatterers bool

	Output
}

// Shard is share Index, counted from 0, of Count equal runs of tiles.
type Shard struct{ Index, Count int }

// Result is what [Field] or [Merge] did.
type Result struct {
	// Manifest is nil for a shard.
	Manifest *manifest.Field `json:"-"`
	// Dir is where the files are.
	Dir   string `json:"dir"`
	Rocks int64  `json:"rocks"`
	Tiles int    `json:"tiles"`
	// KeptTiles and KeptRocks are the part of those that an earlier, stopped run had finished.
	KeptTiles int   `json:"kept_tiles"`
	KeptRocks int64 `json:"kept_rocks"`
}

// FileNames lists the files that a field can have, and those that it has by default.
func FileNames() (all, defaults []string) { return export.Names(), export.Defaults() }

// Field writes a scene's files to a folder, in place of the run that was there.
func Field(ctx context.Context, o FieldOptions) (*Result, error) {
	return withScene(ctx, o.workspace("out"), o.Scene, o.Bed, func(w *workspace.Workspace) (*Result, error) {
		r, err := fieldfiles.Write(ctx, w, o.files())
		return (*Result)(r), err
	})
}

// Check does all that [Field] does to refuse a scene or its options, and forecasts the run. It
// computes no tile and does not look at the output folder.
func Check(ctx context.Context, o FieldOptions) (*Forecast, error) {
	return withScene(ctx, o.workspace("out"), o.Scene, o.Bed, func(w *workspace.Workspace) (*Forecast, error) {
		f, err := fieldfiles.Check(ctx, w, o.files())
		return (*Forecast)(f), err
	})
}

// CheckShards is [Check] for a run that is about to be made in shards. It also refuses what the
// output folder would, and a disk without room for the shards and the files beside them.
func CheckShards(ctx context.Context, o FieldOptions, shards int) (*Forecast, error) {
	return withScene(ctx, o.workspace("out"), o.Scene, o.Bed, func(w *workspace.Workspace) (*Forecast, error) {
		f, err := fieldfiles.CheckShards(ctx, w, o.files(), shards)
		return (*Forecast)(f), err
	})
}

// Merge joins the shards in a folder into the files that a single run would have written, and then
// removes them. It reads neither the scene nor its inputs. A shard that is missing, unfinished,
// damaged or of another run is refused by name, and nothing is changed.
//
// On a folder with no shards and a finished run it does nothing, and returns that run.
func Merge(ctx context.Context, o Output) (*Result, error) {
	w := o.workspace("out")
	defer w.Close()
	r, err := merge.Shards(ctx, w)
	return (*Result)(r), err
}

func (o FieldOptions) files() fieldfiles.Options {
	return fieldfiles.Options{Write: o.Write, Window: o.Window, Shard: shard.Shard(o.Shard), Formats: export.Options{
		Compression: o.Compression, Overviews: o.Overviews,
		MeshCut: o.MeshCut, MeshMinSize: o.MeshMinSize, Frame: o.Frame, BedMeshCell: o.BedMeshCell, MovableBelow: o.MovableBelow,
		BedScatterers: o.BedScatterers,
	}}
}
