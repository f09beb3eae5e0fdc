package run

import (
	"bytes"
	"encoding/binary"
	"encoding/csv"
	"errors"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/core/field"
	"github.com/clast-rocks/clast/internal/meshtest"
	"github.com/clast-rocks/clast/internal/report"
	"github.com/clast-rocks/clast/mesh"
	"github.com/clast-rocks/clast/mesh/meshfile"
)

// everyShapeScene has rocks with few and with many vertices, far from the origin, on four tiles.
const everyShapeScene = `
extent: [500000, 5400000, 500016, 5400014]
scatterers_per_m2: 40
bottom:
  bed: {z_m: -30}
  rocks:
    - {shape: rounded, density: 0.05, d_min: 0.05, d_max: 1.5, alpha: 1, burial_max: 1}
    - {shape: subangular, density: 0.05, lithology: limestone}
    - {shape: angular, density: 0.05, d_max: 1.5, alpha: 1, burial_max: 1}
    - {shape: platy, density: 0.05}
    - {shape: prismatic, density: 0.05, burial_max: 1}
    - {shape_file: scan.xyz, density: 0.05, burial_max: 1}
`

func runEveryShape(t *testing.T, opts FieldOptions, write ...string) *Result {
	s := loadScene(t, everyShapeScene, "scan.xyz", "0 0 0\n5 0 0\n4 3 0\n1 3 0\n1 1 2\n4 2 1.5\n")
	opts.Scene, opts.Write = s, append(write, "rocks.csv")
	return runInto(t, "", opts)
}

func readMesh(t *testing.T, r *Result, name string) *meshtest.File {
	return meshtest.Decode(t, name, readFile(t, r, name))
}

// rocksByID gives the numbers in rocks.csv.
func rocksByID(t *testing.T, r *Result) map[uint32]map[string]float64 {
	rows, err := csv.NewReader(bytes.NewReader(readFile(t, r, "rocks.csv"))).ReadAll()
	must(t, err)
	rocks := map[uint32]map[string]float64{}
	for _, row := range rows[1:] {
		rock := map[string]float64{}
		for i, name := range rows[0] {
			rock[name], _ = strconv.ParseFloat(row[i], 64)
		}
		rocks[uint32(rock["id"])] = rock
	}
	return rocks
}

// splitByID gives each rock of a file its own mesh.
func splitByID(f *meshtest.File) map[uint32]*mesh.Mesh {
	meshes, local := map[uint32]*mesh.Mesh{}, map[uint32]uint32{}
	for i, id := range f.IDs {
		if meshes[id] == nil {
			meshes[id] = new(mesh.Mesh)
		}
		m, t := meshes[id], f.Triangles[i]
		for _, v := range t {
			if _, seen := local[v]; !seen {
				local[v] = uint32(len(m.X))
				p := f.Vertices[v]
				m.X, m.Y, m.Z = append(m.X, float32(p.X)), append(m.Y, float32(p.Y)), append(m.Z, float32(p.Z))
			}
		}
		m.A, m.B, m.C = append(m.A, local[t[0]]), append(m.B, local[t[1]]), append(m.C, local[t[2]])
	}
	return meshes
}

func TestRockMeshesAreTheRocksOfTheTable(t *testing.T) {
	for _, opts := range []FieldOptions{{}, {MeshCut: true, MeshMinSize: 0.2}} {
		r := runEveryShape(t, opts, "rocks.ply")
		meshes, groups := splitByID(readMesh(t, r, "rocks.ply")), map[float64]bool{}
		for id, rock := range rocksByID(t, r) {
			m := meshes[id]
			if (m == nil) != (rock["length"] < opts.MeshMinSize) {
				t.Fatalf("rock %d of length %g: has a mesh: %t", id, rock["length"], m != nil)
			} else if m == nil {
				continue
			}
			groups[rock["group"]] = true
			must(t, m.Check(1e-4))
			bottom := rock["z"] - rock["height"]/2
			if opts.MeshCut {
				bottom = rock["bed_z"]
			}
			lo, hi := m.Bounds()
			x, y := float32(rock["x"]-r.Manifest.Origin[0]), float32(rock["y"]-r.Manifest.Origin[1])
			if math.Abs(float64(lo.Z)-bottom) > 3e-4 || math.Abs(float64(hi.Z)-rock["z"]-rock["height"]/2) > 3e-4 ||
				x < lo.X || x > hi.X || y < lo.Y || y > hi.Y {
				t.Errorf("a mesh from %v to %v for %v", lo, hi, rock)
			}
		}
		if len(groups) != 6 {
			t.Errorf("only groups %v have meshes", groups)
		}
	}
}

