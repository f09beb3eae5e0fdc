package meshfile_test

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"strings"
	"testing"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/clast-rocks/clast/core"
	"github.com/clast-rocks/clast/internal/meshtest"
	"github.com/clast-rocks/clast/mesh"
	"github.com/clast-rocks/clast/mesh/meshfile"
)

func ExampleWrite() {
	triangle := mesh.Mesh{
		Origin: [3]float64{500010, 5400020, -30},
		X:      []float32{0, 1, 0}, Y: []float32{0, 0, 1}, Z: []float32{0, 0, 0},
		A: []uint32{0}, B: []uint32{1}, C: []uint32{2},
	}
	opts := meshfile.Options{Frame: meshfile.NED, Origin: [3]float64{500000, 5400000, 0}, Object: "rock"}
	var b meshfile.Batch
	b.Add(&triangle, 7)
	if err := meshfile.Write(os.Stdout, opts, &b); err != nil {
		fmt.Println(err)
	}
	// Output:
	// # clast, frame ned, origin 500000 5400000 0
	// o rock_7
	// v 20.000000 10.000000 30.000000
	// v 20.000000 11.000000 30.000000
	// v 21.000000 10.000000 30.000000
	// f 1 2 3
}

var utm = [3]float64{500000, 5400000, -30}

// tetrahedron has a volume of 1, and lies id steps from utm.
func tetrahedron(id int, step float64) *mesh.Mesh {
	return &mesh.Mesh{
		Origin: [3]float64{utm[0] + float64(id)*step, utm[1] - float64(id)*0.3, utm[2] + 0.7},
		X:      []float32{0, 3, 0, 0}, Y: []float32{0, 0, 2, 0}, Z: []float32{0, 0, 0, 1},
		A: []uint32{0, 0, 0, 1}, B: []uint32{2, 1, 3, 2}, C: []uint32{1, 3, 2, 3},
	}
}

// tetrahedra gives batch i the ids from 3i+1 to 3i+3, but leaves batch 1 empty.
func tetrahedra(step float64) source {
	return func(i int) *meshfile.Batch {
		b := new(meshfile.Batch)
		for id := 3*i + 1; id <= 3*i+3 && i != 1; id++ {
			b.Add(tetrahedron(id, step), uint32(id))
		}
		return b
	}
}

type source func(number int) *meshfile.Batch

func newEncoder(tb testing.TB, opts meshfile.Options) *meshfile.Encoder {
	tb.Helper()
	e, err := meshfile.NewEncoder(opts, 0)
	if err != nil {
		tb.Fatal(err)
	}
	return e
}

// encode leaves room for the head, and writes it last.
func encode(t *testing.T, opts meshfile.Options, batches int, read source) []byte {
	t.Helper()
	e, summary := newEncoder(t, opts), meshfile.Summary{}
	file, _ := e.Head(summary)
	var tail []byte
	for i := range batches {
		b, base := read(i), summary.Vertices
		e.Transform(b)
		summary.Add(b.Summary())
		file, tail = e.AppendBody(file, b), e.AppendTail(tail, b, base-int64(b.Shared))
	}
	head, err := e.Head(summary)
	if err != nil {
		t.Fatal(err)
	}
	copy(file, head)
	return append(file, tail...)
}

func roundTrip(t *testing.T, opts meshfile.Options, batches int, read source) *meshtest.File {
	t.Helper()
	return meshtest.Decode(t, "a."+opts.Format.String(), encode(t, opts, batches, read))
}

func TestEveryFormatAndFrameKeepsPlaceWindingAndIDs(t *testing.T) {
	const batches, rocks = 20, 57
	for _, format := range meshfile.Formats() {
		for frame, toENU := range map[meshfile.Frame]func(r3.Vec) r3.Vec{
			meshfile.ENU: func(v r3.Vec) r3.Vec { return v },
			meshfile.NED: func(v r3.Vec) r3.Vec { return r3.Vec{X: v.Y, Y: v.X, Z: -v.Z} },
			meshfile.YUp: r3.NewRotation(math.Pi/2, r3.Vec{X: 1}).Rotate,
		} {
			opts := meshfile.Options{Format: format, Frame: frame, Origin: utm, Object: "rock"}
			if format == meshfile.GLB && frame == meshfile.YUp {
				opts.Frame = meshfile.NED // to be overruled
			} else if format == meshfile.GLB {
				continue
			}
			f := roundTrip(t, opts, batches, tetrahedra(4.1))
			if len(f.Triangles) != 4*rocks || math.Abs(f.Volume()-rocks) > 1e-3 {
				t.Fatalf("%s %s: %d triangles enclose %g", format, frame, len(f.Triangles), f.Volume())
			}
			for i := range f.Triangles {
				id := i/4 + 1
				if id > 3 {
					id += 3
				}
				m := tetrahedron(id, 4.1)
				v := m.Vertex(m.C[i%4])
				want := r3.Vec{X: m.Origin[0] - utm[0] + float64(v.X), Y: m.Origin[1] - utm[1] + float64(v.Y), Z: m.Origin[2] - utm[2] + float64(v.Z)}
				if got := toENU(f.Triangle(i)[2]); r3.Norm(r3.Sub(got, want)) > 2e-5 || format <= meshfile.PLY && int(f.IDs[i]) != id {
					t.Fatalf("%s %s: triangle %d ends at %v, want %v and id %d", format, frame, i, got, want, id)
				}
			}
		}
	}
}

