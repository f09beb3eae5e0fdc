// Code generated from gen/kernels/triangle.go. DO NOT EDIT.

package simd

// Faces are triangles, by their corners, with their outward normals.
type Faces struct {
	A, B, C []uint32
	Normals Vecs
}

// BoxFaces gives the cells that each face may cover: the first and the number, both packed as
// Projected.Next is. The number is 0 if there are none, or if the rays, which run in a direction
// whose length is 1, meet the face from behind.
func BoxFaces(first, size []uint32, f *Faces, next []uint32, direction *Vec) {
	needLanes(f.A, len(f.A))
	need(next, ShortTable)
	needLanes(f.B, len(f.A))
	needLanes(f.C, len(f.A))
	needLanes(f.Normals.X, len(f.A))
	needLanes(f.Normals.Y, len(f.A))
	needLanes(f.Normals.Z, len(f.A))
	needLanes(first, len(f.A))
	needLanes(size, len(f.A))
	if builtForX86 && active == useAVX2 {
		boxFacesAVX2(first, size, f, next, direction)
	} else if builtForX86 && active == useAVX512 {
		boxFacesAVX512(first, size, f, next, direction)
	} else if builtForArm && active == useNEON {
		boxFacesNEON(first, size, f, next, direction)
	} else {
		boxFacesGeneric(first, size, f, next, direction)
	}
}

//go:noescape
func boxFacesAVX2(first, size []uint32, f *Faces, next []uint32, direction *Vec)

//go:noescape
func boxFacesAVX512(first, size []uint32, f *Faces, next []uint32, direction *Vec)

//go:noescape
func boxFacesNEON(first, size []uint32, f *Faces, next []uint32, direction *Vec)

func boxFacesGeneric(first, size []uint32, f *Faces, next []uint32, direction *Vec) {
	for i := range lanes(len(f.A)) {
		a, b, c := int32(lookUp(next, f.A[i])), int32(lookUp(next, f.B[i])), int32(lookUp(next, f.C[i]))
		left, top := min(min(a&0xffff, b&0xffff), c&0xffff), min(min(a, b), c)&^0xffff
		cols, rows := max(max(a&0xffff, b&0xffff), c&0xffff)-left, max(max(a, b), c)&^0xffff-top
		// Rounding can turn a face that is seen edge on, and leaving it out could leave a gap.
		seen := f.Normals.At(i).Dot(Vec{direction.X, direction.Y, direction.Z}) < 0.01 && min(cols, rows) > 0
		first[i], size[i] = uint32(top|left), choose(seen, uint32(rows|cols), 0)
	}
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
	if builtForX86 && active == useAVX2 {
		fillTrianglesAVX2(depth, triangles, corners, stride)
	} else if builtForX86 && active == useAVX512 {
		fillTrianglesAVX512(depth, triangles, corners, stride)
	} else if builtForArm && active == useNEON {
		fillTrianglesNEON(depth, triangles, corners, stride)
	} else {
		fillTrianglesGeneric(depth, triangles, corners, stride)
	}
}

//go:noescape
func fillTrianglesAVX2(depth []float32, triangles []Triangle, corners *Vecs, stride int)

//go:noescape
func fillTrianglesAVX512(depth []float32, triangles []Triangle, corners *Vecs, stride int)

//go:noescape
func fillTrianglesNEON(depth []float32, triangles []Triangle, corners *Vecs, stride int)

func fillTrianglesGeneric(depth []float32, triangles []Triangle, corners *Vecs, stride int) {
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
				u, v, w := float32(bx*cy)-float32(by*cx), float32(cx*ay)-float32(cy*ax), float32(ax*by)-float32(ay*bx)
				// A face with no area gives NaN, which min passes over.
				hit, was := float32((float32(u*a.Z)+float32(v*b.Z)+float32(w*c.Z))/(u+v+w)), depth[to+i]
				depth[to+i] = choose(minFloat(minFloat(u, v), w) >= 0 && int32(i) < int32(triangles[k].Cols), minFloat(hit, was), was)
			}
		}
	}
}
