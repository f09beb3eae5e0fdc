package pointfile_test

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/mesh/pointfile"
)

func ExampleRead() {
	points, err := pointfile.Read(strings.NewReader("id;Z;Y;X\n7;0,5;2;1\n"), "scan.csv")
	fmt.Println(points, err)
	// Output: [[1 2 0.5]] <nil>
}

var want = [][3]float64{{1.5, -2, 3}, {500000.25, 5400000, -6}}

const (
	vertexHeader = "element vertex 2\nproperty float x\nproperty float y\nproperty float z\n"
	textPLY      = "ply\nformat ascii 1.0\ncomment by hand\n" + vertexHeader + "element face 1\nproperty list uchar int vertex_indices\nend_header\n" +
		"1.5 -2 3\n500000.25 5400000 -6\n3 0 1 1\n"
)

// binaryPLY has its faces first, and vertices of mixed types among other properties.
func binaryPLY(format string, order binary.ByteOrder, points [][3]float64) string {
	b := fmt.Appendf(nil, "ply\r\nformat %s 1.0\r\nelement face 1\r\nproperty list uchar int vertex_indices\r\nelement vertex %d\r\n"+
		"property short z\r\nproperty uchar red\r\nproperty float64 x\r\nproperty float y\r\nend_header\r\n", format, len(points))
	values := []any{uint8(3), []int32{0, 1, 1}}
	for _, p := range points {
		values = append(values, int16(p[2]), uint8(255), p[0], float32(p[1]))
	}
	for _, v := range values {
		b, _ = binary.Append(b, order, v)
	}
	return string(b)
}

// binarySTL has one triangle, under a header that starts as a text file's does.
func binarySTL(triangles uint32, corners ...[3]float64) string {
	b := binary.LittleEndian.AppendUint32(fmt.Appendf(nil, "%-80s", "solid with one facet"), triangles)
	for _, p := range append([][3]float64{{}}, corners...) {
		b, _ = binary.Append(b, binary.LittleEndian, [3]float32{float32(p[0]), float32(p[1]), float32(p[2])})
	}
	return string(b) + "\x00\x00"
}

const textSTL = "solid a rock\n facet normal 0 0 1\n  outer loop\n   vertex 1.5 -2 3\n   VERTEX 500000.25 5.4e+06 -6\n" +
	"   vertex 1.5 -2 3\n  endloop\n endfacet\nendsolid a rock\n"

func TestSTLGivesTheCornersOfItsTriangles(t *testing.T) {
	corners := [][3]float64{want[0], want[1], want[0]}
	for _, name := range []string{"a.stl", "a.STL", "a.txt", "a"} {
		for _, text := range []string{textSTL, binarySTL(1, corners...)} {
			if got, err := pointfile.Read(strings.NewReader(text), name); err != nil || !slices.Equal(got, corners) {
				t.Errorf("%s, %.20q: got %v, %v", name, text, got, err)
			}
		}
	}
}

func TestDoubtsAreWarnings(t *testing.T) {
	for text, want := range map[string]string{
		"0,1,2\n0,0,0\n":        "taken for the header that pandas writes",
		"0 1 2\n0 0 0\n":        "taken for a point",
		"3\n0 0 0\n1 1 1\n":     "announces 3 points but has 2",
		"1 1 1.25\n2 2 2.":      "may have been cut",
		"1 1 1 255\n2 2 2 0":    "",
		",0,1,2\n0,1.5,0.0,0.0": "",
	} {
		path := filepath.Join(t.TempDir(), "a.pts")
		if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
		_, warnings, err := pointfile.LoadWithWarnings(t.Context(), path)
		if got := strings.Join(warnings, "\n"); err != nil || !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("%q: got %q, %v, want %q", text, got, err, want)
		}
	}
}

