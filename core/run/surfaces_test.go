package run

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/internal/meshtest"
	"github.com/clast-rocks/clast/mesh/meshfile"
)

// The cells of quarteredScene do not end where its quarters or its extent do.
const quarteredScene = `
extent: [500000, 3700000, 500020.2, 3700010.21]
cell_m: 0.03
bottom:
  bed: {z_m: -12, relief_m: 0.2, relief_scale_m: 3}
  rocks: [{shape: broken, density: 2}, {shape: angular, density: 3}]
`

func quarters() []*core.Box {
	const x, y = 500010, 3700005
	return []*core.Box{
		{XMin: 499990, YMin: y, XMax: x, YMax: 3700020}, {XMin: x, YMin: y, XMax: 500020.2, YMax: 3700020},
		{XMin: 499990, YMin: 3700000, XMax: x, YMax: y}, {XMin: x, YMin: 3700000, XMax: 500020.2, YMax: y},
	}
}

// openEdges is the length of the edges that only one triangle has, once equal points are joined. It fails if two run the same way.
func openEdges(t *testing.T, files ...*meshtest.File) (length float64) {
	t.Helper()
	edges := map[[2]r3.Vec]bool{}
	for _, f := range files {
		for i := range f.Triangles {
			for k, from := range f.Triangle(i) {
				edge := [2]r3.Vec{from, f.Triangle(i)[(k+1)%3]}
				if edges[edge] || edge[0] == edge[1] {
					t.Fatalf("the edge %v is repeated, or has no length", edge)
				}
				edges[edge] = true
			}
		}
	}
	for edge := range edges {
		if !edges[[2]r3.Vec{edge[1], edge[0]}] {
			length += math.Hypot(edge[0].X-edge[1].X, edge[0].Y-edge[1].Y)
		}
	}
	return length
}

func TestTheMeshesOfAdjacentWindowsJoin(t *testing.T) {
	o := FieldOptions{Scene: loadScene(t, quarteredScene), Write: []string{"bed.ply", "rocks.ply"}, BedMeshCell: 0.25}
	rocksOf := func(r *Result) []uint32 { return slices.Compact(readMesh(t, r, "rocks.ply").IDs) }
	whole := runInto(t, "", o)
	var beds []*meshtest.File
	var rocks []uint32
	for _, o.Window = range quarters() {
		r := runInto(t, "", o)
		if beds, rocks = append(beds, readMesh(t, r, "bed.ply")), append(rocks, rocksOf(r)...); r.Manifest.Origin != whole.Manifest.Origin {
			t.Errorf("a window has the origin %v, and the field %v", r.Manifest.Origin, whole.Manifest.Origin)
		}
	}
	if got, want := openEdges(t, beds...), openEdges(t, readMesh(t, whole, "bed.ply")); math.Abs(got-want) > 1e-4 {
		t.Errorf("the quarters have %g m of open edge, and the whole bed %g m", got, want)
	}
	if want := rocksOf(whole); len(want) < 900 || !slices.Equal(slices.Sorted(slices.Values(rocks)), slices.Sorted(slices.Values(want))) {
		t.Errorf("the quarters have %d rocks, and the field %d", len(rocks), len(want))
	}
}

// heightOn gives the height of a bed's mesh without holes at a point, or NaN outside it.
func heightOn(bed *meshtest.File) func(x, y float64) float64 {
	cols := 1 + slices.IndexFunc(bed.Vertices[1:], func(v r3.Vec) bool { return v.Y != bed.Vertices[0].Y })
	return func(x, y float64) float64 {
		col := slices.IndexFunc(bed.Vertices[:cols], func(v r3.Vec) bool { return v.X > x })
		row := 0
		for row*cols < len(bed.Vertices) && bed.Vertices[row*cols].Y >= y {
			row++
		}
		if col < 1 || row < 1 || row*cols == len(bed.Vertices) {
			return math.NaN()
		}
		square := 2 * ((row-1)*(cols-1) + col - 1)
		tri := bed.Triangle(square)
		if r3.Cross(r3.Sub(tri[2], tri[0]), r3.Sub(r3.Vec{X: x, Y: y}, tri[0])).Z > 0 {
			tri = bed.Triangle(square + 1)
		}
		n := tri.Normal()
		return tri[0].Z - (n.X*(x-tri[0].X)+n.Y*(y-tri[0].Y))/n.Z
	}
}

func TestNoCutShowsAboveTheBedsMesh(t *testing.T) {
	s := loadScene(t, `
extent: [0, 0, 12, 8]
bottom:
  bed: {z_m: -12, relief_m: 0.15, relief_scale_m: 2, ripples: {height_m: 0.03, wavelength_m: 0.4}}
  rocks: [{shape: angular, density: 4, burial_min: 0.1, burial_max: 1}, {preset: dropstones, density: 0.05, d_max: 1.5}]`)
	o := FieldOptions{Scene: s, Write: []string{"bed.ply", "rocks.ply"}, BedMeshCell: 0.25}
	uncut := splitByID(readMesh(t, runInto(t, "", o), "rocks.ply"))
	o.MeshCut = true
	r := runInto(t, "", o)
	bed, cut := heightOn(readMesh(t, r, "bed.ply")), 0
	for id, m := range splitByID(readMesh(t, r, "rocks.ply")) {
		old := map[[3]float32]bool{}
		for v, x := range uncut[id].X {
			old[[3]float32{x, uncut[id].Y[v], uncut[id].Z[v]}] = true
		}
		for v, x := range m.X {
			if old[[3]float32{x, m.Y[v], m.Z[v]}] {
				continue
			}
			if cut++; float64(m.Z[v])-bed(float64(x), float64(m.Y[v])) > 1e-4 {
				t.Fatalf("rock %d is cut at %v, over a bed at %g", id, m.Vertex(uint32(v)), bed(float64(x), float64(m.Y[v])))
			}
		}
	}
	if cut < 1000 {
		t.Errorf("only %d vertices lie on cuts", cut)
	}
}

