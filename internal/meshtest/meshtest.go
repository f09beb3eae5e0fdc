// Package meshtest reads mesh files back for tests, sharing no code with the writers.
package meshtest

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"gonum.org/v1/gonum/spatial/r3"
)

// File is what a mesh file holds.
type File struct {
	Vertices  []r3.Vec
	Triangles [][3]uint32
	Normals   []r3.Vec // of each vertex, if the file has them
	IDs       []uint32 // of each triangle's rock, where the format has them
}

// Triangle gives the corners of triangle i.
func (f *File) Triangle(i int) r3.Triangle {
	t := f.Triangles[i]
	return r3.Triangle{f.Vertices[t[0]], f.Vertices[t[1]], f.Vertices[t[2]]}
}

// Volume is the space that the triangles enclose, positive if they are wound outward.
func (f *File) Volume() (volume float64) {
	for i := range f.Triangles {
		t := f.Triangle(i)
		volume += r3.Dot(r3.Sub(t[0], f.Vertices[0]), r3.Cross(r3.Sub(t[1], t[0]), r3.Sub(t[2], t[0]))) / 6
	}
	return volume
}

type decoder struct {
	*File
	t    testing.TB
	rest *bytes.Buffer
}

// Decode reads a file in the format that its name gives, and fails the test if it is malformed.
func Decode(t testing.TB, name string, data []byte) *File {
	t.Helper()
	d := decoder{new(File), t, bytes.NewBuffer(data)}
	map[string]func(){".obj": d.obj, ".ply": d.ply, ".stl": d.stl, ".glb": d.glb}[filepath.Ext(name)]()
	if d.rest.Len() > 0 {
		t.Fatalf("%s has %d bytes too many", name, d.rest.Len())
	}
	return d.File
}

func (d decoder) must(err error) {
	if err != nil {
		d.t.Fatal(err)
	}
}

func take[T any](d decoder, n int) []T {
	values := make([]T, n)
	d.must(binary.Read(d.rest, binary.LittleEndian, values))
	return values
}

func addVertices[T float32 | float64](d decoder, points [][3]T) {
	for _, p := range points {
		d.Vertices = append(d.Vertices, r3.Vec{X: float64(p[0]), Y: float64(p[1]), Z: float64(p[2])})
	}
}

func (d decoder) obj() {
	var id uint32
	for line := range strings.Lines(string(d.rest.Next(d.rest.Len()))) {
		var p [3]float64
		var err error
		if words := strings.Fields(line); words[0] == "v" || words[0] == "f" {
			for i, word := range words[1:] {
				p[i], err = strconv.ParseFloat(word, 64)
				d.must(err)
			}
		}
		switch line[0] {
		case 'o':
			_, err = fmt.Sscanf(line, "o rock_%d\n", &id)
			d.must(err)
		case 'v':
			addVertices(d, [][3]float64{p})
		case 'f':
			d.Triangles = append(d.Triangles, [3]uint32{uint32(p[0]) - 1, uint32(p[1]) - 1, uint32(p[2]) - 1})
			if id != 0 {
				d.IDs = append(d.IDs, id)
			}
		}
	}
}

func (d decoder) ply() {
	const end = "end_header\n"
	head := string(d.rest.Next(bytes.Index(d.rest.Bytes(), []byte(end)) + len(end)))
	count := func(element string) (n int) {
		_, after, _ := strings.Cut(head, "element "+element)
		_, err := fmt.Sscan(after, &n)
		d.must(err)
		return n
	}
	if strings.Contains(head, "property double x") {
		addVertices(d, take[[3]float64](d, count("vertex")))
	} else {
		addVertices(d, take[[3]float32](d, count("vertex")))
	}
	for range count("face") {
		corners := int(take[uint8](d, 1)[0])
		d.Triangles = append(d.Triangles, [3]uint32(take[uint32](d, corners)))
		if strings.Contains(head, "property uint rock_id") {
			d.IDs = append(d.IDs, take[uint32](d, 1)...)
		}
	}
}

func (d decoder) stl() {
	d.rest.Next(80)
	for i := range take[uint32](d, 1)[0] {
		record := take[[3]float32](d, 4)
		d.rest.Next(2)
		addVertices(d, record[1:])
		d.Triangles = append(d.Triangles, [3]uint32{3 * i, 3*i + 1, 3*i + 2})
	}
}

func (d decoder) glb() {
	size := d.rest.Len()
	head := take[uint32](d, 5)
	if int(head[2]) != size {
		d.t.Fatalf("a GLB file of %d bytes claims %d", size, head[2])
	}
	var scene struct{ Accessors []struct{ Count int } }
	d.must(json.Unmarshal(d.rest.Next(int(head[3])), &scene))
	if scene.Accessors != nil {
		d.rest.Next(8)
		for range scene.Accessors[0].Count {
			addVertices(d, take[[3]float32](d, 1))
			if len(scene.Accessors) > 2 {
				n := take[float32](d, 3)
				d.Normals = append(d.Normals, r3.Vec{X: float64(n[0]), Y: float64(n[1]), Z: float64(n[2])})
			}
		}
		d.Triangles = take[[3]uint32](d, scene.Accessors[1].Count/3)
	}
}
