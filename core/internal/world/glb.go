package world

import (
	"bytes"
	"context"
	"encoding/binary"
	"fmt"
	"io"
	"math"
	"os"
	"strings"

	"github.com/clast-rocks/clast/internal/input"
	"github.com/clast-rocks/clast/internal/space"
	"github.com/clast-rocks/clast/mesh/meshfile"
)

// WriteGLB writes a binary glTF file with a node for each rock. glTF has y up, and no physics.
func WriteGLB(ctx context.Context, w *World, out Output) error {
	// The JSON follows its own length, and the buffer the JSON that describes it, so both wait in files of their own.
	buffer, err := os.CreateTemp(out.Scratch, "glb")
	if err != nil {
		return err
	}
	defer buffer.Close()
	encoder, err := meshfile.NewEncoder(meshfile.Options{Format: meshfile.GLB, Normals: true}, 0)
	if err != nil {
		return err
	}
	summaries := make([]meshfile.Summary, len(w.Shapes)-theBed)
	err = w.eachShape(ctx, theBed, out.Threads, func(dst []byte, i int, s *shaper) ([]byte, error) {
		m := s.visual()
		b := s.batchOf(encoder, &m.Mesh, m.Normals)
		summaries[i-theBed] = b.Summary()
		return encoder.AppendTail(encoder.AppendBody(dst, b), b, 0), nil
	}, Output{File: buffer}.write)
	if err != nil {
		return err
	}
	text, err := os.CreateTemp(out.Scratch, "json")
	if err != nil {
		return err
	}
	defer text.Close()
	if err := w.gltf(summaries).writeJSON(text); err != nil {
		return err
	}
	return writeChunks(out.File, text, buffer)
}

// writeChunks joins the JSON and the buffer, each of which has just been written to its end.
func writeChunks(dst io.Writer, text, buffer *os.File) error {
	const headBytes, chunkHeadBytes = 12, 8
	le, size := binary.LittleEndian, int64(headBytes)
	var chunks []io.Reader
	for i, file := range [...]*os.File{text, buffer} {
		n, err := file.Seek(0, io.SeekCurrent)
		if err != nil {
			return err
		}
		if padding := -n & 3; n > 0 { // which only the JSON needs
			head := append(le.AppendUint32(nil, uint32(n+padding)), [...]string{"JSON", "BIN\x00"}[i]...)
			chunks = append(chunks, bytes.NewReader(head), io.NewSectionReader(file, 0, n), strings.NewReader("   "[:padding]))
			size += chunkHeadBytes + n + padding
		}
	}
	if size > math.MaxUint32 {
		return input.Errorf("world.glb would pass the 4 GiB that a GLB file holds: use FieldOptions.Window, FieldOptions.MeshMinSize or a larger tolerance_m")
	}
	if _, err := dst.Write(le.AppendUint32(le.AppendUint32([]byte("glTF"), 2), uint32(size))); err != nil {
		return err
	}
	_, err := io.Copy(dst, io.MultiReader(chunks...))
	return err
}

// gltf describes the world, given what the buffer holds of the bed and of each shape.
func (w *World) gltf(summaries []meshfile.Summary) *gltfFile {
	shapes := len(summaries)
	f := &gltfFile{
		Nodes: make([]gltfNode, 0, 1+len(w.Rocks)), Meshes: make([]gltfMesh, 0, shapes),
		Accessors: make([]gltfAccessor, 0, 3*shapes), BufferViews: make([]gltfView, 0, 2*shapes),
	}
	f.Scenes[0].Extras.Origin = w.Origin
	for _, m := range w.Materials {
		material, colour := gltfMaterial{Name: m.Name}, m.linear().Narrow()
		material.Surface.Colour, material.Surface.Roughness = [4]float32{colour.X, colour.Y, colour.Z, 1}, roughness
		f.Materials = append(f.Materials, material)
	}
	if summaries[0].Triangles > 0 {
		f.addNode(gltfNode{Name: "bed", Mesh: f.addMesh("bed", f.addAccessors(summaries[0]), w.Bed.Material)})
	}
	primitives := make([]gltfPrimitive, len(w.Shapes))
	for i := range primitives {
		primitives[i] = f.addAccessors(summaries[i-theBed])
	}
	// A material belongs to a mesh, so a shape is one mesh for each lithology that has it. They share their accessors.
	meshes := map[[2]int]int{}
	for i := range w.Rocks {
		r := &w.Rocks[i]
		mesh, known := meshes[[2]int{r.Shape, r.Material}]
		if !known {
			mesh = f.addMesh(fmt.Sprint("shape_", r.ID), primitives[r.Shape], r.Material)
			meshes[[2]int{r.Shape, r.Material}] = mesh
		}
		scale, axis := w.scale(r).Narrow(), yUp(space.Vec{X: r.Turn.X, Y: r.Turn.Y, Z: r.Turn.Z})
		f.addNode(gltfNode{
			Name: fmt.Sprint("rock_", r.ID), Mesh: mesh,
			Translation: yUp(r.Position), Rotation: [4]float32{axis[0], axis[1], axis[2], float32(r.Turn.W)}, Scale: [3]float32{scale.X, scale.Z, scale.Y},
			Extras: gltfRock{r.Group, w.Materials[r.Material].Name, r.Label, float32(r.Mass), r.Inertia != nil},
		})
	}
	return f
}

func yUp(v space.Vec) [3]float32 { return [3]float32{float32(v.X), float32(v.Z), float32(0 - v.Y)} }

// addAccessors describes the next mesh of the buffer: its positions, each with its normal, and then its indices.
func (f *gltfFile) addAccessors(s meshfile.Summary) (p gltfPrimitive) {
	const vertexBytes, triangleBytes = 24, 12
	if f.Buffers == nil {
		f.Buffers = make([]gltfBuffer, 1)
	}
	end, view, first := &f.Buffers[0].Length, len(f.BufferViews), len(f.Accessors)
	vertices := gltfView{Offset: *end, Length: vertexBytes * s.Vertices, Stride: vertexBytes, Target: gltfVertices}
	indices := gltfView{Offset: *end + vertices.Length, Length: triangleBytes * s.Triangles, Target: gltfIndices}
	f.BufferViews, *end = append(f.BufferViews, vertices, indices), indices.Offset+indices.Length
	corner := func(p [3]float64) []float32 { return []float32{float32(p[0]), float32(p[1]), float32(p[2])} }
	f.Accessors = append(f.Accessors,
		gltfAccessor{View: view, Component: gltfFloat32, Type: "VEC3", Count: int(s.Vertices), Min: corner(s.Min), Max: corner(s.Max)},
		gltfAccessor{View: view, Offset: vertexBytes / 2, Component: gltfFloat32, Type: "VEC3", Count: int(s.Vertices)},
		gltfAccessor{View: view + 1, Component: gltfUint32, Type: "SCALAR", Count: 3 * int(s.Triangles)})
	p.Attributes.Position, p.Attributes.Normal, p.Indices = first, first+1, first+2
	return p
}

func (f *gltfFile) addMesh(name string, p gltfPrimitive, material int) int {
	p.Material = material
	f.Meshes = append(f.Meshes, gltfMesh{name, [1]gltfPrimitive{p}})
	return len(f.Meshes) - 1
}

func (f *gltfFile) addNode(n gltfNode) {
	f.Scenes[0].Nodes, f.Nodes = append(f.Scenes[0].Nodes, len(f.Nodes)), append(f.Nodes, n)
}
