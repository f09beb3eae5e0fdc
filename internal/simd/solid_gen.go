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

// The states of a vertex that is part of a solid, and of one that an earlier plane cut off.
const (
	Kept = 0
	Gone = 3
)

// Classify gives the state outside to the solid's vertices that are more than slack outside a plane,
// and counts those that are within slack of it.
func Classify(states []uint8, vertices *Vecs, plane *Plane, slack float32, outside uint32) (near int) {
	needLanes(states, len(states))
	needLanes(vertices.X, len(states))
	needLanes(vertices.Y, len(states))
	needLanes(vertices.Z, len(states))
	if builtForX86 && active == useAVX2 {
		return classifyAVX2(states, vertices, plane, slack, outside)
	} else if builtForX86 && active == useAVX512 {
		return classifyAVX512(states, vertices, plane, slack, outside)
	} else if builtForArm && active == useNEON {
		return classifyNEON(states, vertices, plane, slack, outside)
	} else {
		return classifyGeneric(states, vertices, plane, slack, outside)
	}
}

//go:noescape
func classifyAVX2(states []uint8, vertices *Vecs, plane *Plane, slack float32, outside uint32) (near int)

//go:noescape
func classifyAVX512(states []uint8, vertices *Vecs, plane *Plane, slack float32, outside uint32) (near int)

//go:noescape
func classifyNEON(states []uint8, vertices *Vecs, plane *Plane, slack float32, outside uint32) (near int)

func classifyGeneric(states []uint8, vertices *Vecs, plane *Plane, slack float32, outside uint32) (near int) {
	for i := range lanes(len(states)) {
		was, height := uint32(states[i]), plane.height(vertices.At(i))
		present := was == Kept || was == outside
		states[i] = uint8(choose(present, choose(height > slack, outside, Kept), Gone))
		if present && abs(height) <= slack {
			near++
		}
	}
	return near
}

// Ring is the edges that a plane crosses, by the vertices at their ends.
type Ring struct{ Inside, Outside []uint32 }

// CrossEdges puts the points where it crosses them among the vertices, from first on.
func CrossEdges(vertices *Vecs, first int, r *Ring, plane *Plane) {
	need(vertices.X, first+padded(len(r.Inside)))
	need(vertices.Y, first+padded(len(r.Inside)))
	need(vertices.Z, first+padded(len(r.Inside)))
	needLanes(r.Inside, len(r.Inside))
	need(vertices.X, ShortTable)
	need(vertices.Y, ShortTable)
	need(vertices.Z, ShortTable)
	needLanes(r.Outside, len(r.Inside))
	if builtForX86 && active == useAVX2 {
		crossEdgesAVX2(vertices, first, r, plane)
	} else if builtForX86 && active == useAVX512 {
		crossEdgesAVX512(vertices, first, r, plane)
	} else if builtForArm && active == useNEON {
		crossEdgesNEON(vertices, first, r, plane)
	} else {
		crossEdgesGeneric(vertices, first, r, plane)
	}
}

//go:noescape
func crossEdgesAVX2(vertices *Vecs, first int, r *Ring, plane *Plane)

//go:noescape
func crossEdgesAVX512(vertices *Vecs, first int, r *Ring, plane *Plane)

//go:noescape
func crossEdgesNEON(vertices *Vecs, first int, r *Ring, plane *Plane)

func crossEdgesGeneric(vertices *Vecs, first int, r *Ring, plane *Plane) {
	need(vertices.X, first+padded(len(r.Inside)))
	need(vertices.Y, first+padded(len(r.Inside)))
	need(vertices.Z, first+padded(len(r.Inside)))
	for i := range lanes(len(r.Inside)) {
		from, to := vertices.lookUp(r.Inside[i]), vertices.lookUp(r.Outside[i])
		below := plane.height(from)
		vertices.Set(first+i, from.Add(to.Sub(from).Scale(float32(below/(below-plane.height(to))))))
	}
}

// Dropped is the new number of a vertex that is no longer part of its solid.
const Dropped = 1<<32 - 1

// PackVertices packs those that are still part of the solid, and gives each its new number.
func PackVertices(dst *Vecs, renamed []uint32, vertices *Vecs, states []uint8) (n int) {
	needLanes(vertices.X, len(states))
	needLanes(vertices.Y, len(states))
	needLanes(vertices.Z, len(states))
	needLanes(states, len(states))
	needLanes(dst.X, len(states))
	needLanes(dst.Y, len(states))
	needLanes(dst.Z, len(states))
	needLanes(renamed, len(states))
	if builtForX86 && active == useAVX2 {
		return packVerticesAVX2(dst, renamed, vertices, states)
	} else if builtForX86 && active == useAVX512 {
		return packVerticesAVX512(dst, renamed, vertices, states)
	} else if builtForArm && active == useNEON {
		return packVerticesNEON(dst, renamed, vertices, states)
	} else {
		return packVerticesGeneric(dst, renamed, vertices, states)
	}
}

//go:noescape
func packVerticesAVX2(dst *Vecs, renamed []uint32, vertices *Vecs, states []uint8) (n int)

//go:noescape
func packVerticesAVX512(dst *Vecs, renamed []uint32, vertices *Vecs, states []uint8) (n int)

//go:noescape
func packVerticesNEON(dst *Vecs, renamed []uint32, vertices *Vecs, states []uint8) (n int)

func packVerticesGeneric(dst *Vecs, renamed []uint32, vertices *Vecs, states []uint8) (n int) {
	for i := range lanes(len(states)) {
		v, place := vertices.At(i), uint32(Dropped)
		if uint32(states[i]) == Kept {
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