func TestSizeIsAFairEstimate(t *testing.T) {
	for _, format := range meshfile.Formats() {
		const batches, each = 1001, 12000
		got := len(encode(t, meshfile.Options{Format: format, Origin: utm, Object: "rock"}, batches, tetrahedra(0.1)))
		if ratio := newEncoder(t, meshfile.Options{Format: format}).Size(each, each) / float64(got); ratio < 0.9 || ratio > 1.1 || format != meshfile.OBJ && ratio < 1 {
			t.Errorf("%s: the estimate is %g times the size", format, ratio)
		}
	}
}

func TestStripsShareTheirVertices(t *testing.T) {
	const strips = 5
	ribbon := func(i int) *meshfile.Batch {
		b, y := new(meshfile.Batch), float64(i)
		b.Vertices = append(b.Vertices, [3]float64{0, y}, [3]float64{1, y}, [3]float64{0, y + 1}, [3]float64{1, y + 1})
		b.Triangles, b.Shared = append(b.Triangles, [3]uint32{0, 1, 2}, [3]uint32{1, 3, 2}), min(2*i, 2)
		return b
	}
	for _, format := range meshfile.Formats() {
		f := roundTrip(t, meshfile.Options{Format: format, Frame: meshfile.YUp}, strips, ribbon)
		if len(f.Triangles) != 2*strips || format != meshfile.STL && len(f.Vertices) != 2*strips+2 {
			t.Fatalf("%s: %d vertices and %d triangles", format, len(f.Vertices), len(f.Triangles))
		}
		for i := range f.Triangles {
			if tri := f.Triangle(i); tri.Normal() != (r3.Vec{Y: 1}) || tri[0].Z != -float64(i/2) {
				t.Errorf("%s: triangle %d is %v", format, i, tri)
			}
		}
	}
}

func TestDistantMeshesKeepTheirShapeOrAreRefused(t *testing.T) {
	for _, exact := range []bool{false, true} {
		for _, format := range meshfile.Formats() {
			var file bytes.Buffer
			err := meshfile.Write(&file, meshfile.Options{Format: format, Exact: exact}, tetrahedra(math.Pi)(0))
			if format > meshfile.PLY {
				if !errors.Is(err, core.ErrBadInput) || file.Len() > 0 {
					t.Errorf("%s: wrote %d bytes, error %v", format, file.Len(), err)
				}
				continue
			}
			got := meshtest.Decode(t, "a."+format.String(), file.Bytes()).Vertices[0].X
			if miss := math.Abs(got - tetrahedron(1, math.Pi).Origin[0]); err != nil || miss > 1e-6 || exact && miss != 0 {
				t.Errorf("%s: a vertex moved by %g, error %v", format, miss, err)
			}
		}
	}
}

func TestEmptyFilesAreValid(t *testing.T) {
	for _, format := range meshfile.Formats() {
		if f := roundTrip(t, meshfile.Options{Format: format, Object: "rock"}, 0, nil); len(f.Vertices)+len(f.Triangles) > 0 {
			t.Errorf("%s: %v", format, f)
		}
	}
}

func TestLimitsAreRefusedByName(t *testing.T) {
	for _, tc := range []struct {
		format                     meshfile.Format
		vertices, triangles, reach float64
		want                       string
	}{
		{meshfile.GLB, 1.1e8, 2.2e8, 32000, ""},
		{meshfile.GLB, 1.2e8, 2.4e8, 1, "4 GiB"},
		{meshfile.GLB, 4, 4, 33000, "32-bit"},
		{meshfile.PLY, 2.1e9, 4.2e9, 1e7, ""},
		{meshfile.PLY, 2.2e9, 4.4e9, 1, "vertices"},
		{meshfile.STL, 2.2e9, 4.4e9, 1, "triangles"},
		{meshfile.OBJ, 1e11, 2e11, 1e7, ""},
	} {
		err := newEncoder(t, meshfile.Options{Format: tc.format}).Check(tc.vertices, tc.triangles, tc.reach)
		if (err == nil) != (tc.want == "") || err != nil && !strings.Contains(err.Error(), tc.want) {
			t.Errorf("%v: got %v", tc, err)
		}
	}
}

