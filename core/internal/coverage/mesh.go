package coverage

import (
	"context"
	"math"
	"slices"

	"github.com/clast-rocks/clast/core/internal/polygon"
	"github.com/clast-rocks/clast/hull"
	"github.com/clast-rocks/clast/internal/exact"
)

// mesh is a Delaunay triangulation of some places within a square frame. Triangle t has the half-edges
// 3t, 3t+1 and 3t+2, anticlockwise.
type mesh struct {
	places [][2]float64 // each only once, and among them the frame's corners
	from   []int32      // the place at which a half-edge starts
	twin   []int32      // the half-edge that runs the other way
	length []float64    // of each half-edge; infinite if it touches the frame
}

const frameCorners = 4

// newMesh lifts the places onto a dome, and takes their convex hull. Seen from above, its faces are the
// Delaunay triangles (Edelsbrunner and Seidel 1986). Two more faces close the frame from below.
func newMesh(ctx context.Context, places [][2]float64) (*mesh, error) {
	box := polygon.BoxOf(places)
	frame := 2 * max(box.Width(), box.Height(), 1e-3)
	lifted := make([][3]float64, 0, len(places)+frameCorners)
	lift := func(x, y float64) {
		lifted = append(lifted, [3]float64{x, y, -(float64(x*x) + float64(y*y)) / frame})
	}
	for _, p := range places {
		lift(p[0]-box.XMin, p[1]-box.YMin)
	}
	for _, corner := range [frameCorners][2]float64{{-frame, -frame}, {frame, -frame}, {frame, frame}, {-frame, frame}} {
		lift(corner[0], corner[1])
	}
	dome, err := new(hull.Quickhull).Build(ctx, lifted)
	if err != nil {
		return nil, err
	}

	halves := 3 * len(dome.Triangles)
	m := &mesh{from: make([]int32, 0, halves), twin: make([]int32, halves), length: make([]float64, halves)}
	for _, v := range dome.Vertices {
		m.places = append(m.places, [2]float64{box.XMin + v[0], box.YMin + v[1]})
	}
	for _, t := range dome.Triangles {
		m.from = append(m.from, int32(t[0]), int32(t[1]), int32(t[2]))
	}
	unpaired := map[[2]int32]int32{}
	for e := range m.halfEdges() {
		from, to := m.ends(e)
		twin, found := unpaired[[2]int32{to, from}]
		if !found {
			unpaired[[2]int32{from, to}] = e
			continue
		}
		delete(unpaired, [2]int32{to, from})
		length := math.Inf(1)
		if a, b := dome.Vertices[from], dome.Vertices[to]; max(math.Abs(a[0]), math.Abs(b[0])) < frame {
			length = exact.Hypot(a[0]-b[0], a[1]-b[1])
		}
		m.twin[e], m.twin[twin], m.length[e], m.length[twin] = twin, e, length, length
	}
	return m, nil
}

func (m *mesh) halfEdges() int32 { return int32(len(m.from)) }

// next is the half-edge that follows e round its triangle.
func next(e int32) int32 { return e - e%3 + (e+1)%3 }

func (m *mesh) ends(e int32) (from, to int32) { return m.from[e], m.from[next(e)] }

// span is the longest edge of the triangle that has a half-edge.
func (m *mesh) span(e int32) float64 { return slices.Max(m.length[e-e%3:][:3]) }
