package meshfile

import (
	"fmt"
	"math"
	"strings"
	"unicode"

	"github.com/clast-rocks/clast/internal/input"
	"github.com/clast-rocks/clast/internal/space"
)

// maxRounding is how far, in metres, a format of 32-bit numbers may move a vertex before it is refused.
const maxRounding = 0.001

// Options say how to write a file. The zero value gives an OBJ file in world coordinates.
type Options struct {
	Format Format
	Frame  Frame // GLB is always y-up
	// Origin is the point of the world that becomes (0, 0, 0).
	Origin [3]float64
	// Object, if set, names the meshes. For "rock", OBJ has a line "o rock_<id>" before each and PLY a
	// rock_id on every face. It is an ASCII identifier.
	Object string
	// Exact keeps every bit of the coordinates in OBJ and PLY, whatever their unit. Otherwise OBJ has
	// six decimals, and PLY has float32 while that is good to 0.05 mm.
	Exact bool
	// Normals has OBJ and GLB store those of the batches. Without them a viewer shades each face flat.
	Normals bool
}

// Encoder makes a file in pieces, so that its meshes need never all be in memory:
//
//	head | body of batch 0, 1, 2, … | tail of batch 0, 1, 2, …
//
// Pass each batch through [Encoder.Transform] first. A body needs only its own batch, a tail also the
// number of vertices before it, and the head the [Summary] of all. An Encoder is safe for concurrent use.
type Encoder struct {
	opts  Options
	reach float64
}

// NewEncoder returns an encoder for meshes that lie within about reach of the origin, along each
// axis. That chooses between float32 and float64 in a PLY file.
func NewEncoder(opts Options, reach float64) (*Encoder, error) {
	if opts.Format > GLB || opts.Frame > YUp {
		return nil, input.Errorf("there is no Format %d with Frame %d: use the constants of package meshfile", opts.Format, opts.Frame)
	}
	if strings.ContainsFunc(opts.Object, unfitForName) {
		return nil, input.Errorf("Object %q cannot name meshes: use ASCII letters, digits and _", opts.Object)
	}
	if opts.Format == GLB {
		opts.Frame = YUp
	}
	opts.Normals = opts.Normals && (opts.Format == OBJ || opts.Format == GLB)
	return &Encoder{opts, reach}, nil
}

func unfitForName(r rune) bool {
	return r > unicode.MaxASCII || r != '_' && !unicode.IsLetter(r) && !unicode.IsDigit(r)
}

// Transform puts a batch's vertices in the file's coordinates, in which its Summary and the Append
// methods expect them. For STL, it also takes out the triangles that rounding leaves without area.
func (e *Encoder) Transform(b *Batch) {
	if b == nil {
		return
	}
	e.opts.Frame.transform(b.Vertices, e.opts.Origin)
	e.opts.Frame.turn(b.Normals)
	if e.opts.Format == STL {
		dropCollapsed(b)
	}
}

// AppendBody appends the vertices of PLY and GLB, or the triangles of STL.
func (e *Encoder) AppendBody(dst []byte, b *Batch) []byte {
	switch {
	case e.opts.Format == OBJ || b == nil:
		return dst
	case e.opts.Format == STL:
		return stlTriangles(dst, b)
	case e.doubles():
		return float64Vertices(dst, b)
	case e.opts.Normals:
		return glbShadedVertices(dst, b)
	}
	return float32Vertices(dst, b)
}

// AppendTail appends the triangles of PLY and GLB, for which it needs no vertices, or all of OBJ. The
// batch's first vertex has the index base in the file.
func (e *Encoder) AppendTail(dst []byte, b *Batch, base int64) []byte {
	switch {
	case e.opts.Format == STL || b == nil:
		return dst
	case e.opts.Format == OBJ:
		return e.objMeshes(dst, b, base)
	case e.opts.Format == PLY:
		return e.plyFaces(dst, b, base)
	}
	return glbIndices(dst, b, base)
}

// Check refuses, before any work, meshes that [Encoder.Head] would refuse after it. It takes estimates
// of their counts, and of their largest coordinate in the file.
func (e *Encoder) Check(vertices, triangles, reach float64) error {
	return e.check(vertices, triangles, reach, maxRounding)
}

// Head gives the start of the file, or an error if the format cannot hold the meshes. Its length
// does not depend on the summary, so room can be left for it, and it can be written last.
func (e *Encoder) Head(s Summary) ([]byte, error) {
	if !(s.reach() <= math.MaxFloat32) {
		return nil, input.Errorf("a vertex has the coordinate %g, which no mesh file can hold", s.reach())
	}
	maxError := maxRounding
	if e.opts.Exact {
		maxError = 1e-4 * space.Of(s.Max).Sub(space.Of(s.Min)).Length()
	}
	if err := e.check(float64(s.Vertices), float64(s.Triangles), s.reach(), maxError); err != nil {
		return nil, err
	}
	return [...]func(Summary) []byte{OBJ: e.objHead, PLY: e.plyHead, STL: e.stlHead, GLB: e.glbHead}[e.opts.Format](s), nil
}

// Size estimates the bytes in a file of so many vertices and triangles.
func (e *Encoder) Size(vertices, triangles float64) float64 {
	size := e.opts.Format.size(vertices, triangles)
	if e.opts.Normals && e.opts.Format == OBJ {
		size *= 2
	} else if e.doubles() || e.opts.Normals {
		size += float64(12 * vertices)
	}
	return size
}

// provenance is a line for a file's head that tells how to put its meshes back in the world.
func (e *Encoder) provenance() string {
	o := e.opts.Origin
	return fmt.Sprintf("clast, frame %s, origin %.15g %.15g %.15g", e.opts.Frame, o[0], o[1], o[2])
}
