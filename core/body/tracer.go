package body

import (
	"image"

	"github.com/clast-rocks/clast/hull"
	"github.com/clast-rocks/clast/mesh"
	"github.com/clast-rocks/clast/raster"
)

// paintCells is how many cells a body must cover, for each of its faces, before painting its faces is
// quicker than casting rays at it. Changing it changes the last bits of heights.
const paintCells = 12

// Tracer draws posed bodies on grids. The zero value is ready, for one goroutine, and allocates only
// while its buffers grow.
type Tracer struct {
	caster  raster.Caster
	painter raster.Painter
	mesher  hull.Mesher
}

// Trace is [raster.Caster.Cast] for rays that run straight down on a posed body. The whole body
// chooses the method, so its cells get the same bits in any rectangle.
func (t *Tracer) Trace(depth []float32, p *mesh.Polytope, pose *mesh.Pose, rays raster.Rays, cells image.Rectangle) {
	if worthPainting(p, pose, &rays) {
		t.mesher.Place(p, *pose)
		t.painter.Paint(depth, t.mesher.Polygons(), rays, cells)
		return
	}
	toCube := pose.Dual()
	t.caster.Cast(depth, p, raster.Rays{
		Origin: toCube.Project(rays.Origin), Col: toCube.Project(rays.Col), Row: toCube.Project(rays.Row),
		Direction: toCube.Project(rays.Direction),
	}, cells)
}

func worthPainting(p *mesh.Polytope, pose *mesh.Pose, rays *raster.Rays) bool {
	faces := 8 * (len(p.Shell) - 1) * (len(p.Shell) - 1)
	if p.Surface != nil {
		if len(p.Planes) == 0 {
			return true // there is nothing to cast rays at
		}
		faces = len(p.Surface.A)
	}
	cells := 4 * pose.X.Cross(pose.Y).Z / rays.Col.Cross(rays.Row).Z
	return max(cells, -cells) > float32(paintCells*faces)
}
