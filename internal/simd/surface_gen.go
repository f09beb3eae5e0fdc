// Code generated from gen/kernels/surface.go. DO NOT EDIT.

package simd

// Surface is the parts of some triangles that are inside every half-space. The triangles begin with
// eight congruent runs of Run each, which are measured and picked as one.
type Surface struct {
	Vertices Vecs
	A, B, C  []uint32
	Run      uint32
	Within   []Plane
}

// sides gives a triangle's first corner and its edges from there.
func (s *Surface) sides(a, b, c uint32) (corner, first, second Vec) {
	origin := s.Vertices.lookUp(a)
	return origin, s.Vertices.lookUp(b).Sub(origin), s.Vertices.lookUp(c).Sub(origin)
}

// TriangleAreas gives the areas of the triangles from one on, times scale.
func TriangleAreas(dst []float32, s *Surface, from int, scale float32) {
	need(s.A, from+padded(len(dst)))
	need(s.B, from+padded(len(dst)))
	need(s.C, from+padded(len(dst)))
	need(s.Vertices.X, ShortTable)
	need(s.Vertices.Y, ShortTable)
	need(s.Vertices.Z, ShortTable)
	needLanes(dst, len(dst))
	if builtForX86 && active == useAVX2 {
		triangleAreasAVX2(dst, s, from, scale)
	} else if builtForX86 && active == useAVX512 {
		triangleAreasAVX512(dst, s, from, scale)
	} else if builtForArm && active == useNEON {
		triangleAreasNEON(dst, s, from, scale)
	} else {
		triangleAreasGeneric(dst, s, from, scale)
	}
}

//go:noescape
func triangleAreasAVX2(dst []float32, s *Surface, from int, scale float32)

//go:noescape
func triangleAreasAVX512(dst []float32, s *Surface, from int, scale float32)

//go:noescape
func triangleAreasNEON(dst []float32, s *Surface, from int, scale float32)

func triangleAreasGeneric(dst []float32, s *Surface, from int, scale float32) {
	need(s.A, from+padded(len(dst)))
	need(s.B, from+padded(len(dst)))
	need(s.C, from+padded(len(dst)))
	for i := range lanes(len(dst)) {
		_, first, second := s.sides(s.A[from+i], s.B[from+i], s.C[from+i])
		normal := first.Cross(second)
		dst[i] = float32(sqrt(normal.Dot(normal)) * (float32(0.5 * scale)))
	}
}

// SurfacePoints are points in picked triangles, with their unit normals, and 1 for those to keep.
type SurfacePoints struct {
	Picks, Keep []uint32
	At, Normal  Vecs
}

// SampleTriangles draws point i from seed + i, and moves it along its normal by a normal draw times
// roughness. The points picked from the eight runs go to each run in turn.
func SampleTriangles(p *SurfacePoints, s *Surface, seed uint32, roughness float32) {
	needLanes(p.Picks, len(p.Picks))
	need(s.A, ShortTable)
	need(s.B, ShortTable)
	need(s.C, ShortTable)
	need(s.Vertices.X, ShortTable)
	need(s.Vertices.Y, ShortTable)
	need(s.Vertices.Z, ShortTable)
	needLanes(p.At.X, len(p.Picks))
	needLanes(p.At.Y, len(p.Picks))
	needLanes(p.At.Z, len(p.Picks))
	needLanes(p.Normal.X, len(p.Picks))
	needLanes(p.Normal.Y, len(p.Picks))
	needLanes(p.Normal.Z, len(p.Picks))
	needLanes(p.Keep, len(p.Picks))
	if builtForX86 && active == useAVX2 {
		sampleTrianglesAVX2(p, s, seed, roughness)
	} else if builtForX86 && active == useAVX512 {
		sampleTrianglesAVX512(p, s, seed, roughness)
	} else if builtForArm && active == useNEON {
		sampleTrianglesNEON(p, s, seed, roughness)
	} else {
		sampleTrianglesGeneric(p, s, seed, roughness)
	}
}

