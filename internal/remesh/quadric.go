package remesh

import "github.com/clast-rocks/clast/internal/space"

// quadric is a point's sum of squared distances to some planes, each weighted by its triangle's area:
// p·Ap + 2b·p + c, for a symmetric matrix A with the rows x, y and z.
type quadric struct {
	xx, xy, xz, yy, yz, zz float64
	b                      space.Vec
	c                      float64
}

func quadricOf(a, b, c space.Vec) quadric {
	normal := space.Normal(a, b, c)
	length := normal.Length()
	if length == 0 {
		return quadric{}
	}
	unit := normal.Scale(1 / length)
	x, y, offset := normal.Scale(unit.X), normal.Scale(unit.Y), unit.Dot(a)
	return quadric{x.X, x.Y, x.Z, y.Y, y.Z, float64(normal.Z * unit.Z), normal.Scale(-offset), float64(length * offset * offset)}
}

func (q *quadric) add(o *quadric) {
	q.xx, q.xy, q.xz, q.yy, q.yz, q.zz = q.xx+o.xx, q.xy+o.xy, q.xz+o.xz, q.yy+o.yy, q.yz+o.yz, q.zz+o.zz
	q.b, q.c = q.b.Add(o.b), q.c+o.c
}

// weight is that of all the planes.
func (q *quadric) weight() float64 { return q.xx + q.yy + q.zz }

// gradient is half that of the sum.
func (q *quadric) gradient(p space.Vec) space.Vec {
	return space.Vec{
		X: p.Dot(space.Vec{X: q.xx, Y: q.xy, Z: q.xz}) + q.b.X,
		Y: p.Dot(space.Vec{X: q.xy, Y: q.yy, Z: q.yz}) + q.b.Y,
		Z: p.Dot(space.Vec{X: q.xz, Y: q.yz, Z: q.zz}) + q.b.Z,
	}
}

func (q *quadric) at(p space.Vec) float64 { return max(q.gradient(p).Add(q.b).Dot(p)+q.c, 0) }

// least is the point of the least sum. A weak pull toward a start settles it on a flat or along a crease.
func (q *quadric) least(start space.Vec) space.Vec {
	pull := float64(2e-4*q.weight()) + 1e-40
	x, y, z := space.Vec{X: q.xx + pull, Y: q.xy, Z: q.xz}, space.Vec{X: q.xy, Y: q.yy + pull, Z: q.yz}, space.Vec{X: q.xz, Y: q.yz, Z: q.zz + pull}
	g, yz := q.gradient(start), y.Cross(z)
	return start.Sub(space.Vec{X: yz.Dot(g), Y: z.Cross(x).Dot(g), Z: x.Cross(y).Dot(g)}.Scale(1 / x.Dot(yz)))
}
