// Code generated from gen/kernels/solid.go. DO NOT EDIT.

package simd

// Unfold gives the corners of a whole section, anticlockwise from (1, 0), from the profile of its first quarter.
func Unfold(cos, sin, profile []float32) {
	need(profile, ShortTable)
	needLanes(cos, len(cos))
	needLanes(sin, len(cos))
	if builtForX86 && active == useAVX2 {
		unfoldAVX2(cos, sin, profile)
	} else if builtForX86 && active == useAVX512 {
		unfoldAVX512(cos, sin, profile)
	} else if builtForArm && active == useNEON {
		unfoldNEON(cos, sin, profile)
	} else {
		unfoldGeneric(cos, sin, profile)
	}
}

//go:noescape
func unfoldAVX2(cos, sin, profile []float32)

//go:noescape
func unfoldAVX512(cos, sin, profile []float32)

//go:noescape
func unfoldNEON(cos, sin, profile []float32)

func unfoldGeneric(cos, sin, profile []float32) {
	steps := int32(len(profile) - 1)
	for i := range lanes(len(cos)) {
		// The cosine is even about a half turn and odd about a quarter, and the sine is the cosine a quarter earlier.
		fromHalf := max(int32(i)-2*steps, 2*steps-int32(i))
		fromQuarter := max(fromHalf-steps, steps-fromHalf)
		x, y := lookUp(profile, uint32(steps-fromQuarter)), lookUp(profile, uint32(fromQuarter))
		cos[i], sin[i] = choose(int32(i) >= steps && int32(i) < 3*steps, -x, x), choose(int32(i) >= 2*steps, -y, y)
	}
}

// ShellRings places the vertices of a shell, but for its poles, ring by ring from the top. cos and
// sin are its profile at equal steps round a whole turn.
func ShellRings(dst *Vecs, cos, sin []float32, pose *Pose) {
	need(dst.X, (len(cos)/2-2)*len(cos)+padded(len(cos)))
	need(dst.Y, (len(cos)/2-2)*len(cos)+padded(len(cos)))
	need(dst.Z, (len(cos)/2-2)*len(cos)+padded(len(cos)))
	need(cos, len(cos))
	need(sin, len(cos))
	needLanes(cos, len(cos))
	needLanes(sin, len(cos))
	if builtForX86 && active == useAVX2 {
		shellRingsAVX2(dst, cos, sin, pose)
	} else if builtForX86 && active == useAVX512 {
		shellRingsAVX512(dst, cos, sin, pose)
	} else if builtForArm && active == useNEON {
		shellRingsNEON(dst, cos, sin, pose)
	} else {
		shellRingsGeneric(dst, cos, sin, pose)
	}
}

//go:noescape
func shellRingsAVX2(dst *Vecs, cos, sin []float32, pose *Pose)

//go:noescape
func shellRingsAVX512(dst *Vecs, cos, sin []float32, pose *Pose)

//go:noescape
func shellRingsNEON(dst *Vecs, cos, sin []float32, pose *Pose)

func shellRingsGeneric(dst *Vecs, cos, sin []float32, pose *Pose) {
	need(dst.X, (len(cos)/2-2)*len(cos)+padded(len(cos)))
	need(dst.Y, (len(cos)/2-2)*len(cos)+padded(len(cos)))
	need(dst.Z, (len(cos)/2-2)*len(cos)+padded(len(cos)))
	need(cos, len(cos))
	need(sin, len(cos))
	for ring := range len(cos)>>1 - 1 {
		radius, centre, first := sin[ring+1], pose.Z.Scale(cos[ring+1]), ring*len(cos)
		x, y := pose.X.Scale(radius), pose.Y.Scale(radius)
		for i := range lanes(len(cos)) {
			dst.Set(first+i, x.Scale(cos[i]).Add(y.Scale(sin[i])).Add(centre))
		}
	}
}

