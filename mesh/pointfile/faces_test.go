package pointfile

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/clast-rocks/clast/internal/input"
	"github.com/clast-rocks/clast/internal/space"
)

func loadMesh(t *testing.T, name, content string) ([][3]float64, []uint32, error) {
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(content), 0o644); err != nil {
		t.Fatal(err)
	}
	return LoadMesh(t.Context(), path)
}

const plyHead = "ply\nformat %s 1.0\nelement vertex 4\nproperty float x\nproperty float y\nproperty float z\n" +
	"element face %d\nproperty uchar flags\nproperty list uchar int vertex_indices\nproperty list uchar float texcoord\nend_header\n"

// Each file holds a dart of area 2 that faces up. A fan from its first corner would cover its notch.
func TestFacesOfEveryFormat(t *testing.T) {
	pack := func(order binary.ByteOrder, values ...float32) string {
		b, _ := binary.Append(nil, order, values)
		return string(b)
	}
	const vertices = "v 0 0 0\nv 2 1 0\nv 4 0 0\nv 2 2 0\n"
	for name, content := range map[string]string{
		"plain.obj":    vertices + "f 1 2 3 4\nf 1 2\nl 1 2",
		"textured.OBJ": "\ufeff" + strings.ReplaceAll(vertices+"vt 0 0\nvn 0 0 1\nf 1/1/1 2//1 -2/1 -1 # a dart\n", "\n", "\r\n"),
		"text.ply":     fmt.Sprintf(plyHead, "ascii", 1) + strings.ReplaceAll(vertices, "v ", "") + "7 4 0 1 2 3 2 0.5 0.5\n",
		"binary.ply": fmt.Sprintf(plyHead, "binary_big_endian", 1) + pack(binary.BigEndian, 0, 0, 0, 2, 1, 0, 4, 0, 0, 2, 2, 0) +
			"\x07\x04\x00\x00\x00\x00\x00\x00\x00\x01\x00\x00\x00\x02\x00\x00\x00\x03\x00",
		"text.stl": "solid\nfacet normal 0 0 0\nouter loop\nvertex 0 0 0\nvertex 2 1 0\nvertex 2 2 0\nendloop\nendfacet\n" +
			"facet normal 0 0 0\nouter loop\nvertex 2 1 0\nvertex 4 0 0\nvertex 2 2 0\nendloop\nendfacet\nendsolid\n",
		"binary.stl": strings.Repeat(" ", 80) + "\x02\x00\x00\x00" + pack(binary.LittleEndian, 0, 0, 0, 0, 0, 0, 2, 1, 0, 2, 2, 0) + "\x00\x00" +
			pack(binary.LittleEndian, 0, 0, 0, 2, 1, 0, 4, 0, 0, 2, 2, 0) + "\x00\x00",
	} {
		points, corners, err := loadMesh(t, name, content)
		if err != nil || len(corners) != 6 {
			t.Fatalf("%s: the corners %v, %v", name, corners, err)
		}
		for c := corners; len(c) > 0; c = c[3:] {
			if area := space.Normal(space.Of(points[c[0]]), space.Of(points[c[1]]), space.Of(points[c[2]])).Z / 2; math.Abs(area-1) > 1e-9 {
				t.Errorf("%s has a triangle of area %v", name, area)
			}
		}
	}
}