func TestSmallStonesFarFromZeroKeepTheirFacets(t *testing.T) {
	for _, tc := range []struct {
		corner, z float64
		want      [3]float64
	}{{0, -20, [3]float64{}}, {1000, 0, [3]float64{1001, 1001, 0}}, {0, -3000, [3]float64{0, 0, -3000}}} {
		s := loadScene(t, fmt.Sprintf("{extent: [%[1]g, %[1]g, %[2]g, %[2]g], bottom: {bed: {z_m: %g}, rocks: [{shape: angular, density: 300, d_min: 0.01, d_max: 0.08}]}}", tc.corner, tc.corner+1, tc.z))
		r := runInto(t, "", FieldOptions{Scene: s, Write: []string{"rocks.stl", "rocks.obj"}})
		stl, all := readMesh(t, r, "rocks.stl"), len(readMesh(t, r, "rocks.obj").Triangles)
		if r.Manifest.Origin != tc.want || openEdges(t, stl) > 0 || len(stl.Triangles) < all-all/1000 {
			t.Errorf("%+v: the origin is %v, with %d of %d facets", tc, r.Manifest.Origin, len(stl.Triangles), all)
		}
	}
}

func TestGLBNormalsFollowTheSurface(t *testing.T) {
	for shape, sharp := range map[string]bool{"rounded": false, "worn": false, "angular": true, "prismatic": true} {
		s := loadScene(t, "{extent: [0, 0, 4, 3], bottom: {bed: {slope_deg: 20, slope_heading_deg: 60, relief_m: 0.1, relief_scale_m: 2}, rocks: [{density: 1, shape: "+shape+"}]}}")
		r := runInto(t, "", FieldOptions{Scene: s, Write: []string{"rocks.glb", "bed.glb", "rocks.ply"}})
		for name, least := range map[string]float64{"rocks.glb": 0.95, "bed.glb": 0.99} {
			f, along, area := readMesh(t, r, name), 0.0, 0.0
			for i, corners := range f.Triangles {
				for _, v := range corners {
					along, area = along+r3.Dot(f.Normals[v], f.Triangle(i).Normal()), area+r3.Norm(f.Triangle(i).Normal())
				}
			}
			if !(least < along/area && along/area < 1+1e-6) {
				t.Errorf("%s, %s: the normals' mean cosine with their faces is %g", shape, name, along/area)
			}
		}
		if split := len(readMesh(t, r, "rocks.glb").Vertices) > len(readMesh(t, r, "rocks.ply").Vertices); split != sharp {
			t.Errorf("%s has sharp edges: %t", shape, split)
		}
	}
}

// islandScene has nodata round its edge, and between two islands that touch at a corner.
func islandScene(t *testing.T) FieldOptions {
	const bed = "ncols 4\nnrows 3\nxllcorner 556440\nyllcorner 5394932\ncellsize 4\nNODATA_value -9999\n" +
		"-9999 1 -9999 3\n1 -9999 3 4\n-9999 -9999 2 -9999\n"
	return FieldOptions{Scene: loadScene(t, "{crs: 'EPSG:32611', cell_m: 0.05, bottom: {bed: {file: bed.asc}, rocks: [{density: 1}]}}", "bed.asc", bed)}
}

func TestTheSolidIsClosedAndHasTheFieldForItsTop(t *testing.T) {
	o := islandScene(t)
	o.Write, o.BedMeshCell, o.Frame = []string{"solid.stl", "height.npy"}, 0.15, meshfile.NED
	r := runInto(t, "", o)
	f, heights, m := readMesh(t, r, "solid.stl"), readNPY[float32](t, r, "height.npy"), r.Manifest
	points, tops := map[r3.Vec]bool{}, map[int]float64{}
	for _, v := range f.Vertices {
		points[v] = true
		cell := int((m.Extent[3]-m.Origin[1]-v.X)/m.Cell)*m.Cols + int((v.Y+m.Origin[0]-m.Extent[0])/m.Cell)
		tops[cell] = max(tops[cell], 100-v.Z)
	}
	// By Euler's formula, a tunnel or a second part would change the number of triangles.
	if openEdges(t, f) > 0 || len(f.Triangles) != 2*len(points)-4 || f.Volume() <= 0 {
		t.Fatalf("%d triangles on %d points enclose %g m³", len(f.Triangles), len(points), f.Volume())
	}
	pits := 0
	for _, cell := range slices.Sorted(maps.Keys(tops)) {
		switch got, want := tops[cell]-100, float64(heights[cell]); {
		case cell%m.Cols%3 != 0 || cell/m.Cols%3 != 0: // the middle of the base, or the last post of a side
		case math.IsNaN(want) && got < 1:
			pits++
		case !(math.Abs(got-want) < 1e-6):
			t.Fatalf("cell %d has the height %g, and the solid %g", cell, want, got)
		}
	}
	if pits < 1000 {
		t.Errorf("only %d posts lie in pits", pits)
	}
}