// Transform poses points.
func Transform(points *Vecs, pose *Pose) {
	needLanes(points.X, len(points.X))
	needLanes(points.Y, len(points.X))
	needLanes(points.Z, len(points.X))
	if builtForX86 && active == useAVX2 {
		transformAVX2(points, pose)
	} else if builtForX86 && active == useAVX512 {
		transformAVX512(points, pose)
	} else if builtForArm && active == useNEON {
		transformNEON(points, pose)
	} else {
		transformGeneric(points, pose)
	}
}

//go:noescape
func transformAVX2(points *Vecs, pose *Pose)

//go:noescape
func transformAVX512(points *Vecs, pose *Pose)

//go:noescape
func transformNEON(points *Vecs, pose *Pose)

func transformGeneric(points *Vecs, pose *Pose) {
	for i := range lanes(len(points.X)) {
		points.Set(i, pose.Apply(points.At(i)))
	}
}

// TooNear is what Classify finds if a vertex lies within slack of the plane.
const TooNear = 1<<31 - 1

// Classify gives each vertex the bits of its depth inside a plane or, if its depth before was negative, a NaN with the sign
// bit set. It finds TooNear, or else the number of vertices from the first that is outside on.
func Classify(depths, before []uint32, vertices *Vecs, plane *Plane, slack float32) (found int) {
	needLanes(vertices.X, len(depths))
	needLanes(vertices.Y, len(depths))
	needLanes(vertices.Z, len(depths))
	needLanes(before, len(depths))
	needLanes(depths, len(depths))
	if builtForX86 && active == useAVX2 {
		return classifyAVX2(depths, before, vertices, plane, slack)
	} else if builtForX86 && active == useAVX512 {
		return classifyAVX512(depths, before, vertices, plane, slack)
	} else if builtForArm && active == useNEON {
		return classifyNEON(depths, before, vertices, plane, slack)
	} else {
		return classifyGeneric(depths, before, vertices, plane, slack)
	}
}

//go:noescape
func classifyAVX2(depths, before []uint32, vertices *Vecs, plane *Plane, slack float32) (found int)

//go:noescape
func classifyAVX512(depths, before []uint32, vertices *Vecs, plane *Plane, slack float32) (found int)

//go:noescape
func classifyNEON(depths, before []uint32, vertices *Vecs, plane *Plane, slack float32) (found int)

func classifyGeneric(depths, before []uint32, vertices *Vecs, plane *Plane, slack float32) (found int) {
	for i := range lanes(len(depths)) {
		depth := fromBits(bits(plane.Offset-plane.Normal.Dot(vertices.At(i))) | uint32(int32(before[i])>>31))
		depths[i] = bits(depth)
		if depth <= slack {
			found = max(found, int(choose(depth < -slack, uint32(len(depths))-uint32(i), TooNear)))
		}
	}
	return found
}

// Dropped is the new number of a vertex that is no longer part of its solid.
const Dropped = 1<<32 - 1

// PackVertices packs those whose depths have no sign bit, and gives each its new number.
func PackVertices(dst *Vecs, renamed []uint32, vertices *Vecs, depths []uint32) (n int) {
	needLanes(vertices.X, len(depths))
	needLanes(vertices.Y, len(depths))
	needLanes(vertices.Z, len(depths))
	needLanes(depths, len(depths))
	needLanes(dst.X, len(depths))
	needLanes(dst.Y, len(depths))
	needLanes(dst.Z, len(depths))
	needLanes(renamed, len(depths))
	if builtForX86 && active == useAVX2 {
		return packVerticesAVX2(dst, renamed, vertices, depths)
	} else if builtForX86 && active == useAVX512 {
		return packVerticesAVX512(dst, renamed, vertices, depths)
	} else if builtForArm && active == useNEON {
		return packVerticesNEON(dst, renamed, vertices, depths)
	} else {
		return packVerticesGeneric(dst, renamed, vertices, depths)
	}
}

//go:noescape
func packVerticesAVX2(dst *Vecs, renamed []uint32, vertices *Vecs, depths []uint32) (n int)

//go:noescape
func packVerticesAVX512(dst *Vecs, renamed []uint32, vertices *Vecs, depths []uint32) (n int)

