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

// Locator finds the cells of a tile under points near one rock.
type Locator struct {
	Col, Row           Linear // of a point's offset, counted from the rock's own cell
	FirstCol, FirstRow int32  // the rock's own cell, counted from the tile's first
	Cols, Rows, Stride uint32
	Rise               float32 // of the rock's centre above the level that bed is measured from
}

// NoCell is Locate's answer for a point that is outside the tile or not above the bed.
const NoCell = 1<<32 - 1

// Locate gives the index of the cell under each point.
func Locate(cell []uint32, point *Vecs, bed []float32, l *Locator) {
	for i := range lanes(len(cell)) {
		p := point.at(i)
		col := uint32(int32(floor(l.Col.at(p.X, p.Y))) + l.FirstCol)
		row := uint32(int32(floor(l.Row.at(p.X, p.Y))) + l.FirstRow)
		cell[i] = choose(col < l.Cols && row < l.Rows && p.Z+l.Rise > bed[i], row*l.Stride+col, NoCell)
	}
}
