package world

import (
	"context"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"io"
	"math"
	"os"

	"github.com/clast-rocks/clast/internal/input"
	"github.com/clast-rocks/clast/internal/space"
	"github.com/clast-rocks/clast/mesh/meshfile"
)

// WriteGLB writes a binary glTF file with a node for each rock. glTF has y up, and no physics.
func WriteGLB(ctx context.Context, w *World, out Output) error {
	// The buffer follows the JSON that describes it, so it waits in a file of its own.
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
	return writeChunks(out.File, w.gltf(summaries), buffer)
}

func writeChunks(dst io.Writer, f *gltfFile, buffer *os.File) error {
	text, err := json.Marshal(f)
	if err != nil {
		return err
	}
	le, rest := binary.LittleEndian, int64(0)
	for len(text)%4 != 0 {
		text = append(text, ' ')
	}
	chunks := append(append(le.AppendUint32(nil, uint32(len(text))), "JSON"...), text...)
	if f.Buffers != nil {
		rest = f.Buffers[0].Length
		chunks = append(le.AppendUint32(chunks, uint32(rest)), "BIN\x00"...)
	}
	size := 12 + int64(len(chunks)) + rest
	if size > math.MaxUint32 {
		return input.Errorf("world.glb would pass the 4 GiB that a GLB file holds: use FieldOptions.Window, FieldOptions.MeshMinSize or a larger tolerance_m")
	}
	head := le.AppendUint32(le.AppendUint32([]byte("glTF"), 2), uint32(size))
	if _, err := dst.Write(append(head, chunks...)); err != nil {
		return err
	}
	if _, err := buffer.Seek(0, io.SeekStart); err != nil {
		return err
	}
	_, err = io.Copy(dst, buffer)
	return err
}

// gltf describes the world, given what the buffer holds of the bed and of each shape.
func (w *World) gltf(summaries []meshfile.Summary) *gltfFile {
	f := &gltfFile{Asset: gltfAsset{"2.0", "clast"}}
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