//go:noescape
func packVerticesNEON(dst *Vecs, renamed []uint32, vertices *Vecs, depths []uint32) (n int)

func packVerticesGeneric(dst *Vecs, renamed []uint32, vertices *Vecs, depths []uint32) (n int) {
	for i := range lanes(len(depths)) {
		v, place := vertices.At(i), uint32(Dropped)
		if int32(depths[i]) > -1 {
			dst.X[n], dst.Y[n], dst.Z[n], place = v.X, v.Y, v.Z, uint32(n)
			n++
		}
		renamed[i] = place
	}
	return n
}

// Grid is the numbers of a shell's vertices, in rows of Width from pole to pole. A pole fills its row. Wraps is
// all ones for the last of each row, and else 0.
type Grid struct {
	Numbers, Wraps []uint32
	Width          int
}

// PackUncut packs one triangle of each face of a grid that has all its corners: the lower or, if upper is all ones, the upper.
func PackUncut(a, b, c []uint32, grid *Grid, upper uint32) (n int) {
	need(grid.Numbers, padded(len(grid.Wraps))+2*grid.Width+1)
	needLanes(grid.Wraps, len(grid.Wraps))
	needLanes(a, len(grid.Wraps))
	needLanes(b, len(grid.Wraps))
	needLanes(c, len(grid.Wraps))
	if builtForX86 && active == useAVX2 {
		return packUncutAVX2(a, b, c, grid, upper)
	} else if builtForX86 && active == useAVX512 {
		return packUncutAVX512(a, b, c, grid, upper)
	} else if builtForArm && active == useNEON {
		return packUncutNEON(a, b, c, grid, upper)
	} else {
		return packUncutGeneric(a, b, c, grid, upper)
	}
}

//go:noescape
func packUncutAVX2(a, b, c []uint32, grid *Grid, upper uint32) (n int)

//go:noescape
func packUncutAVX512(a, b, c []uint32, grid *Grid, upper uint32) (n int)

//go:noescape
func packUncutNEON(a, b, c []uint32, grid *Grid, upper uint32) (n int)

func packUncutGeneric(a, b, c []uint32, grid *Grid, upper uint32) (n int) {
	need(grid.Numbers, padded(len(grid.Wraps))+2*grid.Width+1)
	for i := range lanes(len(grid.Wraps)) {
		// The grid begins a row into Numbers, so that a row's first can be read from its last.
		at, wraps := i+grid.Width, grid.Wraps[i] != 0
		first, second := grid.Numbers[at], grid.Numbers[at+grid.Width]
		third, fourth := choose(wraps, grid.Numbers[at+1], grid.Numbers[at+grid.Width+1]), choose(wraps, grid.Numbers[i+1], grid.Numbers[at+1])
		if int32(first|second|third|fourth) >= 0 && choose(upper != 0, first^fourth, second^third) != 0 {
			a[n], b[n], c[n] = first, choose(upper != 0, third, second), choose(upper != 0, fourth, third)
			n++
		}
	}
	return n
}

// PackFrom packs the values that are no less than some.
func PackFrom(dst, values []uint32, least uint32) (n int) {
	needLanes(values, len(values))
	needLanes(dst, len(values))
	if builtForX86 && active == useAVX2 {
		return packFromAVX2(dst, values, least)
	} else if builtForX86 && active == useAVX512 {
		return packFromAVX512(dst, values, least)
	} else if builtForArm && active == useNEON {
		return packFromNEON(dst, values, least)
	} else {
		return packFromGeneric(dst, values, least)
	}
}

//go:noescape
func packFromAVX2(dst, values []uint32, least uint32) (n int)

//go:noescape
func packFromAVX512(dst, values []uint32, least uint32) (n int)

//go:noescape
func packFromNEON(dst, values []uint32, least uint32) (n int)

func packFromGeneric(dst, values []uint32, least uint32) (n int) {
	for i := range lanes(len(values)) {
		if v := values[i]; v >= least {
			dst[n] = v
			n++
		}
	}
	return n
}