func TestUnusableFacesAreRefused(t *testing.T) {
	const vertices = "v 0 0 0\nv 1 0 0\nv 0 1 0\n"
	for _, c := range [][3]string{
		{"empty.obj", "", "has no faces"},
		{"points.xyz", "0 0 0\n1 0 0\n0 1 0\n0 0 1\n", "has no faces"},
		{"past.obj", vertices + "f 1 2 4", "face 1 names a vertex"},
		{"zero.obj", vertices + "f 1 2 3\nf 0 1 2", "face 2 names a vertex"},
		{"before.obj", vertices + "f -4 1 2", "face 1 names a vertex"},
		{"word.obj", vertices + "f 1 2 \\\n3", "line 4"},
		{"wide.obj", vertices + "f" + strings.Repeat(" 1", 1025), "more than 1024 corners"},
		{"long.obj", vertices + strings.Repeat("v", maxLineBytes+1), "line 4: it is longer than 16 MiB"},
		// The first line of each of these would be refused, if it were read.
		{"faces.obj", "f ?" + strings.Repeat("\nf 100000 100001 100002", maxTriangles+1), "more than 2000000 triangles"},
		{"mac.obj", "f ?" + strings.Repeat("\rf 100000 100001 100002", maxTriangles+1), "more than 2000000 triangles"},
		{"utf16.obj", "\xff\xfef\x00 \x00?\x00" + strings.Repeat("\n\x00f\x00 \x001\x00 \x002\x00 \x003\x004\x00", maxTriangles+1), "more than 2000000 triangles"},
		{"vertices.obj", "v ?" + strings.Repeat("\nv 0 0 0", 3*maxTriangles+1), "more than 6000000 points"},
		{"text.stl", "solid\nfacet\nvertex ?" + strings.Repeat("\n        endfacet", maxTriangles+1), "more than 2000000 triangles"},
		{"huge.ply", fmt.Sprintf(plyHead, "ascii", 2000001), "more than 2000000 triangles"},
		{"huge.stl", strings.Repeat("\x00", 80) + "\x00\x00\x00\x01", "more than 2000000 triangles"},
	} {
		if _, _, err := loadMesh(t, c[0], c[1]); !errors.Is(err, input.ErrBad) || !strings.Contains(err.Error(), c[2]) || !strings.Contains(err.Error(), c[0]) {
			t.Errorf("%s: got %v, want %q", c[0], err, c[2])
		}
	}
}

func FuzzLoadMesh(f *testing.F) {
	extensions := []string{".obj", ".ply", ".stl"}
	const vertices = "0 0 0\n2 1 0\n4 0 0\n2 2 0\n"
	f.Add(uint8(0), "v 0 0 0\nv 2 1 0\nv 4 0 0\nv 2 2 0\nv 1 1 1e300\nf 1/1/1 2//1 -3/1 4\nf 1 2 3 4 5 2\nf 1 1 1 1\n")
	f.Add(uint8(1), fmt.Sprintf(plyHead, "ascii", 1)+vertices+"7 4 0 1 2 3 2 0.5 0.5\n")
	f.Add(uint8(1), fmt.Sprintf(plyHead, "binary_little_endian", 1)+strings.Repeat("\x00\x00\x80\x3f", 12)+"\x07\x03\x00\x00\x00\x00\x01\x00\x00\x00\x02\x00\x00\x00\x00")
	f.Add(uint8(2), "solid\nfacet\nvertex 0 0 0\nvertex 1 0 0\nvertex 0 1 0\nendsolid")
	f.Add(uint8(2), strings.Repeat("\x00", 80)+"\x01\x00\x00\x00"+strings.Repeat("\x3f", 50))
	dir := f.TempDir()
	f.Fuzz(func(t *testing.T, format uint8, content string) {
		path := filepath.Join(dir, "a"+extensions[int(format)%len(extensions)])
		defer func() { _ = os.Remove(path) }() // writing over a file would wait for the disk
		if err := os.WriteFile(path, []byte(content), 0o644); err != nil {
			t.Fatal(err)
		}
		points, corners, err := LoadMesh(t.Context(), path)
		if err != nil && !errors.Is(err, input.ErrBad) {
			t.Fatalf("%v is not bad input", err)
		}
		if err == nil && (len(corners) == 0 || len(corners)%3 != 0 || int(slices.Max(corners)) >= len(points)) {
			t.Fatalf("%v are no triangles on %d points", corners, len(points))
		}
	})
}
