package contact

import (
	"math"

	"github.com/clast-rocks/clast/internal/polytope"
	"github.com/clast-rocks/clast/internal/simd"
	"github.com/clast-rocks/clast/internal/space"
)

// Convex is a convex shape, turned, stretched and put somewhere: the point v of its shape lies at
// Centre + v.X·X + v.Y·Y + v.Z·Z. The shape has the origin well inside it.
type Convex struct {
	Centre, X, Y, Z space.Vec

	// Cloud, if not nil, is the shape's vertices, from AppendCloud. Otherwise the shape is the whole Shell.
	Cloud []float32
	Shell polytope.Profile
}

// Offset is the way from the centre to a point of the shape.
func (s *Convex) Offset(v space.Vec) space.Vec {
	return s.X.Scale(v.X).Add(s.Y.Scale(v.Y)).Add(s.Z.Scale(v.Z))
}

// Support is the vertex of the shape that lies furthest in a direction of the world.
func (s *Convex) Support(direction space.Vec) space.Vec {
	x, y, z := s.X.Dot(direction), s.Y.Dot(direction), s.Z.Dot(direction)
	if s.Cloud != nil {
		return furthestVertex(s.Cloud, x, y, z)
	}
	// A shell is its profile swept round itself, so two searches of the profile find the vertex.
	east, north := furthestCorner(s.Shell, math.Abs(x), math.Abs(y))
	out, up := furthestCorner(s.Shell, float64(east*math.Abs(x))+float64(north*math.Abs(y)), math.Abs(z))
	return space.Vec{X: math.Copysign(out*east, x), Y: math.Copysign(out*north, y), Z: math.Copysign(up, z)}
}

// furthestCorner takes a direction with no negative part. Along the profile the corners get further and
// then nearer, so it counts the sides that lead further. Signs take the place of branches, which could
// not be predicted.
func furthestCorner(p polytope.Profile, a, b float64) (x, y float64) {
	// The profile is symmetric about its diagonal, so half of it is enough.
	aBits, bBits, last := math.Float64bits(a), math.Float64bits(b), len(p)-1
	steep := int64(aBits-bBits) >> 63
	swap := (aBits ^ bBits) & uint64(steep)
	major, minor := math.Float64frombits(aBits^swap), math.Float64frombits(bBits^swap)
	leadsFurther := func(side int) int {
		return int(math.Float64bits(float64(major*float64(p[side]-p[side+1]))-float64(minor*float64(p[last-side-1]-p[last-side]))) >> 63)
	}
	k := leadsFurther(0) + leadsFurther(1)
	for side := 2; 2*side+2 <= last; side++ {
		k += leadsFurther(side)
	}
	k += (last - 2*k) & int(steep)
	return float64(p[k]), float64(p[last-k])
}

// normalToward is about the normal where a ray from the centre leaves the solid, times about its radius there.
func (s *Convex) normalToward(ray space.Vec) space.Vec {
	var gradient space.Vec
	for _, axis := range [...]*space.Vec{&s.X, &s.Y, &s.Z} {
		square := axis.Dot(*axis)
		gradient = gradient.Add(axis.Scale(axis.Dot(ray) / (square * square)))
	}
	return gradient.Scale(1 / math.Sqrt(gradient.Dot(gradient)*gradient.Dot(ray)))
}

// AppendCloud appends vertices as a Convex's Cloud holds them: all x, all y and all z, each padded to
// whole vectors. They are measured from an origin, and none is more than 2 from it along any axis.
func AppendCloud(dst []float32, vertices *simd.Vecs, origin simd.Vec) []float32 {
	n, first := simd.Padded(len(vertices.X)), len(dst)
	dst = simd.Resize(dst, first+3*n)
	x, y, z := dst[first:][:n], dst[first+n:][:n], dst[first+2*n:][:n]
	for i := range n {
		v := vertices.At(min(i, len(vertices.X)-1)).Sub(origin)
		x[i], y[i], z[i] = v.X, v.Y, v.Z
	}
	return dst
}

const kernelVertices = 1 << simd.IndexBits

var counting = func() []uint32 {
	index := make([]uint32, kernelVertices)
	for i := range index {
		index[i] = uint32(i)
	}
	return index
}()

func furthestVertex(cloud []float32, x, y, z float64) space.Vec {
	n, scale := len(cloud)/3, 0.499/(math.Abs(x)+math.Abs(y)+math.Abs(z))
	var c simd.Cloud
	c.Index, c.Direction.X, c.Direction.Y, c.Direction.Z = counting, float32(x*scale), float32(y*scale), float32(z*scale)
	best, vertex := -1, 0
	for first := 0; first < n; first += kernelVertices {
		c.X, c.Y, c.Z = cloud[first:min(first+kernelVertices, n)], cloud[n+first:], cloud[2*n+first:]
		if ranked := simd.Furthest(&c); ranked>>simd.IndexBits > best {
			best, vertex = ranked>>simd.IndexBits, first+ranked&(kernelVertices-1)
		}
	}
	return space.Vec{X: float64(cloud[vertex]), Y: float64(cloud[n+vertex]), Z: float64(cloud[2*n+vertex])}
}
