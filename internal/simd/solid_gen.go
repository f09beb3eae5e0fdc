// Code generated from gen/kernels/solid.go. DO NOT EDIT.

package simd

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

// Pick copies the points that have the given indices.
func Pick(dst, from *Vecs, indices []uint32) {
	needLanes(indices, len(indices))
	need(from.X, ShortTable)
	need(from.Y, ShortTable)
	need(from.Z, ShortTable)
	needLanes(dst.X, len(indices))
	needLanes(dst.Y, len(indices))
	needLanes(dst.Z, len(indices))
	if builtForX86 && active == useAVX2 {
		pickAVX2(dst, from, indices)
	} else if builtForX86 && active == useAVX512 {
		pickAVX512(dst, from, indices)
	} else if builtForArm && active == useNEON {
		pickNEON(dst, from, indices)
	} else {
		pickGeneric(dst, from, indices)
	}
}

//go:noescape
func pickAVX2(dst, from *Vecs, indices []uint32)

//go:noescape
func pickAVX512(dst, from *Vecs, indices []uint32)

//go:noescape
func pickNEON(dst, from *Vecs, indices []uint32)

func pickGeneric(dst, from *Vecs, indices []uint32) {
	for i := range lanes(len(indices)) {
		dst.Set(i, from.lookUp(indices[i]))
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

// Crossings are edges that pass through a plane, by their two ends, and the points where they do.
type Crossings struct {
	Inside, Outside []uint32
	Points          Vecs
}

// Cross finds the crossings' points.
func Cross(edges *Crossings, vertices *Vecs, plane *Plane) {
	needLanes(edges.Inside, len(edges.Inside))
	need(vertices.X, ShortTable)
	need(vertices.Y, ShortTable)
	need(vertices.Z, ShortTable)
	needLanes(edges.Outside, len(edges.Inside))
	needLanes(edges.Points.X, len(edges.Inside))
	needLanes(edges.Points.Y, len(edges.Inside))
	needLanes(edges.Points.Z, len(edges.Inside))
	if builtForX86 && active == useAVX2 {
		crossAVX2(edges, vertices, plane)
	} else if builtForX86 && active == useAVX512 {
		crossAVX512(edges, vertices, plane)
	} else if builtForArm && active == useNEON {
		crossNEON(edges, vertices, plane)
	} else {
		crossGeneric(edges, vertices, plane)
	}
}

//go:noescape
func crossAVX2(edges *Crossings, vertices *Vecs, plane *Plane)

//go:noescape
func crossAVX512(edges *Crossings, vertices *Vecs, plane *Plane)

//go:noescape
func crossNEON(edges *Crossings, vertices *Vecs, plane *Plane)

func crossGeneric(edges *Crossings, vertices *Vecs, plane *Plane) {
	for i := range lanes(len(edges.Inside)) {
		from, to := vertices.lookUp(edges.Inside[i]), vertices.lookUp(edges.Outside[i])
		below := plane.height(from)
		edges.Points.Set(i, from.Add(to.Sub(from).Scale(float32(below/(below-plane.height(to))))))
	}
}
