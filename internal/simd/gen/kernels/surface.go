package kernels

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
	for i := range lanes(len(dst)) {
		_, first, second := t.sides(t.A[i], t.B[i], t.C[i])
		normal := first.cross(second)
		dst[i] = sqrt(normal.dot(normal)) * (0.5 * scale)
	}
}

// SampleTriangles draws a point in each picked triangle, moves it along the unit normal by a normal
// draw times roughness, and gives that normal too. Point i is drawn from seed + i.
func SampleTriangles(point, normal *Vecs, picks []uint32, t *Triangles, seed uint32, roughness float32) {
	for i := range lanes(len(picks)) {
		pick, own := picks[i], hash(seed+uint32(i))
		corner, first, second := t.sides(t.A[pick], t.B[pick], t.C[pick])
		u, v := draw(own, 0), draw(own, 1)
		if u+v > 1 {
			u, v = 1-u, 1-v
		}
		across := first.cross(second)
		unit := across.scale(1 / sqrt(across.dot(across)))
		normal.set(i, unit)
		point.set(i, corner.add(first.scale(u)).add(second.scale(v)).add(unit.scale(roughness*normalQuantile(draw(own, 2)))))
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
