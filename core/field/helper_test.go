package field_test

import (
	"cmp"
	"image"
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/field"
	"github.com/clast-rocks/clast/core/scene"
	"github.com/clast-rocks/clast/internal/meshtest"
	"github.com/clast-rocks/clast/internal/shapetest"
	"github.com/clast-rocks/clast/mesh"
	"github.com/clast-rocks/clast/raster"
)

// rock is one row of a core.Rocks.
type rock struct {
	ID, BodySeed, Planes                                                        uint32
	X, Y, Z, BedZ                                                               float64
	Length, Width, Height, Heading, Burial, Exponent, ExposedHeight, ScourDepth float32
	Group                                                                       uint8
	Shape                                                                       core.Shape
	Lithology                                                                   core.Lithology
}

func rockAt(r *core.Rocks, i int) rock {
	return rock{
		r.ID[i], r.BodySeed[i], r.PlaneCount[i], r.X[i], r.Y[i], r.Z[i], r.BedZ[i],
		r.Length[i], r.Width[i], r.Height[i], r.Heading[i], r.Burial[i], r.Exponent[i], r.ExposedHeight[i], r.ScourDepth[i],
		uint8(r.Group), r.Shape, r.Lithology,
	}
}

// drawing says how to draw a field.
type drawing struct {
	field.Options
	grid                    raster.Grid     // the scene's, if zero
	window                  image.Rectangle // all, if empty
	tile                    int             // field.TileSize, if 0
	meshes, cut, scatterers bool
	bedScatterers           bool
}

// picture is a window of a field, all in memory, in an order that does not depend on the tiles.
type picture struct {
	grid        raster.Grid
	window      image.Rectangle
	height, bed []float32
	ids         []uint32
	cover       []int64
	rocks       []rock
	meshes      map[uint32]*mesh.Mesh
	scatterers  []field.Scatterer
	notes       []string
}

func (p *picture) index(col, row int) int {
	return (row-p.window.Min.Y)*p.window.Dx() + col - p.window.Min.X
}

// centre is the position of the cell with an index.
func (p *picture) centre(i int) (x, y float64) {
	return p.grid.World(float64(p.window.Min.X+i%p.window.Dx())+0.5, float64(p.window.Min.Y+i/p.window.Dx())+0.5)
}

