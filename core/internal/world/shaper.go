package world

import (
	"context"

	"github.com/clast-rocks/clast/internal/exact"
	"github.com/clast-rocks/clast/internal/pipeline"
	"github.com/clast-rocks/clast/internal/shading"
	"github.com/clast-rocks/clast/mesh"
	"github.com/clast-rocks/clast/mesh/meshfile"
)

// theBed stands for the bed where a shape's index is expected.
const theBed = -1

// shaper holds one mesh, and makes of it what a format asks for. What it returns is valid until it takes the next.
type shaper struct {
	ctx   context.Context
	mesh  mesh.Mesh
	shape Shape

	shader shading.Shader
	huller huller
	batch  meshfile.Batch
	file   []byte
}

// eachShape has encode turn the shapes from first on into bytes, on many threads, and writes those in order.
func (w *World) eachShape(ctx context.Context, first, threads int, encode func(dst []byte, shape int, s *shaper) ([]byte, error), write func([]byte) error) error {
	const shapesAtOnce = 64 // or the threads would do little but take turns
	steps := exact.CeilDiv(len(w.Shapes)-first, shapesAtOnce)
	return pipeline.Run(ctx, steps, threads, func(ctx context.Context) pipeline.Work[[]byte] {
		s := &shaper{ctx: ctx}
		return func(step int, data *[]byte) (err error) {
			*data = (*data)[:0]
			start := first + step*shapesAtOnce
			for shape := start; shape < min(start+shapesAtOnce, len(w.Shapes)) && err == nil; shape++ {
				if err = s.load(w, shape); err == nil && len(s.mesh.A) > 0 { // a bed may be all nodata
					*data, err = encode(*data, shape, s)
				}
			}
			return err
		}
	}, func(_ int, data *[]byte) error { return write(*data) })
}

func (s *shaper) load(w *World, shape int) error {
	if shape == theBed {
		s.shape = Shape{Crease: shading.Smooth}
		return w.Bed.LoadMesh(&s.mesh)
	}
	s.shape = w.Shapes[shape]
	return w.LoadMesh(&s.mesh, shape)
}

// visual is the mesh with its normals.
func (s *shaper) visual() *shading.Mesh { return s.shader.Shade(&s.mesh, s.shape.Crease) }

func (s *shaper) hull() (*mesh.Mesh, error) { return s.huller.build(s.ctx, &s.mesh, s.shape.Convex) }

// batchOf gives a mesh as an encoder takes it.
func (s *shaper) batchOf(e *meshfile.Encoder, m *mesh.Mesh, normals []mesh.Vec) *meshfile.Batch {
	b := &s.batch
	b.Reset()
	b.Add(m, 0)
	b.Normals = append(b.Normals, normals...)
	e.Transform(b)
	return b
}

// meshFile gives a mesh as a file. The head follows the format's own, and normals may be nil.
func (s *shaper) meshFile(format meshfile.Format, head string, m *mesh.Mesh, normals []mesh.Vec) ([]byte, error) {
	e, err := meshfile.NewEncoder(meshfile.Options{Format: format, Normals: normals != nil}, 0)
	if err != nil {
		return nil, err
	}
	b := s.batchOf(e, m, normals)
	first, err := e.Head(b.Summary())
	s.file = e.AppendTail(e.AppendBody(append(append(s.file[:0], first...), head...), b), b, 0)
	return s.file, err
}

// shapeFiles names those of a shape.
type shapeFiles struct{ visual, hull string }

const hullSuffix = "_hull"

func (s *shaper) writeSTL(out Output, stem string, m *mesh.Mesh) (name string, err error) {
	file, err := s.meshFile(meshfile.STL, "", m, nil)
	if err != nil {
		return "", err
	}
	return out.beside(stem, "stl", file)
}
