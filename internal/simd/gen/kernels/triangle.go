package kernels

// Faces are triangles, by their corners, with their outward normals.
type Faces struct {
	A, B, C []uint32
	Normals Vecs
}

// Boxes are the cells that some faces may cover: the first and the number, each a row and a column as Projected.Next is.
type Boxes struct{ Face, First, Size []uint32 }

// BoxFaces packs the faces that may cover a cell, and that rays meet from the front. Their direction has the length 1.
func BoxFaces(dst *Boxes, f *Faces, next []uint32, direction *Vec) (n int) {
	for i := range lanes(len(f.A)) {
		a, b, c := int32(lookUp(next, f.A[i])), int32(lookUp(next, f.B[i])), int32(lookUp(next, f.C[i]))
		left, top := min(min(a&0xffff, b&0xffff), c&0xffff), min(min(a, b), c)&^0xffff
		cols, rows := max(max(a&0xffff, b&0xffff), c&0xffff)-left, max(max(a, b), c)&^0xffff-top
		// Rounding can turn a face that is seen edge on, and leaving it out could leave a gap.
		if f.Normals.At(i).Dot(Vec{direction.X, direction.Y, direction.Z}) < 0.01 && min(cols, rows) > 0 {
			dst.Face[n], dst.First[n], dst.Size[n] = uint32(i), uint32(top|left), uint32(rows|cols)
			n++
		}
	}
	return n
}

// Triangle is a face to fill: its corners, and its box of cells. That starts at the index First, which is in
// column Col and row Row.
type Triangle struct {
	A, B, C           int
	First, Cols, Rows int
	Col, Row          float32
}

// FillTriangles lowers each depth to that of the triangles over its cell, for rows that are stride apart. The corners
// are columns, rows and depths, in the order that turns from a column toward a row. An edge gives its two
// faces exactly opposite weights, which leaves no gap: Woop, Benthin and Wald (2013), "Watertight
// ray/triangle intersection".
func FillTriangles(depth []float32, triangles []Triangle, corners *Vecs, stride int) {
	need(depth, len(depth)+16)
	need(triangles, len(triangles))
	need(corners.X, len(corners.X))
	need(corners.Y, len(corners.X))
	need(corners.Z, len(corners.X))
	for k := range len(triangles) {
		a, b, c := corners.At(triangles[k].A), corners.At(triangles[k].B), corners.At(triangles[k].C)
		for row := range triangles[k].Rows {
			y, to := triangles[k].Row+float32(row), triangles[k].First+row*stride
			ay, by, cy := a.Y-y, b.Y-y, c.Y-y
			for i := range lanes(triangles[k].Cols) {
				x := triangles[k].Col + float32(i)
				ax, bx, cx := a.X-x, b.X-x, c.X-x
				u, v, w := bx*cy-by*cx, cx*ay-cy*ax, ax*by-ay*bx
				// A face with no area gives NaN, which min passes over.
				hit, was := (u*a.Z+v*b.Z+w*c.Z)/(u+v+w), depth[to+i]
				depth[to+i] = choose(min(min(u, v), w) >= 0 && int32(i) < int32(triangles[k].Cols), min(hit, was), was)
			}
		}
	}
}
