// Package piletest judges solid rocks for tests: whether they overlap, float or balance, and how densely
// they lie. It sees only their meshes and rows, and shares no code with what placed them.
package piletest

import (
	"context"
	"image"
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/bed"
	"github.com/clast-rocks/clast/core/field"
	"github.com/clast-rocks/clast/core/scene"
	"github.com/clast-rocks/clast/hull"
	"github.com/clast-rocks/clast/mesh"
	"github.com/clast-rocks/clast/raster"
)

// Pile is all the rocks of a field. A window would not do, since its rocks lean on some that it lacks.
type Pile struct {
	Rocks  []Rock
	Extent core.Box
	Bed    func(x, y float64) float64 // its height, or NaN where it has no data
}

// Rock is the hull of a body.
type Rock struct {
	ID        uint32
	Length    float64
	Seated    bool     // on the bed, which then holds it
	Centre    r3.Vec   // in the world
	Vertices  []r3.Vec // from Centre
	Triangles [][3]uint32

	hollowed r3.Vec // how far the body's hollows move its centre of mass from the hull's
}

// Draw makes the whole of a scene's field. A scoured bed is known only as finely as the scene's cells.
func Draw(t testing.TB, s *scene.Scene, opts field.Options) *Pile {
	t.Helper()
	f, err := field.New(t.Context(), s, opts)
	if err != nil {
		t.Fatal(err)
	}
	p := &Pile{Extent: s.Extent, Bed: sampled(t, f.Bed())}
	grid, rows := s.Grid(), map[uint32]int{}
	var scoured []float32
	if slices.ContainsFunc(s.Groups, func(g scene.Group) bool { return g.Scour.Enabled }) {
		scoured = make([]float32, grid.Cols*grid.Rows)
		p.Bed = bilinear(grid, scoured)
	}
	worker, request := f.NewWorker(), field.Request{
		Bed: scoured != nil,
		Rocks: func(r *core.Rocks) error {
			for i, id := range r.ID {
				rows[id] = len(p.Rocks)
				p.Rocks = append(p.Rocks, Rock{ID: id, Length: float64(r.Length[i]), Seated: !r.Piled, Centre: r3.Vec{X: r.X[i], Y: r.Y[i], Z: r.Z[i]}})
			}
			return nil
		},
		Mesh: func(id uint32, m *mesh.Mesh) error {
			row, ok := rows[id]
			if !ok {
				t.Fatalf("rock %d has a mesh, but no row before it", id)
			}
			return p.Rocks[row].setMesh(m)
		},
	}
	for y := 0; y < grid.Rows; y += field.TileSize {
		for x := 0; x < grid.Cols; x += field.TileSize {
			request.Cells = image.Rect(x, y, x+field.TileSize, y+field.TileSize).Intersect(grid.Cells())
			tile, err := worker.Draw(request)
			if err != nil {
				t.Fatal(err)
			}
			for row := 0; request.Bed && row < tile.Cells.Dy(); row++ {
				copy(scoured[(y+row)*grid.Cols+x:], tile.Bed[row*field.TileSize:][:tile.Cells.Dx()])
			}
		}
	}
	if i := slices.IndexFunc(p.Rocks, func(r Rock) bool { return r.Triangles == nil }); i >= 0 {
		t.Fatalf("rock %d has no mesh, or is listed twice", p.Rocks[i].ID)
	}
	return p
}

// setMesh keeps the hull, which is what touches other rocks.
func (r *Rock) setMesh(m *mesh.Mesh) error {
	origin, points := r3.Sub(r3.Vec{X: m.Origin[0], Y: m.Origin[1], Z: m.Origin[2]}, r.Centre), [][3]float64(nil)
	for i := range m.X {
		points = append(points, [3]float64{origin.X + float64(m.X[i]), origin.Y + float64(m.Y[i]), origin.Z + float64(m.Z[i])})
	}
	whole := Rock{}
	for _, p := range points {
		whole.Vertices = append(whole.Vertices, r3.Vec{X: p[0], Y: p[1], Z: p[2]})
	}
	for i := range m.A {
		whole.Triangles = append(whole.Triangles, [3]uint32{m.A[i], m.B[i], m.C[i]})
	}
	h, err := new(hull.Quickhull).Build(context.Background(), points)
	if err != nil {
		return err
	}
	for _, v := range h.Vertices {
		r.Vertices = append(r.Vertices, r3.Vec{X: v[0], Y: v[1], Z: v[2]})
	}
	r.Triangles = h.Triangles
	r.hollowed = r3.Sub(whole.centreOfMass(), r.centreOfMass())
	return nil
}

func sampled(t testing.TB, b bed.Bed) func(x, y float64) float64 {
	const room = 1 + 16 // as Around asks
	sampler, height, zero := b.NewSampler(), make([]float32, 1, room), make([]float32, 1, room)
	return func(x, y float64) float64 {
		datum, err := sampler.Around(height, x, y, zero, zero)
		if err != nil {
			t.Fatal(err)
		}
		return datum + float64(height[0])
	}
}

func bilinear(g raster.Grid, heights []float32) func(x, y float64) float64 {
	at := func(col, row float64) float64 {
		return float64(heights[min(max(int(row), 0), g.Rows-1)*g.Cols+min(max(int(col), 0), g.Cols-1)])
	}
	return func(x, y float64) float64 {
		col, row := g.Locate(x, y)
		c, r := math.Floor(col-0.5), math.Floor(row-0.5)
		u, v := col-0.5-c, row-0.5-r
		return (1-v)*((1-u)*at(c, r)+u*at(c+1, r)) + v*((1-u)*at(c, r+1)+u*at(c+1, r+1))
	}
}

// farthest is the vertex that lies farthest in a direction.
func (r *Rock) farthest(direction r3.Vec) (best r3.Vec) {
	reach := math.Inf(-1)
	for _, v := range r.Vertices {
		if d := r3.Dot(v, direction); d > reach {
			best, reach = v, d
		}
	}
	return best
}

func (r *Rock) triangle(i int) r3.Triangle {
	t := r.Triangles[i]
	return r3.Triangle{r.Vertices[t[0]], r.Vertices[t[1]], r.Vertices[t[2]]}
}

// centreOfMass is measured from Centre.
func (r *Rock) centreOfMass() (sum r3.Vec) {
	total := 0.0
	for i := range r.Triangles {
		t := r.triangle(i)
		weight := r3.Dot(t[0], r3.Cross(t[1], t[2]))
		sum, total = r3.Add(sum, r3.Scale(weight*3/4, t.Centroid())), total+weight
	}
	return r3.Add(r3.Scale(1/total, sum), r.hollowed)
}

// bounds is the rock's box in the world, widened by a margin.
func (r *Rock) bounds(margin float64) r3.Box {
	lo, hi := r.Vertices[0], r.Vertices[0]
	for _, v := range r.Vertices {
		lo = r3.Vec{X: min(lo.X, v.X), Y: min(lo.Y, v.Y), Z: min(lo.Z, v.Z)}
		hi = r3.Vec{X: max(hi.X, v.X), Y: max(hi.Y, v.Y), Z: max(hi.Z, v.Z)}
	}
	wider := r3.Vec{X: margin, Y: margin, Z: margin}
	return r3.Box{Min: r3.Sub(lo, wider), Max: r3.Add(hi, wider)}.Add(r.Centre)
}