func TestNaNIsRefused(t *testing.T) {
	if err := meshfile.Write(io.Discard, meshfile.Options{}, tetrahedra(math.NaN())(0)); !errors.Is(err, core.ErrBadInput) {
		t.Error(err)
	}
}

func TestTheHeadHasOneLength(t *testing.T) {
	const long = -1.23456789012345e-100
	for _, format := range meshfile.Formats() {
		e := newEncoder(t, meshfile.Options{Format: format, Origin: [3]float64{long, long, long}, Object: "rock"})
		corner := [3]float64{-1.2345678e-20, -1.2345678e-20, -1.2345678e-20}
		empty, _ := e.Head(meshfile.Summary{})
		full, err := e.Head(meshfile.Summary{Vertices: 1.1e8, Triangles: 2.2e8, Min: corner, Max: corner})
		if err != nil || len(full) != len(empty) {
			t.Errorf("%s: %d bytes and %d, error %v", format, len(empty), len(full), err)
		}
	}
}

func BenchmarkEncode(b *testing.B) {
	var rocks meshfile.Batch
	for id := range 2000 {
		rocks.Add(tetrahedron(id, 0.1), uint32(id))
	}
	for _, format := range meshfile.Formats() {
		b.Run(format.String(), func(b *testing.B) {
			e, file := newEncoder(b, meshfile.Options{Format: format, Object: "rock"}), []byte(nil)
			for b.Loop() {
				file = e.AppendTail(e.AppendBody(file[:0], &rocks), &rocks, 0)
			}
			b.SetBytes(int64(len(file)))
		})
	}
}

func TestWriteLeavesItsBatchAsItWas(t *testing.T) {
	b, opts := tetrahedra(1)(0), meshfile.Options{Frame: meshfile.NED, Origin: utm}
	var first, second bytes.Buffer
	if err := errors.Join(meshfile.Write(&first, opts, b), meshfile.Write(&second, opts, b)); err != nil || first.String() != second.String() {
		t.Errorf("got %v, and\n%s\nand then\n%s", err, &first, &second)
	}
}

func TestWriteRefusesWhatWouldMakeAnUnsoundFile(t *testing.T) {
	for name, spoil := range map[string]func(*meshfile.Options, *meshfile.Batch){
		"no such vertex":       func(_ *meshfile.Options, b *meshfile.Batch) { b.Triangles[5][1] = 12 },
		"shared vertices":      func(_ *meshfile.Options, b *meshfile.Batch) { b.Shared = 2 },
		"no objects":           func(_ *meshfile.Options, b *meshfile.Batch) { b.Objects = nil },
		"objects out of order": func(_ *meshfile.Options, b *meshfile.Batch) { b.Objects[0].TriangleEnd = 9 },
		"two lines as a name":  func(o *meshfile.Options, _ *meshfile.Batch) { o.Object = "a\nb" },
	} {
		for _, format := range meshfile.Formats() {
			opts, b := meshfile.Options{Format: format, Origin: utm, Object: "rock"}, tetrahedra(1)(0)
			spoil(&opts, b)
			var file bytes.Buffer
			if err := meshfile.Write(&file, opts, b); !errors.Is(err, core.ErrBadInput) || file.Len() > 0 {
				t.Errorf("%s, as %v: got %v and %d bytes", name, format, err, file.Len())
			}
		}
	}
}

func TestBadAndMissingValuesDoNotPanic(t *testing.T) {
	if got := meshfile.Format(9).String() + " " + meshfile.Frame(3).String(); got != "meshfile.Format(9) meshfile.Frame(3)" {
		t.Error(got)
	}
	var e meshfile.Encoder
	var b meshfile.Batch
	e.Transform(nil)
	if b.Add(nil, 1); len(e.AppendTail(e.AppendBody(nil, nil), nil, 0))+len(b.Objects) > 0 {
		t.Error("nothing gave something")
	}
	var file bytes.Buffer
	if err := meshfile.Write(&file, meshfile.Options{Format: meshfile.STL}, nil); err != nil || file.Len() != 84 {
		t.Errorf("no batch gives %d bytes, and %v", file.Len(), err)
	}
}