func parse(t testing.TB, text string) *scene.Scene {
	t.Helper()
	s, err := scene.Parse([]byte(text), scene.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func draw(t testing.TB, text string, how drawing) *picture {
	t.Helper()
	s := parse(t, text)
	f, err := field.New(t.Context(), s, how.Options)
	if err != nil {
		t.Fatal(err)
	}
	grid := cmp.Or(how.grid, s.Grid())
	p := &picture{grid: grid, window: cmp.Or(how.window, grid.Cells()), meshes: map[uint32]*mesh.Mesh{}, notes: f.Notes()}
	n := p.window.Dx() * p.window.Dy()
	p.height, p.bed, p.ids, p.cover = make([]float32, n), make([]float32, n), make([]uint32, n), make([]int64, len(s.Groups))

	w, request, size := f.NewWorker(), p.request(how), cmp.Or(how.tile, field.TileSize)
	for y := p.window.Min.Y; y < p.window.Max.Y; y += size {
		for x := p.window.Min.X; x < p.window.Max.X; x += size {
			request.Cells = image.Rect(x, y, x+size, y+size).Intersect(p.window)
			tile, err := w.Draw(request)
			if err != nil {
				t.Fatal(err)
			}
			p.paste(tile)
		}
	}
	slices.SortFunc(p.rocks, func(a, b rock) int { return cmp.Compare(a.ID, b.ID) })
	slices.SortFunc(p.scatterers, func(a, b field.Scatterer) int {
		return cmp.Or(cmp.Compare(a.RockID, b.RockID), cmp.Compare(a.X, b.X), cmp.Compare(a.Y, b.Y))
	})
	return p
}

func (p *picture) request(how drawing) field.Request {
	request := field.Request{Grid: p.grid, Window: p.window, Rasters: true, Bed: true, MeshCut: how.cut, BedScatterers: how.bedScatterers}
	request.Rocks = func(r *core.Rocks) error {
		for i := range r.Len() {
			p.rocks = append(p.rocks, rockAt(r, i))
		}
		return nil
	}
	if how.meshes {
		request.Mesh = func(id uint32, m *mesh.Mesh) error {
			p.meshes[id] = &mesh.Mesh{
				Origin: m.Origin, X: slices.Clone(m.X), Y: slices.Clone(m.Y), Z: slices.Clone(m.Z),
				A: slices.Clone(m.A), B: slices.Clone(m.B), C: slices.Clone(m.C),
			}
			return nil
		}
	}
	if how.scatterers {
		request.Scatterers = func(batch []field.Scatterer) error {
			p.scatterers = append(p.scatterers, batch...)
			return nil
		}
	}
	return request
}

func (p *picture) paste(t *field.Tile) {
	for row := range t.Cells.Dy() {
		to, from, n := p.index(t.Cells.Min.X, t.Cells.Min.Y+row), row*field.TileSize, t.Cells.Dx()
		copy(p.height[to:], t.Height[from:from+n])
		copy(p.bed[to:], t.Bed[from:from+n])
		copy(p.ids[to:], t.ID[from:from+n])
	}
	for group, cells := range t.Cover {
		p.cover[group] += cells
	}
}

// beyond is how far a point lies outside a convex mesh, or inside it if negative. Slivers are passed
// over, since rounding turns their planes.
func beyond(m *mesh.Mesh, x, y, z float64) float64 {
	p := mesh.Vec{X: float32(x - m.Origin[0]), Y: float32(y - m.Origin[1]), Z: float32(z - m.Origin[2])}
	distance := math.Inf(-1)
	for i, first := range m.A {
		a := m.Vertex(first)
		ab, ac := m.Vertex(m.B[i]).Sub(a), m.Vertex(m.C[i]).Sub(a)
		normal := ab.Cross(ac)
		if twiceArea := math.Sqrt(float64(normal.Dot(normal))); twiceArea > 5e-4*float64(ab.Dot(ab)+ac.Dot(ac)) && twiceArea > 1e-6*float64(a.Dot(a)) {
			distance = max(distance, float64(normal.Dot(p.Sub(a)))/twiceArea)
		}
	}
	return distance
}

// standsAbove reports whether a mesh is over a height all round a point, so that rounding cannot be the cause.
func standsAbove(m *meshtest.File, x, y, z float64) bool {
	const near = 1e-4
	return shapetest.Top(m, x, y) > z+near &&
		min(shapetest.Top(m, x+near, y), shapetest.Top(m, x-near, y), shapetest.Top(m, x, y+near), shapetest.Top(m, x, y-near)) > z+near
}

// distanceTo is from a point to the nearest triangle of a mesh.
func distanceTo(m *mesh.Mesh, x, y, z float64) float64 {
	p, nearest := r3.Vec{X: x - m.Origin[0], Y: y - m.Origin[1], Z: z - m.Origin[2]}, math.Inf(1)
	vertex := func(v uint32) r3.Vec { return r3.Vec{X: float64(m.X[v]), Y: float64(m.Y[v]), Z: float64(m.Z[v])} }
	for i := range m.A {
		corners := r3.Triangle{vertex(m.A[i]), vertex(m.B[i]), vertex(m.C[i])}
		normal, over := corners.Normal(), true
		for k, from := range corners {
			edge, to := r3.Sub(corners[(k+1)%3], from), r3.Sub(p, from)
			along := min(max(r3.Dot(to, edge)/r3.Norm2(edge), 0), 1)
			nearest, over = min(nearest, r3.Norm2(r3.Sub(to, r3.Scale(along, edge)))), over && r3.Dot(r3.Cross(edge, to), normal) > 0
		}
		if height := r3.Dot(r3.Sub(p, corners[0]), normal); over {
			nearest = min(nearest, height*height/r3.Norm2(normal))
		}
	}
	return math.Sqrt(nearest)
}