//go:noescape
func sampleTrianglesAVX2(p *SurfacePoints, s *Surface, seed uint32, roughness float32)

//go:noescape
func sampleTrianglesAVX512(p *SurfacePoints, s *Surface, seed uint32, roughness float32)

//go:noescape
func sampleTrianglesNEON(p *SurfacePoints, s *Surface, seed uint32, roughness float32)

func sampleTrianglesGeneric(p *SurfacePoints, s *Surface, seed uint32, roughness float32) {
	for i := range lanes(len(p.Picks)) {
		own := seed + uint32(i)
		pick := p.Picks[i] + s.Run*choose(int32(p.Picks[i]) < int32(s.Run), own&7, 7)
		corner, first, second := s.sides(lookUp(s.A, pick), lookUp(s.B, pick), lookUp(s.C, pick))

		// Half a hash places a point to a 65,536th of its triangle's side.
		place := hash(own)
		u, v := float32((float32(int32(place>>16))+0.5)*(1.0/65536)), float32((float32(int32(place&0xffff))+0.5)*(1.0/65536))
		if u+v > 1 {
			u, v = 1-u, 1-v
		}
		point, keep := corner.Add(first.Scale(u)).Add(second.Scale(v)), uint32(1)
		for k := range s.Within {
			keep = choose(s.Within[k].height(point) > 0, 0, keep)
		}
		across := first.Cross(second)
		unit := across.Scale(float32(1 / sqrt(across.Dot(across))))
		p.At.Set(i, point.Add(unit.Scale(float32(roughness*nearNormal(hash(^own))))))
		p.Normal.Set(i, unit)
		p.Keep[i] = keep
	}
}

// OnTile says where a rock lies on a tile and above the bed.
type OnTile struct {
	Cols, Rows         uint32  // of the tile
	Col, Row           Linear  // of a point's offset, counted from the rock's own cell
	FirstCol, FirstRow int32   // the rock's own cell, counted from the tile's first
	Rise               float32 // of its centre, above the level that the bed is measured from
}

// Expose zeroes keep for each point near a rock that is outside the tile or not above the bed, and
// counts the points still kept.
func Expose(keep []uint32, point *Vecs, bed []float32, rock *OnTile) (kept int) {
	needLanes(point.X, len(keep))
	needLanes(point.Y, len(keep))
	needLanes(point.Z, len(keep))
	needLanes(bed, len(keep))
	needLanes(keep, len(keep))
	if builtForX86 && active == useAVX2 {
		return exposeAVX2(keep, point, bed, rock)
	} else if builtForX86 && active == useAVX512 {
		return exposeAVX512(keep, point, bed, rock)
	} else if builtForArm && active == useNEON {
		return exposeNEON(keep, point, bed, rock)
	} else {
		return exposeGeneric(keep, point, bed, rock)
	}
}

//go:noescape
func exposeAVX2(keep []uint32, point *Vecs, bed []float32, rock *OnTile) (kept int)

//go:noescape
func exposeAVX512(keep []uint32, point *Vecs, bed []float32, rock *OnTile) (kept int)

//go:noescape
func exposeNEON(keep []uint32, point *Vecs, bed []float32, rock *OnTile) (kept int)

func exposeGeneric(keep []uint32, point *Vecs, bed []float32, rock *OnTile) (kept int) {
	for i := range lanes(len(keep)) {
		p := point.At(i)
		col := uint32(int32(floor(rock.Col.at(p.X, p.Y))) + rock.FirstCol)
		row := uint32(int32(floor(rock.Row.at(p.X, p.Y))) + rock.FirstRow)
		keep[i] = choose(col < rock.Cols && row < rock.Rows && p.Z+rock.Rise > bed[i], keep[i], 0)
		if keep[i] != 0 {
			kept++
		}
	}
	return kept
}