var samples = map[string]string{
	"plain.xyz":    "1.5 -2 3\n500000.25 5400000 -6\n",
	"colour.XYZ":   "1.5\t-2\t3\t255\t0\t0\r\n\r\n500000.25\t5400000\t-6\t0\t9\t0",
	"counted.pts":  "2\n1.5 -2 3 17\n500000.25 5400000 -6 18\n",
	"named.csv":    "\ufeffBoulder 7\nid,Z (m),Northing,X,note\n1,3,-2,1.5,top\n2,-6,5400000,500000.25,\n",
	"scans.pts":    "1\n1.5 -2 3 17\n0\n1\n500000.25 5400000 -6 18\n",
	"cloud.asc":    "//X,Y,Z,R,G,B\n2\n1.5,-2,3,0,0,0\n500000.25,5400000,-6,0,0,0\n",
	"pandas.csv":   "0,1,2\n1.5,-2.0,3.0\n500000.25,5400000.0,-6.0\n",
	"indexed.csv":  ",0,1,2\n0,1.5,-2.0,3.0\n1,500000.25,5400000.0,-6.0\n",
	"units.csv":    "x_cm,y_cm,z_m\n1.5,-2,0.03\n500000.25,5400000,-0.06\n",
	"ply.txt":      textPLY,
	"obj.txt":      "# a rock\no rock\nv 1.5 -2 3\nvn 0 0 1\nv 500000.25 5400000 -6\n",
	"german.csv":   "x;y;z\n1,5;-2;3\n500000,25;5400000;-6\n",
	"foreign.csv":  "a,b,c\n1.5,-2,3\n500000.25,5400000,-6\n",
	"mesh.obj":     "\ufeffv 1.5 -2 3 0.2 0.2 0.2\nvn 0 0 1\nvt 0 1\n# v 9 9 9\n  v\t500000.25 5.4e6 -6# last\r\nf 1 2 2",
	"old-mac.obj":  "v 1.5 -2 3\rv 500000.25 5400000 -6\r",
	"text.ply":     textPLY,
	"notepad.ply":  "\ufeff" + strings.ReplaceAll(textPLY, "\n", "\r\n"),
	"little.ply":   binaryPLY("binary_little_endian", binary.LittleEndian, want),
	"big.ply":      binaryPLY("binary_big_endian", binary.BigEndian, want),
	"nothing.ply":  strings.Replace(textPLY, "element vertex", "element void 999999999999999\nelement vertex", 1),
	"no-extension": "1.5,-2,3\n500000.25,5400000,-6\n",
}

func TestEveryFormGivesTheSamePoints(t *testing.T) {
	for name, text := range samples {
		if got, err := pointfile.Read(strings.NewReader(text), name); err != nil || !slices.Equal(got, want) {
			t.Errorf("%s: got %v, %v", name, got, err)
		}
	}
}