func TestEveryFormatHoldsTheSameTriangles(t *testing.T) {
	want := readMesh(t, runEveryShape(t, FieldOptions{}, "rocks.ply"), "rocks.ply")
	r := runEveryShape(t, FieldOptions{Frame: meshfile.NED}, "rocks.obj", "rocks.stl", "rocks.glb")
	for _, name := range []string{"rocks.obj", "rocks.stl", "rocks.glb"} {
		got := readMesh(t, r, name)
		if len(got.Triangles) != len(want.Triangles) || name == "rocks.obj" && !slices.Equal(got.IDs, want.IDs) {
			t.Fatalf("%s has other triangles or ids", name)
		}
		for i := range want.Triangles {
			for k, p := range want.Triangle(i) {
				turned := r3.Vec{X: p.Y, Y: p.X, Z: -p.Z}
				if name == "rocks.glb" {
					turned = r3.Vec{X: p.X, Y: p.Z, Z: -p.Y}
				}
				if r3.Norm(r3.Sub(got.Triangle(i)[k], turned)) > 1e-5 {
					t.Fatalf("%s: triangle %d is %v, want a corner at %v", name, i, got.Triangle(i), turned)
				}
			}
		}
	}
}

func TestTheBedMeshIsOneSheetAtTheRastersHeights(t *testing.T) {
	s := loadScene(t, "{crs: 'EPSG:32611', cell_m: 0.05, bottom: {bed: {file: bed.asc}}}", "bed.asc", holedBed(1))
	// The window begins at column 60 and row 84. It has 513 × 296 cells, so its last column is a tile of its own.
	window := &core.Box{XMin: 556443, YMin: 5394933, XMax: 556468.65, YMax: 5394947.8}
	for _, spacing := range []float64{0.15, 0.4, 14} {
		r := runInto(t, "", FieldOptions{Scene: s, Window: window, Write: []string{"bed.obj", "height.npy"}, BedMeshCell: spacing})
		f, heights, m := readMesh(t, r, "bed.obj"), readNPY[float32](t, r, "height.npy"), r.Manifest
		step, posts := int(math.Round(spacing/0.05)), 0
		for i, z := range heights {
			col, row := i%m.Cols, i/m.Cols
			if (col+60)%step != 0 && col != 0 || (row+84)%step != 0 && row != 0 || math.IsNaN(float64(z)) {
				continue
			}
			want := r3.Vec{X: window.XMin + 0.05*(float64(col)+0.5) - m.Origin[0], Y: window.YMax - 0.05*(float64(row)+0.5) - m.Origin[1], Z: float64(z)}
			// The last row and column lie one cell beyond the window, where those of the next windows begin.
			for posts < len(f.Vertices) && f.Vertices[posts].X+m.Origin[0] > window.XMax {
				posts++
			}
			if r3.Norm(r3.Sub(f.Vertices[posts], want)) > 2e-6 {
				t.Fatalf("spacing %g: vertex %d is %v, want %v", spacing, posts, f.Vertices[posts], want)
			}
			posts++
		}
		edges := map[[2]uint32]bool{}
		for i, v := range f.Triangles {
			if tri := f.Triangle(i); tri.Normal().Z <= 0 {
				t.Fatalf("spacing %g: triangle %v faces down", spacing, tri)
			}
			for k, a := range v {
				edges[[2]uint32{min(a, v[(k+1)%3]), max(a, v[(k+1)%3])}] = true
			}
		}
		// By Euler's formula, a crack or a loose piece would change this. The nodata is at a corner.
		if euler := len(f.Vertices) - len(edges) + len(f.Triangles); euler != 1 || f.Vertices[posts+1].Y+m.Origin[1] > window.YMin || !math.IsNaN(float64(heights[0])) {
			t.Errorf("spacing %g: %d vertices for %d posts, Euler characteristic %d", spacing, len(f.Vertices), posts, euler)
		}
	}
}

