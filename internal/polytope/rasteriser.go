package polytope

import (
	"image"

	"github.com/clast-rocks/clast/internal/simd"
)

// paintCells is how many cells a body must cover, for each of its faces, before painting its faces is
// quicker than casting rays at it. Changing it changes the last bits of heights.
const paintCells = 12

// Rasteriser finds the tops of posed bodies, by whichever of a Caster and a Painter is quicker.
type Rasteriser struct {
	caster  Caster
	painter Painter
	mesher  Mesher
}

// Cast is [Caster.Cast] for rays that run straight down on a posed body. The whole body
// chooses the method, so its cells get the same bits in any rectangle.
func (r *Rasteriser) Cast(depth []float32, p *Polytope, pose *simd.Pose, rays *Rays, cells image.Rectangle) {
	if worthPainting(p, pose, rays) {
		r.mesher.Start(p, pose)
		r.painter.Paint(depth, r.mesher.Polygons(), *rays, cells)
		return
	}
	var inCube Rays
	rays.InCube(&inCube, pose)
	r.caster.Cast(depth, p, &inCube, cells)
}

func worthPainting(p *Polytope, pose *simd.Pose, rays *Rays) bool {
	faces := 8 * (len(p.Shell) - 1) * (len(p.Shell) - 1)
	if p.Surface != nil {
		faces = len(p.Surface.A)
	}
	cells := 4 * pose.X.Cross(pose.Y).Z / rays.Col.Cross(rays.Row).Z
	return p.AlwaysPaint || max(cells, -cells) > float32(paintCells*faces)
}