func TestErrorsNameThePlaceAndTheCause(t *testing.T) {
	for _, tc := range []struct{ name, text, want string }{
		{"a.xyz", "", "too few points"},
		{"a.xyz", "1 2 3\n4 5 nan\n", "row 2, column 3: NaN is not finite"},
		{"a.xyz", "1 2 3\n4 5\n", "row 2, column 3"},
		{"a.xyz", "1 0 0 0\n2 1 0 0\n3 0 1 0\n4 0 0 1\n", "may number the points"},
		{"a.csv", "lon,lat,depth\n1,2,3\n", "project the points"},
		{"a.csv", "p,q,r,s\n1,2,3,4\n", "name them x, y and z"},
		{"a.las", "vertex 1 2 3\n", "from a .las file"},
		{"a.csv", "x,y,z_mm\n1,2,3\n", "the unit mm for only some"},
		{"a.pts", "2\n1 2 3\n7\n4 5 6\n", "row 3, column 2"},
		{"a.asc", "ncols 3\nnrows 2\ncellsize 1\n1 2 3\n4 5 6\n", "a grid of heights"},
		{"a.txt", "OFF\n4 4 6\n0 0 0\n", "not a text table"},
		{"a.stl", textSTL[:len(textSTL)-20], "cut short"},
		{"a.stl", binarySTL(2, want[0], want[0], want[1]), "nor a whole binary STL"},
		{"a.stl", binarySTL(0, want[0], want[0], want[1]), "nor a whole binary STL"},
		{"a.stl", binarySTL(1, want[0], want[0], [3]float64{math.NaN()}), "triangle 1: a coordinate is not finite"},
		{"a.obj", "v 1 2 3\nv 1 2\n", "line 2: a vertex has 2 coordinates"},
		{"a.obj", "v 1,5 2 3\n", `"1,5" is not a number`},
		{"a.obj", "\nv 1 2 1e999\n", "line 2: +Inf is not finite"},
		{"a.ply", "1 2 3\n", "does not start with"},
		{"a.ply", "ply\nformat ascii 1.0\n", "header has no end"},
		{"a.ply", strings.Replace(textPLY, "ascii", "ebcdic", 1), "line 2"},
		{"a.ply", strings.Replace(textPLY, "float z", "real z", 1), `"real" is not a type`},
		{"a.ply", strings.Replace(textPLY, "float z", "float w", 1), "no vertex element"},
		{"a.ply", strings.Replace(textPLY, "vertex 2", "vertex 3", 1), "line 13: this vertex has 4 values"},
		{"a.ply", strings.Replace(textPLY, "vertex 2", "vertex 1", 1), "check the counts"},
		{"a.ply", strings.Replace(textPLY, "vertex 2", "vertex 9000000000", 1), "thin them out"},
		{"a.ply", strings.TrimSuffix(textPLY, "3 0 1 1\n"), "ends in face 1 of 1"},
		{"a.ply", samples["big.ply"][:len(samples["big.ply"])-1], "ends in vertex 2 of 2"},
		{"a.ply", binaryPLY("binary_big_endian", binary.BigEndian, [][3]float64{{}, {math.NaN()}}), "vertex 2: NaN is not finite"},
	} {
		_, err := pointfile.Read(strings.NewReader(tc.text), tc.name)
		if !errors.Is(err, core.ErrBadInput) || !strings.Contains(err.Error(), tc.want) || !strings.Contains(err.Error(), tc.name) {
			t.Errorf("%q: got %v, want %q", tc.text, err, tc.want)
		}
	}
}

func TestLoad(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.ply")
	if _, err := pointfile.Load(t.Context(), path); !errors.Is(err, core.ErrBadInput) {
		t.Errorf("a missing file: %v", err)
	}
	if err := os.WriteFile(path, []byte(textPLY), 0o666); err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	if got, err := pointfile.Load(ctx, path); err != nil || !slices.Equal(got, want) {
		t.Errorf("got %v, %v", got, err)
	}
	cancel()
	if _, err := pointfile.Load(ctx, path); !errors.Is(err, context.Canceled) {
		t.Errorf("after an interrupt: %v", err)
	}
}

func fuzzFormat(f *testing.F, extensions ...string) {
	for name, text := range samples {
		if slices.Contains(extensions, filepath.Ext(name)) {
			f.Add([]byte(text))
		}
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		points, err := pointfile.Read(bytes.NewReader(data), "a"+extensions[0])
		if err != nil && !errors.Is(err, core.ErrBadInput) || len(points) > len(data) {
			t.Fatalf("%d points, error %v", len(points), err)
		}
		for _, p := range points {
			if p[0]*0+p[1]*0+p[2]*0 != 0 {
				t.Fatalf("%v is not finite", p)
			}
		}
	})
}

func FuzzTable(f *testing.F) { fuzzFormat(f, ".xyz", ".csv", ".pts") }
func FuzzSTL(f *testing.F) {
	f.Add([]byte(textSTL))
	f.Add([]byte(binarySTL(1, want[0], want[1], want[0])))
	fuzzFormat(f, ".stl")
}

func FuzzOBJ(f *testing.F) { fuzzFormat(f, ".obj") }
func FuzzPLY(f *testing.F) { fuzzFormat(f, ".ply") }