func TestScatterersLieOnTheirRocks(t *testing.T) {
	r := runEveryShape(t, FieldOptions{}, "scatterers.npy")
	data, rocks := readFile(t, r, "scatterers.npy"), rocksByID(t, r)
	head := 10 + int(binary.LittleEndian.Uint16(data[8:]))
	points := make([]field.Scatterer, (len(data)-head)/binary.Size(field.Scatterer{}))
	_, err := binary.Decode(data[head:], binary.LittleEndian, points)
	must(t, err)
	if len(points) < 100 || !bytes.Contains(data[:head], []byte(" "+strconv.Itoa(len(points))+",)")) {
		t.Fatalf("%d records follow %q", len(points), data[:head])
	}
	for _, p := range points {
		rock := rocks[p.RockID]
		out := r3.Vec{X: p.X - rock["x"], Y: p.Y - rock["y"], Z: float64(p.Z) - rock["z"]}
		normal := r3.Vec{X: float64(p.NX), Y: float64(p.NY), Z: float64(p.NZ)}
		energy := 40 * float64(p.Amplitude*p.Amplitude) / math.Pow(10, rock["ts_offset_db"]/10)
		if r3.Norm(out) > rock["length"]+rock["height"] || r3.Dot(out, normal) < -0.02 || math.Abs(r3.Norm(normal)-1) > 1e-5 ||
			math.Abs(energy-1) > 1e-5 || p.Specular != float32(rock["specular_fraction"]) {
			t.Fatalf("%+v is not on %v", p, rock)
		}
	}
}

func TestTheReportIsTheSameFromShards(t *testing.T) {
	o := FieldOptions{Scene: loadScene(t, mixedScene), Write: []string{"report.png"}}
	whole, dir := runInto(t, "", o), t.TempDir()
	makeShards(t, dir, 3, o)
	_, err := Merge(t.Context(), Output{Dir: dir})
	must(t, err)
	sameFiles(t, hashes(t, whole.Dir), hashes(t, dir))
	// The hub of the second group's rose is among its petals.
	picture, marked := readPNG(t, whole, "report.png"), 0
	for x := 2 * report.Width / 3; x < report.Width; x++ {
		if red, _, blue, _ := picture.At(x, report.Height*3/2).RGBA(); blue > red {
			marked++
		}
	}
	if picture.Bounds().Dy() != 2*report.Height || marked == 0 {
		t.Errorf("a picture of %v with %d marks", picture.Bounds(), marked)
	}
}

func TestAFieldWithoutRocksGivesValidFiles(t *testing.T) {
	meshes := []string{"rocks.obj", "rocks.ply", "rocks.stl", "rocks.glb"}
	r := runInto(t, "", FieldOptions{Scene: loadScene(t, "{extent: [0, 0, 1, 1]}"), Write: append(meshes, "report.png")})
	for _, name := range meshes {
		if f := readMesh(t, r, name); len(f.Vertices) > 0 {
			t.Errorf("%s has %d vertices", name, len(f.Vertices))
		}
	}
	if size := readPNG(t, r, "report.png").Bounds(); size.Dy() != report.Height {
		t.Errorf("the report is %v", size)
	}
}

func TestWhatAFileCannotHoldIsRefusedBeforeAnyWork(t *testing.T) {
	const till = "{extent: [0, 0, 2000, 2000], bottom: {rocks: [{preset: glacial_till}]}}"
	for _, tc := range []struct {
		scene, file string
		opts        FieldOptions
		want        string
	}{
		{till, "rocks.glb", FieldOptions{}, "4 GiB"},
		{till, "rocks.glb", FieldOptions{MeshMinSize: 1}, ""},
		{till, "bed.glb", FieldOptions{}, ""},
		{till, "bed.glb", FieldOptions{BedMeshCell: 0.05}, "larger FieldOptions.BedMeshCell"},
		{till, "bed.obj", FieldOptions{BedMeshCell: 0.01}, "finer than the cells"},
		{"{extent: [0, 0, 6000, 1]}", "bed.obj", FieldOptions{BedMeshCell: 0.05}, "along a side"},
		{"{extent: [0, 0, 70000, 1]}", "rocks.stl", FieldOptions{}, "32-bit"},
		{"{bottom: {rocks: [" + strings.Repeat("{density: 0.1}, ", 151) + "]}}", "report.png", FieldOptions{}, "150 groups"},
	} {
		tc.opts.Scene, tc.opts.Write = loadScene(t, tc.scene), []string{tc.file}
		_, err := Check(t.Context(), tc.opts)
		if (err == nil) != (tc.want == "") || err != nil && (!errors.Is(err, core.ErrBadInput) || !strings.Contains(err.Error(), tc.want)) {
			t.Errorf("%s with %+v: got %v, want %q", tc.file, tc.opts, err, tc.want)
		}
	}
}
