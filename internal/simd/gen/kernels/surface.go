package kernels

// Triangles are some of a surface, by the numbers of their corners.
type Triangles struct {
	Vertices Vecs
	A, B, C  []uint32
}

// sides gives a triangle's first corner and its edges from there.
func (t *Triangles) sides(a, b, c uint32) (corner, first, second Vec) {
	origin := t.Vertices.lookUp(a)
	return origin, t.Vertices.lookUp(b).Sub(origin), t.Vertices.lookUp(c).Sub(origin)
}

// TriangleAreas gives the areas of the triangles, times scale.
func TriangleAreas(dst []float32, t *Triangles, scale float32) {
	for i := range lanes(len(dst)) {
		_, first, second := t.sides(t.A[i], t.B[i], t.C[i])
		dst[i] = first.Cross(second).Length() * (0.5 * scale)
	}
}

// Walk takes equal steps of 1 along the cumulative area of some faces.
type Walk struct {
	// Before is the area before each face, and then Miss up to a power of two. Strides are the lower powers, falling.
	Before  []float32
	Strides []uint32
	// Point i lies at From + i and is drawn from Seed + i. It moves along its normal by a normal draw times Roughness.
	From, Roughness float32
	Seed            uint32
}

// face finds the one that holds a point, by bisection.
func (w *Walk) face(i int) uint32 {
	at, face := w.From+float32(i), uint32(0)
	for _, stride := range w.Strides {
		face += stride & uint32(int32(bits(lookUp(w.Before, face+stride)-at))>>31)
	}
	return face
}

// place gives a point's two coordinates on its face, to a 65,536th of a side.
func (w *Walk) place(i int) (u, v float32) {
	word := hash(w.Seed + uint32(i))
	return (float32(int32(word>>16)) + 0.5) * (1.0 / 65536), (float32(int32(word&0xffff)) + 0.5) * (1.0 / 65536)
}

// SurfacePoints are points on a surface, with their normals. The kernels that fill it take several short loops, since a
// processor overlaps their rounds but not those of a long one, and pass their work on in it.
type SurfacePoints struct {
	At, Normal Vecs
	Faces      []uint32
}

// roughen moves point i of a walk along its unit normal.
func (w *Walk) roughen(i int, point, normal Vec) Vec {
	return point.Add(normal.Scale(w.Roughness * nearNormal(hash(^(w.Seed + uint32(i))))))
}

// SampleTriangles spreads n points over triangles.
func SampleTriangles(p *SurfacePoints, n int, w *Walk, t *Triangles) {
	for i := range lanes(n) {
		u, v := w.place(i)
		p.Faces[i], p.At.X[i], p.At.Y[i] = w.face(i), choose(u+v > 1, 1-u, u), choose(u+v > 1, 1-v, v)
	}
	for i := range lanes(n) {
		face := p.Faces[i]
		corner, one, other := t.sides(lookUp(t.A, face), lookUp(t.B, face), lookUp(t.C, face))
		p.At.Set(i, corner.Add(one.Scale(p.At.X[i])).Add(other.Scale(p.At.Y[i])))
		p.Normal.Set(i, one.Cross(other))
	}
	for i := range lanes(n) {
		across := p.Normal.At(i)
		normal := across.Scale(1 / across.Length())
		p.At.Set(i, w.roughen(i, p.At.At(i), normal))
		p.Normal.Set(i, normal)
	}
}

// OnTile says where a rock lies on a tile and above the bed.
type OnTile struct {
	Cols, Rows         uint32  // of the tile
	Col, Row           Linear  // of a point's offset, counted from the rock's own cell
	FirstCol, FirstRow int32   // the rock's own cell, counted from the tile's first
	Rise               float32 // of its centre, above the level that the bed is measured from
}

// Expose sets keep to 1 for each point near a rock that is on the tile and above the bed, and else to 0.
func Expose(keep []uint32, points *Vecs, bed []float32, rock *OnTile) {
	for i := range lanes(len(keep)) {
		p := points.At(i)
		col := uint32(int32(floor(rock.Col.at(p.X, p.Y))) + rock.FirstCol)
		row := uint32(int32(floor(rock.Row.at(p.X, p.Y))) + rock.FirstRow)
		keep[i] = choose(col < rock.Cols && row < rock.Rows && p.Z+rock.Rise > bed[i], uint32(1), 0)
	}
}

// PackKept packs the points whose keep is not 0, and raises them by high + low, of which low is added first.
func PackKept(p *SurfacePoints, keep []uint32, high, low float32) (kept int) {
	for i := range lanes(len(keep)) {
		at, normal := p.At.At(i), p.Normal.At(i)
		if keep[i] != 0 {
			p.At.X[kept], p.At.Y[kept], p.At.Z[kept], p.Normal.X[kept], p.Normal.Y[kept], p.Normal.Z[kept] = at.X, at.Y, high+(low+at.Z), normal.X, normal.Y, normal.Z
			kept++
		}
	}
	return kept
}
