package pointfile

import (
	"context"
	"slices"

	"github.com/clast-rocks/clast/internal/delaunay"
	"github.com/clast-rocks/clast/internal/input"
	"github.com/clast-rocks/clast/internal/space"
)

const (
	maxTriangles   = 2_000_000
	maxFaceCorners = 1024
)

// LoadMesh reads the points of an OBJ, PLY or STL file, and its faces as triangles. corners has three
// indices into points for each triangle. It refuses a file with no faces.
func LoadMesh(ctx context.Context, path string) (points [][3]float64, corners []uint32, err error) {
	c := cloud{name: path, faces: new(faces)}
	if err := c.load(ctx); err != nil {
		return nil, nil, err
	}
	if len(c.faces.sizes) == 0 {
		return nil, nil, input.Errorf("%s has no faces; export it as a closed mesh, or give it as shape_file to use the hull of its points", path)
	}
	corners, rest := c.faces.corners[:0], c.faces.corners // triangles stay where they are
	if c.faces.triangles > len(c.faces.sizes) {
		corners = make([]uint32, 0, 3*c.faces.triangles)
	}
	for f, size := range c.faces.sizes {
		for _, v := range rest[:size] {
			if int(v) >= len(c.points) {
				return nil, nil, input.Errorf("%s: face %d names a vertex that is not among its %d; export it again", path, f+1, len(c.points))
			}
		}
		if corners, rest = appendTriangles(corners, c.points, rest[:size]), rest[size:]; size > 4 && ctx.Err() != nil {
			return nil, nil, ctx.Err()
		}
	}
	return c.points, corners, nil
}

// faces are a file's polygons, end to end.
type faces struct {
	corners   []uint32
	sizes     []uint16
	open      int // the corners of the face that is being read
	triangles int
}

// addCorner takes an index from 0. One that can be no point's is kept as such, for LoadMesh to refuse.
func (f *faces) addCorner(index int64) {
	if len(f.corners) == cap(f.corners) {
		f.corners = slices.Grow(f.corners, len(f.corners)) // append would leave four times as much behind
	}
	f.corners, f.open = append(f.corners, uint32(min(uint64(index), maxPoints))), f.open+1
}

func (c *cloud) endFace() error {
	f := c.faces
	size := f.open
	switch f.open, f.triangles = 0, f.triangles+max(size-2, 0); {
	case size > maxFaceCorners:
		return input.Errorf("%s has a face with more than %d corners; export it as triangles", c.name, maxFaceCorners)
	case f.triangles > maxTriangles:
		return c.tooManyFaces()
	case size < 3: // a line or a point
		f.corners = f.corners[:len(f.corners)-size]
	default:
		f.sizes = append(f.sizes, uint16(size))
	}
	return nil
}

// endTriangle makes a face of the last three points, if faces are wanted and those are a whole triangle.
func (c *cloud) endTriangle() error {
	if c.faces == nil || len(c.points)%3 != 0 {
		return nil
	}
	for back := range 3 {
		c.faces.addCorner(int64(len(c.points) - 3 + back))
	}
	return c.endFace()
}

func (c *cloud) tooManyFaces() error {
	return input.Errorf("%s has more than %d triangles; decimate it in a mesh editor first", c.name, maxTriangles)
}

// appendTriangles divides a face, which need not be convex.
func appendTriangles(dst []uint32, points [][3]float64, face []uint32) []uint32 {
	if len(face) == 3 {
		return append(dst, face...)
	}
	var normal space.Vec
	origin := space.Of(points[face[0]])
	for i := 2; i < len(face); i++ {
		normal = normal.Add(space.Normal(origin, space.Of(points[face[i-1]]), space.Of(points[face[i]])))
	}
	across := normal.Perpendicular()
	up := normal.Unit().Cross(across)
	flat, ring := make([]delaunay.Point, len(face)), make([]delaunay.Edge, len(face))
	for i, v := range face {
		p := space.Of(points[v]).Sub(origin)
		flat[i], ring[i] = delaunay.Point{X: p.Dot(across), Y: p.Dot(up)}, delaunay.Edge{From: uint32(i), To: uint32((i + 1) % len(face))}
	}
	for _, corner := range new(delaunay.Triangulator).Fill(nil, flat, ring) {
		dst = append(dst, face[corner])
	}
	return dst
}
