package polytope

import (
	"image"

	"github.com/clast-rocks/clast/internal/simd"
)

// Miss is the depth of a ray that does not meet the body.
const Miss = simd.Miss

// Rays are parallel, one for each cell. The ray of cell (c, r) is
// at Origin + c·Col + r·Row + depth·Direction, and runs both ways.
type Rays struct{ Origin, Col, Row, Direction simd.Vec }

// InCube makes dst the same rays in the axes of a posed body's cube.
func (r *Rays) InCube(dst *Rays, pose *simd.Pose) {
	x, y, z := pose.DualAxes()
	dst.Origin = simd.Vec{X: x.Dot(r.Origin), Y: y.Dot(r.Origin), Z: z.Dot(r.Origin)}
	dst.Col = simd.Vec{X: x.Dot(r.Col), Y: y.Dot(r.Col), Z: z.Dot(r.Col)}
	dst.Row = simd.Vec{X: x.Dot(r.Row), Y: y.Dot(r.Row), Z: z.Dot(r.Row)}
	dst.Direction = simd.Vec{X: x.Dot(r.Direction), Y: y.Dot(r.Direction), Z: z.Dot(r.Direction)}
}

// Project takes vertices to columns, rows and depths. It reports whether those three are left-handed. If so, a face
// that the rays enter by turns from a column toward a row.
func (r *Rays) Project(dst *simd.Projected, vertices *simd.Vecs, cells image.Rectangle) (leftHanded bool) {
	dst.At.Resize(len(vertices.X))
	dst.Next = simd.Table(simd.Resize(dst.Next, len(vertices.X)))
	axes := simd.Pose{X: r.Col, Y: r.Row, Z: r.Direction}
	d := axes.Dual()
	dst.Origin, dst.ToCells = r.Origin, simd.Pose{
		X: simd.Vec{X: d.X.X, Y: d.Y.X, Z: d.Z.X}, Y: simd.Vec{X: d.X.Y, Y: d.Y.Y, Z: d.Z.Y}, Z: simd.Vec{X: d.X.Z, Y: d.Y.Z, Z: d.Z.Z},
	}
	dst.FirstCol, dst.FirstRow, dst.Cols, dst.Rows = float32(cells.Min.X), float32(cells.Min.Y), float32(cells.Dx()), float32(cells.Dy())
	simd.Project(dst, vertices)
	return r.Col.Cross(r.Row).Dot(r.Direction) < 0
}
