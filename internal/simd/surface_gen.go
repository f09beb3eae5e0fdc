// Code generated from gen/kernels/surface.go. DO NOT EDIT.

package simd

// Triangles is an indexed mesh.
type Triangles struct {
	Vertices Vecs
	A, B, C  []uint32
}

// sides gives a triangle's first corner and its edges from there.
func (t *Triangles) sides(a, b, c uint32) (corner, first, second Vec) {
	origin := t.Vertices.gather(a)
	return origin, t.Vertices.gather(b).sub(origin), t.Vertices.gather(c).sub(origin)
}

// TriangleAreas gives each triangle's area times scale.
func TriangleAreas(dst []float32, t *Triangles, scale float32) {
	needLanes(t.A, len(dst))
	needLanes(t.B, len(dst))
	needLanes(t.C, len(dst))
	need(t.Vertices.X, 1)
	need(t.Vertices.Y, 1)
	need(t.Vertices.Z, 1)
	needLanes(dst, len(dst))
	if builtForX86 && active == useAVX2 {
		triangleAreasAVX2(dst, t, scale)
	} else if builtForX86 && active == useAVX512 {
		triangleAreasAVX512(dst, t, scale)
	} else if builtForArm && active == useNEON {
		triangleAreasNEON(dst, t, scale)
	} else {
		triangleAreasGeneric(dst, t, scale)
	}
}

//go:noescape
func triangleAreasAVX2(dst []float32, t *Triangles, scale float32)

//go:noescape
func triangleAreasAVX512(dst []float32, t *Triangles, scale float32)

//go:noescape
func triangleAreasNEON(dst []float32, t *Triangles, scale float32)

func triangleAreasGeneric(dst []float32, t *Triangles, scale float32) {
	for i := range lanes(len(dst)) {
		_, first, second := t.sides(t.A[i], t.B[i], t.C[i])
		normal := first.cross(second)
		dst[i] = float32(sqrt(normal.dot(normal)) * (float32(0.5 * scale)))
	}
}

// SampleTriangles draws a point in each picked triangle, moves it along the unit normal by a normal
// draw times roughness, and gives that normal too. Point i is drawn from seed + i.
func SampleTriangles(point, normal *Vecs, picks []uint32, t *Triangles, seed uint32, roughness float32) {
	needLanes(picks, len(picks))
	need(t.A, 1)
	need(t.B, 1)
	need(t.C, 1)
	need(t.Vertices.X, 1)
	need(t.Vertices.Y, 1)
	need(t.Vertices.Z, 1)
	needLanes(normal.X, len(picks))
	needLanes(normal.Y, len(picks))
	needLanes(normal.Z, len(picks))
	needLanes(point.X, len(picks))
	needLanes(point.Y, len(picks))
	needLanes(point.Z, len(picks))
	if builtForX86 && active == useAVX2 {
		sampleTrianglesAVX2(point, normal, picks, t, seed, roughness)
	} else if builtForX86 && active == useAVX512 {
		sampleTrianglesAVX512(point, normal, picks, t, seed, roughness)
	} else if builtForArm && active == useNEON {
		sampleTrianglesNEON(point, normal, picks, t, seed, roughness)
	} else {
		sampleTrianglesGeneric(point, normal, picks, t, seed, roughness)
	}
}

//go:noescape
func sampleTrianglesAVX2(point, normal *Vecs, picks []uint32, t *Triangles, seed uint32, roughness float32)

//go:noescape
func sampleTrianglesAVX512(point, normal *Vecs, picks []uint32, t *Triangles, seed uint32, roughness float32)

//go:noescape
func sampleTrianglesNEON(point, normal *Vecs, picks []uint32, t *Triangles, seed uint32, roughness float32)

func sampleTrianglesGeneric(point, normal *Vecs, picks []uint32, t *Triangles, seed uint32, roughness float32) {
	for i := range lanes(len(picks)) {
		pick, own := picks[i], hash(seed+uint32(i))
		corner, first, second := t.sides(t.A[pick], t.B[pick], t.C[pick])
		u, v := draw(own, 0), draw(own, 1)
		if u+v > 1 {
			u, v = 1-u, 1-v
		}
		across := first.cross(second)
		unit := across.scale(float32(1 / sqrt(across.dot(across))))
		normal.set(i, unit)
		point.set(i, corner.add(first.scale(u)).add(second.scale(v)).add(unit.scale(float32(roughness*normalQuantile(draw(own, 2))))))
	}
}

// Cover is what may hide points near one rock: a tile's layers, and where the rock is on them.
type Cover struct {
	Height, Under      []float32 // the highest and second highest rock of each cell that has an Owner
	Owner              []uint32
	Cols, Rows, Stride uint32

	ID                 uint32
	Col, Row           Linear  // of a point's offset, counted from the rock's own cell
	FirstCol, FirstRow int32   // the rock's own cell, counted from the tile's first
	Level, Rise        float32 // of its centre: above 0, and above what the bed is measured from
}

// Expose gives 1 for each point that is in the tile, above the bed, and not below the top of another
// rock in its cell, and 0 for the others.
func Expose(exposed []uint32, point *Vecs, bed []float32, c *Cover) {
	needLanes(point.X, len(exposed))
	needLanes(point.Y, len(exposed))
	needLanes(point.Z, len(exposed))
	need(c.Owner, 1)
	need(c.Under, 1)
	need(c.Height, 1)
	needLanes(bed, len(exposed))
	needLanes(exposed, len(exposed))
	if builtForX86 && active == useAVX2 {
		exposeAVX2(exposed, point, bed, c)
	} else if builtForX86 && active == useAVX512 {
		exposeAVX512(exposed, point, bed, c)
	} else if builtForArm && active == useNEON {
		exposeNEON(exposed, point, bed, c)
	} else {
		exposeGeneric(exposed, point, bed, c)
	}
}

//go:noescape
func exposeAVX2(exposed []uint32, point *Vecs, bed []float32, c *Cover)

//go:noescape
func exposeAVX512(exposed []uint32, point *Vecs, bed []float32, c *Cover)

//go:noescape
func exposeNEON(exposed []uint32, point *Vecs, bed []float32, c *Cover)

func exposeGeneric(exposed []uint32, point *Vecs, bed []float32, c *Cover) {
	for i := range lanes(len(exposed)) {
		p := point.at(i)
		col := uint32(int32(floor(c.Col.at(p.X, p.Y))) + c.FirstCol)
		row := uint32(int32(floor(c.Row.at(p.X, p.Y))) + c.FirstRow)
		inTile := col < c.Cols && row < c.Rows
		cell := choose(inTile, row*c.Stride+col, 0)
		owner := c.Owner[cell]
		hidden := owner != 0 && p.Z+c.Level < choose(owner == c.ID, c.Under[cell], c.Height[cell])
		exposed[i] = choose(inTile && !hidden && p.Z+c.Rise > bed[i], uint32(1), 0)
	}
}
